// The rooms and shops that a square belongs to.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// The room of this kind that has the square on its floor, or null.
/// Of any kind but the ordinary.
const Room* room_at(const Level& level, Point at, RoomKind kind);
/// The priest whose altar is in the temple, if he or she is in it too. Else null.
const Body* priest_of(const Level& level, const Room& temple);
/// Whether the square is in a tended temple of the hero's own god, or in its doorway.
bool is_sanctuary(const Game& game, Point at);

/// Its door and any gap in its wall count.
inline bool is_inside(const Shop& shop, Point at) { return shop.floor.grown(1).contains(at); }
/// Null unless he is in the shop.
inline const Body* tender_of(const Level& level, const Shop& shop) {
    const Body* keeper = level.bodies.find(shop.keeper);
    return keeper != nullptr && is_inside(shop, keeper->at) ? keeper : nullptr;
}
/// The shop that the monster keeps, or null.
const Shop* shop_kept_by(const Level& level, const Body& monster);
/// The floor of the shop or the temple that the monster tends.
std::optional<Area> home_of(const Level& level, const Body& monster);
/// Of a priest who has an altar, or had one.
std::optional<Alignment> god_of(const Level& level, const Body& priest);
inline bool serves_heros_god(const Game& game, const Body& priest) {
    return god_of(game.level, priest) == game.hero.alignment;
}

/// Its towers included, and Hell where that takes its place.
inline bool is_in_gehennom(const Level& level) {
    return is_any_of(level.branch, Branch::gehennom, Branch::vlads_tower, Branch::wizards_tower) ||
           is_in_hell(level.site);
}

/// Where a tunnel ends at the first thing that it breaks through.
inline bool is_maze(const Level& level) {
    return is_in_gehennom(level) || is_any_of(level.site, Site::castle, Site::medusa);
}

inline bool has_ceiling(const Level& level) { return level.branch != Branch::planes || level.site == Site::earth; }

/// Not a closet, which leads nowhere. `nowhere` if the level has none.
Point nearest_corridor(const Level& level, Point from);

}  // namespace naiad
