// Single steps, and what they run into.
#pragma once

#include "rules/commands/encounters.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// One step of the hero, with whatever is in the way.
bool step_hero(Play& play, Point offset, Gait gait);

}  // namespace naiad
