#include "front/console/console.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "front/console/facts.hpp"
#include "front/console/habits.hpp"
#include "front/console/overlay.hpp"
#include "front/console/pace.hpp"
#include "front/console/pointing.hpp"
#include "front/console/repetition.hpp"

namespace naiad {
namespace {

bool is_verb(const Input& input, Verb verb) {
    return std::holds_alternative<Command>(input) && std::get<Command>(input).verb == verb;
}

std::vector<Message> messages_among(std::span<const Moment> moments) {
    std::vector<Message> messages;
    for (const Moment& moment : moments) {
        if (const auto* message = std::get_if<Message>(&moment.event)) messages.push_back(*message);
    }
    return messages;
}

/// A step to a square nearby, a journey to one further off, or what is likeliest to be wanted here.
Command command_towards(const View& view, Point square) {
    if (adjacent(square, view.hero)) return {.verb = Verb::move, .direction = direction_of(square - view.hero)};
    if (square != view.hero) return {.verb = Verb::travel, .target = square};
    const Ground ground = view.map[square].ground;
    if (!view.underfoot.empty()) return {.verb = Verb::pick_up};
    if (is_any_of(ground, Ground::down_stairs, Ground::down_ladder)) return {.verb = Verb::go_down};
    return {.verb = is_any_of(ground, Ground::up_stairs, Ground::up_ladder) ? Verb::go_up : Verb::search};
}

}  // namespace

Console::Console(Session start, Options options, Host host, std::span<const std::string> greetings, bool resumed,
                 Point size, int message_rows)
    : options_(std::move(options)),
      host_(std::move(host)),
      conversation_(std::move(start), options_, host_.keep),
      controls_(options_.keymap()) {
    resize(size, message_rows);
    messages_.heed(options_);
    look();
    // What led up to an open question or to the end is told again.
    if (resumed && !session().question() && !session().over()) {
        std::vector<Message> old_news;
        conversation_.take_messages(old_news);
        for (const Message& message : old_news) {
            if (message.lines.empty()) messages_.remember(message.text);
        }
    }
    for (const std::string& greeting : greetings) tell(greeting);
    for (Moment& moment : conversation_.take_news()) tell_of(std::move(moment));
    settle();
}

std::optional<int> Console::delay() const {
    return messages_.motion() ? std::optional(pause_for(*messages_.motion(), options_)) : std::nullopt;
}

void Console::tick() {
    if (!messages_.motion()) return;
    messages_.next_picture();
    settle();
}

void Console::skip_motion() {
    while (messages_.motion()) tick();
}

void Console::press(Key key) {
    skip_motion();
    const std::size_t recalled = messages_recalled_;
    if (messages_.waiting()) {
        messages_.press(key, surroundings());
    } else if (dialog_) {
        messages_.clear();
        const Intent intent = std::visit([&](auto& form) { return form.press(key, surroundings()); }, dialog_->form);
        if (const auto* answer = std::get_if<Answer>(&intent)) conclude_dialog(*answer);
        else act(intent);
    } else if (!session().over()) {
        messages_.clear();
        act(controls_.press(key, surroundings()));
    }
    if (messages_recalled_ == recalled) messages_recalled_ = 0;
    settle();
}

void Console::click(const Canvas& canvas, Point at, bool secondary) {
    skip_motion();
    if (messages_.at_more()) return press(' ');
    const auto spot =
        std::ranges::find_if(canvas.hotspots, [at](const Hotspot& each) { return each.area.contains(at); });
    if (spot == canvas.hotspots.end()) return;
    if (const auto* key = std::get_if<Key>(&spot->target)) press(*key);
    else if (const auto* letter = std::get_if<char>(&spot->target)) open_item(*letter);
    else if (const auto* name = std::get_if<std::string_view>(&spot->target)) order(*command_named(*name));
    else point_at(at + std::get<Point>(spot->target), secondary);
}

void Console::point_at(Point square, bool secondary) {
    skip_motion();
    if (!on_map(square) || messages_.waiting()) return;
    if (wants_direction()) return press(key_towards(square - view_.hero));
    messages_.clear();
    const Prompt* prompt = dialog_ ? std::get_if<Prompt>(&dialog_->form) : nullptr;
    if (prompt != nullptr && prompt->wants_place()) {
        conclude_dialog({.at = square});
    } else if (controls_.wants_place()) {
        act(controls_.give({.at = square}, view_));
    } else if (idle()) {
        click_on_map(square, secondary);
    }
    settle();
}

void Console::click_on_map(Point square, bool secondary) {
    const bool near = steps_between(square, view_.hero) <= 1;
    if (secondary && options_.clicklook) {
        const auto [name, facts] = describe(square);
        return messages_.remark(facts.empty() ? name : fmt::format("{} ({})", name, facts));
    }
    if (secondary || (!near && !options_.travel)) return;
    if (!near || !options_.herecmd_menu) return act(controls_.begin(command_towards(view_, square)));
    if (square == view_.hero) offer_deeds_here();
    else offer_deeds_beside(square);
}

void Console::order(const Binding& binding) {
    skip_motion();
    if (!idle()) return;
    messages_.clear();
    act(controls_.carry_out(binding));
    settle();
}

void Console::open_item(char letter) {
    skip_motion();
    if (!idle()) return;
    messages_.clear();
    show_item(letter);
}

void Console::resize(Point size, int message_rows) {
    messages_.width = size.x;
    messages_.rows = message_rows;
    page_rows_ = size.y - 1;
}

void Console::paint(Canvas& canvas) {
    resize(canvas.size());
    const Display shown = display();
    screen_.paint(canvas, shown_view(), options_, shown.cursor.value_or(shown_view().hero), messages_.history(),
                  messages_.glimpses());
    const std::optional<Point> on_the_map = canvas.cursor;
    if (shown.line.empty() && shown.footer.empty())
        draw_message(canvas, messages_.line(), messages_.at_more(), options_.standout);
    else draw_display(canvas, shown, options_);
    if (shown.cursor) canvas.cursor = on_the_map;
    // A newcomer who tries another key is told the right one.
    if (messages_.puzzled() && options_.cmdassist)
        canvas.write({0, canvas.cursor->y + 1}, "Press Space to go on. ", styles::hint);
    if (!options_.color) canvas.remove_colours();
}

const View& Console::shown_view() const {
    if (const View* then = messages_.view()) return *then;
    return bare_view_ ? *bare_view_ : view_;
}

Display Console::display() const {
    if (messages_.waiting()) return messages_.page() ? messages_.page()->display(surroundings()) : Display{};
    Display shown = dialog_ ? std::visit([&](const auto& form) { return form.display(surroundings()); }, dialog_->form)
                            : controls_.display(surroundings());
    if (shown.cursor && shown.hint.empty() && shown.cursor != view_.hero && options_.autodescribe)
        shown.hint = describe(*shown.cursor).second;
    return shown;
}

std::pair<std::string, std::string> Console::describe(Point square) const {
    const auto monster = std::ranges::find(view_.monsters, square, &Sighting::at);
    const std::optional<ItemKind> look = session().look_at(square);
    std::string facts;
    if (monster != view_.monsters.end() && !options_.classic)
        facts = facts_of(info(view_.rules.items, monster->species));
    else if (look && view_.map[square].shown == Shown::item) facts = conversation_.notebook().note_on(*look);
    return {session().describe(square), facts};
}

bool Console::wants_text() const {
    if (messages_.waiting()) return false;
    if (!dialog_) return session().question() != nullptr && session().question()->form == Form::text;
    const Prompt* prompt = std::get_if<Prompt>(&dialog_->form);
    return prompt != nullptr && prompt->takes_meta();
}

bool Console::takes_meta() const {
    if (messages_.waiting() || !options_.altmeta) return false;
    if (!dialog_) return controls_.takes_meta();
    const Prompt* prompt = std::get_if<Prompt>(&dialog_->form);
    return prompt == nullptr || prompt->takes_meta();
}

void Console::tell(const std::string& text) { messages_.tell({Message{.text = text}}); }

void Console::read(const std::string& title, std::vector<std::string> lines) {
    messages_.tell({Message{.text = title, .lines = std::move(lines)}});
}

void Console::ask(const Question& question, Sequel sequel) {
    dialog_ = Dialog{Prompt(question, view_.hero), std::move(sequel)};
}

Surroundings Console::surroundings() const {
    return {.view = &view_,
            .describe = [this](Point at) { return session().describe(at); },
            .page_rows = page_rows_,
            .number_pad = controls_.keymap.number_pad,
            .layout = controls_.keymap.layout,
            .options = &options_,
            .scrolls = host_.lays_out};
}

void Console::act(const Intent& intent) {
    if (const auto* command = std::get_if<Command>(&intent)) {
        if (command->verb == Verb::travel && !command->target && !options_.travel)
            messages_.remark("The option travel is off.");
        else give(with_stairs_in_mind(*command, view_, options_));
    } else if (const auto* given = std::get_if<Answer>(&intent)) {
        Answer answer = *given;
        for (Pick& pick : answer.picks) pick.option = option_places_.at(static_cast<std::size_t>(pick.option));
        give(answer);
    } else if (const auto* action = std::get_if<Action>(&intent)) {
        if (host_.own_actions.has(*action)) request_ = *action;
        else carry_out(*action);
    } else if (const auto* notice = std::get_if<Notice>(&intent)) {
        messages_.remark(notice->text);
        adopt_number_pad();
    }
}

void Console::conclude_dialog(const Answer& answer) {
    const Sequel sequel = std::move(dialog_->sequel);
    dialog_.reset();
    sequel(answer);
}

void Console::give(const Input& input) {
    conversation_.give(input);
    if (const auto* command = std::get_if<Command>(&input))
        travelling_ = is_any_of(command->verb, Verb::explore, Verb::travel) || command->target.has_value();
    if (is_verb(input, Verb::list_discoveries) && !conversation_.notebook().entries().empty()) show_notebook();
    take_in(is_verb(input, Verb::look_here));
}

/// With the discoveries that the game has just listed, so that one Esc closes both.
void Console::show_notebook() {
    std::vector<std::string> lines = all_wrapped(conversation_.notebook().page(), messages_.width - 1);
    for (const Message& message : messages_among(conversation_.take_news())) {
        lines.insert(lines.end(), {"", message.text});
        lines.insert(lines.end(), message.lines.begin(), message.lines.end());
    }
    read("Notebook", std::move(lines));
}

/// What has come of an input.
void Console::take_in(bool looked_here) {
    question_taken_up_ = false;
    const std::optional<View> before = repeats_left_ > 0 ? std::optional(view_) : std::nullopt;
    look();
    std::vector<Moment> news = conversation_.take_news();
    if (before && !was_uneventful(*before, view_, messages_among(news))) repeats_left_ = 0;
    for (Moment& moment : news) tell_of(std::move(moment));
    consult_notebook(looked_here);
}

void Console::look() {
    view_ = conversation_.view();
    arrange(view_.pack, options_);
}

void Console::tell_of(Moment moment) {
    MessageType type = MessageType::show;
    if (const auto* message = std::get_if<Message>(&moment.event)) {
        // What comes with every journey would only cost a --More--.
        if (travelling_ && !options_.classic && message->kind == MessageKind::routine) return;
        // Fifty dull tries should not need fifty keys.
        if (repeats_left_ > 0 && !messages_.waiting()) messages_.clear();
        if (message->kind == MessageKind::alarm) type = MessageType::stop;
        if (message->number > 0 || message->kind == MessageKind::alarm)
            type = options_.message_types.effect_on(message->text).value_or(type);
    } else if (!host_.has_clock || repeats_left_ > 0 || pause_for(std::get<Motion>(moment.event), options_) == 0) {
        return;
    }
    if (moment.view) {
        conversation_.annotate(*moment.view);
        arrange(moment.view->pack, options_);
    }
    if (host_.lays_out) list_pile_in_a_line(moment);
    messages_.tell(std::move(moment), type);
}

void Console::consult_notebook(bool looked_here) {
    std::vector<std::string> notes;
    for (const PackEntry& item : view_.underfoot) {
        const std::string subject = item.look ? conversation_.notebook().look_name(*item.look) : item.text;
        if (!item.note.empty() && !(item.look && conversation_.notebook().solution(*item.look)))
            notes.push_back(fmt::format("Notebook, {}: {}.", subject, item.note));
    }
    if (session().question() || (std::exchange(notes_underfoot_, notes) == notes && !looked_here)) return;
    for (const std::string& note : notes) messages_.tell({Message{.kind = MessageKind::note, .text = note}});
}

void Console::settle() {
    while (take_next_step()) continue;
    if (!host_.lays_out && (dialog_ || session().question())) messages_.acknowledge();
}

/// Does one thing that needs no key, if there is any.
bool Console::take_next_step() {
    if (dialog_) return false;
    if (session().over()) {
        if (messages_.waiting() || std::exchange(disclosing_, true)) return false;
        messages_.acknowledge();
        disclose(0);
        return true;
    }
    if (const Question* question = session().question()) {
        if (std::exchange(question_taken_up_, true)) return false;
        if (conversation_.give_standing_answer()) take_in();
        else take_up(Question(*question));
        return true;
    }
    if (conversation_.pass_on_preferences() || conversation_.name_what_is_solved()) {
        take_in();
        return true;
    }
    if (repeats_left_ == 0) return false;
    const Intent again = controls_.again(true);
    repeats_left_ = std::holds_alternative<Command>(again) && !messages_.waiting() ? repeats_left_ - 1 : 0;
    if (!messages_.waiting()) act(again);
    return true;
}

void Console::take_up(const Question& question) {
    if (needs_whole_yes(question, options_)) {
        repeats_left_ = 0;
        return ask_for_whole_yes(question.prompt);
    }
    Question shown = question;
    option_places_ = arrange(shown, options_);
    if (const std::optional<Answer> repeated = controls_.open(shown, view_)) return give(*repeated);
    if (options_.force_invmenu && question.form == Form::item) controls_.press('?', surroundings());
    repeats_left_ = 0;
}

void Console::ask_for_whole_yes(const std::string& prompt) {
    ask({.form = Form::text, .prompt = prompt + " [yes/no]"}, [this, prompt](const Answer& answer) {
        const std::string word = folded(answer.text);
        if (!answer.cancelled && !is_any_of(word, "yes", "no") && options_.is_paranoid_about("confirm"))
            return ask_for_whole_yes(prompt);
        give(Answer{.key = word == "yes" ? 'y' : 'n'});
    });
}

void Console::disclose(std::size_t index) {
    const std::vector<Disclosure>& disclosures = view_.epilogue->disclosures;
    if (index == disclosures.size()) return;
    const Disclosure& disclosure = disclosures[index];
    const char way = options_.disclose.at(options_.disclose.find(disclosure.key) - 1);
    const Sequel sequel = [this, index, &disclosure](const Answer& answer) {
        if (answer.key == 'y') read(disclosure.title, disclosure.lines);
        if (!answer.cancelled && answer.key != 'q') disclose(index + 1);
    };
    if (is_any_of(way, '+', '-')) sequel({.key = way == '+' ? 'y' : 'n'});
    else ask({.prompt = disclosure.question, .keys = "ynq", .preferred = way}, sequel);
}

}  // namespace naiad
