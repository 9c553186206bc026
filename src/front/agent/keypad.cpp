#include "front/agent/keypad.hpp"

#include <fmt/format.h>
#include <algorithm>

#include <utility>

#include "player/keys/pack_menu.hpp"
#include "session/save/save_error.hpp"
#include "session/save/snapshot.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_typed = 10'000;

/// A wish that is cancelled asks whether that was meant, and would come round for ever if that were cancelled too.
std::optional<Answer> cancel(const Question& question) {
    return question.id == QuestionId::give_up ? Answer{.key = 'y'} : Answer{.cancelled = true};
}

std::optional<Answer> cancel_modes(const Question& question) {
    const bool takes_one_key = is_any_of(question.form, Form::key, Form::item, Form::direction);
    return takes_one_key && question.id != QuestionId::give_up ? std::nullopt : cancel(question);
}

/// NLE leaves an agent the questions of eating, attacking, praying and direction.
std::optional<Answer> cancel_most(const Question& question) {
    using enum QuestionId;
    const bool matters = question.form == Form::direction || is_any_of(question.id, eat, keep_eating, attack, pray);
    return matters ? cancel_modes(question) : cancel(question);
}

Message message_of(const Told& told) { return {.text = told.text, .lines = told.lines}; }

constexpr EnumArray<Skipping, Reflex> reflexes{{nullptr, cancel_modes, cancel_most, cancel}};

}  // namespace

Keypad::Keypad(Session session, Skipping skipping) : conversation_(std::move(session)) {
    set_skipping(skipping);
    catch_up();
}

void Keypad::press(Key key) {
    news_.clear();
    if (*page_) {
        note_typed(key);
        if (!std::holds_alternative<Pending>(page_.change()->reader.press(key, surroundings()))) close_page();
        return;
    }
    if (session().over() || (key == '#' && skipping_ != Skipping::nothing && controls_.idle())) return;

    // Nobody would get to type the name.
    if (key == '#' && skipping_ != Skipping::nothing && controls_.has_prefix()) key = keys::escape;
    // Most keys are steps, and can go straight to the game. The controls hear of them only if ^A might be pressed.
    if (const auto heading = controls_.idle() && !controls_.keymap.number_pad ? heading_of(key, false) : std::nullopt;
        heading && heading->pace == Pace::walk) {
        const Command step{.verb = Verb::move, .direction = heading->direction};
        if (skipping_ == Skipping::nothing) controls_.begin(step);
        conversation_.submit(step);
        return catch_up();
    }

    const Intent intent = controls_.press(key, surroundings());
    if (const auto* command = std::get_if<Command>(&intent)) {
        conversation_.submit(*command);
        catch_up();
    } else if (const auto* answer = std::get_if<Answer>(&intent)) {
        conversation_.give(*answer);
        catch_up();
    } else {
        if (controls_.idle()) typed_.clear();
        else note_typed(key);
        if (const auto* notice = std::get_if<Notice>(&intent)) news_.push_back({.text = notice->text});
        if (const auto* action = std::get_if<Action>(&intent)) carry_out(*action);
    }
}

void Keypad::give(const Input& input) {
    controls_ = Controls();
    news_.clear();
    conversation_.give(input);
    catch_up();
    page_ = {};
}

void Keypad::close_page() {
    if (*page_) typed_.clear();
    page_ = {};
}

void Keypad::set_skipping(Skipping skipping) {
    skipping_ = skipping;
    conversation_.set_reflex(reflexes[skipping]);
}

void Keypad::consult_notebook() {
    while (conversation_.name_what_is_solved()) conversation_.take_messages(news_);
}

void Keypad::show_to(Observer& observer) const {
    const Knowledge known(session().game());
    // An open question keeps it busy.
    if (is_busy()) show_with_display(observer);
    else observer.observe(known, {.news = news_});
}

[[gnu::noinline]] void Keypad::show_with_display(Observer& observer) const {
    const Display open = display();
    observer.observe(Knowledge(session().game()), {news_, session().question(), &open, page_->has_value()});
}

Display Keypad::display() const {
    return *page_ ? (*page_)->reader.display(surroundings()) : controls_.display(surroundings());
}

std::string Keypad::save() const {
    Snapshot snapshot = session().snapshot();
    snapshot.typed_keys.assign(typed_.begin(), typed_.end());
    snapshot.keeps_notebook = conversation_.keeps_notebook();
    for (const Message& message : news_) snapshot.news.push_back({message.text, message.lines});
    if (*page_) snapshot.page = {(*page_)->message.text, (*page_)->message.lines};
    snapshot.destination = controls_.destination;
    return encode(snapshot);
}

Keypad Keypad::load(std::string_view bytes) {
    const Snapshot snapshot = decode(bytes);
    if (snapshot.typed_keys.size() > most_typed) throw SaveError("it holds too many keys");
    Keypad keypad(Session::resume(snapshot));
    keypad.keep_notebook(snapshot.keeps_notebook);
    keypad.page_ = {};
    if (snapshot.page) keypad.page_.change() = Page{message_of(*snapshot.page)};
    if (on_map(snapshot.destination.at)) keypad.controls_.destination = snapshot.destination;
    // The cursor of an open question starts from there.
    keypad.open_question();
    for (const std::uint32_t key : snapshot.typed_keys) keypad.press(key);
    keypad.news_.clear();
    for (const Told& told : snapshot.news) keypad.news_.push_back(message_of(told));
    return keypad;
}

Surroundings Keypad::surroundings() const {
    if (!view_) return {};
    return {.view = view_.get(), .describe = [this](Point at) { return session().describe(at); }};
}

void Keypad::note_typed(Key key) {
    if (typed_.size() < most_typed) typed_ += key;
}

void Keypad::carry_out(Action action) {
    // Nobody would get to see the page.
    if (skipping_ != Skipping::nothing) return;
    if (action > Action::show_gold) return news_.push_back({.text = "That command is only for people."});
    const PackSelection selection = selection_for(action);
    std::vector<std::string> lines;
    for (const Option& item : pack_menu(session().view(), selection.filter).options)
        lines.push_back(fmt::format("{} - {}", item.key, item.text));
    if (lines.empty()) return news_.push_back({.text = std::string(selection.if_empty)});
    news_.push_back({.lines = lines});
    page_.change() = Page{news_.back()};
}

void Keypad::catch_up() {
    typed_.clear();
    if (conversation_.has_news()) {
        conversation_.take_messages(news_);
        if (!news_.empty() && !news_.back().lines.empty() && skipping_ == Skipping::nothing)
            page_.change() = Page{news_.back()};
    }
    if (session().question() != nullptr || view_) open_question();
}

void Keypad::open_question() {
    if (session().question() == nullptr) return view_.reset();
    // NOLINTNEXTLINE(modernize-make-shared): that would copy the whole map
    view_.reset(new View(session().view()));
    if (const std::optional<Answer> repeated = controls_.open(*session().question(), *view_)) {
        conversation_.give(*repeated);
        catch_up();
    }
}

}  // namespace naiad
