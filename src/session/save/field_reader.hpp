// Reads what `FieldWriter` writes. A missing field keeps its default, so adding one needs no migration.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "base/enum_set.hpp"
#include "base/grid.hpp"
#include "base/pool.hpp"
#include "base/shared.hpp"
#include "session/save/cbor.hpp"

namespace naiad {

/// All that can fail throws `SaveError`.
class FieldReader : public CborInput {
public:
    using CborInput::CborInput;

    template <class Value>
    void read(Value& value) {
        if constexpr (NamedEnum<Value>) value = read_name<Value>();
        else if constexpr (std::is_same_v<Value, bool>) value = head(Major::simple) == cbor_true;
        else if constexpr (std::is_integral_v<Value>)
            value = static_cast<Value>(next_is(Major::negative) ? ~head(Major::negative) : head(Major::natural));
        else if constexpr (std::is_same_v<Value, std::string>) value = text();
        else read_fields([&](auto&& visit) { Value::fields(value, visit); });
    }

    template <class Value>
    void read(std::optional<Value>& value) {
        value.reset();
        if (!take_null()) read(value.emplace());
    }

    template <class Value>
    void read(std::vector<Value>& values) {
        values.clear();
        for (std::uint64_t left = read_length(sizeof(Value)); left > 0; --left) read(values.emplace_back());
    }

    template <class Value, std::size_t Length>
    void read(std::array<Value, Length>& values) {
        if (head(Major::list) != Length) throw SaveError("its contents are not those of a game");
        for (Value& value : values) read(value);
    }

    template <class Value>
    void read(std::shared_ptr<const Value>& stored) {
        spend(1, sizeof(Value));
        auto value = std::make_shared<Value>();
        read(*value);
        stored = std::move(value);
    }

    template <class Value>
    void read(Shared<Value>& value) {
        spend(1, sizeof(Value));
        read(value.change());
    }

    template <SavedAsGrid Map>
    void read(Map& map) {
        decltype(map.spread()) grid;
        spend(2, sizeof grid);  // with its index
        read(grid);
        map = Map(grid);
    }

    template <class Thing>
    void read(Id<Thing>& id) {
        read(id.bits);
    }

    template <class Enum>
    void read(EnumSet<Enum>& set) {
        set = {};
        for (std::uint64_t left = head(Major::list); left > 0; --left) set.add(read_name<Enum>());
    }

    template <class Enum, class Value>
    void read(EnumArray<Enum, Value>& array) {
        for (std::uint64_t left = head(Major::map); left > 0; --left) read(array[read_name<Enum>()]);
    }

    template <class Thing>
    void read(Pool<Thing>& pool) {
        for (std::uint64_t left = read_length(sizeof(Thing)); left > 0; --left) read(pool.append_slot());
    }

    template <class Value>
    void read(Grid<Value>& grid) {
        std::vector<Value> palette;
        std::vector<std::uint32_t> squares;
        read_fields([&](auto&& visit) {
            visit("palette", palette);
            visit("squares", squares);
        });
        if (squares.size() != grid.squares.size() || std::ranges::max(squares) >= palette.size())
            throw SaveError("its map is garbled");
        std::ranges::transform(squares, grid.squares.begin(), [&](std::uint32_t index) { return palette[index]; });
    }

    void read(SquareSet& set) {
        set = {};
        for (std::uint64_t left = head(Major::list); left > 0; --left) {
            const auto square = static_cast<int>(head(Major::natural));
            if (const Point at{square % map_width, square / map_width}; on_map(at)) set.add(at);
        }
    }

    /// Takes the entries in any order, though fastest in that of the fields, and passes over strange ones.
    void read_fields(const auto& visit_fields) {
        std::uint64_t left = head(Major::map);
        std::string_view key = left > 0 ? text() : "";
        const auto go_on = [&] { key = --left > 0 ? text() : ""; };
        // NOLINTNEXTLINE(bugprone-infinite-loop): `go_on` counts down
        while (left > 0) {
            const std::uint64_t before = left;
            visit_fields([&](std::string_view name, auto& field) {
                if (name != key) return;
                this->read(field);
                go_on();
            });
            if (left < before) continue;
            skip();
            go_on();
        }
    }

private:
    template <class Enum>
    Enum read_name() {
        if (const std::optional<Enum> value = from_name<Enum>(text())) return *value;
        throw SaveError("it speaks of something that this version of Naiad does not know");
    }

    /// One byte can stand for a whole level of defaults.
    void spend(std::uint64_t count, std::size_t bytes_each) {
        if (count > bytes_left_ / bytes_each) throw SaveError("it would take more than 256 MiB of memory");
        bytes_left_ -= count * bytes_each;
    }

    std::uint64_t read_length(std::size_t bytes_each) {
        const std::uint64_t length = head(Major::list);
        spend(length, bytes_each);
        return length;
    }

    std::uint64_t bytes_left_ = std::uint64_t{256} << 20U;
};

}  // namespace naiad
