#include "options/option_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <charconv>
#include <utility>
#include "base/text.hpp"
#include "options/option_values.hpp"

namespace naiad {
namespace {

constexpr OptionInfo table[] = {
    {"classic", &Options::classic, "NetHack's own screen and questions"},
    {"notebook", &Options::notebook, "work out what unidentified things may be"},
    {"item_menu", &Options::item_menu, "a menu for each item in the pack"},
    {"extra_warnings", &Options::extra_warnings, "ask before blunders that NetHack lets pass"},
    {"autopickup", &Options::autopickup, "pick things up in passing"},
    {"pickup_types", &Options::pickup_types, "the classes to pick up, or all", "", read_pickup_types},
    {"pickup_burden", &Options::pickup_burden, "the load taken on without a question", "", read_burden},
    {"pickup_thrown", &Options::pickup_thrown, "pick up the weapons that you threw"},
    {.name = "pile_limit",
     .member = &Options::pile_limit,
     .meaning = "a pile this large is not listed in passing",
     .most = 1000},
    {"autodig", &Options::autodig, "walking into rock with a pick digs"},
    {"autoquiver", &Options::autoquiver, "firing fills an empty quiver"},
    {"fruit", &Options::fruit, "what a slime mold is called", "", read_fruit},
    {.name = "number_pad",
     .member = &Options::number_pad,
     .meaning = "0 letters, 1 digits, 3 phone, -1 z for y",
     .least = -1,
     .most = 4},
    {"rest_on_space", &Options::rest_on_space, "Space rests"},
    {"mouse_support", &Options::mouse_support, "click to travel, look and choose"},
    {"confirm", &Options::confirm, "ask before attacking the peaceful"},
    {"paranoid_confirmation", &Options::paranoid_confirmation, "what needs a whole yes", "", read_paranoia},
    {"disclose", &Options::disclose, "what is shown at the end", "", read_disclosures},
    {"msg_window", &Options::msg_window, "how ^P shows messages", "single combination full reversed"},
    {"sortloot", &Options::sortloot, "which lists are sorted by name", "full loot none"},
    {"packorder", &Options::packorder, "the order of the classes", "", read_classes},
    {"time", &Options::time, "show the turn"},
    {"showexp", &Options::showexp, "show experience points"},
    {"showscore", &Options::showscore, "show the score"},
    {"color", &Options::color, "use colours"},
    {"hilite_pet", &Options::hilite_pet, "pets in reverse video"},
    {"hilite_pile", &Options::hilite_pile, "piles underlined"},
    {"hitpointbar", &Options::hitpointbar, "a health bar over your name"},
    {.name = "statushilites",
     .member = &Options::statushilites,
     .meaning = "turns that a change stays coloured",
     .most = 1000},
    {"lit_corridor", &Options::lit_corridor, "corridors in sight are brighter"},
    {"menucolors", &Options::menucolors, "colour the lines of menus"},
    {"perm_invent", &Options::perm_invent, "the sidebar and the message pane"},
    {"tombstone", &Options::tombstone, "draw one"},
    {"boulder", &Options::boulder, "the symbol of boulders", "", read_symbol},
    {"symset", &Options::symset, "ascii, unicode, dec or ibm", "", read_symbol_set},
    {"name", &Options::name, "of a new hero"},
    {"role", &Options::role, "of a new hero", "", read_role},
    {"race", &Options::race, "of a new hero", "", read_race},
    {"gender", &Options::gender, "of a new hero", "", read_gender},
    {"align", &Options::align, "of a new hero", "", read_alignment},
    {"pettype", &Options::pettype, "cat, dog, horse or none", "", read_pet},
    {"catname", &Options::catname, "of a new hero's cat"},
    {"dogname", &Options::dogname, "of a new hero's dog"},
    {"horsename", &Options::horsename, "of a new hero's horse"},
    {"playmode", &Options::playmode, "of a new game", "normal explore debug"},
    {"bones", &Options::bones, "a new game meets and leaves ghost levels"},
};

/// What `classic` turns off, unless the player says otherwise.
constexpr std::string_view comforts[] = {"notebook",   "item_menu",   "extra_warnings", "mouse_support", "time",
                                         "hilite_pet", "hilite_pile", "hitpointbar",    "perm_invent"};

/// NetHack's options that have nothing to act on here. They pass without a warning.
constexpr std::string_view moot =
    "legacy news mail sparkle windowtype runmode timed_delay null ignintr checkpoint silent "
    "standout eight_bit_tty use_darkgray use_inverse splash_screen popup_dialog windowborders align_message "
    "align_status "
    "term_cols term_rows vt_tiledata suppress_alert cmdassist help autodescribe altmeta toptenwin roguesymset "
    "msghistory selectsaved status_updates";

/// Other names, and what they stand for with or without their value.
constexpr std::pair<std::string_view, std::string_view> synonyms[] = {{"colour", "color"},
                                                                      {"character", "role"},
                                                                      {"alignment", "align"},
                                                                      {"pet", "pettype"},
                                                                      {"numpad", "number_pad"},
                                                                      {"menucolours", "menucolors"},
                                                                      {"male", "gender:male"},
                                                                      {"female", "gender:female"},
                                                                      {"decgraphics", "symset:dec"},
                                                                      {"ibmgraphics", "symset:ibm"},
                                                                      {"utf8graphics", "symset:unicode"},
                                                                      {"prayconfirm", "paranoid_confirmation:pray"},
                                                                      {"hilite_status", "hilite_status"}};

/// The whole name, or for a synonym what it stands for. Empty if no name begins so.
std::string whole_name(const std::string& start) {
    constexpr std::size_t shortest = 3;
    std::vector<std::pair<std::string, std::string>> names;
    for (const OptionInfo& option : table) names.emplace_back(option.name, option.name);
    names.insert(names.end(), std::begin(synonyms), std::end(synonyms));
    std::set<std::string> meanings;
    for (const auto& [name, meaning] : names) {
        if (name == start) return meaning;
        if (start.size() >= shortest && name.starts_with(start)) meanings.insert(meaning);
    }
    for (const std::string& name : split(moot, " ")) {
        if (name == start || (meanings.empty() && start.size() >= shortest && name.starts_with(start))) return name;
    }
    if (meanings.size() < 2) return meanings.empty() ? "" : *meanings.begin();
    throw OptionError(fmt::format(R"("{}" could be {})", start, fmt::join(meanings, " or ")));
}

[[noreturn]] void reject_name(const std::string& name) {
    std::vector<std::string> names;
    for (const OptionInfo& option : table) names.emplace_back(option.name);
    const std::string nearest = nearest_word(name, names);
    throw OptionError(fmt::format(R"(Naiad has no option "{}"{})", name,
                                  edit_distance(name, nearest) <= 2 ? "; the nearest is " + nearest : ""));
}

struct Setting {
    std::string name;
    std::optional<std::string> value;
    bool negated = false;
};

Setting taken_apart(std::string_view text) {
    Setting setting;
    for (text = trimmed(text); text.starts_with('!'); text = trimmed(text.substr(1)))
        setting.negated = !setting.negated;
    const std::size_t sign = text.find_first_of(":=");
    if (sign != std::string_view::npos) setting.value = trimmed(text.substr(sign + 1));
    const std::string typed = replaced(folded(printable(text.substr(0, sign), longest_name)), ' ', '_');
    setting.name = whole_name(typed);
    if (setting.name.empty() && typed.starts_with("no")) {
        setting.name = whole_name(typed.substr(typed.starts_with("no_") ? 3 : 2));
        setting.negated = !setting.negated;
    }
    if (setting.name.empty()) reject_name(typed);
    return setting;
}

std::optional<bool> truth_in(std::string_view value) {
    const std::string word = lower_case(value);
    if (is_any_of(word, "true", "yes", "on", "y", "t", "1", "2")) return true;
    return is_any_of(word, "false", "no", "off", "n", "f", "0") ? std::optional(false) : std::nullopt;
}

void assign(bool& flag, const OptionInfo& /*option*/, const Setting& setting) {
    const std::optional<bool> truth = truth_in(setting.value.value_or("on"));
    if (!truth) throw OptionError(fmt::format(R"("{}" is neither on nor off)", *setting.value));
    flag = *truth != setting.negated;
}

void assign(int& number, const OptionInfo& option, const Setting& setting) {
    // The bare name switches it on.
    const int usual = std::max(std::get<int>(value_of(option, {})), 1);
    const std::string text = setting.negated ? "0" : setting.value.value_or(std::to_string(usual));
    int read = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), read);
    const std::optional<bool> truth = truth_in(text);
    if (error != std::errc{} && truth) read = *truth ? usual : 0;
    else if (error != std::errc{} || end != text.data() + text.size() || read < option.least || read > option.most)
        throw OptionError(fmt::format("expected a number from {} to {}", option.least, option.most));
    number = read;
}

