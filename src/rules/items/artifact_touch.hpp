// What an artifact makes of the hand that takes it up.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Whether a weapon's bonuses work against this body.
bool is_quarry(const Item& weapon, const Body& target);

/// It may blast the hero. Returns false if it will not be held at all.
bool touch_artifact(Play& play, const Item& item);

/// The same on putting something to use, when silver also burns those who hate it.
bool can_handle(Play& play, const Item& item);

/// For a hero whose form or alignment has changed. What cannot be handled any more comes off.
void touch_gear_again(Play& play, bool drops_weapon);

/// Some tell a rumour when they are taken in hand.
void let_artifact_speak(Play& play, const Item& item);

}  // namespace naiad
