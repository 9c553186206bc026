// Lighting and darkening places, and things that burn.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

inline constexpr int usual_light_radius = 5;

/// The squares in line of sight around the hero, for good.
void light_up(Play& play, bool lit, int radius = usual_light_radius);

/// Light hurts a gremlin.
void dazzle_gremlin(Play& play, Body& body, int damage);

bool gives_light(ItemKind kind);
void kindle(Play& play, Item& item);
/// Returns whether it was lit.
bool snuff(Play& play, Item& item);

/// A turn's worth, for everything that burns on the level.
void burn_fuel(Play& play);

}  // namespace naiad
