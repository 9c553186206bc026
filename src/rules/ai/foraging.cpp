#include "rules/ai/foraging.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_gear.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/sight.hpp"

namespace naiad {
namespace {

enum class Taste : std::uint8_t { gold, gear, magic, boulders, gems, means };

bool would_devour(Play& play, const Body& monster, const Item& item) {
    using enum ItemKind;
    if (is_indestructible(item) || item.flags.has_any({ItemFlag::attached, ItemFlag::prize})) return false;
    const Material material = material_of(play.game, item);
    if (monster.form == Species::gelatinous_cube) return is_organic(material) && item.kind != scroll_of_scare_monster;
    return monster.is(Trait::eats_metal) && !is_any_of(item.kind, ring_of_slow_digestion, amulet_of_strangulation) &&
           (monster.form == Species::rust_monster ? material == Material::iron : is_metal(material));
}

/// Whether it could save itself with it, or harm the hero.
bool is_of_use(const Body& monster, const Item& item) {
    using enum ItemKind;
    static constexpr EnumSet<ItemKind> useful{wand_of_death,
                                              wand_of_sleep,
                                              wand_of_fire,
                                              wand_of_cold,
                                              wand_of_lightning,
                                              wand_of_magic_missile,
                                              wand_of_striking,
                                              wand_of_teleportation,
                                              wand_of_digging,
                                              wand_of_create_monster,
                                              wand_of_speed_monster,
                                              wand_of_make_invisible,
                                              wand_of_polymorph,
                                              fire_horn,
                                              frost_horn,
                                              potion_of_healing,
                                              potion_of_extra_healing,
                                              potion_of_full_healing,
                                              potion_of_speed,
                                              potion_of_invisibility,
                                              potion_of_gain_level,
                                              potion_of_polymorph,
                                              potion_of_paralysis,
                                              potion_of_sleeping,
                                              potion_of_acid,
                                              potion_of_confusion,
                                              potion_of_blindness,
                                              scroll_of_teleportation,
                                              scroll_of_create_monster,
                                              scroll_of_earth,
                                              scroll_of_fire,
                                              amulet_of_life_saving,
                                              amulet_of_reflection};
    if (useful.has(item.kind)) return !item.type().has_charges() || item.charges > 0;
    if (item.kind == unicorn_horn) return !item.cursed() && !monster.species().is_unicorn();
    if (item.kind == egg) return item.species && petrifies(*item.species);
    if (item.is_petrifying_corpse()) return static_cast<bool>(monster.equipment[Slot::gloves]);
    return item.kind == corpse && softens_stone(item.creature()) && !monster.has(Property::stoning_resistance);
}

bool appeals(const Body& monster, const Item& item, Taste taste) {
    using enum ItemClass;
    const SpeciesInfo& species = monster.species();
    const ItemClass kind = item.item_class();
    switch (taste) {
        case Taste::gold: return kind == coin && species.is(Trait::likes_gold);
        case Taste::gear:
            return is_any_of(kind, weapon, armor, gem, food) &&
                   (species.is(Trait::collects_gear) || species.has_attack(Strike::weapon)) &&
                   (item.kind != ItemKind::corpse || species.family == Family::nymph);
        case Taste::magic:
            return is_any_of(kind, amulet, potion, scroll, wand, ring, spellbook) && species.is(Trait::likes_magic);
        case Taste::boulders: return item.kind == ItemKind::boulder && species.is(Trait::throws_boulders);
        case Taste::gems:
            return kind == gem && species.is(Trait::likes_gems) &&
                   (!species.is_unicorn() || is_valuable_gem(item.kind));
        case Taste::means: break;
    }
    return species.thinks() && is_of_use(monster, item);
}

/// With the share of a full load, in percent, at which it loses interest.
constexpr std::pair<Taste, int> tastes[] = {{Taste::gold, 95},     {Taste::gear, 75}, {Taste::magic, 85},
                                            {Taste::boulders, 50}, {Taste::gems, 85}, {Taste::means, 75}};

bool wants(Play& play, const Body& monster, const Item& item, std::pair<Taste, int> taste) {
    // What is for sale is the shopkeeper's affair.
    return item.price == 0 && item.kind != ItemKind::rock && appeals(monster, item, taste.first) &&
           can_carry(play, monster, item) && (monster.hostile() || taste.first == Taste::gold) &&
           100 * carried_weight(play.level, monster) < taste.second * capacity_of(monster);
}

bool tempts(Play& play, const Body& monster, const Item& item) {
    if (monster.is(Trait::hides_under_items) && !play.sees(item.at) && item.kind != ItemKind::rock)
        return can_carry(play, monster, item);
    return monster.form == Species::gelatinous_cube
               ? is_organic(material_of(play.game, item)) && item.price == 0
               : std::ranges::any_of(tastes, [&](const auto& taste) { return wants(play, monster, item, taste); });
}

/// It stands still for as long as the change takes.
void put_on(Play& play, Body& monster, Item& gear) {
    const Slot slot = slot_for(gear);
    const Item* old = play.level.equipped(monster, slot);
    const bool under_cloak = is_any_of(slot, Slot::suit, Slot::shirt) && monster.equipment[Slot::cloak];
    const int delay = gear.type().delay + (old == nullptr ? 0 : old->type().delay) + (under_cloak ? 2 : 0);
    if (play.sees(monster)) play.say("{The} puts on {1:a}.", monster, gear);
    play.level.set_slot(gear, slot);
    if (delay > 0) paralyse(play, monster, delay);
}

void eat_metal(Play& play, Body& monster) {
    Item* meal = play.level.pile(monster.at).find([&](const Item& item) {
        return would_devour(play, monster, item) && !endures(play, item, 5, 95);
    });
    if (meal == nullptr) return;
    if (monster.form == Species::rust_monster && meal->is(ItemFlag::proof)) {
        play.tell_of(monster, "{The} gnaws at {1:a}, and spits {1:him} out!", *meal);
        meal->flags.remove(ItemFlag::proof);
        return monster.intrinsics.add(Property::stunned);
    }
    if (play.sees(monster)) play.say("{The} eats {1:a}!", monster, *meal);
    else play.hear("You hear metal being chewed.");
    monster.meal_turns = weight_of(play.level, *meal) / 2 + 1;
    heal(monster, meal->type().weight);
    play.level.destroy(*meal);
    if (play.detail.chance(2, 25)) land_item(play, make_plain_item(play, ItemKind::rock), monster.at);
}

void clear_pile(Play& play, Body& cube) {
    bool any = false;
    for (Item* item : snapshot_of(play.level.pile(cube.at))) {
        const bool left =
            is_any_of(item->kind, ItemKind::boulder, ItemKind::statue, ItemKind::scroll_of_scare_monster) ||
            item->flags.has_any({ItemFlag::attached, ItemFlag::prize}) ||
            (item->kind == ItemKind::corpse && is_indestructible(*item));
        if (left) continue;
        any = true;
        item->price = 0;
        if (!would_devour(play, cube, *item) || endures(play, *item, 5, 95)) {
            give(play, cube, *item);
            continue;
        }
        for (Item& inside : play.level.contents(*item)) give(play, cube, inside);
        heal(cube, item->type().weight);
        play.level.destroy(*item);
    }
    if (any && play.sees(cube)) play.say("{The} leaves the floor clean behind it.", cube);
    else if (any) play.hear("You hear something slurp.");
}

}  // namespace

bool can_carry(Play& play, const Body& monster, const Item& item) {
    const SpeciesInfo& species = monster.species();
    if (species.is(Trait::takes_nothing) || item.flags.has_any({ItemFlag::attached, ItemFlag::prize}) ||
        &monster == play.steed())
        return false;
    if (monster.hates_silver() && material_of(play.game, item) == Material::silver &&
        item.kind != ItemKind::bell_of_opening)
        return false;
    if (item.kind == ItemKind::boulder)
        return species.is(Trait::throws_boulders) && play.level.branch != Branch::sokoban;
    if (item.kind == ItemKind::corpse && is_indestructible(item)) return false;
    if (item.is_petrifying_corpse() && !monster.equipment[Slot::gloves] && !monster.has(Property::stoning_resistance))
        return false;
    const int weight = weight_of(play.level, item) / (species.is(Trait::handless) ? item.count : 1);
    return species.family == Family::nymph || weight <= spare_capacity(play.level, monster);
}

void take_up(Play& play, Body& monster, Item& item) {
    item.price = 0;
    play.tell_of(monster, "{The} picks up {1:a}.", item);
    Item& held = give(play, monster, item);
    if (would_wear(play.level, monster, held)) put_on(play, monster, held);
}

std::optional<Point> find_loot(Play& play, const Body& monster) {
    const SpeciesInfo& species = monster.species();
    if (!monster.hostile() || species.is(Trait::takes_nothing)) return std::nullopt;
    int reach = steps_between(monster.at, monster.believed_hero) < 5 ? 4 : 5;
    if (species.is(Trait::mercenary)) reach = 1;
    std::optional<Point> nearest;
    play.level.littered().for_each_in(around(monster.at, reach), [&](Point at) {
        if (nearest && steps_between(monster.at, at) >= steps_between(monster.at, *nearest)) return;
        const Body* other = play.level.body_at(at);
        if ((other != nullptr && other != &monster) || !suits(play.level, species, at)) return;
        if (play.level.pile(at).find([&](const Item& item) { return tempts(play, monster, item); }) != nullptr &&
            !is_scared_of(play, monster, at))
            nearest = at;
    });
    return nearest;
}

void gather(Play& play, Body& monster) {
    for (const auto& taste : tastes) {
        Item* find =
            play.level.pile(monster.at).find([&](const Item& item) { return wants(play, monster, item, taste); });
        if (find != nullptr && monster.can_act())
            take_up(
                play, monster,
                monster.is(Trait::handless) && find->kind != ItemKind::gold_piece ? play.level.split(*find, 1) : *find);
    }
}

void graze(Play& play, Body& monster) {
    if (monster.is(Trait::eats_metal)) eat_metal(play, monster);
    if (monster.form == Species::gelatinous_cube) clear_pile(play, monster);
}

}  // namespace naiad
