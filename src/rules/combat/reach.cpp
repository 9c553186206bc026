#include "rules/combat/reach.hpp"

#include "rules/body/damage.hpp"
#include "rules/combat/aim.hpp"
#include "rules/combat/hero_blows.hpp"
#include "rules/combat/melee.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/ground/traps.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/lifting.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/tools/tools.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

/// Says why not, if a square is too near or too far for the hero's skill with the tool.
bool is_in_reach(Play& play, const Item& tool, Point at) {
    constexpr int reach_by_rank[] = {4, 4, 5, 8, 8, 8};
    const int distance = squared_distance(play.hero().at, at);
    if (distance < 4 && tool.kind != ItemKind::grappling_hook) return play.refuse("Too close!");
    const bool near = distance > 0 && distance <= reach_by_rank[index_of(play.you.skills[tool.type().skill])];
    return (near && play.in_line(at)) || play.refuse("Too far!");
}

int knack_with_whip(Play& play) {
    const int dexterity = attribute(play.game, Attribute::dexterity);
    return std::clamp((play.you.role == Role::archeologist ? 1 : 0) + std::max(0, dexterity - 14) -
                          (dexterity < 6 ? 1 : 0) - (play.hero().has(Property::fumbling) ? 1 : 0),
                      0, 3);
}

void snatch_weapon(Play& play, Body& monster, Item& weapon, int knack) {
    play.say("The lash coils round {the's} weapon.", monster);
    if (knack == 0 || is_welded(weapon)) return play.say("The whip slips free.");
    const int pull = play.dice.between(0, knack);
    play.say("You yank {the} away!", weapon);
    part_with(play, weapon);
    if (pull == 3) hand_over(play, weapon);
    else land_item(play, weapon, pull == 2 ? play.hero().at : monster.at);
}

void whip_downwards(Play& play, const Item& whip, int knack) {
    const auto pile = play.level.pile(play.hero().at);
    if (knack > 0 && !pile.empty() && (play.hero().has(Property::levitation) || play.steed() != nullptr)) {
        play.say("The lash coils round {the}.", *pile.begin());
        if (lucky_roll(play, 6) != 0 || !pick_up(play, *pile.begin(), 1)) play.say("The whip slips free.");
        return;
    }
    play.say("You lash your own foot.");
    bruise(play, std::max(1, play.dice.die(2) + hero_damage_bonus(play.game) + whip.enchantment), "a clumsy lash");
}

/// Returns whether there is anything on the square to pull against.
bool haul_out_of_pit(Play& play, Point at, int knack) {
    Body* monster = play.level.body_at(at);
    const bool anchor = monster != nullptr
                            ? monster->species().size >= Size::large
                            : on_map(at) && (play.level.has_boulder(at) || is_furniture(play.level.terrain(at)));
    if (!anchor) return false;
    if (knack == 0 || !play.dice.chance(knack + 1, knack + 2)) {
        play.say("The whip slips free.");
    } else {
        play.say("The whip holds, and you haul yourself out of the pit.");
        play.level.set_stuck(play.hero(), 0);
    }
    if (monster != nullptr) provoke(play, *monster);
    return true;
}

void whip_towards(Play& play, Point at, int knack) {
    if (is_in_pit(play.level, play.hero()) && haul_out_of_pit(play, at, knack)) return;
    Body* monster = play.level.body_at(at);
    Item* weapon = monster == nullptr ? nullptr : play.level.equipped(*monster, Slot::weapon);
    if (weapon != nullptr) snatch_weapon(play, *monster, *weapon, knack);
    else if (monster != nullptr && knack > 0) return hero_attacks(play, *monster, at);
    else play.say("Snap!");
    if (monster != nullptr) provoke(play, *monster);
}

enum class Catch : std::uint8_t { nothing, item, monster, ground, hero };

