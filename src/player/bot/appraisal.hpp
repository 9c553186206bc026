// What the bot thinks of the things and the monsters that it meets.
#pragma once

#include "protocol/view.hpp"

namespace naiad {

/// Food that keeps, and is safe for anyone.
bool is_provision(const PackEntry& item);
/// A corpse that is safe while it is fresh.
bool is_fresh_fare(const PackEntry& item);
/// Plain armor, for a part of the body that has none.
bool is_worth_wearing(const PackEntry& item, const View& view);
/// It does more harm to whoever hits it than it could by itself.
bool is_best_left_alone(Species species);

}  // namespace naiad
