// The puzzles of Sokoban, six for each level. tests/world/make/sokoban_solutions.hpp holds a solution of each.
#include "lore/dungeon/blueprint.hpp"

namespace naiad {
namespace {

constexpr Mark arrival{'>', "down stairs; landing"};

constexpr Blueprint puzzle(Site site, std::string_view name, std::string_view idea, std::string_view map) {
    return {.site = site,
            .name = name,
            .idea = idea,
            .lighting = Lighting::all,
            .map = map,
            .legend = {arrival, {'^', "hole"}},
            .scattered = "4 random food; 1 random ring; 1 random wand",
            .flip = Flip::never};  // so that a solution can be told to a friend
}

constexpr Blueprint entry_puzzle(std::string_view name, std::string_view idea, std::string_view map) {
    Blueprint design = puzzle(Site::sokoban_1, name, idea, map);
    design.legend = {arrival, {'^', "pit"}};
    design.scattered = "2 scroll of earth; 4 random food; 1 random ring; 1 random wand";
    return design;
}

/// A mimic out of reach behind a boulder would stop it for good. So each `m` can be walked to on arrival, or lies
/// where no boulder has to roll.
constexpr Blueprint prize_puzzle(std::string_view name, std::string_view idea, std::string_view map) {
    Blueprint design = puzzle(Site::sokoban_4, name, idea, map);
    design.legend = {arrival,
                     {'^', "hole"},
                     {'z', "zoo"},
                     {.symbol = 'm', .among = "2 giant mimic"},
                     {.symbol = 'p',
                      .among = "1 prize uncursed bag of holding or prize uncursed amulet of reflection & "
                               "engraving Elbereth & cursed scroll of scare monster"}};
    return design;
}

constexpr Blueprint sokoban_designs[] = {
    entry_puzzle("the cloister",
                 "Four covered walks go round a garth, and a boulder can change its course only where two ways cross.",
                 R"(
 -------------
 |..>--.--...|
 |.`..`..`...|
 |..--.-.--..|
 |-.|.`.`.|.-|
 |.`.`.......|
 |-.|...`.|.-|
 |..--.-.--`.|
 |.`...`...`.|
 |...--.--...|
-----------..|
|<^^^^^^^^^..|
--------------
)"),
    entry_puzzle("the hourglass", "What lies in the upper bulb must run through the neck one grain at a time.",
                 R"(
-----------
|.........|
|..-...-..|
|....`..`.|
--..-.-`.--
 --.`...--
  |-...-|
  |--`--|
 --..`..--
--..-.-..--
|...``..`.|
|..-.``-.>------------
|......`...^^^^^^^^^<|
----------------------
)"),
    entry_puzzle("the stables", "Two rows of stalls are so cramped that each boulder stands in the way of the next.",
                 R"(
---------------
|<^^^^^^^^^^..|
------------`.--
 |..|..|..|.`..|
 |>.`..`.`..`..|
 |.`|..|..|...--
 |-.--.--.--.-|
 |.....`....`.|
 |..|`.|.`|...|
 |..|..|..|...|
 ---|..|-------
    ----
)"),
    entry_puzzle("the mill wheel",
                 "Four paddles turn about an open hub, and each is joined to the next by a narrow rim.",
                 R"(
  ------
  |....----
 --...`...---
 |....`--.`.|
 |.--..--...|
--.--....``.|
|.....>``...|
|.......--.--
|...--..--.|
|...--``...------------
---.`..``..^^^^^^^^^^<|
  ----....-------------
     ------
)"),
    entry_puzzle("the terraces", "Boulders come down a hillside step by step, to pits that climb all the way back.",
                 R"(
-------       ---
|.>...---     |<|
|.......|     |^|
--..-.-`---   |^|
 |...`.`..|   |^|
 ---..-`-.--- |^|
   |..`..`..| |^|
   ---..-`-.--|^|
     |..`....||^|
     ---..-.`--^|
       |..``...^|
       ---......|
         ----...|
            -----
)"),
    entry_puzzle("the ford", "Three pits part two banks, and the far bank has too few boulders of its own.",
                 R"(
-------    -----
|.....--   |...--
|..-``.-----....--
|.`..``.^^^.`.``.|
|-.-`.------..-..|
|.`.....| |-....--
|.>.-...| |..-..|
----...-- |.`...|
   |---|  |...---
   |--------.`|
   |<^^^^^^^..|
   ------------
)"),
    puzzle(Site::sokoban_2, "the honeycomb",
           "Nine small cells open into one another, and hardly one has room to turn a boulder round.",
           R"(
 -------------
 |...|...|...|
 |....`.`....|
 |.`.-.>.-...|
---.|.---.|.---
|..`|`....|.`.|
|...`..-.`.`..|
|...|...`.|.`.|
--`---.-`---.--
 |...|`..|...|
 |...`.....`.|
 |.`---------------
 |..^^^^^^^^^^^^^<|
 ------------------
)"),
    puzzle(Site::sokoban_2, "the colonnade",
           "Boulders stand between the piers of a long hall, where only a few gaps lead from aisle to aisle.",
           R"(
    ---------
 ----...|...----
 |...`.`...`...|
 |.-.--.-`--.-.|
--...`.`....`..--
|>..-.--.--`-...|
--.`.......`.`.-|
 |.-.--.-`--.-`-|
 |..`...`..`....|
 |---...|...|...|
--------------`.|
|<^^^^^^^^^^^^..|
-----------------
)"),
    puzzle(Site::sokoban_2, "the keep",
           "You arrive in the middle of a crowded keep, and must break out through its narrow gates.",
           R"(
-------------------
|..^^^^^^^^^^^^^^<|
|.`----------------
|...-------...|
|..`....`...`.|
--.---.-.---.--
 |.|...`...|.|
 |`..-`.`-...|
 |.-.`.>.`.-.|
 |...-`..-..`|
 |.|..`.`..|.|
--.---.-`---.--
|.``....`.....|
|...-------...|
-----     -----
)"),
    puzzle(Site::sokoban_2, "the twin towers",
           "Two towers with the same walls feed one shaft of holes that rises between them.",
           R"(
        ---
        |<|
------  |^|  ------
|....---|^|---....|
|.-....||^||.`..-.|
|...-..||^||..-...|
--.....||^||..`..--
 |.--.--|^|--`--.|
--....--|^|--...`--
|...-..||^||..-...|
|.-..`.||^||.`..-.|
|..`-.--|^|--.-...|
---...---^---..`---
  |.-..`.^.`.`-.-|
  |...```..``....|
  -----..>..------
      -------
)"),
    puzzle(Site::sokoban_2, "the canal locks",
           "Three basins lie in a row, and each must be worked out with its own boulders to open the next.",
           R"(
 -----   -----   -----
--...--- |...--- |...--
|.`-`..---.`...---....--
|.`..`.^^^`.```^^^.....|
|-.-..----..-.`----.-..|
|..```.| |.....| |.`...|
|..-...| --...-- |..-.--
|.>..---  -----  |.`.`|
------           |-...|
           --------.`--
           |<^^^^^^..|
           -----------
)"),
    puzzle(Site::sokoban_2, "the great fish",
           "You come in at the mouth, and what the fish has swallowed must leave by its belly.",
           R"(
     --------
---- |......---
|..---..-.`...--
|...|.``..-.-`.--
--..`..--.``....--
 |-.-``...-.-...>|
--...`.--..`.``.--
|...|..`..-.-..--
|..---..-`....--
---- |..`...--|
     |`.---------------
     |..^^^^^^^^^^^^^<|
     ------------------
)"),
    puzzle(Site::sokoban_3, "the snail shell", "You arrive at the heart of a spiral, and the only way out is round it.",
           R"(
-----   -----
|...-----...|
|.`......`..|
|.`-----....|
--.|....--.--
 |.|.```..`|
 |.|.`>|`..|
--.|...|.-`|
|...----.`.|
|.`........|
|..`.----..|
--.`-------------
 |..^^^^^^^^^^^<|
 ----------------
)"),
    puzzle(Site::sokoban_3, "the great key",
           "The boulders are caught in the fretwork of the bow, and the holes are the shank.",
           R"(
   -------
 ---.....---
 |......`..|
--.-.-.-.-`--
|...........|
|.-.--`--.`.-----------------
|...|.>..``..^^^^^^^^^^^....|
|.-.--.--.`.------------.|.--
|.....`..``.|          |.|<|
--.-.-.-.-.--          -----
 |.``.`.`..|
 ---.....---
   -------
)"),
    puzzle(Site::sokoban_3, "the crossroads",
           "Four roads meet in a square so jammed that it must get worse before it gets better.",
           R"(
    -------
    |.....|
    |.-.-.|
----|..`..|----
|...|`-.-.|.>.|
|......`.`.`..|
|.-..-`.`-..-.|
|..``..`..``..|
|...|`-.-`|...|
----|...`.|----
    |.-.-.|
    |.....|
    --..-------------
     |..^^^^^^^^^^^<|
     ----------------
)"),
    puzzle(Site::sokoban_3, "the postern",
           "No boulder can be turned at the foot of the chute until a side passage has been mended.",
           R"(
   -----------
 ---....--...|
 |...--...`..--
 |.-..``-.-.>.|
--...-..``..-.--
|.`-.`.--.-..`.|
|..`...|....|..|
|.``-.`.`...|---
--.`....|...|
 |......|----
 --^|.--|
  |^|.------------
  |....^^^^^^^^^<|
  ----------------
)"),
    puzzle(Site::sokoban_3, "the switchback", "One road doubles back twice on its way down, and every bend is blocked.",
           R"(
--------------
|...|...|....|
|>.`...``..`.|
|...|...|.`..|
|---------.-.|
|-...|...|...|
|...`.....`..|
|..``|...|...|
--`-.|-------|
 |...|...|...--
 |.`.......`..|
 |...|...|.`..|
------------`.|
|<^^^^^^^^^^..|
---------------
)"),
    puzzle(Site::sokoban_3, "the eye", "Boulders gather under both lids, and all must leave by the corner of the eye.",
           R"(
     -------
  ----.....----
  |...``-.....|
 --.....`.`...--
 |..-.--.--.-..|
--...-.....-..`-------------
|.......-...``..^^^^^^^^^^<|
--...-.....-..`-------------
 |..-.--`--.-`.|
 --.`.....`...--
  |.`...-..`..|
  ----..>..----
     -------
)"),
    prize_puzzle("the crown",
                 "Jewels are set in three points and a band, with few ways down from the one to the other.",
                 R"(
-----  -----  -----
|...-- |...| --.m.|
|....--|.`.|--.`..|
--..m..|..`|..`..---------
 |.....`..`.....`| |p|p|p|
 |`-.-.--`--.-.-.| |+|+|+|
 |..m..|...|..`..| |.....|
 |...|.`...`.|.m.| |.....|
 |-.---.-.-`---.-| |..z..|
 |.....```.m.`.`.| |.....|
 |..m.|..>..|..`.| |.....|
 |...---------...| |.....|
 |..-|       |---| |-+----
 |..-----------------.|
 |..^^^^^^^^^^^^^^^^^.|
 ----------------------
)"),
    prize_puzzle("the cathedral", "A crowded crossing empties down a narrow nave, and you come in against the stream.",
                 R"(
      -----
     --...--
     |.m...|
 ----|..-..|----
--...|.....|...--
|.`....`.`....`.|  -------
|m.-.m-.-.-m.-.m|  |p|p|p|
|...`.``.`....`.|  |+|+|+|
--...|...`.|...--  |.....|
 |---|.-`-.|----   |.....|
 |---|..`..|       |..z..|
 |...|.-.-`--      |.....|
 |...`.``.`.|      |.....|
 |m``.|.>...|      |.....|
 |..--------|      |+-----
 |.`----------------.|
 |..^^^^^^^^^^^^^^^^.|
 ---------------------
)"),
    prize_puzzle("the two wards", "Four holes cut the outer ward from the inner, which needs what the outer can spare.",
                 R"(
 ----------   ----- -----
 |...--...--  |...---.m.|
--..`.m`.`.|  |m...`.`..--
|..-.-.-...----..--.-.-`.|
|.m.>...``.^^^^....`.`...|
|..-.-.-..-----..-.-..-..|
--.....`.`|   |.``.`..``--
 |...--...|   |...|.-`m.|
-----------   ----|.....|
|.....+p|         --..`--
|.....|-|          --..|
|..z..+p|           |..|
|.....|-|           |.`|
|.....+p|           |..|
|.....|-|           |..|
---+-----------------.m|
  |.....^^^^^^^^^^^^^..|
  ----------------------
)"),
    prize_puzzle("the organ loft",
                 "Five pipes join the loft to the floor, and a boulder in a pipe stops it for you too.",
                 R"(
      -----
   ---|.>.|---
   |..|`.`|..|
---|..`.m..`.|--- -------
|..|.`--`--`.|..| |p|p|p|
|.`....`..`..`..| |+|+|+|
|.m|..|...|..|`.| |.....|
|-`--`--.--.--.-| |.....|
|...|...-..`|...| |..z..|
|m.`........``..| |.....|
|.`.|...m...-.m.| |.....|
|..---------...-- |.....|
|..|       |---|  |-+----
|m`-----------------.|
|..^^^^^^^^^^^^^^^^..|
----------------------
)"),
    prize_puzzle("the butterfly",
                 "You arrive in the body, with the boulders spread over four wings that meet only at narrow joints.",
                 R"(
-----  -----  -----
|.m.---|.|.|---.m.|
|...`.-|...|-.....|
|..-...--.--.`.-..|-------
|.``....`m`....``.||p|p|p|
--.m.-`|...|.-``.--|+|+|+|
 --....|-.-|....-- |.....|
  |-`---|>|---`-|  |.....|
 --..`.--.--....-- |..z..|
 |.....`.`.`..`m.| |.....|
 |...-.|...|.-...| |.....|
 |.`...|-.-|.....| |.....|
 |m`-------------| |+-----
 |..----------------.|
 |..^^^^^^^^^^^^^^^^.|
 ---------------------
)"),
    prize_puzzle("the scales", "Two laden pans hang from a beam, and all that they hold must come down the one pillar.",
                 R"(
  ---------------
 --...--.m.--.m.--
 |.`m.....`....`.| -------
 |...---`-.---...| |p|p|p|
---.---|...|---.---|+|+|+|
|.``..-|...|-..`..||.....|
|.-m``.|.-`|.`..-.||.....|
|...`...`......`m.||..z..|
--.>.---.m`---...--|.....|
 |------.-.------- |.....|
 |...--.....|      |.....|
 |.`...``.`.|      ---+---
 |....--...-|        |.|
 |..------------------.|
 |..^^^^^^^^^^^^^^^^^..|
 -----------------------
)"),
};

}  // namespace

std::span<const Blueprint> sokoban_blueprints() { return sokoban_designs; }

}  // namespace naiad
