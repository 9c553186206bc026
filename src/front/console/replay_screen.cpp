#include "front/console/replay_screen.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "front/console/overlay.hpp"

namespace naiad {
namespace {

constexpr int delays[] = {1000, 400, 150, 60, 20, 5};
constexpr int turns_in_a_leap = 100;

}  // namespace

ReplayScreen::ReplayScreen(Replay replay, Options options) : replay_(std::move(replay)), options_(std::move(options)) {
    look(false);
}

bool ReplayScreen::press(Key key) {
    constexpr int latest_turn = 9'999'999;
    const int typed = std::exchange(typed_turn_, 0);
    if (is_digit(key)) typed_turn_ = std::min(typed * 10 + static_cast<int>(key - '0'), latest_turn);
    switch (key) {
        case ' ': paused_ = !paused_; break;
        case '+':
        case '=':
        case keys::up: speed_ = std::min(speed_ + 1, static_cast<int>(std::size(delays)) - 1); break;
        case '-':
        case keys::down: speed_ = std::max(speed_ - 1, 0); break;
        case '.':
        case keys::right:
            paused_ = true;
            tick();
            break;
        case ',':
        case keys::left:
            paused_ = true;
            seek(std::max<std::size_t>(replay_.position(), 1) - 1);
            break;
        case '>':
        case keys::page_down: seek_turn(view_.status.turn + turns_in_a_leap); break;
        case '<':
        case keys::page_up: seek_turn(view_.status.turn - turns_in_a_leap); break;
        case '^':
        case keys::home: seek(0); break;
        case '$':
        case keys::end: seek(replay_.length()); break;
        case keys::enter:
            if (typed > 0) seek_turn(typed);
            break;
        default: break;
    }
    return key != 'q' && !is_cancel(key);
}

void ReplayScreen::tick() {
    if (replay_.step()) look(true);
}

std::optional<int> ReplayScreen::delay() const {
    if (paused_ || replay_.position() == replay_.length()) return std::nullopt;
    // Words take longer to take in than a step.
    return delays[speed_] * (line().empty() ? 1 : 3);
}

void ReplayScreen::seek(std::size_t position) {
    replay_.seek(position);
    look(false);
}

void ReplayScreen::paint(Canvas& canvas, bool with_controls) {
    screen_.paint(canvas, view_, options_, view_.hero, history_);
    draw_message(canvas, line(), false);
    if (with_controls) {
        // On a low screen it covers the attributes, which change the least.
        const Point at{0, canvas.height() > 24 ? canvas.height() - 1 : canvas.height() - 2};
        canvas.clear_from(at);
        canvas.write(canvas.write(at, state_text(), styles::waiting),
                     " Space , . < > - + Home End, a turn and Enter, q", styles::hint);
    }
    if (!options_.color) canvas.remove_colours();
}

std::string ReplayScreen::line() const {
    std::vector<std::string> parts;
    for (const Message& message : replay_.news()) parts.push_back(message.text);
    if (const Question* question = replay_.session().question();
        question != nullptr && question->topic != Topic::autopickup)
        parts.push_back(question->prompt);
    return joined(parts, "  ");
}

std::string ReplayScreen::state_text() const {
    if (typed_turn_ > 0) return fmt::format("To turn {}", typed_turn_);
    if (replay_.position() == replay_.length()) return replay_.broke_off() ? "The rest cannot be replayed" : "The end";
    return fmt::format("{} {}/{}", paused_ ? "Paused" : fmt::format("Speed {}", speed_ + 1), replay_.position(),
                       replay_.length());
}

void ReplayScreen::look(bool goes_on) {
    constexpr std::size_t most_messages = 200;
    view_ = replay_.session().view();
    if (!goes_on || history_.size() > most_messages) history_.clear();
    for (const Message& message : replay_.news()) history_.push_back(message.text);
}

void ReplayScreen::seek_turn(int turn) {
    replay_.seek_turn(turn);
    look(false);
}

}  // namespace naiad
