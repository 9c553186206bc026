#include "rules/combat/monster_missiles.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/arming.hpp"
#include "rules/combat/flight.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/items/breakage.hpp"
#include "rules/items/gear.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/play/needs.hpp"
#include "world/query/belongings.hpp"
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

/// 0 for what is none of those.
constexpr auto worth_as_missile = [] {
    EnumArray<ItemKind, std::uint8_t> worths;
    for (auto worth = static_cast<std::uint8_t>(std::size(missiles)); const ItemKind kind : missiles)
        worths[kind] = worth--;
    return worths;
}();

/// Any gem will do for a sling, unless it is one that the monster treasures.
ItemKind ranked_as(const Item& item, const Body& monster) {
    return item.item_class() == ItemClass::gem && item.kind != flint && !monster.is(Trait::likes_gems) ? rock
                                                                                                       : item.kind;
}

const Item* launcher_for(const Level& level, const Body& monster, const Item& missile) {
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
    const bool messy = is_any_of(missile.kind, cream_pie, blinding_venom, egg);
    const int aim = victim.is_hero() ? 7 + (messy ? 0 : std::max(-4, 3 - steps_between(attacker.at, victim.at))) : 5;
    const int elvish = attacker.is(Trait::elf) && missile.type().skill == Skill::bow ? 1 : 0;
    const bool hit = play.dice.chance(armor_class(play.game, victim) + aim + missile.enchantment + elvish +
                                          (victim.is_hero() && victim.species().size >= Size::large ? 1 : 0),
                                      20);
    play.tell_of(victim, "{1:A} {2} {the}!", missile, hit ? "hits" : "misses");
    if (victim.is_hero()) interrupt(play);
    if (!hit) return false;
    const Cause cause{.by = &attacker};
    if (missile.kind == egg) {
        begin_stoning(play, victim, cause);
    } else if (messy && !victim.equipment[Slot::eyes] && !victim.is(Trait::eyeless)) {
        const int turns = play.detail.die(25);
        extend_condition(play, victim, Property::blindness, turns);
        if (victim.is_hero()) play.you.turns_of_cream += turns;
    } else if (!messy && (missile.kind != acid_venom || !victim.has(Property::acid_resistance))) {
        hurt(play, victim, softened(victim, std::max(1, roll_weapon_damage(play, missile, victim) + elvish)), cause);
    }
    if (victim.exists() && missile.is(ItemFlag::poisoned))
        poison(play, victim, {.source = kind_name(perceive(play.game, missile)), .on_missile = true}, cause);
    return true;
}

bool hero_catches(Play& play, const Item& missile) {
    using enum Property;
    if (!play.rules.missiles_can_be_caught || missile.item_class() == ItemClass::venom || missile.kind == boulder ||
        !play.hero().can_act() || play.hero().properties().has_any({blindness, confusion, stunned, fumbling}) ||
        !has_means(play, Need::hands) || !has_means(play, Need::free_hand))
        return false;
    const int rarity = is_any_of(play.you.role, Role::monk, Role::rogue) ? 80 : 100;
    return play.dice.chance(1, rarity - attribute(play.game, Attribute::dexterity));
}

/// Returns whether it had one that reaches.
bool thrust_polearm(Play& play, Body& attacker) {
    const int distance = squared_distance(attacker.at, attacker.believed_hero);
    Item* polearm = play.level.pack(attacker).find(
        [&](const Item& item) { return is_polearm_or_lance(item) && can_wield(play.game, attacker, item); });
    if (polearm == nullptr || distance > 13 || !play.in_line(attacker.at)) return false;
    if (takes_in_hand(play, attacker, *polearm) || distance > 5 || polearm->slot != Slot::weapon) return true;
    play.tell_of(attacker, "{The} thrusts {1:a}.", *polearm);
    if (attacker.believed_hero == play.hero().at) strike(play, attacker, *polearm, play.hero());
    return true;
}

/// On its cord it flies four squares, and comes back. Returns whether the monster threw one.
bool throws_aklys(Play& play, Body& attacker, const Body& quarry, Point target) {
    Item* club = play.level.pack(attacker).find(aklys);
    if (club == nullptr || is_welded(*club) || steps_between(attacker.at, target) > 4 ||
        !is_lined_up(play, attacker, quarry))
        return false;
    if (takes_in_hand(play, attacker, *club)) return true;
    if (club->slot != Slot::weapon) return false;
    play.tell_of(attacker, "{The} throws {1:a}, and reels it in!", *club);
    const Point from = attacker.at;
    const Point step = step_towards(from, target);
    const Spectacle flight(play, {.item = club});
    for (Point at = from; at != target && flies_on(play, *club, at + step, at == from);) {
        at = at + step;
        flight.reach(at, step);
        if (Body* victim = play.level.body_at(at); victim != nullptr && strike(play, attacker, *club, *victim)) break;
    }
    return true;
}

bool is_stoning_egg(const Item& item) { return item.kind == egg && item.species && petrifies(*item.species); }

/// A hero who is walking away is seldom worth a shot.
bool is_retreating(Play& play, const Body& attacker) {
    const Point from = play.you.stepped_from;
    return from != nowhere && steps_between(attacker.at, play.hero().at) > steps_between(attacker.at, from);
}

