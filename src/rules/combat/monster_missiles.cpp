#include "rules/combat/monster_missiles.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/items/breakage.hpp"
#include "rules/magic/curses.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"
#include "world/query/sight.hpp"

namespace naiad {
namespace {

using enum ItemKind;

constexpr int longest_shot = 8;

// In order of preference.
constexpr ItemKind missiles[] = {
    dwarvish_spear, silver_spear, elven_spear, spear,        orcish_spear,  javelin,       shuriken,     ya,
    silver_arrow,   elven_arrow,  arrow,       orcish_arrow, crossbow_bolt, silver_dagger, elven_dagger, dagger,
    orcish_dagger,  knife,        flint,       rock,         dart,          cream_pie};

Item* launcher_for(Level& level, const Body& monster, const Item& missile) {
    return level.pack(monster).find([&](const Item& item) { return launches(&item, missile); });
}

int roll_volley(Play& play, const Body& attacker, const Item& stack, const Item* launcher) {
    if (stack.count == 1 || stack.item_class() != ItemClass::weapon || attacker.has(Property::confusion)) return 1;
    int most = 1 + (attacker.is(Trait::prince) ? 2 : 0) + (attacker.is(Trait::lord) ? 1 : 0) +
               (stack.kind == elven_arrow ? 1 : 0);
    if (launcher != nullptr)
        most +=
            (launcher->kind == elven_bow ? 1 : 0) + (launcher->enchantment > 1 ? (launcher->enchantment + 1) / 3 : 0);
    const bool own_make = launcher != nullptr && ((attacker.is(Trait::elf) && stack.kind == elven_arrow) ||
                                                  (attacker.is(Trait::orc) && stack.kind == orcish_arrow) ||
                                                  (attacker.is(Trait::gnome) && stack.kind == crossbow_bolt));
    return std::min(stack.count, play.dice.die(most) + (own_make ? 1 : 0));
}

/// Returns whether it hit.
bool strike(Play& play, Body& attacker, Item& missile, Body& victim) {
    if (missile.item_class() == ItemClass::potion) {
        smash_potion(play, missile, victim, attacker);
        return true;
    }
    const bool messy = is_any_of(missile.kind, cream_pie, blinding_venom);
    const int aim = victim.is_hero() ? 7 + (messy ? 0 : std::max(-4, 3 - steps_between(attacker.at, victim.at))) : 5;
    const int elvish = attacker.is(Trait::elf) && missile.type().skill == Skill::bow ? 1 : 0;
    const bool hit = play.dice.chance(armor_class(play.game, victim) + aim + missile.enchantment + elvish, 20);
    play.tell_of(victim, "{1:A} {2} {the}!", missile, hit ? "hits" : "misses");
    if (victim.is_hero()) interrupt(play);
    if (!hit) return false;
    const Cause cause{.by = &attacker};
    if (messy && !victim.equipment[Slot::eyes] && !victim.is(Trait::eyeless)) {
        const int turns = play.detail.die(25);
        extend_condition(play, victim, Property::blindness, turns);
        if (victim.is_hero()) play.you.turns_of_cream += turns;
    } else if (!messy && (missile.kind != acid_venom || !victim.has(Property::acid_resistance))) {
        hurt(play, victim, softened(victim, std::max(1, roll_weapon_damage(play, missile, victim) + elvish)), cause);
    }
    if (victim.exists() && missile.is(ItemFlag::poisoned))
        poison(play, victim, {.source = missile.type().name, .on_missile = true}, cause);
    return true;
}

/// Returns whether it had one that reaches.
bool thrust_polearm(Play& play, Body& attacker) {
    Body& hero = play.hero();
    Item* polearm = play.level.pack(attacker).find(
        [](const Item& item) { return is_any_of(item.type().skill, Skill::polearm, Skill::lance); });
    if (polearm == nullptr || squared_distance(attacker.at, hero.at) > 5 || !play.in_line(attacker.at) ||
        attacker.equipment[Slot::shield])
        return false;
    play.tell_of(attacker, "{The} thrusts {1:a}.", *polearm);
    strike(play, attacker, *polearm, hero);
    return true;
}

/// The best that it carries to throw or shoot, or null.
Item* choose_missile(Level& level, const Body& monster) {
    if (Item* rock = monster.is(Trait::throws_boulders) ? level.pack(monster).find(boulder) : nullptr) return rock;
    Item* best = nullptr;
    for (Item& item : level.pack(monster)) {
        const auto* rank = std::ranges::find(missiles, item.kind);
        if (rank == std::end(missiles) || is_welded(item) ||
            (best != nullptr && rank >= std::ranges::find(missiles, best->kind)))
            continue;
        if (!item.type().is(ItemTrait::ammunition) || item.item_class() == ItemClass::gem ||
            launcher_for(level, monster, item) != nullptr)
            best = &item;
    }
    return best;
}

}  // namespace

bool is_lined_up(const Level& level, Point from, Point target) {
    return from != target && aligned(from, target) && steps_between(from, target) < longest_shot &&
           clear_line(level, from, target);
}

void hurl(Play& play, Body& attacker, Item& missile, Point target) {
    const Point step = step_towards(attacker.at, target);
    Point at = attacker.at;
    play.level.make_loose(missile);
    const Spectacle flight(play, {.item = &missile});
    bool hit = false;
    for (int range = steps_between(at, target); range > 0 && !hit && !blocks_way(play.level.terrain(at + step));
         --range) {
        at = at + step;
        flight.reach(at, step);
        if (Body* victim = play.level.body_at(at)) hit = strike(play, attacker, missile, *victim);
        if (play.level.terrain(at) == Terrain::sink) break;
    }
    if (!missile.exists()) return;
    const bool frail = missile.type().traits.has_any({ItemTrait::ammunition, ItemTrait::missile});
    if (missile.kind == cream_pie || missile.item_class() == ItemClass::venom ||
        (hit && frail && play.dice.chance(1, 3)))
        play.level.destroy(missile);
    else land_item(play, missile, at);
}

void shoot_at(Play& play, Body& attacker, Point target) {
    if (thrust_polearm(play, attacker)) return;
    Item* stack = choose_missile(play.level, attacker);
    if (stack == nullptr) return;
    Item* launcher = launcher_for(play.level, attacker, *stack);
    if (launcher != nullptr && launcher->slot != Slot::weapon) {
        play.level.set_slot(*launcher, Slot::weapon);
        return play.tell_of(attacker, "{The} wields {1:a}!", *launcher);
    }
    if (!is_lined_up(play.level, attacker.at, target)) return;
    if (play.sees(attacker)) glance_at(play, *stack);
    Item one = *stack;
    one.count = 1;
    play.tell_of(attacker, "{The} {1} {2:a}!", launcher == nullptr ? "throws" : "shoots", one);
    for (int left = roll_volley(play, attacker, *stack, launcher); left > 0 && attacker.exists(); --left)
        hurl(play, attacker, play.level.split(*stack, 1), target);
}

void spit_at(Play& play, Body& attacker, Point target, const Attack& attack) {
    if (attacker.is(Mood::cancelled) || !play.dice.chance(1, longest_shot - steps_between(attacker.at, target))) return;
    play.tell_of(attacker, "{The} spits venom!");
    hurl(play, attacker, make_plain_item(play, attack.harm == Harm::acid ? acid_venom : blinding_venom), target);
}

}  // namespace naiad
