// New items. They come loose, and every roll is on the detail dice.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// One, uncursed and +0, with no charges, fuel or contents. For a kind that the edition lacks, something like it.
Item& make_plain_item(Play& play, ItemKind kind, int count = 1);
Item& make_gold(Play& play, int amount);
Item& make_corpse(Play& play, Species species);

/// With the count, blessing, enchantment, charges and contents that the dungeon would give it.
Item& make_item(Play& play, ItemKind kind);

ItemClass random_class(Play& play);
ItemKind random_kind(Play& play, ItemClass item_class);
/// A valuable gem or a piece of glass, never a stone. The best are not found near the surface.
ItemKind random_gem(Play& play);

/// A random item of a class, or of any class. A weapon is now and then an artifact.
Item& make_random_item(Play& play, ItemClass item_class);
Item& make_random_item(Play& play);

/// The gold of one heap on this level.
int random_gold_amount(Play& play);

/// Turns an item of the artifact's kind into it.
void make_artifact(Play& play, Item& item, Artifact artifact);

/// 1, then one more for each success of 1 in `rarity`, up to 5 (more for a hero above level 17).
int rarely_large(Play& play, int rarity);

inline constexpr int fuel_of_oil = 400;

/// Sets the turn on which it hatches, if it is an egg with anything in it.
void start_hatching(Play& play, Item& item);

/// When a corpse of this species that is made now rises by itself, or 0.
int roll_revival_turn(Play& play, Species species);

/// One that is found at random and is of its kind, if there is any.
void maybe_make_artifact(Play& play, Item& item);
int count_artifacts(const Game& game);
/// With what may have befallen a weapon or a piece of armor before it is found.
Item& make_weathered_item(Play& play, ItemKind kind);

}  // namespace naiad
