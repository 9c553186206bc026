// The bot at a keyboard, for recordings that can be played again without its thinking.
#pragma once

#include <string>
#include "front/agent/recipe.hpp"

namespace naiad {

/// A whole game.
struct KeyRecording {
    std::uint64_t seed = 0;
    std::string keys;  // as `key_of_byte` reads them, with no question or page skipped
    int turns = 0;
    int deepest = 0;
};

KeyRecording record_bot(const Recipe& recipe, std::uint64_t seed);

}  // namespace naiad
