// The four Elemental Planes, and the Astral Plane.
#include "lore/dungeon/blueprint.hpp"

namespace naiad {
namespace {

constexpr std::string_view court =
    "9 hostile aligned priest serving any; 1 peaceful aligned priest serving own; 7 hostile Angel serving any; 1 "
    "peaceful Angel serving own";
constexpr std::string_view wing = "5-9 hostile Angel serving any or hostile aligned priest serving any";

constexpr Blueprint plane_designs[] = {
    {.site = Site::earth,
     .name = "the geodes",
     .idea = "Eleven sealed caves lie in solid rock, and the portal is in any of them.",
     .map = R"(

                   cccccc                     cccccc              ccccc
    cccc          ccccccccc               cccccccccc             cccccccc
   ccccccccc        ccccc                  cccccccc            cccccccccccc
   ccccccccc                                                   ccccccccccc
    ccccccc                     cc cccc                         cccccc
      cccc                     ccccccccc                 ccc
                              ccccccccc              ccccccc
                  ccc         ccccccc                ccccccc
                cccccc          ccccc                cccccc         cccc
               ccccccc                                  ccc         cccccccc
               ccccccc                     cccccc                   cccccccc
                c  cc                    cccccccc                  ccccccccc
   ...                                  cccccccc                       cccc
 ...k...                                cccccccc
 ..@@@..                  cccccc         ccccccc        cccccc
 ...m...              ccccccccccc                       cccccccccc
   ...                 ccccccccc                         ccccccc

)",
     .legend = {{'k', "Elvenking carrying pick-axe"},
                {'m', "minotaur carrying wand of digging"},
                {'c', "",
                 "1 magic portal; 27 hostile earth elemental; 7 rock troll; 6 hostile stone giant; 5 pit viper; 4 "
                 "barbed devil; 3 pit fiend; 4 stone golem; 2 umber hulk; 1 minotaur; 1 dust vortex"}}},
    {.site = Site::air,
     .name = "the storm",
     .idea = "There is no floor and no map, and the clouds that hide the portal throw lightning.",
     .surround = Surround::expanse,
     .filling = "air",
     .lighting = Lighting::all,
     .map = R"(
ccccccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
ccccccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
ccccccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
ccccccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
@@@@ccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
@@@@ccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
@@@@ccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
@@@@ccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
@@@@ccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
@@@@ccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
@@@@ccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
ccccccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
ccccccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
ccccccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
ccccccccccccccccccccccccccccccccccccccccccccccppppppppppppppppppppppp
)",
     .legend = {{'c', "", "24 bubble"}, {'p', "", "1 magic portal; 14 bubble"}},
     .scattered = "11 hostile air elemental; 3 floating eye; 3 yellow light; 1 couatl; 3 hostile djinni; 9 fog cloud; "
                  "5 energy vortex; 5 steam vortex; 2 jabberwock; 5 random D; 3 stalker"},
    {.site = Site::fire,
     .name = "the crucible",
     .idea = "Lakes of lava breathe poison over a plain sown with fire traps, and one trap among them is the portal.",
     .lighting = Lighting::all,
     .map = R"(
,,,,,,,,,,,,,,,,,,,,,,,,,,,~~~~,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
,,,,,,,,,,,,,,,,,,,,,,,,,,~~~~~~~,,,,,,,,,,,,,~~~~~~~~~~~,,,,,,,,,,,,,,~~~,,,
,,,,,,,,,,,,~~~~~,,,,,,,,,,,~~~~,,,,,,,,,,,,~~~~~~~~~~~~~,,,,,,,,,,,,,~~~~~,,
,,,,,,,,~~~~~~~~~~~,,,,,,,,,,,,,,,,,,,,,,,,,,,~~~~~~~~~,,,,,,,,,,,,,,,,~~~,,,
,,,,,,,~~~~~~~~~~~~~~~,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,~~~~,,,,,,,,,,,,,,,,,,,
,,,,,,,,,~~~~~~~~~~~~~,,,,,,,,,,,,,~~~~~,,,,,,,,,,,,,,,,,~~~,,,,,,,,,,,,,,,,,
,,,,,,,,,,,~~~~,,,,,,~~~~~~~,,,,,~~~~~~~~~,,,,,,,,,,,,,,,,,~~~~~~~~~,,,,,,,,,
,,,,,,,,,,,,,,,,,,,,,,,,,,,~~~~~~~~~~~~~~~~~,,,,,,,,,,,,,,,~~~~~~~~~~,,,,,,,,
,,,,,,,,,,,,,,,,,,,,,,,,,,,~~~~~~~~~~~~~~~~~~,,,,,,,,,,,,,,~~~~~~~~~~~,,,,,,,
,,,,,,,,,,,,,,,,,,,,,,,,,,,,~~~~~~~~~~~~~~~~,,,,,,,,,,,,,,,~~~~~~~~~~~~,,,,,,
,,,,,~~,,,,,,,,,,,,,,,,,,,,,,,,~~~~~~~~~~~,,,,,,,,,,,,,,,,,,~~~~~~~~~~~,,,,,,
,,,,~~~~~,,,,,,,,,,,,,,,,,,,,,,,,,,~~~~~~~~,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
,,,,,,~~,,,,,,,,,,~~~~~~~~,,,,,,,,,,,,,,,,~~,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
,,,,,,,,,,,,,,,~~~~~~~~~~~~~~,,,,,,,,,,,,,,~~~~,,,~~~~~~~~,,,,,,,,,,,,,,,,,,,
..........,,,,,~~~~~~~~~~~~~~~~,,,,,,,,,,,,,,~~~~~~~~~~~~~~,,,,,,,,,,,,,,,,,,
..........,,,,,,~~~~~~~~~~~~~~~,,,,,,,,,,,,,,,~~~~~~~~~~~~~,,,,,,,,,,,,~~~~~,
.@@@@.....,,,,,,,~~~~~,,,,,,,,,,,,,,,,,,,,,,,,,~~~~~~~~~~~~,,,,,,,,,,,,,~~~,,
.@@@@.....,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,~~~~~~~~,,,,,,,,,,,,,,,,,~~~,,
..........,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
)",
     .legend =
         {{',', "",
           "1 magic portal; 40 fire trap; 5 boulder; 19 hostile fire elemental; 7 fire vortex; 7 hell hound; 6 hostile "
           "fire giant; 8 salamander; 4 barbed devil; 4 pit fiend; 2 red dragon; 2 balrog; 1 minotaur; 2 fire ant"}}},
    {.site = Site::water,
     .name = "the deep",
     .idea = "Bubbles great and small drift through a sea without a surface, and one of them carries the portal.",
     .surround = Surround::expanse,
     .filling = "deep water",
     .lighting = Lighting::all,
     .map = R"(
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
aaaabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
aaaabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
aaaabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
aaaabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
aaaabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
aaaabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
aaaabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbppppppppppppppppppppppp
)",
     .legend = {{'a', "", "1 bubble & landing"},
                {'b', "", "20 bubble"},
                {'p', "", "1 bubble & magic portal; 10 bubble"}},
     .scattered = "19 hostile water elemental; 8 electric eel; 8 giant eel; 9 kraken; 4 shark; 6 piranha; 6 jellyfish"},
    {.site = Site::astral,
     .name = "the three courts",
     .idea = "Three courts lie side by side before the temples. With luck a wing joins them; without, a wrong guess "
             "means the whole way back.",
     .lighting = Lighting::all,
     .map = R"(
                                  ----------111111111111111111111|...........
                               ----........|111111111111111111111|...........
                nnnnnnnnn   ----...........+111111111111R11111111+.....h.....
            nnnnnnnnnnnnnnnnn.......--------111111111111111111111|...........
          nnnnnnnnnnnnnnnnnnnnn..----      |111111111111111111111|...........
        nnnnnnnnnnnnnnnnnnnnnnnnn|                vvvvvvvvvvv    ------------
-------nnnnn|nnn|nnn|nnn|nnn|nnnnn                vvvvvvvvvvv    ------------
........nnnnnnnnnnnnnnnnnnnnnnnnnn----------222222222222222222222|...........
.@@@....nnnnnnnnnnnnnnnnnnnnnnnnnnn........|222222222222222222222|...........
.@@@....nnnnnnnnnn{nnnnn{nnnnnnnnnn........+222222222222R22222222+.....h.....
.@@@....nnnnnnnnnnnnnnnnnnnnnnnnnnn........|222222222222222222222|...........
........nnnnnnnnnnnnnnnnnnnnnnnnnn----------222222222222222222222|...........
-------nnnnn|nnn|nnn|nnn|nnn|nnnnn                wwwwwwwwwww    ------------
        nnnnnnnnnnnnnnnnnnnnnnnnn|                wwwwwwwwwww    ------------
          nnnnnnnnnnnnnnnnnnnnn..----      |333333333333333333333|...........
            nnnnnnnnnnnnnnnnn.......--------333333333333333333333|...........
                nnnnnnnnn   ----...........+333333333333R33333333+.....h.....
                               ----........|333333333333333333333|...........
                                  ----------333333333333333333333|...........
)",
     .legend = {{'h', "any high temple"},
                {'R', "", "1 Death; 1 Famine; 1 Pestilence"},
                {'1', "", court},
                {'2', "", court},
                {'3', "", court},
                {'v', "60% floor else wall", wing, true},
                {'w', "60% floor else wall", wing, true},
                {'n', "", "3 random D; 3 random L; 3 random V"}}},
};

}  // namespace

std::span<const Blueprint> plane_blueprints() { return plane_designs; }

}  // namespace naiad
