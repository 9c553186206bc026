#pragma once

#include "world/play/play.hpp"

namespace naiad {

Hunger hunger_at(int nutrition);

/// Also tells of a new state of hunger, and lets a starving hero faint or die.
void change_nutrition(Play& play, int change);

/// One turn's digestion. An attack costs the same again.
void digest(Play& play);

/// Leaves the hero helpless for two turns, and cured of food poisoning.
void vomit(Play& play);

}  // namespace naiad
