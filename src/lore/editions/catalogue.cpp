#include "lore/editions/catalogue.hpp"

namespace naiad {
namespace {

Catalogue with_kinds(ItemKind first, ItemKind last, int probability) {
    Catalogue catalogue;
    for (const ItemInfo& added : kinds_between(first, last)) {
        ItemInfo& row = catalogue.items[added.id];
        row.traits.remove(ItemTrait::absent);
        row.traits.remove(ItemTrait::look_absent);
        row.probability = probability;
    }
    return catalogue;
}

}  // namespace

// The tables that they start from are constants, so the order in which files are initialised does not matter.
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): they only copy and mark rows
const EnumArray<Edition, Catalogue> catalogues{
    {Catalogue{}, catalogue_of_1990(), with_kinds(ItemKind::ring_of_mood, ItemKind::ring_of_gain_wisdom, 0),
     with_kinds(ItemKind::potion_of_vampire_blood, ItemKind::potion_of_vampire_blood, 10)}};

std::vector<ItemKind> Catalogue::kinds_that_look_like(ItemKind look) const {
    const KindRange* shuffled = shuffled_range_of(look);
    std::vector<ItemKind> kinds;
    for (const ItemInfo& row :
         shuffled == nullptr ? of(items[look].item_class) : between(shuffled->first, shuffled->last)) {
        if (row.exists() && (shuffled != nullptr || row.appearance == items[look].appearance)) kinds.push_back(row.id);
    }
    return kinds;
}

}  // namespace naiad
