// One number for how the whole game plays. `Playout.SignatureIsUnchanged` says when to change it.
#pragma once

#include <cstdint>

namespace naiad {

inline constexpr std::uint64_t playout_signature = 0x2c1e1d5d97f862c7;

}  // namespace naiad
