#pragma once

#include "lore/dungeon/blueprint.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Digs and stocks `play.level`, which is solid rock at its address. The hero is in its pool, but not yet on its map.
/// Without a `design`, a special level gets one of its own at random.
void make_level(Play& play, const Blueprint* design = nullptr);

/// Puts a trap on a few of the shut doors, or a mimic in their place.
void rig_doors(Play& play, Dice& dice);

/// Begins a bare game at a site, in a dungeon that has it.
void make_site_level(Play& play, Site site, const Blueprint* design = nullptr);

}  // namespace naiad
