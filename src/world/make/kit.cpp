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

class Packer {
public:
    explicit Packer(Play& play) : play_(play) {
        if (play.you.role == Role::monk) excluded_.add(scroll_of_enchant_weapon);
        if (play.you.race == Race::orc) excluded_.add(ring_of_poison_resistance);
    }

    int between(int low, int high) { return play_.detail.between(low, high); }
    auto one_of(const auto& options) { return play_.detail.pick(options); }

    void gear(ItemKind kind, int enchantment, int count, std::optional<Beatitude> beatitude) {
        if (!can_have(kind)) return;
        Item& item = make(as_the_race_makes(kind), beatitude);
        item.enchantment = enchantment;
        item.count = count;
        item.flags.set(ItemFlag::proof, kind == splint_mail);  // a samurai's is lacquered
        put_to_use(give(play_, play_.hero(), item));
    }

    void goods(ItemKind kind, int times = 1, std::optional<Beatitude> beatitude = uncursed) {
        if (!can_have(kind)) return;
        for (const ItemKind own = as_the_race_makes(kind); times > 0; --times) {
            Item& item = make(own, beatitude);
            if (item.item_class() == ItemClass::tool || is_gray_stone(kind)) item.count = 1;
            if (item.type().is_enchantable() && item.item_class() == ItemClass::ring && item.enchantment <= 0) {
                item.enchantment = rarely_large(play_, 3);
            }
            if (const int least = play_.game.role().least_marker_charges; kind == magic_marker && least > 0)
                item.charges = between(least, least + 3);
            if (item.item_class() == ItemClass::spellbook) play_.you.spells.push_back({kind, play_.game.turn});
            put_to_use(give(play_, play_.hero(), item));
        }
    }

    void random(ItemClass item_class, int times, int highest_spell_level = 0) {
        for (; times > 0; --times) {
            const ItemKind kind = play_.detail
                                      .weighted(play_.game.catalogue().of(item_class),
                                                [&](const ItemInfo& row) {
                                                    if (!allows(row) || row.spell_level > highest_spell_level) return 0;
                                                    return odds_of(row);
                                                })
                                      .id;
            if (is_any_of(item_class, ItemClass::ring, ItemClass::spellbook)) excluded_.add(kind);
            if (polymorph_sources.has(kind)) excluded_.add(ring_of_polymorph_control);
            if (kind == ring_of_polymorph_control) excluded_ |= polymorph_sources;
            goods(kind, 1, item_class == ItemClass::food ? std::optional(uncursed) : std::nullopt);
        }
    }

    void extra(const SmallList<Chanced, 4>& extras) {
        for (const auto& [kind, rarity] : extras) {
            if (play_.detail.chance(1, rarity)) return goods(kind);
        }
    }

    void gold(int amount) { give(play_, play_.hero(), make_gold(play_, amount)); }
    void skill(Skill which) {
        constexpr int practice_for_basic = 20;
        if (!play_.rules.has_skills) return;
        play_.you.skills[which] = Proficiency::basic;
        play_.you.practice[which] = practice_for_basic;
    }
    void knows(ItemKind kind) {
        if (play_.game.catalogue().has(kind)) play_.game.discoveries.identified.add(kind);
    }

    void knows_mundane(ItemClass item_class) {
        for (const ItemInfo& row : play_.game.catalogue().of(item_class)) {
            if (row.exists() && !row.is(ItemTrait::magical)) knows(row.id);
        }
    }

private:
    bool can_have(ItemKind kind) const {
        return play_.game.catalogue().has(kind) || play_.game.catalogue().stand_ins[kind];
    }

    bool allows(const ItemInfo& row) const {
        if (excluded_.has(row.id)) return false;
        return row.item_class != ItemClass::spellbook || play_.you.role != Role::priest ||
               is_any_of(row.skill, Skill::healing, Skill::divination, Skill::clerical);
    }

    ItemKind as_the_race_makes(ItemKind kind) const {
        for (const Swap& swap : racial_swaps) {
            if (swap.usual == kind && swap.race == play_.you.race) return swap.own;
        }
        return kind;
    }

    Item& make(ItemKind kind, std::optional<Beatitude> beatitude) {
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

void provide(Packer& kit, const Provision& provision) {
    using Sort = Provision::Sort;
    const int amount = kit.between(provision.least, provision.most);
    const auto& kinds = provision.kinds;
    switch (provision.sort) {
        case Sort::gear: return kit.gear(kinds[0].kind, provision.enchantment, amount, provision.beatitude);
        case Sort::goods: return kit.goods(kinds[0].kind, amount, provision.beatitude);
        case Sort::one_of: return kit.goods(kit.one_of(kinds).kind, amount, provision.beatitude);
        case Sort::random: return kit.random(provision.item_class, amount, provision.highest_spell_level);
        case Sort::extra: return kit.extra(kinds);
        case Sort::gold: return kit.gold(amount);
        case Sort::skill: return kit.skill(provision.skill);
        case Sort::knowledge: return kit.knows(kinds[0].kind);
        case Sort::lore: return kit.knows_mundane(provision.item_class);
    }
}

void add_racial_goods(Packer& kit, Role role, Race race) {
    if (race == Race::elf && is_any_of(role, Role::priest, Role::wizard)) {
        kit.goods(kit.one_of(std::array{wooden_flute, tooled_horn, wooden_harp, bell, bugle, leather_drum}));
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
    Packer kit(play);
    for (const Provision& provision : play.detail.pick(play.game.role().kits)) provide(kit, provision);
    add_racial_goods(kit, play.you.role, play.you.race);
    recognise_books(play);
    if (!play.you.spells.empty())
        play.you.power = play.you.max_power = std::max(play.you.max_power, play.game.role().least_power);
}

}  // namespace naiad
