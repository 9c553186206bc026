// A player who hits keys at random, and the games that suit one.
#pragma once

#include <string>
#include <variant>

#include "base/dice.hpp"
#include "player/keys/controls.hpp"
#include "session/driver/session.hpp"

namespace naiad {

using Move = std::variant<Command, Answer>;

void make_move(Session& session, const Move& move);

/// By turns a plain new game, a deep level with stairs underfoot, any level of the whole dungeon, and rooms crammed
/// with water, items and monsters.
Session playground(std::uint64_t seed, const Ruleset& rules = {});

class RandomPlayer {
public:
    explicit RandomPlayer(std::uint64_t seed) : stream_{seed} {}

    /// Types until the keys amount to a command or an answer. The game must not be over.
    Move next_move(const Session& session);

    int keys_pressed() const { return keys_pressed_; }

private:
    std::u32string choose_keys(const Session& session);

    Stream stream_;
    int keys_pressed_ = 0;
    Controls controls_;
    std::u32string keys_ahead_;
};

/// One number for how some random games come out.
std::uint64_t work_out_signature();

}  // namespace naiad
