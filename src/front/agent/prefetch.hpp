// With hundreds of games live, each has left the processor's cache by the time of its next step.
#pragma once

#include "base/prefetch.hpp"
#include "world/state/game.hpp"

namespace naiad {

// Where one of these lies is told by the next, so each is loaded a step after that one, and nothing is waited for.
NAIAD_ENUM(Layer, std::uint8_t, surroundings, bodies, indices, game, environment)

/// From the `top` row to the `bottom` one, both included.
inline void prefetch_rows(const SquareSet& squares, int top, int bottom) {
    prefetch_all(std::span(&squares.rows[top], &squares.rows[bottom] + 1));
}

/// Starts loading what the game's next step will most likely read.
void prefetch_step(const Game& game, Layer layer);

}  // namespace naiad
