#include "player/keys/map_cursor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace naiad {
namespace {

constexpr int long_stride = 8;
constexpr std::string_view feature_symbols = "<>_{}#\\|+";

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
    const auto ways = std::ranges::count_if(compass_points, [&](Point step) {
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
        case 'a':
            return is_feature(cell.ground) ||
                   std::ranges::any_of(std::string_view("mo^d"), [&](char sort) { return is_target(sort, view, at); });
        case 'd': return is_door(cell.ground);
        case 'x': return is_frontier(view, at);
        default: return is_feature(cell.ground) && info(cell.ground).symbol == key;
    }
}

/// The room or the corridor that the hero is in, with its doors. From a door, both sides.
Grid<bool> area_around_hero(const View& view) {
    Grid<bool> area{};
    area[view.hero] = true;
    for (std::vector<Point> edge{view.hero}; !edge.empty();) {
        const Point from = edge.back();
        edge.pop_back();
        for (const Point step : compass_points) {
            const Point at = from + step;
            if (!on_map(at) || area[at] || view.map[at].ground < Ground::doorway) continue;
            area[at] = true;
            if (view.map[at].ground >= Ground::floor) edge.push_back(at);
        }
    }
    return area;
}

/// Nearest to the hero first.
std::vector<Point> targets_of(char key, const View& view, TargetFilter filter) {
    const Grid<bool> area = filter == TargetFilter::area ? area_around_hero(view) : Grid<bool>{};
    std::vector<Point> found;
    whole_map.for_each([&](Point at) {
        const bool passes = filter == TargetFilter::view ? view.map[at].marks.has(CellMark::in_sight)
                                                         : filter == TargetFilter::none || area[at];
        if (passes && is_target(key, view, at)) found.push_back(at);
    });
    std::ranges::sort(found, {}, [&](Point at) { return std::array{squared_distance(view.hero, at), at.y, at.x}; });
    return found;
}

bool look_alike(const Cell& one, const Cell& other) { return one.symbol == other.symbol && one.shown == other.shown; }

std::string bearing_of(Point offset, bool in_full) {
    if (offset == Point{}) return "here";
    if (adjacent({}, offset)) return std::string(name_of(direction_of(offset)));
    std::vector<std::string> legs;
    const auto add = [&](int steps, std::string_view way) {
        if (steps != 0) legs.push_back(fmt::format("{}{}", std::abs(steps), in_full ? way : way.substr(0, 1)));
    };
    add(offset.y, offset.y < 0 ? "north" : "south");
    add(offset.x, offset.x < 0 ? "west" : "east");
    return joined(legs, ",");
}

}  // namespace

std::string coordinates_of(Point at, Point hero, Coordinates way) {
    switch (way) {
        case Coordinates::compass:
        case Coordinates::full_compass: return " (" + bearing_of(at - hero, way == Coordinates::full_compass) + ")";
        case Coordinates::map: return fmt::format(" <{},{}>", at.x, at.y);
        case Coordinates::screen: return fmt::format(" [{:02},{:02}]", at.y + 2, at.x);
        case Coordinates::none: break;
    }
    return "";
}

MapCursor::MapCursor(std::string prompt, Point start, bool by_menu)
    : at_(start), prompt_(std::move(prompt)), by_menu_(by_menu) {}

Intent MapCursor::press(Key key, const Surroundings& around) {
    if (by_menu_ && !menu_) offer_what_is_in_view(around);
    if (menu_) return press_in_menu(key, around);
    key = around.options->meaning_of(translated(key, around.layout), KeyContext::cursor);
    const char letter = ascii_of(key);
    if (is_cancel(key)) return Answer{.cancelled = true};
    if (key == keys::enter || key == keys::centre || is_any_of(letter, '.', ',', ';', ':')) return Answer{.at = at_};

    remark_.clear();
    helping_ = untouched_ = false;
    if (const auto heading = heading_of(key, around.number_pad)) slide(*heading, around);
    else if (letter == '@') at_ = around.view->hero;
    else if (!switch_option(key, around)) jump(letter, around);
    return Pending{};
}

