#pragma once

#include <string>

namespace naiad {

std::string version_line();

}  // namespace naiad
