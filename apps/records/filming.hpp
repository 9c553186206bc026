#pragma once

#include "session/driver/recording.hpp"

namespace naiad {

/// Leaves room for the most inputs that a journal may have, in a file that can still be read.
inline constexpr std::size_t largest_with_footage = std::size_t{128} << 20U;

/// The bytes to add to a replay that has `size` so far: the entry, and its footage while there is room.
inline std::string filmed(Camera& camera, std::size_t size, const Session& session, JournalEntry entry,
                          std::span<const Moment> moments) {
    if (size < largest_with_footage) entry.footage = film(camera, session, moments);
    return encode(entry);
}

}  // namespace naiad
