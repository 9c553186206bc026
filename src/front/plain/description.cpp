#include "front/plain/description.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <map>
#include "base/text.hpp"
#include "front/console/status_lines.hpp"
#include "lore/words/bearing.hpp"
#include "player/keys/pack_menu.hpp"

namespace naiad {
namespace {

std::string listed(std::string_view heading, const std::vector<std::string>& parts) {
    return parts.empty() ? "" : fmt::format("{}: {}.\n", heading, joined(parts, "; "));
}

bool is_wall(Ground ground) { return ground >= Ground::stone && ground < Ground::doorway; }

/// Directions with the same ground stand together.
std::string neighbours_text(const View& view) {
    std::map<std::string, std::vector<std::string>> ways;
    for (std::size_t index = 0; index < compass_points.size(); ++index) {
        const Point at = view.hero + compass_points[index];
        const Ground ground = on_map(at) ? view.map[at].ground : Ground::stone;
        ways[is_wall(ground) ? "wall" : std::string(info(ground == Ground::dark_floor ? Ground::floor : ground).name)]
            .emplace_back(names_of<Direction>[index]);
    }
    std::vector<std::string> parts;
    for (const auto& [ground, directions] : ways)
        parts.push_back(directions.size() == compass_points.size() ? ground : ground + " " + joined(directions, ", "));
    return listed("Beside you", parts);
}

bool is_landmark(const Cell& cell) {
    return is_any_of(cell.shown, Shown::item, Shown::trap, Shown::unseen_monster, Shown::warning) ||
           (cell.ground >= Ground::doorway && cell.ground <= Ground::raised_drawbridge &&
            cell.marks.has(CellMark::in_sight)) ||
           (cell.ground >= Ground::up_stairs && cell.ground < Ground::water);
}

std::string landmarks_text(const Session& session, const View& view) {
    constexpr std::size_t most_named = 30;
    std::vector<Point> places;
    whole_map.for_each([&](Point at) {
        if (at != view.hero && is_landmark(view.map[at])) places.push_back(at);
    });
    std::ranges::stable_sort(places, {}, [&](Point at) { return squared_distance(at, view.hero); });
    std::vector<std::string> parts;
    for (const Point at : places) {
        const Cell& cell = view.map[at];
        if (parts.size() >= most_named && cell.ground < Ground::up_stairs) continue;
        std::string name = cell.shown == Shown::monster ? std::string(info(cell.ground).name) : session.describe(at);
        if (cell.shown == Shown::item && cell.ground >= Ground::up_stairs)
            name += fmt::format(" on {}", info(cell.ground).name);
        parts.push_back(name + ", " + bearing(at - view.hero));
    }
    return listed("Known", parts);
}

}  // namespace

std::string status_text(const Status& status) {
    using enum Attribute;
    const Attributes& has = status.attributes;
    std::string text = fmt::format(
        "{}, turn {}. Health {} of {}, power {} of {}, AC {}, level {}, gold {}. St {} Dx {} Co {} In {} Wi {} Ch {}, "
        "{} {}.",
        status.place, status.turn, status.hit_points, status.max_hit_points, status.power, status.max_power,
        status.armor_class, status.level, status.gold, strength_text(has[strength]), has[dexterity], has[constitution],
        has[intelligence], has[wisdom], has[charisma], name_of(status.alignment),
        role_name(status.role, status.gender, status.roster));
    for (const std::string& trouble : troubles_of(status)) text += " " + trouble + ".";
    return text + "\n";
}

std::string pack_text(const View& view) {
    std::vector<std::string> parts;
    for (const PackEntry& item : view.pack) parts.push_back(fmt::format("{} - {}", item.letter, noted_text(item)));
    return listed("Pack", parts);
}

std::string map_text(const View& view) {
    std::vector<std::string> lines(map_height);
    whole_map.for_each([&](Point at) { lines[at.y] += view.map[at].symbol; });
    std::string text;
    for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    const std::size_t first = text.find_first_not_of('\n');
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of('\n') + 2 - first);
}

std::string surroundings_text(const Session& session, const View& view) {
    std::vector<std::string> here{std::string(info(view.map[view.hero].ground).name)};
    for (const PackEntry& item : view.underfoot) here.push_back(noted_text(item));
    return listed("Here", here) + neighbours_text(view) + monsters_text(view) + landmarks_text(session, view);
}

std::string monsters_text(const View& view) {
    std::vector<std::string> parts;
    for (const Sighting& monster : view.monsters)
        parts.push_back(monster.name + ", " + bearing(monster.at - view.hero));
    return listed("Monsters", parts);
}

std::string question_text(const Question& question) {
    constexpr EnumArray<Form, std::string_view> ways{
        {"", "a letter", "a direction", "some text", "a number", "numbers, or all", "a place, such as 3 east 1 north"}};
    const std::string choices = question.form == Form::key ? question.keys
                                                           : std::string(ways[question.form]) +
                                                                 (question.keys.empty() ? "" : ": " + question.keys);
    std::string text = fmt::format("{} [{}]\n", question.prompt, choices);
    for (int number = 1; const Option& option : question.options)
        text += fmt::format("{}. {}\n", number++, option.text);
    return text;
}

std::string messages_text(std::span<const Message> messages) {
    std::string text;
    for (const Message& message : messages) {
        if (!message.text.empty()) text += message.text + "\n";
        for (const std::string& line : message.lines) text += line + "\n";
    }
    return text;
}

std::string observation_text(const Session& session, const View& view, std::span<const Message> messages) {
    std::string text =
        messages_text(messages) + status_text(view.status) + surroundings_text(session, view) + pack_text(view);
    if (view.epilogue)
        return text + fmt::format("The game is over: {}. Score {}.\n", view.epilogue->cause, view.epilogue->score);
    return session.question() != nullptr ? text + question_text(*session.question()) : text;
}

}  // namespace naiad
