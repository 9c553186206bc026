// The Wizard of Yendor's grudge.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// From now on he harasses the hero.
void vex_wizard(Play& play);
/// When `Saga::harassment_turn` has come.
void harass(Play& play);

/// On any level, and counting his doubles.
int wizards_alive(const Game& game);
void double_wizard(Play& play);
/// From the dead, or from the level on which the hero has left him.
void revive_wizard(Play& play);

}  // namespace naiad
