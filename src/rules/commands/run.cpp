#include "rules/commands/run.hpp"

#include <algorithm>

#include "rules/commands/handlers.hpp"
#include "rules/commands/move.hpp"
#include "world/play/arguments.hpp"
#include "world/query/wayfinding.hpp"

namespace naiad {
namespace {

bool is_fixture(Ground ground) { return ground >= Ground::up_stairs && ground < Ground::water; }

/// The ways on from a corridor square, other than back. Of two that touch, only the straight one counts.
SmallList<Point, 8> ways_on(const Level& level, Point at, Point heading) {
    const Point behind = at - heading;
    SmallList<Point, 8> ways;
    for (const Point offset : compass_points) {
        const Point way = at + offset;
        if (!seems_walkable(level, at, way) || squared_distance(way, behind) <= 1) continue;
        const bool cuts_corner =
            diagonal(at, way) && (seems_passable(level, {way.x, at.y}) || seems_passable(level, {at.x, way.y}));
        if (!cuts_corner) ways.push_back(offset);
    }
    return ways;
}

bool passes_something(const Level& level, Point at, Point heading) {
    return std::ranges::any_of(compass_points, [&](Point offset) {
        const Point beside = at + offset;
        if (offset == heading || !on_map(beside) ||
            steps_between(beside, at - heading) <= (diagonal(at, beside) ? 1 : 0))
            return false;
        const Ground ground = known_ground(level, beside);
        if (is_door(ground)) return !diagonal(at, beside);
        return is_fixture(ground) || level.memory[beside].recalled.has(Recalled::item);
    });
}

/// Where a run goes from here, if anywhere.
std::optional<Point> next_heading(const Level& level, Point at, const Activity& run) {
    const Ground here = known_ground(level, at);
    if (is_door(here) || is_fixture(here) || !level.pile(at).empty()) return std::nullopt;
    if (here != Ground::corridor) {
        return run.task == Task::rush && passes_something(level, at, run.target) ? std::nullopt
                                                                                 : std::optional(run.target);
    }
    const auto ways = ways_on(level, at, run.target);
    if (ways.size() == 1) return ways[0];
    return run.task == Task::run && !ways.empty() ? std::optional(run.target) : std::nullopt;
}

}  // namespace

bool do_run(Play& play, const Command& command) {
    const std::optional<Direction> direction = choose_direction(play, command);
    if (!direction || !is_compass(*direction)) return false;
    const Task task = command.verb == Verb::run ? Task::run : Task::rush;
    play.you.activity = {.task = task, .moves_left = longest_way, .target = offset_of(*direction)};
    return step_hero(play, offset_of(*direction), Gait::running);
}

bool continue_running(Play& play) {
    Activity& run = play.you.activity;
    play.look_around();
    const std::optional<Point> heading = next_heading(play.level, play.hero().at, run);
    if (!heading || --run.moves_left <= 0) return false;
    if (const Body* ahead = play.level.body_at(play.hero().at + *heading); ahead != nullptr && play.spots(*ahead)) {
        if (play.game.settings.mentions_walls) play.say("{A} blocks your path.", *ahead);
        return false;
    }
    run.target = *heading;
    return step_hero(play, *heading, Gait::running);
}

}  // namespace naiad
