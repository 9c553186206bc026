#pragma once

#include <string>
#include "front/console/canvas.hpp"

namespace naiad {

/// What turns a terminal that shows `before` into one that shows `after`. They are of one size.
std::string ansi_changes(const Canvas& before, const Canvas& after);

}  // namespace naiad
