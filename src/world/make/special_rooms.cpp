#include "world/make/special_rooms.hpp"
#include "world/make/room_digger.hpp"

namespace naiad {
namespace {

struct Candidate {
    RoomKind kind;
    int least_depth;
    int one_in;
};

// The first whose chance comes up is the level's.
constexpr Candidate candidates[] = {{RoomKind::throne_room, 5, 6}, {RoomKind::leprechaun_hall, 6, 8},
                                    {RoomKind::zoo, 7, 7},         {RoomKind::temple, 9, 5},
                                    {RoomKind::beehive, 10, 5},    {RoomKind::morgue, 12, 6},
                                    {RoomKind::anthole, 13, 8},    {RoomKind::barracks, 15, 4},
                                    {RoomKind::swamp, 16, 6},      {RoomKind::cockatrice_nest, 17, 8}};

bool exists_under(const Ruleset& rules, RoomKind kind) {
    return rules.has_later_rooms ||
           !is_any_of(kind, RoomKind::leprechaun_hall, RoomKind::anthole, RoomKind::cockatrice_nest);
}

RoomKind roll_kind(const Game& game, Dice& dice) {
    const int depth = game.level.depth;
    const Atlas& atlas = *game.atlas;
    const bool above_medusa = depth < atlas.depths[Site::medusa] || atlas.depths[Site::medusa] == 0;
    if (depth > 1 && above_medusa && dice.chance(3, depth)) return RoomKind::shop;
    for (const Candidate& candidate : candidates) {
        if (depth >= candidate.least_depth && exists_under(game.rules, candidate.kind) &&
            dice.chance(1, candidate.one_in))
            return candidate.kind;
    }
    return RoomKind::ordinary;
}

/// A shop needs a dead end. The others prefer one.
bool will_do(const Level& level, const Room& room, RoomKind kind, Dice& dice) {
    const bool strict = is_any_of(kind, RoomKind::shop, RoomKind::temple, RoomKind::swamp);
    if (room.floor.contains(level.find(Terrain::up_stairs))) return false;
    if (room.floor.contains(level.find(Terrain::down_stairs)) && (strict || dice.chance(2, 3))) return false;
    if (kind == RoomKind::swamp) return dice.chance(1, 2);
    return doors_of(level, room.floor).size() == 1 || (kind != RoomKind::shop && dice.chance(1, 5));
}

}  // namespace

std::vector<Point> doors_of(const Level& level, Area floor) {
    std::vector<Point> doors;
    floor.grown(1).for_each([&](Point at) {
        if (is_any_door(level.terrain(at))) doors.push_back(at);
    });
    return doors;
}

void choose_special_rooms(Game& game, Dice& dice, const SquareSet& taken) {
    Level& level = game.level;
    const RoomKind kind = roll_kind(game, dice);
    if (kind == RoomKind::ordinary) return;
    const int count = static_cast<int>(level.rooms.size());
    const int first = dice.below(count);
    for (int step = 0; step < count; ++step) {
        Room& room = level.rooms[(first + step) % count];
        if (taken.has(room.floor.first) || !will_do(level, room, kind, dice)) continue;
        room.kind = kind;
        if (kind != RoomKind::swamp) return;
    }
}

void maybe_dig_vault(Level& level, Passages& passages, Dice& dice) {
    if (!dice.chance(2, 5)) return;
    // The corners at which its walls, and a square of rock all round them, meet nothing that has been dug.
    SquareSet corners;
    for (int y = 2; y < map_height - 4; ++y) {
        RowBits near = 0;
        for (int row = y - 2; row <= y + 3; ++row) near |= passages.dug.rows[row];
        corners.rows[y] =
            ~(near << 2U | near << 1U | near | near >> 1U | near >> 2U | near >> 3U) & column_range(3, map_width - 5);
    }
    if (corners.empty()) return;
    const Point corner = dice.pick(corners);
    const Area floor{corner, corner + Point{1, 1}};
    dig_room(level, floor, true);
    level.rooms.back().kind = RoomKind::vault;
    floor.grown(1).for_each([&](Point at) { passages.dug.add(at); });
}

}  // namespace naiad
