// Ways of learning what the eyes do not show.
#pragma once

#include <functional>
#include "world/play/inventory.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Shows where every monster is, for a moment. Returns false, and says nothing, if there is none.
/// With a `symbol`, only those of that class.
bool sense_monsters(Play& play, char symbol = 0);

/// Puts the level's items that pass the test on the hero's map, and takes off it those that are gone. Returns false,
/// and says nothing, if there is none.
bool sense_items(Play& play, std::string_view what, const std::function<bool(const Item&)>& wanted);
/// Those of doors and boxes too.
bool sense_traps(Play& play);
/// What a curse makes of them.
bool mistake_traps_for_gold(Play& play);
bool mistake_mimics_for_items(Play& play);

/// Puts an area on the hero's map: all of it, or each square with a chance.
void map_area(Play& play, Area area, Chance each = {1, 1});

/// Clairvoyance: the ground and the things nearby, and where monsters are. A `keen` one shows what they are, too.
void see_vicinity(Play& play, bool keen);

/// Finds the secret doors, passages, traps and unseen monsters in line of sight nearby. Returns whether there were any.
bool find_hidden(Play& play);

/// What the hero feels when magic finds nothing to work on. A beginner cannot tell `feeling` from any other, and nobody
/// can if it is empty.
Effect feel_strange(Play& play, std::string_view feeling);

}  // namespace naiad