void assign(std::string& text, const OptionInfo& option, const Setting& setting) {
    const std::string value = setting.negated ? "none" : setting.value.value_or("");
    if (value.find(',') != std::string::npos) throw OptionError("a value cannot have a comma");
    if (option.normalised) text = option.normalised(value);
    else if (!option.choices.empty()) text = read_word(value, option.choices);
    else text = setting.negated ? "" : printable(value, longest_name);
}

/// Some options have a meaning without a value.
void fill_in_value(Setting& setting) {
    if (setting.name == "msg_window" && !setting.value)
        setting.value = std::exchange(setting.negated, false) ? "single" : "full";
    const std::size_t colon = setting.name.find(':');
    if (colon == std::string::npos) return;
    if (setting.value && truth_in(*setting.value) == false) setting.negated = !setting.negated;
    setting.value = setting.name.substr(colon + 1);
    setting.name.resize(colon);
    if (setting.name == "gender" && std::exchange(setting.negated, false))
        setting.value = setting.value == "male" ? "female" : "male";
}

const OptionInfo* option_named(std::string_view name) {
    const auto* found = std::ranges::find(table, name, &OptionInfo::name);
    return found == std::end(table) ? nullptr : found;
}

}  // namespace

std::span<const OptionInfo> option_table() { return table; }

