// The games of `naiad bench mature`.
#pragma once

#include <vector>
#include "cli/typing_bot.hpp"
#include "front/agent/environment.hpp"

namespace naiad {

/// Valkyries, with every question left to the keys.
const Assignment& mature_assignment();

/// Lets the bot play seed after seed, and prints the first games that last 5,000 turns and go below level 6.
void print_mature_games(int games);
/// Has them printed by another process, whose work no timer or counter of this one sees.
std::vector<KeyRecording> fetch_mature_games(int games);

}  // namespace naiad
