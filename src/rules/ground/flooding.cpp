#include "rules/ground/flooding.hpp"
#include <algorithm>
#include "rules/ground/arrival.hpp"
#include "rules/ground/water.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

/// How far a gush reaches to either side, by its distance in rows.
constexpr std::array gush_reach{7, 7, 7, 6, 6, 5, 4, 2};

/// A trap with works or ammunition under the floor keeps the water out.
bool trap_gives_way(const Trap* trap) {
    using enum TrapKind;
    return trap == nullptr || is_gap(trap->kind) ||
           is_any_of(trap->kind, squeaky_board, bear, land_mine, fire, web, magic, anti_magic, teleportation,
                     level_teleporter);
}

bool can_hold_pool(Play& play, Point at) {
    return at != play.hero().at && play.level.terrain(at) == Terrain::floor && !play.level.has_boulder(at) &&
           !beside_door(play.level, at) && trap_gives_way(play.level.trap_at(at));
}

bool can_flood(Play& play, Point at) {
    const Point offset = at - play.hero().at;
    return (at.x + at.y) % 2 == 0 && magnitude(offset.x) <= gush_reach[magnitude(offset.y)] &&
           can_hold_pool(play, at) && play.in_line(at);
}

void spill(Play& play, Point at, bool first) {
    if (first) play.say("Water gushes forth from the overflowing fountain!");
    flood(play, at, Terrain::pool, play.rules.drowning_is_your_kill ? &play.hero() : nullptr);
}

/// Empty if the hero is in no room, or in one with stairs.
SquareSet floodable_part_of_room(Play& play) {
    const auto room =
        std::ranges::find_if(play.level.rooms, [&](const Room& one) { return one.floor.contains(play.hero().at); });
    if (room == play.level.rooms.end()) return {};
    SquareSet squares;
    bool has_stairs = false;
    room->floor.for_each([&](Point at) {
        has_stairs = has_stairs || is_any_of(play.level.terrain(at), Terrain::up_stairs, Terrain::down_stairs);
        squares.set(at, (at.x + at.y) % 2 == 1 && can_hold_pool(play, at));
    });
    return has_stairs ? SquareSet{} : squares;
}

bool flood_room(Play& play) {
    SquareSet squares = floodable_part_of_room(play);
    const int pools = std::min(play.detail.die(10), static_cast<int>(squares.size()));
    for (int made = 0; made < pools; ++made) {
        const Point at = play.detail.pick(squares);
        squares.remove(at);
        spill(play, at, made == 0);
    }
    return pools > 0;
}

void warn_of_drying(Play& play, Point at) {
    play.note("fountain.warning");
    play.level.set_flag(at, TileFlag::warned);
    for (const Body& monster : play.level.bodies) {
        if (!is_peaceful_watchman(monster) || !play.in_line(monster.at)) continue;
        if (play.deaf()) return play.say("{A} waves you away from the fountain!", monster);
        return play.say("{A} yells:  \"Hey, stop using that fountain!\"", monster);
    }
    play.say("The flow reduces to a trickle.");
}

}  // namespace

bool gush(Play& play) {
    if (play.rules.gush_fills_room) return flood_room(play);
    const Point centre = play.hero().at;
    ChanceRun odds(play.dice, play.detail);
    bool flooded = false;
    around(centre, gush_reach[0]).for_each([&](Point at) {
        if (!can_flood(play, at) || !odds.chance(1, 1 + steps_between(centre, at))) return;
        spill(play, at, !flooded);
        flooded = true;
    });
    return flooded;
}

void flood(Play& play, Point at, Terrain liquid, const Body* flooder) {
    if (const Trap* trap = play.level.trap_at(at); trap != nullptr && is_fixed(trap->kind)) return;
    play.level.remove_trap(at);
    play.level.erase_engraving(at);
    play.level.set_terrain(at, liquid);
    for (Item* item : snapshot_of(play.level.pile(at))) {
        if (item->exists() && is_liquid(play.level.terrain(at))) land_item(play, *item, at);
    }
    Body* body = play.level.body_at(at);
    if (body == nullptr) return;
    if (is_water(play.level.terrain(at)) && !body->is_hero()) meet_water(play, *body, flooder);
    else meet_ground(play, *body);
}

void maybe_dry_up(Play& play, Point at, Doer doer) {
    const Tile& fountain = play.level.tile(at);
    if (fountain.terrain != Terrain::fountain) return;
    if (!fountain.is(TileFlag::warned) || doer != Doer::hero) {
        if (!play.dice.chance(drying_up)) return;
        if (play.level.town && doer == Doer::hero) return warn_of_drying(play, at);
    }
    play.note("fountain.dries_up");
    if (play.sees(at)) play.say("The fountain dries up!");
    if (doer == Doer::hero) remove_fountain(play, at);
    else play.level.set_terrain(at, Terrain::floor);
}

void remove_fountain(Play& play, Point at) {
    play.level.set_terrain(at, Terrain::floor);
    if (play.level.town) anger_watch(play);
}

void break_pipes(Play& play, Point at) {
    play.say("The pipes break!  Water spurts out!");
    play.level.set_terrain(at, Terrain::fountain);
    play.level.set_flag(at, TileFlag::looted, play.rules.broken_sink_is_looted);
    play.level.tasting(at).plain = true;
}

}  // namespace naiad
