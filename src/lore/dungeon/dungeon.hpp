// The shape of the dungeon: its branches, its special levels, and where one game has put them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/dice.hpp"
#include "base/enum_set.hpp"
#include "lore/roles/alignment.hpp"

namespace naiad {

// The Wizard's Tower is a branch only in the atlas of a game of format 1.
NAIAD_ENUM(Branch, std::uint8_t, dungeons, mines, sokoban, quest, gehennom, vlads_tower, wizards_tower, planes, ludios)

// What kind of level it is.
NAIAD_ENUM(Site, std::uint8_t, ordinary, caverns, labyrinth, inferno, quest_way, quest_depths, oracle, big_room,
           rogue_level, fort_ludios, medusa, castle, minetown, mines_end, sokoban_1, sokoban_2, sokoban_3, sokoban_4,
           quest_home, quest_halfway, quest_goal, valley, asmodeus, juiblex, baalzebub, orcus, gatehouse, false_tower,
           vibrating_square, sanctum, vlad_1, vlad_2, vlad_3, wizard_1, wizard_2, wizard_3, earth, air, fire, water,
           astral, medusas_stairs, hell, vampire_1, vampire_2, vampire_3, wizards_cell)

/// Whether a dungeon may have several levels of the kind.
constexpr bool fills_gaps(Site site) { return site < Site::oracle || site == Site::hell; }
/// Hell is what lies below the Castle in a dungeon that has no Gehennom. No stairs lead down in it.
constexpr bool is_in_hell(Site site) { return site >= Site::hell && site <= Site::wizards_cell; }

// Monsters on a `short_sighted` level lose their way from afar, and in a `graveyard` the undead leave less behind.
// The gang that has `sacked` a town has gone further down with its goods. Potions may burst on the floor of a `hot`
// level, and both it and a `cold` one draw the monsters that can bear it. Under a `haunted` one lie dead who will rise.
NAIAD_ENUM(SiteTrait, std::uint8_t, no_teleport, hard_walls, hard_floor, no_mapping, no_bones, short_sighted, graveyard,
           no_phasing, sacked, hot, cold, haunted)

// How a branch is entered. With `none` it has a way of its own.
NAIAD_ENUM(Link, std::uint8_t, none, stairs, portal)

struct BranchInfo {
    std::string_view name;
    Link link = Link::none;
    bool upward = false;
    bool has_ladders = false;
    Alignment leaning = Alignment::unaligned;  // of its random monsters
};

struct SiteInfo {
    std::string_view name;  // empty if it has none that a hero would know
    Branch branch = Branch::dungeons;
    EnumSet<SiteTrait> traits;
    std::string_view greeting;                 // on the first arrival
    Alignment leaning = Alignment::unaligned;  // of its random monsters, if not that of its branch
    std::optional<Site> portal_to;
};

const BranchInfo& info(Branch branch);
extern const EnumArray<Site, SiteInfo> site_table;
inline const SiteInfo& info(Site site) { return site_table[site]; }

/// The Planes have no depth, so there it counts them from 1.
struct Address {
    Branch branch = Branch::dungeons;
    int depth = 1;

    auto operator<=>(const Address&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("branch", self.branch);
        visit("depth", self.depth);
    }
};

/// A branch that the game lacks has a `bottom` of 0.
struct BranchPlan {
    int top = 0;
    int bottom = 0;
    Address entrance;     // the level that it is reached from
    bool adrift = false;  // until a vault has been given its portal

    bool operator==(const BranchPlan&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("top", self.top);
        visit("bottom", self.bottom);
        visit("entrance", self.entrance);
        visit("adrift", self.adrift);
    }
};

/// The dungeon of a scene is this many ordinary levels.
inline constexpr int plain_dungeon_depth = 26;
inline constexpr int greatest_depth = 99;

EnumArray<Site, Branch> usual_homes();

/// As it is made, it is the dungeon of a scene.
struct Atlas {
    EnumArray<Branch, BranchPlan> branches{{BranchPlan{1, plain_dungeon_depth}}};
    EnumArray<Site, int> depths;  // 0 if the game lacks it; of Hell, its last level
    EnumArray<Site, Branch> homes = usual_homes();
    std::string tune = "CAGED";  // that works a drawbridge

    bool has(Address level) const {
        return level.depth >= std::max(1, branches[level.branch].top) && level.depth <= branches[level.branch].bottom;
    }
    Address address_of(Site site) const { return {homes[site], depths[site]}; }
    /// The level of a branch that one comes to first.
    Address entry_of(Branch branch) const {
        return {branch, info(branch).upward ? branches[branch].bottom : branches[branch].top};
    }
    Site site_at(Address level) const;
    std::string_view name_of_branch(Branch branch) const;
    /// The first level of that kind.
    std::optional<Address> find(Site site) const;

    static void fields(auto& self, auto&& visit) {
        visit("branches", self.branches);
        visit("depths", self.depths);
        visit("homes", self.homes);
        visit("tune", self.tune);
    }
};

}  // namespace naiad
