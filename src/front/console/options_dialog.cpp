// Changing options in play.
#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "front/console/console.hpp"
#include "player/options/setting.hpp"

namespace naiad {
namespace {

constexpr std::string_view main_options[] = {
    "autopickup", "pickup_types", "pickup_thrown", "pickup_stolen", "dropped_nopick", "autodig",    "autoopen",
    "autoquiver", "autounlock",   "fireassist",    "pushweapon",    "safe_wait",      "number_pad", "color",
    "hilite_pet", "perm_invent",  "showexp",       "time",          "symset"};

std::string value_text(const OptionValue& value) {
    if (const bool* flag = std::get_if<bool>(&value)) return *flag ? "on" : "off";
    return std::visit([](const auto& shown) { return fmt::format("{}", shown); }, value);
}

}  // namespace

void Console::open_options(OptionsMenu menu) {
    options_menu_ = menu;
    choose_option();
}

std::vector<const OptionInfo*> Console::listed_options() const {
    std::vector<const OptionInfo*> listed;
    for (const OptionInfo& option : option_table()) {
        const bool left_out =
            options_menu_ == OptionsMenu::main
                ? std::ranges::count(main_options, option.name) == 0
                : options_menu_ == OptionsMenu::switches && !std::holds_alternative<bool Options::*>(option.member);
        if (!left_out) listed.push_back(&option);
    }
    return listed;
}

void Console::choose_option() {
    constexpr int value_width = 10;
    const std::vector<const OptionInfo*> listed = listed_options();
    std::vector<std::string> lines;
    for (const OptionInfo* option : listed)
        lines.push_back(fmt::format("{:21} {:{}} {}", option->name,
                                    shortened(value_text(value_of(*option, options_)), value_width), value_width,
                                    option->meaning));
    if (options_menu_ == OptionsMenu::main) lines.emplace_back("all the options...");
    dialog_ = Dialog{Finder("Change which option?  (Esc when done)", lines), [this, listed](const Answer& answer) {
                         if (answer.cancelled) offer_to_store_options();
                         else if (answer.picks.front().option == std::ssize(listed)) open_options(OptionsMenu::all);
                         else edit_option(*listed[answer.picks.front().option]);
                     }};
}

void Console::edit_option(const OptionInfo& option) {
    const OptionValue value = value_of(option, options_);
    if (const bool* flag = std::get_if<bool>(&value))
        return change_option(option, fmt::format("{}:{}", option.name, !*flag));
    const std::string_view help = option.choices.empty() ? option.meaning : option.choices;
    ask({.form = Form::text,
         .prompt = fmt::format(R"({} ({}) is "{}".  Set it to:)", option.name, help, value_text(value))},
        [this, &option](const Answer& answer) {
            if (answer.cancelled) choose_option();
            else change_option(option, fmt::format("{}:{}", option.name, answer.text));
        });
}

void Console::change_option(const OptionInfo& option, const std::string& setting) {
    try {
        set_option(options_, setting);
        options_changed_.insert(&option);
        controls_.keymap = options_.keymap();
        messages_.heed(options_);
        look();
    } catch (const OptionError& error) {
        messages_.remark(printable(error.what()));
    }
    if (options_menu_ != OptionsMenu::switches) return choose_option();
    tell(fmt::format("{} is now {}.", option.name, value_text(value_of(option, options_))));
}

void Console::set_options(Options options) {
    options_ = std::move(options);
    options_.adopt_defaults(view_.rules);
    controls_.keymap = options_.keymap();
    messages_.heed(options_);
    look();
    settle();
}

/// `#numberpad` switches the keys, and the next change of any option would switch them back.
void Console::adopt_number_pad() {
    if (controls_.keymap.number_pad == (options_.number_pad > 0)) return;
    set_option(options_, controls_.keymap.number_pad ? "number_pad:1" : "number_pad:0");
    controls_.keymap = options_.keymap();
}

void Console::offer_to_store_options() {
    if (options_changed_.empty() || !host_.store_options) return;
    std::vector<std::string> settings;
    for (const OptionInfo* option : std::exchange(options_changed_, {}))
        settings.push_back(setting_of(*option, options_));
    ask({.prompt = "Keep these options for later games too?", .keys = "yn", .preferred = 'y'},
        [this, settings](const Answer& answer) {
            if (answer.key == 'y') tell(host_.store_options(settings));
        });
}

/// Only what differs from the defaults or has been set, so that the rest goes on following the rules.
void Console::store_all_options() {
    if (!host_.store_options) return tell("There is no place to keep options here.");
    Options usual;
    usual.adopt_defaults(view_.rules);
    std::vector<std::string> settings;
    for (const OptionInfo& option : option_table()) {
        if (options_.given.contains(option.name) || value_of(option, options_) != value_of(option, usual))
            settings.push_back(setting_of(option, options_));
    }
    options_changed_.clear();
    tell(settings.empty() ? "Every option is as it began." : host_.store_options(settings));
}

}  // namespace naiad
