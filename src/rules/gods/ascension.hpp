// The end of the game.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

inline bool looks_like_the_amulet(const Item& item) {
    return is_any_of(item.kind, ItemKind::amulet_of_yendor, ItemKind::imitation_amulet);
}

/// The Amulet or an imitation, on the altar that the hero stands at.
void offer_amulet(Play& play, Item& amulet);

}  // namespace naiad
