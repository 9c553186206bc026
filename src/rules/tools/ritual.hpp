// The Book of the Dead, and the invocation, which opens the stairs to the Sanctum.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool is_on_vibrating_square(Play& play);
void read_book_of_the_dead(Play& play, const Item& book);

}  // namespace naiad
