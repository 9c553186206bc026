// What polymorph, cancellation and stone to flesh do to items.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Into another kind of its class, in place. Returns false if it is proof against that.
bool polymorph_item(Play& play, Item& item);

/// The same, whatever it is.
void transmute(Play& play, Item& item);

/// A whole pile, some of which is lost on the way. Returns whether anything changed.
bool polymorph_pile(Play& play, Point at);

void cancel_item(Play& play, Item& item);

/// Takes one point of enchantment or one charge.
void drain_item(Play& play, Item& item);

void turn_to_flesh(Play& play, Item& item);

}  // namespace naiad
