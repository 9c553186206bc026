#include "rules/ai/item_use.hpp"
#include <algorithm>
#include "rules/body/conditions.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/monster_missiles.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/digging.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/beam.hpp"
#include "rules/magic/curses.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/magic/wand.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

bool can_use_items(const Body& monster) {
    return monster.pack && !monster.species().traits.has_any({Trait::animal, Trait::mindless, Trait::handless});
}

Item* usable(Play& play, const Body& monster, std::initializer_list<ItemKind> kinds) {
    return play.level.pack(monster).find([&](const Item& item) {
        return std::ranges::find(kinds, item.kind) != kinds.end() &&
               (item.item_class() != ItemClass::wand || item.charges > 0);
    });
}

/// Spends it in plain sight, which tells the hero what it was.
void spend(Play& play, const Body& monster, Item& item) {
    const bool wand = item.item_class() == ItemClass::wand;
    Item one = item;
    one.count = 1;
    if (play.sees(monster)) {
        glance_at(play, one);
        const std::string_view consumes = item.item_class() == ItemClass::scroll ? "reads" : "drinks";
        play.say("{The} {1} {2:a}!", monster, wand ? "zaps" : consumes, one);
        play.game.discoveries.identified.add(item.kind);
    } else if (squared_distance(monster.at, play.hero().at) <= 64) {
        play.hear("You hear {}.", wand ? "a zap" : "someone muttering and gulping");
    }
    if (wand) --item.charges;
    else use_up_one(play, item);
}

bool is_desperate(Play& play, const Body& monster) {
    const int level = play.hero().level;
    const int share = level < 10 ? 5 : 4 - (level >= 14 ? 1 : 0);
    return monster.hit_points < monster.max_hit_points &&
           (monster.hit_points < 10 || monster.hit_points * share < monster.max_hit_points);
}

bool save_itself(Play& play, Body& monster) {
    if (Item* potion = usable(play, monster, {potion_of_full_healing, potion_of_extra_healing, potion_of_healing})) {
        const int amount =
            potion->kind == potion_of_full_healing
                ? 400
                : play.detail.roll(6 + 2 * potion->blessing(), potion->kind == potion_of_healing ? 4 : 8);
        spend(play, monster, *potion);
        mend(play, monster, amount, 1, true);
        return true;
    }
    Item* means = monster.hostile() && monster.post == nowhere
                      ? usable(play, monster,
                               {wand_of_teleportation, scroll_of_teleportation, wand_of_digging, wand_of_create_monster,
                                scroll_of_create_monster})
                      : nullptr;
    if (means == nullptr || (means->kind == wand_of_digging &&
                             !is_any_of(play.level.terrain(monster.at), Terrain::floor, Terrain::corridor)))
        return false;
    const Item used = *means;
    spend(play, monster, *means);
    if (used.kind == wand_of_digging) open_ground(play, monster.at, TrapKind::hole);
    else if (is_any_of(used.kind, wand_of_create_monster, scroll_of_create_monster))
        summon_random_near(play, monster.at);
    else if (used.kind == scroll_of_teleportation && used.cursed()) teleport_to_other_level(play, monster);
    else teleport_at_random(play, monster);
    return true;
}

bool improve_itself(Play& play, Body& monster) {
    const auto spent = [&](std::initializer_list<ItemKind> kinds) {
        Item* item = usable(play, monster, kinds);
        if (item != nullptr) spend(play, monster, *item);
        return item != nullptr;
    };
    if (monster.hostile() && !monster.has(Property::invisibility) &&
        spent({wand_of_make_invisible, potion_of_invisibility})) {
        monster.intrinsics.add(Property::invisibility);
    } else if (!monster.has(Property::speed) && spent({wand_of_speed_monster, potion_of_speed})) {
        hasten(play, monster);
    } else if (spent({potion_of_gain_level})) {
        heal(monster, monster.max_hit_points, play.detail.die(8));
        grow_up(play, monster);
    } else if (monster.species().difficulty < 6 && !monster.true_form &&
               spent({wand_of_polymorph, potion_of_polymorph})) {
        polymorph_monster(play, monster);
    } else {
        return false;
    }
    return true;
}

/// Returns whether it tried.
bool disarm_with_whip(Play& play, Body& monster) {
    Item* weapon = play.in_slot(Slot::weapon);
    if (weapon == nullptr || !wears(play.level, monster, Slot::weapon, bullwhip) ||
        !adjacent(monster.at, play.hero().at) || !play.dice.chance(1, 5))
        return false;
    const int pull = is_welded(*weapon) || weapon->is(ItemFlag::attached) ? 0 : play.dice.below(4);
    play.say("{The's} whip wraps around {1:your}, {2}!", monster, *weapon,
             pull == 0 ? "and slips free" : "and yanks it away");
    if (pull == 0) return true;
    part_with(play, *weapon);
    if (pull == 3) give(play, monster, *weapon);
    else land_item(play, *weapon, pull == 1 ? monster.at : play.hero().at);
    return true;
}

}  // namespace

bool use_item_on_self(Play& play, Body& monster) {
    const int distance = squared_distance(monster.at, monster.believed_hero);
    if (distance > 36 || !can_use_items(monster)) return false;
    return (distance <= 25 && is_desperate(play, monster) && save_itself(play, monster)) ||
           improve_itself(play, monster);
}

bool use_item_on_hero(Play& play, Body& monster) {
    const Point target = monster.believed_hero;
    if (!can_use_items(monster) || play.you.engulfed() || play.you.knacks.has(Knack::invulnerable) ||
        !is_lined_up(play.level, monster.at, target))
        return false;
    if (disarm_with_whip(play, monster)) return true;
    const Point step = step_towards(monster.at, target);
    Item* wand = usable(play, monster,
                        {wand_of_death, wand_of_sleep, wand_of_fire, wand_of_cold, wand_of_lightning,
                         wand_of_magic_missile, wand_of_striking});
    if (wand != nullptr && (wand->kind != wand_of_sleep || play.hero().can_act())) {
        spend(play, monster, *wand);
        if (wand->kind == wand_of_striking)
            cast_beam(play, {.kind = BeamKind::striking, .source = &monster, .potency = wand_potency},
                      direction_of(step));
        else fire_ray(play, ray_of(play.rules, *wand, monster), monster.at, step);
        return true;
    }
    Item* potion =
        usable(play, monster,
               {potion_of_paralysis, potion_of_blindness, potion_of_confusion, potion_of_sleeping, potion_of_acid});
    if (potion == nullptr) return false;
    Item& thrown = play.level.split(*potion, 1);
    if (play.sees(monster)) glance_at(play, thrown);
    play.tell_of(monster, "{The} hurls {1:a}!", thrown);
    hurl(play, monster, thrown, target);
    return true;
}

}  // namespace naiad
