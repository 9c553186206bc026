// What players call items and groups of items, beside the names in the tables.
#pragma once

#include <span>
#include <string_view>

#include "lore/items/item_info.hpp"

namespace naiad {

struct ItemAlias {
    std::string_view alias;
    std::string_view name;  // the full name of a kind or an artifact
};

struct ItemGroup {
    std::string_view name;
    bool (*holds)(const ItemInfo&);
};

/// Only what no rule derives: "boots of speed", "garlic" and "cloak of MR" need no entry.
std::span<const ItemAlias> item_aliases();

std::span<const ItemGroup> item_groups();

}  // namespace naiad
