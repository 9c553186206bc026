// What fills a room that has a theme. Every roll is on the detail dice.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

NAIAD_ENUM(Theme, std::uint8_t, ice, fog, garden, treasure, buried_dead, massacre, statuary, lamp, altars, ghost,
           teleporters, webs, traps, boulders, storeroom)

/// Any that suits the room's light and the level.
Theme roll_theme(Play& play, Area floor);
/// The floor may be the bounds of a room of any shape.
void give_theme(Play& play, Theme theme, Area floor);

}  // namespace naiad
