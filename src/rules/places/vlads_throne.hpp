#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// It does nothing but harm until it grants a wish, and only then is it gone.
void sit_on_vlads_throne(Play& play);

}  // namespace naiad
