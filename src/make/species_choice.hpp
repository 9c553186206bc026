// Which monster turns up. Every roll is on the detail dice, and nothing comes back if all that could are gone.
#pragma once

#include "play/play.hpp"

namespace naiad {

/// By frequency, among those neither too weak for the depth nor too strong for the depth and the hero.
std::optional<Species> random_species(Play& play);

/// As `random_species`, but one that leaves a corpse.
Species random_corpse_species(Play& play);

/// As `random_species`, but one that hatches from an egg.
std::optional<Species> random_egg_species(Play& play);

/// A form for something that is polymorphed, and has no say in it.
std::optional<Species> random_form(Play& play);

/// One of the beasts that answer a were-creature's call.
Species were_kin(Play& play, Species were);

}  // namespace naiad
