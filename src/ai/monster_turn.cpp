#include "ai/monster_turn.hpp"

#include "ai/pet.hpp"
#include "ai/steps.hpp"
#include "combat/melee.hpp"
#include "effects/revival.hpp"
#include "effects/scuffing.hpp"
#include "effects/teleport.hpp"
#include "effects/temper.hpp"

namespace naiad {
namespace {

bool is_disturbed(Play& play, const Body& sleeper) {
    const Body& hero = play.hero();
    if (squared_distance(sleeper.at, hero.at) > 100 || !play.in_line(sleeper.at)) return false;
    if (hero.has(Property::stealth) && (sleeper.form != Species::ettin || play.dice.chance(1, 10))) return false;
    const char symbol = sleeper.species().symbol;
    if (is_any_of(symbol, 'n', 'J', 'l') && !play.dice.chance(1, 50)) return false;
    return hero.has(Property::aggravate_monster) || is_any_of(symbol, 'd', '@') || play.dice.chance(1, 7);
}

bool cannot_see_hero(Play& play, const Body& monster) {
    return monster.has(Property::blindness) ||
           (play.hero().has(Property::invisibility) && !monster.has(Property::see_invisible));
}

/// A monster that cannot trust its eyes guesses, and keeps a guess that was right.
void locate_hero(Play& play, Body& monster) {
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
    return (monster.is(Trait::wanders) || monster.has(Property::blindness)) && play.dice.chance(1, 4);
}

bool is_aimless(Play& play, const Body& monster, bool hero_in_view) {
    if (!monster.hostile() || monster.has(Property::confusion) || monster.has(Property::blindness)) return true;
    if (hero_in_view && cannot_see_hero(play, monster) && play.dice.chance(10, 11)) return true;
    const bool flits = is_any_of(monster.species().symbol, 'B', 'y') || monster.form == Species::stalker;
    return flits && play.dice.chance(1, 3);
}

/// Returns whether it moved.
bool roam(Play& play, Body& monster) {
    Point goal = monster.believed_hero;
    const bool in_view = squared_distance(monster.at, goal) <= 36 && play.in_line(monster.at) &&
                         (play.level.lit().has(goal) || !play.level.lit().has(monster.at));
    if (!in_view && !monster.is(Trait::eyeless)) goal = trail_beside(play.you, monster.at).value_or(goal);
    Urge urge = monster.is(Mood::fleeing) ? Urge::away : Urge::towards;
    if (is_aimless(play, monster, in_view)) urge = Urge::none;

    Steps steps = possible_steps(play.level, monster);
    // Making for the hero's own square is an attack.
    const bool lunges = monster.hostile() && is_within_reach(monster, monster.believed_hero);
    if (lunges && play.level.body_at(monster.believed_hero) != nullptr) steps.push_back(monster.believed_hero);
    const std::optional<Point> step = choose_step(play, monster, steps, goal, urge);
    if (!step || (lunges && step == monster.believed_hero)) return false;
    take_step(play, monster, *step);
    return true;
}

void attack_where_hero_seems(Play& play, Body& monster) {
    if (monster.believed_hero == play.hero().at) monster_attacks(play, monster, play.hero());
    else if (play.sees(monster)) play.say("{The} strikes at thin air!", monster);
}

/// Only the hero's doings bring a warning from the watch, or its anger.
void split_in_fountain(Play& play, Body& gremlin) {
    if (divide(play, gremlin) == nullptr || !play.dice.chance(1, 3)) return;
    play.show(gremlin.at, "The fountain dries up!");
    play.level.set_terrain(gremlin.at, Terrain::floor);
}

}  // namespace

void take_monster_move(Play& play, Body& monster) {
    if (monster.has(Property::helpless)) return;
    if (monster.is(Mood::asleep)) {
        if (!is_disturbed(play, monster)) return;
        monster.moods.remove(Mood::asleep);
    }
    if (monster.is(Mood::fleeing) && monster.has(Property::teleportitis) && play.dice.chance(1, 40)) {
        return teleport_at_random(play, monster);
    }
    recover_wits(play, monster);
    scuff(play, monster.at, 1);
    locate_hero(play, monster);
    if (monster.form == Species::gremlin && play.level.terrain(monster.at) == Terrain::fountain &&
        play.dice.chance(2, 3))
        return split_in_fountain(play, monster);
    if (monster.tame()) return take_pet_move(play, monster);

    const bool within_reach = is_within_reach(monster, monster.believed_hero);
    const bool scared = within_reach && is_scared_of(play, monster, play.hero().at);
    if (scared) frighten(play, monster, play.detail.die(play.dice.chance(1, 7) ? 100 : 10));
    if ((!within_reach || is_distracted(play, monster)) && roam(play, monster)) return;
    if (within_reach && monster.hostile() && !scared) attack_where_hero_seems(play, monster);
}

}  // namespace naiad
