#pragma once

#include "terminal/console.hpp"

namespace naiad {

/// Carries out an action that only shows something. Others do nothing here.
void show(Action action, Console& console, const Session& session);

/// Shows them, and has the game take note for its end.
void consult_odds(Console& console, Session& session);

}  // namespace naiad
