// A finished game in the terms of NetHack's xlogfile, which scoreboards read.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// NetHack's numbers, in the order of `Branch`.
inline constexpr EnumArray<Branch, int> branch_numbers{{0, 2, 4, 3, 1, 6, 1, 7, 5}};

/// "Val", "Hum".
std::string abbreviated(std::string_view word);

/// What follows "while" in the record of a death.
std::string state_at_death(Incapacity incapacity);

std::vector<std::pair<std::string, std::string>> record_of(const Game& game, int score);

}  // namespace naiad
