// What a god may put right.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

NAIAD_ENUM(Plight, std::uint8_t, none, minor, major)

/// How bad the worst of the hero's troubles is.
Plight plight_of(Play& play);
void mend_worst_trouble(Play& play);

/// In the order in which they are mended.
std::vector<std::string> troubles_that_are(Plight plight);

}  // namespace naiad
