#include "lore/dungeon/dungeon.hpp"

namespace naiad {
namespace {

using enum SiteTrait;

constexpr EnumArray<Branch, BranchInfo> branch_table{{{
    {"The Dungeons of Doom"},
    {"The Gnomish Mines", Link::stairs},
    {.name = "Sokoban", .link = Link::stairs, .upward = true},
    {"The Quest", Link::portal},
    {"Gehennom"},
    {.name = "Vlad's Tower", .link = Link::stairs, .upward = true, .has_ladders = true},
    {.name = "The Wizard's Tower", .link = Link::portal, .upward = true, .has_ladders = true},
    {"The Elemental Planes"},
}}};

constexpr EnumSet<SiteTrait> sealed{no_teleport, hard_walls, hard_floor, no_bones};
constexpr EnumSet<SiteTrait> lair{no_teleport, hard_walls};
constexpr EnumSet<SiteTrait> plane{no_teleport, hard_floor, no_bones};

constexpr EnumArray<Site, SiteInfo> site_table{{{
    {},
    {"", Branch::mines},
    {},
    {"", Branch::gehennom},
    {"", Branch::quest, {no_bones}},
    {"the Oracle"},
    {"the Big Room"},
    {"Medusa's island",
     Branch::dungeons,
     {no_teleport, hard_walls, no_bones},
     "Water laps on every side, and the air smells of cold stone."},
    {"the Castle", Branch::dungeons, sealed, "Somewhere ahead, a sentry calls the hour."},
    {"Minetown", Branch::mines},
    {"Mines' End", Branch::mines, {hard_floor, no_bones}, "The last of the workings lie before you."},
    {"", Branch::sokoban, sealed,
     "The walls here are smooth and hard, and someone has set the boulders out with care."},
    {"", Branch::sokoban, sealed},
    {"", Branch::sokoban, sealed},
    {"", Branch::sokoban, sealed},
    {"home", Branch::quest, sealed},
    {"", Branch::quest, {no_bones}},
    {"the lair of your nemesis", Branch::quest, {hard_floor, no_bones}},
    {"the Valley of the Dead",
     Branch::gehennom,
     {no_teleport, hard_walls, hard_floor, no_mapping, no_bones},
     "This is the Valley of the Dead.  Ash settles on your shoulders, and your god feels very far away."},
    {"the court of Asmodeus", Branch::gehennom, lair, "Frost creeps over the hot stones."},
    {"Juiblex's swamp", Branch::gehennom, {no_teleport}, "The ground sucks at your feet."},
    {"the hive of Baalzebub", Branch::gehennom, lair, "The air is thick with flies."},
    {"the town of Orcus", Branch::gehennom, {no_teleport}, "Shutters bang in a town where nothing breathes."},
    {"the Wizard's gatehouse",
     Branch::gehennom,
     {hard_walls, no_bones},
     "Your teeth ache with some great magic nearby."},
    {"", Branch::gehennom, {hard_floor, no_bones}, "There is no echo from below, as if the world ended here."},
    {"Moloch's Sanctum",
     Branch::gehennom,
     {no_teleport, hard_walls, hard_floor, no_mapping, no_bones},
     "Many voices are chanting one name."},
    {"", Branch::vlads_tower, sealed},
    {"", Branch::vlads_tower, sealed},
    {"the hall of Vlad", Branch::vlads_tower, sealed},
    {"", Branch::wizards_tower, sealed},
    {"", Branch::wizards_tower, sealed},
    {"the Wizard's study", Branch::wizards_tower, sealed},
    {"Earth", Branch::planes, plane,
     "The stairs do not end in daylight.  Your god waits beyond four Planes, and this is the first."},
    {"Air", Branch::planes, plane, "There is no ground here, only wind."},
    {"Fire", Branch::planes, plane, "The very air is burning."},
    {"Water", Branch::planes, plane, "You stand in a bubble, in a sea without a surface."},
    {"Astral Plane",
     Branch::planes,
     {no_teleport, hard_walls, hard_floor, no_mapping, no_bones},
     "Three high altars stand on the Astral Plane.  One of them is your god's."},
}}};

/// The sites from `first` on take one level each, going away from the entrance.
void stack_sites(Atlas& atlas, Site first, int count, Address entrance) {
    const Branch branch = info(first).branch;
    atlas.branches[branch] = {entrance.depth - count, entrance.depth - 1, entrance};
    for (int index = 0; index < count; ++index)
        atlas.depths[all_of<Site>[index_of(first) + index]] = entrance.depth - 1 - index;
}

void draw_upper_dungeon(Atlas& atlas, Dice& dice) {
    const int fork = dice.between(2, 4);
    atlas.depths[Site::minetown] = fork + dice.between(3, 4);
    atlas.depths[Site::mines_end] = fork + dice.between(8, 9);
    atlas.branches[Branch::mines] = {fork + 1, atlas.depths[Site::mines_end], {Branch::dungeons, fork}};

    const int oracle = atlas.depths[Site::oracle] = dice.between(5, 9);
    stack_sites(atlas, Site::sokoban_1, 4, {Branch::dungeons, oracle + 1});
    if (dice.chance(2, 5)) atlas.depths[Site::big_room] = dice.between(10, 12);

    const int home = atlas.depths[Site::quest_home] = oracle + dice.between(6, 7);
    atlas.depths[Site::quest_halfway] = home + 2;
    atlas.depths[Site::quest_goal] = home + dice.between(4, 5);
    atlas.branches[Branch::quest] = {home, atlas.depths[Site::quest_goal], {Branch::dungeons, home}};
}

/// Half as deep as NetHack's. Each lair shares a pair of levels with one that is drawn at random.
void draw_gehennom(Atlas& atlas, Dice& dice) {
    const int valley = atlas.depths[Site::valley] = atlas.depths[Site::castle] + 1;
    int next = valley + 1;
    for (const Site site : {Site::asmodeus, Site::juiblex, Site::baalzebub, Site::orcus}) {
        const int second = dice.below(2);
        atlas.depths[site] = next + second;
        if (site == Site::baalzebub) stack_sites(atlas, Site::vlad_1, 3, {Branch::gehennom, next + 1 - second});
        next += 2;
    }
    atlas.depths[Site::gatehouse] = next;
    stack_sites(atlas, Site::wizard_1, 3, {Branch::gehennom, next});
    atlas.depths[Site::vibrating_square] = next + dice.between(1, 2);
    atlas.depths[Site::sanctum] = atlas.depths[Site::vibrating_square] + 1;
    atlas.branches[Branch::gehennom] = {valley, atlas.depths[Site::sanctum], atlas.address_of(Site::castle)};
}

}  // namespace

const BranchInfo& info(Branch branch) { return branch_table[branch]; }

const SiteInfo& info(Site site) { return site_table[site]; }

Site Atlas::site_at(Address level) const {
    for (const Site site : all_of<Site>) {
        if (depths[site] == level.depth && info(site).branch == level.branch) return site;
    }
    switch (level.branch) {
        case Branch::mines: return Site::caverns;
        case Branch::quest: return Site::quest_way;
        case Branch::gehennom: return Site::inferno;
        default:
            return depths[Site::medusa] > 0 && level.depth > depths[Site::medusa] ? Site::labyrinth : Site::ordinary;
    }
}

Atlas draw_atlas(std::uint64_t seed) {
    constexpr std::uint64_t atlas_label = 0x61746c6173;  // "atlas", to keep clear of the game's other streams
    Stream stream = Stream{seed}.fork(atlas_label);
    Dice dice(stream);
    Atlas atlas;
    const int castle = atlas.depths[Site::castle] = atlas.branches[Branch::dungeons].bottom = dice.between(25, 29);
    atlas.depths[Site::medusa] = castle - dice.die(4);
    draw_upper_dungeon(atlas, dice);
    draw_gehennom(atlas, dice);
    for (const Site site : {Site::earth, Site::air, Site::fire, Site::water, Site::astral})
        atlas.depths[site] = ++atlas.branches[Branch::planes].bottom;
    atlas.branches[Branch::planes].top = 1;
    for (char& note : atlas.tune) note = static_cast<char>('A' + dice.below(7));
    return atlas;
}

}  // namespace naiad
