#pragma once

#include "terminal/console.hpp"

namespace naiad {

/// Carries out an action that only shows something. Others do nothing here.
void show(Action action, Console& console, const Session& session);

}  // namespace naiad
