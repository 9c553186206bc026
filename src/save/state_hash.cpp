#include "save/state_hash.hpp"

namespace naiad {

std::uint64_t hash_of(const Game& game) {
    StateHash hash;
    hash.add(game);
    return hash.value();
}

}  // namespace naiad
