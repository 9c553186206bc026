// The levels of the Rogue's Quest.
#include "lore/dungeon/quest/designs.hpp"

namespace naiad {
namespace {

constexpr Blueprint rogue_designs[] = {
    {.site = Site::quest_home,
     .name = "four cellars",
     .idea = "There are stairs down in a locked house at each corner of the town, and three of them are mimics.",
     .traits = {SiteTrait::no_mapping},
     .lighting = Lighting::all,
     .map = R"(
...........................----------................---------...............
..-----------..----------..|........|..------------..|.......|..-----------..
..|.........|..|....e...|..|....e...|..+.......N..|..|...e...|..|.........|..
..|.d.......L..|......N.|..|........|..|.....e....|..|.......|..L.......d.|..
..|.........|..----+-----..----+-----..------------..|.......|..|.........|..
..-----------.........................f..............----+----..-----------..
........h......................................................f.............
...........................------------------------..........................
---------..------+-------..|.g....|..g......S.g...|..-----------..-----------
|.......+..|.......@....|.EL....g.|......g..|.....|..|....e....|..|.....e...|
|..e....|..|......@p@...|..|......S.........|..l..|..|......N..|..+.........|
---------..--------------..|.g....|..g....g.|....c|..-----+-----..-----------
...........................------------S-----------..........................
.............f.....................................f................h........
..-----L-----..----------..............h.............---------..-----L-----..
..|.........|..|........|..------------..----+-----..|..N....+..|.........|..
..|.d.......|..|...e....+..+.....e....|..|........|..|.......|..|.......d.|..
..-----------..|........|..------------..|....e...|..---------..-----------..
...............----------................----------..........................
)",
     .legend = {{'d', "", "1 down stairs; 3 hostile giant mimic as down stairs"},
                {'E', "engraving Members know the other door."},
                {'e', "hostile leprechaun"},
                {'N', "hostile water nymph"},
                {'f', "hostile guardian naga"},
                {'h', "hostile chameleon"}},
     .scattered = "16 random trap"},
    {.site = Site::quest_way,
     .name = "the back streets",
     .idea = "Everybody in these rooms is after your purse or your pack.",
     .surround = Surround::rooms,
     .scattered = "4 gold; 4 hostile leprechaun; 2 hostile guardian naga; 1 hostile random N; 2 hostile water nymph; 1 "
                  "hostile chameleon; 9 random item; 4 random trap"},
    {.site = Site::quest_halfway,
     .name = "the great key",
     .idea =
         "The level is cut like a key, and the stairs are in one of its four teeth, each locked, trapped and guarded.",
     .traits = {SiteTrait::hard_walls, SiteTrait::hard_floor},
     .lighting = Lighting::all,
     .map = R"(
         .......
      .............
    .................
   ...................
  .....................    ...
 .........     .........   ...  ..
........         ....................|.....................................
..@....           ...................L.....................................
.@<@...           ...................|.....................................
..@....           .......  ...  ..         ---L--- ---L--- ---L--- ---L---
........         ........  ...             |..t..| |..t..| |..t..| |..t..|
 .........     .........                   |..f..| |..f..| |..f..| |..f..|
  .....................                    |.....| |*.d.*| |.....| |.....|
   ...................                     |.....| ------- |.....| |*.d.*|
    .................                      |.....|         |.....| -------
      .............                        |*.d.*|         |.....|
         .......                           -------         |*.d.*|
                                                           -------
)",
     .legend = {{'t', "dart trap or sleeping gas trap or bear trap or spiked pit"},
                {'f', "hostile guardian naga"},
                {'d', "", "1 down stairs; 3 chest"}},
     .scattered = "13 hostile leprechaun; 3 hostile guardian naga; 2 hostile random N; 3 hostile random n; 3 hostile "
                  "chameleon; 7 random item; 4 random trap"},
    {.site = Site::quest_depths,
     .name = "the counting houses",
     .idea = "The thieves have let a room to the leprechauns, who keep the gold of the whole town in it.",
     .surround = Surround::rooms,
     .scattered = "1 leprechaun hall; 2 hostile leprechaun; 3 hostile guardian naga; 1 hostile random N; 2 hostile "
                  "random n; 2 hostile chameleon; 10 random item; 4 random trap"},
    {.site = Site::quest_goal,
     .name = "the sealed vaults",
     .idea = "No door leads to the Master Assassin, so you must show yourself at his grille and let him come to you.",
     .traits = {SiteTrait::hard_walls, SiteTrait::no_teleport},
     .lighting = Lighting::all,
     .map = R"(
   ................f..................*.  ..$.................  ...........
   ......................t.......h......  ..............ee....  .*.*.....k.
   .N.         FF  S         F  S    .N.  ....................  ...........
   ...     .....$.....  ...........  ...      FF  S             ..........V
   .t.     .e.........  .......$...  .......f.......                 S
   ...     ...e.......  ...........  .....t.........    .............G.....
.........  ...........  ...........     F S      .t.    ...@@....f.......*.
.@.....*.  ...........  ...........  .......  .......*.|...............f...
@<@......               ...........  $.e....  .N.......-------...........*.
.@.......  ...........  ...........  .......  ........EF...........n.......
.........  e..........  ...........  .......  .........-------...........*.
   ...     ...........  ...........  .e.....  .*.......|...............f...
   ...     .e.........  ..........e  .......     ...
   .t.     ......$....  .....e.....  .......     .f.  ....e...............e
   ...         FF  S         F          F        ...  ....................$
   ........h.......................t.................F.....................
   .*......................f.........................S.....................
)",
     .legend = {{'e', "hostile leprechaun"},
                {'$', "gold"},
                {'f', "hostile guardian naga"},
                {'N', "hostile random n"},
                {'h', "hostile chameleon"},
                {'t', "dart trap or sleeping gas trap or squeaky board or spiked pit or land mine"},
                {'V', "level teleporter"},
                {'E', "engraving Callers will stand here, and be seen to."},
                {'G', "engraving The way out is kept behind this wall."},
                {'k', "unlocked chest holding 2 cursed potions of gain level"}},
     .scattered = "2 bear trap; 3 hostile leprechaun; 1 hostile random N; 4 random item"},
};

}  // namespace

std::span<const Blueprint> rogue_quest() { return rogue_designs; }

}  // namespace naiad
