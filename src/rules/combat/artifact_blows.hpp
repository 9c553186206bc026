// What an artifact adds to a blow, whoever strikes it.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

int artifact_accuracy(Play& play, const Item& weapon, const Body& target);

/// Returns the damage with the artifact's part. `roll` is the d20 that hit: the lower, the truer the blow.
/// The target may not exist afterwards.
int strike_with_artifact(Play& play, Body& attacker, const Item& weapon, Body& target, int damage, int roll);

}  // namespace naiad
