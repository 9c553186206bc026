#include "rules/ai/steps.hpp"

#include <algorithm>

#include "rules/ground/arrival.hpp"
#include "rules/ground/digging.hpp"
#include "rules/ground/traps.hpp"
#include "rules/monsters/temper.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

bool can_open(const Level& level, const Body& monster, Point at) {
    const Tile& door = level.tile(at);
    return door.terrain == Terrain::closed_door && !door.is(TileFlag::locked) && !monster.is(Trait::handless) &&
           monster.species().size > Size::tiny;
}

/// Those that need a pick keep it as a weapon once the hero is near.
bool can_tunnel(const Level& level, const Body& monster, Point to) {
    if (!whole_map.grown(-1).contains(to) || level.body_at(to) != nullptr || monster.tame() || level.is_impassable(to))
        return false;
    if (!monster.is(Trait::needs_pick)) return true;
    return squared_distance(monster.at, monster.believed_hero) > 8 &&
           level.pack(monster).find([](const Item& item) { return is_pick(item.kind); }) != nullptr;
}

bool can_step(const Level& level, const Body& monster, Point to) {
    const Terrain terrain = level.terrain(to);

    if (is_rock(terrain) && !monster.is(Trait::phases))
        return monster.is(Trait::tunnels) && can_tunnel(level, monster, to);
    if (level.body_at(to) != nullptr ||
        !(suits(level, monster.species(), to) || (on_map(to) && can_open(level, monster, to))))
        return false;
    if (monster.species().family == Family::sea_monster && is_water(level.terrain(monster.at)) && !is_water(terrain))
        return false;
    if (const Trap* trap = level.trap_at(to);
        trap != nullptr && (monster.known_traps.has(trap->kind) || (level.branch == Branch::sokoban && trap->seen)))
        return false;
    if (!diagonal(monster.at, to) || monster.is(Trait::phases)) return true;
    if (monster.form == Species::grid_bug || doorway_bars_step(level, monster.at, to)) return false;
    return !is_tight_squeeze(level, monster.at, to) || can_squeeze(level, monster);
}

/// Whether nothing about the monster or where it stands has a bearing on its steps.
bool is_at_ease(const Level& level, const Body& monster) {
    return whole_map.grown(-1).contains(monster.at) && level.tile(monster.at).terrain >= Terrain::doorway &&
           !monster.species().traits.has_any({Trait::phases, Trait::tunnels});
}

bool shuns_retracing(Play& play, const Body& monster, Point step, int choices) {
#pragma GCC unroll 4
    for (int age = 0; age < std::ssize(monster.came_from); ++age) {
        if (monster.came_from[age] == step && age < choices - 1 && !play.dice.chance(1, 4 * (choices - age)))
            return true;
    }
    return false;
}

}  // namespace

Steps possible_steps(const Level& level, const Body& monster) {
    Steps steps;
    // Of two steps that are as good, the order decides, and players know NetHack's monsters by this one.
    static constexpr Point by_columns[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};
    const Point from = monster.at;
    if (!is_at_ease(level, monster)) {
        for (const Point offset : by_columns) {
            if (can_step(level, monster, from + offset)) steps.push_back(from + offset);
        }
        return steps;
    }
    // Monsters' steps are much of all that a game computes, so the plain cases are settled here.
    const bool goes_aslant = monster.form != Species::grid_bug;

#pragma GCC unroll 8
    for (const Point offset : by_columns) {
        const Point to = from + offset;
        const Going going = level.going(to);
        if (going == Going::rock || going == Going::occupied || (diagonal({}, offset) && !goes_aslant)) continue;
        const bool roomy = !diagonal({}, offset) || level.going({from.x, to.y}) == Going::clear ||
                           level.going({to.x, from.y}) == Going::clear;
        if ((going == Going::clear && roomy) || can_step(level, monster, to)) steps.push_back(to);
    }
    return steps;
}

std::optional<Point> choose_step(Play& play, const Body& monster, const Steps& steps, Point goal, Urge urge) {
    if (steps.empty()) return std::nullopt;
    if (urge == Urge::none) return play.dice.pick(steps);
    std::optional<Point> best;
    int best_score = 0;
    for (const Point step : steps) {
        const int score = squared_distance(step, goal) * (urge == Urge::towards ? -1 : 1);
        if ((best && score <= best_score) || shuns_retracing(play, monster, step, static_cast<int>(steps.size())))
            continue;
        best = step;
        best_score = score;
    }
    return best;
}

void take_step(Play& play, Body& monster, Point to) {
    if (monster.stuck_turns > 0) return struggle(play, monster, false);
    const auto note_step = [&] {
        monster.came_from = {monster.at, monster.came_from[0], monster.came_from[1], monster.came_from[2]};
    };
    // Nearly every step is onto a square with nothing to meet.
    if (play.level.going(to) == Going::clear && !play.rules.lasting_elbereth && !monster.is(Mood::hidden) &&
        !monster.disguise) {
        note_step();
        return play.level.move(monster, to);
    }
    if ((play.rules.lasting_elbereth || !play.level.pile(to).empty()) && is_scared_of(play, monster, to)) return;
    unmask(play, monster);
    if (is_rock(play.level.terrain(to)) && !monster.is(Trait::phases)) {
        play.level.set_terrain(to, dug_out(play.level, to));
        if (play.dice.chance(1, 5)) play.hear("You hear crashing rock.");
    }
    if (can_open(play.level, monster, to)) {
        play.level.set_terrain(to, Terrain::open_door);
        if (play.sees(to)) play.say("A door swings open.");
        else play.hear("You hear hinges creak.");
    }
    note_step();
    arrive(play, monster, to);
}

std::optional<Point> trail_beside(const Hero& hero, Point at) {
    const int oldest = std::max(0, hero.trail_length - static_cast<int>(hero.trail.size()));
    int index = hero.trail_length - 1;
    while (index >= oldest) {
        const Point footprint = hero.trail[static_cast<std::size_t>(index) % hero.trail.size()];
        const int distance = steps_between(footprint, at);
        if (distance == 1) return footprint;
        // Footprints lie a step apart, so those just before a distant one cannot be near.
        index -= std::max(1, distance - 1);
    }
    return std::nullopt;
}

}  // namespace naiad