/// The best that it carries to throw or shoot, or null.
const Item* choose_missile(const Level& level, const Body& monster) {
    if (const Item* rotten = level.pack(monster).find(is_stoning_egg)) return rotten;
    if (const Item* rock = monster.is(Trait::throws_boulders) ? level.pack(monster).find(boulder) : nullptr)
        return rock;
    const Item* best = nullptr;
    for (const Item& item : level.pack(monster)) {
        const int worth = worth_as_missile[ranked_as(item, monster)];
        if (worth <= (best == nullptr ? 0 : worth_as_missile[ranked_as(*best, monster)]) || is_welded(item)) continue;
        if (!item.type().is(ItemTrait::ammunition) || launcher_for(level, monster, item) != nullptr) best = &item;
    }
    return best;
}

}  // namespace

bool is_lined_up(Play& play, const Body& attacker, const Body& target) {
    const Point aim = target.is_hero() ? attacker.believed_hero : target.at;
    if (attacker.at == aim || !aligned(attacker.at, aim) || steps_between(attacker.at, aim) >= longest_shot)
        return false;
    if (target.is_hero() && target.is(Mood::hidden) && !play.dice.chance(1, 25)) return false;
    int boulders = 0;
    const Point step = step_towards(attacker.at, aim);
    for (Point at = attacker.at + step; at != aim; at = at + step) {
        if (blocks_sight(play.level.terrain(at))) return false;
        if (play.level.has_boulder(at)) ++boulders;
    }
    return boulders == 0 || attacker.is(Trait::throws_boulders) ||
           play.level.pack(attacker).find(wand_of_striking) != nullptr || play.dice.chance(2, 2 + boulders);
}

void hurl(Play& play, Body& attacker, Item& missile, Point target) {
    const bool slips = (missile.cursed() || missile.is(ItemFlag::greased)) && play.dice.chance(1, 7);
    const Point step = slips ? play.dice.pick(compass_points) : step_towards(attacker.at, target);
    const Point from = attacker.at;
    Point at = from;
    play.level.make_loose(missile);
    const Spectacle flight(play, {.item = &missile});
    bool hit = false;
    for (int range = steps_between(at, target); range > 0 && !hit && flies_on(play, missile, at + step, at == from);
         --range) {
        at = at + step;
        flight.reach(at, step);
        if (at == play.hero().at && hero_catches(play, missile)) {
            play.say("You snatch {the} out of the air!", missile);
            return hand_over(play, missile);
        }
        if (Body* victim = play.level.body_at(at); victim != nullptr && victim != &attacker)
            hit = strike(play, attacker, missile, *victim);
        if (play.level.terrain(at) == Terrain::sink) break;
    }
    if (!missile.exists()) return;
    const bool frail =
        missile.kind == rock || (missile.item_class() == ItemClass::weapon && missile.kind != boomerang &&
                                 missile.type().traits.has_any({ItemTrait::ammunition, ItemTrait::missile}));
    if (missile.kind == cream_pie || missile.item_class() == ItemClass::venom ||
        (hit && (missile.kind == egg || (frail && play.dice.chance(2, 3)))))
        play.level.destroy(missile);
    else land_item(play, missile, resting_place(play.level, from, at));
}

void shoot_at(Play& play, Body& attacker, const Body& quarry) {
    const Point target = quarry.is_hero() ? attacker.believed_hero : quarry.at;
    const Item* stack = choose_missile(play.level, attacker);
    if (stack == nullptr && play.rules.monsters_use_more_items && throws_aklys(play, attacker, quarry, target)) return;
    const bool comes_first = stack != nullptr && is_any_of(stack->kind, egg, boulder);
    if ((!comes_first && quarry.is_hero() && thrust_polearm(play, attacker)) || stack == nullptr) return;
    const Item* launcher = launcher_for(play.level, attacker, *stack);
    const auto is_at_hand = [&] { return launcher == nullptr || launcher->slot == Slot::weapon; };
    if (!is_at_hand() && (takes_in_hand(play, attacker, play.level.items[launcher->id]) || !is_at_hand())) return;
    if (!is_lined_up(play, attacker, quarry)) return;
    if (quarry.is_hero() && is_retreating(play, attacker) &&
        !play.dice.chance(1, longest_shot - steps_between(attacker.at, target)))
        return;
    if (play.sees(attacker)) glance_at(play, play.level.items[stack->id]);
    Item volley = *stack;
    volley.count = roll_volley(play, attacker, *stack, launcher);
    play.tell_of(attacker, "{The} {1} {2:a}!", launcher == nullptr ? "throws" : "shoots", volley);
    for (int left = volley.count; left > 0 && attacker.exists(); --left)
        hurl(play, attacker, play.level.split(play.level.items[stack->id], 1), target);
}

void spit_at(Play& play, Body& attacker, Point target, const Attack& attack) {
    if (attacker.is(Mood::cancelled) || !play.dice.chance(1, longest_shot - steps_between(attacker.at, target))) return;
    play.tell_of(attacker, "{The} spits venom!");
    hurl(play, attacker, make_plain_item(play, attack.harm == Harm::acid ? acid_venom : blinding_venom), target);
}

}  // namespace naiad
