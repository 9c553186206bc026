// The levels of the Archeologist's Quest.
#include "lore/dungeon/quest/designs.hpp"

namespace naiad {
namespace {

constexpr Blueprint archeologist_designs[] = {
    {.site = Site::quest_home,
     .name = "the moated museum",
     .idea = "Eels keep the moat of the college museum, and two of the mummies are no longer in their cases.",
     .lighting = Lighting::all,
     .map = R"(
                ...............................................
           ......}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}w}}}}}}}}}}}}}}}}}
        .....E...}}}}}}}}}}}}}}}w}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
     ....e.......}}}-------------------------------------------------}}}
  ..........E....}w}|.......|.|ms|...|.s|...|ms|...|ms|.|.........c.|}}}
.................}}}|.......|.|FF|...|.F|...|FF|...|FF|.|...........|}}}
...........f..f..}}}|..g....|...........................------+------}}}
............eeee.}}}|.......|............f..............|...........|}}}
..@.............E}}}|.....g.|....s.....s.....s.....s....|..g..g.....|}}}
.@p@................+.......+...........................+........l..|}w}
..@.................|.....g.|....s.....s.....s.....s....|..g..g.....|}}}
........f........}}}|.......|...................f.......|...........|}}}
.................}}}|..g....|...........................------L------}}}
............e....}}}|.......|.|FF|...|FF|...|FF|...|.F|.|...........|}}}
...............e.}w}|.......|.|ms|...|ms|...|ms|...|.s|.|.........>.|}}}
  .............E.}}}-------------------------------------------------}}}
      ...........}}}}}}}}}}}}}}}}}}}}}}}}}w}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
          .......}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
                ................................................
)",
     .legend = {{'e', "hostile cobra"},
                {'E', "hostile random S"},
                {'f', "hostile human mummy"},
                {'m', "hostile random M"},
                {'s', "statue"},
                {'w', "moat; hostile giant eel"}},
     .scattered = "6 random trap"},
    {.site = Site::quest_way,
     .name = "the abandoned dig",
     .idea = "The last expedition left its trenches open and its tools where they fell.",
     .surround = Surround::rooms,
     .scattered = "3 pit; 1 pick-axe; 1 brass lantern; 3 hostile cobra; 3 hostile random S; 2 hostile human mummy; 1 "
                  "hostile random M; 9 random item; 3 random trap"},
    {.site = Site::quest_halfway,
     .name = "three pyramids",
     .idea = "Each of three pyramids hides the altar of one god behind a trapped passage, and only one has the stairs.",
     .traits = {SiteTrait::hard_walls, SiteTrait::hard_floor},
     .lighting = Lighting::all,
     .map = R"(
           .........................................................
       ........   ...........................................   .......
    .........       .......................................       ........
 ..........           ...................................           .........
.........               ...............................               .......
.......     ---------     ............ . ............     ---------     .....
.....       |k..d..k|       ........   t   ........       |k..d..k|       ...
...         |.*.A.*.S.t.c     ....     t     ....         |.*.A.*.S.t.c     .
.....       |k.....k|       ....       t       ....       |k.....k|       ...
.......     ----L----     ....     ----L----     ....     ----L----     .....
.........       t       ....       |k.....k|       ....       t       .......
...........     t     ....         |.*.A.*.S.t.c     ....     t     .........
.............   t   ........       |k..d..k|       ........   t   ...........
...@........... . ............     ---------     ............ . .............
..@<@...........................               ..............................
...@..............................           ................................
  ..................................       ...............................
      ................................   ...............................
          ..........................................................
)",
     .legend = {{'A', "any altar"},
                {'k', "hostile human mummy or hostile random M"},
                {'d', "", "1 down stairs"},
                {'t', "dart trap or arrow trap or spiked pit or falling rock trap or sleeping gas trap"}},
     .scattered = "3 rolling boulder trap; 8 hostile cobra; 7 hostile random S; 9 random item; 8 random trap"},
    {.site = Site::quest_depths,
     .name = "the catacombs",
     .idea = "Below the pyramids the dead lie in raw caves, among graves that are worth a spade.",
     .surround = Surround::cavern,
     .scattered = "6 grave; 3 hostile human mummy; 2 hostile random M; 3 hostile cobra; 2 hostile random S; 10 random "
                  "item; 4 random trap"},
    {.site = Site::quest_goal,
     .name = "the stone serpent",
     .idea = "The tomb is dug as a serpent, to be walked from tail to jaws, with a burial chamber in every coil.",
     .traits = {SiteTrait::hard_walls},
     .map = R"(
      -------                     -------
      |..*..|       .......       |..*..|       .......        .....
      |.k.k.|      .........      |.k.k.|      .........     .........
      |.....|     ...........     |.....|     ...........  .............
<@    ---S---    ......#......    ---S---    ......#............-----....
@..      #       ..... # ......      #      ...... # ...........|*c*|....
...      #      .....  #  ......     #      .....  #  ..........--S--.....
 ...     #     .....   #   ......    #     .....   #    .......f....f..... *
 ....    #    ......   #    .....    #    .....    #     ............A.n....
  ....   #    .....    #     .....   #   ......    #     ......f....f..... *
   ...   #   .....     #      .....  #  ......     #     .......--S--.....
    ...  #  .....      #      ...... # ......      #      ......|*c*|....
    .....#.......   ---S---    ......#......    ---S---   ......-----....
     ...........    |.....|     ...........     |.....|    .............
       ........     |.k.k.|      .........      |.k.k.|      .........
        .....       |..*..|       .......       |..*..|        .....
                    -------                     -------
)",
     .legend = {{'A', "unaligned altar"},
                {'k', "hostile asleep human mummy or hostile asleep random M"},
                {'f', "hostile human mummy"}},
     .scattered = "2 rolling boulder trap; 9 hostile cobra; 7 hostile random S; 6 random item; 6 random trap"},
};

}  // namespace

std::span<const Blueprint> archeologist_quest() { return archeologist_designs; }

}  // namespace naiad
