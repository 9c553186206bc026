#include "records/ranking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "base/text.hpp"
#include "lore/words/english.hpp"

namespace naiad {
namespace {

using Entry = std::map<std::string, std::string>;

std::optional<int> number_at(const Entry& entry, const std::string& key) {
    const auto found = entry.find(key);
    if (found == entry.end()) return std::nullopt;
    int number = 0;
    const std::string& text = found->second;
    return std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc{} ? std::optional(number)
                                                                                             : std::nullopt;
}

Entry read_entry(std::string_view line) {
    Entry entry;
    for (const std::string& field : split(without_byte_order_mark(line), "\t")) {
        const std::size_t sign = field.find('=');
        if (sign != std::string::npos) entry[field.substr(0, sign)] = printable(field.substr(sign + 1), 200);
    }
    return entry;
}

std::string text_at(const Entry& entry, const std::string& key) {
    const auto found = entry.find(key);
    return found == entry.end() ? "" : found->second;
}

struct Ranking {
    std::vector<Entry> entries;
    Table table{.title = "High scores",
                .columns = {"rank", "score", "name", "hero", "deepest", "turns", "rules", "ending"}};

    explicit Ranking(std::string_view log) {
        for (const std::string& line : split(log, "\n")) entries.push_back(read_entry(line));
        const auto skipped = std::erase_if(entries, [](const Entry& entry) { return !number_at(entry, "points"); });
        std::ranges::stable_sort(entries, std::greater{},
                                 [](const Entry& entry) { return *number_at(entry, "points"); });
        if (entries.empty()) table.notes.emplace_back("No game has been scored yet.");
        if (skipped > 0)
            table.notes.push_back(
                fmt::format("{} of the xlogfile made no sense.", counted(static_cast<int>(skipped), "line")));
    }

    void list(int place) {
        const Entry& entry = entries[place];
        const auto text = [&](const std::string& key) { return text_at(entry, key); };
        table.rows.push_back({place + 1, *number_at(entry, "points"), text("name"),
                              fmt::format("{}-{}-{}-{}", text("role"), text("race"), text("gender"), text("align")),
                              number_at(entry, "maxlvl").value_or(0), number_at(entry, "turns").value_or(0),
                              text("rules"),
                              text("death") + (text("while").empty() ? "" : ", while " + text("while"))});
    }
};

/// The file has only the first three letters of a role or a race.
bool is_among(const std::string& text, std::span<const std::string> wanted, std::size_t letters = std::string::npos) {
    return wanted.empty() || std::ranges::any_of(wanted, [&](const std::string& word) {
               return lower_case(word.substr(0, letters)) == lower_case(text);
           });
}

bool is_record_of(const Entry& entry, const Epilogue& epilogue) {
    return std::ranges::all_of(epilogue.record, [&](const auto& field) {
        return !is_any_of(field.first, "points", "turns", "starttime", "seed") ||
               text_at(entry, field.first) == field.second;
    });
}

}  // namespace

Table ranked(std::string_view log, std::size_t most, const ScoreFilter& filter) {
    Ranking ranking(log);
    for (int place = 0; place < std::ssize(ranking.entries) && ranking.table.rows.size() < most; ++place) {
        const Entry& entry = ranking.entries[place];
        if (is_among(text_at(entry, "name"), filter.names) && is_among(text_at(entry, "role"), filter.roles, 3) &&
            is_among(text_at(entry, "race"), filter.races, 3))
            ranking.list(place);
    }
    if (ranking.table.rows.empty() && !ranking.entries.empty())
        ranking.table.notes.emplace_back("No such game has been scored; \"naiad -s all\" lists every one.");
    return ranking.table;
}

Table ranked_around(std::string_view log, const Epilogue& epilogue, const ScoresShown& shown) {
    Ranking ranking(log);
    const std::vector<Entry>& entries = ranking.entries;
    const auto own = std::ranges::find_if(entries, [&](const Entry& entry) { return is_record_of(entry, epilogue); });
    for (int place = 0; place < std::ssize(entries); ++place) {
        const bool near =
            own != entries.end() && shown.around > 0 && std::abs(own - entries.begin() - place) <= shown.around;
        const bool same_name = own != entries.end() && text_at(entries[place], "name") == text_at(*own, "name");
        if (place < shown.top || near || (shown.own && same_name)) ranking.list(place);
    }
    return ranking.table;
}

std::vector<std::string> best_names(std::string_view log) {
    constexpr std::size_t most = 10;
    const Ranking ranking(log);
    std::vector<std::string> names;
    for (const Entry& entry : ranking.entries) {
        if (names.size() < most) names.push_back(printable(text_at(entry, "name"), longest_name));
    }
    return names;
}

}  // namespace naiad
