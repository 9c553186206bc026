#include "options/option_values.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "options/option_error.hpp"
#include "options/symbols.hpp"
#include "protocol/character.hpp"

namespace naiad {
namespace {

bool leaves_it_open(std::string_view text) { return is_any_of(lower_case(text), "", "random", "any", "*", "@"); }

/// As `read_word`, where a word may be followed by "=" and what it stands for.
std::string read_synonym(std::string_view text, std::string_view words) {
    const std::string word = read_word(text, words);
    return word.substr(word.find('=') + 1);
}

std::string read_open_choice(std::string_view text, std::string_view words) {
    return leaves_it_open(text) ? "" : read_synonym(text, words);
}

}  // namespace

std::string read_word(std::string_view text, std::string_view words) {
    const std::string start = lower_case(text);
    std::vector<std::string> choices = split(words, " ");
    for (const std::string& word : choices) {
        if (!start.empty() && word.starts_with(start)) return word;
    }
    std::erase_if(choices, [](const std::string& word) { return word.find('=') != std::string::npos; });
    throw OptionError(fmt::format(R"("{}" is none of {})", text, joined(choices, ", ")));
}

std::string read_pickup_types(std::string_view text) {
    if (lower_case(text) == "none") return "none";
    return is_any_of(lower_case(text), "", "a", "all") ? "all" : read_classes(text);
}

std::string read_classes(std::string_view text) {
    std::string symbols;
    for (const char symbol : text) {
        if (symbol == ' ' || symbols.find(symbol) != std::string::npos) continue;
        if (std::ranges::count(all_of<ItemClass>, symbol, symbol_of) == 0)
            throw OptionError(fmt::format(R"("{}" has a symbol of no class of items)", text));
        symbols += symbol;
    }
    return symbols;
}

std::string read_burden(std::string_view text) {
    return read_synonym(text,
                        "unencumbered unburdened=unencumbered burdened stressed strained n=strained overtaxed "
                        "t=overtaxed overloaded l=overloaded");
}

std::string read_fruit(std::string_view text) {
    return is_any_of(text, "", "none") ? "slime mold" : printable(text, longest_name);
}

std::string read_paranoia(std::string_view text) {
    constexpr std::string_view all =
        "confirm quit die bones attack wand-break eating were-change pray remove swim trap";
    std::vector<std::string> chosen;
    for (const std::string& word : split(replaced(text, '+', ' '), " ")) {
        if (word.empty()) continue;
        std::string what = read_synonym(
            word,
            fmt::format(
                "{} all none hit=attack death=die explore=quit break-wand=wand-break takeoff=remove paranoia=confirm",
                all));
        if (what == "all") return std::string(all);
        if (what != "none" && std::ranges::count(chosen, what) == 0) chosen.push_back(std::move(what));
    }
    return chosen.empty() ? "none" : joined(chosen, " ");
}

std::string read_disclosures(std::string_view text) {
    const std::string typed = lower_case(text);
    if (is_any_of(typed, "", "all")) return "yi ya yv yg yc yo";
    if (typed == "none") return "-i -a -v -g -c -o";
    std::string ways = "ni na nv ng nc no";
    char way = '+';
    for (const char letter : replaced(replaced(typed, 'k', 'v'), 'd', 'o')) {
        if (std::string_view("iavgco").find(letter) != std::string_view::npos)
            ways[ways.find(letter) - 1] = std::exchange(way, '+');
        else if (is_any_of(letter, 'y', 'n', '+', '-')) way = letter;
        else if (is_any_of(letter, '?', '#')) way = letter == '?' ? 'y' : '+';
        else if (letter != ' ') throw OptionError(fmt::format(R"("{}" should be like "+i na -v")", text));
    }
    return ways;
}

std::string read_symbol(std::string_view text) {
    Symbols trial;
    trial.set("boulder", text);
    const char32_t symbol = trial.of({.shown = Shown::item, .look = ItemKind::boulder}, SymbolSet::ibm);
    return to_utf8({&symbol, 1});
}

std::string read_symbol_set(std::string_view text) {
    return read_synonym(
        text,
        "ascii unicode dec ibm decgraphics=dec ibmgraphics_1=ibm ibmgraphics_2=ibm utf8graphics=unicode utf-8=unicode "
        "enhanced1=unicode enhanced2=unicode curses=dec default=ascii plain=ascii none=ascii");
}

std::string read_role(std::string_view text) {
    const std::vector<std::string> roles(names_of<Role>.begin(), names_of<Role>.end());
    return read_open_choice(text,
                            joined(roles, " ") + " cavewoman=caveman priestess=priest archaeologist=archeologist");
}

std::string read_race(std::string_view text) {
    return read_open_choice(text, "human elf dwarf gnome orc elven=elf dwarven=dwarf gnomish=gnome orcish=orc");
}

std::string read_gender(std::string_view text) { return read_open_choice(text, "male female"); }

std::string read_alignment(std::string_view text) { return read_open_choice(text, "lawful neutral chaotic"); }

std::string read_pet(std::string_view text) {
    return read_open_choice(text, "cat dog horse none feline=cat kitten=cat pony=horse");
}

}  // namespace naiad
