#include "lore/words/bearing.hpp"

#include <fmt/format.h>
#include <vector>

#include "base/text.hpp"

namespace naiad {

std::string bearing(Point offset) {
    std::vector<std::string> parts;
    if (offset.x != 0) parts.push_back(fmt::format("{} {}", magnitude(offset.x), offset.x > 0 ? "east" : "west"));
    if (offset.y != 0) parts.push_back(fmt::format("{} {}", magnitude(offset.y), offset.y > 0 ? "south" : "north"));
    return parts.empty() ? "here" : joined(parts, " ");
}

}  // namespace naiad
