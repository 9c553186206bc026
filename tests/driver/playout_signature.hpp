// One number for how the whole game plays. `Playout.SignatureIsUnchanged` says when to change it.
#pragma once

#include <cstdint>

namespace naiad {

inline constexpr std::uint64_t playout_signature = 0xf3d753e8c2aa49c5;

}  // namespace naiad
