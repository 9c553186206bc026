// From the truth to what the hero knows of it.
#pragma once

#include "protocol/view.hpp"
#include "world/state/game.hpp"

namespace naiad {

View build_view(const Game& game);
EnumSet<StatusCondition> conditions_of(const Game& game);
int level_in_branch(const Game& game);
Status build_status(const Game& game);
std::string describe_square(const Game& game, Point at);

}  // namespace naiad
