// What each kind of monster is like.
#pragma once

#include <optional>
#include <string_view>

#include "base/colour.hpp"
#include "base/dice.hpp"
#include "base/small_list.hpp"
#include "lore/monsters/family.hpp"
#include "lore/monsters/hides.hpp"
#include "lore/monsters/property.hpp"
#include "lore/monsters/species_id.hpp"

namespace naiad {

NAIAD_ENUM(Size, std::uint8_t, tiny, small, medium, large, huge, gigantic)

// What is `set_apart` is never a form to take or to imagine. A `placeholder` is there for corpses, and an `adventurer`
// is the likeness of a role. A `summonable` demon lord or prince may answer a call.
NAIAD_ENUM(Casting, std::uint8_t, set_apart, placeholder, adventurer, summonable)

NAIAD_ENUM(Generation, std::uint8_t, not_random, unique, small_group, large_group, gehennom_only, not_in_gehennom,
           genocidable, no_corpse, absent)

// `warm` shows up to infravision; `follows` takes the stairs after the hero.
NAIAD_ENUM(Trait, std::uint8_t, acidic, amorphous, amphibious, animal, breathless, carnivore, clings, collects_gear,
           demon, displaces, domestic, dwarf, eats_metal, elf, eyeless, female, flies, follows, giant, gnome, handless,
           headless, herbivore, hides, hides_under_items, hostile, human, humanoid, infravision, lays_eggs,
           lets_approach, likes_gems, likes_gold, likes_magic, limbless, lord, male, mercenary, mindless, minion, nasty,
           needs_pick, neuter, no_polymorph_form, orc, peaceful, phases, poisonous, prince, proper_name, regenerates,
           sees_invisible, shapeshifter, slithers, strong, swims, takes_nothing, teleport_control, teleports,
           thick_hide, throws_boulders, tunnels, undead, unsolid, waits, wanders, wants_amulet, wants_bell, wants_book,
           wants_candelabrum, wants_quest_artifact, warm, were)

NAIAD_ENUM(Voice, std::uint8_t, arrest, bark, boast, bribe, burble, buzz, cuss, djinni, growl, grunt, guard, guardian,
           gurgle, hiss, imitate, laugh, leader, mew, mumble, neigh, nemesis, nurse, oracle, priest, rattle, rider,
           roar, seduce, shopkeeper, shriek, silent, soldier, speech, spell, squawk, squeak, vampire, wail, were,
           bellow, chirp, groan, moo, trumpet)

// How an attack is delivered.
NAIAD_ENUM(Strike, std::uint8_t, bite, breath, butt, cast, claw, engulf, explode, explode_on_death, gaze, hug, kick,
           passive, spit, sting, tentacle, touch, weapon)

// What an attack does.
NAIAD_ENUM(Harm, std::uint8_t, acid, blind, cleric_spell, cold, confuse, corrode, death, decay, digest, disease,
           disenchant, disintegration, drain_energy, drain_level, eat_brain, famine, fire, hallucinate, heal,
           lycanthropy, mage_spell, magic_missile, paralyse, pestilence, petrify, physical, poison_constitution,
           poison_dexterity, poison_strength, random_breath, rust, seduce, seduce_steal, shock, sleep, slime, slow,
           steal_amulet, steal_gold, steal_intrinsic, steal_item, stick, stun, teleport, wound_legs, wrap_drown,
           polymorph)

// What a species does in some editions only. One that `avenges` grows with the hero's misdeeds, one that `bursts`
// explodes over nine squares, and one that `reeks` lets out poison when it flees.
NAIAD_ENUM(Wont, std::uint8_t, avenges, bursts, calls_skeletons, craves_jelly, lays_fiery_eggs, raises_zombies, reeks,
           spins_webs, swaps_places, trails_poison, trails_vapour)

// What is asked at every move of a monster. One that `forages` goes out of its way for some things, one that `flits`
// keeps no course, one that `lurks` hides after a step, and one that `squeezes` fits between two rocks.
NAIAD_ENUM(Habit, std::uint8_t, flits, forages, has_quirk, lurks, minds_the_ground, squeezes)

struct Attack {
    Strike strike = Strike::bite;
    Harm harm = Harm::physical;
    DiceRoll damage;  // a count of 0 with sides means the attacker's level + 1 dice
};

struct SpeciesInfo {
    Species id{};
    std::string_view name;
    Family family{};
    int glyph = 0;  // its number in the NetHack Learning Environment, or that of its likeness there
    Colour colour = Colour::gray;
    int level = 0;
    int difficulty = 0;
    int speed = 0;
    int armor_class = 10;
    int magic_resistance = 0;  // percent
    int alignment = 0;         // below 0 is chaotic, above 0 lawful
    int frequency = 0;
    EnumSet<Generation> generation;
    SmallList<Attack, 6> attacks;
    int weight = 0;
    int nutrition = 0;
    Size size = Size::medium;
    Voice voice = Voice::silent;
    PropertySet resists;
    PropertySet corpse_conveys;
    EnumSet<Trait> traits;
    EnumSet<Casting> casting;
    EnumSet<Wont> wonts;
    int hit_points = 0;                  // if all of its kind have the same
    std::optional<Species> merged_into;  // if it is absent because the edition has one kind for both sexes
    char symbol = ' ';                   // derived from its family, unless an edition says otherwise
    EnumSet<Habit> habits;               // derived from the rest
    EnumSet<Strike> strikes;             // derived from its attacks
    PropertySet innate;                  // derived: what it resists and what its traits amount to

