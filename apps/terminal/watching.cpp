#include "terminal/watching.hpp"

#include <nlohmann/json.hpp>
#include <utility>
#include "front/console/ansi.hpp"

namespace naiad {

void watch(ReplayScreen& screen, Terminal& terminal) {
    const auto paint = [&](Canvas& canvas) { screen.paint(canvas); };
    while (true) {
        const std::optional<int> delay = screen.delay();
        const std::optional<Key> key = delay ? terminal.show_for(paint, *delay) : terminal.await_key(paint);
        if (!key) screen.tick();
        else if (!screen.press(*key)) return;
    }
}

void write_asciicast(ReplayScreen& screen, std::ostream& output) {
    constexpr Point size{80, 24};
    output << nlohmann::ordered_json{{"version", 2}, {"width", size.x}, {"height", size.y}, {"title", "Naiad"}} << '\n';
    // It is drawn by its changes, so it must start from a blank screen.
    output << nlohmann::json{0.0, "o", "\033[0m\033[2J\033[H"} << '\n';
    Canvas shown(size);
    for (std::int64_t milliseconds = 0; output; screen.tick()) {
        Canvas next(size);
        screen.paint(next, false);
        output << nlohmann::json{static_cast<double>(milliseconds) / 1000, "o", ansi_changes(shown, next)} << '\n';
        shown = std::move(next);
        if (!screen.delay()) break;
        milliseconds += *screen.delay();
    }
}

}  // namespace naiad
