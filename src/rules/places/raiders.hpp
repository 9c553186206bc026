// The gang that has sacked a town.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// They wait with its goods on the levels below, and their chief on the last.
void disperse_raiders(Play& play);

}  // namespace naiad
