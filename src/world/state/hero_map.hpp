#pragma once

#include <array>
#include "base/grid.hpp"
#include "world/state/tile.hpp"
#include "base/shared.hpp"

namespace naiad {

/// What the hero remembers of a level. It lists its latest changes, so that whoever draws it need not look at it all.
class HeroMap {
public:
    Memory operator[](Point at) const { return (*squares_)[at]; }
const Grid<Memory>& squares() const { return *squares_; }
/// Every other square is blank.
const SquareSet& touched() const { return touched_; }
    Memory& change(Point at) {
        changed_[changes_++ % changed_.size()] = {static_cast<std::uint8_t>(at.x), static_cast<std::uint8_t>(at.y)};
        touched_.add(at);
return squares_.change()[at];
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
    static auto& stored(auto& self) { return self.squares_.stored(); }
    void rebuild_caches() {
        whole_map.for_each([&](Point at) { touched_.set(at, (*squares_)[at] != Memory{}); });
    }
    std::size_t bytes_apart_from(const HeroMap& other) const { return squares_.bytes_apart_from(other.squares_); }

private:
    Shared<Grid<Memory>> squares_;
SquareSet touched_;
    std::array<std::array<std::uint8_t, 2>, 128> changed_{};
    std::uint32_t changes_ = 0;
};

}  // namespace naiad
