#include "front/console/replay_screen.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "front/console/overlay.hpp"
#include "front/console/pace.hpp"

namespace naiad {
namespace {

constexpr int delays[] = {1000, 400, 150, 60, 20, 5};
constexpr int turns_in_a_leap = 100;
constexpr int time_for_a_notice = 3000;
constexpr std::string_view old_replay_notice =
    "This replay keeps only keys, so it plays as far as the rules are unchanged.";

}  // namespace

ReplayScreen::ReplayScreen(Replay replay, Options options) : replay_(std::move(replay)), options_(std::move(options)) {}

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
            for (const std::size_t from = replay_.position(); replay_.position() == from && advance();) continue;
            break;
        case ',':
        case keys::left:
            paused_ = true;
            seek(std::max<std::size_t>(replay_.position(), 1) - 1);
            break;
        case '>':
        case keys::page_down: seek_turn(view().status.turn + turns_in_a_leap); break;
        case '<':
        case keys::page_up: seek_turn(view().status.turn - turns_in_a_leap); break;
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

std::optional<int> ReplayScreen::delay() const {
    if (paused_ || replay_.position() == replay_.length()) return std::nullopt;
    if (shows_notice()) return time_for_a_notice;
    if (const std::optional<Motion> motion = replay_.picture().motion())
        return std::max(pause_for(*motion, options_) * delays[speed_] / delays[usual_speed], 1);
    // Words take longer to take in than a step.
    return delays[speed_] * (replay_.picture().message().empty() && replay_.picture().prompt().empty() ? 1 : 2);
}

void ReplayScreen::seek(std::size_t position) {
    replay_.seek(position);
    history_ = news();
}

void ReplayScreen::paint(Canvas& canvas, bool with_controls) {
    screen_.paint(canvas, view(), options_, view().hero, history_.lines(), replay_.picture().effects());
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

History ReplayScreen::news() const {
    History news;
    news.folds = options_.fold_messages;
    for (const std::string& text : replay_.news()) news.add(text);
    return news;
}

std::string ReplayScreen::line() const {
    if (shows_notice()) return std::string(old_replay_notice);
    std::vector<std::string> parts = news().lines();
    if (!replay_.picture().prompt().empty()) parts.push_back(replay_.picture().prompt());

    return joined(parts, "  ");
}

std::string ReplayScreen::state_text() const {
    if (typed_turn_ > 0) return fmt::format("To turn {}", typed_turn_);
    if (replay_.position() == replay_.length()) return replay_.broke_off() ? "The rest cannot be replayed" : "The end";
    return fmt::format("{} {}/{}", paused_ ? "Paused" : fmt::format("Speed {}", speed_ + 1), replay_.position(),
                       replay_.length());
}

bool ReplayScreen::advance() {
    if (!replay_.advance()) return false;
    history_.folds = options_.fold_messages;
    if (!replay_.picture().message().empty()) history_.add(replay_.picture().message());
    return true;
}

void ReplayScreen::seek_turn(int turn) {
    replay_.seek_turn(turn);
    history_ = news();
}

}  // namespace naiad
