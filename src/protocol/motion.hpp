#pragma once

#include <cstdint>

#include "base/enum.hpp"

namespace naiad {

// A `flight` moves from square to square, a `ray` leaves its trail, and a `blast` fills its squares at once.
// A `sparkle` is the path of a beam, and a `tunnel` that of digging. A `stride` is the hero's own, on a journey.
NAIAD_ENUM(Motion, std::uint8_t, flight, ray, blast, sparkle, tunnel, stride)

}  // namespace naiad
