// The items and monsters that a new level holds.
#pragma once

#include <span>

#include "world/make/corridors.hpp"
#include "world/play/play.hpp"

namespace naiad {

void scatter_items(Play& play, Stream stream, const Passages& passages, std::span<const Point> graves);

void settle_monsters(Play& play, Stream stream);

/// One of the epitaphs that the dungeon is fond of.
std::string_view random_epitaph(Dice& dice);

/// One under each sink that has nothing buried yet.
void bury_rings_under_sinks(Play& play);

/// Kelp in the waters of a drawn level, and ore in the rock of the Mines and the Quest.
void enrich_ground(Play& play);

}  // namespace naiad
