#include "world/make/site_words.hpp"

#include "base/text.hpp"

namespace naiad {
namespace {

/// Takes a leading "maybe" or "75%" off.
std::optional<int> take_percentage(std::string& words) {
    if (strip_word(words, "maybe")) return 50;
    const std::size_t sign = words.find("% ");
    const std::optional<int> percentage = whole_number<int>(std::string_view(words).substr(0, sign));
    if (percentage) words.erase(0, sign + 2);
    return percentage;
}

/// Empty if it comes to nothing.
std::string decide(Dice& dice, std::string words) {
    if (words.starts_with("engraving ")) return words;
    if (const std::optional<int> percentage = take_percentage(words)) {
        std::string otherwise = take_clause(words, " else ");
        if (!dice.chance(*percentage, 100)) return decide(dice, std::move(otherwise));
    }
    return words.empty() ? words : dice.pick(split(words, " or "));
}

}  // namespace

Things decide_things(Dice& dice, std::string_view words, std::string_view separator) {
    Things things;
    for (const std::string& entry : split(words, separator)) {
        if (std::string thing = decide(dice, entry); !thing.empty()) things.push_back(std::move(thing));
    }
    return things;
}

int roll_count(Dice& dice, std::string_view words) {
    const std::vector<std::string> ends = split(words, "-");
    return dice.between(std::stoi(ends.front()), std::stoi(ends.back()));
}

std::vector<Lot> roll_lots(Dice& dice, std::string_view words) {
    std::vector<Lot> lots;
    for (std::string entry : split(words, ";")) {
        if (entry.empty()) continue;
        if (const std::optional<int> percentage = take_percentage(entry); percentage && !dice.chance(*percentage, 100))
            continue;
        std::string what = take_clause(entry, " ");
        lots.push_back({roll_count(dice, entry), std::move(what)});
    }
    return lots;
}

std::string take_clause(std::string& words, std::string_view opening) {
    const std::size_t place = words.find(opening);
    if (place == std::string::npos) return "";
    std::string clause = words.substr(place + opening.size());
    words.erase(place);
    return clause;
}

}  // namespace naiad
