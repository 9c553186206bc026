// Ways through the dungeon by the hero's memory of it, never by the truth.
#pragma once

#include <functional>

#include "world/state/game.hpp"

namespace naiad {

/// Far more moves than any way across a level takes, so that only a loop runs out of them.
inline constexpr int longest_way = 500;

inline Ground known_ground(const Level& level, Point at) {
    return on_map(at) ? level.memory[at].ground : Ground::stone;
}
inline bool has_barred_the_way(const Level& level, Point at) {
    return on_map(at) && level.memory[at].recalled.has(Recalled::obstructed);
}
inline bool is_known_locked(const Level& level, Point at) {
    return on_map(at) && level.memory[at].recalled.has(Recalled::locked);
}
inline bool has_known_frame(const Level& level, Point at) {
    const Ground ground = known_ground(level, at);
    return is_door_frame(ground) || (ground == Ground::doorway && level.site == Site::rogue_level);
}

bool seems_passable(const Level& level, Point at);
bool seems_walkable(const Level& level, Point from, Point to);

/// Whether a way goes round the monsters that have barred it, for as long as they stay where they were.
enum class Detours : bool { no, yes };

/// The first step of the hero's shortest way to the square with the lowest score. The search ends at a score of 0.
/// Nothing if no square is better than the hero's own.
std::optional<Point> first_step(const Game& game, const std::function<int(Point)>& score,
                                Detours detours = Detours::no);

/// The hero's level first.
std::vector<const Level*> visited_levels(const Game& game);

/// The stairs of the hero's level that begin the shortest known way to another. `nowhere` if there is none.
Point stairs_towards(const Game& game, Address goal);

}  // namespace naiad
