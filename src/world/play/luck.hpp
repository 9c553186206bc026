#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// 0 to `count` - 1, pulled towards 0 by good Luck and away from it by bad. Low is always good for the hero.
int lucky_roll(Play& play, int count);

/// Where the hero cannot tell the change, `guess` is what a cautious one would take it to be.
void change_luck(Play& play, int change, int guess);
inline void change_luck(Play& play, int change) { change_luck(play, change, change); }
/// A mirror, or eggs that the hero has laid.
void lose_luck_for_breaking(Play& play, const Item& item);
void lift_bad_luck(Play& play);

/// Alters the hero's standing with their god. Good deeds count only up to a limit that grows with time.
void change_alignment_record(Play& play, int change);

/// A part of a purse, never below the round figure one step down.
int roll_share_of_gold(Play& play, int gold);

/// Around `typical`, but often half or twice that, and now and then far more or less.
int roll_wildly(Play& play, int typical);

/// What Luck starts at, and drifts back to.
int resting_luck(const Game& game);

inline void ruin_luck(Play& play) { change_luck(play, -3 * most_luck); }

/// For getting round a puzzle. It costs nothing anywhere else, or once the level is solved.
void cheat_at_sokoban(Play& play);

}  // namespace naiad
