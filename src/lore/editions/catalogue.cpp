#include "lore/editions/catalogue.hpp"
#include <algorithm>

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

Catalogue with_indexes(Catalogue catalogue) {
    for (const SpeciesInfo& species : catalogue.species) {
        if (species.frequency > 0 && !species.generation.has_any({Generation::not_random, Generation::unique}))
            catalogue.roaming.push_back(species.id);
        if (!species.casting.has(Casting::set_apart) && !species.generation.has(Generation::not_random))
            catalogue.imaginable.push_back(species.id);
    }
    std::ranges::stable_sort(catalogue.roaming, {}, [&](Species id) { return catalogue.species[id].difficulty; });
    return catalogue;
}

}  // namespace

// The tables that they start from are constants, so the order in which files are initialised does not matter.
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): they only copy and mark rows
const EnumArray<Edition, Catalogue> catalogues{
    {with_indexes({}), with_indexes(catalogue_of_1990()),
     with_indexes(with_kinds(ItemKind::ring_of_mood, ItemKind::ring_of_gain_wisdom, 0)),
     with_indexes(with_kinds(ItemKind::potion_of_vampire_blood, ItemKind::potion_of_vampire_blood, 10)),
     with_indexes(catalogue_of_5_0()), with_indexes(catalogue_of_3_0())}};

std::string_view role_name(Role role, Gender gender, Roster roster) {
    const RoleInfo& row = roles_of(roster)[role];
    return gender == Gender::female && !row.female_name.empty() ? row.female_name : row.name;
}

std::vector<ItemKind> Catalogue::kinds_that_look_like(ItemKind look) const {
    if (items[look].is(ItemTrait::own_look)) return {look};
    const KindRange* shuffled = shuffled_range_of(look);
    std::vector<ItemKind> kinds;
    for (const ItemInfo& row :
         shuffled == nullptr ? of(items[look].item_class) : between(shuffled->first, shuffled->last)) {
        if (row.joins_shuffle() && (shuffled != nullptr || row.appearance == items[look].appearance))
            kinds.push_back(row.id);
    }
    return kinds;
}

}  // namespace naiad
