#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <initializer_list>

namespace naiad {

/// A list of at most `Capacity` values that allocates nothing and can stand in a constexpr table.
template <class Value, std::size_t Capacity>
class SmallList {
public:
    constexpr SmallList() = default;
    constexpr SmallList(std::initializer_list<Value> values) {
        for (const Value& value : values) push_back(value);
    }

    constexpr void push_back(const Value& value) {
        assert(size_ < Capacity);
        values_[size_++] = value;
    }
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr const Value& operator[](std::size_t index) const { return values_[index]; }
    constexpr Value& operator[](std::size_t index) { return values_[index]; }
    constexpr Value* begin() { return values_.data(); }
    constexpr Value* end() { return values_.data() + size_; }
    constexpr const Value* begin() const { return values_.data(); }
    constexpr const Value* end() const { return values_.data() + size_; }

private:
    std::array<Value, Capacity> values_{};
    std::size_t size_ = 0;
};

}  // namespace naiad
