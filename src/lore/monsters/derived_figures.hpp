// What follows from a species' row, and is asked for too often to be worked out each time.
#pragma once

#include "lore/monsters/species.hpp"

namespace naiad {

constexpr PropertySet innate_properties(const SpeciesInfo& species) {
    using enum Trait;
    PropertySet innate = species.resists;
    innate.set(Property::flying, species.is(flies));
    innate.set(Property::see_invisible, species.is(sees_invisible));
    innate.set(Property::infravision, species.is(infravision));
    innate.set(Property::regeneration, species.is(regenerates));
    innate.set(Property::teleportitis, species.is(teleports));
    innate.set(Property::teleport_control, species.is(teleport_control));
    innate.set(Property::drain_resistance, species.is(undead) || species.is(demon) || species.is(were));
    innate.set(Property::invisibility, is_any_of(species.id, Species::stalker, Species::black_light));
    innate.set(Property::magic_resistance,
               is_any_of(species.id, Species::baby_gray_dragon, Species::chromatic_dragon) ||
                   species.does(Harm::magic_missile));
    innate.set(Property::telepathy,
               is_any_of(species.id, Species::floating_eye, Species::mind_flayer, Species::master_mind_flayer));
    innate.set(Property::reflection, is_any_of(species.id, Species::silver_dragon, Species::chromatic_dragon));
    return innate;
}

constexpr bool forages(const SpeciesInfo& species) {
    using enum Trait;
    const bool has_a_taste = species.traits.has_any(
        {likes_gold, collects_gear, likes_magic, throws_boulders, likes_gems, hides_under_items});
    return !species.is(takes_nothing) && (has_a_taste || species.thinks() || species.has_attack(Strike::weapon) ||
                                          species.id == Species::gelatinous_cube);
}

constexpr EnumSet<Habit> habits_of(const SpeciesInfo& species) {
    using enum Trait;
    const Family family = species.family;
    EnumSet<Habit> habits;
    habits.set(Habit::flits, is_any_of(family, Family::bat, Family::light) || species.id == Species::stalker);
    habits.set(Habit::forages, forages(species));
    habits.set(Habit::has_quirk, is_any_of(family, Family::humanoid, Family::sea_monster, Family::gremlin,
                                           Family::human, Family::golem) ||
                                     is_any_of(species.voice, Voice::shriek, Voice::cuss) || species.is_covetous());
    habits.set(Habit::lurks, species.is(hides_under_items) || family == Family::sea_monster);
    habits.set(Habit::minds_the_ground, is_any_of(family, Family::vampire, Family::sea_monster));
    habits.set(Habit::squeezes, species.size < Size::large || species.traits.has_any({amorphous, unsolid, slithers}));
    return habits;
}

/// To be called again after any change to the row.
constexpr void derive_figures(SpeciesInfo& species) {
    species.strikes = {};
    for (const Attack& attack : species.attacks) species.strikes.add(attack.strike);
    species.innate = innate_properties(species);
    species.habits = habits_of(species);
}

}  // namespace naiad
