// Reads options files as NetHack's players have them.
#pragma once

#include <string>
#include <vector>
#include "player/options/options.hpp"

namespace naiad {

inline constexpr std::size_t largest_options_file = std::size_t{1} << 20U;

struct OptionWarning {
    std::string file;
    int line = 0;  // 0 if it is about the whole file
    std::string text;

    bool operator==(const OptionWarning&) const = default;
};

struct LoadedOptions {
    Options options;
    std::vector<std::string> wizard_kit;  // the wishes in the file that `wizkit` names
    std::vector<std::string> sources;
    std::vector<OptionWarning> warnings;
};

/// UTF-8, UTF-16 or Latin-1 with any line ends, as lines of UTF-8.
std::vector<std::string> lines_in(std::string_view bytes);

/// Adds to what is loaded. Whatever is not understood becomes a warning. `choice` decides between the sections of a
/// CHOOSE.
void read_options(LoadedOptions& loaded, std::string_view bytes, const std::string& source, unsigned choice = 0);

}  // namespace naiad
