#include "lore/words/typed_words.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace naiad {
namespace {

constexpr std::pair<std::string_view, std::string_view> spellings[] = {
    {"grey", "gray"},       {"armour", "armor"},         {"sabre", "saber"},
    {"mould", "mold"},      {"labelled", "labeled"},     {"dwarven", "dwarvish"},
    {"elvish", "elven"},    {"unlabelled", "unlabeled"}, {"aluminium", "aluminum"},
    {"scepter", "sceptre"}, {"miter", "mitre"},          {"jewelled", "jeweled"},
    {"spellbook", "book"},  {"lodestone", "loadstone"},  {"greyswandir", "grayswandir"},
};

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

// Bytes beyond ASCII count as letters, so that a foreign word is refused rather than skipped.
bool is_word_letter(char letter) {
    return is_digit(letter) || (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) >= 0x80;
}

std::string_view class_shown_by(char symbol) {
    switch (symbol) {
        case '!': return "potion";
        case '?': return "scroll";
        case '/': return "wand";
        case '=': return "ring";
        case '"': return "amulet";
        case '+': return "spellbook";
        case '$': return "gold";
        default: return "";
    }
}

std::string take_word(std::string_view& rest) {
    std::string word;
    for (; !rest.empty(); rest.remove_prefix(1)) {
        const bool after_digit = !word.empty() && is_digit(word.back());
        const bool groups_digits =
            after_digit && rest[0] == ',' && rest.size() > 3 && std::ranges::all_of(rest.substr(1, 3), is_digit);
        if (rest[0] == '\'' || groups_digits) continue;
        if (!is_word_letter(rest[0]) || (after_digit && !is_digit(rest[0]))) break;
        word += rest[0];
    }
    return word;
}

/// Takes one mark of punctuation, with the number or the "o" that belongs to it. Gives the word it stands for, if any.
std::string take_mark(std::string_view& rest, bool follows_word) {
    const char mark = rest[0];
    rest.remove_prefix(1);
    const std::string_view next = trimmed(rest);
    const bool is_sign = mark == '+' || (mark == '-' && !follows_word);
    if (is_sign && !next.empty() && is_digit(next[0])) {
        rest = next;
        return mark + take_word(rest);
    }
    const std::string_view class_name = follows_word ? "" : class_shown_by(mark);
    if (!class_name.empty() && rest.starts_with('o') && !rest.starts_with("of ")) rest.remove_prefix(1);
    return std::string(class_name);
}

bool is_filler(std::string_view word) { return is_any_of(word, "of", "the", "a", "an", "spell", "called"); }

/// Names are stemmed just as typed text is, so a stem need not be a word: "lenses" gives "lense".
std::string_view stem_of(std::string_view word) {
    if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss")) word.remove_suffix(1);
    const auto* spelling = std::ranges::find(spellings, word, [](const auto& pair) { return pair.first; });
    return spelling == std::end(spellings) ? word : spelling->second;
}

}  // namespace

Words split_words(std::string_view text) {
    const std::string lowered = lower_case(text);
    Words words;
    for (std::string_view rest = lowered; !rest.empty();) {
        const std::size_t position = lowered.size() - rest.size();
        const bool follows_word = position > 0 && is_word_letter(lowered[position - 1]);
        std::string word = is_word_letter(rest[0]) ? take_word(rest) : take_mark(rest, follows_word);
        if (!word.empty()) words.push_back(std::move(word));
    }
    return words;
}

Words stems_of(WordSpan words) {
    Words stems;
    stems.reserve(words.size());
    for (const std::string_view word : words) {
        if (!is_filler(word)) stems.emplace_back(stem_of(word));
    }
    return stems;
}

std::string key_of(WordSpan stems) { return joined(stems, ""); }

std::string key_of_name(std::string_view name) { return key_of(stems_of(split_words(name))); }

std::optional<int> number_in(std::string_view word) {
    const bool negative = word.starts_with('-');
    if (negative || word.starts_with('+')) word.remove_prefix(1);
    if (word.empty() || !std::ranges::all_of(word, is_digit)) return std::nullopt;
    int number = 0;
    for (const char digit : word) number = std::min(number * 10 + (digit - '0'), largest_typed_number);
    return negative ? -number : number;
}

bool is_slip_for(std::string_view typed, std::string_view meant) {
    constexpr std::size_t shortest_mended = 5;
    if (meant.size() < shortest_mended || typed.size() > meant.size() + 1 || meant.size() > typed.size() + 1) {
        return false;
    }
    while (!typed.empty() && !meant.empty() && typed.front() == meant.front()) {
        typed.remove_prefix(1);
        meant.remove_prefix(1);
    }
    while (!typed.empty() && !meant.empty() && typed.back() == meant.back()) {
        typed.remove_suffix(1);
        meant.remove_suffix(1);
    }
    if (std::ranges::any_of(typed, is_digit)) return false;  // a stray number was meant as one
    const bool swapped = typed.size() == 2 && meant.size() == 2 && typed[0] == meant[1] && typed[1] == meant[0];
    return swapped || std::max(typed.size(), meant.size()) == 1;
}

}  // namespace naiad
