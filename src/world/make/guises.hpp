// Hiding, and what mimics pass for.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void disguise_mimic(Play& play, Body& mimic);
/// Under something that lies there, or for a sea monster under the surface.
bool can_hide_here(const Level& level, const Body& body);
/// Brings it out of hiding, or out of its disguise.
void unmask(Play& play, Body& body);

}  // namespace naiad
