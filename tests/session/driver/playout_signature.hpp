// One number for how the whole game plays. `Playout.SignatureIsUnchanged` says when to change it.
#pragma once

#include <cstdint>

namespace naiad {

inline constexpr std::uint64_t playout_signature = 0x5a68514b7cfe1816;

}  // namespace naiad
