#include "player/keys/help.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "player/keys/command_table.hpp"
#include "protocol/repertoire.hpp"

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
    "  ^E explore               |  go to ...    %  find an item   O  options",
    "  q  drink, also from a fountain           #dip  dip an item into one",
    "  #pray when you are weak from hunger or nearly dead, but seldom",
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
};

std::string_view description_of(const Binding& binding, const Ruleset& rules) {
    const Verb* verb = std::get_if<Verb>(&binding.effect);
    return verb == nullptr || has_command(rules, *verb) ? binding.description : "not in this edition";
}

std::string keys_text(const Binding& binding, const Keymap& keymap) {
    std::vector<std::string> names;
    for (const Key key : keymap.keys_of(binding)) {
        if (key != keys::centre) names.push_back(key_name(key));
    }
    return joined(names, " ");
}

}  // namespace

std::vector<std::string> help_lines(const Keymap& keymap, const Ruleset& rules) {
    std::vector<std::string> lines;
    for (const std::string_view line : keymap.number_pad ? digit_compass : letter_compass) lines.emplace_back(line);
    for (const std::string_view line : first_steps) lines.emplace_back(line);
    for (const std::string& line : command_lines(keymap, rules)) lines.push_back("  " + line);
    lines.insert(lines.end(), {"", "Before a direction:"});
    for (const Prefix& prefix : prefixes(keymap.number_pad))
        lines.push_back(fmt::format("  {:10}{}", key_name(prefix.key), prefix.description));
    return lines;
}

std::vector<std::string> command_lines(const Keymap& keymap, const Ruleset& rules) {
    std::vector<std::string> lines;
    for (const Binding& binding : command_table())
        lines.push_back(
            fmt::format("{:10}#{:13}{}", keys_text(binding, keymap), binding.name, description_of(binding, rules)));
    return lines;
}

std::string explanation_of(Key key, const Keymap& keymap) {
    const std::string name = key_name(key);
    key = translated(key, keymap.layout);
    if (const Binding* binding = keymap.command_of(key))
        return fmt::format("{}: {} (#{}).", name, binding->description, binding->name);
    if (const auto heading = heading_of(key, keymap.number_pad))
        return fmt::format("{}: {} {}.", name, name_of(heading->pace), name_of(heading->direction));
    if (const Prefix* prefix = prefix_of(key, keymap.number_pad))
        return fmt::format("{} and a direction: {}.", name, prefix->description);
    if (keymap.number_pad ? key == 'n' : is_digit(key)) return name + ": start a count.";
    return name + (key == keys::escape ? ": back out of a question or a command." : " is no command.");
}

}  // namespace naiad
