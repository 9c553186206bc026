#pragma once

#include "effects/damage.hpp"

namespace naiad {

/// A dose of venom, which can kill outright. `source` names it for the message: "sting", "dart".
void poison(Play& play, Body& victim, Attribute attacked, std::string_view source, const Cause& cause);

/// Turns a body to stone at once, unless it resists.
void petrify(Play& play, Body& victim, const Cause& cause);

/// Whether the flesh of this species turns to stone what touches it.
constexpr bool petrifies(Species species) { return is_any_of(species, Species::cockatrice, Species::chickatrice); }

}  // namespace naiad
