// A fight to the end, by a hero who does nothing but close in and strike.
#pragma once

#include <functional>

#include "world/play/play.hpp"

namespace naiad {

NAIAD_ENUM(BattleEnd, std::uint8_t, won, fled, undecided)

/// The nearest in a straight line from the hero, or null.
const Body* body_in_direction(const Game& game, Direction direction);

/// The nearest foe is taken first. The hero's death throws, as it always does. `poll` is called before every move.
BattleEnd fight_it_out(Play& play, std::vector<BodyId> foes, const std::function<void()>& poll = {});

}  // namespace naiad
