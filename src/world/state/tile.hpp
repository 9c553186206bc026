// One square of a level: what it is, and what the hero remembers of it.
#pragma once

#include <optional>

#include "lore/dungeon/terrain.hpp"
#include "lore/items/item_kind.hpp"
#include "lore/monsters/species_id.hpp"
#include "lore/roles/alignment.hpp"

namespace naiad {

// `looted` is a fountain's gem or coins, or a sink's ring. `warned` is the last chance that the watch gives.
// The tenants of a tree or a grave that has `swarmed` are out.
NAIAD_ENUM(TileFlag, std::uint8_t, locked, broken, magic, looted, warned, pudding_gone, washer_gone, swarmed)

struct Tile {
    Terrain terrain = Terrain::stone;
    WallShape shape = WallShape::vertical;
    Alignment alignment = Alignment::unaligned;  // of an altar
    EnumSet<TileFlag> flags;

    bool is(TileFlag flag) const { return flags.has(flag); }
    bool operator==(const Tile&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("terrain", self.terrain);
        visit("shape", self.shape);
        visit("alignment", self.alignment);
        visit("flags", self.flags);
    }
};

// Items are `examined` once the hero has stood on them. A door is `locked` once it has been tried. A square is
// `obstructed` once a monster has stood in the way there. A wall is `searched` once exploring has sought a hidden way
// in it. An altar is `beheld` once its god is known, which no map tells.
NAIAD_ENUM(Recalled, std::uint8_t, item, pile, unseen_monster, examined, locked, searched, beheld, obstructed)

struct Memory {
    Ground ground = Ground::unexplored;
    EnumSet<Recalled> recalled;
    ItemKind item{};    // on top, if one is recalled
    Species species{};  // if that is a corpse or statue

    bool operator==(const Memory&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("ground", self.ground);
        visit("recalled", self.recalled);
        visit("item", self.item);
        visit("species", self.species);
    }
};

}  // namespace naiad
