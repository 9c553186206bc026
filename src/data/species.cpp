#include "data/species.hpp"

#include "base/text.hpp"

namespace naiad {

std::optional<Species> species_named(std::string_view name) {
    const std::string wanted = folded(name);
    std::optional<Species> found;
    for (const SpeciesInfo& species : species_table) {
        // A were-creature's human form is the later of its two rows.
        if (species.name.size() == wanted.size() && folded(species.name) == wanted) found = species.id;
    }
    return found;
}

Species corpse_species(Species species) {
    using enum Species;
    switch (species) {
        case kobold_zombie:
        case kobold_mummy: return kobold;
        case gnome_zombie:
        case gnome_mummy: return gnome;
        case orc_zombie:
        case orc_mummy: return orc;
        case dwarf_zombie:
        case dwarf_mummy: return dwarf;
        case elf_zombie:
        case elf_mummy: return elf;
        case human_zombie:
        case human_mummy:
        case vampire:
        case vampire_lord: return human;
        case ettin_zombie:
        case ettin_mummy: return ettin;
        case giant_zombie:
        case giant_mummy: return giant;
        default: return species;
    }
}

}  // namespace naiad
