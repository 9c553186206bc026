#include "keys/controls.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"

namespace naiad {
namespace {

constexpr EnumArray<Pace, Verb> verb_for_pace{{Verb::move, Verb::run, Verb::rush}};

bool is_repeatable(const Question& question) {
    return question.topic == Topic::argument && is_any_of(question.form, Form::item, Form::direction, Form::position);
}

Notice unknown_name(std::string_view typed) {
    std::vector<std::string> names;
    for (const Binding& binding : command_table()) names.emplace_back(binding.name);
    const std::string nearest = nearest_word(typed, names);
    const bool close = nearest.size() > 2 && edit_distance(lower_case(typed), nearest) <= 2;
    return {fmt::format("Unknown command #{}.  {}", typed,
                        close ? fmt::format("Did you mean #{}?", nearest) : "#? lists them all.")};
}

Display name_display(const LineEditor& name) {
    Display display{.line = "# " + name.before_caret(), .after_caret = name.after_caret()};
    const std::vector<const Binding*> found = completions_of(name.text());
    if (!found.empty()) display.completion = found.front()->name.substr(trimmed(name.text()).size());
    return display;
}

}  // namespace

std::optional<Answer> Controls::open(const Question& question, const View& view) {
    recording_ = recording_ && is_repeatable(question);
    if (recording_ && arguments_given_ < arguments_.size()) {
        const Exchange& earlier = arguments_[arguments_given_];
        const bool gone = question.form == Form::item && !ItemPrompt::accepts(question, earlier.answer.key, view);
        if (earlier.prompt == question.prompt && !gone) return arguments_[arguments_given_++].answer;
    }
    arguments_.resize(arguments_given_);
    open_prompt_ = question.prompt;
    prompt_.emplace(question, cursor_start(view));
    return std::nullopt;
}

Intent Controls::press(Key key, const Surroundings& around) {
    if (prompt_) return press_in_prompt(key, around);
    if (name_) return press_in_name(key);
    if (!prefix_ && press_in_count(key)) return Pending{};
    Intent intent = prefix_ ? press_after_prefix(key) : press_command(key);
    if (!prefix_ && !name_) count_.reset();
    return intent;
}

Display Controls::display(const Surroundings& around) const {
    if (prompt_) return prompt_->display(around);
    if (name_) return name_display(*name_);
    if (prefix_) return {.line = capitalised(prefix_->description) + ": which way? "};
    if (count_) return {.line = *count_ > 0 ? fmt::format("Count: {}", *count_) : "Count: "};
    return {};
}

Intent Controls::press_in_prompt(Key key, const Surroundings& around) {
    Intent intent = prompt_->press(key, around);
    const auto* answer = std::get_if<Answer>(&intent);
    if (!answer) return intent;

    prompt_.reset();
    recording_ = recording_ && !answer->cancelled;
    if (!recording_) return intent;
    arguments_.push_back({open_prompt_, *answer});
    arguments_given_ = arguments_.size();
    if (last_command_->verb == Verb::travel) {
        destination_ = answer->at;
        destination_depth_ = around.view->status.depth;
    }
    return intent;
}

Intent Controls::press_in_name(Key key) {
    const std::string typed(trimmed(name_->text()));
    const std::vector<const Binding*> found = completions_of(typed);
    if (!is_enter(key) && !is_cancel(key)) {
        if (key == keys::tab && !found.empty()) name_.emplace(found.front()->name);
        else name_->press(key);
        return Pending{};
    }

    name_.reset();
    Intent intent;
    if (is_enter(key) && !typed.empty()) intent = found.empty() ? unknown_name(typed) : carry_out(*found.front());
    count_.reset();
    return intent;
}

Intent Controls::press_after_prefix(Key key) {
    const Prefix& prefix = *std::exchange(prefix_, nullptr);
    if (is_cancel(key)) return Pending{};
    if (const auto heading = heading_of(key, number_pad_)) {
        return begin({.verb = prefix.verb, .direction = heading->direction});
    }
    // Players put `m` before these out of habit, to get past safeguards and menus that are not in the way here.
    if (prefix.verb == Verb::step && is_any_of(ascii_of(key), 's', '.', ',', '<', '>', '_')) return press_command(key);
    return Notice{fmt::format("After {} comes a direction.", key_name(prefix.key))};
}

bool Controls::press_in_count(Key key) {
    const bool starts = number_pad_ ? key == 'n' : is_digit(key);
    const bool counts = count_ ? is_digit(key) || key == keys::backspace : starts;
    if (counts) count_ = edited_count(count_.value_or(0), key);
    return counts;
}

Intent Controls::press_command(Key key) {
    if (key == keys::escape || (count_ && is_cancel(key))) return Pending{};
    if (const auto heading = heading_of(key, number_pad_)) {
        return begin({.verb = verb_for_pace[heading->pace], .direction = heading->direction});
    }
    prefix_ = prefix_of(key, number_pad_);
    if (prefix_) return Pending{};
    if (const Binding* binding = bound_to(key)) return carry_out(*binding);
    return Notice{fmt::format("Unknown command '{}'.  Press ? for help.", key_name(key))};
}

Intent Controls::carry_out(const Binding& binding) {
    if (const auto* verb = std::get_if<Verb>(&binding.effect)) return begin({.verb = *verb});
    if (const auto* action = std::get_if<Action>(&binding.effect)) return *action;
    if (const auto* keying = std::get_if<Keying>(&binding.effect)) return carry_out(*keying);
    return Notice{fmt::format("This version of Naiad cannot {} (#{}).", binding.description, binding.name)};
}

Intent Controls::carry_out(Keying keying) {
    switch (keying) {
        case Keying::extended: name_.emplace(); return Pending{};
        case Keying::switch_number_pad:
            number_pad_ = !number_pad_;
            return Notice{number_pad_ ? "The digits now move you; n starts a count." : "The letters now move you."};
        case Keying::repeat: break;
    }
    if (!last_command_) return Notice{"There is no command to repeat."};
    arguments_given_ = 0;
    recording_ = true;
    if (count_) last_command_->count = *count_;
    return *last_command_;
}

Command Controls::begin(Command command) {
    command.count = count_.value_or(0);
    last_command_ = command;
    arguments_.clear();
    arguments_given_ = 0;
    recording_ = true;
    return command;
}

Point Controls::cursor_start(const View& view) const {
    const bool travelling = last_command_ && last_command_->verb == Verb::travel;
    return travelling && on_map(destination_) && destination_depth_ == view.status.depth ? destination_ : view.hero;
}

}  // namespace naiad
