// A steed shares the hero's square, and lends its speed and its footing.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Each returns whether it took a move.
bool mount(Play& play, Body& steed);
bool dismount(Play& play);
bool spur(Play& play);
bool take_saddle_off(Play& play, Body& mount);

enum class Parting : std::uint8_t { gently, thrown };
/// The steed stays, and the hero lands beside it.
void leave_saddle(Play& play, Parting parting);
/// Ends a ride whose steed, saddle or rider is no longer fit for it.
void check_seat(Play& play);
/// After any move of the hero's.
void stay_in_saddle(Play& play);

/// Whose feet are on the ground: a rider's steed, or the body itself.
inline Body& bearer_of(Play& play, Body& body) {
    return body.is_hero() && play.steed() != nullptr ? *play.steed() : body;
}

}  // namespace naiad
