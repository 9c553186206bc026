#include "world/query/places.hpp"
#include <algorithm>

namespace naiad {

const Room* room_at(const Level& level, Point at, RoomKind kind) {
    for (const Room& room : level.rooms) {
        if (room.kind == kind && room.floor.contains(at)) return &room;
    }
    return nullptr;
}

const Body* priest_of(const Level& level, const Room& temple) {
    for (const Body& body : level.bodies) {
        if (body.species().voice == Voice::priest && temple.floor.contains(body.post) && temple.floor.contains(body.at))
            return &body;
    }
    return nullptr;
}

bool is_sanctuary(const Game& game, Point at) {
    const Room* temple = room_at(game.level, at, RoomKind::temple);
    const Body* priest = temple == nullptr ? nullptr : priest_of(game.level, *temple);
    return priest != nullptr && !priest->hostile() && game.level.tile(priest->post).alignment == game.hero.alignment &&
           game.hero.alignment_record > -4;
}

}  // namespace naiad
