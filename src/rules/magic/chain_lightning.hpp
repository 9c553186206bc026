#pragma once

#include "rules/magic/ray.hpp"

namespace naiad {

/// It spreads from the hero in all directions, and from each victim onwards for a point of power.
void cast_chain_lightning(Play& play, const Ray& bolt);

}  // namespace naiad
