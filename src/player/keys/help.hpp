// The help pages, made from the table of commands.
#pragma once

#include <string>
#include <vector>

#include "lore/editions/ruleset.hpp"
#include "player/keys/command_table.hpp"
#include "player/keys/key.hpp"

namespace naiad {

/// The first page for a newcomer, and then `command_lines`.
std::vector<std::string> help_lines(const Keymap& keymap, const Ruleset& rules = {});

/// One for each row of the `command_table`.
std::vector<std::string> command_lines(const Keymap& keymap, const Ruleset& rules);

/// One sentence on what the key does.
std::string explanation_of(Key key, const Keymap& keymap);

}  // namespace naiad
