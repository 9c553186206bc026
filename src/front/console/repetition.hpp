#pragma once

#include <span>
#include "protocol/message.hpp"
#include "protocol/view.hpp"

namespace naiad {

/// Whether a command has passed without anything happening, so that it is worth repeating.
bool was_uneventful(const View& before, const View& after, std::span<const Message> messages);

}  // namespace naiad
