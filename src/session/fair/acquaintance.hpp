// What the hero has met of a level, and what no new draw could stand in for.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

inline bool is_explored(const Level& level, Point at) { return level.memory[at].ground != Ground::unexplored; }

void for_each_remembered_item(const Level& level, auto&& visit) {
    // A copy, since the visitor may change the map.
    SquareSet(level.memory.touched()).for_each([&](Point at) {
        if (level.memory[at].recalled.has(Recalled::item)) visit(at);
    });
}

/// The hero has had it in hand, or has stood over it.
inline bool is_familiar(const Item& item) {
    EnumSet<Known> known = item.known;
    known.remove(Known::age);
    return !known.empty() || item.letter != 0;
}

/// Whether the hero stands on the square, or has stood on the pile there.
bool is_examined(const Level& level, Point at);
/// Whether an item on the floor is the one that the hero's map shows.
bool is_remembered_on_top(const Level& level, const Item& item);

/// Whether the hero knows where it is and what it looks like, if only from afar.
bool is_met(const Level& level, const Item& item);
/// Whether the hero can read its whole name, with its count and its price.
bool is_seen_closely(const Game& game, const Level& level, const Item& item);

/// It is familiar, or the game has only the one, or it holds such a thing.
bool is_irreplaceable(const Level& level, const Item& item);

/// A pet, or somebody with a name, a post or a part in the story.
bool is_personage(const Body& monster);

inline bool is_stocked_by_chance(const Level& level) {
    return level.site < Site::oracle || is_any_of(level.site, Site::oracle, Site::big_room, Site::rogue_level);
}
/// Whether a design or a special room has decided what is on the square, and so the makers cannot draw it alone.
bool is_set_piece(const Level& level, Point at);

/// Whether the hero would see, sense or be warned of the monster, its disguise, its tail or its light.
bool is_noticeable(const Game& game, const Level& level, const Body& monster);
/// Whether the hero might see by its light, if it were there.
bool lights_the_view(const Game& game, const Level& level, const Item& item, Point at);
/// Worked out afresh, and empty for a level left. A boulder that is itself out of sight may change them.
SquareSet lines_of_sight(const Game& game, const Level& level);

/// Whether a thing stays in its container when the contents are drawn anew.
bool stays_inside(const Level& level, const Item& container, const Item& inside);

/// Whether the hero is in the middle of eating, reading or putting on the item.
bool is_worked_on(const Game& game, const Level& level, const Item& item);

inline bool is_in_hero_pack(const Level& level, const Item& item) {
    return item.place == Place::pack && level.bodies[item.carrier].is_hero();
}

}  // namespace naiad
