#pragma once

#include <stdexcept>

namespace naiad {

/// Why a save cannot be opened, in words for the player.
struct SaveError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Nothing is wrong with it but that this Naiad is too old.
struct NewerSave : SaveError {
    using SaveError::SaveError;
};

}  // namespace naiad
