// The monsters that a blueprint names.
#pragma once

#include <string>

#include "world/play/play.hpp"

namespace naiad {

/// Returns false if the words are not of a monster.
bool settle_tenant(Play& play, std::string words, Point at);

/// Of "lawful", "own", "foreign", "any" or "unaligned". With "any", each altar of a level is of another god.
std::optional<Alignment> god_named(Play& play, std::string_view word);

}  // namespace naiad
