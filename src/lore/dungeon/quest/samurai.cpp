// The levels of the Samurai's Quest.
#include "lore/dungeon/quest/designs.hpp"

namespace naiad {
namespace {

constexpr Blueprint samurai_designs[] = {
    {.site = Site::quest_home,
     .name = "the crooked gate",
     .idea =
         "The only gate turns three times between its doors, and ninja and wolves have already won the first court.",
     .lighting = Lighting::all,
     .map = R"(
TTTTTTTTTTTTT.............}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
TTTTTTTT...........j......}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
TTTT.....T...T............}}-----------------------------------------------}}
TT.....T....eT.T..........}}|.......|.....................................|}}
............f.........T..e}}|.g.....+..g..................---------------.|}}
.............T............}}|.......|........T........T...|......|.....c|.|}}
................T...T.....}}------..|.....................|..g...|......|.|}}
.........T.......e........}}|.......|...T.................|......---+----.|}}
..@..T......T......T......}}|.....g.|..................g..|......|......|.|}}
.@p@....T......E..........}}|.......|.......PPP.PPP.......+....g.+....k.|.|}}
..@................T......}}-----+---.....PPPPP.PPPPP..g..|......|......|.|}}
...................T..T...}}|.......|....PPPPPP.PPPPPP....|......---+----.|}}
...............j..........}}|..e..j.|.....PPPPP.PPPPP.....|..g...|......|.|}}
.............e..............+.......|.......PPP.PPP.......|......|.....>|.|}}
........T............e......|....e..|.....T..........T....---------------.|}}
T..........T.......T....f.}}|.......|.....................................|}}
TT......T..........j..j.e.}}-----------------------------------------------}}
TTT................T..j...}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
TTTTTT.........TTTTT......}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
)",
     .legend = {{'k', "throne; quest leader"},
                {'e', "hostile wolf"},
                {'E', "hostile random d"},
                {'j', "hostile ninja"},
                {'f', "hostile stalker"}},
     .scattered = "6 random trap"},
    {.site = Site::quest_way,
     .name = "the pine hills",
     .idea = "Wolves run among the pines, and not all that follows them can be seen.",
     .surround = Surround::cavern,
     .filling = "tree",
     .lighting = Lighting::all,
     .scattered =
         "5 hostile wolf; 1 hostile random d; 2 hostile stalker; 2 hostile ninja; 9 random item; 4 random trap"},
    {.site = Site::quest_halfway,
     .name = "four storehouses",
     .idea = "The enemy's keep has a locked tower at each corner, with arms, armor, gems and tools for a whole war.",
     .traits = {SiteTrait::hard_walls, SiteTrait::hard_floor},
     .lighting = Lighting::all,
     .map = R"(
TT..T......T.TT.--------TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT--------........T.
T...............|.aaaa.-------------------------------------.bbbb.|........T.
..T.............|.aaaa.|...................................|.bbbb.|.......T..
...T...T........----L---.j...............................j.---L----....T...T.
T.......T.........|.............................................|............
..................|...........-----------------------...........|...........T
..................|...........S.....|..j....|.......|...........|............
..T.........T.....|...........|..s..|......t+...s...|...........|.....T......
..@.......T.......|..s........|.....|.......|.......|.s.........|............
.T<@..............+...........|.>...|....j..|......t+...........S............
..@.........T.....|..s........|.....|.......|.......|.s.........|..........T.
..................|...........|..s..+t......|...s...|...........|............
..............T...|...........|.....|..j....|.......|...........|..........T.
T...T.............|...........-----------------------...........|......T...T.
...........T......|.............................................|...T........
...T.T..........----L---.j...............................j.---L----..........
.T.......T...T..|.qqqq.|...................................|.vvvv.|..T.......
................|.qqqq.-------------------------------------.vvvv.|..........
.......T........--------TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT--------.....T....
)",
     .legend = {{'a', "random weapon"},
                {'b', "random armor"},
                {'q', "random gem"},
                {'v', "random tool"},
                {'t', "squeaky board"},
                {'s', "hostile waiting samurai"},
                {'j', "hostile ninja"}},
     .scattered = "8 hostile wolf; 1 hostile random d; 4 hostile stalker; 4 random trap"},
    {.site = Site::quest_depths,
     .name = "the singing floors",
     .idea = "The floors of these halls are laid to squeak, so that the ninja know where you are.",
     .surround = Surround::rooms,
     .scattered = "6 squeaky board; 3 hostile wolf; 1 hostile random d; 2 hostile stalker; 3 hostile ninja; 10 random "
                  "item; 2 random trap"},
    {.site = Site::quest_goal,
     .name = "ring within ring",
     .idea = "Three walls ring the usurper, and each has one gap, which is never in the same place twice.",
     .traits = {SiteTrait::hard_walls, SiteTrait::no_teleport},
     .lighting = Lighting::all,
     .map = R"(
-------------------------------------------------------------------
|.................................................................|
|.@....--------------------1--------------------------------......|
|@<@...|...................................................|......|
|.@....|..j...---------------------------2-----------...j..|......|
|......|......|.....................................|......|......|
|......|......2...j..------3------------------......|......|......|
|......|......|......|.......................|......|......|......|
|......|......|......|...s...---------...s...|......|......|......|
|......1......|..s...3.......|...n...|.......3...s..|......1......|
|......|......|......|...s...|.......|...s...|......|......|......|
|......|......|......|.......................|......|......|......|
|......|......|......------------------3------..j...2......|......|
|......|......|.....................................|......|......|
|......|..j...-----------2---------------------------...j..|......|
|......|...................................................|......|
|......--------------------------------1--------------------......|
|.................................................................|
-------------------------------------------------------------------
)",
     .legend = {{'1', "wall", "1 floor"},
                {'2', "wall", "1 floor"},
                {'3', "wall", "1 floor"},
                {'s', "hostile waiting samurai"},
                {'j', "hostile ninja"}},
     .scattered = "4 squeaky board; 2 dart trap; 2 spiked pit; 9 hostile wolf; 1 hostile random d; 6 hostile stalker; "
                  "14 random item"},
};

}  // namespace

std::span<const Blueprint> samurai_quest() { return samurai_designs; }

}  // namespace naiad
