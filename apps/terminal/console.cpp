#include "terminal/console.hpp"

#include "base/text.hpp"
#include "terminal/game_panels.hpp"
#include "terminal/overlay.hpp"
#include "terminal/sidebar.hpp"

namespace naiad {
namespace {

constexpr std::size_t longest_history = 500;

/// Death gets a line of its own, even after an Esc.
bool is_grave_news(const std::string& text) { return text.starts_with("You die"); }

}  // namespace

Console::Console(Terminal& terminal, const Session& session, bool number_pad)
    : terminal_(terminal), session_(session), controls_(number_pad), view_(session.view()) {}

void Console::look() { view_ = session_.view(); }

void Console::tell(const std::string& text) {
    if (text.empty()) return;
    const int room = terminal_.size().x - width_of(more_mark);
    if (is_grave_news(text) || width_of(line_) + 2 + width_of(text) > room) acknowledge();
    if (is_grave_news(text)) skipping_ = false;
    remember(text);
    if (!skipping_) add_to_line(text);
}

void Console::tell(const Message& message) {
    if (!message.lines.empty()) return read(message.text, message.lines);
    if (message.glimpses.empty()) return tell(message.text);
    acknowledge();
    remember(message.text);
    line_ = message.text;
    glimpses_ = message.glimpses;
    more();
    glimpses_.clear();
}

void Console::remember(const std::string& text) {
    if (history_.size() == longest_history) history_.erase(history_.begin());
    history_.push_back(text);
}

void Console::acknowledge() {
    if (!line_.empty()) more();
}

Intent Console::next_order() {
    while (true) {
        Intent intent = converse(controls_);
        const auto* notice = std::get_if<Notice>(&intent);
        if (!notice) return intent;
        remark(*notice);
    }
}

Answer Console::answer(const Question& question) {
    if (std::optional<Answer> repeated = controls_.open(question, view_)) return *repeated;
    while (true) {
        acknowledge();
        const Intent intent = converse(controls_);
        if (const auto* given = std::get_if<Answer>(&intent)) return *given;
        remark(std::get<Notice>(intent));
    }
}

Answer Console::ask(const Question& question) {
    Prompt prompt(question, view_.hero);
    while (true) {
        acknowledge();
        const Intent intent = converse(prompt);
        if (const auto* given = std::get_if<Answer>(&intent)) return *given;
        remark(std::get<Notice>(intent));
    }
}

Key Console::ask_key(const std::string& prompt) {
    acknowledge();
    skipping_ = false;
    return terminal_.await_key([&](Canvas& canvas) { paint(canvas, {.line = prompt + " "}); }, true);
}

void Console::read(const std::string& title, std::span<const std::string> lines) {
    acknowledge();
    std::vector<std::string> fitted;
    for (const std::string& line : lines) {
        for (std::string& part : wrapped(line, terminal_.size().x)) fitted.push_back(std::move(part));
    }
    Reader reader(title, fitted);
    converse(reader);
}

void Console::add_to_line(const std::string& text) {
    line_ += line_.empty() ? text : "  " + text;
    // A message of several rows hides a part of the map.
    if (width_of(line_) >= terminal_.size().x) more();
}

/// A slip of the fingers is no event of the game, so it stays out of the history.
void Console::remark(const Notice& notice) { add_to_line(notice.text); }

/// Gives keys to the machine until something comes of them.
template <class Machine>
Intent Console::converse(Machine& machine) {
    while (true) {
        const Key key = terminal_.await_key([&](Canvas& canvas) { paint(canvas, machine.display(surroundings())); },
                                            machine.takes_meta());
        line_.clear();
        skipping_ = false;
        Intent intent = machine.press(key, surroundings());
        if (!std::holds_alternative<Pending>(intent)) return intent;
    }
}

Surroundings Console::surroundings() {
    return {.view = &view_,
            .describe = [this](Point at) { return session_.describe(at); },
            .page_rows = terminal_.size().y - 1,
            .number_pad = controls_.number_pad()};
}

void Console::paint(Canvas& canvas, const Display& display) {
    const Point focus = display.cursor.value_or(view_.hero);
    scroll_ = Layout(canvas.size()).scrolled(scroll_, focus);
    draw_map(canvas, view_, glimpses_, scroll_);
    draw_status(canvas, view_.status);
    draw_sidebar(canvas, view_);
    draw_recent_messages(canvas, history_);

    const bool idle = display.line.empty() && display.footer.empty();
    if (idle) draw_message(canvas, line_, false);
    else draw_display(canvas, display);
    if (idle || display.cursor) canvas.cursor = screen_point(focus, scroll_);
}

void Console::more() {
    Key key = 0;
    while (key != ' ' && !is_enter(key) && !is_cancel(key)) {
        key = terminal_.await_key([&](Canvas& canvas) {
            paint(canvas, {});
            draw_message(canvas, line_, true);
            // A newcomer who tries another key is told the right one.
            if (key != 0) canvas.write({0, canvas.cursor.value().y + 1}, "Press Space to go on. ", styles::hint);
        });
    }
    skipping_ = is_cancel(key);
    line_.clear();
}

}  // namespace naiad
