// Erinyes, who grow with all the alignment that the hero has ever lost.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// In place of the attacks of its species.
SmallList<Attack, 6> attacks_of_avenger(const Game& game, const SpeciesInfo& species);
/// For a hero who has put on a helm of opposite alignment.
void call_erinyes(Play& play);

}  // namespace naiad
