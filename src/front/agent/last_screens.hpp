// The first line and the last screens of a game, in the forms that programs written for NetHack read.
#pragma once

#include "front/console/canvas.hpp"
#include "protocol/view.hpp"
#include "world/state/game.hpp"

namespace naiad {

std::string welcome_for(const Status& status);

void draw_farewell(Canvas& canvas, const View& view);
/// A list of high scores that has only this game.
void draw_score(Canvas& canvas, const Game& game, const View& view);

}  // namespace naiad
