#include "lore/dungeon/dungeon.hpp"

namespace naiad {
namespace {

using enum SiteTrait;

constexpr EnumArray<Branch, BranchInfo> branch_table{{{
    {"The Dungeons of Doom"},
    {.name = "The Gnomish Mines", .link = Link::stairs, .leaning = Alignment::lawful},
    {.name = "Sokoban", .link = Link::stairs, .upward = true, .leaning = Alignment::neutral},
    {"The Quest", Link::portal},
    {"Gehennom"},
    {.name = "Vlad's Tower", .link = Link::stairs, .upward = true, .has_ladders = true, .leaning = Alignment::chaotic},
    {.name = "The Wizard's Tower", .link = Link::portal, .upward = true, .has_ladders = true},
    {"The Elemental Planes"},
    {"Fort Ludios", Link::portal},
}}};

constexpr EnumSet<SiteTrait> sealed{no_teleport, hard_walls, hard_floor, no_bones, no_phasing};
constexpr EnumSet<SiteTrait> lair{no_teleport, hard_walls};
constexpr EnumSet<SiteTrait> plane{no_teleport, hard_floor, no_bones, short_sighted};

}  // namespace

const BranchInfo& info(Branch branch) { return branch_table[branch]; }

constexpr EnumArray<Site, SiteInfo> site_table{{{
    {},
    {"", Branch::mines},
    {},
    {"", Branch::gehennom},
    {"", Branch::quest},
    {"", Branch::quest},
    {.name = "the Oracle", .leaning = Alignment::neutral},
    {"the Big Room"},
    {"the Rogue level", Branch::dungeons, {}, "Everything here is older, plainer and quieter."},
    {"the fort of Croesus", Branch::ludios, {no_teleport, hard_walls, hard_floor, no_bones}},
    {"Medusa's island",
     Branch::dungeons,
     {no_teleport, hard_walls, no_bones},
     "Water laps on every side, and the air smells of cold stone.",
     Alignment::chaotic},
    {"the Castle",
     Branch::dungeons,
     {no_teleport, hard_walls, hard_floor, no_bones, graveyard},
     "Somewhere ahead, a sentry calls the hour."},
    {"Minetown", Branch::mines},
    {"Mines' End", Branch::mines, {hard_floor, no_bones}, "The last of the workings lie before you."},
    {"", Branch::sokoban, sealed,
     "The walls here are smooth and hard, and someone has set the boulders out with care."},
    {"", Branch::sokoban, sealed},
    {"", Branch::sokoban, sealed},
    {"", Branch::sokoban, sealed},
    {"home", Branch::quest, {no_teleport, hard_walls, hard_floor, no_bones}},
    {"", Branch::quest},
    {"the lair of your nemesis", Branch::quest, {hard_floor, no_bones}},
    {"the Valley of the Dead",
     Branch::gehennom,
     {no_teleport, hard_walls, hard_floor, no_mapping, graveyard},
     "This is the Valley of the Dead.  Ash settles on your shoulders, and your god feels very far away."},
    {"the court of Asmodeus", Branch::gehennom, lair, "Frost creeps over the hot stones."},
    {"Juiblex's swamp", Branch::gehennom, {no_teleport, short_sighted}, "The ground sucks at your feet."},
    {"the hive of Baalzebub", Branch::gehennom, lair, "The air is thick with flies."},
    {"the town of Orcus",
     Branch::gehennom,
     {no_teleport, short_sighted, graveyard},
     "Shutters bang in a town where nothing breathes."},
    {.name = "a false tower", .branch = Branch::gehennom, .traits = {no_bones}, .portal_to = Site::wizard_1},
    {"a false tower", Branch::gehennom},
    {"", Branch::gehennom, {hard_floor, no_bones}, "There is no echo from below, as if the world ended here."},
    {"Moloch's Sanctum",
     Branch::gehennom,
     {no_teleport, hard_walls, hard_floor, no_mapping, no_bones, no_phasing, graveyard},
     "Many voices are chanting one name."},
    {"", Branch::vlads_tower, sealed},
    {"", Branch::vlads_tower, sealed},
    {"the hall of Vlad", Branch::vlads_tower, sealed},
    {.name = "the foot of the Wizard's Tower",
     .branch = Branch::gehennom,
     .traits = sealed,
     .portal_to = Site::gatehouse},
    {"the middle of the Wizard's Tower", Branch::gehennom, {no_teleport, hard_walls, hard_floor, no_phasing}},
    {"the top of the Wizard's Tower", Branch::gehennom, sealed, "Your teeth ache with some great magic nearby."},
    {"Earth", Branch::planes, plane,
     "The stairs do not end in daylight.  Your god waits beyond four Planes, and this is the first."},
    {"Air", Branch::planes, plane, "There is no ground here, only wind."},
    {"Fire", Branch::planes, plane, "The very air is burning."},
    {"Water", Branch::planes, plane, "You stand in a bubble, in a sea without a surface."},
    {"Astral Plane",
     Branch::planes,
     {no_teleport, hard_walls, hard_floor, no_mapping, no_bones, short_sighted, no_phasing},
     "Three high altars stand on the Astral Plane.  One of them is your god's."},
    {.traits = {no_bones}},
    {.traits = {hard_floor}},
    {"the foot of Vlad's Tower", Branch::dungeons, sealed},
    {"the middle of Vlad's Tower", Branch::dungeons, sealed},
    {"the top of Vlad's Tower", Branch::dungeons, sealed},
    {"the Wizard's cell", Branch::dungeons, {no_teleport, hard_floor, no_bones}, "Somewhere in this heat, water laps."},
}}};

EnumArray<Site, Branch> usual_homes() {
    EnumArray<Site, Branch> homes;
    for (const Site site : all_of<Site>) homes[site] = info(site).branch;
    return homes;
}

std::optional<Address> Atlas::find(Site site) const {
    for (Address level{homes[site], branches[homes[site]].top}; has(level); ++level.depth) {
        if (site_at(level) == site) return level;
    }
    return std::nullopt;
}

Site Atlas::site_at(Address level) const {
    for (const Site site : all_of<Site>) {
        if (address_of(site) == level) return site;
    }
    switch (level.branch) {
        case Branch::mines: return Site::caverns;
        case Branch::quest: return level.depth < depths[Site::quest_halfway] ? Site::quest_way : Site::quest_depths;
        case Branch::gehennom: return Site::inferno;
        case Branch::dungeons:
        case Branch::sokoban:
        case Branch::vlads_tower:
        case Branch::wizards_tower:
        case Branch::ludios:
        case Branch::planes: break;
    }
    if (depths[Site::hell] > 0 && level.depth > depths[Site::castle]) return Site::hell;
    return depths[Site::medusa] > 0 && level.depth > depths[Site::medusa] ? Site::labyrinth : Site::ordinary;
}

std::string_view Atlas::name_of_branch(Branch branch) const {
    return branch == Branch::planes && depths[Site::earth] == 0 ? "The End Game" : info(branch).name;
}

}  // namespace naiad
