// Where a player's options come from, and where those set in play go.
#pragma once

#include <filesystem>
#include <span>
#include "options_file/reader.hpp"

namespace naiad {

/// `$XDG_CONFIG_HOME/naiad/options`, or `~/.config/naiad/options`.
std::filesystem::path own_options_file();

/// `~/.nethackrc`, then `NETHACKOPTIONS` or `HACKOPTIONS`, then Naiad's own file. One that cannot be read becomes a
/// warning.
LoadedOptions load_options(unsigned choice);
/// Just this file. Throws `StoreError` if it cannot be read, or is too large.
LoadedOptions load_options(const std::filesystem::path& file, unsigned choice);

/// Puts settings such as "!time" at the end of the file, in place of the lines that had only the same option. The rest
/// of it is kept. Throws `StoreError`.
void store_settings(const std::filesystem::path& file, std::span<const std::string> settings);

}  // namespace naiad
