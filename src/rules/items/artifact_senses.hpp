// What a wielded artifact tells of things nearby.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The hero wields one. It speaks up only when its answer has changed.
void heed_artifact(Play& play, const Item& weapon);

}  // namespace naiad
