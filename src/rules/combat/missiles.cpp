#include "rules/combat/missiles.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/leaps.hpp"
#include "rules/body/tethers.hpp"
#include "rules/combat/aim.hpp"
#include "rules/combat/artifact_blows.hpp"
#include "rules/combat/flight.hpp"
#include "rules/combat/harm.hpp"
#include "rules/combat/hero_blows.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/food/feeding.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/light.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/items/breakage.hpp"
#include "rules/items/equipment.hpp"
#include "rules/items/gear.hpp"
#include "rules/monsters/bribery.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/monsters/unicorns.hpp"
#include "rules/monsters/worms.hpp"
#include "world/play/blunders.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// The better the missile, the likelier it is to be found again.
bool is_spent(Play& play, const Item& missile) {
    const ItemInfo& row = missile.type();
    if (!row.traits.has_any({ItemTrait::ammunition, ItemTrait::missile}) || missile.kind == boomerang ||
        row.is(ItemTrait::magical))
        return false;
    const int frailty = 3 + missile.worst_erosion() - missile.enchantment;
    const bool breaks = frailty > 1 ? !play.dice.chance(1, frailty) : play.dice.chance(1, 4);
    return breaks && !(missile.blessed() && lucky_roll(play, 4) == 0);
}

bool is_weighty(const Item& item) {
    return item.type().is_weapon_or_weapon_tool() || item.item_class() == ItemClass::gem ||
           is_any_of(item.kind, heavy_iron_ball, boulder);
}

bool bursts_on_impact(const Item& item) {
    return is_any_of(item.kind, egg, cream_pie) || is_any_of(item.item_class(), ItemClass::potion, ItemClass::venom);
}

/// `at` is the square that it is met on, which for a long worm need not be that of its head.
void meet_monster(Play& play, Item& missile, Body& monster, Point at) {
    if (missile.kind == gold_piece && catches_gold(play, monster, missile)) return;
    if (monster.species().is_unicorn() && missile.item_class() == ItemClass::gem &&
        !launches(play.in_slot(Slot::weapon), missile))
        return offer_gem(play, monster, missile);
    if (missile.item_class() == ItemClass::food && catches_food(play, monster, missile)) return;
    const int accuracy = is_weighty(missile) ? throwing_accuracy(play, missile, monster) : 0;
    const bool hit = (play.you.engulfed() && (is_weighty(missile) || bursts_on_impact(missile))) ||
                     (bursts_on_impact(missile) ? play.dice.chance(attribute(play.game, Attribute::dexterity) - 1, 25)
                                                : play.dice.chance(accuracy, 20));
    monster.moods.remove(Mood::asleep);
    if (!hit) {
        play.say("{The} {~miss} {1:the}.", missile, monster);
        if (!monster.tame() && play.dice.chance(1, 3)) provoke(play, monster);
        return;
    }
    if (missile.item_class() == ItemClass::potion) return smash_potion(play, missile, monster, play.hero());
    exercise(play, Attribute::dexterity);
    land_blow(play, monster,
              {.weapon = &missile, .thrown = true, .accuracy = play.you.engulfed() ? sure_hit : accuracy + 1});
    if (monster.exists() && monster.segments > 0 && is_weighty(missile)) maybe_cut_worm(play, monster, at, &missile);
    if (monster.exists()) provoke(play, monster);
    if (missile.exists() && is_spent(play, missile)) play.level.destroy(missile);
    if (missile.exists()) spoil_missile(play, monster, missile);
}

/// Returns where it ends up. It is still loose, unless it is gone or someone has taken it.
Point fly(Play& play, Item& missile, Point at, Point step, int range) {
    const Spectacle flight(play, {.item = &missile});
    const Point from = at;
    for (; range > 0 && flies_on(play, missile, at + step, at == from); --range) {
        at = at + step;
        flight.reach(at, step);
        if (Body* monster = play.level.body_at(at)) {
            meet_monster(play, missile, *monster, at);
            break;
        }
        if (play.level.terrain(at) == Terrain::sink) break;
    }
    return resting_place(play.level, from, at);
}

bool is_in_flight(const Item& missile) { return missile.exists() && missile.place == Place::loose; }

