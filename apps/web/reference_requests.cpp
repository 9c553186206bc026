#include "web/reference_requests.hpp"

#include <fmt/format.h>
#include "base/text.hpp"
#include "front/console/identification.hpp"
#include "protocol/usage.hpp"
#include "session/scene/ruleset_reader.hpp"
#include "session/spoilers/search.hpp"
#include "session/spoilers/topics.hpp"
#include "web/option_requests.hpp"
#include "web/table_json.hpp"
#include "web/tile_names.hpp"

namespace naiad {
namespace {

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

std::string tile_for(const Headword& headword, Edition edition) {
    if (const auto* species = std::get_if<Species>(&headword.meaning)) return tile_of(*species);
    if (const auto* kind = std::get_if<ItemKind>(&headword.meaning)) return tile_of_kind(*kind, edition);
    if (const auto* artifact = std::get_if<Artifact>(&headword.meaning))
        return tile_of_kind(catalogues[edition].artifacts[*artifact].kind, edition);
    return "ground/down-stairs";
}

Json headwords_json(std::span<const Headword> headwords, Edition edition) {
    Json list = Json::array();
    for (const Headword& headword : headwords)
        list.push_back({{"name", headword.name}, {"tile", tile_for(headword, edition)}});
    return list;
}

Json tables_json(const Tables& tables, Edition edition) {
    Json list = Json::array();
    for (const Table& table : tables) {
        Json& json = list.emplace_back(table_json(table));
        json["drawing"] = table.drawing;
        json["headwords"] = headwords_json(headwords_of_rows(table, edition), edition);
    }
    return {{"tables", list}};
}

/// The best match has a card, and so has any other of its name. The rest are only named.
Json search_json(const std::string& words, Edition edition) {
    constexpr std::size_t most_named = 40;
    const std::vector<Headword> found = headwords_like(words, edition);
    Json cards = Json::array();
    std::span<const Headword> rest = found;
    for (; !rest.empty() && folded(rest.front().name) == folded(found.front().name); rest = rest.subspan(1)) {
        Json& card = cards.emplace_back(table_json(figures_of(rest.front(), edition)));
        card["tile"] = tile_for(rest.front(), edition);
        if (std::holds_alternative<const Locality*>(rest.front().meaning)) card["topic"] = rest.front().name;
    }
    return {{"cards", cards},
            {"others", headwords_json(rest.first(std::min(rest.size(), most_named)), edition)},
            {"unnamed", rest.size() - std::min(rest.size(), most_named)},
            {"nearest", found.empty() ? nearest_subject(words, edition) : ""}};
}

}  // namespace

Json choices_reply() {
    std::vector<std::string> rulesets;
    for (const Ruleset& rules : known_rulesets()) rulesets.push_back(rules.name);
    return {{"rulesets", rulesets}, {"topics", spoiler_topics()}, {"roles", names_of<Role>}};
}

Json identify_reply(const Json& request) {
    constexpr int highest_price = 1'000'000;
    const Ruleset rules = ruleset_in(request);
    return tables_json({candidates_for({.subject = request.value("what", ""),
                                        .sink = given<std::string>(request, "sink"),
                                        .engraving = given<std::string>(request, "engrave"),
                                        .buying_price = number_in(request, "buy", 1, highest_price),
                                        .selling_price = number_in(request, "sell", 1, highest_price),
                                        .charisma = number_in(request, "cha", 3, 25),
                                        .gullible = request.value("sucker", false),
                                        .blind = request.value("blind", false),
                                        .rules = rules})},
                       rules.items);
}

Json spoilers_reply(const Json& request) {
    const Ruleset rules = ruleset_in(request);
    if (request.contains("search")) return search_json(request["search"], rules.items);
    const std::string subject = request.value("topic", "");
    const std::optional<Tables> tables = spoilers_on(subject, rules, Extent::readable);
    if (!tables)
        throw UsageError(fmt::format(R"("{}" is no topic, item or monster; the nearest is "{}")",
                                     printable(subject, 60), nearest_subject(subject, rules.items)));
    return tables_json(*tables, rules.items);
}

}  // namespace naiad
