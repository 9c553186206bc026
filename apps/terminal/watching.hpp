// Replays, in the terminal and as recordings.
#pragma once

#include <ostream>
#include "front/console/replay_screen.hpp"
#include "terminal/terminal.hpp"

namespace naiad {

/// Until the player leaves. Throws `HangUp`.
void watch(ReplayScreen& screen, Terminal& terminal);

/// The whole replay in asciinema's format, version 2, at 80x24.
void write_asciicast(ReplayScreen& screen, std::ostream& output);

}  // namespace naiad
