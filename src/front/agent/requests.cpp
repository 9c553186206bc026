#include "front/agent/requests.hpp"

#include <algorithm>
#include "base/text.hpp"
#include "session/odds/events.hpp"
#include "session/scene/ruleset_reader.hpp"
#include "world/state/hero.hpp"

namespace naiad {
namespace {

void read_number(const Node& table, std::string_view key, auto& field, int least, int most) {
    if (const Node* node = table.find(key)) field = node->number(least, most);
}

void read_text(const Node& table, std::string_view key, auto& field) {
    if (const Node* node = table.find(key)) field = node->text();
}

template <class Choice>
void read_name(const Node& table, std::string_view key, auto& field, std::size_t count = count_of<Choice>) {
    if (const Node* node = table.find(key)) field = node->choice<Choice>(key, count);
}

bool flag_at(const Node& table, std::string_view key) { return table.find(key) != nullptr && table.find(key)->flag(); }

std::string read_event(const Node& node) {
    const std::string name = node.text();
    if (std::ranges::none_of(all_events, [&](std::string_view event) { return goes_by_name(event, name); })) {
        const std::vector<std::string> names(std::begin(all_events), std::end(all_events));
        node.fail("there is no such event; the nearest is " + nearest_word(printable(name, 80), names));
    }
    return name;
}

OddsRequest read_odds_request(const Node& table) {
    table.allow_keys({"what", "scene", "says", "of", "repeat", "by", "rules", "depth", "luck", "level", "role", "align",
                      "magic", "items", "blind", "town"});
    OddsRequest request{
        .repeat = flag_at(table, "repeat"), .blind = flag_at(table, "blind"), .town = flag_at(table, "town")};
    if (const Node* what = table.find("what")) request.words = split(what->text(), " ");
    std::erase(request.words, "");
    if (const Node* scene = table.find("scene")) request.scene = read_scene(scene->text(), "scene");
    if (const Node* rules = table.find("rules")) request.rules = read_ruleset(*rules);
    read_text(table, "says", request.says);
    read_text(table, "of", request.event);
    read_name<Axis>(table, "by", request.by);
    read_name<Role>(table, "role", request.role);
    read_name<Alignment>(table, "align", request.alignment, 3);
    read_name<Magic>(table, "magic", request.magic);
    read_number(table, "depth", request.depth, 1, plain_dungeon_depth);
    read_number(table, "luck", request.luck, -most_luck, most_luck);
    read_number(table, "level", request.level, 1, highest_level);
    read_number(table, "items", request.items, 0, 52);
    return request;
}

}  // namespace

std::string answer_odds(std::string_view request, const Progress& progress) {
    const OddsRequest read = read_odds_request(parse_document(request, "odds"));
    const Enquiry enquiry = enquiry_of(read);
    return read.by ? comparison_as_json(compare(enquiry, *read.by, progress))
                   : odds_as_json(work_out(enquiry, progress), enquiry);
}

Assignment read_assignment(std::string_view request, OptionsReader reader) {
    const Node table = parse_document(request, "environment");
    table.allow_keys({"game", "goal", "event", "skipping", "most_steps", "most_idle_steps"});
    Assignment assignment;
    if (const Node* game = table.find("game")) assignment.recipe = read_recipe(*game, reader);
    read_name<Goal>(table, "goal", assignment.goal);
    read_name<Skipping>(table, "skipping", assignment.skipping);
    if (const Node* event = table.find("event")) assignment.event = read_event(*event);
    read_number(table, "most_steps", assignment.most_steps, 1, INT32_MAX);
    read_number(table, "most_idle_steps", assignment.most_idle_steps, 1, INT32_MAX);
    return assignment;
}

}  // namespace naiad
