// A shop's walls, door and floor: what it costs to damage them, and their repair.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Takes note of the damage that is new. If it is the hero's doing, the keeper wants paying at once.
void survey_damage(Play& play, Shop& shop, Doer doer);
/// Once a turn.
void repair_damage(Play& play, Shop& shop);

}  // namespace naiad
