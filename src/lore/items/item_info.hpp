// What each kind of item is like.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include <algorithm>
#include <optional>
#include "base/colour.hpp"
#include "base/dice.hpp"
#include "lore/items/item_kind.hpp"
#include "lore/monsters/hides.hpp"
#include "lore/monsters/property.hpp"
#include "lore/monsters/species_id.hpp"

namespace naiad {

NAIAD_ENUM(ItemClass, std::uint8_t, other, weapon, armor, ring, amulet, tool, food, potion, scroll, spellbook, wand,
           coin, gem, rock, ball, chain, venom)

NAIAD_ENUM(Material, std::uint8_t, none, liquid, wax, vegetable, flesh, paper, cloth, leather, wood, bone, dragon_hide,
           iron, metal, copper, silver, gold, platinum, mithril, plastic, glass, gemstone, mineral)

// Where on a body an item is in use.
NAIAD_ENUM(Slot, std::uint8_t, none, weapon, spare_weapon, quiver, suit, cloak, helm, shield, gloves, boots, shirt,
           amulet, left_ring, right_ring, eyes, saddle)

NAIAD_ENUM(Skill, std::uint8_t, none, dagger, knife, axe, pick_axe, short_sword, broadsword, long_sword,
           two_handed_sword, scimitar, saber, club, mace, morning_star, flail, hammer, quarterstaff, polearm, spear,
           trident, lance, bow, sling, crossbow, dart, shuriken, boomerang, whip, unicorn_horn,
           // Schools of magic
           attack, healing, divination, enchantment, clerical, escape, matter,
           // Ways to fight
           bare_hands, two_weapons, riding)

NAIAD_ENUM(Aim, std::uint8_t, none, self, beam, ray)

// `takes_number` has an enchantment or charges. `ammunition` wants a launcher; a `missile` is thrown by hand.
// An `absent` kind does not exist in this edition, and with `look_absent` its appearance does not. One with its
// `own_look` stays out of the shuffle of its neighbours.
NAIAD_ENUM(ItemTrait, std::uint8_t, stacks, takes_number, magical, unique, unwishable, two_handed, bulky, hard, pierces,
           slashes, launcher, ammunition, missile, absent, look_absent, own_look)
// `nethack_3_0` is the items of 1990 among the monsters and in the dungeon of 3.6, which is what older saves have.
NAIAD_ENUM(Edition, std::uint8_t, nethack_3_6, nethack_3_0, slashem, unnethack, nethack_5_0, nethack_3_0_whole)

NAIAD_ENUM(Beatitude, std::uint8_t, uncursed, blessed, cursed)

struct ItemInfo {
    ItemKind id{};
    ItemClass item_class = ItemClass::other;
    std::string_view name;        // without its class: "levitation" for the ring
    std::string_view appearance;  // before the shuffle; empty if the kind is known on sight
    int probability = 0;          // per 1000 within the class
    int weight = 0;
    int cost = 0;
    Material material = Material::none;
    Colour colour = Colour::gray;
    Slot slot = Slot::none;  // for armor
    Skill skill = Skill::none;
    int damage_small = 0;  // the sides of the main die against small monsters
    DiceRoll extra_small;
    int damage_large = 0;
    DiceRoll extra_large;
    int to_hit = 0;
    int armor_bonus = 0;
    int magic_cancellation = 0;
    int spell_level = 0;
    int nutrition = 0;
    int delay = 0;  // turns to eat, put on or study
    Aim aim = Aim::none;
    PropertySet confers;
    EnumSet<ItemTrait> traits;

