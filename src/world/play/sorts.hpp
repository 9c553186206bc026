// Picking many items in the player's `MenuStyle`: first their sorts, then the items of those sorts.
#pragma once

#include "world/play/arguments.hpp"

namespace naiad {

/// Whether the items differ in class, in what is known of their blessing, or in being unpaid.
bool are_of_several_sorts(Play& play, const std::vector<const Item*>& items);

/// From a menu, or one by one. The action is like "Pick up".
std::vector<Chosen> choose_in_style(Play& play, const std::string& action, const std::vector<const Item*>& items);

struct SortPrompts {
    std::string action;  // "Drop", before the name of one item
    std::string for_sorts;
    std::string for_items;
};

/// The items must be in class order. A class and a blessing that are both picked narrow each other down.
std::vector<Chosen> choose_by_sort(Play& play, const SortPrompts& prompts, const std::vector<const Item*>& items);

}  // namespace naiad
