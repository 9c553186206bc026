// What fire, frost and lightning do to belongings.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Each item of the class that the element can harm is lost one time in three, and may hurt its carrier as it goes.
void spoil_class(Play& play, Body& body, Harm element, ItemClass item_class);

/// Every class that the element can harm, or as many stacks as the damage reaches. That counts as it was rolled, before
/// any resistance. Fire also burns slime away.
void spoil_pack(Play& play, Body& body, Harm element, int damage);

/// Burns the paper that lies on a square.
void scorch_floor(Play& play, Point at);

}  // namespace naiad
