// One number for how the whole game plays. `Playout.SignatureIsUnchanged` says when to change it.
#pragma once

#include <cstdint>

namespace naiad {

inline constexpr std::uint64_t playout_signature = 0x16a8f2c650a56d8c;

}  // namespace naiad
