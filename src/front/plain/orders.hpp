// Commands and answers as lines of words.
#pragma once

#include <stdexcept>
#include <string_view>
#include "session/driver/session.hpp"
#include "session/save/journal.hpp"

namespace naiad {

/// What is wrong with a line, in words for whoever wrote it.
struct BadOrder : std::invalid_argument {
    using std::invalid_argument::invalid_argument;
};

inline constexpr std::size_t longest_order = 1000;

/// The answer to the open question, or else a command: one of a scene's, a direction, "travel" with a place, or the
/// name of any other. Throws `BadOrder`.
Input read_order(std::string_view line, const Session& session);

}  // namespace naiad
