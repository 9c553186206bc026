#include "rules/ai/foraging.hpp"
#include <algorithm>
#include "rules/ai/gadgets.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/food/flesh.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_gear.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
#include "world/query/sight.hpp"

namespace naiad {
namespace {

NAIAD_ENUM(Taste, std::uint8_t, gold, gear, magic, boulders, gems, means, cover, meals)

inline EnumSet<Taste> tastes_of(const SpeciesInfo& species) {
    EnumSet<Taste> tastes;
    if (species.is(Trait::likes_gold)) tastes.add(Taste::gold);
    if (species.is(Trait::collects_gear) || species.has_attack(Strike::weapon)) tastes.add(Taste::gear);
    if (species.is(Trait::likes_magic)) tastes.add(Taste::magic);
    if (species.is(Trait::throws_boulders)) tastes.add(Taste::boulders);
    if (species.is(Trait::likes_gems)) tastes.add(Taste::gems);
    if (species.thinks()) tastes.add(Taste::means);
    if (species.is(Trait::hides_under_items)) tastes.add(Taste::cover);
    if (species.id == Species::gelatinous_cube) tastes.add(Taste::meals);
    return tastes;
}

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

/// Whether it would take the item up, for a taste that it has.
bool appeals(const Body& monster, const Item& item, Taste taste) {
    using enum ItemClass;
    const ItemClass kind = item.item_class();
    switch (taste) {
        case Taste::gold: return kind == coin;
        case Taste::gear:
            return is_any_of(kind, weapon, armor, gem, food) &&
                   (item.kind != ItemKind::corpse || monster.species().family == Family::nymph);
        case Taste::magic: return is_any_of(kind, amulet, potion, scroll, wand, ring, spellbook);
        case Taste::boulders: return item.kind == ItemKind::boulder;
        case Taste::gems: return kind == gem && (!monster.species().is_unicorn() || is_valuable_gem(item.kind));
        case Taste::means: return is_of_use(monster, item);
        case Taste::cover:
        case Taste::meals: break;
    }
    return false;
}

bool wants(Play& play, const Body& monster, const Item& item, Taste taste) {
    // The share of a full load, in percent, at which it loses interest.
    constexpr EnumArray<Taste, int> sated_at{{95, 75, 85, 50, 85, 75}};
    // What is for sale is the shopkeeper's affair.
    return item.price == 0 && item.kind != ItemKind::rock &&
           (appeals(monster, item, taste) || (play.rules.monsters_use_more_items && taste == Taste::means &&
                                              !monster.is(Trait::handless) && is_gadget(item))) &&
           can_carry(play, monster, item) && (monster.hostile() || taste == Taste::gold) &&
           100 * carried_weight(play.level, monster) < sated_at[taste] * capacity_of(monster);
}

bool tempts(Play& play, const Body& monster, const Item& item) {
    if (item.kind == ItemKind::rock) return false;
    const EnumSet<Taste> tastes = tastes_of(monster.species());
    if (tastes.has(Taste::cover) && !play.sees(item.at)) return can_carry(play, monster, item);
    if (tastes.has(Taste::meals)) return is_organic(material_of(play.game, item)) && item.price == 0;

    bool wanted = false;
    tastes.for_each([&](Taste taste) { wanted = wanted || wants(play, monster, item, taste); });
    return wanted;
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
        return monster.gain(Property::stunned);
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
        forfeit(*item);
        if (!would_devour(play, cube, *item) || endures(play, *item, 5, 95)) {
            give(play, cube, *item);
            continue;
        }
        for (Item& inside : play.level.contents(*item)) give(play, cube, inside);
        heal(cube, item->type().weight);
        if (item->kind == ItemKind::corpse) pass_on_resistance(play, cube, item->creature());
        play.level.destroy(*item);
    }
    if (any && play.sees(cube)) play.say("{The} leaves the floor clean behind it.", cube);
    else if (any) play.hear("You hear something slurp.");
}

/// The item may be a part that has been split off from the pile.
void mark_as_fetched(Play& play, Item& item, Point at) {
    const auto mark = [](Item& one) { one.known.set(Known::fetched, one.known.has(Known::looks)); };
    mark(item);
    for (Item& other : play.level.pile(at)) mark(other);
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

void recognise_fetched_pile(Play& play, Point at) {
    const auto pile = std::as_const(play.level).pile(at);
    const auto is_new = [](const Item& item) { return !item.known.has(Known::fetched); };
    if (pile.empty() || pile.find(is_new) != nullptr || !play.sees(at)) return;
    play.remember(at);
    play.level.memory.change(at).recalled.add(Recalled::examined);
}

void take_up(Play& play, Body& monster, Item& item) {
    forfeit(item);
    if (play.spots(monster))
        play.say(monster.tame() ? MessageKind::routine : MessageKind::news, "{The} picks up {1:a}.", monster, item);
    if (monster.tame()) mark_as_fetched(play, item, monster.at);
    Item& held = give(play, monster, item);
    if (monster.tame()) recognise_fetched_pile(play, monster.at);
    if (would_wear(play.level, monster, held)) put_on(play, monster, held);
}

[[gnu::flatten]] std::optional<Point> find_loot(Play& play, const Body& monster) {
    const SpeciesInfo& species = monster.species();
    int reach = steps_between(monster.at, monster.believed_hero) < 5 ? 4 : 5;
    if (species.is(Trait::mercenary)) reach = 1;
    std::optional<Point> nearest;
    play.level.littered().for_each_around(monster.at, reach, [&](Point at) {
        if (nearest && steps_between(monster.at, at) >= steps_between(monster.at, *nearest)) return;
        if (play.level.going().is_occupied(at) && play.level.body_at(at) != &monster) return;
        const auto is_tempting = [&](const Item& item) { return tempts(play, monster, item); };
        if (std::as_const(play.level).pile(at).find(is_tempting) != nullptr && suits(play.level, species, at) &&
            !is_scared_of(play, monster, at))
            nearest = at;
    });
    return nearest;
}

void gather(Play& play, Body& monster) {
    tastes_of(monster.species()).for_each([&](Taste taste) {
        Item* find =
            play.level.pile(monster.at).find([&](const Item& item) { return wants(play, monster, item, taste); });
        if (find != nullptr && monster.can_act())
            take_up(
                play, monster,
                monster.is(Trait::handless) && find->kind != ItemKind::gold_piece ? play.level.split(*find, 1) : *find);
    });
}

void graze(Play& play, Body& monster) {
    if (monster.is(Trait::eats_metal)) eat_metal(play, monster);
    if (monster.form == Species::gelatinous_cube) clear_pile(play, monster);
}

}  // namespace naiad
