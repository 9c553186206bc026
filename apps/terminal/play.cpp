#include "terminal/play.hpp"

#include <cstdio>

#include "base/text.hpp"
#include "terminal/lines.hpp"
#include "terminal/sitting.hpp"
#include "terminal/start.hpp"
#include "terminal/tutorial.hpp"

namespace naiad {
namespace {

/// The normal screen is back by the time that this returns or throws.
Farewell play(const PlayOptions& options) {
    if (options.text) return play_in_lines(options);
    Terminal terminal;
    try {
        if (options.tutorial)
            return {take_tutorial(terminal, options.loaded.options)
                        ? "That was the tutorial.  Good luck in the dungeon!"
                        : ""};
        std::optional<Started> started = start_game(terminal, options);
        return started ? Sitting(terminal, std::move(*started), options.loaded.options).play() : Farewell{};
    } catch (const HangUp&) {
        return {};
    }
}

Farewell play_or_explain(const PlayOptions& options) {
    try {
        return play(options);
    } catch (const UnusableTerminal& error) {
        return {std::string("naiad: ") + error.what(), true};
    } catch (const std::exception& error) {
        // The game may be half way through a change, so it is not saved over the last sound state.
        return {"naiad: internal error: " + printable(error.what()) + "\nThe last save, if any, is untouched.", true};
    }
}

}  // namespace

int play_in_terminal(const PlayOptions& options) {
    const Farewell farewell = play_or_explain(options);
    if (!farewell.text.empty()) std::fputs((farewell.text + "\n").c_str(), farewell.failed ? stderr : stdout);
    return farewell.failed ? 1 : 0;
}

}  // namespace naiad
