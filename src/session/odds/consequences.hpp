// What a try has changed that a player cares about, in words that are the same whenever that happens.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "world/state/game.hpp"

namespace naiad {

// The worst first. An `aside` is worth telling, but does not make one outcome another.
NAIAD_ENUM(Tone, std::uint8_t, death, theft, curse, erosion, foes, injury, gain, neutral, aside)

constexpr bool is_harm(Tone tone) { return tone <= Tone::injury; }

struct Consequence {
    Tone tone = Tone::neutral;
    std::string words;  // a clause: "you lose strength"

    auto operator<=>(const Consequence&) const = default;
};

/// In order, and each once. It is no loss that the `used` items are used up.
std::vector<Consequence> consequences_of(const Game& before, const Game& after, std::span<const ItemId> used = {});

}  // namespace naiad
