// The hero's wearing and wielding. Each returns whether it took a move.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The slot that an item is worn in; a ring's is the left hand. `Slot::none` if it cannot be worn.
Slot wearing_slot(const Item& item);

/// Whether putting it on shows for certain what it is.
bool gives_itself_away(const Item& item);

/// Armor may take several moves, as an activity that ends in `finish_dressing`.
bool wear(Play& play, Item& item);
void finish_dressing(Play& play, Item& item);

bool take_off(Play& play, Item& item);
void finish_undressing(Play& play, Item& item);

/// Null for bare hands.
bool wield(Play& play, Item* item);
/// The same, and what was in hand becomes the spare weapon.
bool wield_and_keep_spare(Play& play, Item* item);
/// One of those two, as the player prefers.
bool change_weapon(Play& play, Item* item);
bool swap_weapons(Play& play);

/// Whether other gear keeps a potion or grease from it. It says what.
bool is_under_cover(Play& play, const Item& item);

/// Says why, if the hero cannot part with it as things are.
bool can_let_go(Play& play, Item& item);

/// Null empties it.
bool fill_quiver(Play& play, Item* item);
bool toggle_two_weapons(Play& play);

/// What slippery fingers lose each turn.
void slip_from_fingers(Play& play);

}  // namespace naiad
