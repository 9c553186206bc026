#include "world/query/places.hpp"
#include <algorithm>

namespace naiad {

const Room* room_at(const Level& level, Point at, RoomKind kind) {
    for (const Room& room : level.notable_rooms()) {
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
    const auto& rooms = game.level.rooms;
    const auto temple = std::ranges::find_if(
        rooms, [at](const Room& room) { return room.kind == RoomKind::temple && room.floor.grown(1).contains(at); });
    const Body* priest = temple == rooms.end() ? nullptr : priest_of(game.level, *temple);
    return priest != nullptr && !priest->hostile() && game.level.tile(priest->post).alignment == game.hero.alignment &&
           game.hero.alignment_record > sinful_record;
}

const Shop* shop_kept_by(const Level& level, const Body& monster) {
    const auto shop = std::ranges::find(level.shops, monster.id, &Shop::keeper);
    return shop == level.shops.end() ? nullptr : &*shop;
}

std::optional<Area> home_of(const Level& level, const Body& monster) {
    if (const Shop* shop = shop_kept_by(level, monster)) return shop->floor;
    const Room* temple = monster.species().voice == Voice::priest && level.terrain(monster.post) == Terrain::altar
                             ? room_at(level, monster.post, RoomKind::temple)
                             : nullptr;
    return temple == nullptr ? std::nullopt : std::optional(temple->floor);
}

std::optional<Alignment> god_of(const Level& level, const Body& priest) {
    if (priest.species().voice != Voice::priest || priest.is_hero()) return std::nullopt;
    return level.terrain(priest.post) == Terrain::altar ? level.tile(priest.post).alignment : priest.god;
}

Point nearest_corridor(const Level& level, Point from) {
    Point nearest = nowhere;
    const auto is_corridor = [&](Point at) { return level.terrain(at) == Terrain::corridor; };
    whole_map.for_each([&](Point at) {
        const bool leads_on =
            is_corridor(at) && std::ranges::any_of(four_sides, [&](Point side) { return is_corridor(at + side); });
        if (leads_on && (nearest == nowhere || squared_distance(at, from) < squared_distance(nearest, from)))
            nearest = at;
    });
    return nearest;
}

}  // namespace naiad
