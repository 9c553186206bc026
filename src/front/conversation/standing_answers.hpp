#pragma once

#include "player/options/options.hpp"
#include "protocol/question.hpp"

namespace naiad {

/// What the player's options say to it. Nothing if the player is to be asked.
std::optional<Answer> standing_answer(const Question& question, const Options& options);

}  // namespace naiad