OptionValue value_of(const OptionInfo& option, const Options& options) {
    return std::visit([&](auto member) { return OptionValue(options.*member); }, option.member);
}

std::string setting_of(const OptionInfo& option, const Options& options) {
    const OptionValue value = value_of(option, options);
    if (const bool* flag = std::get_if<bool>(&value)) return fmt::format("{}{}", *flag ? "" : "!", option.name);
    return std::visit([&](const auto& shown) { return fmt::format("{}:{}", option.name, shown); }, value);
}

void set_option(Options& options, std::string_view setting) {
    Setting parts = taken_apart(setting);
    fill_in_value(parts);
    if (parts.name == "hilite_status") return options.status_hilites.add(parts.value.value_or(""));
    const OptionInfo* option = option_named(parts.name);
    if (option == nullptr) return;
    try {
        std::visit([&](auto member) { assign(options.*member, *option, parts); }, option->member);
    } catch (const OptionError& error) {
        throw OptionError(fmt::format("{}: {}", option->name, error.what()));
    }
    options.given.insert(option->name);
    if (option->name == "boulder") options.symbols.set("boulder", parts.value.value_or("`"));
    if (option->name != "classic") return;
    for (const std::string_view comfort : comforts) {
        if (!options.given.contains(comfort))
            options.*std::get<bool Options::*>(option_named(comfort)->member) = !options.classic;
    }
}

}  // namespace naiad
