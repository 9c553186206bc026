// What monsters learn by watching.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Something has struck the target that this defence would stop. If it is the hero, onlookers note whether it did.
void put_to_the_test(Play& play, const Body& target, Property defence);
/// For a trap that goes off.
void learn_from_trap(Play& play, const Trap& trap);

/// Whether it has seen the hero resist or reflect a ray that this defence stops.
inline bool knows_ray_is_futile(const Body& monster, Property defence) {
    return monster.known_defences.has_any({defence, Property::reflection});
}

}  // namespace naiad
