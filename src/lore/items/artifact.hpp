// The one-of-a-kind items.
#pragma once

#include <string_view>

#include <optional>
#include "lore/items/item_kind.hpp"
#include "lore/monsters/property.hpp"
#include "lore/roles/alignment.hpp"

namespace naiad {

NAIAD_ENUM(Artifact, std::uint8_t, none, excalibur, stormbringer, mjollnir, cleaver, grimtooth, orcrist, sting,
           magicbane, frost_brand, fire_brand, dragonbane, demonbane, werebane, grayswandir, giantslayer, ogresmasher,
           trollsbane, vorpal_blade, snickersnee, sunsword, orb_of_detection, heart_of_ahriman, sceptre_of_might,
           staff_of_aesculapius, magic_mirror_of_merlin, eyes_of_the_overworld, mitre_of_holiness, longbow_of_diana,
           master_key_of_thievery, tsurugi_of_muramasa, platinum_yendorian_express_card, orb_of_fate,
           eye_of_the_aethiopica)

// Whom a weapon's bonuses work against. From `not_fire_resistant` on it also attacks with that element.
NAIAD_ENUM(Quarry, std::uint8_t, nobody, anybody, orcs, dragons, demons, weres, giants, ogres, trolls, undead,
           other_alignments, not_fire_resistant, not_cold_resistant, not_shock_resistant, not_drain_resistant,
           not_magic_resistant)

NAIAD_ENUM(Invocation, std::uint8_t, none, invisibility, levitation, conflict, healing, energy, arrows, untrapping,
           charging, level_teleport, portal, enlightenment, banishment, fire_storm, snow_storm, flash, venom)

// An `intelligent` one blasts harder, and shrugs off curses. A `nameable` one is made by naming its kind. One that
// `brands` burns what it engraves, one that `can_be_hurried` takes power in place of its rest, and one that `reaches`
// strikes as a polearm does. One that `ends_trolls` keeps down only those that it has killed.
NAIAD_ENUM(ArtifactTrait, std::uint8_t, intelligent, nameable, brings_luck, speaks, absent, brands, poisons,
           can_be_hurried, reaches, ends_trolls, quickens_rangers)

struct ArtifactInfo {
    Artifact id = Artifact::none;
    std::string_view name;
    ItemKind kind{};
    Alignment alignment = Alignment::unaligned;
    bool found_at_random = false;
    int cost = 0;
    Quarry quarry = Quarry::nobody;
    int accuracy_die = 0;
    int damage_die = 0;  // 0 doubles the damage
    PropertySet in_use;  // when wielded or worn
    PropertySet carried;
    Invocation invocation = Invocation::none;
    EnumSet<ArtifactTrait> traits;
    int worth = 0;  // the least offering for which a god gives it
    int bonus = 0;  // to the enchantment of one that is given or found
};

extern const EnumArray<Artifact, ArtifactInfo> artifact_table;

inline const ArtifactInfo& info(Artifact artifact) { return artifact_table[artifact]; }

/// The artifact with this name, in any case and with or without its "The"; else `Artifact::none`.
Artifact artifact_named(std::string_view name);

}  // namespace naiad
