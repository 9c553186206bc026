// The game in a terminal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "lore/editions/ruleset.hpp"
#include "options_file/reader.hpp"
#include "protocol/character.hpp"
#include "session/driver/session.hpp"

namespace naiad {

struct PlayOptions {
    std::optional<std::uint64_t> seed;  // else one from the system
    Ruleset rules;
    std::optional<std::string> name;  // else the login name
    Character character;              // its name is not used
    LoadedOptions loaded;
    std::optional<Mode> mode;
    bool bones = false;    // even in a seeded game
    bool at_once = false;  // without the first screen
    bool tutorial = false;
    bool text = false;             // in plain lines, without curses
    std::optional<Session> scene;  // play on from this instead of a new or saved game
};

/// How the program ends.
struct Farewell {
    std::string text;  // for the normal screen
    bool failed = false;
};

/// Plays until the game is saved or over, and returns the program's exit status.
int play_in_terminal(const PlayOptions& options);

}  // namespace naiad
