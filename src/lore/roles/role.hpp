// The roles and races that a hero can have.
#pragma once

#include <optional>
#include <string_view>

#include "lore/items/artifact.hpp"
#include "lore/monsters/species.hpp"
#include "lore/roles/kit.hpp"

namespace naiad {

NAIAD_ENUM(Role, std::uint8_t, archeologist, barbarian, caveman, healer, knight, monk, priest, rogue, ranger, samurai,
           tourist, valkyrie, wizard)
NAIAD_ENUM(Race, std::uint8_t, human, elf, dwarf, gnome, orc)
// With a `fixed` roster each role has one race and one alignment, the Ranger is the Elf, and there is no Monk. The
// `revised` one is that of 5.0.
NAIAD_ENUM(Roster, std::uint8_t, with_races, fixed, revised)
NAIAD_ENUM(Gender, std::uint8_t, male, female, neuter)
NAIAD_ENUM(Attribute, std::uint8_t, strength, intelligence, wisdom, dexterity, constitution, charisma)

/// Strength 18/01 to 18/100 is 19 to 118, and 19 to 25 is 119 to 125.
using Attributes = EnumArray<Attribute, int>;
inline constexpr int strength_18_100 = 118;
inline constexpr int strength_25 = 125;
inline constexpr int highest_level = 30;

/// `fixed` plus one die of `sides` sides, if it has any.
struct Gain {
    int fixed = 0;
    int sides = 0;
};

/// Hit points or power at the start, and with each level before and from the role's `late_from_level`.
struct Growth {
    Gain start;
    Gain early;
    Gain late;
};

struct Ability {
    int level = 1;
    Property property{};
};

NAIAD_ENUM(Proficiency, std::uint8_t, unskilled, basic, skilled, expert, master, grand_master)

struct SkillLimit {
    Skill skill{};
    Proficiency highest{};
};

// An `epigraphist` knows a scroll by its label. A `sightseer` learns from new levels and from photographs, a
// `veterinarian` from healing pets, and an `anatomist` cuts deeper into kinds that have died before. A `bibliographer`
// knows spellbooks by skill in their schools, and cannot guess how to write one.
NAIAD_ENUM(Talent, std::uint8_t, epigraphist, lucky_in_a_fedora, sightseer, veterinarian, anatomist, bibliographer,
           prays_in_armor, light_is_clerical)

struct Spellcasting {
    int penalty = 0;
    int healing_penalty = 0;
    int shield_penalty = 0;
    int metal_armor_penalty = 0;
    Attribute attribute = Attribute::intelligence;
    ItemKind special{};
};

struct Quest {
    Species leader{};
    Species guardian{};
    Species nemesis{};
    Artifact artifact = Artifact::none;
};

struct RoleInfo {
    std::string_view name;
    std::string_view female_name;  // empty if the same
    EnumSet<Race> races;
    EnumSet<Gender> genders;
    EnumSet<Alignment> alignments;
    Attributes base_attributes;
    Attributes attribute_spread;  // percent of the remaining points
    Growth hit_points;
    Growth power;
    int late_from_level = 0;
    int alignment_record = 0;
    std::optional<Species> pet;  // else a kitten or a little dog
    SmallList<Ability, 11> abilities;
    std::array<std::string_view, 3> gods;   // by alignment; a Priest borrows another role's
    std::array<std::string_view, 9> ranks;  // "male/female" where they differ
    Spellcasting spellcasting;
    Quest quest;
    Artifact first_gift = Artifact::none;  // that a god gives before any other
    bool martial = false;                  // trained to fight with bare hands
    bool kicks_hard = false;
    bool overrules_race = false;   // its alignments hold whatever the race allows
    std::string_view dog_name;     // of a first dog that the player has not named
    SmallList<Kit, 2> kits;        // each as likely as the other
    int least_power = 0;           // at the start, with a spell
    int least_marker_charges = 0;  // of the four counts that one in the kit may have; 0 leaves it as it comes
    EnumSet<Talent> talents;
    SmallList<SkillLimit, 2> own_limits;  // in place of the usual ones
};

struct RaceInfo {
    std::string_view adjective;
    Species corpse{};
    Trait kin{};
    EnumSet<Alignment> alignments;
    Attributes most_attributes;
    Growth hit_points;
    Growth power;
    SmallList<Ability, 2> abilities;
    EnumSet<Trait> friends;  // monsters that are born peaceful
    EnumSet<Trait> foes;     // monsters that are born hostile
};

/// As editions start from it. Rules ask `roles_of`.
extern const EnumArray<Role, RoleInfo> role_table;
extern const EnumArray<Race, RaceInfo> race_table;

inline const RaceInfo& info(Race race) { return race_table[race]; }

std::string_view rank_title(const RoleInfo& role, Gender gender, int level);

/// The least experience that a hero of this level has.
int experience_for_level(int level);

}  // namespace naiad
