#include "rules/combat/missiles.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/leaps.hpp"
#include "rules/body/tethers.hpp"
#include "rules/combat/artifact_blows.hpp"
#include "rules/combat/hero_blows.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/food/feeding.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/light.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/items/breakage.hpp"
#include "rules/items/equipment.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/bribery.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/arguments.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

bool is_made_for_throwing(const Item& item) {
    const ItemInfo& row = item.type();
    return row.is(ItemTrait::missile) || is_any_of(row.skill, Skill::spear, Skill::dagger) ||
           (row.skill == Skill::knife && row.is(ItemTrait::pierces)) || is_any_of(item.kind, war_hammer, aklys);
}

int target_bonus(const Body& monster) {
    const int size = monster.species().size == Size::gigantic ? 7 : static_cast<int>(monster.species().size);
    const bool still = monster.has(Property::helpless) || monster.species().speed == 0;
    return size - static_cast<int>(Size::medium) + (monster.is(Mood::asleep) ? 2 : 0) + (still ? 4 : 0);
}

int missile_bonus(Play& play, const Item& missile, const Body& monster) {
    const Item* launcher = play.in_slot(Slot::weapon);
    if (missile.kind == heavy_iron_ball) return missile.is(ItemFlag::attached) ? 0 : 2;
    if (missile.kind == boulder) return 6;
    const int own = weapon_accuracy(play.level, missile, monster) + artifact_accuracy(play, missile, monster);
    if (!missile.type().is(ItemTrait::ammunition)) {
        const int balance = is_made_for_throwing(missile) ? 2 : -2;
        return own + (missile.kind == boomerang ? 4 : balance) + skill_accuracy_bonus(play.game, &missile);
    }
    if (!launches(launcher, missile)) return own - 4;
    const bool born_archer =
        launcher->type().skill == Skill::bow && (play.you.race == Race::elf || play.you.role == Role::samurai);
    return own + launcher->enchantment - launcher->worst_erosion() + skill_accuracy_bonus(play.game, launcher) +
           artifact_accuracy(play, *launcher, monster) + (born_archer ? 1 : 0);
}

/// It hits if a d20 comes up no higher than this.
int throwing_accuracy(Play& play, const Item& missile, const Body& monster) {
    const Body& hero = play.hero();
    return -1 + luck(play.game) + armor_class(play.game, monster) + ring_accuracy(play) + hero.level +
           dexterity_accuracy(play.game) + std::max(-4, 3 - steps_between(hero.at, monster.at)) +
           target_bonus(monster) + missile_bonus(play, missile, monster);
}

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

void offer_gem(Play& play, Body& unicorn, Item& gem) {
    const bool known = knows_kind(play.game, gem.kind);
    const bool named = gem.name || play.game.discoveries.called[gem.kind];
    const bool ally = alignment_of(unicorn.species().alignment) == play.you.alignment;
    unicorn.attitude = Attitude::peaceful;
    const bool pleases = !known && play.rules.any_unknown_gem_pleases_unicorns;
    if (!is_valuable_gem(gem.kind) && (known || named) && !pleases) {
        play.say("{The} sniffs at it, and turns away.", unicorn);
        land_item(play, gem, unicorn.at);
    } else {
        play.say("{The} accepts your gift.", unicorn);
        const int for_ally = named ? 2 : 1;
        const int swing = known ? 3 : 1;
        if (pleases) change_luck(play, 1);
        else if (is_valuable_gem(gem.kind) && ally) change_luck(play, known ? 5 : for_ally);
        else if (is_valuable_gem(gem.kind)) change_luck(play, play.dice.between(-swing, swing));
        give(play, unicorn, gem);
    }
    teleport_at_random(play, unicorn);
}

bool is_weighty(const Item& item) {
    return item.type().is_weapon_or_weapon_tool() || item.item_class() == ItemClass::gem ||
           is_any_of(item.kind, heavy_iron_ball, boulder);
}

bool bursts_on_impact(const Item& item) {
    return is_any_of(item.kind, egg, cream_pie) || is_any_of(item.item_class(), ItemClass::potion, ItemClass::venom);
}

void meet_monster(Play& play, Item& missile, Body& monster) {
    if (missile.kind == gold_piece && catches_gold(play, monster, missile)) return;
    if (monster.species().is_unicorn() && !monster.tame() &&
        (is_valuable_gem(missile.kind) || is_glass_gem(missile.kind)))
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
    land_blow(play, monster, {.weapon = &missile, .thrown = true, .accuracy = accuracy + 1});
    if (monster.exists()) provoke(play, monster);
    if (missile.exists() && is_spent(play, missile)) play.level.destroy(missile);
}

