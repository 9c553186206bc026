#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// It grants a wish, joins the hero, leaves, or attacks, by the blessing of what it came out of.
void release_djinni(Play& play, const Item& vessel);

}  // namespace naiad
