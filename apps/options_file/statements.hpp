// The statements of an options file: OPTIONS, MENUCOLOR, BIND and the rest.
#pragma once

#include <functional>
#include "player/options/options.hpp"

namespace naiad {

/// Is told what is wrong, and where in the text.
using Complaint = std::function<void(const std::string& what, std::size_t offset)>;

/// The keyword is `folded`, and the text is what follows its sign.
void carry_out(Options& options, const std::string& keyword, std::string_view text, const Complaint& complain);

}  // namespace naiad
