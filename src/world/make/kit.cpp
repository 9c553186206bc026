#include "world/make/kit.hpp"

#include <algorithm>

#include <utility>
#include "world/make/item_maker.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

using enum ItemKind;

struct Swap {
    Race race;
    ItemKind usual;
    ItemKind own;
};

constexpr Swap racial_swaps[] = {{Race::elf, dagger, elven_dagger},
                                 {Race::elf, short_sword, elven_short_sword},
                                 {Race::elf, bow, elven_bow},
                                 {Race::elf, arrow, elven_arrow},
                                 {Race::elf, cloak_of_displacement, elven_cloak},
                                 {Race::elf, cram_ration, lembas_wafer},
                                 {Race::orc, dagger, orcish_dagger},
                                 {Race::orc, short_sword, orcish_short_sword},
                                 {Race::orc, bow, orcish_bow},
                                 {Race::orc, arrow, orcish_arrow},
                                 {Race::orc, ring_mail, orcish_ring_mail},
                                 {Race::orc, cram_ration, tripe_ration},
                                 {Race::orc, lembas_wafer, tripe_ration},
                                 {Race::gnome, bow, crossbow},
                                 {Race::gnome, arrow, crossbow_bolt}};

/// Things that would be useless, a trap, or too much of a gift at the start.
constexpr EnumSet<ItemKind> never_at_start{wand_of_wishing,
                                           wand_of_nothing,
                                           ring_of_levitation,
                                           ring_of_aggravate_monster,
                                           ring_of_hunger,
                                           potion_of_acid,
                                           potion_of_hallucination,
                                           scroll_of_amnesia,
                                           scroll_of_fire,
                                           scroll_of_blank_paper,
                                           book_of_blank_paper,
                                           book_of_force_bolt,
                                           novel};

constexpr EnumSet<ItemKind> polymorph_sources{wand_of_polymorph, ring_of_polymorph, potion_of_polymorph};

constexpr auto blessed = Beatitude::blessed;
constexpr auto uncursed = Beatitude::uncursed;

class Kit {
public:
    explicit Kit(Play& play) : play_(play) {
        if (play.you.role == Role::monk) excluded_.add(scroll_of_enchant_weapon);
        if (play.you.race == Race::orc) excluded_.add(ring_of_poison_resistance);
    }

    bool has_fixed_roles() const { return play_.rules.roles == Roster::fixed; }
    bool chance(int wins, int out_of) { return play_.detail.chance(wins, out_of); }
    int between(int low, int high) { return play_.detail.between(low, high); }
    ItemKind one_of(std::initializer_list<ItemKind> kinds) { return play_.detail.pick(std::span(kinds)); }

    /// A weapon, a stack of them or a piece of armor, put to use if its place is free.
    void gear(ItemKind kind, int enchantment, int count = 1, std::optional<Beatitude> beatitude = {}) {
        if (!can_have(kind)) return;
        Item& item = make(kind, beatitude);
        item.enchantment = enchantment;
        item.count = count;
        item.flags.set(ItemFlag::proof, kind == splint_mail);  // a samurai's is lacquered
        put_to_use(give(play_, play_.hero(), item));
    }

    /// Each is made as the dungeon would make it, so some food comes doubled and some potions blessed.
    void goods(ItemKind kind, int times = 1, std::optional<Beatitude> beatitude = uncursed) {
        for (; times > 0 && can_have(kind); --times) {
            Item& item = make(kind, beatitude);
            if (item.item_class() == ItemClass::tool || is_gray_stone(kind)) item.count = 1;
            if (item.type().is_enchantable() && item.item_class() == ItemClass::ring && item.enchantment <= 0) {
                item.enchantment = rarely_large(play_, 3);
            }
            if (item.item_class() == ItemClass::spellbook) play_.you.spells.push_back({kind, play_.game.turn});
            put_to_use(give(play_, play_.hero(), item));
        }
    }

    void random(ItemClass item_class, int times) {
        for (; times > 0; --times) {
            const ItemKind kind = play_.detail
                                      .weighted(play_.game.catalogue().of(item_class),
                                                [&](const ItemInfo& row) {
                                                    if (!allows(row)) return 0;
                                                    return odds_of(row);
                                                })
                                      .id;
            if (is_any_of(item_class, ItemClass::ring, ItemClass::spellbook)) excluded_.add(kind);
            if (polymorph_sources.has(kind)) excluded_.add(ring_of_polymorph_control);
            if (kind == ring_of_polymorph_control) excluded_ |= polymorph_sources;
            goods(kind, 1, item_class == ItemClass::food ? std::optional(uncursed) : std::nullopt);
        }
    }

    /// At most one of these, each tried in turn with a chance of 1 in its number.
    void extra(std::initializer_list<std::pair<ItemKind, int>> extras) {
        for (const auto& [kind, rarity] : extras) {
            if (chance(1, rarity)) return goods(kind);
        }
    }

