// Where an edition may put its branches and special levels. `Atlas` is where one game has put them.
#pragma once

#include <span>
#include <variant>

#include "base/dice.hpp"
#include "lore/dungeon/dungeon.hpp"

namespace naiad {

/// A special level, or the level from which a branch is entered. A plan places them in its order.
struct Landmark {
    std::variant<Site, Branch> what;
    /// What it is counted from. For a site without one that is the entrance of its branch, and else the surface.
    std::optional<Site> from;
    int nearest = 0;  // levels below that, or above if it is negative
    int farthest = 0;
    Chance odds{1, 1};
    bool apart = false;   // of a branch, from every special level
    bool adrift = false;  // of a branch whose portal waits for a vault
};

std::span<const Landmark> usual_dungeon_plan();

Atlas draw_atlas(std::span<const Landmark> plan, std::uint64_t seed);

}  // namespace naiad
