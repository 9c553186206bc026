#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The move of a shopkeeper, priest or guard who is at peace with the hero.
void keep_post(Play& play, Body& monster);

}  // namespace naiad
