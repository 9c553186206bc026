// The items that a blueprint names.
#pragma once

#include <string>

#include "world/play/play.hpp"

namespace naiad {

/// A loose item. Words that mean nothing throw `std::logic_error`, which the tests rule out.
Item& make_site_item(Play& play, std::string words);

/// Of "maybe A and B".
std::vector<Item*> make_site_items(Play& play, std::string_view list);

ItemKind site_item_kind(std::string_view words);

}  // namespace naiad
