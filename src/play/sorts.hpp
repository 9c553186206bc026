// Picking many items in two menus: first their sorts, then the items of those sorts.
#pragma once

#include "play/arguments.hpp"

namespace naiad {

/// Whether the items differ in class, in what is known of their blessing, or in being unpaid.
bool are_of_several_sorts(Play& play, const std::vector<const Item*>& items);

/// The items must be in class order. A class and a blessing that are both picked narrow each other down.
std::vector<Chosen> choose_by_sort(Play& play, std::string sort_prompt, std::string item_prompt,
                                   std::vector<const Item*> items);

}  // namespace naiad
