// What only some kinds of monster do.
#pragma once

#include "rules/ai/wonts.hpp"
#include "world/play/play.hpp"

namespace naiad {

// Apart, so that the many monsters without a quirk pay for no call. `habits_of` says who has one.
bool follow_quirk(Play& play, Body& monster);
bool blinks(Play& play, Body& tengu);

/// Before all else in its move. Returns whether that was the move.
inline bool act_on_quirk(Play& play, Body& monster) {
    const SpeciesInfo& species = monster.species();
    if (!species.wonts.empty() && act_on_wont(play, monster)) return true;
    return species.has(Habit::has_quirk) ? follow_quirk(play, monster) : !monster.exists();
}

/// In place of an ordinary step. Returns whether it did.
inline bool move_by_quirk(Play& play, Body& monster) {
    if (monster.is(Mood::hidden) && monster.is(Trait::hides_under_items) && play.dice.chance(9, 10)) return true;
    return monster.form == Species::tengu && blinks(play, monster);
}

/// Whether it stays in hiding, or goes into it, and so does nothing.
bool lies_low(Play& play, Body& monster);

/// Once a turn, for were-creatures and shapeshifters.
void maybe_change_shape(Play& play, Body& monster);

}  // namespace naiad
