// What probing and enlightenment tell of a body.
#pragma once

#include <functional>
#include "world/play/play.hpp"

namespace naiad {

/// Tells a body's level, hit points and state, and lists what a monster carries.
void probe(Play& play, Body& body);
/// Lists what is buried under the hero.
void probe_floor(Play& play);
void tell_of_health(Play& play, const Body& body);

void list_contents(Play& play, Item& container);

/// Who the hero is and what the hero can feel for themselves.
std::vector<std::string> known_attributes(const Game& game);

/// What only enlightenment, or the end of the game, reveals.
std::vector<std::string> hidden_attributes(const Game& game);

/// Shows the hidden attributes, and exercises wisdom.
void enlighten(Play& play);

}  // namespace naiad
