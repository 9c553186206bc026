#pragma once

#include <vector>
#include "base/grid.hpp"
#include "base/shared.hpp"
#include "world/state/item.hpp"

namespace naiad {

/// The item on top of each square. Few squares ever have one, so only those take room in a copy.
class Piles {
public:
    Piles() = default;
    explicit Piles(const Grid<ItemId>& tops) {
        whole_map.for_each([&](Point at) {
            if (tops[at]) top_of(at) = tops[at];
        });
    }

    ItemId operator[](Point at) const { return tops_[(*places_)[at]]; }
    /// The reference lasts until the next call.
    ItemId& top_of(Point at) {
        if ((*places_)[at] == 0) {
            places_.change()[at] = static_cast<std::uint16_t>(tops_.size());
            tops_.emplace_back();
        }
        return tops_[(*places_)[at]];
    }

    bool has_had_any() const { return tops_.size() > 1; }
    Grid<ItemId> spread() const {
        Grid<ItemId> tops;
        std::ranges::transform((*places_).squares, tops.squares.begin(),
                               [&](std::size_t place) { return tops_[place]; });
        return tops;
    }
    std::size_t bytes_apart_from(const Piles& other) const {
        return places_.bytes_apart_from(other.places_) + tops_.capacity() * sizeof(ItemId);
    }

private:
    Shared<Grid<std::uint16_t>> places_;
    std::vector<ItemId> tops_{ItemId{}};  // the first stands for every square that has never had one
};

}  // namespace naiad
