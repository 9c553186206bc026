// With hundreds of games live, each has left the processor's cache by the time of its next step.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// Starts loading into the cache the line that holds this.
inline void prefetch_line(const void* address) {
    __builtin_prefetch(address);
    // Without this, g++ finds that a function which only prefetches has no effect, and drops the calls to it.
    asm volatile("");
}

/// Starts loading into the cache all from the one member to the other, both included.
template <class First, class Last>
void prefetch_members(const First& first, const Last& last) {
    constexpr std::uintptr_t cache_line = 64;
    const auto* const end = reinterpret_cast<const char*>(&last + 1);
    const auto* line = reinterpret_cast<const char*>(&first);
    for (line -= reinterpret_cast<std::uintptr_t>(line) % cache_line; line < end; line += cache_line)
        prefetch_line(line);
}

// Where one of these lies is told by the next, so each is loaded a step after that one, and nothing is waited for.
NAIAD_ENUM(Layer, std::uint8_t, surroundings, bodies, indices, game, environment)

/// Starts loading what the game's next step will most likely read.
void prefetch_step(const Game& game, Layer layer);

}  // namespace naiad
