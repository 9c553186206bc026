#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Gives the hero the starting items of their role and race, in use, and the skills, spells and lore that go with them.
void pack_kit(Play& play);

}  // namespace naiad
