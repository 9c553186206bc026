#include "lore/dungeon/dungeon_3_0.hpp"

namespace naiad {
namespace {

constexpr Landmark plan_of_3_0[] = {
    {Site::castle, {}, 25, 29},
    {Site::medusas_stairs, Site::castle, -1, -1},
    {Site::oracle, {}, 5, 9},
    {Site::big_room, {}, 10, 12, {2, 5}},
    {Site::rogue_level, {}, 15, 18},
    {Site::hell, {}, 50, 50},
    {Site::vampire_3, Site::castle, 2, 6},
    {Site::vampire_2, Site::vampire_3, 1, 1},
    {Site::vampire_1, Site::vampire_3, 2, 2},
    {Site::wizards_cell, {}, 38, 49},
    {Site::astral, {}, 1, 1},
};

constexpr Locality localities_of_3_0[] = {
    {"oracle", "Level 5 to 9", Site::oracle},
    {"big room", "Level 10 to 12, in 2 games of 5", Site::big_room},
    {"rogue level", "Level 15 to 18", Site::rogue_level},
    {"medusa", "The level above the Castle", Site::medusas_stairs},
    {"castle", "Level 25 to 29", Site::castle},
    {"hell", "From under the Castle to level 50, with no stairs down", Site::hell},
    {"vlads tower", "3 levels of Hell, from its 2nd to 6th down; the door is on the lowest", Site::vampire_1,
     Site::vampire_3},
    {"wizards cell", "Level 38 to 49", Site::wizards_cell},
    {"astral plane", "Up from level 1 with the Amulet", Site::astral},
};

}  // namespace

std::span<const Landmark> dungeon_plan_of_3_0() { return plan_of_3_0; }

std::span<const Locality> places_of_3_0() { return localities_of_3_0; }

}  // namespace naiad
