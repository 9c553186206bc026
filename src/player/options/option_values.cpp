#include "player/options/option_values.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "player/options/option_error.hpp"
#include "player/options/symbols.hpp"
#include "protocol/character.hpp"

namespace naiad {
namespace {

bool leaves_it_open(std::string_view text) { return is_any_of(lower_case(text), "", "random", "any", "*", "@"); }

std::string read_open_choice(std::string_view text, std::string_view words) {
    return leaves_it_open(text) ? "" : read_word(text, words);
}

}  // namespace

std::optional<std::string> find_word(std::string_view text, std::string_view words) {
    const std::string start = lower_case(text);
    for (const std::string& word : split(words, " ")) {
        const std::size_t sign = word.find('=');
        if (!start.empty() && word.substr(0, sign).starts_with(start)) return word.substr(sign + 1);
    }
    return std::nullopt;
}

std::string read_word(std::string_view text, std::string_view words) {
    if (std::optional<std::string> word = find_word(text, words)) return std::move(*word);
    std::vector<std::string> choices = split(words, " ");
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
    return read_word(text,
                     "unencumbered unburdened=unencumbered burdened stressed strained n=strained overtaxed "
                     "t=overtaxed overloaded l=overloaded");
}

std::string read_fruit(std::string_view text) {
    return is_any_of(text, "", "none") ? "slime mold" : printable(text, longest_name);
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
    return read_word(
        text,
        "ascii unicode dec ibm decgraphics=dec ibmgraphics_1=ibm ibmgraphics_2=ibm utf8graphics=unicode utf-8=unicode "
        "enhanced1=unicode enhanced2=unicode curses=dec default=ascii plain=ascii none=ascii");
}

std::string_view role_words() {
    static const std::string words =
        joined(std::vector<std::string>(names_of<Role>.begin(), names_of<Role>.end()), " ") +
        " cavewoman=caveman priestess=priest archaeologist=archeologist";
    return words;
}

std::string read_role(std::string_view text) { return read_open_choice(text, role_words()); }

std::string read_race(std::string_view text) { return read_open_choice(text, race_words); }

std::string read_gender(std::string_view text) { return read_open_choice(text, gender_words); }

std::string read_alignment(std::string_view text) { return read_open_choice(text, alignment_words); }

std::string read_pet(std::string_view text) {
    return read_open_choice(text, "cat dog horse none feline=cat kitten=cat pony=horse");
}

Key read_key(std::string_view text) {
    const std::string word = lower_case(text);
    for (const Key key : {Key{' '}, keys::tab, keys::enter, keys::escape, keys::backspace}) {
        if (const std::string name = lower_case(key_name(key)); is_any_of(word, name, "<" + name + ">")) return key;
    }
    if (text.size() > 2 && word.starts_with("m-"))
        return meta(read_key(text.substr(text.size() > 5 ? text.size() : 2)));
    if (text.size() == 3 && (word.starts_with("c-") || word.starts_with("^-")))
        return control(static_cast<Key>(text[2]));
    if (text.size() == 2 && is_any_of(word.front(), 'm', 'c'))
        return word.front() == 'm' ? meta(static_cast<Key>(text[1])) : control(static_cast<Key>(text[1]));
    const char32_t character = read_character(text);
    return character >= raw_byte + 0x80 && character <= raw_byte + 0xff ? meta(character & 0x7fU) : character;
}

std::string key_text(Key key) {
    // These mean something else in a file.
    const bool special = is_any_of(ascii_of(key), ',', '\\', '#');
    return special ? fmt::format("{:03}", static_cast<int>(key)) : key_name(key);
}

}  // namespace naiad
