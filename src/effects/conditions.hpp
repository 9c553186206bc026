// Properties coming and going, and how the hero notices.
#pragma once

#include "play/play.hpp"

namespace naiad {

/// Tells of whatever has changed since the body had the properties `before`, and lets the consequences follow: a
/// body that stops floating lands. Returns whether the hero noticed anything.
bool react_to_change(Play& play, Body& body, const PropertySet& before);

/// Each returns whether the hero noticed.
bool set_condition(Play& play, Body& body, Property property, int turns);
bool extend_condition(Play& play, Body& body, Property property, int turns);
inline bool end_condition(Play& play, Body& body, Property property) { return set_condition(play, body, property, 0); }

/// Counts a turn off a timed property, with the effects of running out.
void count_down(Play& play, Body& body, Property property);
/// The same for all but the hero's helplessness, which lasts to the very end of a turn.
void count_down_conditions(Play& play, Body& body);

/// For good.
void gain_intrinsic(Play& play, Property property);
void tell_of_intrinsic(Play& play, Property property, bool gained);

void paralyse(Play& play, Body& body, int turns);
/// As paralysis, but the body needs little food and hears nothing.
void put_to_sleep(Play& play, Body& body, int turns);

enum class Sickness : bool { food_poisoning, disease };

/// Deadly in this many turns, unless cured.
void make_sick(Play& play, Sickness sickness, int turns, std::string_view cause);

void wound_legs(Play& play, int turns);

/// Breaks off whatever the hero was busy with, if it can be broken off.
void interrupt(Play& play);

/// Returns whether it fell asleep. A monster resists magic of a `potency` above 0 as usual.
bool lull(Play& play, Body& body, int turns, int potency);

/// Blinds by a flash. Returns whether it did.
bool dazzle(Play& play, Body& body, int turns);

/// Each lasts, and returns whether the hero noticed.
bool hasten(Play& play, Body& body);
bool slow_down(Play& play, Body& body);

/// Heals, and with `sight_too` ends blindness and deafness.
void mend(Play& play, Body& body, int hit_points, int overflow_gain, bool sight_too);
void cure_sickness(Play& play);

/// A monster stays so until it comes to its senses, which may be any move.
void confuse_monster(Play& play, Body& monster);
/// Likewise for a monster; the hero is stunned for these turns.
void stun(Play& play, Body& body, int turns);

}  // namespace naiad
