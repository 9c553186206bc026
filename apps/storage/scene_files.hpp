#pragma once

#include <string>

namespace naiad {

/// Writes it beside the saves, under a name that is not taken. Returns what to tell the player, whether or not it
/// could.
std::string store_scene(const std::string& name, const std::string& text);

}  // namespace naiad
