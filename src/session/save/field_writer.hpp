// Writes anything with `fields` as CBOR, with a name for every field and enumerator.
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

class FieldWriter : public CborOutput {
public:
    template <class Value>
    void write(const Value& value) {
        if constexpr (NamedEnum<Value>) text(name_of(value));
        else if constexpr (std::is_same_v<Value, bool>) head(Major::simple, value ? cbor_true : cbor_false);
        else if constexpr (std::is_same_v<Value, char>) head(Major::natural, static_cast<unsigned char>(value));
        else if constexpr (std::is_unsigned_v<Value>) head(Major::natural, value);
        else if constexpr (std::is_integral_v<Value>) write_signed(value);
        else if constexpr (std::is_same_v<Value, std::string>) text(value);
        else if constexpr (std::ranges::range<Value>) write_list(value);
        else write_fields(value);
    }

    template <class Value>
    void write(const std::optional<Value>& value) {
        if (value) write(*value);
        else head(Major::simple, cbor_null);
    }

    template <class Value>
    void write(const std::shared_ptr<Value>& value) {
        write(*value);
    }

    template <class Value>
    void write(const Shared<Value>& value) {
        write(*value);
    }

    template <SavedAsGrid Map>
    void write(const Map& map) {
        write(map.spread());
    }

    template <class Thing>
    void write(const Id<Thing>& id) {
        write(id.bits);
    }

    template <class Enum>
    void write(const EnumSet<Enum>& set) {
        std::size_t count = 0;
        set.for_each([&](Enum /*member*/) { ++count; });
        head(Major::list, count);
        set.for_each([this](Enum member) { this->write(member); });
    }

    /// Zeros and empty ids are left out, since most entries are.
    template <class Enum, class Value>
    void write(const EnumArray<Enum, Value>& array) {
        const auto is_kept = [](const Value& value) { return NamedEnum<Value> || value != Value{}; };
        head(Major::map, static_cast<std::size_t>(std::ranges::count_if(array, is_kept)));
        for (const Enum key : all_of<Enum>) {
            if (is_kept(array[key])) write_field(name_of(key), array[key]);
        }
    }

    template <class Thing>
    void write(const Pool<Thing>& pool) {
        head(Major::list, pool.size());
        for (std::uint32_t slot = 0; slot < pool.size(); ++slot) write(pool.slot(slot));
    }

    /// Each distinct value once, and for each square its place in that list.
    template <class Value>
    void write(const Grid<Value>& grid) {
        std::vector<Value> palette{grid.squares.front()};
        std::vector<std::size_t> squares;
        squares.reserve(grid.squares.size());
        for (std::size_t index = 0; const Value& value : grid.squares) {
            if (value != palette[index])
                index = static_cast<std::size_t>(std::ranges::find(palette, value) - palette.begin());
            if (index == palette.size()) palette.push_back(value);
            squares.push_back(index);
        }
        head(Major::map, 2);
        write_field("palette", palette);
        write_field("squares", squares);
    }

    void write(const SquareSet& set) {
        head(Major::list, set.size());
        set.for_each([this](Point at) { write_signed(at.y * map_width + at.x); });
    }

    void write_field(std::string_view name, const auto& value) {
        text(name);
        write(value);
    }

    /// The caller may follow with so many `more` fields of its own.
    template <class Value>
    void write_fields(const Value& value, std::size_t more = 0) {
        Value::fields(value, [&](std::string_view /*name*/, const auto& /*field*/) { ++more; });
        head(Major::map, more);
        Value::fields(value, [this](std::string_view name, const auto& field) { this->write_field(name, field); });
    }

    /// Leaves out the fields that are as in `plain`, for a value that is written very often.
    template <class Value>
    void write_briefly(const Value& value, const Value& plain = {}) {
        std::vector<std::string> usual;
        Value::fields(plain, [&](std::string_view name, const auto& field) { usual.push_back(entry(name, field)); });
        std::vector<std::string> entries;
        auto next = usual.begin();
        Value::fields(value, [&](std::string_view name, const auto& field) {
            if (std::string own = entry(name, field); own != *next++) entries.push_back(std::move(own));
        });
        head(Major::map, entries.size());
        for (const std::string& bytes : entries) append(bytes);
    }

private:
    static std::string entry(std::string_view name, const auto& field) {
        FieldWriter writer;
        writer.write_field(name, field);
        return writer.bytes();
    }

    void write_signed(std::int64_t value) {
        head(value < 0 ? Major::negative : Major::natural, static_cast<std::uint64_t>(value < 0 ? -1 - value : value));
    }

    void write_list(const auto& values) {
        head(Major::list, std::size(values));
        for (const auto& value : values) write(value);
    }
};

}  // namespace naiad
