#pragma once

#include "play/play.hpp"

namespace naiad {

void consult_oracle(Play& play, Body& oracle);

}  // namespace naiad
