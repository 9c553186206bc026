#include "player/keys/prompt.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "player/keys/pack_menu.hpp"
#include "player/keys/wish_preview.hpp"

namespace naiad {
namespace {

bool offers(const Question& question, char key) { return question.keys.find(key) != std::string::npos; }
bool takes_default(Key key) { return is_enter(key) || key == ' '; }

Edition edition_in(const Surroundings& around) {
    return around.view != nullptr ? around.view->rules.items : Edition::nethack_3_6;
}

}  // namespace

Intent KeyPrompt::press(Key key, const Surroundings& /*around*/) {
    if (is_cancel(key)) return Answer{.cancelled = true};
    if (takes_default(key)) return Answer{.cancelled = question_.preferred == 0, .key = question_.preferred};
    const char typed = ascii_of(key);
    for (const char letter : {typed, lower_case({&typed, 1})[0]}) {
        if (offers(question_, letter)) return Answer{.key = letter};
    }
    puzzled_ = true;
    return Pending{};
}

Display KeyPrompt::display(const Surroundings& around) const {
    Display display{.line = fmt::format("{} [{}] ", question_.prompt, question_.keys),
                    .asks = Form::key,
                    .keys = question_.keys,
                    .title = question_.prompt,
                    .preferred = question_.preferred};
    if (question_.preferred != 0) display.line += fmt::format("({}) ", question_.preferred);
    if (puzzled_ && around.options->cmdassist) display.hint = "Press one of the keys in brackets, or Esc.";
    return display;
}

Intent DirectionPrompt::press(Key key, const Surroundings& around) {
    if (const auto heading = heading_of(key, around.number_pad)) return Answer{.direction = heading->direction};
    switch (key) {
        case '<': return Answer{.direction = Direction::up};
        case '>': return Answer{.direction = Direction::down};
        case '.':
        case 's':
        case '5':
        case keys::centre: return Answer{.direction = Direction::self};
        case '?': helping_ = true; return Pending{};
        default: return Answer{.cancelled = true};
    }
}

Display DirectionPrompt::display(const Surroundings& /*around*/) const {
    return {.line = prompt_ + " ",
            .hint = helping_ ? "Press a movement key, . for yourself, < for up or > for down." : "",
            .asks = Form::direction,
            .title = prompt_};
}

bool ItemPrompt::accepts(const Question& question, char letter, const View& view) {
    return offers(question, letter) || entry_lettered(view, letter) != nullptr;
}

Intent ItemPrompt::press(Key key, const Surroundings& around) {
    if (menu_) return press_in_menu(key, around);
    if (is_digit(key) || is_backspace(key)) {
        count_ = edited_count(count_, key);
        return Pending{};
    }
    if (is_cancel(key) || takes_default(key)) return Answer{.cancelled = true};
    if (key == '?' || key == '*') return open_menu(key == '*' || question_.keys.empty(), around);

    const int count = std::exchange(count_, 0);
    if (!accepts(question_, ascii_of(key), *around.view)) return Notice{"You don't have that object."};
    return Answer{.key = ascii_of(key), .count = count};
}

Display ItemPrompt::display(const Surroundings& around) const {
    if (menu_) return menu_->display(around);
    const std::string choices = question_.keys.empty() ? "*" : compact_letters(question_.keys) + " or ?*";
    Display display{.line = fmt::format("{} [{}] ", question_.prompt, choices),
                    .asks = Form::item,
                    .keys = question_.keys,
                    .title = question_.prompt,
                    .count = count_};
    if (count_ > 0) display.line += fmt::format("Count: {}", count_);
    return display;
}

Intent ItemPrompt::open_menu(bool whole_pack, const Surroundings& around) {
    Question menu = pack_menu(
        *around.view, [&](const PackEntry& entry) { return whole_pack || offers(question_, entry.letter); },
        around.options->sortpack);
    if (offers(question_, hands_letter)) {
        menu.options.insert(menu.options.begin(), {.text = "your bare hands", .key = hands_letter});
    }
    if (menu.options.empty()) return Notice{"You carry nothing."};
    menu.prompt = question_.prompt;
    menu_.emplace(std::move(menu));
    return Pending{};
}

Intent ItemPrompt::press_in_menu(Key key, const Surroundings& around) {
    if (key == '*' && !menu_->is_searching()) return open_menu(true, around);
    const Intent intent = menu_->press(key, around);
    const auto* answer = std::get_if<Answer>(&intent);
    if (!answer) return Pending{};
    if (!answer->cancelled) {
        const Pick pick = answer->picks.front();
        return Answer{.key = menu_->options()[pick.option].key, .count = pick.count > 0 ? pick.count : count_};
    }
    // Having only looked through the menu, the player is asked again.
    menu_.reset();
    return is_cancel(key) ? Answer{.cancelled = true} : Intent{};
}

Intent TextPrompt::press(Key key, const Surroundings& around) {
    if (key == keys::tab && question_.topic == Topic::wish) {
        editor_.replace_before_caret(completer_.complete(editor_.before_caret(), edition_in(around)));
        return Pending{};
    }
    completer_ = {};
    if (is_enter(key)) return Answer{.text = editor_.text()};
    if (is_cancel(key) && editor_.empty()) return Answer{.cancelled = true};
    if (is_cancel(key)) editor_ = LineEditor();
    else editor_.press(key);
    return Pending{};
}

Display TextPrompt::display(const Surroundings& around) const {
    return {.line = question_.prompt + " " + editor_.before_caret(),
            .after_caret = editor_.after_caret(),
            .hint = hint(edition_in(around)),
            .title = question_.prompt,
            .typed = editor_.text()};
}

std::string TextPrompt::hint(Edition edition) const {
    if (question_.topic != Topic::wish) return "";
    const std::string choices = completer_.hint();
    return choices.empty() ? wish_preview(editor_.text(), edition) : choices;
}

Prompt::Prompt(const Question& question, Point start) : form_(form_for(question, start)) {}

Prompt::AnyForm Prompt::form_for(const Question& question, Point start) {
    switch (question.form) {
        case Form::key: return KeyPrompt(question);
        case Form::item: return ItemPrompt(question);
        case Form::direction: return DirectionPrompt(question.prompt);
        case Form::text: return TextPrompt(question);
        case Form::position: return MapCursor(question.prompt, start, question.id == QuestionId::target_in_view);
        case Form::pick_one:
        case Form::pick_many: break;
    }
    return Menu(question);
}

Intent Prompt::press(Key key, const Surroundings& around) {
    if (std::holds_alternative<DirectionPrompt>(form_))
        key = around.options->meaning_of(translated(key, around.layout), KeyContext::direction);
    return std::visit([&](auto& form) { return form.press(key, around); }, form_);
}

Display Prompt::display(const Surroundings& around) const {
    return std::visit([&](const auto& form) { return form.display(around); }, form_);
}

}  // namespace naiad
