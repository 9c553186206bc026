// The one screen on which a hero is chosen.
#pragma once

#include <optional>

#include "protocol/character.hpp"
#include "terminal/terminal.hpp"

namespace naiad {

/// Starts from `character`. Returns a possible character, or nothing if the player backs out. Throws `HangUp`.
std::optional<Character> choose_character(Terminal& terminal, const Character& character);

/// "Ada, a female dwarven Valkyrie", with what is left to chance said so.
std::string character_text(const Character& character);

}  // namespace naiad
