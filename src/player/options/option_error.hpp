#pragma once

#include <stdexcept>

namespace naiad {

/// What is wrong with one setting, in words for the player.
struct OptionError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace naiad
