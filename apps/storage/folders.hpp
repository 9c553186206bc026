#pragma once

#include <filesystem>

namespace naiad {

std::filesystem::path home_folder();
/// `$XDG_DATA_HOME/naiad`, or `~/.local/share/naiad`.
std::filesystem::path save_folder();
/// `$XDG_CONFIG_HOME/naiad`, or `~/.config/naiad`.
std::filesystem::path config_folder();

}  // namespace naiad
