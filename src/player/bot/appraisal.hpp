// What the bot makes of the names that it reads.
#pragma once

#include "protocol/view.hpp"

namespace naiad {

bool mentions(std::string_view text, std::initializer_list<std::string_view> words);

/// Food that keeps, and is safe for anyone.
bool is_provision(std::string_view item);
/// A corpse that is safe while it is fresh.
bool is_fresh_fare(std::string_view item);
/// Plain armor, for a part of the body that has none.
bool is_worth_wearing(std::string_view item, const View& view);
/// It does more harm to whoever hits it than it could by itself.
bool is_best_left_alone(std::string_view monster);

}  // namespace naiad
