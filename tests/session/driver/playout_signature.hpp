// One number for how the whole game plays. `Playout.SignatureIsUnchanged` says when to change it.
#pragma once

#include <cstdint>

namespace naiad {

inline constexpr std::uint64_t playout_signature = 0x4569c8d17bde566f;

}  // namespace naiad
