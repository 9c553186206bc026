// What a unicorn makes of a stone that is thrown to it.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// It takes the stone, or lets it fall.
void offer_gem(Play& play, Body& unicorn, Item& gem);

}  // namespace naiad
