// The classes of monsters. Rules go by these, and never by the letter that a monster is drawn with.
#pragma once

#include <cstdint>

#include "base/enum.hpp"

namespace naiad {

NAIAD_ENUM(Family, std::uint8_t, ant, blob, cockatrice, dog, eye, cat, gremlin, humanoid, imp, jelly, kobold,
           leprechaun, mimic, nymph, orc, piercer, quadruped, rodent, spider, trapper, horse, vortex, worm, xan, light,
           zruty, angel, bat, centaur, dragon, elemental, fungus, gnome, giant, jabberwock, kop, lich, mummy, naga,
           ogre, pudding, quantum_mechanic, rust_monster, snake, troll, umber_hulk, vampire, wraith, xorn, ape, zombie,
           golem, human, ghost, demon, sea_monster, lizard, worm_tail)

/// The letter of its members, unless an edition draws them otherwise.
constexpr char usual_symbol(Family family) {
    constexpr std::string_view symbols = "abcdefghijklmnopqrstuvwxyzABCDEFGHJKLMNOPQRSTUVWXYZ'@ &;:~";
    static_assert(symbols.size() == count_of<Family>);
    return symbols[index_of(family)];
}

constexpr std::optional<Family> family_usually_drawn(char symbol) {
    for (const Family family : all_of<Family>) {
        if (usual_symbol(family) == symbol) return family;
    }
    return std::nullopt;
}

}  // namespace naiad
