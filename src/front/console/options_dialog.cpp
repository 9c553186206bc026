// Changing options in play.
#include <fmt/format.h>
#include "base/text.hpp"
#include "front/console/console.hpp"
#include "player/options/setting.hpp"

namespace naiad {
namespace {

std::string value_text(const OptionValue& value) {
    if (const bool* flag = std::get_if<bool>(&value)) return *flag ? "on" : "off";
    return std::visit([](const auto& shown) { return fmt::format("{}", shown); }, value);
}

}  // namespace

void Console::choose_option() {
    constexpr int value_width = 10;
    std::vector<std::string> lines;
    for (const OptionInfo& option : option_table())
        lines.push_back(fmt::format("{:21} {:{}} {}", option.name,
                                    shortened(value_text(value_of(option, options_)), value_width), value_width,
                                    option.meaning));
    dialog_ = Dialog{Finder("Change which option?  (Esc when done)", lines), [this](const Answer& answer) {
                         if (answer.cancelled) offer_to_store_options();
                         else edit_option(option_table()[answer.picks.front().option]);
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
        messages_.longest_history = static_cast<std::size_t>(options_.msghistory);
        look();
    } catch (const OptionError& error) {
        messages_.remark(printable(error.what()));
    }
    choose_option();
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

}  // namespace naiad
