#include "rules/commands/explore.hpp"

#include <algorithm>

#include "lore/words/bearing.hpp"
#include "rules/commands/encounters.hpp"
#include "rules/commands/floor.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/commands/search.hpp"
#include "rules/commands/travel.hpp"
#include "world/query/footing.hpp"
#include "world/query/places.hpp"
#include "world/query/wayfinding.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

/// Up to a monster only if there is no other way, so that the player learns what stands in it.
std::optional<Point> step_round_monsters(Play& play, const std::function<int(Point)>& score) {
    note_monsters_beside(play);
    const std::optional<Point> step = first_step(play.game, score, Detours::yes);
    return step || score(play.hero().at) == 0 ? step : first_step(play.game, score);
}

/// A shop's goods are not worth a stop each.
bool is_unexamined(const Level& level, Point at) {
    const Memory& memory = level.memory[at];
    return memory.recalled.has(Recalled::item) && !memory.recalled.has(Recalled::examined) &&
           std::ranges::none_of(level.shops, [at](const Shop& shop) { return shop.tended && shop.floor.contains(at); });
}

bool is_dull(ItemKind kind) {
    using enum ItemKind;
    return is_any_of(kind, corpse, statue, boulder, iron_chain, heavy_iron_ball);
}

bool has_unexamined_items(const Level& level, Point at) {
    return is_unexamined(level, at) && !is_dull(level.memory[at].item);
}

bool is_a_find(const Item& item) { return !is_dull(item.kind) && !item.known.has(Known::fetched); }

bool step_to_examine(Play& play, Point step) {
    const Point to = play.hero().at + step;
    const bool is_new = is_unexamined(play.level, to);
    const bool took_move = follow_way(play, step);
    if (is_known_locked(play.level, to)) play.say("The door is to the {}.", name_of(direction_of(step)));
    if (is_new && play.you.activity.task == Task::explore && play.hero().at == to && has_means(play, Need::floor) &&
        play.level.pile(to).find(is_a_find) != nullptr) {
        play.you.activity = {};
        tell_of_pile(play);
    }
    return took_move;
}

bool borders_the_unknown(const Level& level, Point at) {
    return std::ranges::any_of(compass_points,
                               [&](Point step) { return known_ground(level, at + step) == Ground::unexplored; });
}

std::optional<Point> step_to_the_unknown(Play& play) {
    const Level& level = play.level;
    const Point from = play.hero().at;
    const bool gathers = !is_airborne(play.hero());
    return step_round_monsters(play, [&](Point at) {
        return at != from && ((gathers && has_unexamined_items(level, at)) || borders_the_unknown(level, at)) ? 0 : 1;
    });
}

bool lacks_way_down(const Game& game) {
    bool known = false;
    whole_map.for_each([&](Point at) {
        known = known || is_any_of(known_ground(game.level, at), Ground::down_stairs, Ground::down_ladder);
    });
    return !known && (game.level.site == Site::ordinary || level_below(game));
}

bool is_at_locked_way_on(const Level& level, Point at) {
    return std::ranges::any_of(compass_points, [&](Point step) {
        return !diagonal({}, step) && is_known_locked(level, at + step) && borders_the_unknown(level, at + step);
    });
}

/// When all else is explored, a locked door is likelier to lead on than a wall. Once searching has begun, the player
/// has decided against it.
std::optional<Point> step_to_explore(Play& play) {
    if (const std::optional<Point> step = step_to_the_unknown(play)) return step;
    const auto is_searched = [](const Memory& memory) { return memory.recalled.has(Recalled::searched); };
    if (!lacks_way_down(play.game) || play.level.memory.count(is_searched) > 0) return std::nullopt;
    return step_round_monsters(play, [&](Point at) { return is_at_locked_way_on(play.level, at) ? 0 : 1; });
}

constexpr int unpromising = 2;

/// How good a square is to search from: 0 in a dead end, 1 at a wall with room for more behind it.
int rank_for_searching(const Level& level, Point at) {
    constexpr Point sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const auto is_open = [&](Point side) { return known_ground(level, at + side) >= Ground::doorway; };
    const bool dead_end = std::ranges::count_if(sides, is_open) <= 1;
    for (const Point side : sides) {
        const Point wall = at + side;
        if (!on_map(wall) || is_open(side) || level.memory[wall].recalled.has(Recalled::searched)) continue;
        if (dead_end) return 0;
        if (known_ground(level, wall) > Ground::stone && known_ground(level, wall + side) == Ground::unexplored &&
            known_ground(level, wall + side + side + side) == Ground::unexplored)
            return 1;
    }
    return unpromising;
}

