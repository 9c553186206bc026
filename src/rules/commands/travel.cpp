#include "rules/commands/travel.hpp"

#include "rules/commands/doors.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/commands/move.hpp"
#include "world/query/wayfinding.hpp"

namespace naiad {
namespace {

std::optional<Point> step_all_the_way(Play& play, Point target, Detours detours) {
    return first_step(play.game, [target](Point at) { return at == target ? 0 : 1; }, detours);
}

/// Or as near to it as can be.
std::optional<Point> step_to(Play& play, Point target) {
    note_monsters_beside(play);
    if (const std::optional<Point> step = step_all_the_way(play, target, Detours::yes)) return step;
    return first_step(play.game, [target](Point at) { return squared_distance(at, target); });
}

const Body* stranger_at(Play& play, Point at) {
    const Body* monster = play.level.body_at(at);
    return monster != nullptr && !monster->tame() && play.spots(*monster) ? monster : nullptr;
}

bool pet_lags_behind(Play& play) {
    return play.level.bodies.any(
        [&](const Body& pet) { return pet.tame() && !adjacent(pet.at, play.hero().at) && play.spots(pet); });
}

bool take_stairs(Play& play) {
    constexpr int most_waits = 15;
    if (pet_lags_behind(play) && ++play.you.activity.waits <= most_waits) return true;
    return play.level.terrain(play.hero().at) == Terrain::up_stairs ? do_go_up(play, {}) : do_go_down(play, {});
}

}  // namespace

void note_monsters_beside(Play& play) {
    for (const Point offset : compass_points) {
        const Point at = play.hero().at + offset;
        if (stranger_at(play, at) != nullptr) play.level.memory.change(at).recalled.add(Recalled::obstructed);
    }
}

bool follow_way(Play& play, Point step) {
    constexpr int most_waits = 10;
    const Point to = play.hero().at + step;
    if (const Body* monster = stranger_at(play, to))
        return (!monster->hostile() && ++play.you.activity.waits <= most_waits) ||
               play.refuse("{The} is in the way.", *monster);
    if (play.level.terrain(to) != Terrain::closed_door) return step_hero(play, step, Gait::running);
    const bool took_move = open_door(play, to);
    if (!play.level.tile(to).is(TileFlag::locked)) return took_move;
    play.level.memory.change(to).recalled.add(Recalled::locked);
    play.you.activity = {};
    return took_move;
}

bool do_travel(Play& play, const Command& command) {
    std::optional<Point> target = command.target;
    if (!target) {
        const Answer answer = play.ask({.form = Form::position,
                                        .id = command.prefixed ? QuestionId::target_in_view : QuestionId::other,
                                        .prompt = "Where do you want to travel to?"});
        if (!answer.cancelled) target = answer.at;
    }
    if (!target || !on_map(*target)) return false;
    const bool afar = command.level && command.level != play.level.address();
    if (!afar && *target == play.hero().at) return play.refuse("You are already here.");
    if (afar ? stairs_towards(play.game, *command.level) == nowhere : !step_to(play, *target))
        return play.refuse("You know no way there.");
    if (!afar && !step_all_the_way(play, *target, Detours::no))
        play.say("You know no way there, and make for the nearest spot.");
    play.you.activity = {.task = Task::travel,
                         .moves_left = afar ? greatest_depth * longest_way : longest_way,
                         .target = *target,
                         .level = afar ? command.level : std::nullopt};
    return continue_travel(play);
}

bool continue_travel(Play& play) {
    Activity& travel = play.you.activity;
    play.look_around();
    if (travel.level == play.level.address())
        travel = {.task = Task::travel, .moves_left = longest_way, .target = travel.target, .threats = travel.threats};
    const Point target = travel.level ? stairs_towards(play.game, *travel.level) : travel.target;
    if (target == nowhere || --travel.moves_left <= 0) return false;
    if (travel.level && target == play.hero().at) return take_stairs(play);
    const std::optional<Point> step = step_to(play, target);
    if (!step && target != play.hero().at) play.say("You know no way on from here.");
    return step && follow_way(play, *step);
}

}  // namespace naiad
