#pragma once

#include <string>
#include <string_view>
#include "lore/editions/catalogue.hpp"

namespace naiad {

/// How the words of a wish are understood, to be shown while they are typed. It gives away no item's appearance.
std::string wish_preview(std::string_view typed, Edition edition);

}  // namespace naiad