    constexpr bool is(ItemTrait trait) const { return traits.has(trait); }
    constexpr bool is_spare_appearance() const { return name.empty(); }
    constexpr bool exists() const { return !is_spare_appearance() && !is(ItemTrait::absent); }
    /// Whether it takes another's appearance, if it lies in one of the `shuffled_ranges`.
    constexpr bool joins_shuffle() const { return exists() && !is(ItemTrait::own_look); }
    constexpr bool is_weapon_or_weapon_tool() const {
        return item_class == ItemClass::weapon || (item_class == ItemClass::tool && skill != Skill::none);
    }
    constexpr bool is_enchantable() const {
        return is_weapon_or_weapon_tool() || item_class == ItemClass::armor ||
               (item_class == ItemClass::ring && is(ItemTrait::takes_number));
    }
    constexpr bool has_charges() const {
        return item_class == ItemClass::wand ||
               (item_class == ItemClass::tool && is(ItemTrait::takes_number) && !is_enchantable());
    }
    /// Only what is fought with or worn as armor shows wear.
    constexpr bool can_erode() const {
        return is_weapon_or_weapon_tool() || is_any_of(item_class, ItemClass::armor, ItemClass::ball, ItemClass::chain);
    }
};

/// That of 3.6. Whatever an edition may change is read from its `Catalogue`, as `Item::type` does.
extern const EnumArray<ItemKind, ItemInfo> item_table;

inline const ItemInfo& info(ItemKind kind) { return item_table[kind]; }

constexpr bool is_between(ItemKind kind, ItemKind first, ItemKind last) { return kind >= first && kind <= last; }
constexpr bool is_box(ItemKind kind) { return is_between(kind, ItemKind::large_box, ItemKind::ice_box); }
constexpr bool is_container(ItemKind kind) { return is_between(kind, ItemKind::large_box, ItemKind::bag_of_tricks); }
constexpr bool is_bag(ItemKind kind) { return is_between(kind, ItemKind::sack, ItemKind::bag_of_holding); }
constexpr bool has_lock(ItemKind kind) { return is_any_of(kind, ItemKind::large_box, ItemKind::chest); }
constexpr bool is_food(ItemKind kind) { return is_between(kind, ItemKind::tripe_ration, ItemKind::tin); }
constexpr bool is_glob(ItemKind kind) {
    return is_between(kind, ItemKind::glob_of_gray_ooze, ItemKind::glob_of_black_pudding);
}
constexpr bool is_pick(ItemKind kind) { return is_any_of(kind, ItemKind::pick_axe, ItemKind::dwarvish_mattock); }
constexpr bool is_dragon_scales(ItemKind kind) {
    return is_between(kind, ItemKind::gray_dragon_scales, ItemKind::yellow_dragon_scales);
}
constexpr bool is_dragon_armor(ItemKind kind) {
    return is_between(kind, ItemKind::gray_dragon_scale_mail, ItemKind::yellow_dragon_scales);
}
constexpr bool is_gold_dragon_armor(ItemKind kind) {
    return is_any_of(kind, ItemKind::gold_dragon_scale_mail, ItemKind::gold_dragon_scales);
}
constexpr bool takes_poison(ItemKind kind) { return is_between(kind, ItemKind::arrow, ItemKind::shuriken); }
constexpr bool is_organic(Material material) { return material > Material::liquid && material <= Material::wood; }
constexpr bool is_metal(Material material) { return material >= Material::iron && material <= Material::mithril; }

/// The kind that is as far into one run of kinds as `kind` is into another.
constexpr ItemKind counterpart(ItemKind kind, ItemKind from, ItemKind to) {
    return static_cast<ItemKind>(index_of(to) + index_of(kind) - index_of(from));
}

constexpr bool is_candle(ItemKind kind) { return is_any_of(kind, ItemKind::tallow_candle, ItemKind::wax_candle); }
inline constexpr int candles_in_candelabrum = 7;

/// The sides of the dice of a wand that explodes in the hand.
constexpr int blast_die(ItemKind wand) {
    using enum ItemKind;
    if (wand == wand_of_wishing) return 12;
    if (is_any_of(wand, wand_of_cancellation, wand_of_death, wand_of_polymorph, wand_of_undead_turning)) return 10;
    if (is_any_of(wand, wand_of_cold, wand_of_fire, wand_of_lightning, wand_of_magic_missile)) return 8;
    return wand == wand_of_nothing ? 4 : 6;
}

constexpr bool is_eyewear(ItemKind kind) { return is_between(kind, ItemKind::lenses, ItemKind::towel); }
constexpr bool is_valuable_gem(ItemKind kind) { return is_between(kind, ItemKind::dilithium_crystal, ItemKind::jade); }
constexpr bool is_glass_gem(ItemKind kind) { return is_between(kind, ItemKind::white_glass, ItemKind::violet_glass); }
constexpr bool is_gray_stone(ItemKind kind) { return is_between(kind, ItemKind::luckstone, ItemKind::flint); }

constexpr bool burns_fuel(ItemKind kind) {
    return is_between(kind, ItemKind::tallow_candle, ItemKind::oil_lamp) ||
           is_any_of(kind, ItemKind::potion_of_oil, ItemKind::candelabrum_of_invocation);
}

/// Whether an item of this kind is made from, or shaped like, some monster.
constexpr bool has_species(ItemKind kind) {
    using enum ItemKind;
    return is_any_of(kind, corpse, statue, figurine, egg, tin);
}

/// The rows from `first` to `last`, both included.
std::span<const ItemInfo> kinds_between(ItemKind first, ItemKind last);
std::span<const ItemInfo> kinds_of(ItemClass item_class);

/// The name of an identified item of this kind: "ring of levitation", "speed boots".
std::string full_name(ItemKind kind, Edition edition = Edition::nethack_3_6);

/// The name of an unidentified item that looks like this row: "agate ring", "scroll labeled KIRJE", "combat boots".
std::string appearance_name(ItemKind look, Edition edition = Edition::nethack_3_6);

char symbol_of(ItemClass item_class);

struct KindRange {
    ItemKind first;
    ItemKind last;
};

/// The runs of kinds that trade appearances in each new game.
inline constexpr KindRange shuffled_ranges[] = {
    {ItemKind::helmet, ItemKind::helm_of_telepathy},
    {ItemKind::cloak_of_protection, ItemKind::cloak_of_displacement},
    {ItemKind::leather_gloves, ItemKind::gauntlets_of_dexterity},
    {ItemKind::speed_boots, ItemKind::levitation_boots},
    {ItemKind::ring_of_adornment, ItemKind::ring_of_protection_from_shape_changers},
    {ItemKind::amulet_of_esp, ItemKind::amulet_of_magical_breathing},
    {ItemKind::potion_of_gain_ability, ItemKind::potion_of_oil},
    {ItemKind::scroll_of_enchant_armor, ItemKind::spare_scroll_20},
    {ItemKind::book_of_dig, ItemKind::book_of_stone_to_flesh},
    {ItemKind::wand_of_light, ItemKind::spare_wand_3},
};

inline constexpr std::string_view key_shapes[] = {"round",     "square",    "triangular",  "oval",
                                                  "octagonal", "hexagonal", "cylindrical", "irregular"};

/// Against the others of its class. Rings are all as likely.
constexpr int odds_of(const ItemInfo& row) {
    return row.item_class == ItemClass::ring && row.exists() ? 1 : row.probability;
}

inline constexpr auto shuffled_range_by_kind = [] {
    EnumArray<ItemKind, std::int8_t> places;
    places.values.fill(-1);
    for (std::int8_t place = 0; const KindRange& range : shuffled_ranges) {
        for (std::size_t kind = index_of(range.first); kind <= index_of(range.last); ++kind)
            places.values[kind] = place;
        ++place;
    }
    return places;
}();

/// Null if the kind has the same appearance in every game.
constexpr const KindRange* shuffled_range_of(ItemKind kind) {
    return shuffled_range_by_kind[kind] < 0 ? nullptr : &shuffled_ranges[shuffled_range_by_kind[kind]];
}

/// For a static_assert, since the compiler cannot check a switch over a part of the kinds: whether every kind whose
/// name begins so, such as "wand_of_", passes the test.
consteval bool holds_for_every(std::string_view prefix, auto&& test) {
    return std::ranges::all_of(all_of<ItemKind>,
                               [&](ItemKind kind) { return !name_of(kind).starts_with(prefix) || test(kind); });
}

/// What one kind of item does.
template <class Function>
struct Working {
    ItemKind kind{};
    Function* work = nullptr;
};

/// Whether a table with a `kind` in each row has one for this.
constexpr bool has_row_for(const auto& table, ItemKind kind) {
    return std::ranges::any_of(table, [kind](const auto& row) { return row.kind == kind; });
}

/// The table must have it.
constexpr const auto& row_for(const auto& table, ItemKind kind) {
    auto row = std::begin(table);
    while (row->kind != kind) ++row;
    return *row;
}

}  // namespace naiad
