// The dead who rise again because of what killed them.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The zombie that one of this kind becomes, if any.
std::optional<Species> zombie_of(const SpeciesInfo& species);
/// For a fresh corpse. `killer` may be null.
void maybe_doom_to_rise(Play& play, Item& corpse, const Body* killer);

}  // namespace naiad
