// The levels of the Priest's Quest.
#include "lore/dungeon/quest/designs.hpp"

namespace naiad {
namespace {

constexpr Blueprint priest_designs[] = {
    {.site = Site::quest_home,
     .name = "the emptied churchyard",
     .idea = "The dead of the churchyard stand at all three doors of the great temple, whose altar has gone cold.",
     .traits = {SiteTrait::graveyard},
     .lighting = Lighting::all,
     .map = R"(
TTTTTTTTTTTTTTTTTTTT..........................-----------TTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTT....................x..........|.........|TTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTT....T............x.x.......e.......+.........|TTTTTTTTTTTTTTTTTTTT
TTTTTTTT....x..Tx.T...........f...............|...g.....|TTTTTTTTTTTTTTTTTTTT
TTTT........xe...............x.e.x...........x|.........|TTTTTTTTTTTTTTTTTTTT
T........T....f.xEex.--------------------------.........------------TTTTTTTTT
.......T.........T...|.............................................---TTTTTTT
............e.x..T...|...|...|...|...|...|...|........g..............--TTTTTT
..@..........x...T...|......g...............................g.........|TTTTTT
.@p@....x.......x....+..{......................................l..A.c.|TTTTTT
..@........E...e.....|......g...............................g.........|TTTTTT
..............ex...x.|...|...|...|...|...|...|........g..............--TTTTTT
............e.x..x...|.............................................---TTTTTTT
...........T.x.......--------------------------.........------------TTTTTTTTT
TT...........T..........x.........x....f..x...|.........|TTTTTTTTTTTTTTTTTTTT
TTTTT..........T..........................W...|...g.....|TTTTTTTTTTTTTTTTTTTT
TTTTTTTTT.x...E....e..........e....x.x......e.+.........|TTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTT....x.......x....x.........x...|......>..|TTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTT........................-----------TTTTTTTTTTTTTTTTTTTT
)",
     .legend = {{'A', "unaligned altar"},
                {'x', "grave"},
                {'e', "hostile human zombie"},
                {'E', "hostile random Z"},
                {'f', "hostile wraith"},
                {'W', "hostile random W"}},
     .scattered = "6 random trap"},
    {.site = Site::quest_way,
     .name = "the charnel houses",
     .idea = "Room after room has been given over to the dead.",
     .traits = {SiteTrait::graveyard},
     .surround = Surround::rooms,
     .scattered = "2-3 morgue; 4 hostile human zombie; 1 hostile random Z; 2 hostile wraith; 1 hostile random W; 9 "
                  "random item; 4 random trap"},
    {.site = Site::quest_halfway,
     .name = "four ossuaries",
     .idea = "Every way to Moloch's temple but a hidden one is through a morgue, and so is every way on from it.",
     .traits = {SiteTrait::hard_walls, SiteTrait::hard_floor, SiteTrait::graveyard},
     .map = R"(
             ----------                               ----------
             |........|   -------------------------   |........|
     ########+...m....+###+...x...x...x...x...x...+###+...m....+########
     #       |........|   |.......................|   |........|       #
-----+-----  ----------   |....---------------....|   ----------  -----+-----
|.........|               |....|.............|....|               |.........|
|.@.......|               |....|.............|....|               |.........|
|@<@.....ES###############S....+......A......+....|               |.......>.|
|.@.......|               |....|.............|....|               |.........|
|.........|               |....|.............|....|               |.........|
-----+-----  ----------   |....---------------....|   ----------  -----+-----
     #       |........|   |.......................|   |........|       #
     ########+...m....+###+...x...x...x...x...x...+###+...m....+########
             |........|   -------------------------   |........|
             ----------                               ----------
)",
     .legend =
         {{'A', "unaligned temple"}, {'m', "morgue"}, {'x', "grave"}, {'E', "engraving The sexton had his own door."}},
     .scattered = "13 hostile human zombie; 5 hostile random Z; 7 hostile wraith; 2 hostile random W; 15 random item; "
                  "7 random trap"},
    {.site = Site::quest_depths,
     .name = "the deep crypts",
     .idea = "The oldest dead lie deepest, and the wraiths have the run of their vaults.",
     .traits = {SiteTrait::graveyard},
     .surround = Surround::rooms,
     .scattered = "3-4 morgue; 5 grave; 3 hostile human zombie; 1 hostile random Z; 4 hostile wraith; 1 hostile random "
                  "W; 11 random item; 4 random trap"},
    {.site = Site::quest_goal,
     .name = "the sunken temple",
     .idea = "Nalzok has built your own temple again in a lake of lava, which runs where the pews should be.",
     .traits = {SiteTrait::hard_walls, SiteTrait::graveyard},
     .lighting = Lighting::all,
     .map = R"(
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~-----------~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|.*.....*.|~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|.........|~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|...f.....~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|.........|~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~---------~~---------------.........----------~|~~~~~~~~~
~~~.....~~~~~~~~~~~~~|........~~......~~...........................---~~~~~~~
~~.......~~~~~~~~~~~~|........~~......~~..........~~~.f...|..........--~~~~~~
~~.@.....~~~~~~~~~~~~|....~~..~~..~~..~~..~~.....~~~~~....|.f.........|~~~~~~
~.@<@.....~~~~~~....."....~~..~~..~~..~~..~~.....~~~~~....|....n..A.*.|~~~~~~
~..@.......~~~~......|....~~..~~..~~..~~..~~.....~~~~~....|.f.........|~~~~~~
~~..........~~...~~~~|....~~......~~......~~......~~~.f...|..........--~~~~~~
~~~~~....~......~~~~~|....~~......~~......~~.......................---~~~~~~~
~~~~~~~~~~~....~~~~~~-----------------~~-------.........-----------~~~~~~~~~~
~~~~~~~~~~~~..~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|.........|~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...f.....|~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|.........|~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|.*.....*.|~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~-----------~~~~~~~~~~~~~~~~~~~~
)",
     .legend = {{'A', "unaligned altar"}, {'f', "hostile waiting wraith"}},
     .scattered = "4 fire trap; 13 hostile human zombie; 5 hostile random Z; 2 hostile wraith; 2 hostile random W; 9 "
                  "random item; 3 random trap"},
};

}  // namespace

std::span<const Blueprint> priest_quest() { return priest_designs; }

}  // namespace naiad
