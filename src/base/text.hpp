// Small helpers for text that people type. Case is ASCII case, whatever the locale.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include <charconv>
#include <vector>
#include "base/enum.hpp"
#include "base/utf8.hpp"

namespace naiad {

std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string replaced(std::string_view text, char from, char to);
std::string joined(std::span<const std::string> parts, std::string_view separator);

/// The parts between the separators, trimmed.
std::vector<std::string> split(std::string_view text, std::string_view separator);
/// With their spaces as they are.
std::vector<std::string> lines_of(std::string_view text);
/// Takes a leading word off, if it is there.
bool strip_word(std::string& text, std::string_view word);

/// Lower case, with single spaces between words; hyphens and underscores count as spaces.
std::string folded(std::string_view text);

/// The fewest letters added, dropped, changed or swapped with a neighbour that turn one word into the other.
int edit_distance(std::string_view from, std::string_view to);

/// The candidate most like `word`, for "did you mean". Empty if there are no candidates.
std::string nearest_word(std::string_view word, std::span<const std::string> candidates);

/// An enumerator as words, such as "see invisible".
template <NamedEnum Enum>
std::string words_of(Enum value) {
    return replaced(name_of(value), '_', ' ');
}

/// The enumerator that the words name, in any case and with any separator.
template <NamedEnum Enum>
std::optional<Enum> from_words(std::string_view words) {
    return from_name<Enum>(replaced(folded(words), ' ', '_'));
}

/// Nothing unless all of the text is one number that fits the type.
template <class Number>
std::optional<Number> whole_number(std::string_view text, int base = 10) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace naiad
