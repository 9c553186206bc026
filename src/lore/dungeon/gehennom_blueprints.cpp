// Gehennom, but for its towers.
#include "lore/dungeon/blueprint.hpp"

namespace naiad {
namespace {

constexpr Blueprint gehennom_designs[] = {
    {.site = Site::inferno,
     .name = "a maze",
     .idea = "Nothing but passages, and perhaps a minotaur.",
     .surround = Surround::maze,
     .scattered = maze_stock},
    {.site = Site::inferno,
     .name = "the furnace",
     .idea = "A maze whose walls are lava: all of it can be seen, and whatever flies goes straight.",
     .surround = Surround::maze,
     .filling = "lava",
     .lighting = Lighting::all,
     .scattered = maze_stock},
    {.site = Site::inferno,
     .name = "the hollow maze",
     .idea = "A maze round a hall where the minotaurs are fed.",
     .surround = Surround::maze,
     .map = R"(
.....................
.....................
....|...xxxxx...|....
........xxxxx........
....|...xxxxx...|....
.....................
.....................
)",
     .legend = {{'x', "", "1 minotaur; 3 fallen adventurer & random item"}},
     .scattered = maze_stock},
    {.site = Site::inferno,
     .name = "the lava lake",
     .idea = "Spits of rock wind through a lake of fire.",
     .surround = Surround::cavern,
     .filling = "lava",
     .lighting = Lighting::all,
     .scattered = "2 salamander; 7-11 random monster; 11-18 random gem or random item; 7-12 gold; 7-12 random trap"},
    {.site = Site::inferno,
     .name = "the pit",
     .idea = "A dark cavern, with demons in it.",
     .surround = Surround::cavern,
     .scattered = "3 random &; 7-11 random monster; 11-18 random gem or random item; 7-12 gold; 7-12 random trap"},
    {.site = Site::inferno,
     .name = "the cages",
     .idea = "What is locked up here is asleep, and lies on its treasure.",
     .surround = Surround::cavern,
     .lighting = Lighting::drawing,
     .map = R"(
FFFFFFF   FFFFFFF   FFFFFFF
F..&..F   F..*..F   F..&..F
F.*...L   L..?..F   L...*.F
FFFFFFF   FFFFFFF   FFFFFFF
   ~~~~~     ~     ~~~~~
FFFFFFF   FFFFFFF   FFFFFFF
F...*.L   F..&..L   L.?...F
F.?...F   F..*..F   F..*..F
FFFFFFF   FFFFFFF   FFFFFFF
)",
     .legend = {{'&', "asleep random &"}},
     .scattered = "7-11 random monster; 11-18 random gem or random item; 7-12 gold; 7-12 random trap"},
    {.site = Site::inferno,
     .name = "the frozen deep",
     .idea = "Even Gehennom has a winter, and its floor is ice.",
     .surround = Surround::cavern,
     .paving = "85% ice",
     .scattered = "2 ice devil; 1 ice vortex; 7-11 random monster; 11-18 random gem or random item; 7-12 gold; 7-12 "
                  "random trap"},
    {.site = Site::inferno,
     .name = "the black river",
     .idea = "One bridge joins two mazes, and the ferryman has not forgiven it.",
     .map = R"(
%%%%%%%%%%%%%%%%%%%%%%%%%%% ......}}}}}}}}....... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% .....}}}}}}}}}....... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% .....}}}}}}}}........ &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% ....}}}}}}}}}........ &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% ...}}}}}}}}}......... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% ...}}}}}}}}.......... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% ...}}}}}}}}}......... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% ....}}}}}}}}}........ &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% .....}}}}}}}}}....... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%%............f..........&&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% .......}}}}}}}}}..... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% .......}}}}}}}}}..... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% ......}}}}}}}}}...... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% .....}}}}}}}}}....... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% .....}}}}}}}}........ &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% .....}}}}}}}}}....... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% ......}}}}}}}}}...... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% .......}}}}}}}}}..... &&&&&&&&&&&&&&&&&&&&&&&&&&&
%%%%%%%%%%%%%%%%%%%%%%%%%%% ........}}}}}}}}}.... &&&&&&&&&&&&&&&&&&&&&&&&&&&
)",
     .legend = {{'%', "maze; landing"}, {'&', "maze; far landing"}, {'f', "bone devil; light"}},
     .scattered = "2 giant eel; 7-11 random monster; 11-18 random gem or random item; 7-12 gold; 7-12 random trap"},
    {.site = Site::valley,
     .name = "the dry river",
     .idea = "A dead river winds three times across the level, and each bend runs through a morgue.",
     .map = R"(
  .....                                                         -------------
 .........     ......                                 .......   |...........|
 ..@@@@@................         ........          .............|...........|
...@<@@@................... ..................  ......... ......"...........|
...@@@@@......       ...............  ................       ...|.....m.....|
 .........              .......            ........             |...........|
     ...                                                        |...........|
                                                                |...........|
-------------    ......           ........          .......     ---"---------
|...........| .............  .................. ...............  .....
|..........."........................  ................ ..............
|...........|....       ........----------- .......         ........
|...........|                   |.........|             ---------------------
|.....m.....|                   |....t....|             |...........|.......|
|...........|     .......       |.........|             |...........|....>..|
|...........|  .............    |.........|   ..........".....m.....|.fffff.|
|..........."........ ..........-----+-----.............|...........|.fffff.|
|...........|.....       ........................       |...........S.......|
-------------                 ................          ---------------------
)",
     .legend = {{'m', "morgue"}, {'t', "unaligned temple"}, {'f', "far landing"}},
     .scattered =
         "22 fallen adventurer; 6 ghost; 3 vampire bat; 4 random M; 4 random Z; 3 random V; 1 random L; 4 random "
         "armor; 4 random weapon; 3 random potion; 3 random scroll; 2 random wand; 2 random ring; 2 random spellbook; "
         "3 random tool; 3 random gem; 11 spiked pit or sleeping gas trap or dart trap or magic trap or squeaky board"},
    {.site = Site::asmodeus,
     .name = "the cold gallery",
     .idea = "A long hall of ice is lined with his statues, and not all of them are stone.",
     .surround = Surround::maze,
     .lighting = Lighting::drawing,
     .map = R"(
                                    -----------------------
                                    |iiiiiiiiiiiiiiiiiiiii|
    ---    ---    ---    ---    --- |ii}iiiiiiiiiiiiiiii}i|
    |s|    |s|    |s|    |s|    |s| |iiiii-------------iii|