    void gold(int amount) { give(play_, play_.hero(), make_gold(play_, amount)); }
    void skill(Skill which) {
        constexpr int practice_for_basic = 20;
        play_.you.skills[which] = Proficiency::basic;
        play_.you.practice[which] = practice_for_basic;
    }
    void knows(ItemKind kind) {
        if (play_.game.catalogue().has(kind)) play_.game.discoveries.identified.add(kind);
    }

    void knows_mundane(ItemClass item_class) {
        for (const ItemInfo& row : kinds_of(item_class)) {
            if (row.exists() && !row.is(ItemTrait::magical)) knows(row.id);
        }
    }

private:
    bool can_have(ItemKind kind) const {
        return play_.game.catalogue().has(kind) || play_.game.catalogue().stand_ins[kind];
    }

    bool allows(const ItemInfo& row) const {
        if (excluded_.has(row.id) || row.spell_level > 3) return false;
        return row.item_class != ItemClass::spellbook || play_.you.role != Role::priest ||
               is_any_of(row.skill, Skill::healing, Skill::divination, Skill::clerical);
    }

    Item& make(ItemKind kind, std::optional<Beatitude> beatitude) {
        for (const Swap& swap : racial_swaps) {
            if (swap.race == play_.you.race && swap.usual == kind) kind = swap.own;
        }
        Item& item = is_container(kind) ? make_plain_item(play_, kind) : make_item(play_, kind);
        item.beatitude = beatitude.value_or(item.blessed() ? blessed : uncursed);
        if (play_.you.alignment != Alignment::chaotic) item.flags.remove(ItemFlag::poisoned);
        identify(play_, item);
        return item;
    }

    void put_to_use(Item& item) {
        const ItemInfo& row = item.type();
        const auto take_if_free = [&](Slot slot) {
            if (item.slot == Slot::none && !play_.hero().equipment[slot]) play_.level.set_slot(item, slot);
        };
        if (row.item_class == ItemClass::armor) return take_if_free(row.slot);
        if (!row.is_weapon_or_weapon_tool() && item.kind != flint) return;
        if (!row.is(ItemTrait::ammunition)) skill(row.skill);
        if (row.traits.has_any({ItemTrait::ammunition, ItemTrait::missile})) return take_if_free(Slot::quiver);
        take_if_free(Slot::weapon);
        take_if_free(Slot::spare_weapon);
    }

    Play& play_;
    EnumSet<ItemKind> excluded_ = never_at_start;
};

void knows_arms(Kit& kit) {
    kit.knows_mundane(ItemClass::weapon);
    kit.knows_mundane(ItemClass::armor);
}

void pack_archeologist(Kit& kit) {
    kit.gear(bullwhip, 2);
    kit.gear(leather_jacket, 0);
    kit.gear(fedora, 0);
    kit.goods(food_ration, 3);
    kit.gear(pick_axe, 0);
    for (const ItemKind kind : {tinning_kit, touchstone, sack}) kit.goods(kind);
    kit.extra({{tin_opener, 10}, {oil_lamp, 4}, {magic_marker, 10}});
    if (kit.has_fixed_roles()) kit.knows_mundane(ItemClass::gem);
}

void pack_barbarian(Kit& kit) {
    const bool swordsman = kit.has_fixed_roles() || kit.chance(1, 2);
    kit.gear(swordsman ? two_handed_sword : battle_axe, 0);
    kit.gear(swordsman ? axe : short_sword, 0);
    kit.gear(ring_mail, 0);
    kit.goods(food_ration);
    kit.extra({{oil_lamp, 6}});
    kit.skill(Skill::bare_hands);
    knows_arms(kit);
}

void pack_caveman(Kit& kit) {
    kit.gear(club, 1);
    if (kit.has_fixed_roles()) {
        kit.gear(bow, 1);
        kit.gear(arrow, 0, kit.between(13, 37));
    } else {
        kit.gear(sling, 2);
        kit.goods(flint, kit.between(10, 20));
        kit.goods(rock, 3);
    }
    kit.gear(leather_armor, 0);
    kit.skill(Skill::bare_hands);
}

void pack_healer(Kit& kit) {
    kit.gold(kit.between(1001, 2000));
    kit.gear(scalpel, 0);
    kit.gear(leather_gloves, 1);
    kit.goods(stethoscope);
    kit.goods(potion_of_healing, 4, std::nullopt);
    kit.goods(potion_of_extra_healing, 4, std::nullopt);
    kit.goods(wand_of_sleep, 1, std::nullopt);
    for (const ItemKind book : {book_of_healing, book_of_extra_healing, book_of_stone_to_flesh})
        kit.goods(book, 1, blessed);
    kit.goods(apple, 5);
    kit.extra({{oil_lamp, 25}});
    kit.skill(Skill::healing);
    kit.knows(potion_of_full_healing);
}

void pack_knight(Kit& kit) {
    for (const ItemKind kind : {long_sword, lance, ring_mail}) kit.gear(kind, 1);
    for (const ItemKind kind : {helmet, small_shield, leather_gloves}) kit.gear(kind, 0);
    kit.goods(apple, 10);
    kit.goods(carrot, 10);
    kit.skill(Skill::riding);
    knows_arms(kit);
}

