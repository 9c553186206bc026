// A game that the hero could be in, for all that the hero can tell. docs/python.md lists what it keeps of the truth.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// `this_level` is for a look ahead that takes no stairs. On the levels left it only keeps things looking the same,
/// which saves about half the time.
enum class Redrawing : bool { all_levels, this_level };

/// It looks the same, and what the hero cannot know is drawn anew from the seed. The game must wait for a command.
Game fair_copy(const Game& original, std::uint64_t seed, Redrawing redrawing = Redrawing::all_levels);

}  // namespace naiad
