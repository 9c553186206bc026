#pragma once

#include "lore/words/item_request.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Exactly as described, and plain in all that is not: the item of a scene.
Item& make_described_item(Play& play, const ItemRequest& request);

/// Changes what the request speaks of, where that makes sense for the item, and leaves the rest.
void apply_request(Play& play, Item& item, const ItemRequest& request);

/// Whether the game's edition has any such thing. The other functions here need that it does.
bool can_be_had(const Game& game, const ItemRequest& request);
/// The kind that was asked for, or one of those that were, by their odds in the dungeon.
ItemKind requested_kind(Play& play, const ItemRequest& request);

}  // namespace naiad