void pack_monk(Kit& kit) {
    kit.gear(leather_gloves, 2);
    kit.gear(robe, 1);
    kit.goods(kit.one_of({book_of_healing, book_of_protection, book_of_sleep}), 1, blessed);
    kit.random(ItemClass::scroll, 1);
    kit.goods(potion_of_healing, 3, std::nullopt);
    kit.goods(food_ration, 3);
    kit.goods(apple, 5);
    kit.goods(orange, 5);
    kit.goods(fortune_cookie, 3);
    kit.extra({{magic_marker, 5}, {oil_lamp, 10}});
    kit.skill(Skill::bare_hands);
    kit.skill(Skill::healing);
    kit.knows_mundane(ItemClass::armor);
    kit.knows(shuriken);
}

void pack_priest(Kit& kit) {
    kit.gear(mace, 1, 1, blessed);
    kit.gear(robe, 0);
    kit.gear(small_shield, 0);
    kit.goods(potion_of_water, 4, blessed);
    kit.goods(clove_of_garlic);
    kit.goods(sprig_of_wolfsbane);
    kit.random(ItemClass::spellbook, 2);
    kit.extra({{magic_marker, 10}, {oil_lamp, 10}});
    kit.skill(Skill::clerical);
}

void pack_rogue(Kit& kit) {
    kit.gear(short_sword, 0);
    kit.gear(dagger, 0, kit.between(6, 15), uncursed);
    kit.gear(leather_armor, 1);
    for (const ItemKind kind : {potion_of_sickness, lock_pick, sack}) kit.goods(kind);
    kit.extra({{blindfold, 5}});
}

void pack_ranger(Kit& kit) {
    kit.gear(dagger, 1);
    kit.gear(bow, 1);
    kit.gear(arrow, 2, kit.between(50, 59));
    kit.gear(arrow, 0, kit.between(30, 39));
    kit.gear(cloak_of_displacement, 2);
    kit.goods(cram_ration, 4);
}

void pack_samurai(Kit& kit) {
    for (const ItemKind kind : {katana, short_sword, yumi}) kit.gear(kind, 0);
    kit.gear(ya, 0, kit.between(26, 45));
    kit.gear(splint_mail, 0);
    kit.extra({{blindfold, 5}});
    kit.skill(Skill::bare_hands);
    knows_arms(kit);
}

void pack_tourist(Kit& kit) {
    kit.gold(kit.between(1, 1000));
    kit.gear(dart, 2, kit.between(21, 40));
    kit.random(ItemClass::food, 10);
    kit.goods(potion_of_extra_healing, 2, std::nullopt);
    kit.goods(scroll_of_magic_mapping, 4, std::nullopt);
    kit.gear(hawaiian_shirt, 0);
    kit.goods(expensive_camera);
    kit.goods(credit_card);
    kit.extra({{tin_opener, 25}, {leash, 25}, {towel, 25}, {magic_marker, 25}});
}

void pack_valkyrie(Kit& kit) {
    kit.gear(long_sword, 1);
    kit.gear(dagger, 0);
    kit.gear(small_shield, 3);
    kit.goods(food_ration);
    kit.extra({{oil_lamp, 6}});
    knows_arms(kit);
}

void pack_wizard(Kit& kit) {
    kit.gear(kit.has_fixed_roles() ? athame : quarterstaff, 1, 1, blessed);
    kit.gear(cloak_of_magic_resistance, 0);
    kit.random(ItemClass::wand, 1);
    kit.random(ItemClass::ring, 2);
    kit.random(ItemClass::potion, 3);
    kit.random(ItemClass::scroll, 3);
    if (!kit.has_fixed_roles()) kit.goods(book_of_force_bolt, 1, blessed);
    kit.random(ItemClass::spellbook, 1);
    kit.extra({{magic_marker, 5}});
    kit.extra({{blindfold, 5}});
    kit.skill(Skill::attack);
    kit.skill(Skill::enchantment);
}

constexpr EnumArray<Role, void (*)(Kit&)> packers{{pack_archeologist, pack_barbarian, pack_caveman, pack_healer,
                                                   pack_knight, pack_monk, pack_priest, pack_rogue, pack_ranger,
                                                   pack_samurai, pack_tourist, pack_valkyrie, pack_wizard}};

void add_racial_goods(Kit& kit, Role role, Race race) {
    if (race == Race::elf && is_any_of(role, Role::priest, Role::wizard)) {
        kit.goods(kit.one_of({wooden_flute, tooled_horn, wooden_harp, bell, bugle, leather_drum}));
    }
    if (race == Race::orc && role != Role::wizard) kit.random(ItemClass::food, 2);
    if (is_any_of(race, Race::human, Race::gnome)) return;

    const std::string_view make = race == Race::dwarf ? "dwarvish" : info(race).adjective;
    for (const ItemInfo& row : kinds_between(arrow, levitation_boots)) {
        if (row.name.starts_with(make)) kit.knows(row.id);
    }
}

}  // namespace

void pack_kit(Play& play) {
    Kit kit(play);
    packers[play.you.role](kit);
    add_racial_goods(kit, play.you.role, play.you.race);
}

}  // namespace naiad
