// What a monster's attack does once it has hit, written once for any target.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Returns whether it did any damage.
bool land_attack(Play& play, Body& attacker, Body& target, const Attack& attack, const Item* weapon);

/// The defences that answer an attack on `defender`, which may have died of it.
void retaliate(Play& play, Body& defender, Body& attacker, bool was_hit, Item* weapon);
/// The same for one that was struck in this form, and may have lost it by the blow.
void retaliate_as(Play& play, const SpeciesInfo& form, Body& defender, Body& attacker, bool was_hit, Item* weapon);

/// What those defences do to a missile that has hit.
void spoil_missile(Play& play, const Body& defender, Item& missile);

inline bool is_close_attack(const Attack& attack) {
    using enum Strike;
    return is_any_of(attack.strike, bite, butt, claw, kick, sting, tentacle, touch, weapon, hug);
}

inline bool passes_through(const Attack& attack, const Body& target) {
    return target.form == Species::shade && attack.harm == Harm::physical;
}

/// For a hero whose form has a weapon attack that does more than wound.
void add_harm_to_weapon_blow(Play& play, Body& target, const Attack& attack);
/// Whether the attacker's flesh stays clear of what it hits. `weapon` may be null.
bool is_covered(const Body& attacker, Strike strike, const Item* weapon);

}  // namespace naiad