void come_down(Play& play, Item& missile, Point at) {
    if (!is_in_flight(missile) || (!is_liquid(play.level.terrain(at)) && maybe_break(play, missile, at))) return;
    if (is_candle(missile.kind)) snuff(play, missile);
    drop_item(play, missile, at);
    if (!missile.is(ItemFlag::attached) || adjacent(at, play.hero().at) || at == play.hero().at) return;
    // The ball takes its prisoner along.
    const std::vector<Point> squares = nearest_free_squares(play.level, play.hero().species(), at);
    if (squares.empty()) return pull_ball_to(play, play.hero().at);
    const Point landing =
        std::ranges::min(squares, {}, [&](Point square) { return squared_distance(square, play.hero().at); });
    if (play.hero().stuck_turns > 0) play.say("The ball plucks you out of the trap!");
    play.level.set_stuck(play.hero(), 0);
    play.level.put_on_floor(*fetter(play, iron_chain), landing);
    arrive(play, play.hero(), landing);
}

/// Returns where it ends up.
Point fly_in_a_loop(Play& play, Item& missile, Direction direction) {
    const Spectacle flight(play, {.item = &missile});
    Point at = play.hero().at;
    std::size_t heading = index_of(direction);
    for (int step = 0; step < 10 && !blocks_way(play.level.terrain(at + compass_points[heading])); ++step) {
        at = at + compass_points[heading];
        flight.reach(at, compass_points[heading]);
        if (Body* body = play.level.body_at(at); body != nullptr && !body->is_hero()) {
            meet_monster(play, missile, *body, at);
            break;
        }
        if (play.level.terrain(at) == Terrain::sink) play.hear("Klonk!");
        if (play.level.terrain(at) == Terrain::sink) break;
        if (step % 5 != 0) heading = (heading + 7) % compass_points.size();
    }
    return at;
}

void throw_boomerang(Play& play, Item& missile, Direction direction) {
    const Point at = fly_in_a_loop(play, missile, direction);
    if (at != play.hero().at || !is_in_flight(missile)) return come_down(play, missile, at);
    if (!play.hero().has(Property::fumbling) && play.dice.chance(attribute(play.game, Attribute::dexterity), 20)) {
        play.say("You pluck the boomerang out of the air.");
        return hand_over(play, missile);
    }
    play.say("The boomerang comes back and hits you!");
    const int damage = roll_weapon_damage(play, missile, play.hero());
    land_item(play, missile, at);
    bruise(play, damage, "a boomerang");
}

void toss_up(Play& play, Item& missile) {
    Body& hero = play.hero();
    if (has_ceiling(play.level) && is_fragile(play.game, missile) && play.dice.chance(4, 5)) {
        play.say("{A} {~hit} the ceiling.", missile);
        if (maybe_break(play, missile, hero.at)) return;
    }
    play.say("{A} {~fall} back on top of your head.", missile);
    if (missile.item_class() == ItemClass::potion) return smash_potion(play, missile, hero, hero);
    const Item fallen = missile;
    const int blow = is_weighty(missile) ? roll_weapon_damage(play, missile, hero)
                                         : std::min(6, weight_of(play.level, missile) / 100);
    come_down(play, missile, hero.at);
    if (is_any_of(fallen.kind, corpse, egg) && fallen.species && petrifies(*fallen.species) &&
        play.in_use(Slot::helm) == nullptr)
        petrify(play, hero, {.what = "elementary physics"});
    if (fallen.kind == cream_pie && play.in_use(Slot::eyes) == nullptr) smear_face(play, play.detail.die(25));
    if (!bursts_on_impact(fallen))
        bruise(play, wears_hard_helm(play.game, hero) ? 1 : std::max(1, blow), "a falling object");
}

/// A Valkyrie's hammer comes back by itself, and an aklys on its cord.
bool comes_back(Play& play, const Item& weapon) {
    return weapon.slot == Slot::weapon &&
           (weapon.kind == aklys || (weapon.artifact == Artifact::mjollnir && play.you.role == Role::valkyrie));
}

void meet_returning(Play& play, Item& weapon) {
    using enum Property;
    Body& hero = play.hero();
    if (!hero.properties().has_any({blindness, confusion, stunned, hallucination, fumbling}) &&
        play.dice.chance(99, 100)) {
        play.say("{The} returns to your hand!", weapon);
        return play.level.set_slot(give(play, hero, weapon), Slot::weapon);
    }
    const bool hits = play.dice.chance(1, 2);
    play.say("{The} comes back, and {1}.", weapon, hits ? "cracks you on the arm" : "lands at your feet");
    const int damage = hits ? strike_with_artifact(play, hero, weapon, hero, play.dice.between(2, 4), 20) : 0;
    drop_item(play, weapon, hero.at);
    if (hits) bruise(play, damage, "a returning weapon");
}

