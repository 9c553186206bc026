// The levels of the Knight's Quest.
#include "lore/dungeon/quest/designs.hpp"

namespace naiad {
namespace {

constexpr Blueprint knight_designs[] = {
    {.site = Site::quest_home,
     .name = "the round table",
     .idea = "The marsh has crept up to the walls of Camelot, where the king sits on at a table of still water.",
     .lighting = Lighting::all,
     .map = R"(
PP.......PPPPPPPPPPPPPPPPPP........------PPPPPPPPPPPPPPPPPPPPPPPPPPPPP------P
P...........T..PPPPP....PPPPPPPP...|.*..-------------------------------..*.|P
........PPP..............PPP.......|....|.............................|....|P
.......PPP..............T........e.---+--..h..........---------.......--+---P
....................................|..............----.......----........|PP
....PPP..T.....e.......E.J..........|............---.............---......|PP
.T...............e.....PPPPPP.....e.|...........--.................--.....|PP
.T.............f......PPP......e....|..........--......g..g..g......--....|PP
.@...............T..P.ee....PPP.....|..g......--.......PPPPPPP.......--...|PP
Tp@.....T..........PPP..............+.........+.......PPPPPPPPP.k..c.--...|PP
.@.....P....T.......P...............|..g......--.......PPPPPPP.......--...|PP
.T.PPPPPP.....PPP................f..|..........--......g..g..g......--....|PP
......PP......PPPPP.e.e.PPP.........|...........--.................--.....|PP
.....PPPPP....e.T....PPPPP..........|............---.............---......|PP
....PPPPPPP.....PPPPP...............|........h.....----.......----........|PP
PPPPPPPPPPPPPPPPPPPPPP...P.....E...---+--..h..........---------.......--+---P
PPPPPPPPPPPPPPPPPPPPP...PPP........|....|.............................|....|P
PPPPPPPPPPPPPPPPPPPP...PPPPP.......|....-------------------------------..>.|P
PPPPPPPPPPPPPPPPPPP................------PPPPPPPPPPPPPPPPPPPPPPPPPPPPP------P
)",
     .legend = {{'k', "throne; quest leader"},
                {'h', "peaceful warhorse"},
                {'e', "hostile quasit"},
                {'E', "hostile random i"},
                {'f', "hostile ochre jelly"},
                {'J', "hostile random j"}},
     .scattered = "6 random trap"},
    {.site = Site::quest_way,
     .name = "the fens",
     .idea = "The road is lost among pools and willows, and jellies lie where the ground looks firmest.",
     .surround = Surround::cavern,
     .filling = "20% tree else pool",
     .lighting = Lighting::all,
     .scattered = "4 hostile quasit; 1 hostile random i; 2 hostile ochre jelly; 1 hostile random j; 9 random item; 4 "
                  "random trap"},
    {.site = Site::quest_halfway,
     .name = "the perilous chapel",
     .idea =
         "A chapel in the marsh is ringed with magic traps, and seven dead spots in the ring are the quiet ways in.",
     .traits = {SiteTrait::hard_walls, SiteTrait::hard_floor},
     .lighting = Lighting::all,
     .map = R"(
..PPPPPPPPPPPPPPPPPPP.PPPPPPP...............PPPPP....PPPPPPP......PPP....PPPP
..PPPPPPPPT.PPP.PPP.......PPP.....PPP.....PPPPPPPP....PPPPP.............PPPPP
..PPP.PPPP..............PPPPP..T....P....PPPPP.........P........PPP......PPPP
..................TPPPT.........P..PPP.PP.....................PPP............
......PPP.......PP.............PPP..P.....................................P..
.........PPPPP............T.....P...T....mmmmmmmmmmmmmmmmmmm............PPPP.
.......T....PPP..................T.......m.................m..............PP.
...PPPPPPPPPPP.......PPPP........PPP.....m..-------------..m..............PPP
.PPPPPPPP........PP.PPPPP................m..|...........|..m..............TP.
PPPPPPPP..PPP...PPPPPPPP....P..P......E..m.>|...A.......+..m.................
PPPPPPPPPPPP...PPPPPPPPP...PPP.PPPP......m..|...........|..m......P.......T..
PPPPPPP........PPPPPPPPPPPPTP.PPPPPP.....m..-------------..m.....PPPPPPPP....
..PPPT...............PPPPPPP.....PPP.....m.................m.......PPPPPPPPPP
......................PPPPP.......PPPP...mmmmmmmmmmmmmmmmmmm...T....PPPPPPPPP
..@......................PPPPPP................................PPPPPPPPPPPPPP
.@<@...........PPPPPP.......................................PPPPPPPPPPPPPPPPP
..@..........PPPPPPP..PP..........PPP...PPP............PPPPPPPPPPPPPPPPPPPPPP
.PPP......P...........T..........................PPP.....PPPPPPPPPPPPPPPPPPPP
..P......PPPPPPPP.T..T......................PPP...T.....PPPPPPPPPPPPPPTPPPPPP
)",
     .legend = {{'A', "neutral temple"},
                {'m', "", "45 magic trap; 7 anti-magic field"},
                {'E', "engraving Seven stones of the ring are cold. Tread on those."}},
     .scattered = "15 hostile quasit; 3 hostile random i; 7 hostile ochre jelly; 2 hostile random j; 15 random item"},
    {.site = Site::quest_depths,
     .name = "dripping caves",
     .idea = "The marsh drains into caves full of springs and drips, where armor rusts and the jellies are thickest.",
     .surround = Surround::cavern,
     .scattered = "2 fountain; 3 rust trap; 4 hostile quasit; 1 hostile random i; 4 hostile ochre jelly; 1 hostile "
                  "random j; 11 random item; 2 random trap"},
    {.site = Site::quest_goal,
     .name = "the mirrored cave",
     .idea = "One half of the cave is the image of the other, with fire for water, and Ixoth lies where you came in.",
     .traits = {SiteTrait::hard_walls},
     .lighting = Lighting::all,
     .map = R"(
                   ........                     ........
             ....*...f......                   ......f...*....
           ........PPPPP.....                 .....~~~~~........
            ......PPPPPPP.....               .....~~~~~~~......
           ..f.....PPPPP.......             .......~~~~~.....f..
     ................................F................................
  ...........      .....................................      ...........
..............             ..........F..........             ..............
..*@.....P....            ......P....F....~......            ....~......*..
..@<@...PPP....           .....P..f..F..f..~.....           ....~~~....n...
 .*@.....P.....           ......P....F....~......           .....~......*.
  ............             ..........F..........             ............
   ..........      .....................................      ..........
    .................................F.................................
           ........PPPPPPP......           ......~~~~~~~........
           .......PPPPPPPPP.....           .....~~~~~~~~~.......
             ...*..PPPPPPP.....             .....~~~~~~~..*...
               .......f.......               .......f.......
                  ..........                   ..........
)",
     .legend = {{'f', "hostile ochre jelly"}},
     .scattered =
         "3 spiked pit; 15 hostile quasit; 3 hostile random i; 2 hostile random j; 7 random item; 4 random trap"},
};

}  // namespace

std::span<const Blueprint> knight_quest() { return knight_designs; }

}  // namespace naiad
