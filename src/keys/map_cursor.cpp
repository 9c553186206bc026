#include "keys/map_cursor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace naiad {
namespace {

constexpr int long_stride = 8;
constexpr std::string_view feature_symbols = "<>_{}#\\|+";

bool is_door(Ground ground) { return ground >= Ground::doorway && ground <= Ground::horizontal_closed_door; }

/// Walls, floors and corridors share their symbols with graves and sinks, but nobody wants to jump to them.
bool is_feature(Ground ground) {
    return ground >= Ground::vertical_closed_door &&
           !is_any_of(ground, Ground::floor, Ground::dark_floor, Ground::corridor);
}

/// A door that leads into the unknown, or the last known square of a corridor.
bool is_frontier(const View& view, Point at) {
    const Ground ground = view.map[at].ground;
    if (!is_door(ground) && ground != Ground::corridor) return false;
    const auto is_way = [&](Point step) { return on_map(at + step) && view.map[at + step].ground >= Ground::doorway; };
    // A diagonal neighbour is a way of its own only if no straight one leads to it.
    const auto ways = std::ranges::count_if(compass, [&](Point step) {
        return is_way(step) && (!diagonal({}, step) || (!is_way({step.x, 0}) && !is_way({0, step.y})));
    });
    return ways < 2;
}

bool is_target(char key, const View& view, Point at) {
    const Cell& cell = view.map[at];
    switch (key) {
        case 'm': return is_any_of(cell.shown, Shown::monster, Shown::unseen_monster);
        case 'o': return cell.shown == Shown::item;
        case '^': return cell.shown == Shown::trap;
        case 'd': return is_door(cell.ground);
        case 'x': return is_frontier(view, at);
        default: return is_feature(cell.ground) && info(cell.ground).symbol == key;
    }
}

/// Nearest to the hero first.
std::vector<Point> targets_of(char key, const View& view) {
    std::vector<Point> found;
    whole_map.for_each([&](Point at) {
        if (is_target(key, view, at)) found.push_back(at);
    });
    std::ranges::sort(found, {}, [&](Point at) { return std::array{squared_distance(view.hero, at), at.y, at.x}; });
    return found;
}

}  // namespace

MapCursor::MapCursor(std::string prompt, Point start) : at_(start), remark_(std::move(prompt) + "  (? for help)") {}

Intent MapCursor::press(Key key, const Surroundings& around) {
    const char letter = ascii_of(key);
    if (is_cancel(key)) return Answer{.cancelled = true};
    if (key == keys::enter || key == keys::centre || is_any_of(letter, '.', ',', ';', ':')) return Answer{.at = at_};

    remark_.clear();
    helping_ = false;
    if (const auto heading = heading_of(key, around.number_pad)) slide(*heading);
    else if (letter == '@') at_ = around.view->hero;
    else jump(letter, *around.view);
    return Pending{};
}

Display MapCursor::display(const Surroundings& around) const {
    Display display{.line = remark_.empty() && around.describe ? around.describe(at_) : remark_, .cursor = at_};
    if (helping_) {
        display.hint =
            "Move the cursor as you would the hero; . picks the square and Esc leaves.  Jump with @ to yourself, "
            "m to a monster, o to an item, d to a door, ^ to a trap, x to the unexplored, or < > { _ # to that "
            "feature.";
    }
    return display;
}

void MapCursor::slide(Heading heading) {
    const Point step = offset_of(heading.direction);
    for (int left = heading.pace == Pace::walk ? 1 : long_stride; left > 0 && on_map(at_ + step); --left) {
        at_ = at_ + step;
    }
}

void MapCursor::jump(char key, const View& view) {
    const bool backwards = is_any_of(key, 'M', 'O', 'D', 'X');
    if (backwards) key = lower_case({&key, 1})[0];
    const bool feature = feature_symbols.find(key) != std::string_view::npos;
    if (!feature && !is_any_of(key, 'm', 'o', 'd', 'x', '^')) {
        helping_ = true;
        return;
    }

    std::vector<Point> targets = targets_of(key, view);
    if (targets.empty()) {
        remark_ = feature ? fmt::format("Can't find dungeon feature '{}'.", key) : "You know of none on this level.";
        return;
    }
    if (backwards) std::ranges::reverse(targets);
    const auto current = std::ranges::find(targets, at_);
    at_ = targets.end() - current > 1 ? *(current + 1) : targets.front();
}

}  // namespace naiad
