// The help pages, made from the table of commands.
#pragma once

#include <string>
#include <vector>

#include "keys/key.hpp"

namespace naiad {

/// The first page for a newcomer, and then `command_lines`.
std::vector<std::string> help_lines(bool number_pad);

/// Every command with its keys, and the names of those that this version lacks.
std::vector<std::string> command_lines(bool number_pad);

/// One sentence on what the key does.
std::string explanation_of(Key key, bool number_pad);

}  // namespace naiad
