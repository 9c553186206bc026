#include "session/save/state_hash.hpp"

namespace naiad {

std::uint64_t hash_of(const Game& game) {
    StateHash hash;
    // The clock has no bearing on how a game plays.
    Game::fields(game, [&](std::string_view name, const auto& field) {
        if (name != "began_at") hash.add(field);
    });
    return hash.value();
}

}  // namespace naiad
