// The invocation, which opens the stairs to the Sanctum.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool is_on_vibrating_square(Play& play);
/// For a hero who reads the Book of the Dead there.
void attempt_invocation(Play& play, const Item& book);

}  // namespace naiad
