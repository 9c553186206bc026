// Starting to load memory into the processor's cache, which changes nothing but the time that a later reading takes.
#pragma once

#include <cstddef>

namespace naiad {

inline constexpr std::ptrdiff_t cache_line = 64;

/// The address may be null.
inline void prefetch_line(const void* address) {
    __builtin_prefetch(address);
    // Without this, g++ finds that a function which only prefetches has no effect, and drops the calls to it.
    asm volatile("");
}

/// All from one member of a structure to a later one, both included. Their distance is constant, so no loop is left.
[[gnu::always_inline]] inline void prefetch_members(const auto& first, const auto& last) {
    const auto* const begin = reinterpret_cast<const char*>(&first);
    const std::ptrdiff_t size = reinterpret_cast<const char*>(&last + 1) - begin;
#pragma GCC unroll 32
    for (std::ptrdiff_t offset = 0; offset < size; offset += cache_line) prefetch_line(begin + offset);
    prefetch_line(begin + size - 1);
}

/// Any range whose elements lie side by side.
void prefetch_all(const auto& list) {
    if (list.empty()) return;
    const auto* const last = reinterpret_cast<const char*>(&list.back() + 1) - 1;
    for (const auto* line = reinterpret_cast<const char*>(&list.front()); line < last; line += cache_line)
        prefetch_line(line);
    prefetch_line(last);
}

}  // namespace naiad
