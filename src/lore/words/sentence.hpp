// Messages with gaps for monsters, items, words and numbers, filled in only when someone reads them.
//
// A gap is `{form}` for the first argument, or `{1:form}` and `{2:form}` for the others. A capital asks for one.
//
//   {}  {1}     a word or number as it is; a monster without article; an item's long name
//   {a} {the}   "a newt", "the newt"; "2 daggers", "the daggers"; for the hero, "you"
//   {your}      "your kitten" for a pet, "your daggers"
//   {the's}     "the newt's"; for the hero, "your"
//   {he} {him} {his}   pronouns; for items "it" or "they"
//   {~hit}      the verb, agreeing with the argument
//
// So "{The} {~hit} {1:the}." reads "You hit the newt." or "The newt hits you."
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "lore/words/seen.hpp"

namespace naiad {

using Argument = std::variant<int, std::string, SeenBody, SeenItem>;

struct Gap {
    std::size_t argument = 0;
    std::string_view form;
};

constexpr Gap parse_gap(std::string_view inside) {
    if (inside.empty() || inside[0] < '0' || inside[0] > '9') return {0, inside};
    return {static_cast<std::size_t>(inside[0] - '0'), inside.substr(inside.size() > 1 ? 2 : 1)};
}

constexpr bool is_known_form(std::string_view form) {
    return form.empty() || form[0] == '~' ||
           is_any_of(form, "a", "A", "the", "The", "your", "Your", "the's", "The's", "he", "He", "him", "his", "His");
}

/// A message's wording for this many arguments. A gap that is misspelt or has no argument does not compile.
template <std::size_t ArgumentCount>
struct Phrase {
    std::string_view text;

    consteval Phrase(const char* literal) : text(literal) {
        for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
            const Gap gap = parse_gap(text.substr(open + 1, text.find('}', open) - open - 1));
            if (gap.argument >= ArgumentCount || !is_known_form(gap.form)) bad_gap_in_phrase();
        }
    }

private:
    static void bad_gap_in_phrase() {}  // not constexpr, so that reaching it stops the compiler
};

std::string fill_in(std::string_view phrase, std::span<const Argument> arguments);

}  // namespace naiad
