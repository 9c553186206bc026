// Running and travelling. Both go by the hero's memory of the map, never by the truth.
#include <algorithm>

#include "commands/handlers.hpp"
#include "play/arguments.hpp"

namespace naiad {
namespace {

/// Far more than any way across a level, so that only a loop runs out of them.
constexpr int most_moves = 500;

Ground known_ground(const Level& level, Point at) { return on_map(at) ? level.memory[at].ground : Ground::stone; }

bool is_door_frame(Ground ground) {
    return ground >= Ground::vertical_open_door && ground <= Ground::horizontal_closed_door;
}
bool is_door(Ground ground) { return ground == Ground::doorway || is_door_frame(ground); }
bool is_fixture(Ground ground) { return ground >= Ground::up_stairs; }

bool seems_passable(const Level& level, Point at) {
    const Ground ground = known_ground(level, at);
    if (!is_door(ground) && (ground < Ground::floor || ground >= Ground::water)) return false;
    if (const Trap* trap = level.trap_at(at); trap != nullptr && trap->seen) return false;
    return !level.memory[at].recalled.has(Recalled::item) || level.memory[at].item != ItemKind::boulder;
}

bool seems_walkable(const Level& level, Point from, Point to) {
    const bool framed = is_door_frame(known_ground(level, from)) || is_door_frame(known_ground(level, to));
    return seems_passable(level, to) && !(framed && diagonal(from, to));
}

/// The ways on from a corridor square, other than back. Of two that touch, only the straight one counts.
SmallList<Point, 8> ways_on(const Level& level, Point at, Point heading) {
    const Point behind = at - heading;
    SmallList<Point, 8> ways;
    for (const Point offset : compass) {
        const Point way = at + offset;
        if (!seems_walkable(level, at, way) || squared_distance(way, behind) <= 1) continue;
        const bool cuts_corner =
            diagonal(at, way) && (seems_passable(level, {way.x, at.y}) || seems_passable(level, {at.x, way.y}));
        if (!cuts_corner) ways.push_back(offset);
    }
    return ways;
}

bool passes_something(const Level& level, Point at, Point heading) {
    return std::ranges::any_of(compass, [&](Point offset) {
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

/// The first step of the shortest known way to the target, or else to the reachable square nearest to it.
std::optional<Point> first_step(const Level& level, Point from, Point target) {
    Grid<std::int8_t> opening;  // for each square reached, 1 + the index of the first step towards it
    std::vector<Point> frontier{from};
    opening[from] = -1;
    Point best = from;
    for (std::size_t next = 0; next < frontier.size() && best != target; ++next) {
        const Point at = frontier[next];
        if (squared_distance(at, target) < squared_distance(best, target)) best = at;
        // Straight steps first, so that the way does not zigzag.
        for (const int index : {0, 2, 4, 6, 1, 3, 5, 7}) {
            const Point to = at + compass[index];
            if (!seems_walkable(level, at, to) || opening[to] != 0) continue;
            opening[to] = at == from ? static_cast<std::int8_t>(index + 1) : opening[at];
            frontier.push_back(to);
        }
    }
    return best == from ? std::nullopt : std::optional(compass[opening[best] - 1]);
}

}  // namespace

bool do_run(Play& play, const Command& command) {
    const std::optional<Direction> direction = choose_direction(play, command);
    if (!direction || !is_compass(*direction)) return false;
    const Task task = command.verb == Verb::run ? Task::run : Task::rush;
    play.you.activity = {.task = task, .moves_left = most_moves, .target = offset_of(*direction)};
    return step_hero(play, offset_of(*direction), Gait::running);
}

bool continue_running(Play& play) {
    Activity& run = play.you.activity;
    play.look_around();
    const std::optional<Point> heading = next_heading(play.level, play.hero().at, run);
    if (!heading || --run.moves_left <= 0) return false;
    run.target = *heading;
    return step_hero(play, *heading, Gait::running);
}

bool do_travel(Play& play, const Command& command) {
    std::optional<Point> target = command.target;
    if (!target) {
        const Answer answer = play.ask({.form = Form::position, .prompt = "Where do you want to travel to?"});
        if (!answer.cancelled) target = answer.at;
    }
    if (!target || !on_map(*target)) return false;
    play.you.activity = {.task = Task::travel, .moves_left = most_moves, .target = *target};
    if (*target == play.hero().at) play.say("You are already here.");
    else if (!first_step(play.level, play.hero().at, *target)) play.say("You know no way there.");
    return continue_travel(play);
}

bool continue_travel(Play& play) {
    Activity& travel = play.you.activity;
    play.look_around();
    const std::optional<Point> step = first_step(play.level, play.hero().at, travel.target);
    if (!step || --travel.moves_left <= 0) return false;
    const Point to = play.hero().at + *step;
    if (play.level.terrain(to) == Terrain::closed_door) return open_door(play, to);
    return step_hero(play, *step, Gait::running);
}

}  // namespace naiad
