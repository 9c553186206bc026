#include "rules/ai/monster_turn.hpp"

#include <algorithm>
#include "rules/ai/covetous.hpp"
#include "rules/ai/foraging.hpp"
#include "rules/ai/item_use.hpp"
#include "rules/ai/pet.hpp"
#include "rules/ai/post.hpp"
#include "rules/ai/quirks.hpp"
#include "rules/ai/skirmish.hpp"
#include "rules/ai/steps.hpp"
#include "rules/body/resistance.hpp"
#include "rules/combat/arming.hpp"
#include "rules/combat/melee.hpp"
#include "rules/combat/monster_spells.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/summoning.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/monsters/worms.hpp"
#include "rules/places/watch.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"
#include "world/query/teleport_ban.hpp"

namespace naiad {
namespace {

bool is_disturbed(Play& play, const Body& sleeper) {
    const Body& hero = play.hero();
    if (play.rules.aggravation_wakes_all && hero.has(Property::aggravate_monster)) return true;
    if (squared_distance(sleeper.at, hero.at) > 100 || !play.in_line(sleeper.at)) return false;
    if (is_stealthy(play.game) && (sleeper.form != Species::ettin || play.dice.chance(1, 10))) return false;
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
    const bool smells_gold = monster.form == Species::xorn && gold_of(play.level, hero) > 0;
    const bool sees_through = !unseen && (monster.post != nowhere || monster.pursuit) && adjacent(monster.at, hero.at);
    const bool fooled = (unseen || hero.has(Property::displacement)) && !monster.tame() &&
                        play.you.held_by != monster.id && !smells_gold && !sees_through;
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

void clear_head(Play& play, Body& monster) {
    if (monster.intrinsics().has(Property::confusion) && play.dice.chance(1, 50)) monster.lose(Property::confusion);
    if (monster.intrinsics().has(Property::stunned) && play.dice.chance(1, 10)) monster.lose(Property::stunned);
}

void recover_wits(Play& play, Body& monster) {
    if (monster.intrinsics().has_any({Property::confusion, Property::stunned})) clear_head(play, monster);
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
    if (monster.species().family == Family::leprechaun && gold_of(play.level, play.hero()) == 0 &&
        (gold_of(play.level, monster) > 0 || play.dice.chance(1, 2)))
        return true;
    return play.you.held_by != monster.id && (monster.is(Trait::wanders) || monster.has(Property::blindness)) &&
           play.dice.chance(1, 4);
}

bool is_aimless(Play& play, const Body& monster, bool hero_in_view) {
    if (!monster.hostile() || monster.has(Property::confusion) || monster.has(Property::blindness)) return true;
    if (play.hero().is(Mood::hidden)) return true;
    if (hero_in_view && cannot_see_hero(play, monster) && play.dice.chance(10, 11)) return true;
    return monster.species().has(Habit::flits) && play.dice.chance(1, 3);
}

/// A unicorn offers the hero no straight shot, unless it cannot teleport instead.
Steps steps_out_of_line(Play& play, const Body& unicorn, const Steps& all) {
    const Steps steps =
        all.those([&](Point step) { return !aligned(step, unicorn.believed_hero) || cannot_see_hero(play, unicorn); });
    return steps.empty() && is_teleport_barred(play.game, unicorn) ? all : steps;
}

/// Returns whether it hit. The other hits back, if it has a move in hand.
bool fight(Play& play, Body& monster, Body& other) {
    const bool hit = monster_attacks(play, monster, other);
    if (hit && monster.exists() && other.exists() && other.movement >= normal_speed && play.dice.chance(3, 4)) {
        other.movement -= normal_speed;
        monster_attacks(play, other, monster);
    }
    return hit;
}

bool respects_sanctuary(const Body& monster) {
    return monster.hostile() && !monster.is(Trait::minion) && !monster.species().is_rider();
}

Steps steps_at_home(const Level& level, const Body& monster, const Steps& steps) {
    const std::optional<Area> home = home_of(level, monster);
    return steps.those([&](Point step) { return !home || !home->contains(monster.at) || home->contains(step); });
}

Steps steps_outside_sanctuary(const Game& game, const Body& monster, const Steps& steps) {
    if (!respects_sanctuary(monster) || is_sanctuary(game, monster.at)) return steps;
    return steps.those([&](Point step) { return !is_sanctuary(game, step); });
}

struct Course {
    Point goal;
    Urge urge = Urge::towards;
    bool gathers = false;
};

inline bool backs_off(Play& play, const Body& monster) {
    return play.rules.shooters_keep_away > 0 && keeps_its_distance(play, monster);
}

[[gnu::always_inline]] inline Urge urge_of(Play& play, const Body& monster, Point goal, bool in_view) {
    if (is_aimless(play, monster, in_view)) return Urge::none;
    const bool richer = monster.species().family == Family::leprechaun &&
                        gold_of(play.level, monster) > gold_of(play.level, play.hero());
    if (monster.is(Mood::fleeing) || richer || backs_off(play, monster)) return Urge::away;
    if (!play.level.is(SiteTrait::short_sighted)) return Urge::towards;
    const int distance = squared_distance(monster.at, goal);
    const bool lost = distance > 144 || (distance > 36 && !play.in_line(monster.at));
    return lost ? Urge::none : Urge::towards;
}

[[gnu::always_inline]] inline Course set_course(Play& play, const Body& monster) {
    Course course{monster.believed_hero};
    const bool in_view = squared_distance(monster.at, course.goal) <= 36 && play.in_line(monster.at) &&
                         (play.level.lit().has(course.goal) || !play.level.lit().has(monster.at));
    if (!in_view && (!monster.is(Trait::eyeless) || wields(play.level, play.hero(), Artifact::excalibur)))
        course.goal = trail_beside(play.you, monster.at).value_or(course.goal);
    course.urge = urge_of(play, monster, course.goal, in_view);
    if (!monster.hostile()) {
        course.gathers = monster.is(Trait::likes_gold) && play.dice.chance(1, 10);
        return course;
    }
    if (!monster.species().has(Habit::forages)) return course;
    const bool charges =
        course.urge == Urge::towards && aligned(monster.at, monster.believed_hero) && play.in_line(monster.at) &&
        steps_between(monster.at, monster.believed_hero) <= std::min(7, plain_strength(play.game) / 2 + 1);
    course.gathers = !charges;
    const std::optional<Point> loot = charges ? std::nullopt : find_loot(play, monster);
    if (!loot || (course.urge == Urge::away && steps_between(monster.at, monster.believed_hero) <= 3)) return course;
    return {*loot, course.urge == Urge::none ? Urge::none : Urge::towards, true};
}

bool would_go_through(const Body& monster, const Body& other) {
    if (other.is_hero()) return false;
    if (monster.is(Trait::displaces))
        return !other.is(Trait::displaces) && other.stuck_turns == 0 && other.segments == 0;
    return monster.has(Property::confusion) || other.form == Species::shrieker;
}

[[gnu::always_inline]] inline Steps choices_of(Play& play, const Body& monster) {
    Steps steps = possible_steps(play, monster);
    if (monster.species().is_unicorn()) steps = steps_out_of_line(play, monster, steps);
    if (play.you.knacks.has(Knack::in_temple)) steps = steps_outside_sanctuary(play.game, monster, steps);
    if (monster.post != nowhere && !monster.pursuit) steps = steps_at_home(play.level, monster, steps);
    if (monster.has(Property::confusion) || monster.is(Trait::displaces) || monster.form == Species::purple_worm)
        add_steps_onto(play, monster, steps, would_go_through);
    return steps;
}

void go_through(Play& play, Body& monster, Body& other) {
    if (!monster.is(Trait::displaces)) return static_cast<void>(fight(play, monster, other));
    if (monster.stuck_turns > 0 || play.dice.chance(1, 7)) return;
    other.moods.remove(Mood::asleep);
    unmask(play, other);
    play.level.swap_places(monster, other);
    play.tell_of(monster, "{The} shoulders {1:the} aside.", other);
    meet_ground(play, monster);
}

[[gnu::always_inline]] inline void settle_in(Play& play, Body& monster, bool gathers) {
    if (play.level.littered().has(monster.at) && monster.post == nowhere) {
        graze(play, monster);
        if (gathers) gather(play, monster);
    }
    if (monster.species().has(Habit::lurks) && can_hide_here(play.level, monster) && play.dice.chance(4, 5))
        monster.moods.add(Mood::hidden);
}

/// Returns whether it moved.
[[gnu::always_inline]] inline bool roam(Play& play, Body& monster, bool enraged) {
    if (monster.species().is_covetous()) return false;
    if (play.you.engulfed() && !monster.is(Mood::fleeing)) return true;
    // Setting off gives it a second look.
    if (monster.believed_hero != play.hero().at) guess_where_hero_is(play, monster);
    const Course course = set_course(play, monster);
    if (course.goal == monster.at && course.gathers && !play.level.pile(monster.at).empty()) {
        settle_in(play, monster, true);
        return true;
    }
    Steps steps = choices_of(play, monster);
    if (steps.empty() && monster.species().is_unicorn() && play.dice.chance(1, 2)) {
        teleport_at_random(play, monster);
        return true;
    }
    // Making for the hero's own square is an attack.
    const bool lunges = is_within_reach(monster, monster.believed_hero) && (monster.hostile() || enraged) &&
                        !monster.species().is_unicorn() && monster.believed_hero == play.hero().at;
    if (lunges) steps.add(monster.believed_hero);
    const Point step = choose_step(play, monster, steps, course.goal, course.urge);
    if (step == nowhere && monster.segments > 0) wither(play, monster);
    if (step == nowhere || (lunges && step == monster.believed_hero)) return false;
    if (play.level.going().is_occupied(step)) go_through(play, monster, *play.level.body_at(step));
    else take_step(play, monster, step);
    if (monster.exists()) settle_in(play, monster, course.gathers);
    return true;
}

/// Only a swimmer can get at a hero who is under water, from near or far.
bool is_kept_off_by_water(Play& play, const Body& monster) {
    return play.you.knacks.has(Knack::submerged) && !monster.is(Trait::swims);
}

void attack_where_hero_seems(Play& play, Body& monster) {
    if (is_kept_off_by_water(play, monster)) return;
    call_for_help(play, monster);
    if (use_item_on_hero(play, monster)) return;
    if (monster.believed_hero == play.hero().at) monster_attacks(play, monster, play.hero());
    else attack_empty_square(play, monster);
    if (monster.form != Species::long_worm || !monster.exists()) return;
    // Each segment within reach strikes too, and the head counts as one.
    const auto tail = play.level.tail_of(monster);
    auto blows = 1 + std::ranges::count_if(tail, [&](Point segment) { return adjacent(segment, play.hero().at); });
    for (; blows > 0 && monster.exists(); --blows) monster_attacks(play, monster, play.hero());
}

/// Returns whether it is up and about.
bool stirs(Play& play, Body& monster) {
    if (monster.has(Property::helpless) || (monster.is(Trait::hides) && lies_low(play, monster))) return false;
    if (!monster.moods.has_any({Mood::asleep, Mood::unencountered})) return true;
    if (monster.form == Species::wizard_of_yendor && monster.is(Mood::asleep) && has_amulet(play.game) &&
        play.dice.chance(1, 40)) {
        play.say("Far off, something wakes and knows what you carry.");
        monster.moods.remove(Mood::asleep);
    }
    if (monster.is(Mood::unencountered) && !can_see_hero(play, monster) && monster.hit_points == monster.max_hit_points)
        return false;
    monster.moods.remove(Mood::unencountered);
    if (monster.is(Mood::asleep) && !is_disturbed(play, monster)) return false;
    monster.moods.remove(Mood::asleep);
    return true;
}

bool yields_to_conflict(Play& play, const Body& monster) {
    if (!play.rules.conflict_goes_by_charisma)
        return play.rules.conflict_is_sure || !resists(play, monster, ring_potency);
    const Body& hero = play.hero();
    const bool sees_hero =
        monster.can_see() && (!hero.has(Property::invisibility) || monster.has(Property::see_invisible));
    return sees_hero &&
           play.dice.chance(std::min(19, attribute(play.game, Attribute::charisma) + hero.level - monster.level), 20);
}

bool is_in_conflict(Play& play, const Body& monster) {
    return play.hero().has(Property::conflict) && play.in_line(monster.at) &&
           squared_distance(monster.at, play.hero().at) <= 64 && yields_to_conflict(play, monster);
}

/// It goes for the neighbour that has been on the level longest. Returns whether it hit.
bool brawl(Play& play, Body& monster) {
    if (!monster.can_see() || monster.form == Species::wizard_of_yendor) return false;
    for (Body& other : play.level.bodies) {
        if (!other.is_hero() && adjacent(monster.at, other.at))
            return fight(play, monster, other) || !monster.exists() || play.rules.conflict_is_sure;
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
    constexpr EnumSet<Strike> from_afar{Strike::gaze, Strike::breath, Strike::spit, Strike::cast};
    if (!monster.pack && !monster.species().strikes.has_any(from_afar)) return;
    if (!monster.exists() || !monster.hostile() || squared_distance(monster.at, monster.believed_hero) > 64 ||
        adjacent(monster.at, monster.believed_hero) || is_kept_off_by_water(play, monster))
        return;
    if (!use_item_on_hero(play, monster)) attack_from_afar(play, monster, play.hero());
}

bool shies_from_hero(Play& play, const Body& monster) {
    const Point hero = play.hero().at;
    return is_scared_of(play, monster, hero) ||
           (respects_sanctuary(monster) && is_sanctuary(play.game, hero) && is_sanctuary(play.game, monster.at)) ||
           (monster.form == Species::gremlin && wields(play.level, play.hero(), Artifact::sunsword) &&
            play.dice.chance(4, 5));
}

bool is_at_bay(Play& play, const Body& monster) {
    return play.rules.cornered_monsters_fight && possible_steps(play, monster).empty();
}

void walk_or_fight(Play& play, Body& monster, bool enraged) {
    const bool within_reach = is_within_reach(monster, monster.believed_hero);
    const bool scared = within_reach && shies_from_hero(play, monster);
    if (scared && !monster.is(Mood::fleeing))
        frighten(play, monster, play.detail.die(play.dice.chance(1, 7) ? 100 : 10));
    // Within reach, drawing a weapon costs only the blow that it would have struck.
    if (monster.pack && monster.hostile() && !within_reach &&
        squared_distance(monster.at, monster.believed_hero) <= 8 && !backs_off(play, monster) &&
        draws_weapon(play, monster))
        return;
    if (!within_reach || is_distracted(play, monster)) {
        const bool moved =
            casts_on_the_move(play, monster) || move_by_quirk(play, monster) || roam(play, monster, enraged);
        if (moved || !within_reach) return shoot_if_able(play, monster);
    }
    if ((monster.hostile() || enraged) && (!scared || is_at_bay(play, monster))) attack_where_hero_seems(play, monster);
}

bool helps_itself(Play& play, Body& monster) {
    if (!monster.species().thinks()) return false;
    const int distance = squared_distance(monster.at, monster.believed_hero);
    return distance <= 36 && ((distance <= 25 && save_itself(play, monster)) || improve_itself(play, monster));
}

void replace_guardian(Play& play, Body& angel) {
    play.tell_of(angel, "{The} turns from you in sorrow, and is gone.");
    dismiss(play, angel);
    summon_avengers(play);
}

/// It wakes, recovers, walks or attacks.
[[gnu::always_inline]] inline void take_move(Play& play, Body& monster) {
    if (!stirs(play, monster)) return;
    if (play.you.engulfed() && play.you.held_by == monster.id) {
        warp_with_prey(play, monster);
        return static_cast<void>(monster_attacks(play, monster, play.hero()));
    }
    if (monster.is(Mood::guardian) && play.hero().has(Property::conflict)) return replace_guardian(play, monster);
    const bool enraged = is_in_conflict(play, monster);
    if (&monster == play.steed()) return enraged ? leave_saddle(play, Parting::thrown) : take_steed_move(play, monster);
    if (enraged && brawl(play, monster)) return;
    if (monster.is(Mood::fleeing) && monster.has(Property::teleportitis) && play.dice.chance(1, 40))
        return teleport_at_random(play, monster);
    recover_wits(play, monster);
    if (play.level.engraving_at(monster.at) != nullptr) scuff(play, monster.at, 1);
    if (play.level.town && is_peaceful_watchman(monster)) watch_hero_at_work(play, monster);
    locate_hero(play, monster);
    if (act_on_quirk(play, monster) || monster.meal_turns > 0 || helps_itself(play, monster)) return;
    if (monster.tame() && !enraged) take_pet_move(play, monster);
    else if (monster.post != nowhere && stays_at_post(play, monster)) keep_post(play, monster);
    else walk_or_fight(play, monster, enraged);
}

}  // namespace

bool move_monsters(Play& play) {
    bool more = false;
    for (Body& monster : play.level.bodies) {
        if (monster.movement < normal_speed || monster.is_hero()) continue;
        monster.movement -= normal_speed;
        more = more || monster.movement >= normal_speed;
        take_move(play, monster);
        if (play.you.knacks.has(Knack::riding)) check_seat(play);
        if (play.game.journey) break;
    }
    return more;
}

}  // namespace naiad
