#include "front/agent/keypad.hpp"

#include <fmt/format.h>
#include <algorithm>

#include <utility>

#include "player/keys/pack_menu.hpp"
#include "session/save/save_error.hpp"
#include "session/save/snapshot.hpp"
#include "world/state/game.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_typed = 10'000;

std::optional<Answer> cancel(const Question& /*question*/) { return Answer{.cancelled = true}; }

std::optional<Answer> cancel_modes(const Question& question) {
    return is_any_of(question.form, Form::key, Form::item, Form::direction) ? std::nullopt : cancel(question);
}

std::optional<Answer> cancel_most(const Question& question) {
    constexpr std::string_view words[] = {"eat", "attack", "direction?", "pray"};
    const bool matters = std::ranges::any_of(
        words, [&](std::string_view word) { return question.prompt.find(word) != std::string::npos; });
    return matters ? cancel_modes(question) : cancel(question);
}

/// The commonest messages, which change nothing that the hero has.
bool is_about_the_way(const Message& message) {
    return message.text.starts_with("You swap places") || message.text.starts_with("You hear");
}

constexpr EnumArray<Skipping, Reflex> reflexes{{nullptr, cancel_modes, cancel_most, cancel}};

}  // namespace

Keypad::Keypad(Session session, Skipping skipping) : session_(std::move(session)), skipping_(skipping) { catch_up(); }

void Keypad::press(Key key) {
    news_.clear();
    quiet_ = true;
    if (page_) {
        if (!std::holds_alternative<Pending>(page_->press(key, surroundings()))) page_.reset();
        return;
    }
    if (session_.over() || (key == '#' && skipping_ != Skipping::nothing && controls_.idle())) return;

    // Most keys are steps. They can go straight to the game, unless ^A might have to repeat them.
    if (const auto heading = skipping_ != Skipping::nothing && controls_.idle() ? heading_of(key, false) : std::nullopt;
        heading && heading->pace == Pace::walk)
        return submit({.verb = Verb::move, .direction = heading->direction});

    const Intent intent = controls_.press(key, surroundings());
    if (const auto* command = std::get_if<Command>(&intent)) {
        submit(*command);
    } else if (const auto* answer = std::get_if<Answer>(&intent)) {
        session_.answer(*answer, reflexes[skipping_]);
        quiet_ = false;
        catch_up();
    } else {
        if (controls_.idle()) typed_.clear();
        else if (typed_.size() < most_typed) typed_ += key;
        if (const auto* notice = std::get_if<Notice>(&intent)) news_.push_back({.text = notice->text});
        if (const auto* action = std::get_if<Action>(&intent)) carry_out(*action);
    }
}

void Keypad::give(const Input& input) {
    controls_ = Controls();
    news_.clear();
    if (const auto* command = std::get_if<Command>(&input)) session_.submit(*command);
    else session_.answer(std::get<Answer>(input));
    quiet_ = false;
    catch_up();
    page_.reset();
}

Display Keypad::display() const { return page_ ? page_->display(surroundings()) : controls_.display(surroundings()); }

std::string Keypad::save() const {
    Snapshot snapshot = session_.snapshot();
    snapshot.typed_keys.assign(typed_.begin(), typed_.end());
    return encode(snapshot);
}

Keypad Keypad::load(std::string_view bytes) {
    const Snapshot snapshot = decode(bytes);
    if (snapshot.typed_keys.size() > most_typed) throw SaveError("it holds too many keys");
    Keypad keypad(Session::resume(snapshot));
    keypad.page_.reset();
    for (const std::uint32_t key : snapshot.typed_keys) keypad.press(key);
    return keypad;
}

Surroundings Keypad::surroundings() const {
    if (!view_) return {};
    return {.view = view_.get(), .describe = [this](Point at) { return session_.describe(at); }};
}

void Keypad::submit(const Command& command) {
    session_.submit(command, reflexes[skipping_]);
    catch_up();
    quiet_ = std::ranges::all_of(news_, is_about_the_way) && is_any_of(command.verb, Verb::move, Verb::search) &&
             !session_.question();
}

void Keypad::carry_out(Action action) {
    // Nobody would get to see the page.
    if (skipping_ != Skipping::nothing) return;
    if (action > Action::show_gold) return news_.push_back({.text = "That command is only for people."});
    const PackSelection selection = selection_for(action);
    std::vector<std::string> lines;
    for (const Option& item : pack_menu(session_.view(), selection.filter).options)
        lines.push_back(fmt::format("{} - {}", item.key, item.text));
    if (lines.empty()) return news_.push_back({.text = std::string(selection.if_empty)});
    news_.push_back({.lines = lines});
    page_.emplace("", lines);
}

void Keypad::catch_up() {
    typed_.clear();
    if (const std::uint64_t said = session_.game().messages_said; said != last_message_) {
        std::ranges::move(session_.messages(std::exchange(last_message_, said)), std::back_inserter(news_));
        if (!news_.empty() && !news_.back().lines.empty() && skipping_ == Skipping::nothing)
            page_.emplace(news_.back().text, news_.back().lines);
    }
    if (session_.question() == nullptr) return view_.reset();
    view_ = std::make_shared<const View>(session_.view());
    if (const std::optional<Answer> repeated = controls_.open(*session_.question(), *view_)) {
        session_.answer(*repeated, reflexes[skipping_]);
        catch_up();
    }
}

}  // namespace naiad
