#include "world/query/ways.hpp"
#include <algorithm>
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/quest_standing.hpp"

namespace naiad {
namespace {

/// The Quest and the Sanctum have to be opened.
int deepest_open(const Game& game, Branch branch) {
    const BranchPlan& plan = game.atlas->branches[branch];
    if (game.level.site == Site::quest_home && !may_go_questing(game)) return plan.top;
    return branch == Branch::gehennom && !game.has(Feat::invocation) ? plan.bottom - 1 : plan.bottom;
}

/// Empty if anywhere will do.
SquareSet landing_for(const Level& level, Approach approach) {
    SquareSet landing = *level.landing;
    const auto part_by = [&](const std::optional<Area>& area, bool within) {
        if (area) SquareSet{landing}.for_each([&](Point at) { landing.set(at, area->contains(at) == within); });
    };
    part_by(level.far_side, approach.from_below);
    part_by(level.keep, ends_in_keep(level, approach.from_keep));
    return landing;
}

}  // namespace

const Exit* exit_at(const Level& level, Point at) {
    const auto found = std::ranges::find(level.exits, at, &Exit::at);
    return found == level.exits.end() ? nullptr : &*found;
}

std::optional<Address> end_of_stairs(const Game& game, Point at) {
    const Level& level = game.level;
    if (const Exit* exit = exit_at(level, at)) return exit->to;
    const Address next{level.branch, level.depth + (level.terrain(at) == Terrain::up_stairs ? -1 : 1)};
    return game.atlas->has(next) ? std::optional(next) : std::nullopt;
}

int deepest_by_chance(const Game& game) {
    // Only the Castle's trap doors, or a hero's own choice, lead into Hell.
    if (game.atlas->depths[Site::hell] > 0 && !is_in_hell(game.level.site)) return game.atlas->depths[Site::castle];
    const int open = deepest_open(game, game.level.branch);
    const Address halfway = game.atlas->address_of(Site::quest_halfway);
    return game.level.branch == Branch::quest && halfway.depth > 0 && !game.has_visited(halfway)
               ? std::min(open, std::max(halfway.depth, game.level.depth))
               : open;
}

std::optional<Address> level_below(const Game& game, int levels) {
    const Level& level = game.level;
    if (level.site == Site::castle)
        return game.atlas->depths[Site::hell] > 0 ? Address{level.branch, level.depth + 1}
                                                  : game.atlas->address_of(Site::valley);
    const int depth = std::min(level.depth + (level.branch == Branch::sokoban ? 1 : levels), deepest_by_chance(game));
    if (depth <= level.depth || level.branch == Branch::planes) return std::nullopt;
    return Address{level.branch, depth};
}

std::optional<Address> level_above(const Game& game) {
    const Level& level = game.level;
    if (is_any_of(level.branch, Branch::sokoban, Branch::planes)) return std::nullopt;
    if (const Address above{level.branch, level.depth - 1}; game.atlas->has(above)) return above;
    const bool has_stairs_back = is_any_of(level.branch, Branch::mines, Branch::gehennom);
    return has_stairs_back ? std::optional(game.atlas->branches[level.branch].entrance) : std::nullopt;
}

bool can_dig_down(const Game& game) { return !game.level.is(SiteTrait::hard_floor) && level_below(game); }

Address level_at_depth(const Game& game, int depth) {
    const Atlas& atlas = *game.atlas;
    Branch branch = game.level.branch;
    if (branch == Branch::vlads_tower && atlas.has({branch, depth})) return {branch, depth};
    if (info(branch).upward) branch = atlas.branches[branch].entrance.branch;
    if (branch != Branch::quest && depth < atlas.branches[branch].top) branch = Branch::dungeons;
    const bool past_castle =
        branch == Branch::dungeons && depth > atlas.branches[branch].bottom && atlas.depths[Site::valley] > 0;
    return past_castle ? atlas.address_of(Site::valley)
                       : Address{branch, std::clamp(depth, atlas.branches[branch].top, deepest_open(game, branch))};
}

bool may_go_questing(const Game& game) {
    return (game.has(Feat::quest_given) && !failing_of(game)) || is_leader_dead(game);
}

std::string level_label(const Atlas& atlas, Address level) {
    if (level.branch == Branch::planes) return std::string(info(atlas.site_at(level)).name);
    if (level.branch == Branch::ludios) return std::string(info(level.branch).name);
    if (level.branch == Branch::quest)
        return "Home " + std::to_string(level.depth - atlas.branches[level.branch].top + 1);
    return "Dlvl:" + std::to_string(level.depth);
}

bool ends_in_keep(const Level& level, bool from_keep) {
    return level.keep && (from_keep || info(level.branch).has_ladders);
}

SquareSet landing_squares(const Level& level, Approach approach) {
    SquareSet squares = free_squares(level, walker);
    for (const Trap& trap : level.traps()) squares.remove(trap.at);
    for (const Room& room : level.rooms) {
        if (room.kind == RoomKind::vault) room.floor.for_each([&](Point at) { squares.remove(at); });
    }
    const SquareSet landing = landing_for(level, approach);
    if (!landing.empty()) squares &= landing;
    if (!squares.empty()) return squares;
    if (!landing.empty()) return landing;
    squares.add(level.rooms.empty() ? Point{map_width / 2, map_height / 2} : level.rooms.front().floor.first);
    return squares;
}

Point way_back(const Level& level, Address origin, Approach approach) {
    // The two ends of a portal may be joined by stairs as well.
    const bool is_next_level = origin.branch == level.branch && magnitude(origin.depth - level.depth) == 1;
    const auto exit = std::ranges::find(level.exits, origin, &Exit::to);
    if (exit != level.exits.end() && (approach.by_portal || !is_next_level)) return exit->at;
    Point found = nowhere;
    if (origin.branch != level.branch) return found;
    const Terrain stairs = origin.depth < level.depth ? Terrain::up_stairs : Terrain::down_stairs;
    whole_map.for_each([&](Point at) {
        if (level.terrain(at) == stairs && exit_at(level, at) == nullptr &&
            level.is_in_keep(at) == ends_in_keep(level, approach.from_keep))
            found = at;
    });
    return found;
}

std::optional<Address> way_to_the_planes(const Game& game) {
    if (!has_amulet(game) || game.atlas->branches[Branch::planes].bottom == 0) return std::nullopt;
    return game.atlas->entry_of(Branch::planes);
}

}  // namespace naiad
