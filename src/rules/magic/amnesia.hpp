#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// That percentage of the kinds of item that the hero knows or has named.
void forget_kinds(Play& play, int percent);
/// That percentage of the maps of other levels. Those of Sokoban stay.
void forget_levels(Play& play, int percent);

inline void forget_share(Play& play, int percent) {
    forget_kinds(play, percent);
    forget_levels(play, percent);
}

}  // namespace naiad
