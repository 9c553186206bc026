// Blows that throw their victim back.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For a physical blow that has hit. Either body may be gone already, and the victim may be afterwards.
void maybe_knock_back(Play& play, const Body& attacker, Body& victim, Strike strike, const Item* weapon);

}  // namespace naiad
