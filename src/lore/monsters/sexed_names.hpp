// The names of the kinds that later editions have in both sexes. Any edition understands them.
#pragma once

#include "lore/monsters/species.hpp"

namespace naiad {

struct SexedNames {
    Species id;
    std::string_view either;
    std::string_view male;
    std::string_view female;
};

inline constexpr SexedNames sexed_names[] = {
    {Species::dwarf_lord, "dwarf leader", "dwarf lord", "dwarf lady"},
    {Species::dwarf_king, "dwarf ruler", "dwarf king", "dwarf queen"},
    {Species::kobold_lord, "kobold leader", "kobold lord", "kobold lady"},
    {Species::gnome_lord, "gnome leader", "gnome lord", "gnome lady"},
    {Species::gnome_king, "gnome ruler", "gnome king", "gnome queen"},
    {Species::ogre_lord, "ogre leader", "ogre lord", "ogre lady"},
    {Species::ogre_king, "ogre tyrant", "ogre king", "ogre queen"},
    {Species::vampire_lord, "vampire leader", "vampire lord", "vampire lady"},
    {Species::elf_lord, "elf-noble", "elf-lord", "elf-lady"},
    {Species::elvenking, "elven monarch", "Elvenking", "Elvenqueen"},
    {Species::aligned_priest, "aligned cleric", "aligned priest", "aligned priestess"},
    {Species::high_priest, "high cleric", "high priest", "high priestess"},
    {Species::succubus, "amorous demon", "incubus", "succubus"},
    {Species::caveman, "cave dweller", "caveman", "cavewoman"},
    {Species::priest, "cleric", "priest", "priestess"},
};

}  // namespace naiad
