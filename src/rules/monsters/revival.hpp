// Corpses, statues, eggs and figurines that come to life, and bodies that divide.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Uses up one corpse, statue, egg or figurine. Null if the species is gone or there is no room.
Body* bring_to_life(Play& play, Item& item);

/// Nobody handles a Rider's corpse. Returns whether this was one.
bool rises_at_a_touch(Play& play, Item& item);

/// The corpse of a Rider or the Wizard does not wait to be crushed. Returns whether any has got up.
bool raise_the_undying(Play& play, Point at);
/// For an item whose `due_turn` has come.
void come_due(Play& play, Item& item);

/// Whether the halves of a divided body can each heal to the size of the whole.
enum class Sharing : std::uint8_t { for_good, until_healed };

/// A copy beside it, with half its hit points. Null if there is no room, or too little to share.
Body* divide(Play& play, Body& body, Sharing sharing = Sharing::for_good, Doer doer = Doer::other);

/// A figurine's or a spell's creature: tame, peaceful or hostile by the blessing.
void make_familiar(Play& play, Body& monster, Beatitude beatitude);

/// A pet that has been through death trusts the hero less, or not at all.
void grow_wary(Play& play, Body& pet, bool betrayed);

}  // namespace naiad
