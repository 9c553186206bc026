// Turns anything with `fields` into a tree of named values, and back.
#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "save/save_error.hpp"
#include "state/game.hpp"

namespace naiad {

using Tree = nlohmann::json;

struct TreeWriter {
    template <class Value>
    static Tree write(const Value& value) {
        if constexpr (NamedEnum<Value>) return name_of(value);
        else if constexpr (std::is_same_v<Value, char>) return static_cast<unsigned char>(value);
        else if constexpr (std::is_integral_v<Value> || std::is_same_v<Value, std::string>) return value;
        else if constexpr (std::ranges::range<Value>) return write_list(value);
        else return write_fields(value);
    }

    template <class Value>
    static Tree write(const std::optional<Value>& value) {
        return value ? write(*value) : Tree();
    }
    template <class Value>
    static Tree write(const std::shared_ptr<Value>& value) {
        return write(*value);
    }
    template <class Thing>
    static Tree write(const Id<Thing>& id) {
        return id.bits;
    }

    template <class Enum>
    static Tree write(const EnumSet<Enum>& set) {
        Tree names = Tree::array();
        set.for_each([&](Enum member) { names.push_back(name_of(member)); });
        return names;
    }

    /// Zeros and empty ids are left out, since most entries are.
    template <class Enum, class Value>
    static Tree write(const EnumArray<Enum, Value>& array) {
        Tree entries = Tree::object();
        for (const Enum key : all_of<Enum>) {
            if (NamedEnum<Value> || array[key] != Value{}) entries[std::string(name_of(key))] = write(array[key]);
        }
        return entries;
    }

    template <class Thing>
    static Tree write(const Pool<Thing>& pool) {
        Tree slots = Tree::array();
        for (std::uint32_t slot = 0; slot < pool.size(); ++slot) slots.push_back(write(pool.slot(slot)));
        return slots;
    }

    /// Each distinct value once, and for each square its place in that list.
    template <class Value>
    static Tree write(const Grid<Value>& grid) {
        std::vector<Value> palette;
        Tree squares = Tree::array();
        for (const Value& value : grid.squares) {
            const auto index = std::ranges::find(palette, value) - palette.begin();
            if (index == std::ssize(palette)) palette.push_back(value);
            squares.push_back(index);
        }
        return {{"palette", write_list(palette)}, {"squares", std::move(squares)}};
    }

    static Tree write(const SquareSet& set) {
        Tree squares = Tree::array();
        set.for_each([&](Point at) { squares.push_back(at.y * map_width + at.x); });
        return squares;
    }

private:
    static Tree write_list(const auto& values) {
        Tree list = Tree::array();
        for (const auto& value : values) list.push_back(write(value));
        return list;
    }

    template <class Value>
    static Tree write_fields(const Value& value) {
        Tree object = Tree::object();
        Value::fields(value, [&](const char* name, const auto& field) { object[name] = write(field); });
        return object;
    }
};

/// A field that the tree lacks keeps its default, so adding one needs no migration.
struct TreeReader {
    template <class Value>
    static void read(const Tree& tree, Value& value) {
        if constexpr (NamedEnum<Value>) value = named<Value>(tree.get_ref<const std::string&>());
        else if constexpr (std::is_same_v<Value, char>) value = static_cast<char>(tree.get<unsigned char>());
        else if constexpr (std::is_integral_v<Value> || std::is_same_v<Value, std::string>) tree.get_to(value);
        else read_fields(tree, value);
    }

    template <class Value>
    static void read(const Tree& tree, std::optional<Value>& value) {
        value.reset();
        if (!tree.is_null()) read(tree, value.emplace());
    }

    template <class Value>
    static void read(const Tree& tree, std::vector<Value>& values) {
        values.clear();
        for (const Tree& entry : list(tree)) read(entry, values.emplace_back());
    }

    template <class Value, std::size_t Length>
    static void read(const Tree& tree, std::array<Value, Length>& values) {
        for (std::size_t index = 0; index < Length; ++index) read(tree.at(index), values[index]);
    }

    template <class Value>
    static void read(const Tree& tree, std::shared_ptr<const Value>& stored) {
        auto value = std::make_shared<Value>();
        read(tree, *value);
        stored = std::move(value);
    }

    template <class Thing>
    static void read(const Tree& tree, Id<Thing>& id) {
        tree.get_to(id.bits);
    }

    template <class Enum>
    static void read(const Tree& tree, EnumSet<Enum>& set) {
        set = {};
        for (const Tree& name : list(tree)) set.add(named<Enum>(name.get_ref<const std::string&>()));
    }

    template <class Enum, class Value>
    static void read(const Tree& tree, EnumArray<Enum, Value>& array) {
        for (const auto& [name, entry] : tree.get_ref<const Tree::object_t&>()) read(entry, array[named<Enum>(name)]);
    }

    template <class Thing>
    static void read(const Tree& tree, Pool<Thing>& pool) {
        for (const Tree& slot : list(tree)) read(slot, pool.append_slot());
    }

    template <class Value>
    static void read(const Tree& tree, Grid<Value>& grid) {
        std::vector<Value> palette;
        read(tree.at("palette"), palette);
        const Tree& squares = tree.at("squares");
        for (std::size_t index = 0; index < grid.squares.size(); ++index) {
            grid.squares[index] = palette.at(squares.at(index).get<std::size_t>());
        }
    }

    static void read(const Tree& tree, SquareSet& set) {
        set = {};
        for (const Tree& square : list(tree)) {
            const Point at{square.get<int>() % map_width, square.get<int>() / map_width};
            if (on_map(at)) set.add(at);
        }
    }

private:
    static const Tree::array_t& list(const Tree& tree) { return tree.get_ref<const Tree::array_t&>(); }

    template <class Enum>
    static Enum named(std::string_view name) {
        if (const std::optional<Enum> value = from_name<Enum>(name)) return *value;
        throw SaveError("it speaks of something that this version of Naiad does not know");
    }

    template <class Value>
    static void read_fields(const Tree& tree, Value& value) {
        const auto& object = tree.get_ref<const Tree::object_t&>();
        Value::fields(value, [&](const char* name, auto& field) {
            if (const auto entry = object.find(name); entry != object.end()) read(entry->second, field);
        });
    }
};

}  // namespace naiad
