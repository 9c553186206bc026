// What eating a monster does, whether as a corpse or from a tin.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The properties that its flesh may give.
SmallList<Property, 12> gifts_of(const Ruleset& rules, const SpeciesInfo& species);

/// Counts the meal against the diets that some players keep.
void record_meal(Play& play, const Item& food);

/// It is a part of `first_taste_of`, for meat that gets no further than the first bite.
void judge_cannibal(Play& play, Species species);

/// The harm that comes with the first bite.
void first_taste_of(Play& play, Species species);

/// The gifts and curses that come with the last.
void digest_flesh_of(Play& play, Species species);

/// A monster that has eaten it gains a lasting resistance as often as the hero would.
void pass_on_resistance(Play& play, Body& monster, const SpeciesInfo& flesh);

}  // namespace naiad
