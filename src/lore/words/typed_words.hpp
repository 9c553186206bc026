// Cuts the description of an item into words, and levels the ways in which people spell the same thing.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace naiad {

using Words = std::vector<std::string>;
using WordSpan = std::span<const std::string>;

/// Typed numbers stop here, far enough below the limit of an int that rules can add to them.
inline constexpr int largest_typed_number = 100'000'000;

/// Lower-case words without punctuation. "+ 2" is the one word "+2", and "?oCharging" is "scroll", "charging".
Words split_words(std::string_view text);

/// The words that tell one name from another: singular, in American spelling, without "of" and articles.
Words stems_of(WordSpan words);

/// Stems run together, so that "luck stone" and "luckstone" are one.
std::string key_of(WordSpan stems);

/// The key of a name as it is written.
std::string key_of_name(std::string_view name);

/// Digits, with or without a sign.
std::optional<int> number_in(std::string_view word);

/// Whether one letter added, dropped, changed or swapped turns `typed` into `meant`. Short words have too many
/// neighbours for a slip to be told from another word, so they allow none.
bool is_slip_for(std::string_view typed, std::string_view meant);

}  // namespace naiad