void search_here(Play& play) {
    constexpr int turns_at_a_spot = 15;  // which find nine hidden doors in ten
    if (++play.you.activity.waits >= turns_at_a_spot) {
        play.you.activity.waits = 0;
        for (const Point offset : compass_points) {
            const Point at = play.hero().at + offset;
            if (on_map(at)) play.level.memory.change(at).recalled.add(Recalled::searched);
        }
    }
    search_around(play);
}

/// The nearest square that keeps the hero from the unknown, a locked door before any other.
std::optional<Point> nearest_obstacle(const Game& game) {
    const Level& level = game.level;
    std::vector<Point> obstacles;
    whole_map.for_each([&](Point at) {
        if (known_ground(level, at) >= Ground::doorway && borders_the_unknown(level, at) &&
            (is_known_locked(level, at) || !seems_passable(level, at)))
            obstacles.push_back(at);
    });
    if (obstacles.empty()) return std::nullopt;
    return std::ranges::min(obstacles, {}, [&](Point at) {
        return std::pair(!is_known_locked(level, at), squared_distance(at, game.hero_body().at));
    });
}

std::string_view name_of_obstacle(const Level& level, Point at) {
    if (is_known_locked(level, at)) return "locked door";
    if (const Trap* trap = level.trap_at(at); trap != nullptr && trap->seen) return info(trap->kind).name;
    const Memory& memory = level.memory[at];
    return memory.recalled.has(Recalled::item) && memory.item == ItemKind::boulder ? "boulder"
                                                                                   : info(memory.ground).name;
}

bool end_exploring(Play& play) {
    const std::optional<Point> obstacle = nearest_obstacle(play.game);
    if (!obstacle && !lacks_way_down(play.game))
        return play.refuse("Explored.  Any more is hidden: search the dead ends and walls.");
    if (!obstacle) return play.refuse("Explored, and no way down.  Explore again to search the dead ends and walls.");
    std::string_view advice = lacks_way_down(play.game) ? "  Explore again to search." : "";
    if (is_known_locked(play.level, *obstacle) && adjacent(*obstacle, play.hero().at) && lacks_way_down(play.game))
        advice = "  Kick or unlock it, or explore again.";
    return play.refuse("Explored, up to the {} {1}.{2}", name_of_obstacle(play.level, *obstacle),
                       bearing(*obstacle - play.hero().at), advice);
}

/// The nearest, or null.
const Body* foe_nearby(Play& play) {
    constexpr int wary_range = 5;
    const Body* nearest = nullptr;
    int reach = wary_range;
    for (const Body& monster : play.level.bodies) {
        const int distance = steps_between(monster.at, play.hero().at);
        if (distance <= reach && monster.hostile() && monster.can_act() && monster.species().speed > 1 &&
            may_attack(play, monster) && play.spots(monster) && play.in_line(monster.at)) {
            nearest = &monster;
            reach = distance;
        }
    }
    return nearest;
}

}  // namespace

bool do_explore(Play& play) {
    if (play.blind() || play.confused() || play.hero().has(Property::stunned))
        return play.refuse("You are in no state to explore.");
    if (play.you.hunger >= Hunger::weak) return play.refuse("You are too hungry to explore.");
    if (const Body* foe = foe_nearby(play)) return play.refuse("Not with {the} so near.", *foe);
    const bool seeks = lacks_way_down(play.game) && !step_to_explore(play);
    if (seeks) play.say("You look for a hidden way.");
    play.you.activity = {.task = seeks ? Task::seek_hidden_way : Task::explore, .moves_left = longest_way};
    return seeks ? continue_seeking_hidden_way(play) : continue_exploring(play);
}

bool continue_exploring(Play& play) {
    play.look_around();
    if (play.blind() || --play.you.activity.moves_left <= 0) return false;
    if (const Body* foe = foe_nearby(play)) return play.refuse("You stop for {a}.", *foe);
    const std::optional<Point> step = step_to_explore(play);
    return step ? step_to_examine(play, *step) : end_exploring(play);
}

bool continue_seeking_hidden_way(Play& play) {
    play.look_around();
    if (play.blind() || --play.you.activity.moves_left <= 0) return false;
    const auto rank = [&](Point at) { return rank_for_searching(play.level, at); };
    if (const std::optional<Point> step = step_round_monsters(play, rank)) return follow_way(play, *step);
    if (rank(play.hero().at) < unpromising) {
        search_here(play);
        return true;
    }
    whole_map.for_each([&](Point at) {
        if (play.level.memory[at].recalled.has(Recalled::searched))
            play.level.memory.change(at).recalled.remove(Recalled::searched);
    });
    return play.refuse("You have found no hidden way.  Explore again to search once more.");
}

}  // namespace naiad
