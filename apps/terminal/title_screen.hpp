#pragma once

#include <string>
#include <vector>

#include "front/console/canvas.hpp"
#include "protocol/character.hpp"

namespace naiad {

/// Enter resumes the first, and the digits from 2 the others.
inline constexpr std::size_t most_saves_offered = 5;

struct Title {
    Character character;             // of a new game
    std::vector<std::string> saved;  // the heroes that can be resumed
    std::string options;             // where they came from
    std::string notice;              // what went wrong with the last choice
};

void draw_title(Canvas& canvas, const Title& title);

}  // namespace naiad
