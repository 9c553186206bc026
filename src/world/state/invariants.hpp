#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// Tests want a game exact. A save need only be playable, so that a harmless slip in a rule costs nobody a game.
enum class Rigour : std::uint8_t { exact, playable };

/// What is wrong with a game between two commands, or nothing. It reads only what is saved, and trusts none of it.
std::optional<std::string> find_fault(const Game& game, Rigour rigour = Rigour::exact);

std::optional<std::string> find_fault(const Bones& bones);

}  // namespace naiad
