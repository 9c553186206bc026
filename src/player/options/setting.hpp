#pragma once

#include <string_view>
#include "player/options/option_error.hpp"
#include "player/options/options.hpp"

namespace naiad {

/// Takes one setting as players write it: in any case, shortened, with ! or "no" before it, and : or = before a value.
/// Throws `OptionError`, and changes nothing then.
void set_option(Options& options, std::string_view setting);

}  // namespace naiad
