#pragma once

#include <array>
#include "base/grid.hpp"
#include "base/shared.hpp"
#include "world/state/tile.hpp"

namespace naiad {

/// What the hero remembers of a level. It lists its latest changes, so that whoever draws it need not look at it all.
class HeroMap {
public:
    HeroMap() = default;
    explicit HeroMap(const Grid<Memory>& squares) {
        whole_map.for_each([&](Point at) {
            if (squares[at] != Memory{}) change(at) = squares[at];
        });
    }

    Memory operator[](Point at) const { return row(at.y)[static_cast<unsigned>(at.x)]; }
    const std::array<Memory, map_width>& row(int y) const { return *rows_[static_cast<unsigned>(y)]; }
    /// Every other square is blank.
    const SquareSet& touched() const { return *touched_; }
    int count(auto&& test) const {
        int found = 0;
        touched_->for_each([&](Point at) { found += test((*this)[at]) ? 1 : 0; });
        return found;
    }

    Memory& change(Point at) {
        changed_[changes_++ % changed_.size()] = {static_cast<std::uint8_t>(at.x), static_cast<std::uint8_t>(at.y)};
        if (!touched_->has(at)) touched_.change().add(at);
        return rows_[at.y].change()[at.x];
    }

    /// Whether an unseen monster is remembered there.
    bool is_marked(Point at) const { return (*this)[at].recalled.has(Recalled::unseen_monster); }
    void set_mark(Point at, bool marked) {
        if (is_marked(at) != marked) change(at).recalled.set(Recalled::unseen_monster, marked);
    }

    std::uint32_t changes() const { return changes_; }
    /// Visits the squares that have changed since `changes` had that value. Returns false if they are too many to tell.
    bool for_each_change(std::uint32_t since, auto&& visit) const {
        if (changes_ - since > changed_.size()) return false;
        for (; since != changes_; ++since)
            visit(Point{changed_[since % changed_.size()][0], changed_[since % changed_.size()][1]});
        return true;
    }

    Grid<Memory> spread() const {
        Grid<Memory> squares;
        for (int y = 0; y < map_height; ++y) std::ranges::copy(row(y), &squares[{0, y}]);
        return squares;
    }
    std::size_t bytes_apart_from(const HeroMap& other) const {
        std::size_t bytes = touched_.bytes_apart_from(other.touched_);
        for (int y = 0; y < map_height; ++y) bytes += rows_[y].bytes_apart_from(other.rows_[y]);
        return bytes;
    }

private:
    std::array<Shared<std::array<Memory, map_width>>, map_height> rows_;
    Shared<SquareSet> touched_;
    std::array<std::array<std::uint8_t, 2>, 128> changed_{};
    std::uint32_t changes_ = 0;
};

/// The squares that may differ from the hero's memory of them.
class Unremembered {
public:
    const SquareSet& squares() const { return squares_; }
    void add(const auto& place) {
        squares_.add(place);
        needs_a_look_ = true;
    }
    void remove(Point at) { squares_.remove(at); }

    /// False only if neither they nor the hero's sight have changed since the last look.
    bool needs_a_look() const { return needs_a_look_; }
    void set_needs_a_look(bool needs) { needs_a_look_ = needs; }

private:
    bool needs_a_look_ = true;
    SquareSet squares_ = SquareSet::everywhere();
};

}  // namespace naiad
