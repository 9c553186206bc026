// What an angry god does.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void god_speaks(Play& play, Alignment god, std::string_view words);
/// Smites the hero, the harder the angrier the god and the worse the hero's Luck.
void suffer_wrath(Play& play, Alignment god);
/// The same for a fresh offence, which adds to the anger of the hero's own god.
void offend_god(Play& play, Alignment god);
/// No offering can convert or stain a high altar. Its god strikes whoever tries.
void defile_high_altar(Play& play, Alignment god);
/// For kicking it or sitting on it.
void profane_altar(Play& play, Point at);

/// An alignment record with which a god is well pleased.
inline constexpr int devout = 14;

}  // namespace naiad
