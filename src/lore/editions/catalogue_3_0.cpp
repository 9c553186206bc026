// The world of NetHack 3.0: which monsters it has, and its dungeon.
#include "lore/dungeon/dungeon_3_0.hpp"
#include "lore/editions/catalogue.hpp"
#include "lore/monsters/derived_figures.hpp"

namespace naiad {
namespace {

void withdraw(SpeciesInfo& species) {
    species.generation = {Generation::absent, Generation::not_random};
    species.casting = {Casting::set_apart};
    species.frequency = 0;
}

void withdraw_later_species(Catalogue& catalogue) {
    using S = Species;
    // clang-format off
    constexpr Species later[] = {
        S::chickatrice, S::pyrolisk, S::fox, S::coyote, S::dingo, S::winter_wolf_cub, S::gas_spore, S::flaming_sphere,
        S::shocking_sphere, S::lynx, S::panther, S::mind_flayer, S::master_mind_flayer, S::gargoyle,
        S::winged_gargoyle, S::mastodon, S::woodchuck, S::pony, S::horse, S::warhorse, S::black_light, S::couatl,
        S::aleax, S::angel, S::ki_rin, S::archon, S::raven, S::baby_silver_dragon, S::silver_dragon, S::lichen,
        S::storm_giant, S::arch_lich, S::dwarf_mummy, S::green_slime, S::disenchanter, S::monkey, S::sasquatch,
        S::dwarf_zombie, S::ghoul, S::skeleton, S::paper_golem, S::gold_golem, S::glass_golem, S::doppelganger,
        S::prisoner, S::high_priest, S::watchman, S::watch_captain, S::croesus, S::shade, S::sandestin, S::death,
        S::pestilence, S::famine, S::jellyfish, S::piranha, S::shark, S::lizard, S::salamander, S::monk, S::ranger};
    // clang-format on
    for (const Species id : later) withdraw(catalogue.species[id]);
    for (SpeciesInfo& species : catalogue.species) {
        const bool is_of_quest = species.id >= S::lord_carnarvon && species.id <= S::apprentice;
        if (is_of_quest) withdraw(species);
    }
}

void simplify_species(Catalogue& catalogue) {
    for (SpeciesInfo& species : catalogue.species) {
        if (species.family != Family::vampire) continue;
        species.traits -= {Trait::shapeshifter, Trait::wants_candelabrum};
        derive_figures(species);
    }
    catalogue.species[Species::elf].casting.add(Casting::adventurer);
}

}  // namespace

Catalogue catalogue_of_3_0() {
    Catalogue catalogue = catalogue_of_1990();
    catalogue.dungeon = dungeon_plan_of_3_0();
    catalogue.places = places_of_3_0();
    catalogue.designs = blueprints_in_3_0;
    catalogue.hearsay = hearsay_of_3_0();
    for (const ItemKind relic :
         {ItemKind::bell_of_opening, ItemKind::candelabrum_of_invocation, ItemKind::book_of_the_dead})
        catalogue.items[relic].traits.add(ItemTrait::absent);
    withdraw_later_species(catalogue);
    simplify_species(catalogue);
    return catalogue;
}

}  // namespace naiad
