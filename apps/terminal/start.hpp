// From the first screen to a game, new or resumed.
#pragma once

#include <optional>

#include "driver/session.hpp"
#include "terminal/play.hpp"
#include "terminal/save_store.hpp"
#include "terminal/terminal.hpp"

namespace naiad {

struct Started {
    Session session;
    std::optional<SaveSlot> slot;  // a scene has none
    bool resumed = false;
    std::vector<std::string> notices;
};

/// Nothing if the player leaves instead. Throws `HangUp`.
std::optional<Started> start_game(Terminal& terminal, const PlayOptions& options);

}  // namespace naiad
