// Ways of learning what the eyes do not show.
#pragma once

#include <functional>
#include "world/play/play.hpp"

namespace naiad {

/// Shows where every monster is, for a moment. Returns false, and says nothing, if there is none.
/// With a `symbol`, only those of that class.
bool sense_monsters(Play& play, char symbol = 0);

/// Puts the level's items that pass the test on the hero's map. Returns false, and says nothing, if there is none.
bool sense_items(Play& play, std::string_view what, const std::function<bool(const Item&)>& wanted);

bool sense_traps(Play& play);

/// Puts an area on the hero's map: all of it, or each square with a chance.
void map_area(Play& play, Area area, Chance each = {1, 1});

inline void map_vicinity(Play& play) { map_area(play, {play.hero().at - Point{9, 5}, play.hero().at + Point{10, 6}}); }

/// Finds the secret doors, passages, traps and unseen monsters in line of sight nearby. Returns whether there were any.
bool find_hidden(Play& play);

/// Tells a body's level, hit points and state, and lists what a monster carries.
void probe(Play& play, Body& body);
void tell_of_health(Play& play, const Body& body);

void list_contents(Play& play, Item& container);

/// What the hero feels when magic finds nothing to work on. A beginner cannot tell `feeling` from any other.
void feel_strange(Play& play, std::string_view feeling);

/// Who the hero is and what the hero can feel for themselves.
std::vector<std::string> known_attributes(const Game& game);

/// What only enlightenment, or the end of the game, reveals.
std::vector<std::string> hidden_attributes(const Game& game);

/// Shows the hidden attributes, and exercises wisdom.
void enlighten(Play& play);

}  // namespace naiad
