#include "player/options/status_hilites.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <charconv>
#include "base/point.hpp"
#include "base/text.hpp"
#include "player/options/option_error.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_rules = 1000;
constexpr int last_resort = 1'000'000;

std::vector<StatusField> fields_named(std::string_view text) {
    using enum StatusField;
    constexpr std::pair<std::string_view, StatusField> others[] = {{"hp", hitpoints},
                                                                   {"hp max", hitpoints_max},
                                                                   {"pw", power},
                                                                   {"pw max", power_max},
                                                                   {"ac", armor_class},
                                                                   {"xl", experience_level},
                                                                   {"hd", experience_level},
                                                                   {"xp", experience},
                                                                   {"exp", experience},
                                                                   {"cap", carrying_capacity},
                                                                   {"encumbrance", carrying_capacity},
                                                                   {"con", constitution},
                                                                   {"cha", charisma},
                                                                   {"flags", condition}};
    const std::string name = folded(text);
    if (name == "characteristics") return {strength, dexterity, constitution, intelligence, wisdom, charisma};
    for (const auto& [other, field] : others) {
        if (other == name) return {field};
    }
    if (const auto field = from_words<StatusField>(name)) return {*field};
    for (const StatusField field : all_of<StatusField>) {
        if (name.size() >= 3 && words_of(field).starts_with(name)) return {field};
    }
    throw OptionError(fmt::format(R"("{}" is no field of the status lines)", text));
}

/// A blank ends a rule only if the name of a field follows, since a colour may have one too.
std::vector<std::string> rules_in(std::string_view text) {
    std::vector<std::string> rules;
    for (const std::string& word : split(text, " ")) {
        if (word.empty()) continue;
        const bool goes_on = !rules.empty() &&
                             (word.find('/') == std::string::npos || rules.back().ends_with("light") ||
                              rules.back().ends_with("bright") || rules.back().ends_with('/') || word.starts_with('/'));
        if (goes_on) rules.back() += " " + word;
        else rules.push_back(word);
    }
    return rules;
}

bool names_condition(std::string_view group, const std::string& condition) {
    constexpr std::pair<std::string_view, std::string_view> groups[] = {
        {"major", "stone slime strngl foodpois termill"},
        {"minor", "blind deaf stun conf hallu"},
        {"movement", "lev fly ride"}};
    for (const auto& [name, members] : groups) {
        if (group.starts_with(name)) return members.find(condition) != std::string_view::npos;
    }
    return group == "all" || group.starts_with(condition.substr(0, 3));
}

/// How far the reading is from a threshold that it meets.
std::optional<int> distance_from(std::string_view test, const StatusReading& reading) {
    const std::size_t start = test.find_first_not_of("<>=+");
    int limit = 0;
    if (start == std::string_view::npos ||
        std::from_chars(test.data() + start, test.data() + test.size(), limit).ec != std::errc{})
        return std::nullopt;
    const int value = test.ends_with('%')
                          ? static_cast<int>(std::int64_t{100} * reading.value / std::max(reading.most, 1))
                          : reading.value;
    const std::string_view relation = test.substr(0, start);
    const bool takes_equal = !is_any_of(relation, "<", ">");
    const bool met = value == limit ? takes_equal : relation.starts_with(value < limit ? '<' : '>');
    return met ? std::optional(
                     static_cast<int>(std::min<std::int64_t>(std::abs(std::int64_t{value} - limit), last_resort - 1)))
               : std::nullopt;
}

/// Of the rules that apply, the one with the lowest rank is used.
std::optional<int> rank_of(const std::string& test, const StatusReading& reading) {
    if (test == "always") return last_resort;
    if ((test == "up" && reading.trend > 0) || (test == "down" && reading.trend < 0)) return -2;
    if (test == "changed" && reading.trend != 0) return -1;
    const std::string text = lower_case(reading.text);
    if (reading.field != StatusField::condition) return test == text ? 0 : distance_from(test, reading);
    const bool named = std::ranges::any_of(split(replaced(test, '&', '+'), "+"),
                                           [&](const std::string& group) { return names_condition(group, text); });
    return named ? std::optional(0) : std::nullopt;
}

}  // namespace

void StatusHilites::add(std::string_view text) {
    for (const std::string& rule : rules_in(lower_case(text))) {
        std::vector<std::string> parts = split(rule, "/");
        if (parts.size() == 2) parts.insert(parts.begin() + 1, "always");
        if (parts.size() < 3 || parts.size() % 2 == 0)
            throw OptionError(fmt::format(R"("{}" should be like hitpoints/<50%/red)", rule));
        if (rules_.size() + parts.size() > most_rules)
            throw OptionError(fmt::format("there are more than {} status colours", most_rules));
        for (const StatusField field : fields_named(parts.front())) {
            for (std::size_t index = 1; index < parts.size(); index += 2)
                rules_.push_back({field, parts[index], read_style(parts[index + 1])});
        }
    }
}

std::optional<Style> StatusHilites::style_of(const StatusReading& reading) const {
    std::optional<Style> style;
    int best = last_resort;
    for (const Rule& rule : rules_) {
        const std::optional<int> rank = rule.field == reading.field ? rank_of(rule.test, reading) : std::nullopt;
        if (!rank || *rank > best) continue;
        best = *rank;
        style = rule.style;
    }
    return style;
}

}  // namespace naiad
