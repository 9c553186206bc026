// Complaints about a program's or a function's arguments.
#pragma once

#include <span>
#include <stdexcept>
#include <string>

#include "base/text.hpp"
#include "protocol/character.hpp"

namespace naiad {

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The index of the word that `text` is, or begins and no other does, in any case. Throws `UsageError`.
std::size_t read_choice(std::string_view option, std::string_view text, std::span<const std::string> words);

/// What the role or race does allow, for a character that is not possible.
std::string why_impossible(const Character& character);

}  // namespace naiad
