// Which tile shows what. The names are those of python/naiad/art, and follow only from what the hero knows.
#pragma once

#include <span>
#include <string>
#include "protocol/moment.hpp"

namespace naiad {

/// As the art spells an enumerator or an appearance: "giant-ant".
std::string art_name(std::string_view words);

std::string tile_of(Species species);
std::string tile_of(TrapKind trap);
/// By the appearance in the row of `look`, so that things which look alike have one tile.
std::string tile_of_look(ItemKind look, Edition edition);
/// Where there is no game to give a kind its appearance, all that are shuffled together have the same tile.
std::string tile_of_kind(ItemKind kind, Edition edition);
/// Empty for a thing that the hero has not seen.
std::string tile_of(const PackEntry& item, const View& view);

/// What is drawn on the ground of a square, from the bottom up.
std::vector<std::string> tiles_at(const View& view, Point at);
/// Empty for a mark that has only its symbol. `all` are those of the same picture.
std::string tile_of(const Glimpse& glimpse, std::span<const Glimpse> all, Edition edition);

}  // namespace naiad
