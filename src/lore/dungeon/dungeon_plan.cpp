#include "lore/dungeon/dungeon_plan.hpp"

#include <algorithm>
#include <bitset>

#include "base/small_list.hpp"

namespace naiad {
namespace {

using enum Site;

constexpr Landmark usual_plan[] = {
    {castle, {}, 25, 29},
    {medusa, castle, -1, -4},
    {Branch::mines, {}, 2, 4},
    {minetown, {}, 3, 4},
    {mines_end, {}, 8, 9},
    {oracle, {}, 5, 9},
    {Branch::sokoban, oracle, 1, 1},
    {sokoban_1, {}, -1, -1},
    {sokoban_2, {}, -2, -2},
    {sokoban_3, {}, -3, -3},
    {sokoban_4, {}, -4, -4},
    {big_room, {}, 10, 12, {2, 5}},
    {Branch::quest, oracle, 6, 7},
    {quest_home, {}, 1, 1},
    {quest_halfway, {}, 3, 3},
    {quest_goal, {}, 5, 6},
    {rogue_level, {}, 15, 18},
    {.what = Branch::ludios, .nearest = 17, .farthest = 20, .adrift = true},
    {fort_ludios, {}, 1, 1},
    {Branch::gehennom, castle},
    {valley, {}, 1, 1},
    {sanctum, {}, 20, 24},
    {vibrating_square, sanctum, -1, -1},
    {juiblex, {}, 4, 7},
    {baalzebub, {}, 6, 9},
    {asmodeus, {}, 2, 7},
    {wizard_3, {}, 11, 16},
    {wizard_2, wizard_3, 1, 1},
    {wizard_1, wizard_3, 2, 2},
    {orcus, {}, 10, 15},
    {gatehouse, sanctum, -2, -5},
    {false_tower, sanctum, -2, -5},
    {.what = Branch::vlads_tower, .from = valley, .nearest = 8, .farthest = 12, .apart = true},
    {vlad_1, {}, -1, -1},
    {vlad_2, {}, -2, -2},
    {vlad_3, {}, -3, -3},
    {earth, {}, 1, 1},
    {air, {}, 2, 2},
    {fire, {}, 3, 3},
    {water, {}, 4, 4},
    {astral, {}, 5, 5},
};

using Depths = SmallList<int, 16>;

class Surveyor {
public:
    explicit Surveyor(Dice& dice) : dice_(dice) { atlas_.branches[Branch::dungeons].bottom = 1; }

    /// Returns false if every level that it could have is taken.
    bool place(const Landmark& landmark) {
        if (!dice_.chance(landmark.odds)) return true;
        const Site* site = std::get_if<Site>(&landmark.what);
        const Branch home = site == nullptr ? Branch::dungeons : info(*site).branch;
        const Address from = landmark.from ? atlas_.address_of(*landmark.from) : Address{home, entrance_depths_[home]};
        const Depths depths = choices(landmark, from, site != nullptr || landmark.apart);
        if (depths.empty()) return false;
        const Address level{from.branch, dice_.pick(depths)};
        if (site != nullptr) place_site(*site, level);
        else fork(std::get<Branch>(landmark.what), level, landmark.adrift);
        return true;
    }

    const Atlas& atlas() const { return atlas_; }

private:
    Depths choices(const Landmark& landmark, Address from, bool must_be_free) const {
        const int step = landmark.farthest < landmark.nearest ? -1 : 1;
        Depths depths;
        for (int depth = from.depth + landmark.nearest; depth != from.depth + landmark.farthest + step; depth += step) {
            if (!must_be_free || !taken_[from.branch].test(static_cast<std::size_t>(depth))) depths.push_back(depth);
        }
        return depths;
    }

    void fork(Branch branch, Address entrance, bool adrift) {
        const int first = entrance.depth + (info(branch).upward ? -1 : 1);
        atlas_.branches[branch] = {first, first, entrance, adrift};
        entrance_depths_[branch] = entrance.depth;
    }

    /// A branch reaches as far as its sites do.
    void place_site(Site site, Address level) {
        atlas_.depths[site] = level.depth;
        taken_[info(site).branch].set(static_cast<std::size_t>(level.depth));
        BranchPlan& extent = atlas_.branches[info(site).branch];
        extent.top = extent.bottom == 0 ? level.depth : std::min(extent.top, level.depth);
        extent.bottom = std::max(extent.bottom, level.depth);
    }

    Dice& dice_;
    Atlas atlas_;
    EnumArray<Branch, int> entrance_depths_;
    EnumArray<Branch, std::bitset<greatest_depth + 1>> taken_;  // by a site
};

Atlas survey(std::span<const Landmark> plan, Dice& dice) {
    while (true) {
        Surveyor surveyor(dice);
        if (std::ranges::all_of(plan, [&](const Landmark& landmark) { return surveyor.place(landmark); }))
            return surveyor.atlas();
    }
}

}  // namespace

std::span<const Landmark> usual_dungeon_plan() { return usual_plan; }

Atlas draw_atlas(std::span<const Landmark> plan, std::uint64_t seed) {
    constexpr std::uint64_t atlas_label = 0x61746c6173;  // "atlas", to keep clear of the game's other streams
    Stream stream = Stream{seed}.fork(atlas_label);
    Dice dice(stream);
    Atlas atlas = survey(plan, dice);
    for (char& note : atlas.tune) note = static_cast<char>('A' + dice.below(7));
    return atlas;
}

}  // namespace naiad
