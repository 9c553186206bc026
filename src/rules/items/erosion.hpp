// Rust, corrosion, rot and burns.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

NAIAD_ENUM(Erosion, std::uint8_t, rust, corrosion, rot, burn)

inline constexpr int worst_erosion = 3;

bool is_prone_to(const Game& game, const Item& item, Erosion erosion);

/// Grease takes the harm, and half the time wears off. Returns whether there was any.
bool grease_protects(Play& play, Item& item);

/// One degree more, unless the item is proof, lucky, or ruined already. Returns whether it was harmed.
bool erode(Play& play, Item& item, Erosion erosion);

/// Erodes one piece of what a body wears. Returns whether the torso was struck, and so the pack with it.
bool erode_armor(Play& play, Body& body, Erosion erosion);

/// The hero's outermost layer, unless one of the smaller pieces takes its place. Null if no armor is worn.
Item* some_armor(Play& play);

}  // namespace naiad
