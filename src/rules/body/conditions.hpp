// Properties coming and going, and how the hero notices.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Tells of whatever has changed since the body had the properties `before`, and lets the consequences follow: a
/// body that stops floating lands. Returns whether the hero noticed anything.
bool react_to_change(Play& play, Body& body, const PropertySet& before);

/// Each returns whether the hero noticed.
bool set_condition(Play& play, Body& body, Property property, int turns);
bool extend_condition(Play& play, Body& body, Property property, int turns);
inline bool end_condition(Play& play, Body& body, Property property) { return set_condition(play, body, property, 0); }

enum class Sickness : bool { food_poisoning, disease };

/// Deadly in this many turns, unless cured.
void make_sick(Play& play, Sickness sickness, int turns, std::string_view cause);

/// Blinds by a flash. Returns whether it did.
bool dazzle(Play& play, Body& body, int turns);

/// Heals, and with `sight_too` ends blindness and deafness.
void mend(Play& play, Body& body, int hit_points, int overflow_gain, bool sight_too);
void cure_sickness(Play& play);

/// Likewise for a monster; the hero is stunned for these turns.
void stun(Play& play, Body& body, int turns);

/// Blinds the hero with something that can be wiped off.
void smear_face(Play& play, int turns);

}  // namespace naiad
