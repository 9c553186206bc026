// The levels of the Wizard's Quest.
#include "lore/dungeon/quest/designs.hpp"

namespace naiad {
namespace {

constexpr Blueprint wizard_designs[] = {
    {.site = Site::quest_home,
     .name = "the fogbound tower",
     .idea = "Bats and imps hunt through banks of fog before a moated tower, whose inner door is on the far side.",
     .lighting = Lighting::all,
     .map = R"(
               ..............C....CCCCC.........................
           ................ECCCCCCCCCCC..........}}}}}}}}}}}........
       ......................CCCC............}}}}}}}}}}}}}}}}}}}........
    .........................fCCe.........}}}w}}}-----------}}}}}}}........
 ....................CCCCCCC.....CCCCC...}}}}}----.....g...----}}}}}......CCC
......CCC..CCCCCCCCCCCCC...CCC.fC..CCC.}}}}---...g.............---}}}}...CCCC
...............CCC.............CCCCCCC}}}}--........-------..g...--}}}}....CC
...............ef..e....CCCCCCCCCC....}}}--.......---.....---.....--}}}.....C
..@............CCCCC.e.CCCCC.........}}}--..g...---......g..---....--w}}.....
.@p@..........CCCCCCC...CCCCCCCC.........+......--.c.l.......+..g..--}}}C....
..@............CCCCC.....CCCCCCC.....}}}--....-----......g..---....--}}}.....
...CCCCCCCCCC....f..CCCCC..CCCCC......}}}--...--..---.....---.....--}}}CCC...
........CCC........e..CCCE.........e..}}}}--..--....-------..g...--}}}}......
.....CCCCCCCCC...........CCC...e.......}}}}-----.>.............---}}}}CCCC...
........................CCC.......J......}}}}}----.........----}}}}}.........
 ...........CCCCCCC.......................}}}}}}}-----------}}}}w}}.....CCC
     ........eCCCCC................CCC.......}}}}}}}}}}}}}}}}}}}........
         C.......CCC.............................}}}}}}}}}}}.........
               ..CCC.............................................
)",
     .legend = {{'C', "cloud"},
                {'e', "hostile vampire bat"},
                {'E', "hostile random B"},
                {'f', "hostile imp"},
                {'J', "hostile random i"},
                {'w', "moat; hostile giant eel"}},
     .scattered = "6 random trap"},
    {.site = Site::quest_way,
     .name = "the cloud banks",
     .idea = "The walls here are only cloud, so anything can come through them and so can you.",
     .surround = Surround::cavern,
     .filling = "cloud",
     .lighting = Lighting::all,
     .scattered = "4 hostile vampire bat; 1 hostile random B; 3 hostile imp; 1 hostile random i; 1 hostile xorn; 9 "
                  "random item; 4 random trap"},
    {.site = Site::quest_halfway,
     .name = "the chessboard",
     .idea = "A moated board is chequered with cloud, the enemy is drawn up in two ranks, and the clear squares are "
             "trapped.",
     .traits = {SiteTrait::hard_walls, SiteTrait::hard_floor},
     .lighting = Lighting::all,
     .map = R"(
........}}}}}}}}}}}}w}}}}}}}}}}}}}}}}}}}}}}}}}}}}}w}}}}}}}}}}}}}}}}}.........
........}}.......CCCCCCC.......CCCCCCC.......CCCCCCC...e...CCCiCCC}}.........
........}}.......CCCCCCC.......CCCCCCC.......CCCCCCC.......CCCCCCC}}.........
........}}CCCCCCC.......CCCCCCC.......CCCCCCC.......CCCvCCC...f...}}.........
........}}CCCCCCC.......CCCCCCC.......CCCCCCC.......CCCCCCC.......}}.........
........}}.......CCCCCCC.......CCCCCCC.......CCCCCCC...e...CCCiCCC}}.........
........}}.......CCCCCCC.......CCCCCCC.......CCCCCCC.......CCCCCCC}}.........
..@.......CCCCCCC.......CCCCCCC.......CCCCCCC.......CCCvCCC...f...}}.........
.@<@......CCCCCCC.......CCCCCCC.......CCCCCCC.......CCCCCCC.......}}.........
..@.....}}.......CCCCCCC.......CCCCCCC.......CCCCCCC...e...CCCiCCC........>..
........}}.......CCCCCCC.......CCCCCCC.......CCCCCCC.......CCCCCCC...........
........}}CCCCCCC.......CCCCCCC.......CCCCCCC.......CCCvCCC...f...}}.........
........}}CCCCCCC.......CCCCCCC.......CCCCCCC.......CCCCCCC.......}}.........
........}}.......CCCCCCC.......CCCCCCC.......CCCCCCC...e...CCCiCCC}}.........
........}}.......CCCCCCC.......CCCCCCC.......CCCCCCC.......CCCCCCC}}.........
........}}CCCCCCC.......CCCCCCC.......CCCCCCC.......CCCvCCC...f...}}.........
........}}CCCCCCC.......CCCCCCC.......CCCCCCC.......CCCCCCC.......}}.........
........}}}}}}}}}}}}}}}}}}}}}}w}}}}}}}}}}}}}}}}}}}}}}}}}}}w}}}}}}}}}.........
)",
     .legend = {{'C', "cloud"},
                {'e', "hostile waiting imp"},
                {'v', "cloud; hostile waiting imp"},
                {'f', "hostile waiting vampire bat"},
                {'i', "cloud; hostile waiting vampire bat"},
                {'w', "moat; hostile giant eel"}},
     .scattered = "4 magic trap; 3 anti-magic field; 3 sleeping gas trap; 3 falling rock trap; 1 polymorph trap; 4 "
                  "hostile vampire bat; 2 hostile random B; 2 hostile random i; 2 hostile xorn; 1 hostile random W; 15 "
                  "random item; 7 random trap"},
    {.site = Site::quest_depths,
     .name = "the dark libraries",
     .idea = "The Dark One keeps his books in these rooms, and has bats to keep them for him.",
     .surround = Surround::rooms,
     .scattered = "3 random spellbook; 4 hostile vampire bat; 1 hostile random B; 2 hostile imp; 1 hostile random i; 1 "
                  "hostile xorn; 1 hostile random W; 8 random item; 4 random trap"},
    {.site = Site::quest_goal,
     .name = "the long gaol",
     .idea = "You walk between eight barred cells, with a captive in each, to a ring of cloud that hides the Dark One.",
     .traits = {SiteTrait::hard_walls},
     .lighting = Lighting::all,
     .map = R"(
                      ------- ------- ------- -------
                      |.....| |.....| |.....| |.....|          -------
      ..CCC.   }}}    |.i...| |.i...| |.i...| |.i...|       ----*....----
   .CCC......  }}}    |.....| |.....| |.....| |.....|      --.....f.....--
  ............ }}}-----FFLFF---FFLFF---FFLFF---FFLFF----- --.............--
 ............. }}}|.....................................---..f...CCCCC..*.--
 ..........CCC }}}|......e.......e.......e.......e......---....CCCCCCCCC..---
 .@..CCCCCCCCC }}}|.....................................--....CCC.....CCC..--