-----i------i------i------i------i---iiiii|.....d.xxxx|iii|
|iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii|iiiii|.......xxxx|iii|
+iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii+iiiii|>\a........+iii|
|iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii|iiiii|.......xxxx|iii|
-----i------i------i------i------i---iiiii|.....d.xxxx|iii|
    |s|    |s|    |s|    |s|    |s| |iiiii-------------iii|
    ---    ---    ---    ---    --- |ii}iiiiiiiiiiiiiiii}i|
                                    |iiiiiiiiiiiiiiiiiiiii|
                                    -----------------------
)",
     .legend = {{'a', "peaceful Asmodeus"},
                {'d', "ice devil"},
                {'}', "pool"},
                {'i', "ice",
                 "2 random &; 3 random V; 1 random L; 1 ghost; 6 magic trap or sleeping gas trap or anti-magic field"},
                {'s', "", "4 statue trap; 6 statue of an ice devil"},
                {'x', "", "3 random scroll; 2 random weapon; 2 random armor; 2 random potion; 1 random gem"}}},
    {.site = Site::juiblex,
     .name = "the mire",
     .idea = "One firm path winds through a bog that is never the same twice, and of four fountains three are mimics.",
     .map = R"(
wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
wwwwwwwwwwwww,,,,,,,wwwwwwwwwwwwwww}}}}}}}}}}}wwwwwwwwwww,,,,wwwwwwwwwwwwwwww
wwwwwwww,,,,,,,www,,,wwwwwwwwww}}}}}}}}}}}}}}}}}}}wwwww,,,ww,,,,,wwwwwwwwwwww
wwwwwww,,,wwwwwwwww,,,wwwwwww}}}}}}}}}}}}}}}}}}}}}}}w,,,wwwwwwww,,,,,wwwwwwww
wwwwww,,,wwwwwwwwwww,,wwwwww}}}}}}}}},,,M,,,}}}}}},,,,wwwwwwwwwww,,,,,wwwwwww
wwwww,,,wwwwwwwwwwww,,,wwww}}}}}}}},,,,,,,,l,,},,,,}}}wwwwwwwwwww,,w,,,wwwwww
ww@@@,,wwwwwwwwwwwwww,,,www}}}}}}},,{,J,,,,,l,,,}}}}}}wwwwwwwwww,,,ww,,,fffww
@@@@@@@wwwwwwwwwwwwww,,,www}}}}}}}}l,,,,,,M,,,}}}}}}}}wwwwwwwwww,,wwwwfffffff
@@<@@@@wwwwwwwwwwwww,,,wwwww}}}}}}}}},,,M,,,}}}}}}}}}wwwwwwwwww,,,wwwwffff>ff
@@@@@@@wwwwwwwwwwww,,,wwwwwww}}}}}}}}}}}}}}}}}}}}}}}wwwwwwwwwww,,wwwwwfffffff
ww@@@wwwwwwwwwwww,,,,wwwwwwwwww}}}}}}}}}}}}}}}}}}}wwwwwwwwwwww,,,wwwwwwwfffww
wwwwwwwwwwwwwwww,,,wwwwwwwwwwwwwwww}}}}}}}}}}}wwwwwwwwwwwwwww,,,wwwwwwwwwwwww
wwwwwwwwwwwwwww,,,wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww,,,,wwwwwwwwwwwwww
wwwwwwwwwwwwww,,,wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww,,,,wwwwwwwwwwwwwwww
wwwwwwwwwwwwwww,,,,,wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww,,,,wwwwwwwwwwwwwwwwww
wwwwwwwwwwwwwwwwww,,,,,wwwww,,,,,,,,,,,wwwwwwww,,,,,,,,,,wwwwwwwwwwwwwwwwwwww
wwwwwwwwwwwwwwwwwwwww,,,,,,,,,wwwwwww,,,,,,,,,,,,wwwwwwwwwwwwwwwwwwwwwwwwwwww
wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
)",
     .legend = {{'w', "55% pool"},
                {'}', "pool", "2 jellyfish"},
                {'f', "far landing"},
                {'J', "Juiblex"},
                {'l', "lemure"},
                {'M', "giant mimic as fountain"},
                {',', "",
                 "2 giant mimic; 6 random P; 6 random b; 5 random j; 5 random F; 6 random potion; 3 random food; 2 "
                 "random gem; 2 sleeping gas trap; 2 magic trap; 2 anti-magic field"}}},
    {.site = Site::baalzebub,
     .name = "the honeycomb",
     .idea = "Twenty-one cells are joined by shut, locked and hidden doors, and the Lord of the Flies has the last.",
     .map = R"(
%%%%%%%%%%%%%%%%%%%%%%%
%%%%%%%%%%%%%%%%%%%%%%%            -------         -------         -------
%%%%%%%%%%%%%%%%%%%%%%%           --ccccc--       --ccccc--       --ccccc--
%%%%%%%%%%%%%%%%%%%%%%%    --------ccccccc---------ccccccc---------ccccccc|
%%%%%%%%%%%%%%%%%%%%%%%   --cccccc+cccccc---ccccccScccccc---cccccc+cccccc--
%%%%%%%%%%%%%%%%%%%%%%%   |ccccccc----+----ccccccc----+----ccccccc--------
%%%%%%%%%%%%%%%%%%%%%%%   --ccccc---ccccc---ccccc---ccccccLcccccc---ccccc--
%%%%%%%%%%%%%%%%%%%%%%%    ---+----ccccccc----+----ccccccc----S----ccccccc|
%%%%%%%%%%%%%%%%%%%%%%%   --ccccc---ccccccLcccccc---ccccc---ccccccScccccc--
%%%%%%%%%%%%%%%%%%%%%%%...Lccccccc---------ccccccc---------ccccccc----L---
%%%%%%%%%%%%%%%%%%%%%%%   --ccccc---ccccc---ccccc---ccccc---ccccc---ccccc--
%%%%%%%%%%%%%%%%%%%%%%%    ---+----ccccccc---------ccccccc----L----cccbc>c|
%%%%%%%%%%%%%%%%%%%%%%%   --ccccc---cccccc+cccccccLcccccc---ccccc---ccccc--
%%%%%%%%%%%%%%%%%%%%%%%   |ccccccc----S----ccccccc----+----ccccccc--------
%%%%%%%%%%%%%%%%%%%%%%%   --ccccccLcccccc---ccccc---ccccccSccccccc+cccccc--
%%%%%%%%%%%%%%%%%%%%%%%    --------ccccccc---------ccccccc---------ccccccc|
%%%%%%%%%%%%%%%%%%%%%%%           --ccccc--       --ccccc--       --ccccc--
%%%%%%%%%%%%%%%%%%%%%%%            -------         -------         -------
%%%%%%%%%%%%%%%%%%%%%%%
)",
     .legend = {{'%', "maze; diggable; landing"},
                {'b', "peaceful Baalzebub"},
                {'c', "",
                 "2 horned devil; 2 barbed devil; 3 random V; 1 random L; 1 ghost; 7 random trap; 3 random scroll; 2 "
                 "random weapon; 2 random armor; 2 random potion; 1 random gem; 2 lump of royal jelly"}}},
    {.site = Site::orcus,
     .name = "the dead town",
     .idea = "The shops are still stocked, and nobody is left to take your money.",
     .surround = Surround::maze,
     .map = R"(
---`----,,---------,,---`---,,-------,,----------
|......|,,|.......|,,|.....|,,|.....`,,|........|
`...x..|,,|...1...|,,|..x..`,,|..x..|,,|........|
|......`,,|.......|,,|.....|,,|.....|,,|....m...|
----"---,,----+----,,---"---,,---+---,,+........|
,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,----------
,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
,,,,,,,,,,g,,,,,,,,,,,,,,,,,g,,,,,,,,,,,,,,,,,,,,
,,,,,,,,g,,,,,,,,,,{,,,,,,,,,,,,,,,,,,-----------
,,,,,,,,,,,,g,,,,,,,,,,,,,,,,,g,,,,,,,|.........|
,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,+..s.v.s..|
,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,|.........|
----+----,,---"---,,----+----,,---+--,|....O..l.|
|.......|,,|.....|,,|.......|,,|....|,|.........|
|...a...|,,`..x..|,,|...2...|,,|..x.`,|.......>.|
|.......|,,|.....|,,|.......|,,|....|,|.........|
---------,,---`---,,---------,,--`---,-----------
)",
     .legend = {{'O', "Orcus"},
                {'v', "vampire lord"},
                {'s', "shade"},
                {'m', "morgue"},
                {'a', "unaligned altar"},
                {'g', "grave"},
                {'1', "abandoned general shop"},
                {'2', "abandoned random shop"},
                {'x', "random item; skeleton"},
                {'l', "magic lamp or magic marker"},
                {',', "",
                 "14 boulder; 3 vampire; 1 vampire lord; 3 human zombie; 3 ettin zombie; 3 giant zombie; 4 shade; 2 "
                 "random L; 3 random M; 5 random monster; 5 random item; 8 random trap"}}},
    {.site = Site::vibrating_square,
     .name = "the last maze",
     .idea = "One square of a plain maze trembles, and nothing marks it.",
     .surround = Surround::maze,
     .scattered = maze_stock},
    {.site = Site::sanctum,
     .name = "the burning isle",
     .idea = "Moloch's temple stands in a ring of fire on a lake of lava, and its one causeway is at the back.",
     .lighting = Lighting::all,
     .map = R"(
                                            ~~~~~~~~~~~~~~~
                                      ~~,,,,,,,,,,,,,,,,,,,,,,~~~
                                   ~~,,,,,~~~~~~~~~~~~~~~~~~,,,,,~~~
            -----------         ~~,,,,,~~~~~~~~~~~~~~~~~~~~~~~~,,,,,~~~
            |.........|       ~,,,,,~~~~,,,,,,,,,,,,,,,,,,,,,,,~~~,,,,~~~
            |.........|      ~,,,~~~~~~~,,,,fffffffffffffff,,,,~~~~~,,,~~~
---------   |.........|    ~~,,,~~~~~~~~,,,,f------d------f,,,,~~~~~~,,,~~~~
|.......|   |.........|    ~,,,~~~~~~~~~,,,,f|...........|f,,,,~~~~~~~,,,~~~
|.@@@@..|   |.........|,,,,,,,~~~~~~~~~~,,,,f|...........|f,,,,~~~~~~~~,,,~~~
|.@<@@..+###+....m....L,,,,,,~~~~~~~~~~~,,,,fd.....h.....df,,,,,,,,,,,,,,,,~~
|.@@@@..|   |.........|,,,,,,,~~~~~~~~~~,,,,f|...........|f,,,,~~~~~~~~,,,~~~
|.......|   |.........|    ~,,,~~~~~~~~~,,,,f|...........|f,,,,~~~~~~~,,,~~~
---------   |.........|    ~~,,,~~~~~~~~,,,,f------d------f,,,,~~~~~~,,,~~~~
            |.........|      ~,,,~~~~~~~,,,,fffffffffffffff,,,,~~~~~,,,~~~
            |.........|       ~,,,,,~~~~,,,,,,,,,,,,,,,,,,,,,,,~~~,,,,~~~
            -----------         ~~,,,,,~~~~~~~~~~~~~~~~~~~~~~~~,,,,,~~~
                                   ~~,,,,,~~~~~~~~~~~~~~~~~~,,,,,~~~
                                      ~~,,,,,,,,,,,,,,,,,,,,,,~~~
                                            ~~~~~~~~~~~~~~~
)",
     .legend =
         {{'h', "unaligned high temple; light"},
          {'m', "morgue; darkness"},
          {'f', "fire trap"},
          {'d', "wall", "1 secret door"},
          {',', "",
           "9 hostile aligned priest serving unaligned; 5 horned devil or barbed devil or marilith or nalfeshnee; 2 "
           "random L; 3 random V; 4 random armor; 3 random tool; 4 random potion; 5 random scroll"}}},
};

}  // namespace

std::span<const Blueprint> gehennom_blueprints() { return gehennom_designs; }

}  // namespace naiad
