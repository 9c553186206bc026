// Monsters and items as the hero perceives them at one moment. Names are made from these, so no name can tell
// more than the hero knows.
#pragma once

#include <optional>
#include <string>

#include "lore/items/artifact.hpp"
#include "lore/items/item_info.hpp"
#include "lore/roles/role.hpp"

namespace naiad {

NAIAD_ENUM(Perceived, std::uint8_t, hero, monster, unseen)

struct SeenBody {
    Perceived as = Perceived::unseen;
    Edition edition = Edition::nethack_3_6;
    Species species{};
    Gender gender = Gender::neuter;
    bool tame = false;
    bool invisible = false;
    std::string name;
    std::string_view god;      // of a temple's priest
    std::string_view figment;  // what a hallucinating hero takes it for, if it is nothing real
};

NAIAD_ENUM(SeenDetail, std::uint8_t, looked_at, identified, proof, greased, diluted, poisoned, lit, partly_eaten,
           two_handed_grip, second_weapon, attached, locked, broken, empty, wet, for_sale, spelt_out, priced_contents,
           no_charge, unlocked)

struct SeenItem {
    ItemKind kind{};  // the kind if `identified`, else the row whose appearance it has
    Edition edition = Edition::nethack_3_6;
    int count = 1;
    EnumSet<SeenDetail> details;
    std::optional<Beatitude> beatitude;
    std::optional<int> enchantment;
    std::optional<int> charges;
    std::optional<int> weight;
    int stacks_inside = 0;  // as far as the hero knows
    int recharges = 0;
    int price = 0;  // of all of them and what they hold, as far as that is a shop's
    int erosion = 0;
    int corrosion = 0;
    Material material = Material::none;
    std::optional<Species> species;
    Artifact artifact = Artifact::none;  // only once the hero knows it for what it is
    Slot slot = Slot::none;
    std::string name;     // given to this item
    std::string called;   // given to its appearance
    std::string filling;  // of a fruit, or of a tin that holds no monster
};

NAIAD_ENUM(Article, std::uint8_t, none, a, the, your)

/// "you", "it", "the newt", "a newt", "your kitten", "Medusa". `your` falls back to `the` unless it is a pet.
std::string body_name(const SeenBody& body, Article article);

/// The bare kind, in the singular: "agate ring", "potion of healing", "pair of speed boots".
std::string kind_name(const SeenItem& item);

/// The kind with number and given name, as a sentence mentions it in passing: "your daggers", "the Excalibur".
std::string short_name(const SeenItem& item, Article article);

/// All that the hero knows: "2 uncursed rusty +1 daggers named Pins (weapon in hand)".
std::string long_name(const SeenItem& item);

}  // namespace naiad
