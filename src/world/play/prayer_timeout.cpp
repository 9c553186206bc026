#include "world/play/prayer_timeout.hpp"

#include <algorithm>
#include <utility>

#include "world/play/luck.hpp"

namespace naiad {
namespace {

int roll_delay(Play& play, const PrayerDelay& delay) {
    const int turns = play.detail.between(delay.least, delay.most);
    return delay.typical == 0 ? turns : turns + delay.times * roll_wildly(play, delay.typical);
}

}  // namespace

void delay_prayer(Play& play, PrayerDelay delay) {
    delay.turn = play.game.turn;
    play.you.prayer_timeout += roll_delay(play, delay);
    if (play.you.prayer_timeout <= 0) return clear_prayer_timeout(play);
    play.you.reckoning.delays.push_back(delay);
}

void clear_prayer_timeout(Play& play) {
    Reckoning& reckoning = play.you.reckoning;
    play.you.prayer_timeout = reckoning.sure_timeout = 0;
    reckoning.sure_on_turn = play.game.turn;
    reckoning.delays.clear();
}

void restart_prayer_timeout(Play& play, int typical) {
    clear_prayer_timeout(play);
    delay_prayer(play, {.typical = typical});
}

std::optional<int> guess_prayer_timeout(Play& play) {
    const Reckoning& reckoning = play.you.reckoning;
    std::int64_t timeout = reckoning.sure_timeout;
    std::int64_t turn = reckoning.sure_on_turn;
    const auto wait_until = [&](int later) {
        timeout = std::max<std::int64_t>(0, timeout - (later - std::exchange(turn, later)));
    };
    for (const PrayerDelay& delay : reckoning.delays) {
        wait_until(delay.turn);
        timeout += roll_delay(play, delay);
        if (timeout <= 0) return std::nullopt;
    }
    wait_until(play.game.turn);
    return static_cast<int>(std::min<std::int64_t>(timeout, INT32_MAX / 2));
}

void redraw_prayer_timeout(Play& play) {
    // If next to no roll fits, it was an extreme one, of which a usual timeout may well be left.
    constexpr int most_guesses = 200;
    std::optional<int> guess;
    for (int count = 0; count < most_guesses && !guess; ++count) guess = guess_prayer_timeout(play);
    play.you.prayer_timeout = guess.value_or(first_prayer_timeout);
}

}  // namespace naiad
