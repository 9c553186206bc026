#include "world/make/exits.hpp"
#include <algorithm>
#include "world/make/landscape.hpp"
#include "world/query/footing.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

/// Where it can, it is one that can be walked round.
Point spare_square(const Level& level, Dice& dice) {
    SquareSet squares = landing_squares(level);
    SquareSet roomy;
    SquareSet{squares}.for_each([&](Point at) {
        const bool in_special_room = std::ranges::any_of(
            level.rooms, [&](const Room& room) { return room.kind != RoomKind::ordinary && room.floor.contains(at); });
        if (!is_bare_ground(level, at) || in_special_room) return squares.remove(at);
        roomy.set(at, std::ranges::all_of(compass_points,
                                          [&](Point offset) { return level.terrain(at + offset) == Terrain::floor; }));
    });
    return dice.pick(roomy.empty() ? squares : roomy);
}

/// One that the blueprint has drawn, or else a new one.
Point portal_square(Level& level, Dice& dice) {
    const auto drawn = std::ranges::find(level.traps(), TrapKind::magic_portal, &Trap::kind);
    if (drawn != level.traps().end()) return drawn->at;
    const Point at = spare_square(level, dice);
    level.add_trap({.at = at, .kind = TrapKind::magic_portal});
    return at;
}

void open_branch(Level& level, Dice& dice, Address entry) {
    const BranchInfo& branch = info(entry.branch);
    const Point at = branch.link == Link::portal ? portal_square(level, dice) : spare_square(level, dice);
    if (branch.link == Link::stairs) level.set_terrain(at, branch.upward ? Terrain::up_stairs : Terrain::down_stairs);
    level.exits.push_back({at, entry});
}

void open_way_back(Level& level, Dice& dice, Address entrance) {
    const BranchInfo& branch = info(level.branch);
    const Terrain stairs = branch.upward ? Terrain::down_stairs : Terrain::up_stairs;
    level.exits.push_back({branch.link == Link::portal ? portal_square(level, dice) : level.find(stairs), entrance});
}

/// Each vault that is deep enough has its chance, until one has the portal.
void moor_in_vault(Play& play, Dice& dice, Branch branch) {
    constexpr int least_depth = 11;
    Level& level = play.level;
    Atlas& atlas = play.game.atlas.change();
    const auto vault = std::ranges::find(level.rooms, RoomKind::vault, &Room::kind);
    const bool forks = std::ranges::any_of(atlas.branches, [&](const BranchPlan& plan) {
        return !plan.adrift && plan.entrance == level.address() && plan.bottom > 0;
    });
    if (vault == level.rooms.end() || forks || level.branch != Branch::dungeons || level.depth < least_depth ||
        level.depth >= atlas.depths[Site::medusa] || !dice.chance(1, 3))
        return;
    atlas.branches[branch].entrance = level.address();
    atlas.branches[branch].adrift = false;
    level.add_trap({.at = vault->floor.last, .kind = TrapKind::magic_portal});
    level.exits.push_back({vault->floor.last, atlas.entry_of(branch)});
}

/// With room for the rings of the invocation, and well away from the stairs.
void lay_vibrating_square(Level& level, Dice& dice) {
    constexpr int least_distance = 12;
    const Point stairs = level.find(Terrain::up_stairs);
    SquareSet squares;
    inner_map.grown(-invocation_reach).for_each([&](Point at) {
        squares.set(at, is_bare_ground(level, at) && level.trap_at(at) == nullptr && !level.has_boulder(at) &&
                            steps_between(at, stairs) >= least_distance);
    });
    level.add_trap({.at = dice.pick(squares), .kind = TrapKind::vibrating_square});
}

bool is_entered_by_portal(const Game& game) {
    return info(game.level.branch).link == Link::portal &&
           game.level.address() == game.atlas->entry_of(game.level.branch);
}

}  // namespace

bool has_stairs_up(const Game& game) {
    const Level& level = game.level;
    if (level.branch == Branch::planes) return false;
    return info(level.branch).upward ? level.depth > game.atlas->branches[level.branch].top
                                     : !is_entered_by_portal(game);
}

bool has_stairs_down(const Game& game) {
    const Level& level = game.level;
    if (level.branch == Branch::planes || is_any_of(level.site, Site::vibrating_square, Site::castle) ||
        is_in_hell(level.site))
        return false;
    return info(level.branch).upward ? !is_entered_by_portal(game)
                                     : level.depth < game.atlas->branches[level.branch].bottom;
}

void link_exits(Play& play, Dice& dice) {
    Level& level = play.level;
    const Shared<Atlas>& atlas = play.game.atlas;  // which a mooring changes
    if (level.branch == Branch::planes) {
        if (level.site != Site::astral)
            level.exits.push_back({portal_square(level, dice), {level.branch, level.depth + 1}});
        return;
    }
    if (level.branch != Branch::dungeons && level.address() == atlas->entry_of(level.branch))
        open_way_back(level, dice, atlas->branches[level.branch].entrance);
    for (const Branch branch : all_of<Branch>) {
        const BranchPlan& plan = atlas->branches[branch];
        if (plan.adrift) moor_in_vault(play, dice, branch);
        else if (info(branch).link != Link::none && plan.bottom > 0 && plan.entrance == level.address())
            open_branch(level, dice, atlas->entry_of(branch));
    }
    if (level.site == Site::vibrating_square) lay_vibrating_square(level, dice);
    const std::optional<Site> beyond = info(level.site).portal_to;
    if (beyond && std::ranges::count(level.exits, atlas->address_of(*beyond), &Exit::to) == 0)
        level.exits.push_back({portal_square(level, dice), atlas->address_of(*beyond)});
}

}  // namespace naiad
