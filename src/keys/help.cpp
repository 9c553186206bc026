#include "keys/help.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "keys/command_table.hpp"

namespace naiad {
namespace {

constexpr std::string_view letter_compass[] = {
    R"(  y k u    These keys move you, as do the arrows, Home, End, PgUp and PgDn.)",
    R"(   \|/     Move into a monster to attack it, and into a door to open it.)",
    R"(  h-@-l    With Shift you run; with Ctrl you stop at anything of interest.)",
    R"(   /|\     A number before a command repeats it: 20s searches 20 times.)",
    R"(  b j n    #numberpad moves you with the digits instead.)",
};

constexpr std::string_view digit_compass[] = {
    R"(  7 8 9    These keys move you, as do the arrows, Home, End, PgUp and PgDn.)",
    R"(   \|/     Move into a monster to attack it, and into a door to open it.)",
    R"(  4-@-6    With 5 before a direction you run.)",
    R"(   /|\     n and a number repeat a command: n20s searches 20 times.)",
    R"(  1 2 3    #numberpad moves you with the letters instead.)",
};

constexpr std::string_view first_steps[] = {
    "",
    "  >  go down the stairs    ,  pick up      i  your pack      e  eat",
    "  s  search for doors      d  drop         w  wield          W  wear",
    "  _  travel                ;  what is it?  ^D kick           S  save",
    "  q  drink, also from a fountain           #dip  dip an item into one",
    "",
    "  @  you           {  fountain      )  weapon     !  potion     %  food",
    "  <> stairs        #  corridor,     [  armor      ?  scroll     $  gold",
    "  +  door, book       or a sink     =  ring       /  wand       *  gem",
    "  _  altar         }  water         \"  amulet     (  tool       `  boulder",
    "  Letters are monsters; your pet is highlighted.",
    "",
    "  Esc backs out of a question.  Space goes on at --More--, and turns this page.",
    "  ^D means Ctrl and D.  M-d means Alt and D.  #dip is typed, then Enter.",
    "",
    "",
};

/// Whether a key reaches the table of commands, or is taken first as a direction or a count.
bool is_free(Key key, bool number_pad) {
    return key != 0 && !heading_of(key, number_pad) && (number_pad || !is_digit(key));
}

std::string keys_text(const Binding& binding, bool number_pad) {
    std::vector<std::string> names;
    for (const Key key : binding.keys) {
        if (is_free(key, number_pad) && key != keys::centre) names.push_back(key_name(key));
    }
    return joined(names, " ");
}

void add_lacking(std::vector<std::string>& lines) {
    constexpr std::size_t width = 76;
    lines.insert(lines.end(), {"", "Commands of NetHack that this version lacks:", " "});
    for (const Binding& binding : command_table()) {
        if (!std::holds_alternative<Lacking>(binding.effect)) continue;
        if (lines.back().size() + binding.name.size() >= width) lines.emplace_back(" ");
        lines.back() += fmt::format(" {}", binding.name);
    }
}

}  // namespace

std::vector<std::string> help_lines(bool number_pad) {
    std::vector<std::string> lines;
    for (const std::string_view line : number_pad ? digit_compass : letter_compass) lines.emplace_back(line);
    for (const std::string_view line : first_steps) lines.emplace_back(line);
    for (std::string& line : command_lines(number_pad)) lines.push_back(std::move(line));
    return lines;
}

std::vector<std::string> command_lines(bool number_pad) {
    std::vector<std::string> lines;
    for (const Binding& binding : command_table()) {
        if (std::holds_alternative<Lacking>(binding.effect)) continue;
        lines.push_back(
            fmt::format("  {:9}#{:12}{}", keys_text(binding, number_pad), binding.name, binding.description));
    }
    lines.insert(lines.end(), {"", "Before a direction:"});
    for (const Prefix& prefix : prefixes(number_pad)) {
        lines.push_back(fmt::format("  {:9}{}", key_name(prefix.key), prefix.description));
    }
    add_lacking(lines);
    return lines;
}

std::string explanation_of(Key key, bool number_pad) {
    const std::string name = key_name(key);
    if (const auto heading = heading_of(key, number_pad)) {
        return fmt::format("{}: {} {}.", name, name_of(heading->pace), name_of(heading->direction));
    }
    if (number_pad ? key == 'n' : is_digit(key)) return name + ": start a count.";
    if (key == keys::escape) return name + ": back out of a question or a command.";
    if (const Prefix* prefix = prefix_of(key, number_pad)) {
        return fmt::format("{} and a direction: {}.", name, prefix->description);
    }
    const Binding* binding = bound_to(key);
    if (!binding) return name + " is no command.";
    const bool lacking = std::holds_alternative<Lacking>(binding->effect);
    return fmt::format("{}: {} (#{}){}.", name, binding->description, binding->name,
                       lacking ? ", not in this version" : "");
}

}  // namespace naiad
