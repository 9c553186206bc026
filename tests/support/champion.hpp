// A player who reads the true state of the game, and wins it through ordinary commands.
#pragma once

#include "session/driver/session.hpp"
#include "world/state/game.hpp"

namespace naiad {

/// So many that no one spell curses them all.
void give_horns(Game& game);

/// A `strong_game` with all its monsters, and with the saber, the cures and the spells that the champion relies on.
Game champions_game(std::uint64_t seed, Role role, const Ruleset& rules = {});
/// Any game that has been `strengthened`, made so.
Game with_champion(Game game);

/// Takes one step towards the ascension, and says yes to what it is asked.
void play_to_win(Session& session);

/// Even this hero can die or be bogged down in a crowd, and fire can take the scrolls that Hell calls for. The hero
/// then begins the level, or the game, again with other dice and new horns and spells, five times at most. That does
/// not get round a way that is barred.
Session played_to_the_end(const Game& game);

/// The screen and the last messages, for a test that has failed.
std::string predicament(const Session& session);

}  // namespace naiad
