#include "session/scene/battle.hpp"

#include <algorithm>

#include "rules/turn/turn.hpp"

namespace naiad {
namespace {

constexpr int most_rounds = 300;
/// In a real dungeon, one who is this far ahead is round a corner.
constexpr int lead_to_escape = 4;

int distance_to(Play& play, const Body& foe) { return steps_between(play.hero().at, foe.at); }

Command move_against(Play& play, const Body& foe) {
    const Point from = play.hero().at;
    const Point step{sign(foe.at.x - from.x), sign(foe.at.y - from.y)};
    if (play.you.engulfed()) return {.verb = Verb::fight, .direction = Direction::north};
    if (play.level.body_at(from + step) != nullptr) return {.verb = Verb::fight, .direction = direction_of(step)};
    const bool is_open = is_ground(play.level.terrain(from + step)) && !play.level.has_boulder(from + step);
    return is_open ? Command{.verb = Verb::step, .direction = direction_of(step)} : Command{.verb = Verb::search};
}

}  // namespace

const Body* body_in_direction(const Game& game, Direction direction) {
    const Point step = offset_of(direction);
    if (step == Point{}) return nullptr;
    for (Point at = game.hero_body().at + step; !blocks_way(game.level.terrain(at)); at = at + step) {
        if (const Body* body = game.level.body_at(at)) return body;
    }
    return nullptr;
}

BattleEnd fight_it_out(Play& play, std::vector<BodyId> foes, const std::function<void()>& poll) {
    const Address field = play.level.address();
    bool has_fled = false;
    const auto is_out = [&](BodyId id) {
        const Body* foe = play.level.bodies.find(id);
        const bool escapes = foe != nullptr && foe->is(Mood::fleeing) && distance_to(play, *foe) >= lead_to_escape;
        const auto is_stray = [&](const Stray& stray) { return stray.body && stray.body->id == id; };
        has_fled = has_fled || escapes || (foe == nullptr && std::ranges::any_of(play.game.strays, is_stray));
        return foe == nullptr || escapes;
    };
    for (int half_rounds = 0; half_rounds < 2 * most_rounds && play.level.address() == field; ++half_rounds) {
        std::erase_if(foes, is_out);
        if (foes.empty()) return has_fled ? BattleEnd::fled : BattleEnd::won;
        if (poll) poll();
        const BodyId nearest =
            std::ranges::min(foes, {}, [&](BodyId id) { return distance_to(play, play.level.bodies[id]); });
        if (play.you.awaits_world) pass_time(play);
        else perform(play, move_against(play, play.level.bodies[nearest]));
    }
    return BattleEnd::undecided;
}

}  // namespace naiad
