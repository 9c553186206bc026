// What a player needs who points and does not type.
#pragma once

#include "player/keys/key.hpp"
#include "protocol/moment.hpp"

namespace naiad {

/// The key that answers "In what direction?" with the way that is nearest to this one. No offset means oneself.
Key key_towards(Point offset);

/// Turns the page of what lies underfoot into a sentence, so that a step onto a pile opens nothing to be closed.
void list_pile_in_a_line(Moment& moment);

}  // namespace naiad