bool slips_from_hand(Play& play, const Item& missile) {
    const bool aimed = launches(play.in_slot(Slot::weapon), missile) || is_made_for_throwing(missile);
    return ((missile.cursed() && aimed) || missile.is(ItemFlag::greased)) && play.dice.chance(1, 7);
}

bool is_too_weak_to_throw(Play& play, const Item& missile) {
    const Body& hero = play.hero();
    return play.you.burden >= Burden::stressed && hero.hit_points < std::min(10, hero.max_hit_points) &&
           weight_of(play.level, missile) > 2 * hero.hit_points;
}

void throw_along(Play& play, Item& missile, Point step, bool returns) {
    const int push = is_weightless(play) ? std::max(1, weight_of(play.level, missile) / 40) : 0;
    const int range = std::min(throwing_range(play, missile), returns && missile.kind == aklys ? 4 : map_width);
    const bool dragged = play.you.knacks.has(Knack::submerged);
    const Point end = fly(play, missile, play.hero().at, step, dragged ? 1 : std::max(1, range - push));
    if (returns && is_in_flight(missile) && play.dice.chance(99, 100)) meet_returning(play, missile);
    come_down(play, missile, end);
    if (push > 0) recoil(play, {-step.x, -step.y}, push);
}

void throw_one(Play& play, Item& stack, Direction direction) {
    const bool returns = comes_back(play, stack);
    Item& missile = play.level.split(stack, stack.kind == gold_piece ? stack.count : 1);
    part_with(play, missile);
    play.level.make_loose(missile);
    missile.known.set(Known::thrown, missile.item_class() == ItemClass::weapon);
    if (is_compass(direction) && slips_from_hand(play, missile)) {
        play.say("{The} slips as you throw it!", missile);
        direction = all_of<Direction>[play.dice.below(9)];
        if (direction == Direction::up) direction = Direction::down;
    }
    if (is_too_weak_to_throw(play, missile)) {
        play.say("You have not the strength left, and {the} drops from your hand.", missile);
        direction = Direction::down;
    }
    if (Body* engulfer = play.engulfer()) {
        meet_monster(play, missile, *engulfer, engulfer->at);
        if (is_in_flight(missile) && !drop_into_stomach(play, missile, true)) come_down(play, missile, play.hero().at);
    } else if (direction == Direction::up) {
        if (returns) meet_returning(play, missile);
        else toss_up(play, missile);
    } else if (direction == Direction::down) {
        come_down(play, missile, play.hero().at);
    } else if (missile.kind == boomerang) {
        throw_boomerang(play, missile, direction);
    } else {
        throw_along(play, missile, offset_of(direction), returns);
    }
}

}  // namespace

void launch(Play& play, Item& missile, Point from, Point step, int range) {
    play.level.make_loose(missile);
    come_down(play, missile, fly(play, missile, from, step, range));
}

bool throw_item(Play& play, Item& stack, Direction direction, int limit) {
    if (direction == Direction::self) return play.refuse("You cannot throw something at yourself.");
    if (!can_let_go(play, stack)) return false;
    if (stack.kind == boulder && !play.hero().is(Trait::throws_boulders)) return play.refuse("It would take a giant.");
    if (stack.artifact == Artifact::mjollnir &&
        (stack.slot != Slot::weapon || attribute(play.game, Attribute::strength) < strength_25)) {
        return play.refuse("It must be wielded, and by the very strongest, to be thrown.");
    }
    if (!dares_to_touch(play, stack)) return false;
    scuff(play, play.hero().at, 2);
    touch_corpse(play, stack);
    const int volley = std::min(is_compass(direction) ? roll_volley(play, stack) : 1, limit > 0 ? limit : INT32_MAX);
    if (volley > 1) play.say("You let fly {} of {1:your}.", volley, stack);
    for (int shot = 0; shot < volley && stack.exists() && is_carried(play, stack); ++shot)
        throw_one(play, stack, direction);
    return true;
}

}  // namespace naiad