/// Returns where it ends up. It is still loose, unless it is gone or someone has taken it.
Point fly(Play& play, Item& missile, Point at, Point step, int range) {
    const Spectacle flight(play, {.item = &missile});
    for (; range > 0 && !blocks_way(play.level.terrain(at + step)); --range) {
        at = at + step;
        flight.reach(at, step);
        if (Body* monster = play.level.body_at(at)) {
            meet_monster(play, missile, *monster);
            break;
        }
        if (play.level.terrain(at) == Terrain::sink) break;
    }
    return at;
}

bool is_in_flight(const Item& missile) { return missile.exists() && missile.place == Place::loose; }

void come_down(Play& play, Item& missile, Point at) {
    if (!is_in_flight(missile) || (!is_liquid(play.level.terrain(at)) && maybe_break(play, missile, at))) return;
    if (is_candle(missile.kind)) snuff(play, missile);
    land_item(play, missile, at);
    if (!missile.is(ItemFlag::attached) || adjacent(at, play.hero().at) || at == play.hero().at) return;
    // The ball takes its prisoner along.
    const std::vector<Point> squares = nearest_free_squares(play.level, play.hero().species(), at);
    if (squares.empty()) return pull_ball_to(play, play.hero().at);
    const Point landing =
        std::ranges::min(squares, {}, [&](Point square) { return squared_distance(square, play.hero().at); });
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
            meet_monster(play, missile, *body);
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
    play.say("{A} {~hit} the ceiling, then {~fall} back on top of your head.", missile);
    if (missile.item_class() == ItemClass::potion) return smash_potion(play, missile, play.hero(), play.hero());
    const Item fallen = missile;
    const int damage = std::clamp(roll_weapon_damage(play, missile, play.hero()), 1,
                                  wears_hard_helm(play.game, play.hero()) ? 1 : 100);
    come_down(play, missile, play.hero().at);
    if (is_any_of(fallen.kind, corpse, egg) && fallen.species && petrifies(*fallen.species) &&
        play.in_slot(Slot::helm) == nullptr)
        petrify(play, play.hero(), {.what = "elementary physics"});
    bruise(play, damage, "a falling object");
}

int throwing_range(Play& play, const Item& missile) {
    const Item* launcher = play.in_slot(Slot::weapon);
    const int range = std::max(1, plain_strength(play.game) / 2 -
                                      weight_of(play.level, missile) / (missile.kind == heavy_iron_ball ? 100 : 40));
    if (missile.kind == boulder) return 20;
    if (missile.artifact == Artifact::mjollnir) return (range + 1) / 2;
    if (!missile.type().is(ItemTrait::ammunition)) return range;
    if (launches(launcher, missile)) return launcher->kind == crossbow ? 8 : range + 1;
    return missile.item_class() == ItemClass::gem ? range : range / 2;
}

/// A Valkyrie's hammer comes back by itself, and an aklys on its cord.
bool comes_back(Play& play, const Item& weapon) {
    return weapon.slot == Slot::weapon &&
           (weapon.kind == aklys || (weapon.artifact == Artifact::mjollnir && play.you.role == Role::valkyrie));
}

void throw_one(Play& play, Item& stack, Direction direction) {
    const bool returns = comes_back(play, stack);
    Item& missile = play.level.split(stack, stack.kind == gold_piece ? stack.count : 1);
    part_with(play, missile);
    play.level.make_loose(missile);
    missile.known.set(Known::thrown, missile.item_class() == ItemClass::weapon);
    if (is_compass(direction) && (missile.cursed() || missile.is(ItemFlag::greased)) && play.dice.chance(1, 7)) {
        play.say("{The} slips as you throw it!", missile);
        direction = all_of<Direction>[play.dice.below(9)];
        if (direction == Direction::up) direction = Direction::down;
    }
    if (Body* engulfer = play.engulfer()) {
        meet_monster(play, missile, *engulfer);
        if (is_in_flight(missile) && !drop_into_stomach(play, missile)) come_down(play, missile, play.hero().at);
        return;
    }
    if (direction == Direction::up) return toss_up(play, missile);
    if (direction == Direction::down) return come_down(play, missile, play.hero().at);
    if (missile.kind == boomerang) return throw_boomerang(play, missile, direction);
    const Point step = offset_of(direction);
    const Point end = fly(play, missile, play.hero().at, step,
                          std::min(throwing_range(play, missile), returns && missile.kind == aklys ? 4 : map_width));
    if (returns && is_in_flight(missile) && play.dice.chance(99, 100)) {
        play.say("{The} returns to your hand!", missile);
        play.level.set_slot(give(play, play.hero(), missile), Slot::weapon);
    }
    come_down(play, missile, end);
    if (play.hero().has(Property::levitation))
        recoil(play, {-step.x, -step.y}, std::max(1, weight_of(play.level, missile) / 40));
}

