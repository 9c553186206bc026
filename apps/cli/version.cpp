#include "cli/version.hpp"

namespace naiad {

std::string version_line() { return "Naiad " NAIAD_VERSION; }

}  // namespace naiad
