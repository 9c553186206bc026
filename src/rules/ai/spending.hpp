// A monster's use of one wand, horn, potion or scroll, as far as it is the same for all of them.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The first of these kinds that it carries, has a charge in and has the hands for. Null if there is none.
Item* usable(Play& play, const Body& monster, std::initializer_list<ItemKind> kinds);
/// Tells the hero as much as is seen or heard. Returns false if it went wrong, and has no further effect.
bool spend(Play& play, Body& monster, Item& item);

}  // namespace naiad
