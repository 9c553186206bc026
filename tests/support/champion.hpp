// A player who reads the true state of the game, and wins it through ordinary commands.
#pragma once

#include "session/driver/session.hpp"
#include "world/state/game.hpp"

namespace naiad {

/// A `strong_game` with all its monsters, and with a saber and the spells that the champion relies on.
Game champions_game(std::uint64_t seed, Role role);

/// Takes one step towards the ascension, and says yes to what it is asked.
void play_to_win(Session& session);

/// The screen and the last messages, for a test that has failed.
std::string predicament(const Session& session);

}  // namespace naiad
