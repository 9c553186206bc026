// What is buried or secret, and comes to light.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Brings up what is buried.
void unearth(Play& play, Point at);
/// Makes a secret door or passage plain. Returns false if the square has none.
bool reveal_secret(Play& play, Point at);

}  // namespace naiad
