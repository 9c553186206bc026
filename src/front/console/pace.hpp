#pragma once

#include "player/options/options.hpp"
#include "protocol/motion.hpp"

namespace naiad {

/// How long a picture of it stays on the screen, in milliseconds. With 0 it is not drawn.
int pause_for(Motion motion, const Options& options);

}  // namespace naiad
