// The puzzles of Sokoban. Each has one boulder to spare. tests/world/make/sokoban_test.cpp holds a solution of each.
#include "lore/dungeon/blueprint.hpp"

namespace naiad {
namespace {

constexpr Blueprint designs[] = {
    {.site = Site::sokoban_1,
     .lighting = Lighting::all,
     .map = R"(
 ------ -----
 |....---...|
 |...`......|
--.--.--`--.|
|...|.......|
|.>.|.`--.`--
|......--..|
|...|....`.|------
-----...|.`^^^^^<|
    --------------
)",
     .legend = {{'^', "pit"}, {'>', "down stairs; landing"}},
     .scattered = "2 scroll of earth; 4 random food; 1 random ring; 1 random wand"},
    {.site = Site::sokoban_1,
     .lighting = Lighting::all,
     .map = R"(
 ------ -----
 |....---.`.|
 |..........|
--.--.--.--.|
|...|.......|
|.>.|.`--.`--
|......--..|
|...|`...`.|------
-----...|.`^^^^^<|
    --------------
)",
     .legend = {{'^', "pit"}, {'>', "down stairs; landing"}},
     .scattered = "2 scroll of earth; 4 random food; 1 random ring; 1 random wand"},
    {.site = Site::sokoban_2,
     .lighting = Lighting::all,
     .map = R"(
-------- ------
|......---....|
|..|...`......|
|..|..---.--..|
|.....`..>.|.`|
--.--.--...|..|
|.....|.......|
|...`......```.^^^^^^.<|
|...|....|....|---------
---------------
)",
     .legend = {{'^', "hole"}, {'>', "down stairs; landing"}},
     .scattered = "4 random food; 1 random ring; 1 random wand"},
    {.site = Site::sokoban_2,
     .lighting = Lighting::all,
     .map = R"(
-------- ------
|......---....|
|..|.......`..|
|..|..---.--..|
|........>.|..|
--`--.--.`.|..|
|.....|.......|
|......`...```.^^^^^^.<|
|...|....|....|---------
---------------
)",
     .legend = {{'^', "hole"}, {'>', "down stairs; landing"}},
     .scattered = "4 random food; 1 random ring; 1 random wand"},
    {.site = Site::sokoban_3,
     .lighting = Lighting::all,
     .map = R"(
    -------------
-----....|......|
|....`...|..--`.|
|`.--.|.....|...|
|..|..|.--`....--
|...`.|..|..|..|
---.>...`|..|..|-----------
  |..|.......``.^^^^^^^+.<|
  |..|....|....|-----------
  --------------
)",
     .legend = {{'^', "hole"}, {'>', "down stairs; landing"}},
     .scattered = "4 random food; 1 random ring; 1 random wand"},
    {.site = Site::sokoban_3,
     .lighting = Lighting::all,
     .map = R"(
    -------------
-----....|......|
|.....`..|..--..|
|..--.|.`...|...|
|..|..|.--.`.`.--
|...`.|..|`.|..|
---.>....|..|..|-----------
  |..|.....`...`^^^^^^^+.<|
  |..|....|....|-----------
  --------------
)",
     .legend = {{'^', "hole"}, {'>', "down stairs; landing"}},
     .scattered = "4 random food; 1 random ring; 1 random wand"},
    {.site = Site::sokoban_4,
     .lighting = Lighting::all,
     .map = R"(
-----------------
|....|.....|....|
|....|..|.......|
|.`.....|..--.|.|        ---------
--.--`---.`.|.`.|        |.....|p|
|...|..>....|.---        |.....+.|
|...|..|.--.....|        |.....|-|
|.`....|..|..`..|---------.....+p|
|..|.....`....``.^^^^^^^^+..z..|-|
|..|...|..|.....|---------.....+.|
-----------------        |.....|p|
                         ---------
)",
     .legend = {{'^', "hole"},
                {'>', "down stairs; landing"},
                {'z', "zoo"},
                {'p', "", "1 prize uncursed bag of holding & engraving Elbereth & cursed scroll of scare monster"}},
     .scattered = "4 random food; 1 random ring; 1 random wand"},
    {.site = Site::sokoban_4,
     .lighting = Lighting::all,
     .map = R"(
-----------------
|....|.....|....|
|.`..|..|.......|
|.......|..--.|.|        ---------
--`--.---...|.`.|        |.....|p|
|...|`.>....|.---        |.....+.|
|...|..|.--.....|        |.....|-|
|......|..|...`.|---------.....+p|
|..|...`....`..``^^^^^^^^+..z..|-|
|..|...|..|.....|---------.....+.|
-----------------        |.....|p|
                         ---------
)",
     .legend = {{'^', "hole"},
                {'>', "down stairs; landing"},
                {'z', "zoo"},
                {'p', "",
                 "1 prize uncursed amulet of reflection & engraving Elbereth & cursed scroll of scare monster"}},
     .scattered = "4 random food; 1 random ring; 1 random wand"},
};

}  // namespace

std::span<const Blueprint> sokoban_blueprints() { return designs; }

}  // namespace naiad
