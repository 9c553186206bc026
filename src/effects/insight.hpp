// Ways of learning what the eyes do not show.
#pragma once

#include "play/play.hpp"

namespace naiad {

/// Shows where every monster is, for a moment. Returns false, and says nothing, if there is none.
bool sense_monsters(Play& play);

/// Puts every item of the level on the hero's map. Returns false, and says nothing, if there is none.
bool sense_items(Play& play);

/// What the hero feels when magic finds nothing to work on. A beginner cannot tell `feeling` from any other.
void feel_strange(Play& play, std::string_view feeling);

/// Who the hero is and what the hero can feel for themselves.
std::vector<std::string> known_attributes(const Game& game);

/// What only enlightenment, or the end of the game, reveals.
std::vector<std::string> hidden_attributes(const Game& game);

/// Shows the hidden attributes, and exercises wisdom.
void enlighten(Play& play);

}  // namespace naiad
