#include "lore/words/english.hpp"

#include <algorithm>

#include "base/enum.hpp"
#include "base/text.hpp"

namespace naiad {
namespace {

bool is_vowel(char letter) { return is_any_of(letter, 'a', 'e', 'i', 'o', 'u'); }

/// Nearly every ending that is tried differs in its last letter, which spares a call.
inline bool has_ending(std::string_view word, std::string_view ending) {
    return !word.empty() && word.back() == ending.back() && word.ends_with(ending);
}

/// Adds "s" or "es", which nouns and verbs do alike.
std::string with_s(std::string_view word) {
    std::string result(word);
    for (const std::string_view hiss : {"s", "x", "z", "ch", "sh"}) {
        if (has_ending(word, hiss)) return result + "es";
    }
    if (word.size() > 1 && word.back() == 'y' && !is_vowel(word[word.size() - 2])) {
        result.pop_back();
        return result + "ies";
    }
    return result + "s";
}

struct Ending {
    std::string_view singular;
    std::string_view plural;
};

// The first match wins, so exceptions come before the endings that they are exceptions to.
constexpr Ending irregular_endings[] = {
    {"human", "humans"},     {"haman", "hamans"},    {"man", "men"},         {"tooth", "teeth"},
    {"foot", "feet"},        {"mouse", "mice"},      {"knife", "knives"},    {"staff", "staves"},
    {"elf", "elves"},        {"olf", "olves"},       {"arf", "arves"},       {"leaf", "leaves"},
    {"thief", "thieves"},    {"cubus", "cubi"},      {"ngus", "ngi"},        {"culus", "culi"},
    {"vortex", "vortices"},  {"mumak", "mumakil"},   {"erinys", "erinyes"},  {"djinni", "djinn"},
    {"therium", "theria"},   {"tomato", "tomatoes"}, {"potato", "potatoes"}, {"lich", "liches"},
    {"monarch", "monarchs"},
};

constexpr std::string_view unchanging_endings[] = {"shuriken", "tengu",   "manes",  "ki-rin",   "Nazgul", "-hai",
                                                   "fish",     "samurai", "ninja",  "roshi",    "boots",  "shoes",
                                                   "gloves",   "lenses",  "scales", "gauntlets"};

std::string plural_of_head(std::string_view head) {
    const auto ends_head = [&](std::string_view ending) { return has_ending(head, ending); };
    if (head == "ya" || head.ends_with(" ya")) return std::string(head);
#pragma GCC unroll 32
    for (const std::string_view ending : unchanging_endings) {
        if (ends_head(ending)) return std::string(head);
    }
#pragma GCC unroll 32
    for (const Ending& ending : irregular_endings) {
        if (!ends_head(ending.singular)) continue;
        return std::string(head.substr(0, head.size() - ending.singular.size())) + std::string(ending.plural);
    }
    return with_s(head);
}

}  // namespace

std::string_view article_for(std::string_view noun) {
    if (noun.empty() || !is_vowel(static_cast<char>(noun[0] | 0x20))) return "a ";
    const std::string start = lower_case(noun.substr(0, 4));
    return start == "unic" || start == "uran" || start.starts_with("eu") || start.starts_with("use") ? "a " : "an ";
}

std::string with_article(std::string_view noun) { return std::string(article_for(noun)).append(noun); }

std::string plural_of(std::string_view noun) {
    static constexpr std::string_view links[] = {" of ",     " labeled ", " called ", " named ",
                                                 " versus ", " above",    " de "};
    for (std::size_t space = noun.find(' '); space != std::string_view::npos; space = noun.find(' ', space + 1)) {
        const std::string_view rest = noun.substr(space);
        const auto begins_rest = [&](std::string_view link) {
            return rest.size() > 1 && rest[1] == link[1] && rest.starts_with(link);
        };
        if (std::ranges::any_of(links, begins_rest)) return plural_of_head(noun.substr(0, space)).append(rest);
    }
    return plural_of_head(noun);
}

std::string third_person(std::string_view verb) {
    if (verb == "are") return "is";
    if (verb == "were") return "was";
    if (verb == "have") return "has";
    if (verb == "do" || verb == "go") return std::string(verb) + "es";
    return with_s(verb);
}

std::string possessive_of(std::string_view noun) { return std::string(noun) + (noun.ends_with('s') ? "'" : "'s"); }

std::string counted(int count, std::string_view noun) {
    return std::to_string(count) + " " + (count == 1 ? std::string(noun) : plural_of(noun));
}

}  // namespace naiad
