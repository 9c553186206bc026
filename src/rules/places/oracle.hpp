#pragma once

#include "world/play/play.hpp"

namespace naiad {

void consult_oracle(Play& play, Body& oracle);

}  // namespace naiad
