// The last screen of a game, and the words that it leaves on the normal screen.
#pragma once

#include <string>

#include "front/console/canvas.hpp"
#include "protocol/view.hpp"

namespace naiad {

/// Who the hero was, how the game ended and its score.
std::string summary_of(const Status& status, const Epilogue& epilogue);

void draw_tombstone(Canvas& canvas, const Status& status, const Epilogue& epilogue);

}  // namespace naiad
