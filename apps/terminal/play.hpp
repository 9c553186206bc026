// The game in a terminal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "data/ruleset.hpp"
#include "driver/session.hpp"
#include "protocol/character.hpp"

namespace naiad {

struct PlayOptions {
    std::optional<std::uint64_t> seed;  // else one from the system
    Ruleset rules;
    std::optional<std::string> name;  // else the login name
    Character character;              // its name is not used
    bool number_pad = false;
    Mode mode = Mode::normal;
    bool bones = false;            // even in a seeded game
    std::optional<Session> scene;  // play on from this instead of a new or saved game
};

/// Plays until the game is saved or over, and returns the program's exit status.
int play_in_terminal(const PlayOptions& options);

}  // namespace naiad
