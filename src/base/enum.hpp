// Enumerations that know their enumerators' names, since saves and scenes store names and never ordinals.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a name and a type, which take none.
/// Declares `enum class Name : Type`. The enumerators take no explicit values and no trailing comma.
#define NAIAD_ENUM(Name, Type, ...)         \
    enum class Name : Type { __VA_ARGS__ }; \
    [[maybe_unused]] constexpr std::string_view enumerator_list(Name) { return #__VA_ARGS__; }
// NOLINTEND(bugprone-macro-parentheses)

namespace naiad {

template <class Enum>
concept NamedEnum = requires(Enum value) { enumerator_list(value); };

template <NamedEnum Enum>
inline constexpr std::size_t count_of = [] {
    std::size_t count = 1;
    for (const char letter : enumerator_list(Enum{})) count += letter == ',' ? 1 : 0;
    return count;
}();

/// Every enumerator, in order.
template <NamedEnum Enum>
inline constexpr auto all_of = [] {
    std::array<Enum, count_of<Enum>> values{};
    for (std::size_t index = 0; index < values.size(); ++index) values[index] = static_cast<Enum>(index);
    return values;
}();

template <NamedEnum Enum>
inline constexpr auto names_of = [] {
    std::array<std::string_view, count_of<Enum>> names{};
    const std::string_view list = enumerator_list(Enum{});
    std::size_t start = 0;
    for (std::string_view& name : names) {
        while (list[start] == ' ') ++start;
        std::size_t end = start;
        while (end < list.size() && list[end] != ',') ++end;
        name = list.substr(start, end - start);
        start = end + 1;
    }
    return names;
}();

template <class Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

/// The enumerator as it is spelt in the source, such as "see_invisible".
template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of<Enum>[index_of(value)];
}

template <NamedEnum Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
    for (const Enum value : all_of<Enum>) {
        if (name_of(value) == name) return value;
    }
    return std::nullopt;
}

template <class Value, class... Others>
constexpr bool is_any_of(const Value& value, const Others&... others) {
    return ((value == others) || ...);
}

/// One value for each enumerator.
template <NamedEnum Enum, class Value>
struct EnumArray {
    std::array<Value, count_of<Enum>> values{};

    constexpr Value& operator[](Enum key) { return values[index_of(key)]; }
    constexpr const Value& operator[](Enum key) const { return values[index_of(key)]; }
    constexpr auto begin() { return values.begin(); }
    constexpr auto end() { return values.end(); }
    constexpr auto begin() const { return values.begin(); }
    constexpr auto end() const { return values.end(); }
    bool operator==(const EnumArray&) const = default;
};

}  // namespace naiad
