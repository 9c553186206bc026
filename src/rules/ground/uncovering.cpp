#include "rules/ground/uncovering.hpp"

namespace naiad {

void unearth(Play& play, Point at) {
    for (const Item& item : play.level.buried()) {
        if (item.at != at) continue;
        Item& found = play.level.items[item.id];
        found.rots_on_turn = 0;
        play.level.put_on_floor(found, at);
    }
}

bool reveal_secret(Play& play, Point at) {
    const Terrain terrain = play.level.terrain(at);
    if (!is_any_of(terrain, Terrain::secret_door, Terrain::secret_corridor)) return false;
    Tile found = play.level.tile(at);
    found.terrain = terrain == Terrain::secret_door ? Terrain::closed_door : Terrain::corridor;
    play.level.set_tile(at, found);
    play.remember(at);
    return true;
}

}  // namespace naiad
