// The choices and counts in the words of a blueprint. Every roll is on the detail dice.
#pragma once

#include <string>
#include <vector>

#include "base/dice.hpp"

namespace naiad {

/// Things for one square, each in words that leave no choice open.
using Things = std::vector<std::string>;

/// Of "maybe A; 75% B else C; D or E".
Things decide_things(Dice& dice, std::string_view words, std::string_view separator = ";");

/// Of "7" or "7-12".
int roll_count(Dice& dice, std::string_view words);

struct Lot {
    int count = 0;
    std::string words;  // for each square, with "&" between things that share it
};

/// Of "7 gnome; 1-3 chest & spiked pit; 75% 1-2 boulder".
std::vector<Lot> roll_lots(Dice& dice, std::string_view words);

/// Takes off the end of the words from an opening such as " holding ", and gives what followed it.
std::string take_clause(std::string& words, std::string_view opening);

}  // namespace naiad
