// Prayer, an activity of three turns.
#pragma once

#include "rules/gods/troubles.hpp"
#include "world/play/play.hpp"

namespace naiad {

inline constexpr int turns_of_prayer = 3;
/// The typical one, since it is rolled wildly.
inline constexpr int timeout_after_prayer = 350;

/// The highest timeout at which a god still listens.
int patience_with(Plight plight);

/// Returns whether it took a move.
bool begin_prayer(Play& play);
/// Returns false, having brought the answer, once the prayer is over.
bool continue_prayer(Play& play);

}  // namespace naiad
