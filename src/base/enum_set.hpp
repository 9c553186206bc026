#pragma once

#include <bit>
#include <initializer_list>
#include <type_traits>

#include "base/enum.hpp"

namespace naiad {

/// A set of enumerators, one bit each.
template <NamedEnum Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        // Unrolled, a set that is written out in a rule becomes a constant.
#pragma GCC unroll 16
        for (const Enum member : members) add(member);
    }

    constexpr bool has(Enum member) const { return (words_[word_of(member)] & bit_of(member)) != 0; }
    constexpr void add(Enum member) { words_[word_of(member)] |= bit_of(member); }
    constexpr void remove(Enum member) { words_[word_of(member)] &= static_cast<Word>(~bit_of(member)); }
    constexpr void set(Enum member, bool present) { present ? add(member) : remove(member); }
    constexpr bool empty() const { return !has_any(*this); }

    constexpr bool has_any(const EnumSet& other) const {
        Word shared = 0;
        for (std::size_t index = 0; index < word_count; ++index) shared |= words_[index] & other.words_[index];
        return shared != 0;
    }

    constexpr EnumSet& operator|=(const EnumSet& other) {
        for (std::size_t index = 0; index < word_count; ++index) words_[index] |= other.words_[index];
        return *this;
    }

    constexpr EnumSet& operator&=(const EnumSet& other) {
        for (std::size_t index = 0; index < word_count; ++index) words_[index] &= other.words_[index];
        return *this;
    }

    constexpr EnumSet& operator-=(const EnumSet& other) {
        for (std::size_t index = 0; index < word_count; ++index)
            words_[index] &= static_cast<Word>(~other.words_[index]);
        return *this;
    }

    friend constexpr EnumSet operator-(EnumSet whole, const EnumSet& part) { return whole -= part; }

    /// Visits the members in order. The visitor may change the set.
    constexpr void for_each(auto&& visit) const {
        const auto words = words_;
        for (std::size_t index = 0; index < word_count; ++index) {
            for (Word rest = words[index]; rest != 0; rest &= static_cast<Word>(rest - 1)) {
                visit(static_cast<Enum>(index * word_bits + static_cast<std::size_t>(std::countr_zero(rest))));
            }
        }
    }

    constexpr bool operator==(const EnumSet& other) const {
        Word differing = 0;
#pragma GCC unroll 8
        for (std::size_t index = 0; index < word_count; ++index) differing |= words_[index] ^ other.words_[index];
        return differing == 0;
    }

private:
    using Word = std::conditional_t<count_of<Enum> <= 8, std::uint8_t,
                                    std::conditional_t<count_of<Enum> <= 32, std::uint32_t, std::uint64_t>>;
    static constexpr std::size_t word_bits = 8 * sizeof(Word);
    static constexpr std::size_t word_count = (count_of<Enum> + word_bits - 1) / word_bits;

    static constexpr std::size_t word_of(Enum member) { return word_count == 1 ? 0 : index_of(member) / word_bits; }
    static constexpr Word bit_of(Enum member) { return static_cast<Word>(Word{1} << (index_of(member) % word_bits)); }

    std::array<Word, word_count> words_{};
};

}  // namespace naiad
