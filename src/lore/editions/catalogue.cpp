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

/// Adds a run for the kinds that this appearance may belong to, unless it has one.
void index_look(Catalogue& catalogue, const ItemInfo& look) {
    std::vector<ItemKind>& kinds = catalogue.look_alikes;
    const KindRange* shuffled = shuffled_range_of(look.id);
    const auto first = static_cast<std::uint16_t>(kinds.size());
    const auto run = static_cast<std::uint16_t>(catalogue.runs.size());
    const auto is_alike = [&](const ItemInfo& row) { return shuffled != nullptr || row.appearance == look.appearance; };
    const auto rows =
        shuffled == nullptr ? catalogue.of(look.item_class) : catalogue.between(shuffled->first, shuffled->last);
    // Those before it have their runs already, and it would have been in one of them.
    for (const ItemInfo& row : std::span(&look, rows.data() + rows.size())) {
        if (!is_alike(row) || row.is(ItemTrait::own_look)) continue;
        catalogue.run_of[row.id] = run;
        if (row.joins_shuffle()) kinds.push_back(row.id);
    }
    catalogue.runs.push_back({first, static_cast<std::uint16_t>(kinds.size() - first)});
}

void add_indexes(Catalogue& catalogue) {
    for (const ItemInfo& row : catalogue.items) {
        if (!row.is(ItemTrait::own_look) && !catalogue.run_of[row.id]) index_look(catalogue, row);
    }
    catalogue.roaming.reserve(count_of<Species>);
    catalogue.imaginable.reserve(count_of<Species>);
    for (const SpeciesInfo& species : catalogue.species) {
        if (species.frequency > 0 && !species.generation.has_any({Generation::not_random, Generation::unique}))
            catalogue.roaming.push_back(species.id);
        if (!species.casting.has(Casting::set_apart) && !species.generation.has(Generation::not_random))
            catalogue.imaginable.push_back(species.id);
    }
    std::ranges::stable_sort(catalogue.roaming, {}, [&](Species id) { return catalogue.species[id].difficulty; });
}

EnumArray<Edition, Catalogue> every_catalogue() {
    EnumArray<Edition, Catalogue> all{
        {Catalogue(), catalogue_of_1990(), with_kinds(ItemKind::ring_of_mood, ItemKind::ring_of_gain_wisdom, 0),
         with_kinds(ItemKind::potion_of_vampire_blood, ItemKind::potion_of_vampire_blood, 10), catalogue_of_5_0(),
         catalogue_of_3_0()}};
    for (Catalogue& catalogue : all) add_indexes(catalogue);
    return all;
}

}  // namespace

// The tables that they start from are constants, so the order in which files are initialised does not matter.
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): they only copy and mark rows
const EnumArray<Edition, Catalogue> catalogues = every_catalogue();

std::string_view role_name(Role role, Gender gender, Roster roster) {
    const RoleInfo& row = roles_of(roster)[role];
    return gender == Gender::female && !row.female_name.empty() ? row.female_name : row.name;
}

std::span<const ItemKind> Catalogue::kinds_that_look_like(ItemKind look) const {
    const std::optional<std::uint16_t> run = run_of[look];
    return run ? std::span(look_alikes).subspan(runs[*run].first, runs[*run].length) : std::span(&items[look].id, 1);
}

}  // namespace naiad
