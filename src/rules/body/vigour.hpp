// Healing, sleep, speed and other changes to a body that the ground and its gear have no part in.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Breaks off whatever the hero was busy with, if it can be broken off.
void interrupt(Play& play);
/// Ends a counted wait or search, because what it may have been for has come about.
void stop_resting(Play& play);
void paralyse(Play& play, Body& body, int turns, Incapacity incapacity = Incapacity::paralyzed);
/// As paralysis, but the body needs little food and hears nothing.
void put_to_sleep(Play& play, Body& body, int turns, Incapacity incapacity = Incapacity::sleeping);
/// Returns whether it fell asleep. A monster resists magic of a `potency` above 0 as usual.
bool lull(Play& play, Body& body, int turns, int potency);
/// Each lasts, and returns whether the hero noticed.
bool hasten(Play& play, Body& body);
bool slow_down(Play& play, Body& body);
/// A monster stays so until it comes to its senses, which may be any move.
void confuse_monster(Play& play, Body& monster);
enum class Legs : bool { one, both };
void wound_legs(Play& play, int turns, Legs legs = Legs::one);
/// For good.
void gain_intrinsic(Play& play, Property property);
void tell_of_intrinsic(Play& play, Property property, bool gained);

/// Hit points that would exceed the maximum raise it by `overflow_gain`.
void heal(Body& body, int hit_points, int overflow_gain = 0);

/// All but what gear gives, and without a word.
void lose_all_speed(Play& play);
/// The first that the hero has, from a random place in a fixed list to its end.
bool lose_some_intrinsic(Play& play);

}  // namespace naiad
