#include "lore/dungeon/dungeon_plan.hpp"

#include <algorithm>
#include <vector>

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
    {quest_home},
    {quest_halfway, {}, 2, 2},
    {quest_goal, {}, 4, 5},
    // Gehennom is half as deep as NetHack's. Each lair shares a pair of levels with one that is drawn at random.
    {Branch::gehennom, castle},
    {valley, {}, 1, 1},
    {asmodeus, valley, 1, 2},
    {juiblex, valley, 3, 4},
    {baalzebub, valley, 5, 6},
    {.what = Branch::vlads_tower, .from = valley, .nearest = 5, .farthest = 6, .apart = true},
    {vlad_1, {}, -1, -1},
    {vlad_2, {}, -2, -2},
    {vlad_3, {}, -3, -3},
    {orcus, valley, 7, 8},
    {gatehouse, valley, 9, 9},
    {Branch::wizards_tower, gatehouse},
    {wizard_1, {}, -1, -1},
    {wizard_2, {}, -2, -2},
    {wizard_3, {}, -3, -3},
    {vibrating_square, gatehouse, 1, 2},
    {sanctum, vibrating_square, 1, 1},
    {earth, {}, 1, 1},
    {air, {}, 2, 2},
    {fire, {}, 3, 3},
    {water, {}, 4, 4},
    {astral, {}, 5, 5},
};

class Surveyor {
public:
    explicit Surveyor(Dice& dice) : dice_(dice) { atlas_.branches[Branch::dungeons].bottom = 1; }

    void place(const Landmark& landmark) {
        if (!dice_.chance(landmark.odds)) return;
        if (const Site* site = std::get_if<Site>(&landmark.what)) place_site(*site, landmark);
        else fork(std::get<Branch>(landmark.what), landmark);
    }

    const Atlas& atlas() const { return atlas_; }

private:
    Address draw(const Landmark& landmark, Address otherwise_from) {
        const Address from = landmark.from ? atlas_.address_of(*landmark.from) : otherwise_from;
        const int step = landmark.farthest < landmark.nearest ? -1 : 1;
        std::vector<Address> levels;
        for (int offset = landmark.nearest; offset != landmark.farthest + step; offset += step) {
            const Address level{from.branch, from.depth + offset};
            if (!landmark.apart || atlas_.depths[atlas_.site_at(level)] != level.depth) levels.push_back(level);
        }
        return dice_.pick(levels);
    }

    void fork(Branch branch, const Landmark& landmark) {
        const Address entrance = draw(landmark, {Branch::dungeons, 0});
        const int first = entrance.depth + (info(branch).upward ? -1 : 1);
        atlas_.branches[branch] = {first, first, entrance};
        entrance_depths_[branch] = entrance.depth;
    }

    /// A branch reaches as far as its sites do.
    void place_site(Site site, const Landmark& landmark) {
        const Branch branch = info(site).branch;
        const int depth = atlas_.depths[site] = draw(landmark, {branch, entrance_depths_[branch]}).depth;
        BranchPlan& extent = atlas_.branches[branch];
        extent.top = extent.bottom == 0 ? depth : std::min(extent.top, depth);
        extent.bottom = std::max(extent.bottom, depth);
    }

    Dice& dice_;
    Atlas atlas_;
    EnumArray<Branch, int> entrance_depths_;
};

}  // namespace

std::span<const Landmark> usual_dungeon_plan() { return usual_plan; }

Atlas draw_atlas(std::span<const Landmark> plan, std::uint64_t seed) {
    constexpr std::uint64_t atlas_label = 0x61746c6173;  // "atlas", to keep clear of the game's other streams
    Stream stream = Stream{seed}.fork(atlas_label);
    Dice dice(stream);
    Surveyor surveyor(dice);
    for (const Landmark& landmark : plan) surveyor.place(landmark);
    Atlas atlas = surveyor.atlas();
    for (char& note : atlas.tune) note = static_cast<char>('A' + dice.below(7));
    return atlas;
}

}  // namespace naiad
