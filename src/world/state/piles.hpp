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

    [[gnu::always_inline]] ItemId operator[](Point at) const { return top_at((*places_)[at]); }
    /// The reference lasts until the next call.
    ItemId& top_of(Point at) {
        if ((*places_)[at] == 0) {
            if (tops_.empty()) tops_.reserve(32);
            tops_.emplace_back();
            places_.change()[at] = static_cast<std::uint16_t>(tops_.size());
        }
        return tops_[(*places_)[at] - 1U];
    }

    /// For one who wants it in the cache.
    const std::uint16_t* address_of(Point at) const { return &(*places_)[at]; }
    bool has_had_any() const { return !tops_.empty(); }
    Grid<ItemId> spread() const {
        Grid<ItemId> tops;
        std::ranges::transform((*places_).squares, tops.squares.begin(),
                               [&](std::size_t place) { return top_at(place); });
        return tops;
    }
    std::size_t bytes_apart_from(const Piles& other) const {
        return places_.bytes_apart_from(other.places_) + tops_.capacity() * sizeof(ItemId);
    }

private:
    ItemId top_at(std::size_t place) const { return place == 0 ? ItemId{} : tops_[place - 1]; }

    Shared<Grid<std::uint16_t>> places_;  // counted from 1
    std::vector<ItemId> tops_;
};

}  // namespace naiad
