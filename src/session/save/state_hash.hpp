// A fingerprint of everything that is saved, the same on every platform.
#pragma once

#include <concepts>
#include <ranges>

#include "world/state/game.hpp"

namespace naiad {

class StateHash {
public:
    std::uint64_t value() const { return mixed_; }

    template <class Value>
    void add(const Value& value) {
        if constexpr (std::is_same_v<Value, char>) mix(static_cast<unsigned char>(value));
        else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) mix(static_cast<std::uint64_t>(value));
        else if constexpr (std::ranges::range<Value>) add_all(value);
        else Value::fields(value, [this](std::string_view /*name*/, const auto& field) { this->add(field); });
    }

    template <class Value>
    void add(const std::optional<Value>& value) {
        mix(value ? 1 : 0);
        if (value) add(*value);
    }
    template <class Value>
    void add(const std::shared_ptr<Value>& value) {
        add(*value);
    }
    template <class Value>
    void add(const Shared<Value>& value) {
        add(*value);
    }
    template <SavedAsGrid Map>
    void add(const Map& map) {
        add(map.spread());
    }
    template <class Thing>
    void add(const Id<Thing>& id) {
        mix(id.bits);
    }
    template <class Value>
    void add(const Grid<Value>& grid) {
        add_all(grid.squares);
    }

    template <class Enum>
    void add(const EnumSet<Enum>& set) {
        set.for_each([this](Enum member) { mix(index_of(member) + 1); });
        mix(0);
    }

    template <class Thing>
    void add(const Pool<Thing>& pool) {
        for (std::uint32_t slot = 0; slot < pool.size(); ++slot) add(pool.slot(slot));
        mix(pool.size());
    }

    void add(const SquareSet& set) {
        for (const RowBits row : set.rows) {
            mix(static_cast<std::uint64_t>(row));
            mix(static_cast<std::uint64_t>(row >> 64U));
        }
    }

private:
    void add_all(const auto& values) {
        for (const auto& value : values) add(value);
        mix(static_cast<std::uint64_t>(std::ranges::distance(values)));
    }

    void mix(std::uint64_t word) { mixed_ = Stream{mixed_ ^ word}.next(); }

    std::uint64_t mixed_ = 0;
};

std::uint64_t hash_of(const Game& game);

}  // namespace naiad
