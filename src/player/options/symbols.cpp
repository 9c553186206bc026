#include "player/options/symbols.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "player/options/option_error.hpp"

namespace naiad {
namespace {

// In the order of `Ground`. A blank leaves the plain symbol.
constexpr EnumArray<SymbolSet, std::u32string_view> ground_symbols{{
    U"",
    U"  │─┌┐└┘┼┴┬┤├·▒▒  ≡♣ ·· ··    ≤≥    ⌠≈≈",
    U"  │─┌┐└┘┼┴┬┤├·▒▒  π± ·· ··    ≤≥     ◆◆",
    U"  │─┌┐└┘┼┴┬┤├·■■  ≡± ··░··    ≤≥    ⌠≈≈",
}};

constexpr std::string_view ground_names =
    "unexplored stone vwall hwall tlcorn trcorn blcorn brcorn crwall tuwall tdwall tlwall trwall ndoor vodoor hodoor "
    "vcdoor hcdoor bars tree vcdbridge room darkroom corr ice vodbridge air cloud upstair dnstair upladder dnladder "
    "altar grave throne sink fountain pool lava";
constexpr std::string_view item_names =
    "]strange_obj )weapon [armor =ring \"amulet (tool %food !potion ?scroll +book /wand $coin *gem `rock 0ball _chain "
    ".venom";
constexpr std::string_view monster_names =
    "aant bblob ccockatrice ddog eeye ffeline ggremlin hhumanoid iimp jjelly kkobold lleprechaun mmimic nnymph oorc "
    "ppiercer qquadruped rrodent sspider ttrapper uunicorn vvortex wworm xxan ylight zzruty Aangel Bbat Ccentaur "
    "Ddragon Eelemental Ffungus Ggnome Hgiant Jjabberwock Kkop Llich Mmummy Nnaga Oogre Ppudding Qquantmech Rrustmonst "
    "Ssnake Ttroll Uumber Vvampire Wwraith Xxorn Yyeti Zzombie @human 'golem &demon ;eel :lizard ~worm_tail ]mimic_def";
constexpr int boulder = -1;

// The upper half of the PC's code page 437, and the VT100's graphics from 0x60 on.
constexpr std::u32string_view pc_characters =
    U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
constexpr std::u32string_view vt100_characters = U"◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£· ";
static_assert(pc_characters.size() == 128 && vt100_characters.size() == 32);
static_assert(std::ranges::all_of(ground_symbols, [](std::u32string_view row) {
    return row.empty() || row.size() == count_of<Ground>;
}));

using Subject = std::pair<Shown, int>;

/// In a list whose words each begin with the plain symbol.
std::optional<int> symbol_named(std::string_view list, std::string_view name) {
    for (const std::string& word : split(list, " ")) {
        if (word.substr(1) == name) return word.front();
    }
    return std::nullopt;
}

std::optional<Subject> subject_named(const std::string& name) {
    const std::vector<std::string> grounds = split(ground_names, " ");
    for (const Ground ground : all_of<Ground>) {
        if (name == grounds[index_of(ground)] || name == name_of(ground))
            return Subject{Shown::ground, index_of(ground)};
    }
    for (const TrapKind trap : all_of<TrapKind>) {
        if (is_any_of(name, replaced(folded(info(trap).name), ' ', '_'), std::string(name_of(trap)) + "_trap"))
            return Subject{Shown::trap, index_of(trap)};
    }
    if (const auto symbol = symbol_named(item_names, name)) return Subject{Shown::item, *symbol};
    if (const auto symbol = symbol_named(monster_names, name)) return Subject{Shown::monster, *symbol};
    if (name == "ghost") return Subject{Shown::monster, ' '};
    if (name == "boulder") return Subject{Shown::item, boulder};
    if (name == "invisible") return Subject{Shown::unseen_monster, 'I'};
    return name == "hero_override" ? std::optional(Subject{Shown::hero, '@'}) : std::nullopt;
}

Subject subject_of(const Cell& cell) {
    if (cell.shown == Shown::ground) return {cell.shown, index_of(cell.ground)};
    if (cell.shown == Shown::trap) return {cell.shown, index_of(cell.trap)};
    if (cell.shown == Shown::item && cell.look == ItemKind::statue && cell.symbol != '`')
        return {Shown::monster, cell.symbol};
    return {cell.shown, cell.shown == Shown::item && cell.look == ItemKind::boulder ? boulder : cell.symbol};
}

std::optional<char32_t> escaped_byte(std::string_view text) {
    const char kind = lower_case(text).front();
    if (text.size() == 1 && (kind < '0' || kind > '9')) return text.front();
    if (kind == 'm') return text.size() == 2 ? std::optional(static_cast<char32_t>(text[1]) | 0x80U) : std::nullopt;
    if (kind == 'x' || kind == 'o') return whole_number<std::uint32_t>(text.substr(1), kind == 'x' ? 16 : 8);
    return whole_number<std::uint32_t>(text, 10);
}

std::optional<char32_t> character_in(std::string_view text) {
    if (text.size() >= 3 && text.front() == '\'' && text.back() == '\'') text = text.substr(1, text.size() - 2);
    if (const std::u32string characters = characters_of(text); characters.size() == 1) return characters.front();
    if (text.size() < 2) return std::nullopt;
    if (text.size() == 2 && text.front() == '^') return static_cast<char32_t>(text[1]) & 0x1fU;
    // A colour may follow after a slash.
    if (lower_case(text).starts_with("u+")) return whole_number<std::uint32_t>(text.substr(2, text.find('/') - 2), 16);
    const std::optional<char32_t> byte = escaped_byte(text.substr(text.front() == '\\' ? 1 : 0));
    if (!byte || *byte > 0xff) return std::nullopt;
    return *byte < 0x80 ? *byte : raw_byte + *byte;
}

}  // namespace

char32_t read_character(std::string_view text) {
    const std::optional<char32_t> character = character_in(text);
    if (!character || *character > 0x10ffff) throw OptionError(fmt::format(R"("{}" is not one character)", text));
    return *character;
}

void Symbols::set(std::string_view name, std::string_view value) {
    std::string bare = replaced(folded(replaced(replaced(name, '\'', ' '), '"', ' ')), ' ', '_');
    if (bare.starts_with("s_")) bare.erase(0, 2);
    const std::optional<Subject> subject = subject_named(bare);
    if (!subject) throw OptionError(fmt::format(R"(Naiad draws no symbol "{}")", name));
    const char32_t character = read_character(value);
    if (const std::string bytes = to_utf8({&character, 1}); printable(bytes) != bytes)
        throw OptionError(fmt::format(R"("{}" cannot be printed)", value));
    own_[*subject] = character;
}

char32_t Symbols::of(const Cell& cell, SymbolSet set) const {
    const auto plain = static_cast<char32_t>(cell.symbol);
    // Gas hides the ground, and has no symbol of its own.
    if (cell.shown == Shown::ground && cell.symbol == '#' && cell.colour == Colour::bright_green) return plain;
    // Nor has an engraving.
    if (cell.shown == Shown::ground && is_any_of(cell.symbol, '`', '#') && cell.colour == Colour::bright_blue)
        return plain;
    // The Rogue level has symbols of its own.
    if (cell.shown == Shown::ground && is_any_of(cell.symbol, '%', '+') && cell.colour == Colour::gray) return plain;
    if (const auto own = own_.find(subject_of(cell)); own != own_.end()) {
        const char32_t byte = own->second - raw_byte;
        if (byte > 0xff || byte < 0x80) return own->second;
        return set == SymbolSet::dec && byte >= 0xe0 ? vt100_characters[byte - 0xe0] : pc_characters[byte - 0x80];
    }
    if (cell.shown != Shown::ground || set == SymbolSet::ascii) return plain;
    const char32_t symbol = ground_symbols[set][index_of(cell.ground)];
    return symbol == ' ' ? plain : symbol;
}

}  // namespace naiad
