// What a verb asks of the hero's body and place. It is checked before any command, so that none can forget to.
#pragma once

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

// The `room` is out of reach from inside a monster. The `floor` is too, and also from the air, from on water, from a
// pit's edge, and from the saddle for a poor rider. A `light_load` is anything short of overtaxed. `level_ground` is
// not a pit, and a `clear_voice` is more than a buzz or a burble.
NAIAD_ENUM(Need, std::uint8_t, room, floor, level_ground, hands, free_hand, speech, clear_voice, throat, sight,
           light_load, air)

/// For the part of a command that needs more than its verb does, such as drinking from a fountain.
bool has_means(Play& play, Need need);
/// As `has_means`, but it says what is lacking.
bool insist_on(Play& play, Need need);
/// Insists on all that the verb needs.
bool can_attempt(Play& play, Verb verb);

}  // namespace naiad
