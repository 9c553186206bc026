#include "player/options/setting.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <charconv>
#include <utility>
#include "base/text.hpp"
#include "player/options/option_table.hpp"
#include "player/options/option_values.hpp"

namespace naiad {
namespace {

/// What `classic` turns off, unless the player says otherwise.
constexpr std::string_view comforts[] = {"notebook",    "item_menu",   "extra_warnings", "mouse_support",
                                         "time",        "hilite_pet",  "hilite_pile",    "hitpointbar",
                                         "perm_invent", "seek_stairs", "fold_messages"};

/// NetHack's options that have nothing to act on here. They pass without a warning.
constexpr std::string_view moot =
    "legacy news mail windowtype null checkpoint silent eight_bit_tty splash_screen "
    "popup_dialog windowborders align_message align_status term_cols term_rows vt_tiledata suppress_alert toptenwin "
    "roguesymset checkspace rlecomp zerocomp sanity_check ascii_map tiled_map map_mode preload_tiles tile_file "
    "tile_height tile_width font_map font_menu font_message font_status font_text font_size_map font_size_menu "
    "font_size_message font_size_status font_size_text large_font fullscreen guicolor player_selection softkeyboard "
    "vary_msgcount windowcolors wraptext altkeyhandler bios flush macgraphics page_wait rawio soundcard subkeyvalue "
    "video videocolors videoshades";

constexpr std::string_view symbol_prefix = "s_";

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
                                                                      {"prayconfirm", "paranoid_confirmation:+pray"},
                                                                      {"s_boulder", "boulder"},
                                                                      {"hilite_status", "hilite_status"}};

/// The whole name, or for a synonym what it stands for. Empty if no name begins so.
std::string whole_name(const std::string& start) {
    constexpr std::size_t shortest = 3;
    std::vector<std::pair<std::string, std::string>> names;
    for (const OptionInfo& option : option_table()) names.emplace_back(option.name, option.name);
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
    for (const OptionInfo& option : option_table()) names.emplace_back(option.name);
    const std::string nearest = nearest_word(name, names);
    throw OptionError(fmt::format(R"(Naiad has no option "{}"{})", name,
                                  edit_distance(name, nearest) <= 2 ? "; the nearest is " + nearest : ""));
}

Setting taken_apart(std::string_view text) {
    Setting setting;
    for (text = trimmed(text); text.starts_with('!'); text = trimmed(text.substr(1)))
        setting.negated = !setting.negated;
    const std::size_t sign = text.find_first_of(":=");
    if (sign != std::string_view::npos) setting.value = trimmed(text.substr(sign + 1));
    const std::string typed = replaced(folded(printable(text.substr(0, sign), longest_name)), ' ', '_');
    setting.name = whole_name(typed);
    if (setting.name.empty() && typed.starts_with(symbol_prefix)) setting.name = typed;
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
    const std::span<const OptionInfo> options = option_table();
    const auto found = std::ranges::find(options, name, &OptionInfo::name);
    return found == options.end() ? nullptr : &*found;
}

}  // namespace

void set_option(Options& options, std::string_view setting) {
    Setting parts = taken_apart(setting);
    fill_in_value(parts);
    if (parts.name == "hilite_status") return options.status_hilites.add(parts.value.value_or(""));
    if (parts.name.starts_with(symbol_prefix)) return options.symbols.set(parts.name, parts.value.value_or(""));
    const OptionInfo* option = option_named(parts.name);
    if (option == nullptr) return;
    try {
        if (parts.value.value_or("").find(',') != std::string::npos) throw OptionError("a value cannot have a comma");
        std::visit(
            [&](auto member) {
                if constexpr (std::is_same_v<decltype(member), Worded>) member.set(options, parts);
                else assign(options.*member, *option, parts);
            },
            option->member);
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
