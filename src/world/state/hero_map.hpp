#pragma once

#include <array>
#include "base/grid.hpp"
#include "world/state/tile.hpp"

namespace naiad {

/// What the hero remembers of a level. It lists its latest changes, so that whoever draws it need not look at it all.
class HeroMap {
public:
    const Memory& operator[](Point at) const { return squares_[at]; }
    const Grid<Memory>& squares() const { return squares_; }
    Memory& change(Point at) {
        changed_[changes_++ % changed_.size()] = {static_cast<std::uint8_t>(at.x), static_cast<std::uint8_t>(at.y)};
        return squares_[at];
    }

    std::uint32_t changes() const { return changes_; }
    /// Visits the squares that have changed since `changes` had that value. Returns false if they are too many to tell.
    bool for_each_change(std::uint32_t since, auto&& visit) const {
        if (changes_ - since > changed_.size()) return false;
        for (; since != changes_; ++since)
            visit(Point{changed_[since % changed_.size()][0], changed_[since % changed_.size()][1]});
        return true;
    }

    /// For saving and loading.
    static auto& stored(auto& self) { return self.squares_; }

private:
    Grid<Memory> squares_;
    std::array<std::array<std::uint8_t, 2>, 128> changed_{};
    std::uint32_t changes_ = 0;
};

}  // namespace naiad
