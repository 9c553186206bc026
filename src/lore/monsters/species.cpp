#include "lore/monsters/species.hpp"

#include <algorithm>
#include <map>
#include "base/text.hpp"
#include "lore/monsters/sexed_names.hpp"

namespace naiad {
namespace {

struct Stages {
    Species young;
    Species grown;
};

namespace pairs {

using enum Species;

constexpr Stages stages[] = {{chickatrice, cockatrice},
                             {little_dog, dog},
                             {dog, large_dog},
                             {hell_hound_pup, hell_hound},
                             {winter_wolf_cub, winter_wolf},
                             {kitten, housecat},
                             {housecat, large_cat},
                             {pony, horse},
                             {horse, warhorse},
                             {kobold, large_kobold},
                             {large_kobold, kobold_lord},
                             {gnome, gnome_lord},
                             {gnome_lord, gnome_king},
                             {dwarf, dwarf_lord},
                             {dwarf_lord, dwarf_king},
                             {mind_flayer, master_mind_flayer},
                             {orc, orc_captain},
                             {hill_orc, orc_captain},
                             {mordor_orc, orc_captain},
                             {uruk_hai, orc_captain},
                             {sewer_rat, giant_rat},
                             {cave_spider, giant_spider},
                             {ogre, ogre_lord},
                             {ogre_lord, ogre_king},
                             {elf, elf_lord},
                             {woodland_elf, elf_lord},
                             {green_elf, elf_lord},
                             {grey_elf, elf_lord},
                             {elf_lord, elvenking},
                             {lich, demilich},
                             {demilich, master_lich},
                             {master_lich, arch_lich},
                             {vampire, vampire_lord},
                             {bat, giant_bat},
                             {baby_gray_dragon, gray_dragon},
                             {baby_silver_dragon, silver_dragon},
                             {baby_red_dragon, red_dragon},
                             {baby_white_dragon, white_dragon},
                             {baby_orange_dragon, orange_dragon},
                             {baby_black_dragon, black_dragon},
                             {baby_blue_dragon, blue_dragon},
                             {baby_green_dragon, green_dragon},
                             {baby_yellow_dragon, yellow_dragon},
                             {baby_gold_dragon, gold_dragon},
                             {red_naga_hatchling, red_naga},
                             {black_naga_hatchling, black_naga},
                             {golden_naga_hatchling, golden_naga},
                             {guardian_naga_hatchling, guardian_naga},
                             {small_mimic, large_mimic},
                             {large_mimic, giant_mimic},
                             {baby_long_worm, long_worm},
                             {baby_purple_worm, purple_worm},
                             {baby_crocodile, crocodile},
                             {soldier, sergeant},
                             {sergeant, lieutenant},
                             {lieutenant, captain},
                             {watchman, watch_captain},
                             {keystone_kop, kop_sergeant},
                             {kop_sergeant, kop_lieutenant},
                             {kop_lieutenant, kop_kaptain},
                             {manes, lemure},
                             {aligned_priest, high_priest},
                             {student, archeologist},
                             {attendant, healer},
                             {page, knight},
                             {acolyte, priest},
                             {apprentice, wizard}};

constexpr Stages were_forms[] = {{wererat, human_wererat}, {werejackal, human_werejackal}, {werewolf, human_werewolf}};

}  // namespace pairs

}  // namespace

std::optional<Species> species_named(std::string_view name) {
    static const auto by_name = [] {
        std::map<std::string, Species> all;
        // A were-creature's human form is the later of its two rows.
        for (const SpeciesInfo& species : species_table) all[folded(species.name)] = species.id;
        for (const SexedNames& names : sexed_names) {
            for (const std::string_view own : {names.either, names.male, names.female})
                all.try_emplace(folded(own), names.id);
        }
        return all;
    }();
    const auto found = by_name.find(folded(name));
    return found == by_name.end() ? std::nullopt : std::optional(found->second);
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

Species grown_form(Species species) {
    const auto* stage = std::ranges::find(pairs::stages, species, &Stages::young);
    return stage == std::end(pairs::stages) ? species : stage->grown;
}

Species youngest_form(Species species) {
    const auto* stage = std::ranges::find(pairs::stages, species, &Stages::grown);
    return stage == std::end(pairs::stages) ? species : youngest_form(stage->young);
}

Species other_were_form(Species species) {
    for (const auto& [beast, person] : pairs::were_forms) {
        if (is_any_of(species, beast, person)) return species == beast ? person : beast;
    }
    return species;
}

}  // namespace naiad
