// Monsters that would rather fight from afar.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Whether it backs away from the hero, who has come too near for its liking.
bool keeps_its_distance(Play& play, const Body& monster);

}  // namespace naiad
