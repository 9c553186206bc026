// Levels from blueprints.
#pragma once

#include "lore/dungeon/blueprint.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Builds `play.level`, which is solid rock, but for any ordinary rooms. Every roll is on the detail dice.
/// With `Surround::rooms`, the drawing goes on `floor`.
void build_site(Play& play, const Blueprint& design, std::optional<Area> floor = {});

/// The columns and rows of its drawing.
Point size_of(const Blueprint& design);

/// Makes the ground fit where the level's bubbles now are.
void paint_bubbles(Level& level);

}  // namespace naiad