Display MapCursor::display(const Surroundings& around) const {
    if (menu_) return menu_->display(around);
    if (by_menu_) {
        MapCursor opened = *this;
        opened.offer_what_is_in_view(around);
        return opened.display(around);
    }
    Display display{.line = remark_, .cursor = at_};
    if (untouched_) display.title = prompt_;
    if (remark_.empty() && (untouched_ || !options(around).autodescribe))
        display.line = prompt_ + (around.options->verbose ? "  (? for help)" : "");
    else if (remark_.empty()) display.line = description(at_, around);
    if (helping_) {
        display.hint =
            "Move the cursor as you would the hero; . picks the square and Esc leaves.  Jump with @ to yourself, "
            "m to a monster, o to an item, d to a door, ^ to a trap, x to the unexplored, a to any, or < > { _ # to "
            "that "
            "feature.  ! lists them, \" filters them, * skips over like squares, and ^X stops the descriptions.";
    }
    return display;
}

std::string MapCursor::description(Point at, const Surroundings& around) {
    if (!around.describe) return "";
    return around.describe(at) + coordinates_of(at, around.view->hero, around.options->whatis_coord);
}

bool MapCursor::switch_option(Key key, const Surroundings& around) {
    constexpr EnumArray<TargetFilter, std::string_view> reaches{{"anywhere", "in view", "in this area"}};
    PromptOptions own = options(around);
    const auto flip = [&](bool& option, std::string_view what) {
        option = !option;
        remark_ = fmt::format("{}: {}.", what, option ? "on" : "off");
    };
    switch (key) {
        case control('x'): flip(own.autodescribe, "Describing what is under the cursor"); break;
        case '!': flip(own.whatis_menu, "A menu of targets"); break;
        case '*': flip(own.whatis_moveskip, "Skipping over like squares"); break;
        case '"':
            own.whatis_filter = all_of<TargetFilter>[(index_of(own.whatis_filter) + 1) % count_of<TargetFilter>];
            remark_ = fmt::format("Targets: {}.", reaches[own.whatis_filter]);
            break;
        default: return false;
    }
    switched_ = own;
    return true;
}

void MapCursor::slide(Heading heading, const Surroundings& around) {
    const Point step = offset_of(heading.direction);
    const bool skips = heading.pace != Pace::walk && options(around).whatis_moveskip;
    const Point start = at_;
    for (int left = heading.pace == Pace::walk || skips ? 1 : long_stride; left > 0 && on_map(at_ + step); --left) {
        at_ = at_ + step;
    }
    if (!skips) return;
    const Grid<Cell>& map = around.view->map;
    while (on_map(at_ + step) && look_alike(map[at_], map[start]) && look_alike(map[at_ + step], map[start]))
        at_ = at_ + step;
}

void MapCursor::offer(std::vector<Point> targets, const Surroundings& around) {
    Question menu{.form = Form::pick_one, .prompt = "Pick a target"};
    for (const Point at : targets) menu.options.push_back({.text = description(at, around)});
    menu_.emplace(std::move(menu));
    offered_ = std::move(targets);
}

void MapCursor::offer_what_is_in_view(const Surroundings& around) {
    std::vector<Point> targets = targets_of('a', *around.view, TargetFilter::view);
    std::erase(targets, around.view->hero);
    by_menu_ = !targets.empty();
    if (by_menu_) offer(std::move(targets), around);
}

Intent MapCursor::press_in_menu(Key key, const Surroundings& around) {
    const Intent intent = menu_->press(key, around);
    const auto* answer = std::get_if<Answer>(&intent);
    if (answer == nullptr) return Pending{};
    if (!answer->cancelled) at_ = offered_[answer->picks.front().option];
    menu_.reset();
    return by_menu_ ? Answer{.cancelled = answer->cancelled, .at = at_} : Intent{};
}

void MapCursor::jump(char key, const Surroundings& around) {
    const bool backwards = is_any_of(key, 'M', 'O', 'D', 'X', 'A');
    if (backwards) key = lower_case({&key, 1})[0];
    const bool feature = feature_symbols.find(key) != std::string_view::npos;
    if (!feature && !is_any_of(key, 'm', 'o', 'd', 'x', 'a', '^')) {
        helping_ = true;
        return;
    }

    std::vector<Point> targets =
        targets_of(key, *around.view, feature ? TargetFilter::none : options(around).whatis_filter);
    if (targets.empty()) {
        remark_ = feature ? fmt::format("Can't find dungeon feature '{}'.", key) : "You know of none on this level.";
        return;
    }
    if (!feature && options(around).whatis_menu) return offer(std::move(targets), around);
    if (backwards) std::ranges::reverse(targets);
    const auto current = std::ranges::find(targets, at_);
    at_ = targets.end() - current > 1 ? *(current + 1) : targets.front();
}

}  // namespace naiad