    constexpr bool is(Trait trait) const { return traits.has(trait); }
    constexpr bool has(Wont wont) const { return wonts.has(wont); }
    constexpr bool has(Habit habit) const { return habits.has(habit); }
    constexpr bool exists() const { return !generation.has(Generation::absent); }
    /// Null if it has none.
    constexpr const Attack* attack(Strike strike) const {
        if (!has_attack(strike)) return nullptr;
        for (const Attack& one : attacks) {
            if (one.strike == strike) return &one;
        }
        return nullptr;
    }
    constexpr bool has_attack(Strike strike) const { return strikes.has(strike); }
    constexpr bool does(Harm harm) const {
        bool found = false;
        for (const Attack& one : attacks) found = found || one.harm == harm;
        return found;
    }

    constexpr bool is_unique() const { return generation.has(Generation::unique); }
    constexpr bool is_golem() const { return family == Family::golem; }
    constexpr bool is_rider() const { return voice == Voice::rider; }
    constexpr bool is_unicorn() const { return family == Family::horse && is(Trait::likes_gems); }
    constexpr bool is_whirly() const { return family == Family::vortex || id == Species::air_elemental; }
    constexpr bool is_ghostly() const { return is_any_of(id, Species::ghost, Species::shade); }
    /// It drifts without wings, as if it levitated.
    constexpr bool floats() const { return is_any_of(family, Family::eye, Family::light); }
    constexpr bool is_lifeless() const {
        return is(Trait::undead) || is_golem() || family == Family::vortex || id == Species::manes;
    }
    constexpr bool is_adult_dragon() const { return hide_of(id) != nullptr; }
    /// It grows more than it lives.
    constexpr bool is_vegetable() const {
        return is_any_of(family, Family::blob, Family::jelly, Family::fungus, Family::pudding);
    }
    constexpr bool is_plant_like() const {
        return is_any_of(family, Family::blob, Family::jelly, Family::fungus, Family::vortex, Family::light);
    }
    /// A vegetarian would not eat it.
    constexpr bool is_meat() const {
        return !is_plant_like() && (family != Family::pudding || id == Species::black_pudding);
    }
    constexpr bool shines() const {
        return family == Family::light ||
               is_any_of(id, Species::flaming_sphere, Species::shocking_sphere, Species::fire_vortex,
                         Species::fire_elemental, Species::baby_gold_dragon, Species::gold_dragon);
    }
    /// It has the wits to use what it finds.
    constexpr bool thinks() const { return !traits.has_any({Trait::animal, Trait::mindless}); }
    constexpr bool is_slight() const { return traits.has_any({Trait::amorphous, Trait::unsolid}) || is_whirly(); }
    constexpr bool is_foocubus() const { return is_any_of(id, Species::succubus, Species::incubus); }
    constexpr bool is_covetous() const {
        return traits.has_any({Trait::wants_amulet, Trait::wants_bell, Trait::wants_book, Trait::wants_candelabrum,
                               Trait::wants_quest_artifact});
    }
    /// Whether it holds what it attacks, and so cannot be held itself.
    constexpr bool sticks() const {
        return does(Harm::stick) || (does(Harm::wrap_drown) && !has_attack(Strike::engulf)) || has_attack(Strike::hug);
    }
    /// Whoever eats it is polymorphed.
    constexpr bool has_shifting_flesh() const { return is(Trait::shapeshifter) || does(Harm::polymorph); }
    constexpr bool can_be_saddled() const {
        return is_any_of(family, Family::quadruped, Family::horse, Family::angel, Family::centaur, Family::dragon,
                         Family::jabberwock) &&
               size >= Size::medium && (!is(Trait::humanoid) || family == Family::centaur);
    }
    constexpr bool has_horns() const {
        return is_unicorn() || is_any_of(id, Species::horned_devil, Species::minotaur, Species::asmodeus,
                                         Species::balrog, Species::ki_rin);
    }
    constexpr bool likes_lava() const { return is_any_of(id, Species::fire_elemental, Species::salamander); }
    constexpr bool is_fiery() const {
        return likes_lava() || is_any_of(id, Species::fire_vortex, Species::flaming_sphere);
    }
    constexpr bool can_hold_things() const { return !is(Trait::handless) && size > Size::tiny; }
    constexpr bool hates_holiness() const { return is(Trait::undead) || is(Trait::demon); }
    constexpr bool hates_silver() const {
        return is(Trait::were) || is(Trait::demon) || family == Family::vampire || id == Species::shade ||
               (family == Family::imp && id != Species::tengu);
    }
};

/// Every species of any edition, as editions start from it. Rules ask their `Catalogue`.
extern const EnumArray<Species, SpeciesInfo> species_table;

inline std::string_view species_name(Species species) { return species_table[species].name; }

/// The species with this name, in any case. The name of a were-creature gives its human form.
std::optional<Species> species_named(std::string_view name);

/// The species whose corpse this one leaves: a kobold zombie leaves a kobold's.
Species corpse_species(Species species);

/// The next stage in a creature's life, or itself if there is none.
Species grown_form(Species species);
/// The first stage, which is what its egg holds.
Species youngest_form(Species species);

/// A were-creature's beast for its human form, and the reverse. Any other species gives itself.
Species other_were_form(Species species);

/// Whether the flesh of this species turns to stone what touches it.
constexpr bool never_rots(Species species) { return is_any_of(species, Species::lizard, Species::lichen); }
constexpr bool petrifies(Species species) { return is_any_of(species, Species::cockatrice, Species::chickatrice); }

/// For finding squares that would suit anyone who goes on foot.
inline constexpr SpeciesInfo walker{.id = Species::human, .family = Family::human};

}  // namespace naiad
