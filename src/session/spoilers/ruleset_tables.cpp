#include "session/spoilers/ruleset_tables.hpp"
#include <fmt/format.h>

namespace naiad {
namespace {

constexpr std::string_view disclaimer =
    "3.0, 3.6 and 5.0 are whole editions. Each of the others is 3.6 with a few switches turned.";

std::string text_of(bool value) { return value ? "true" : "false"; }
std::string text_of(int value) { return std::to_string(value); }
std::string text_of(Chance value) {
    return value.out_of == 1 ? std::to_string(value.wins) : fmt::format("{}/{}", value.wins, value.out_of);
}
template <NamedEnum Enum>
std::string text_of(Enum value) {
    return std::string(name_of(value));
}

}  // namespace

Table ruleset_switches(const Ruleset& rules) {
    Table table{.title = "The ruleset " + rules.name, .columns = {"switch", "value", "meaning"}};
    Ruleset::switches(rules, [&](std::string_view key, const auto& value, std::string_view meaning) {
        table.rows.push_back({std::string(key), text_of(value), std::string(meaning)});
    });
    return table;
}

Table ruleset_differences(const Ruleset& one, const Ruleset& other) {
    // The names are the keys of the JSON form, so they must differ.
    const std::string other_name = other.name == one.name ? other.name + " (second)" : other.name;
    Table table{.title = one.name + " and " + other.name, .columns = {"switch", one.name, other_name, "meaning"}};
    const Table ones = ruleset_switches(one);
    const Table others = ruleset_switches(other);
    for (std::size_t index = 0; index < ones.rows.size(); ++index) {
        const std::vector<Field>& row = ones.rows[index];
        if (row != others.rows[index]) table.rows.push_back({row[0], row[1], others.rows[index][1], row[2]});
    }
    table.notes.emplace_back(table.rows.empty() ? "They are the same." : disclaimer);
    return table;
}

Table ruleset_list() {
    constexpr auto summaries = std::to_array<std::string_view>(
        {"The game of the spoiler list of 1990", "The older bath and wetting; sinks that rings do not change",
         "The default", "The latest edition, also called 3.7", "Better wishes near the surface, five more rings",
         "Excalibur for lawful Knights only", "Vampire blood from the tap, and potions there that follow Luck",
         "Every ring lost down a sink can be dug up", "Rings under sinks, which kicks bring up"});
    Table table{
        .title = "Rulesets", .columns = {"name", "switches_changed", "in_short"}, .notes = {std::string(disclaimer)}};
    for (const Ruleset& rules : known_rulesets())
        table.rows.push_back({rules.name, static_cast<int>(ruleset_differences({}, rules).rows.size()),
                              std::string(summaries.at(table.rows.size()))});
    return table;
}

}  // namespace naiad
