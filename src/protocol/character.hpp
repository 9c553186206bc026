// Who the hero of a new game is to be.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lore/dungeon/calendar.hpp"
#include "lore/editions/ruleset.hpp"
#include "lore/roles/role.hpp"

namespace naiad {

inline constexpr std::size_t longest_name = 60;

/// What chance is not to choose, as long as it has another choice.
struct Exclusions {
    EnumSet<Role> roles;
    EnumSet<Race> races;
    EnumSet<Gender> genders;
    EnumSet<Alignment> alignments;

    bool operator==(const Exclusions&) const = default;
};

/// What is left unset is drawn from the seed, among the choices that go with the rest.
struct Character {
    std::string name = "Adventurer";
    std::optional<Role> role;
    std::optional<Race> race;
    std::optional<Gender> gender;
    std::optional<Alignment> alignment;
    Roster roster = Roster::with_races;  // to choose from; a new game sets it by its rules
    Exclusions excluded;
    bool blind = false;   // from birth
    bool nudist = false;  // starts without armor
    bool deaf = false;    // from birth
    bool pauper = false;  // starts without gear, spells or training
};

// In `explore` the hero need not die, and starts with a wand of wishing. `wizard` has commands for testing. Neither is
// scored.
NAIAD_ENUM(Mode, std::uint8_t, normal, explore, wizard)

NAIAD_ENUM(PetKind, std::uint8_t, any, cat, dog, horse, none)

/// A role with a pet of its own heeds only `none`, and the names.
struct PetChoice {
    PetKind kind = PetKind::any;
    std::string cat_name;
    std::string dog_name;
    std::string horse_name;
};

struct NewGame {
    std::uint64_t seed = 1;
    Ruleset rules;
    Character character;
    PetChoice pet;
    Omens omens;
    Mode mode = Mode::normal;
    std::vector<std::string> wizard_kit;  // wishes that are granted at the start, in wizard mode
    bool leaves_bones = false;
    std::int64_t began_at = 0;        // in seconds since 1970, for the record of the game
    std::vector<std::string> famous;  // names from the high scores
    int rerolls = 0;                  // each gives other attributes and another kit, in the same dungeon
};

/// Whether some hero fits all the choices that are made: there is no elven Valkyrie.
bool is_possible(const Character& character);

/// The character with every choice made. It must be possible.
Character completed(const Character& character, Dice& dice);

}  // namespace naiad
