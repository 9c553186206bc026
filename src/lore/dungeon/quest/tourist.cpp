// The levels of the Tourist's Quest.
#include "lore/dungeon/quest/designs.hpp"

namespace naiad {
namespace {

constexpr Blueprint tourist_designs[] = {
    {.site = Site::quest_home,
     .name = "the grand hotel",
     .idea =
         "You land at the pier of a seaside hotel, where centaurs have the beach and spiders have booked a whole wing.",
     .lighting = Lighting::all,
     .map = R"(
..............-------------------------------------------------------------..
..............|..w..|...*.|..w..|.....|.......c...|..g..|.....|..*..|...>.|..
..........T...|.....|.....|.....|.....|.g...l...g.|.....|.....|.....|.....|..
..............---+-----+-----+-----+---...........---+-----+-----+-----+---..
..T...........+..........v............+...........+.......................|..
..............---+-----+-----+-----+---...g...g...---+-----+-----+-----+---..
..............|.....|.....|.....|.....|.....{.....|.....|.....|.....|.....|..
......T.......|..w..|..w..|..w..|..w..|...........|.....|..g..|...*.|.....|..
..............-------------------------.g.......g.-------------------------..
..............................f.......|...........|....f.....f..........E....
......................................------+------...................e......
...T...................J....PPPPPPPP.........................................
....................T.......PPPPPPPP.......E...................T.............
..............T........................................T..f..........e..T....
......................PPPP...........................PPPPP.........e.........
.................PPPPPPPPPPPPPP............e....PPPPPPPPPPPPPPP..............
PPPPP...@...PPPPPPPPPPPPPPPPPPPPPPPP.......PPPPPPPPPPPPPPPPPPPPPPPPP.......PP
PPPPPPPPp@PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP
PPPPPPPP@.PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP
)",
     .legend = {{'w', "web"},
                {'v', "hostile giant spider"},
                {'e', "hostile giant spider"},
                {'E', "hostile random s"},
                {'f', "hostile forest centaur"},
                {'J', "hostile random C"}},
     .scattered = "3 random trap"},
    {.site = Site::quest_way,
     .name = "the scenic route",
     .idea = "The guidebook recommends this walk by the lakes, and does not mention the spiders.",
     .surround = Surround::cavern,
     .filling = "60% tree else pool",
     .lighting = Lighting::all,
     .scattered = "2 web; 4 hostile giant spider; 1 hostile random s; 2 hostile forest centaur; 1 hostile random C; 1 "
                  "hostile soldier; 9 random item; 2 random trap"},
    {.site = Site::quest_halfway,
     .name = "the guided tour",
     .idea = "One high street passes every sight of a walled town: the barracks, the shops, the temple, the zoo and "
             "the morgue.",
     .traits = {SiteTrait::hard_walls, SiteTrait::hard_floor},
     .lighting = Lighting::all,
     .map = R"(
...T.....|.........---------...---------------.............-------...........
.........--------..|.......|...|.............|...-------...|.....|...........
T........|......|..|...s...|...|......A......|...|.....|...+..c..|...........
.........|..b...|..|.......|...|.............|...|..*..|...|.....|...........
.T.......|......|..|.......|...-------+-------...|.....|...-------...........
.........|......|..----+----.....................---+---.....................
.........----+---.....................................................-------
....T....|....................T.....W.........T.............--------..|.....|
..T......|..................................................|......|..|.....|
.@<@....E"...........W............{...U...{.........W.......+..b...|..L..>..|
..@......|..................................................|......|..|.....|
......T..|....................T.........W.....T.............--------..|.....|
.........----+---.....................................................-------
.........|......|..----+----.....................--------....................
.........|..b...|..|.......|....------+------....|......|...---+---..........
TT.......|......|..|...r...|....|...........|....+..m...|...|.....|..........
.........|......|..|.......|....|.....z.....|....|......|...|..*..|..........
...T.T...--------..|.......|....|...........|....--------...|.....|..........
....T..T.|.........---------....-------------...............-------..........
)",
     .legend = {{'b', "barracks"},
                {'s', "general shop"},
                {'r', "random shop"},
                {'A', "any temple"},
                {'z', "zoo"},
                {'m', "morgue"},
                {'U', "statue of a tourist"},
                {'W', "peaceful watchman"},
                {'E', "engraving Visitors are asked not to wake the garrison."}},
     .scattered = "13 hostile giant spider; 3 hostile random s; 5 hostile forest centaur; 2 hostile random C; 4 "
                  "hostile soldier; 13 random item; 7 random trap"},
    {.site = Site::quest_depths,
     .name = "the wrong quarter",
     .idea = "You have strayed off the map, among soldiers on leave and those who live on them.",
     .surround = Surround::rooms,
     .scattered = "3 hostile giant spider; 1 hostile random s; 2 hostile forest centaur; 3 hostile soldier; 1 hostile "
                  "succubus or hostile incubus; 10 random item; 4 random trap"},
    {.site = Site::quest_goal,
     .name = "the canal quarter",
     .idea = "Bridges lead from one bank of a canal town to the next, past the Kops and their prisoner, to the house "
             "of the thief.",
     .traits = {SiteTrait::hard_walls},
     .lighting = Lighting::all,
     .map = R"(
---------...............}}}..-------------..........}}}.....-----------------
|.......|..--------.....}}}..|.......F...|..-------.}}}.....|.......|.*.*..c|
|...s...|..|......|....}}}}..|.K.K.K.F.i.|..|.....|.}}}}....|.......|.......|
|.......+..|..b...|..........|.......L...|..|..b..|..}}}....|.......+.......|
|.......|..|......|..........|.K.Q.Z.F...|..|.....|..}}}....|..e....|.......|
---------..---+----...}}}}...|.......F...|..|.....|..}}}}...|.......|....n..|
......................}w}....------+------..---+---...}}}...|.......|.......|
......................}}}}............................}w}...|.......|.*....*|
..@....................}}}}......W...................}}}}...---S-------------
.@<@......W...{.........}}}}}}}}}}}}}}..}}}}}}w}}}}}}}}}....|...............|
..@.....................}}}}}}}}}}}}}}..}}}}}}}}}}}}}}}}....|....e......e...|
.........................}}}}...............W.......}}}.....|...............|
............----+----.....}}}......................}}}}.....--------L--------
----+----...|.......|.....}}}...---+----..---+---..}}}.......................
|.......|...|.v.v...|....}}}}...|......|..|.....|............................
|...r...|...|.....v.|...........|..m...|..|..b..|............................
|.......|...|*......|...........|......|..|.....|...}}}......................
|.......|...---------...}}}}....|......|..-------...}}}}.....................
---------...............}}}.....--------.............}}}.....................
)",
     .legend = {{'b', "barracks"},
                {'s', "general shop"},
                {'r', "random shop"},
                {'m', "morgue"},
                {'v', "hostile succubus or hostile incubus"},
                {'K', "hostile waiting Keystone Kop"},
                {'Q', "hostile waiting Kop Sergeant"},
                {'Z', "hostile waiting Kop Lieutenant"},
                {'i', "prisoner"},
                {'W', "peaceful watchman"},
                {'w', "moat; hostile giant eel"},
                {'e', "hostile giant spider"}},
     .scattered = "7 hostile giant spider; 2 hostile random s; 3 hostile forest centaur; 1 hostile random C; 2 hostile "
                  "soldier; 9 random item; 7 random trap"},
};

}  // namespace

std::span<const Blueprint> tourist_quest() { return tourist_designs; }

}  // namespace naiad
