#include "rules/ai/monster_turn.hpp"

#include <algorithm>
#include "rules/ai/covetous.hpp"
#include "rules/ai/foraging.hpp"
#include "rules/ai/item_use.hpp"
#include "rules/ai/pet.hpp"
#include "rules/ai/post.hpp"
#include "rules/ai/quirks.hpp"
#include "rules/ai/steps.hpp"
#include "rules/body/resistance.hpp"
#include "rules/combat/melee.hpp"
#include "rules/combat/monster_spells.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/temper.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

bool is_disturbed(Play& play, const Body& sleeper) {
    const Body& hero = play.hero();
    if (squared_distance(sleeper.at, hero.at) > 100 || !play.in_line(sleeper.at)) return false;
    if (hero.has(Property::stealth) && (sleeper.form != Species::ettin || play.dice.chance(1, 10))) return false;
    const Family family = sleeper.species().family;
    if (is_any_of(family, Family::nymph, Family::jabberwock, Family::leprechaun) && !play.dice.chance(1, 50))
        return false;
    return hero.has(Property::aggravate_monster) || is_any_of(family, Family::dog, Family::human) ||
           play.dice.chance(1, 7);
}

inline bool cannot_see_hero(Play& play, const Body& monster) {
    return monster.has(Property::blindness) ||
           (play.hero().has(Property::invisibility) && !monster.has(Property::see_invisible));
}

/// A monster that cannot trust its eyes guesses, and keeps a guess that was right.
void guess_where_hero_is(Play& play, Body& monster) {
    const Body& hero = play.hero();
    const bool unseen = cannot_see_hero(play, monster);
    const bool fooled =
        (unseen || hero.has(Property::displacement)) && !monster.tame() && play.you.held_by != monster.id;
    if (!fooled || monster.believed_hero == hero.at || play.dice.chance(1, unseen ? 3 : 4)) {
        monster.believed_hero = hero.at;
        return;
    }
    SmallList<Point, 25> guesses;
    around(hero.at, unseen ? 1 : 2).for_each([&](Point at) {
        if (at == hero.at || (at != monster.at && is_ground(play.level.terrain(at)) && play.in_line(at)))
            guesses.push_back(at);
    });
    monster.believed_hero = play.dice.pick(guesses);
}

inline void locate_hero(Play& play, Body& monster) {
    const Body& hero = play.hero();
    if (hero.properties().has_any({Property::invisibility, Property::displacement}) || monster.has(Property::blindness))
        guess_where_hero_is(play, monster);
    else monster.believed_hero = hero.at;
}

void recover_wits(Play& play, Body& monster) {
    if (monster.intrinsics.has(Property::confusion) && play.dice.chance(1, 50))
        monster.intrinsics.remove(Property::confusion);
    if (monster.intrinsics.has(Property::stunned) && play.dice.chance(1, 10))
        monster.intrinsics.remove(Property::stunned);
    if (monster.is(Mood::fleeing) && monster.flee_turns == 0 && monster.hit_points == monster.max_hit_points &&
        play.dice.chance(1, 25)) {
        monster.moods.remove(Mood::fleeing);
    }
}

/// Whether a monster within reach of the hero walks rather than attacks.
bool is_distracted(Play& play, const Body& monster) {
    if (!monster.hostile() || monster.is(Mood::fleeing) || monster.has(Property::confusion) ||
        monster.has(Property::stunned))
        return true;
    if (monster.has(Property::invisibility) && play.dice.chance(1, 3)) return true;
    return play.you.held_by != monster.id && (monster.is(Trait::wanders) || monster.has(Property::blindness)) &&
           play.dice.chance(1, 4);
}

bool is_aimless(Play& play, const Body& monster, bool hero_in_view) {
    if (!monster.hostile() || monster.has(Property::confusion) || monster.has(Property::blindness)) return true;
    if (hero_in_view && cannot_see_hero(play, monster) && play.dice.chance(10, 11)) return true;
    const bool flits =
        is_any_of(monster.species().family, Family::bat, Family::light) || monster.form == Species::stalker;
    return flits && play.dice.chance(1, 3);
}

/// A unicorn never offers the hero a straight shot.
Steps steps_out_of_line(Play& play, const Body& unicorn) {
    Steps steps;
    for (const Point step : possible_steps(play.level, unicorn)) {
        if (!aligned(step, unicorn.believed_hero) || cannot_see_hero(play, unicorn)) steps.push_back(step);
    }
    return steps;
}

bool respects_sanctuary(const Body& monster) { return monster.hostile() && !monster.is(Trait::minion); }

Steps steps_outside_sanctuary(const Game& game, const Body& monster, const Steps& steps) {
    if (!respects_sanctuary(monster) || is_sanctuary(game, monster.at)) return steps;
    Steps outside;
    for (const Point step : steps) {
        if (!is_sanctuary(game, step)) outside.push_back(step);
    }
    return outside;
}

