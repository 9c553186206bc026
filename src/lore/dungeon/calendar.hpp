// What the date and hour mean for a game. They are an input, so that a seeded game can ignore them.
#pragma once

#include <cstdint>

#include "base/enum_set.hpp"

namespace naiad {

NAIAD_ENUM(Omen, std::uint8_t, full_moon, new_moon, friday_the_13th, night, midnight)

using Omens = EnumSet<Omen>;

/// For a local time, in seconds since the start of 1970.
Omens omens_at(std::int64_t local_seconds);

/// What they do to Luck.
constexpr int base_luck(const Omens& omens) {
    return (omens.has(Omen::full_moon) ? 1 : 0) - (omens.has(Omen::friday_the_13th) ? 1 : 0);
}

}  // namespace naiad
