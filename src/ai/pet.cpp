#include "ai/pet.hpp"

#include <algorithm>

#include "ai/steps.hpp"
#include "combat/melee.hpp"
#include "effects/poison.hpp"
#include "query/footing.hpp"

namespace naiad {
namespace {

int worst_retaliation(const Body& monster) {
    int worst = 0;
    for (const Attack& attack : monster.species().attacks) {
        if (!is_any_of(attack.strike, Strike::passive, Strike::explode_on_death) || attack.harm == Harm::paralyse)
            continue;
        worst += (attack.damage.count == 0 ? monster.level + 1 : attack.damage.count) * attack.damage.sides;
    }
    return worst;
}

bool dares_attack(Play& play, const Body& pet, const Body& other) {
    if (other.is_hero() || other.tame() || other.level >= pet.level + 2) return false;
    if (worst_retaliation(other) >= pet.hit_points) return false;
    if (!other.hostile() && 4 * pet.hit_points < pet.max_hit_points) return false;
    if (petrifies(other.form) && !pet.has(Property::stoning_resistance)) return false;
    return !is_any_of(other.form, Species::floating_eye, Species::gelatinous_cube) || play.dice.chance(1, 10);
}

/// Returns whether there was a fight.
bool pick_fight(Play& play, Body& pet) {
    for (const Point offset : compass) {
        Body* other = play.level.body_at(pet.at + offset);
        if (other == nullptr || doorway_bars_step(play.level, pet.at, other->at) || !dares_attack(play, pet, *other))
            continue;
        const bool hit = monster_attacks(play, pet, *other);
        const bool both_stand = pet.exists() && other->exists() && is_within_reach(*other, pet.at);
        if (hit && both_stand && other->can_act() && play.dice.chance(3, 4)) monster_attacks(play, *other, pet);
        return true;
    }
    return false;
}

bool lies_cursed(const Level& level, Point at) {
    return level.pile(at).find([](const Item& item) { return item.cursed(); }) != nullptr;
}

Urge urge_of(Play& play, const Body& pet) {
    if (pet.has(Property::confusion)) return Urge::none;
    const Point hero = play.hero().at;
    const bool called = pet.called_on_turn > 0 && play.game.turn - pet.called_on_turn < 5;
    if (called || squared_distance(pet.at, hero) >= 9) return Urge::towards;
    if (pet.is(Mood::fleeing)) return Urge::away;
    // It comes to heel on stairs, so as not to be left behind, and in corridors, where there is no room to play.
    const bool at_heel = play.level.terrain(hero) != Terrain::floor;
    return squared_distance(pet.at, hero) > 1 && (at_heel || play.dice.chance(1, 4)) ? Urge::towards : Urge::none;
}

}  // namespace

void take_pet_move(Play& play, Body& pet) {
    if (pick_fight(play, pet)) return;
    Point goal = play.hero().at;
    const int distance = steps_between(pet.at, goal);
    if (distance > 1 && !play.in_line(pet.at)) goal = trail_beside(play.you, pet.at).value_or(goal);

    Steps steps;
    for (const Point step : possible_steps(play.level, pet)) {
        if (pet.is(Mood::leashed) && squared_distance(step, play.hero().at) > 4 &&
            steps_between(step, play.hero().at) >= distance)
            continue;
        if (!lies_cursed(play.level, step) || play.dice.chance(1, 13)) steps.push_back(step);
    }
    const Urge urge = urge_of(play, pet);
    // Close by it has no need to find a way round anything, so it forgets where it has been.
    if (distance <= 5) pet.came_from = {};
    const std::optional<Point> step = choose_step(play, pet, steps, goal, urge);
    const bool strays = step && urge == Urge::towards && squared_distance(*step, goal) > squared_distance(pet.at, goal);
    if (step && (!strays || play.dice.chance(1, 3))) take_step(play, pet, *step);
}

}  // namespace naiad
