// What pets eat, and how hungry they are.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

// From the best to the worst. A pet eats what is `acceptable` only when it is hungry.
enum class Fare : std::uint8_t { treat, meal, acceptable, inedible };

Fare fare_of(const Game& game, const Body& monster, const Item& item);

/// Eats one of the stack.
void feed(Play& play, Body& pet, Item& food);

/// A thrown piece of food may tame a domestic animal. Returns whether the monster took it.
bool catches_food(Play& play, Body& monster, Item& food);

/// Returns whether the pet has starved, or gone wild.
bool go_hungry(Play& play, Body& pet);

/// Whether it eats more than food.
inline bool eats_things(const Body& monster) {
    return monster.form == Species::gelatinous_cube || monster.is(Trait::eats_metal);
}

}  // namespace naiad