.@<@CCCCCCCCC.....+...................................E.L.....CC...n.A.CC..--
..@..CCCCC........|.....................................--....CCC.....CCC..--
........C..... }}}|......e.......e.......e.......e......---....CCCCCCCCC..---
 ......CCC.... }}}|.....................................---..f...CCCCC..*.--
 .......C..... }}}-----FFLFF---FFLFF---FFLFF---FFLFF----- --.............--
  ...CCCCC...  }}}    |.....| |.....| |.....| |.....|      --.....f.....--
    ......     }}}    |.i...| |.i...| |.i...| |.i...|       ----....*----
                      |.....| |.....| |.....| |.....|          -------
                      ------- ------- ------- -------
)",
     .legend =
         {{'C', "cloud"},
          {'A', "unaligned altar"},
          {'e', "hostile vampire bat"},
          {'f', "hostile imp"},
          {'E', "engraving There is a cell free."},
          {'i', "",
           "4 prisoner; 1 peaceful Grey-elf; 1 peaceful gnomish wizard; 1 peaceful hobbit; 1 peaceful gnome king"}},
     .scattered = "6 hostile vampire bat; 2 hostile random B; 3 hostile imp; 2 hostile random i; 2 hostile xorn; 1 "
                  "hostile random W; 10 random item; 7 random trap"},
};

}  // namespace

std::span<const Blueprint> wizard_quest() { return wizard_designs; }

}  // namespace naiad