bool is_role_missile(Role role, const Item& missile, const Item* launcher) {
    const Skill skill = missile.type().skill;
    switch (role) {
        case Role::caveman: return is_any_of(skill, Skill::sling, Skill::spear);
        case Role::monk: return skill == Skill::shuriken;
        case Role::ranger: return skill != Skill::dagger;
        case Role::rogue: return skill == Skill::dagger;
        case Role::samurai: return missile.kind == ya && launcher->kind == yumi;
        default: return false;
    }
}

bool is_race_missile(Race race, const Item& missile, const Item* launcher) {
    if (race == Race::elf) return missile.kind == elven_arrow && launcher->kind == elven_bow;
    if (race == Race::orc) return missile.kind == orcish_arrow && launcher->kind == orcish_bow;
    return race == Race::gnome && missile.kind == crossbow_bolt;
}

int roll_volley(Play& play, const Item& stack) {
    const Item* launcher = play.in_slot(Slot::weapon);
    const Skill skill = stack.type().skill;
    const Role role = play.you.role;
    const bool suited =
        stack.type().is(ItemTrait::ammunition) ? launches(launcher, stack) : stack.item_class() == ItemClass::weapon;
    if (!suited || stack.count == 1 || play.confused() || play.hero().has(Property::stunned)) return 1;
    const bool awkward =
        is_any_of(role, Role::wizard, Role::priest) || (role == Role::healer && skill != Skill::knife) ||
        (role == Role::tourist && skill != Skill::dart) || attribute(play.game, Attribute::dexterity) <= 6;
    int most = 1;
    for (const bool boon :
         {play.you.skills[skill] >= Proficiency::expert, play.you.skills[skill] >= Proficiency::skilled && !awkward,
          is_role_missile(role, stack, launcher), !awkward && is_race_missile(play.you.race, stack, launcher)}) {
        most += boon ? 1 : 0;
    }
    // A crossbow is slow to span for all but the strong.
    if (skill == Skill::crossbow && plain_strength(play.game) < (play.you.race == Race::gnome ? 16 : 18))
        most = play.dice.die(most);
    return std::min(stack.count, play.dice.die(most));
}

}  // namespace

void launch(Play& play, Item& missile, Point from, Point step, int range) {
    play.level.make_loose(missile);
    come_down(play, missile, fly(play, missile, from, step, range));
}

bool throw_item(Play& play, Item& stack, Direction direction, int limit) {
    if (direction == Direction::self) return play.refuse("You cannot throw something at yourself.");
    if (!can_let_go(play, stack)) return false;
    if (stack.artifact == Artifact::mjollnir &&
        (stack.slot != Slot::weapon || attribute(play.game, Attribute::strength) < strength_25)) {
        return play.refuse("It must be wielded, and by the very strongest, to be thrown.");
    }
    scuff(play, play.hero().at, 2);
    touch_corpse(play, stack);
    const int volley = std::min(is_compass(direction) ? roll_volley(play, stack) : 1, limit > 0 ? limit : INT32_MAX);
    if (volley > 1) play.say("You let fly {} of {1:your}.", volley, stack);
    for (int shot = 0; shot < volley && stack.exists() && is_carried(play, stack); ++shot)
        throw_one(play, stack, direction);
    return true;
}

bool pound(Play& play, Item& polearm, const Command& command) {
    const Point hero = play.hero().at;
    const Point step = offset_of(command.direction.value_or(Direction::self));
    const std::optional<Point> at =
        command.direction ? hero + step + step : choose_square(play, "Where do you want to hit?");
    if (!at) return false;
    constexpr int reach_by_rank[] = {4, 4, 5, 8, 8, 8};
    if (squared_distance(hero, *at) < 4) return play.refuse("Too close!");
    if (squared_distance(hero, *at) > reach_by_rank[index_of(play.you.skills[polearm.type().skill])] ||
        !play.in_line(*at))
        return play.refuse("Too far!");
    Body* monster = play.level.body_at(*at);
    const int accuracy = monster == nullptr ? 0 : throwing_accuracy(play, polearm, *monster) + 2;
    if (play.dice.chance(accuracy, 20)) {
        ++play.you.deeds[Deed::hit_with_weapon];
        land_blow(play, *monster, {.weapon = &polearm, .at_reach = true, .accuracy = accuracy + 1});
    } else {
        play.say("You miss.");
    }
    if (monster != nullptr && monster->exists()) provoke(play, *monster);
    return true;
}

}  // namespace naiad
