#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The ghost that may be in a milky potion, or the djinni in a smoky one. The more there have been, the rarer the next.
std::optional<Species> roll_occupant(Play& play, const Item& potion);

/// It grants a wish, joins the hero, leaves, or attacks, by the blessing of what it came out of.
void release_djinni(Play& play, const Item& vessel);

}  // namespace naiad
