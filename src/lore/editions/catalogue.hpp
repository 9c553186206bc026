// The items and artifacts of each edition, over one set of ids.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "lore/items/artifact.hpp"
#include "lore/items/item_info.hpp"

namespace naiad {

struct Catalogue {
    EnumArray<ItemKind, ItemInfo> items = item_table;
    EnumArray<Artifact, ArtifactInfo> artifacts = artifact_table;
    EnumArray<ItemKind, std::optional<ItemKind>> stand_ins;  // for absent kinds that kits and monsters call for
    int weight_unit = 1;                                     // how many of the units that the tables of monsters use
    bool gems_go_by_depth = true;
    bool bags_ignore_blessing = false;  // a bag of holding halves the weight, even if cursed

    bool has(ItemKind kind) const { return items[kind].exists(); }
    /// The kinds that an appearance may belong to in some game.
    std::vector<ItemKind> kinds_that_look_like(ItemKind look) const;

    /// The rows from `first` to `last`, both included. Those that are absent have no probability.
    std::span<const ItemInfo> between(ItemKind first, ItemKind last) const { return {&items[first], &items[last] + 1}; }
    std::span<const ItemInfo> of(ItemClass item_class) const {
        return between(kinds_of(item_class).front().id, kinds_of(item_class).back().id);
    }
};

extern const EnumArray<Edition, Catalogue> catalogues;

/// The items of the spoiler list of 1990.
Catalogue catalogue_of_1990();

}  // namespace naiad
