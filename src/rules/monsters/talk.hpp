// What monsters have to say.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Its answer to the hero, for one that has no business to do.
void make_small_talk(Play& play, Body& monster);
void taunt(Play& play, const Body& monster);

}  // namespace naiad
