// Steps onto a square that has a monster, or is thought to.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

enum class Gait : std::uint8_t { walking, careful, running };

/// For all that the hero can tell. A floating eye or a gas spore only answers a blow.
bool may_attack(Play& play, const Body& monster);

// Each returns whether it took a move. `at` is the monster's square, or one of its tail's.
bool attack_monster(Play& play, Body& monster, Point at);
bool walk_into(Play& play, Body& monster, Point at, Gait gait);

}  // namespace naiad
