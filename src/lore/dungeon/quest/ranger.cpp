// The levels of the Ranger's Quest.
#include "lore/dungeon/quest/designs.hpp"

namespace naiad {
namespace {

constexpr Blueprint ranger_designs[] = {
    {.site = Site::quest_home,
     .name = "three rides",
     .idea = "Two winding trails to the grove are held by centaurs, and a minotaur sleeps across the straight one.",
     .lighting = Lighting::all,
     .map = R"(
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT..ee.TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTT...TTTTTTTT.e.....TTTTTTTTTTTe......TTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTT.....TTTTTT.........TTTTTTTT......e...TTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTT.......TTTTT.............TT.............TTTTTTTTTTTT........TTTTTTT
TTTTTTTT....TTT........fTTTTTTTTTe...E.TTT.....T..f.TTTTTTTT............TTTTT
TTTTTTT...TTTTTTTT....TTTTTTTTTTTTTTTTTTTTTTTTTTTT............g..........TTTT
TTT......TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT........g..T....TTT
TT.......TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT......T......g...TT
T..@......TTTTTTTTTTTTTTTTTTTTTb....TTTTTTTTTTTTTTTTTTTTTT.g...............TT
T.@p@............................m............................g...{.l.c.T...T
T..@......TTTTTTTTTTTTTTTTTTTTT....bTTTTTTTTTTTTTTTTTTTTTTTg................T
TT.......TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT.....T........>..T
TTT......TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT.......g..T.....TT
TTTTTTT...TTTTTTTT....TTTTTTTTTTTTTTTTTTTTTTTTTTTT............g...........TTT
TTTTTTTT....TTT.........TTTTTTTTT......TTT.....T....TTTTTTTT............TTTTT
TTTTTTTTTT.......TTTTT........e....TT.............TTTTTTTTTTT........TTTTTTTT
TTTTTTTTTTT.....TTTTTT....e....TTTTTTTT..fe.....eTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTT...TTTTTTTT..e.f.XTTTTTTTTTTT.......TTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT..E..TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
)",
     .legend = {{'m', "hostile asleep minotaur"},
                {'b', "fallen adventurer"},
                {'e', "hostile forest centaur"},
                {'E', "hostile random C"},
                {'f', "hostile scorpion"},
                {'X', "hostile random s"}},
     .scattered = "2 arrow trap; 2 bear trap; 2 pit"},
    {.site = Site::quest_way,
     .name = "the greenwood",
     .idea = "Centaurs shoot from the far side of every glade.",
     .surround = Surround::cavern,
     .filling = "tree",
     .lighting = Lighting::all,
     .scattered = "2 arrow trap; 5 hostile forest centaur; 1 hostile random C; 2 hostile scorpion; 1 hostile random s; "
                  "9 random item; 2 random trap"},
    {.site = Site::quest_halfway,
     .name = "the wumpus hunt",
     .idea = "Twenty dark caves are joined by tunnels, with bats and pits in them, and the wumpus sleeps by the stairs "
             "in one.",
     .traits = {SiteTrait::hard_walls, SiteTrait::hard_floor},
     .map = R"(
 ..@..          ...b.          ...b.          ...b.          ...b.
..@<@..########...1...########...1...########..oo...########...1...
 ..@..          .....          .....          .....          .....
    ##             ##             ##             ##             ##
     ##             ##             ##             ##             ##
      ##             ##             ##             ##             ##
      ...b.          ...b.          ...b.          ...b.          ...b.
     .......        ..oo...########...1...        ...1...########.......
      .....          .....          .....          .....          .....
      ##                            ##                            ##
     ##                            ##                            ##
 ...b.          ...b.          ...b.          ...b.          ...b.
.......########...1...        ...2...########...w...        .......
 .....          .....          .....          >....          .....
     ##             ##                            ##             ##
      ...b.          ...b.          ...b.          ...b.          ...b.
     ...1...########..oo...########...1...########...2...########.......
      .....          .....          .....          .....          .....
)",
     .legend = {{'b', "hostile giant bat or hostile bat or hostile vampire bat"},
                {'w', "hostile asleep wumpus"},
                {'o', "spiked pit"},
                {'1', "engraving Cold air blows from one of these tunnels."},
                {'2', "engraving Something reeks, not far from here."}},
     .scattered = "4 hostile forest centaur; 3 hostile scorpion; 1 hostile random s; 15 random item; 2 random trap"},
    {.site = Site::quest_depths,
     .name = "the dry burrows",
     .idea = "The forest gives out, and the scorpions have riddled the caves beyond it with pits.",
     .surround = Surround::cavern,
     .scattered = "4 pit; 3 hostile forest centaur; 1 hostile random C; 4 hostile scorpion; 1 hostile random s; 10 "
                  "random item; 2 random trap"},
    {.site = Site::quest_goal,
     .name = "claw to sting",
     .idea = "The burrow has the shape of its maker: you come in at a claw, and Scorpius waits in the sting.",
     .traits = {SiteTrait::hard_walls},
     .map = R"(
                                                  .....
                                                 .......    ...
                                                ..n..........f........
                                                ........    ...  ...f..
 @....              *f#   *f#   *f#   *f#      .. .....            .....
@<@....               ##    ##    ##    ##    c.                      ...
   ...........         ##    ##    ##    ##                            ...
.......     ...        ##    ##    ##    ##                           ..f..
 .....       .......   #  .............  #                             ...
           ................................                           ...
          ...................................                       ....
          ........................................                 ..f..
          ........................................... ...    ..........
           ................................    ... ....f......f...
 .....       .......   #  .............  #            ...    ...
.......     ...        ##    ##    ##    ##
   ...........         ##    ##    ##    ##
.c.....               ##    ##    ##    ##
 .....              *f#   *f#   *f#   *f#
)",
     .legend = {{'f', "hostile scorpion"}},
     .scattered = "9 hostile forest centaur; 2 hostile random C; 3 hostile random s; 6 random item; 7 random trap"},
};

}  // namespace

std::span<const Blueprint> ranger_quest() { return ranger_designs; }

}  // namespace naiad