/// Returns whether it moved.
bool roam(Play& play, Body& monster) {
    // Setting off gives it a second look.
    if (monster.believed_hero != play.hero().at) guess_where_hero_is(play, monster);
    Point goal = monster.believed_hero;
    const bool in_view = squared_distance(monster.at, goal) <= 36 && play.in_line(monster.at) &&
                         (play.level.lit().has(goal) || !play.level.lit().has(monster.at));
    if (!in_view && !monster.is(Trait::eyeless)) goal = trail_beside(play.you, monster.at).value_or(goal);
    Urge urge = monster.is(Mood::fleeing) ? Urge::away : Urge::towards;
    if (is_aimless(play, monster, in_view)) urge = Urge::none;

    const bool has_shot = in_view && aligned(monster.at, goal);
    if (const std::optional<Point> loot = has_shot ? std::nullopt : find_loot(play, monster)) {
        goal = *loot;
        if (urge == Urge::none && !monster.has(Property::confusion)) urge = Urge::towards;
    }
    Steps steps =
        monster.species().is_unicorn() ? steps_out_of_line(play, monster) : possible_steps(play.level, monster);
    if (steps.empty() && monster.species().is_unicorn() && play.dice.chance(1, 2)) {
        teleport_at_random(play, monster);
        return true;
    }
    if (play.you.knacks.has(Knack::in_temple)) steps = steps_outside_sanctuary(play.game, monster, steps);
    // Making for the hero's own square is an attack.
    const bool lunges =
        monster.hostile() && !monster.species().is_unicorn() && is_within_reach(monster, monster.believed_hero);
    if (lunges && play.level.body_at(monster.believed_hero) != nullptr) steps.push_back(monster.believed_hero);
    const std::optional<Point> step = choose_step(play, monster, steps, goal, urge);
    if (!step || (lunges && step == monster.believed_hero)) return false;
    take_step(play, monster, *step);
    if (monster.exists() && !play.level.pile(monster.at).empty()) forage(play, monster);
    return true;
}

void attack_where_hero_seems(Play& play, Body& monster) {
    call_for_help(play, monster);
    if (use_item_on_hero(play, monster)) return;
    if (monster.believed_hero == play.hero().at) monster_attacks(play, monster, play.hero());
    else if (play.sees(monster)) play.say("{The} strikes at thin air!", monster);
    if (monster.form != Species::long_worm) return;
    // Each segment within reach strikes too, and the head counts as one.
    const auto tail = tail_of(play.level, monster);
    auto blows = 1 + std::ranges::count_if(tail, [&](Point segment) { return adjacent(segment, play.hero().at); });
    for (; blows > 0 && monster.exists(); --blows) monster_attacks(play, monster, play.hero());
}

/// Returns whether it is up and about.
bool stirs(Play& play, Body& monster) {
    if (monster.has(Property::helpless) || (monster.is(Trait::hides) && lies_low(play, monster))) return false;
    if (monster.is(Mood::unencountered) && !play.in_line(monster.at)) return false;
    monster.moods.remove(Mood::unencountered);
    if (monster.is(Mood::asleep) && !is_disturbed(play, monster)) return false;
    monster.moods.remove(Mood::asleep);
    return true;
}

bool is_in_conflict(Play& play, const Body& monster) {
    return play.hero().has(Property::conflict) && play.in_line(monster.at) &&
           squared_distance(monster.at, play.hero().at) <= 64 && !resists(play, monster, ring_potency);
}

/// It goes for the neighbour that has been on the level longest. Returns whether it hit.
bool brawl(Play& play, Body& monster) {
    for (Body& other : play.level.bodies) {
        if (other.is_hero() || !adjacent(monster.at, other.at)) continue;
        const bool hit = monster_attacks(play, monster, other);
        if (hit && monster.exists() && other.exists() && other.movement >= normal_speed && play.dice.chance(3, 4)) {
            other.movement -= normal_speed;
            monster_attacks(play, other, monster);
        }
        return hit || !monster.exists();
    }
    return false;
}

bool casts_on_the_move(Play& play, Body& monster) {
    const Attack* magic = monster.species().attack(Strike::cast);
    return magic != nullptr && squared_distance(monster.at, play.hero().at) <= 49 &&
           cast_monster_spell(play, monster, *magic, false);
}

/// A monster that has walked can still shoot, if it has not come within reach.
void shoot_if_able(Play& play, Body& monster) {
    if (!monster.exists() || !monster.hostile() || squared_distance(monster.at, monster.believed_hero) > 64 ||
        adjacent(monster.at, monster.believed_hero))
        return;
    if (!use_item_on_hero(play, monster)) attack_from_afar(play, monster);
}

void walk_or_fight(Play& play, Body& monster, bool enraged) {
    const bool within_reach = is_within_reach(monster, monster.believed_hero);
    const bool scared = within_reach && (is_scared_of(play, monster, play.hero().at) ||
                                         (respects_sanctuary(monster) && is_sanctuary(play.game, play.hero().at)));
    if (scared) frighten(play, monster, play.detail.die(play.dice.chance(1, 7) ? 100 : 10));

    if (!within_reach || is_distracted(play, monster)) {
        const bool moved = casts_on_the_move(play, monster) || move_by_quirk(play, monster) || roam(play, monster);
        if (moved || !within_reach) return shoot_if_able(play, monster);
    }
    if ((monster.hostile() || enraged) && !scared) attack_where_hero_seems(play, monster);
}

}  // namespace

void take_monster_move(Play& play, Body& monster) {
    if (!stirs(play, monster)) return;
    if (play.you.engulfed() && play.you.held_by == monster.id) {
        warp_with_prey(play, monster);
        return static_cast<void>(monster_attacks(play, monster, play.hero()));
    }
    const bool enraged = is_in_conflict(play, monster);
    if (enraged && brawl(play, monster)) return;
    if (monster.is(Mood::fleeing) && monster.has(Property::teleportitis) && play.dice.chance(1, 40))
        return teleport_at_random(play, monster);
    recover_wits(play, monster);
    if (!play.level.engravings.empty()) scuff(play, monster.at, 1);
    locate_hero(play, monster);
    if (act_on_quirk(play, monster) || monster.meal_turns > 0 || (monster.pack && use_item_on_self(play, monster)))
        return;
    if (monster.tame() && !enraged) take_pet_move(play, monster);
    else if (monster.post != nowhere && !monster.hostile()) keep_post(play, monster);
    else walk_or_fight(play, monster, enraged);
}

}  // namespace naiad
