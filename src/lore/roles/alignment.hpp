#pragma once

#include "base/enum.hpp"

namespace naiad {

NAIAD_ENUM(Alignment, std::uint8_t, lawful, neutral, chaotic, unaligned)

inline constexpr std::array three_alignments{Alignment::lawful, Alignment::neutral, Alignment::chaotic};

/// The side that a species' alignment figure puts it on.
constexpr Alignment alignment_of(int figure) {
    if (figure == -128) return Alignment::unaligned;
    if (figure == 0) return Alignment::neutral;
    return figure > 0 ? Alignment::lawful : Alignment::chaotic;
}

}  // namespace naiad
