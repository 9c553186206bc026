#include "lore/words/item_adjectives.hpp"

#include <algorithm>
#include <utility>

namespace naiad {
namespace {

struct Adjective {
    std::string_view key;  // one word, or two run together
    void (*apply)(Adjectives&);
};

template <Beatitude Value>
void set_beatitude(Adjectives& read) {
    read.request.beatitude = Value;
}

template <Asked Detail>
void ask(Adjectives& read) {
    read.request.asked.add(Detail);
}

template <int Degree>
void erode(Adjectives& read) {
    read.request.erosion = Degree;
}

template <int Degree>
void corrode(Adjectives& read) {
    read.request.corrosion = Degree;
}

void count_one(Adjectives& read) { read.request.count = read.request.count.value_or(1); }
void count_pairs(Adjectives& read) { read.pair = true; }
void change_nothing(Adjectives& /*read*/) {}

constexpr Adjective known_adjectives[] = {
    {"a", count_one},
    {"an", count_one},
    {"the", change_nothing},
    {"some", change_nothing},
    {"and", change_nothing},
    {"pairof", count_pairs},
    {"pairsof", count_pairs},
    {"setof", change_nothing},
    {"setsof", change_nothing},
    {"suitof", change_nothing},
    {"suitsof", change_nothing},
    {"unlit", change_nothing},
    {"blessed", set_beatitude<Beatitude::blessed>},
    {"holy", set_beatitude<Beatitude::blessed>},
    {"cursed", set_beatitude<Beatitude::cursed>},
    {"unholy", set_beatitude<Beatitude::cursed>},
    {"uncursed", set_beatitude<Beatitude::uncursed>},
    {"noncursed", set_beatitude<Beatitude::uncursed>},
    {"rusty", erode<1>},
    {"veryrusty", erode<2>},
    {"thoroughlyrusty", erode<3>},
    {"rusted", erode<1>},
    {"veryrusted", erode<2>},
    {"thoroughlyrusted", erode<3>},
    {"burnt", erode<1>},
    {"veryburnt", erode<2>},
    {"thoroughlyburnt", erode<3>},
    {"burned", erode<1>},
    {"veryburned", erode<2>},
    {"thoroughlyburned", erode<3>},
    {"cracked", erode<1>},
    {"verycracked", erode<2>},
    {"thoroughlycracked", erode<3>},
    {"corroded", corrode<1>},
    {"verycorroded", corrode<2>},
    {"thoroughlycorroded", corrode<3>},
    {"rotted", corrode<1>},
    {"veryrotted", corrode<2>},
    {"thoroughlyrotted", corrode<3>},
    {"rustproof", ask<Asked::proof>},
    {"fireproof", ask<Asked::proof>},
    {"corrodeproof", ask<Asked::proof>},
    {"rotproof", ask<Asked::proof>},
    {"erodeproof", ask<Asked::proof>},
    {"erosionproof", ask<Asked::proof>},
    {"foolproof", ask<Asked::proof>},
    {"fooproof", ask<Asked::proof>},
    {"fixed", ask<Asked::proof>},
    {"greased", ask<Asked::greased>},
    {"diluted", ask<Asked::diluted>},
    {"poisoned", ask<Asked::poisoned>},
    {"lit", ask<Asked::lit>},
    {"burning", ask<Asked::lit>},
    {"locked", ask<Asked::locked>},
    {"unlocked", ask<Asked::unlocked>},
    {"broken", ask<Asked::broken>},
    {"trapped", ask<Asked::trapped>},
    {"untrapped", change_nothing},
    {"empty", ask<Asked::empty>},
    {"partlyeaten", ask<Asked::partly_eaten>},
    {"partiallyeaten", ask<Asked::partly_eaten>},
    {"wet", ask<Asked::wet>},
    {"moist", ask<Asked::wet>},
};

constexpr std::pair<std::string_view, int> number_words[] = {
    {"one", 1},       {"two", 2},       {"three", 3},    {"four", 4},     {"five", 5},       {"six", 6},
    {"seven", 7},     {"eight", 8},     {"nine", 9},     {"ten", 10},     {"eleven", 11},    {"twelve", 12},
    {"thirteen", 13}, {"fourteen", 14}, {"fifteen", 15}, {"sixteen", 16}, {"seventeen", 17}, {"eighteen", 18},
    {"nineteen", 19}, {"twenty", 20},   {"thirty", 30},  {"forty", 40},   {"fifty", 50},     {"sixty", 60},
    {"seventy", 70},  {"eighty", 80},   {"ninety", 90},
};

constexpr std::pair<std::string_view, int> multiplier_words[] = {
    {"dozen", 12}, {"hundred", 100}, {"thousand", 1000}, {"million", 1'000'000}};

std::optional<int> value_in(std::span<const std::pair<std::string_view, int>> table, std::string_view word) {
    for (const auto& [name, value] : table) {
        if (name == word) return value;
    }
    return std::nullopt;
}

/// The count after one more word of it, as in "two thousand five hundred"; nothing if the word is no part of it.
std::optional<std::int64_t> count_with(std::string_view word, std::int64_t so_far) {
    if (const std::optional<int> multiplier = value_in(multiplier_words, word)) {
        const std::int64_t larger_part = so_far / 1000 * 1000;
        return so_far == 0 ? *multiplier : larger_part + (so_far - larger_part) * *multiplier;
    }
    if (const std::optional<int> value = value_in(number_words, word)) {
        const bool has_room = so_far % (*value < 10 ? 10 : 100) == 0;
        return has_room ? std::optional(so_far + *value) : std::nullopt;
    }
    const std::optional<int> digits = number_in(word);
    if (so_far == 0 && digits > 0) return *digits;
    return std::nullopt;
}

/// The adjective with this key, or else the only one for which it is a slip.
const Adjective* find_adjective(std::string_view key, Spelling spelling) {
    const Adjective* found = nullptr;
    for (const Adjective& adjective : known_adjectives) {
        if (spelling == Spelling::exact ? key != adjective.key : !is_slip_for(key, adjective.key)) continue;
        if (found && found->apply != adjective.apply) return nullptr;
        found = &adjective;
    }
    return found;
}

bool take_adjective(WordSpan rest, Spelling spelling, Adjectives& read) {
    for (std::size_t length = 1; length <= std::min<std::size_t>(rest.size(), 2); ++length) {
        const Adjective* adjective = find_adjective(key_of(rest.first(length)), spelling);
        if (!adjective) continue;
        adjective->apply(read);
        read.length += length;
        return true;
    }
    return false;
}

bool take_number(std::string_view word, int& counted, Adjectives& read) {
    const std::optional<std::int64_t> count = count_with(word, counted);
    if (!count) return false;
    counted = static_cast<int>(std::min<std::int64_t>(*count, largest_typed_number));
    read.request.count = counted;
    ++read.length;
    return true;
}

}  // namespace

std::vector<Adjectives> read_adjectives(WordSpan words, Spelling spelling) {
    std::vector<Adjectives> readings;
    Adjectives read;
    int counted = 0;  // apart from the request's count, which "a" sets too: "a hundred" is not 101
    while (read.length < words.size()) {
        const WordSpan rest = words.subspan(read.length);
        // A name would skip the article, and lose the count with it.
        if (rest[0] != "a" && rest[0] != "an") readings.push_back(read);
        if (take_number(rest[0], counted, read) || take_adjective(rest, Spelling::exact, read)) continue;
        if (spelling == Spelling::exact || !take_adjective(rest, spelling, read)) break;
    }
    // No name begins with more than two words that could be adjectives.
    constexpr std::ptrdiff_t most_readings = 3;
    if (std::ssize(readings) > most_readings) readings.erase(readings.begin(), readings.end() - most_readings);
    return readings;
}

}  // namespace naiad
