#pragma once

#include <string>

#include "base/point.hpp"

namespace naiad {

/// "3 east 1 north", or "here".
std::string bearing(Point offset);

}  // namespace naiad