/// The skilled may aim for something, and never hook themselves.
Catch roll_catch(Play& play, const Item& hook) {
    const Proficiency rank = play.you.skills[hook.type().skill];
    if (rank < Proficiency::skilled) return static_cast<Catch>(play.dice.below(5));
    const Answer aim = play.ask({.form = Form::pick_one,
                                 .prompt = "Aim for what?",
                                 .options = {{.text = "an object"}, {.text = "a monster"}, {.text = "the ground"}}});
    if (!aim.picks.empty() && play.dice.chance(rank == Proficiency::skilled ? 10 : 19, 20))
        return static_cast<Catch>(aim.picks.front().option + 1);
    return static_cast<Catch>(play.dice.below(4));
}

void hook_monster(Play& play, Item& hook, Body& monster) {
    const std::optional<Point> beside = free_square_near(play, monster.form, play.hero().at);
    provoke(play, monster);
    if (monster.species().size > Size::tiny || !beside || !play.dice.chance(1, 4))
        return land_blow(play, monster, {.weapon = &hook, .at_reach = true});
    play.say("You reel {the} in!", monster);
    arrive(play, monster, *beside);
}

/// Returns whether it has caught on anything.
bool work_hook(Play& play, Item& hook, Point at) {
    switch (roll_catch(play, hook)) {
        case Catch::nothing: return false;
        case Catch::item: return !play.level.pile(at).empty() && pick_up(play, *play.level.pile(at).begin(), 1);
        case Catch::monster:
            if (play.level.body_at(at) == nullptr) return false;
            hook_monster(play, hook, *play.level.body_at(at));
            return true;
        case Catch::ground: {
            const Point to = play.hero().at + Point{sign(at.x - play.hero().at.x), sign(at.y - play.hero().at.y)};
            if (blocks_way(play.level.terrain(to)) || play.level.body_at(to) != nullptr || play.level.has_boulder(to) ||
                play.you.held_by || play.you.punished)
                return false;
            play.say("The hook bites, and yanks you forwards!");
            arrive(play, play.hero(), to);
            return true;
        }
        case Catch::hero: break;
    }
    play.say("You hook yourself!");
    bruise(play, play.dice.between(10, 19), "a grappling hook");
    return true;
}

}  // namespace

bool pound(Play& play, Item& polearm, const Command& command) {
    const Point step = offset_of(command.direction.value_or(Direction::self));
    const std::optional<Point> at =
        command.direction ? play.hero().at + step + step : choose_square(play, "Where do you want to hit?");
    if (!at || !is_in_reach(play, polearm, *at)) return false;
    Body* monster = play.level.body_at(*at);
    if (monster != nullptr && !means_to_attack(play, *monster)) return false;
    scuff(play, play.hero().at, 2);
    if (monster == nullptr) {
        if (!wake_statue(play, *at)) play.say("You miss.");
        return true;
    }
    digest(play);
    const int accuracy = throwing_accuracy(play, polearm, *monster) + 2;
    if (play.dice.chance(accuracy, 20)) {
        ++play.you.deeds[Deed::hit_with_weapon];
        land_blow(play, *monster, {.weapon = &polearm, .at_reach = true, .accuracy = accuracy + 1});
    } else {
        play.say("You miss.");
    }
    if (monster->exists()) provoke(play, *monster);
    return true;
}

bool crack_whip(Play& play, Item& whip, const Command& command) {
    const std::optional<Direction> direction = take_in_hand(play, whip) ? choose_aim(play, command) : std::nullopt;
    if (!direction) return false;
    if (direction == Direction::up) {
        play.say("Snap!");
    } else if (!is_compass(*direction)) {
        whip_downwards(play, whip, knack_with_whip(play));
    } else if (play.hero().properties().has_any({Property::fumbling, Property::slippery_fingers}) && !is_welded(whip) &&
               play.dice.chance(1, 5)) {
        play.say("The bullwhip flies out of your hand.");
        let_fall(play, whip);
    } else {
        whip_towards(play, play.hero().at + offset_of(*direction), knack_with_whip(play));
    }
    return true;
}

bool cast_hook(Play& play, Item& hook) {
    const std::optional<Point> at =
        take_in_hand(play, hook) ? choose_square(play, "Where do you want to hit?") : std::nullopt;
    if (!at || !is_in_reach(play, hook, *at)) return false;
    if (!work_hook(play, hook, *at)) play.say("The hook comes back empty.");
    return true;
}

}  // namespace naiad
