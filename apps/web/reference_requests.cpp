#include "web/reference_requests.hpp"

#include <fmt/format.h>
#include "base/text.hpp"
#include "front/console/identification.hpp"
#include "protocol/usage.hpp"
#include "session/scene/ruleset_reader.hpp"
#include "session/spoilers/topics.hpp"

namespace naiad {
namespace {

Ruleset rules_in(const Json& request) {
    return named_ruleset({.type = NodeType::text, .text_value = request.value("rules", "3.6"), .place = "rules"});
}

template <class Value>
std::optional<Value> given(const Json& request, const char* key) {
    return request.contains(key) ? std::optional(request[key].get<Value>()) : std::nullopt;
}

std::optional<int> number_in(const Json& request, const char* key, int least, int most) {
    const std::optional<double> number = given<double>(request, key);
    if (number && (*number < least || *number > most))
        throw UsageError(fmt::format("{}: expected a number from {} to {}", key, least, most));
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

Json tables_json(const Tables& tables) {
    Json list = Json::array();
    for (const Table& table : tables) {
        Json rows = Json::array();
        for (const std::vector<Field>& row : table.rows) {
            Json& cells = rows.emplace_back(Json::array());
            for (const Field& field : row) {
                if (const int* number = std::get_if<int>(&field)) cells.push_back(*number);
                else cells.push_back(std::holds_alternative<std::string>(field) ? std::get<std::string>(field) : "");
            }
        }
        list.push_back({{"title", table.title}, {"columns", table.columns}, {"rows", rows}, {"notes", table.notes}});
    }
    return {{"tables", list}};
}

}  // namespace

Json choices_reply() {
    std::vector<std::string> rulesets;
    for (const Ruleset& rules : known_rulesets()) rulesets.push_back(rules.name);
    return {{"rulesets", rulesets}, {"topics", spoiler_topics()}, {"roles", names_of<Role>}, {"races", names_of<Race>}};
}

Json identify_reply(const Json& request) {
    constexpr int highest_price = 1'000'000;
    return tables_json({candidates_for({.subject = request.value("what", ""),
                                        .sink = given<std::string>(request, "sink"),
                                        .engraving = given<std::string>(request, "engrave"),
                                        .buying_price = number_in(request, "buy", 1, highest_price),
                                        .selling_price = number_in(request, "sell", 1, highest_price),
                                        .charisma = number_in(request, "cha", 3, 25),
                                        .gullible = request.value("sucker", false),
                                        .rules = rules_in(request)})});
}

Json spoilers_reply(const Json& request) {
    const std::string subject = request.value("topic", "");
    const std::optional<Tables> tables = spoilers_on(subject, rules_in(request), Extent::readable);
    if (!tables)
        throw UsageError(fmt::format(R"("{}" is no topic, item or monster; the nearest is "{}")",
                                     printable(subject, 60), nearest_subject(subject, rules_in(request).items)));
    return tables_json(*tables);
}

}  // namespace naiad
