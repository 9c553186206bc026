// Gehennom and its two towers.
#include "lore/dungeon/blueprint.hpp"

namespace naiad {
namespace {

constexpr Blueprint designs[] = {
    {.site = Site::inferno, .surround = Surround::maze, .scattered = maze_stock},
    {.site = Site::inferno,
     .surround = Surround::cavern,
     .filling = "lava",
     .lighting = Lighting::all,
     .scattered = "2 salamander; 8 random monster; 7 random item; 2 random gem; 4 gold; 6 random trap"},
    {.site = Site::inferno,
     .surround = Surround::cavern,
     .scattered = "3 random &; 8 random monster; 7 random item; 2 random gem; 4 gold; 6 random trap"},
    {.site = Site::inferno,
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
     .scattered = "8 random monster; 7 random item; 2 random gem; 4 gold; 6 random trap"},
    {.site = Site::valley,
     .map = R"(
   ......                  -----------                 ........
 ..@@@@@...    .......     |.........|       .....   ....   .....
..@@@<@@@.......     ....  |....m....|     ...   .....        ....
 ..@@@@@..             ... |.........|    ..                ---"-----
   .....                .. -----"-----   ..    ---------    |.......|
     ..       .....      .................     |.......|    |...m...|
      ..    ....v....          ..              |...t...|    |.......|
       ......  ...  ...        ..              |.......|    ---"-----
                      ..      ...              ----+----       ..
  ---------            ....v....    ........      ...         ..
  |.......|                 ..    ....    .....v..........v....
  |...m..."....   .....    ..    ..            ..
  |.......|   .....   ...........              ..      ---------
  ---------                ..                   ...    |.......|
                           ....v....              .....S....>..|
                                                       ---------
)",
     .legend = {{'m', "morgue"},
                {'t', "unaligned temple"},
                {'v', "spiked pit or sleeping gas trap or dart trap or magic trap"}},
     .scattered = "6 ghost; 3 vampire bat; 4 random M; 4 random Z; 3 random V; 1 random L; 4 random armor; 4 "
                  "random weapon; 3 random potion; 3 random scroll; 2 random wand; 2 random ring; 2 random "
                  "spellbook; 3 random tool; 3 random gem"},
    {.site = Site::asmodeus,
     .surround = Surround::maze,
     .lighting = Lighting::drawing,
     .map = R"(
      -------------------
   ----IIIIIIIIIIIIIIIII----
----IIIII-----------IIIIIII----
|IIIIIIII|....d....|IIIIIIIIII|
+IIII&III|.a..\..>.+IIII&IIIII|
|IIIIIIII|....d....|IIIIIIIIII|
----IIIII-----------IIIIIII----
   ----IIIIIIIIIIIIIIIII----
      -------------------
)",
     .legend = {{'a', "peaceful Asmodeus"}, {'d', "ice devil"}, {'&', "ice; random &"}},
     .scattered = "3 random V; 1 random L; 1 ghost; 1 horned devil; 7 random trap; 3 random scroll; 2 random "
                  "weapon; 2 random armor; 2 random potion; 1 random gem"},
    {.site = Site::juiblex,
     .surround = Surround::cavern,
     .filling = "pool",
     .map = R"(
  }}}}}}} }}}}}}}
 }}..{....l...}}}}
}}...}}}...}}}..}}}
}..l.}..m.J..}.{...
}}...}}}...}}}..}}}
 }}}...l....m.}}}}
   }}}}}}}}}}}}}
)",
     .legend = {{'}', "pool"}, {'J', "Juiblex"}, {'l', "lemure"}, {'m', "giant mimic"}},
     .scattered = "6 random P; 5 random b; 5 random j; 5 random F; 2 jellyfish; 6 random potion; 3 random food; "
                  "2 random gem; 2 sleeping gas trap; 2 magic trap"},
    {.site = Site::baalzebub,
     .surround = Surround::cavern,
     .map = R"(
  -----   -----   -----   -----
 --...-- --.*.-- --...-- --.&.--
 |..?..---.....---..*..---.....|
 --....+..........&....S.......|
  ---+-----+---------+-----S----
 --.....---.....---.....---...--
 +......+....*..+...&...+..b.>.|
 --.....---.....---.....---...--
  ---+-----S---------+----------
 --....+.......?.......+.......|
 |..*..---.....---..*..---..&..|
 --...-- --...-- --...-- --.*.--
  -----   -----   -----   -----
)",
     .legend = {{'b', "peaceful Baalzebub"}, {'&', "horned devil or barbed devil"}},
     .scattered = "3 random V; 1 random L; 1 ghost; 6 random trap; 3 random scroll; 2 random weapon; 2 random "
                  "armor; 2 random potion; 1 random gem"},
    {.site = Site::orcus,
     .surround = Surround::cavern,
     .map = R"(
----- ---"--  -------   --.--  ---------
|.*.| |....|  |..?..|   |...|  |.......|
|...+ |.**.|  ".....|   |.*..  +...m...|
--.-- |...*.  |..*..|   -----  |.......|
      ------  ---.---          ---------
   `        {            `
-------      -----+-----       ---+--.--
|.....|  `   |....v....|       |*.*..*.|
|..a..+      |.s..O..s.|   `   |.*.M.*.|
|.....|      |....>....|       |*..l..*|
-------      -----------       ---------
)",
     .legend = {{'O', "Orcus"},
                {'v', "vampire lord"},
                {'s', "shade"},
                {'m', "morgue"},
                {'a', "unaligned altar"},
                {'M', "giant mimic"},
                {'l', "magic lamp or magic marker"}},
     .scattered = "3 vampire; 2 vampire lord; 3 human zombie; 3 ettin zombie; 3 giant zombie; 2 shade; 5 "
                  "skeleton; 5 random monster; 6 random item; 7 random trap"},
    {.site = Site::gatehouse,
     .surround = Surround::maze,
     .lighting = Lighting::drawing,
     .map = R"(
  }}}}}}}}}}}}}
 }}}---------}}}
}}}--..v....--}}}
}}}|b.......b|}}}
...L....p....|}k}
}}}|b.......b|}}}
}}}--..c....--}}}
 }}}---------}}}
  }}}}}}}}}}}}}
)",
     .legend = {{'p', "magic portal"},
                {'b', "squeaky board"},
                {'v', "vampire lord"},
                {'c', "random L"},
                {'k', "moat; kraken"}},
     .scattered = "8 random monster; 7 random item; 2 random gem; 4 gold; 6 random trap"},
    {.site = Site::vibrating_square,
     .surround = Surround::maze,
     .map = R"(
...............
.~..~.....~..~.
.....v...v.....
...v...v...v...
.~...v...v...~.
...v...v...v...
.....v...v.....
.~..~.....~..~.
...............
)",
     .legend = {{'v', "", "1 vibrating square"}},
     .scattered = "1 minotaur; 8 random monster; 7 random item; 2 random gem; 4 gold; 6 random trap"},
    {.site = Site::sanctum,
     .lighting = Lighting::drawing,
     .map = R"(
                    -----------------------------------------------
----------          |....p.......~~~~~~~~~~~~~~~~~~~~~.......p....|
|........|  ------  |..........~~~.........&.........~~~..........|
|.@@@@...|  |....|  |...&.....~~....f.f.f.f.f.f.f.f....~~....&....|
|.@<@@...+##+.c..|  |........~~....-----------------....~~........|
|.@@@@...|  |....|  |........~..p.f|...............|f.p..~........|
|........|  --+---  |........~.....|...............|.....~........|
----------    #     |........~....f|.......h.......Sf.............|
  ---------   #     |........~.....|...............|.....~........|
  |.......|   #     |........~..p.f|...............|f.p..~........|
  |...m...+####     |........~~....-----------------....~~........|
  |.......|   #     |...&.....~~....f.f.f.f.f.f.f.f....~~....&....|
  ---------   ######L..........~~~.........p.........~~~..........|
                    |....p.......~~~~~~~~~~~~~~~~~~~~~.......p....|
                    |.............................................|
                    -----------------------------------------------
)",
     .legend = {{'h', "unaligned high temple"},
                {'m', "morgue"},
                {'f', "fire trap"},
                {'p', "hostile aligned priest"},
                {'c', "random L"},
                {'&', "horned devil or barbed devil or marilith or nalfeshnee"}},
     .scattered = "1 random L; 3 random V; 5 random trap; 4 random armor; 2 random tool; 4 random potion; 5 "
                  "random scroll"},
    {.site = Site::vlad_1,
     .map = R"(
   -------------
  --.....D.....--
 --..---+-+---..--
--...|x..|..x|...--
|.@..|---|---|....|
|@>@.|x..S.<.L..?.|
|.@..|---|---|....|
--...|x..|..x|...--
 --..---+-+---..--
  --...........--
   -------------
)",
     .legend = {{'D', "random D"}, {'x', "long sword or lock pick or elven cloak or blindfold; maybe random trap"}},
     .scattered = "6 random monster"},
    {.site = Site::vlad_2,
     .map = R"(
   -----------
 ---.a.|.|.b.---
--.....+.+.....--
|----+--.--+----|
|.>@...........w|
|----+--.--+----|
--.h...|.|...h.--
 ---.c.|<|.d.---
   -----------
)",
     .legend = {{'a', "chest holding amulet of life saving"},
                {'b', "chest holding amulet of strangulation"},
                {'c', "water walking boots; crystal plate mail"},
                {'d', "spellbook of invisibility"},
                {'h', "hell hound pup"},
                {'w', "winter wolf"}},
     .scattered = "2 random &"},
    {.site = Site::vlad_3,
     .map = R"(
  -------------
 -|v|v|...|v|v|-
---+-+-...-+-+---
|...............|
|@>@.....c.c.V\k|
|...............|
---+-+-...-+-+---
 -|v|v|...|v|v|-
  -------------
)",
     .legend = {{'V', "Vlad the Impaler"},
                {'v', "maybe random V; maybe chest"},
                {'c', "4 uncursed wax candles"},
                {'k', "chest"}}},
    {.site = Site::wizard_1,
     .map = R"(
-----------------------------------
|@@@|.......|.....b.....|.........|
|@p@+...D...|...........+....c....|
|@@@|.......|...........|.........|
|---|--+----------------|--+-----S|
|.......................+.......|.|
|..-------+-------------|...&...|<|
|..|.....*.*.....|...*..S.......|-|
-----------------------------------
)",
     .legend = {{'p', "magic portal"}, {'D', "random D"}, {'b', "beehive"}, {'c', "random L"}, {'&', "random &"}},
     .scattered = "2 random &; 1 vampire lord; 2 random scroll; 1 random potion; 1 random tool; 3 random trap"},
    {.site = Site::wizard_2,
     .map = R"(
-----------------------------------
|.....|...............|.....|.....|
|.@>@.|.......z.......+..?..+..*..|
|.....|...............|.....|.....|
|--+--|---------------|--+--|--S--|
|.....+.....^.....^.........|.....|
|--S--|-----------------+---|..<..|
|.*.*.|..c.......*..........|.....|
-----------------------------------
)",
     .legend = {{'z', "zoo"}, {'c', "random L"}},
     .scattered = "2 random potion; 2 random scroll; 1 random spellbook; 1 random amulet; 2 random trap"},
    {.site = Site::wizard_3,
     .lighting = Lighting::drawing,
     .map = R"(
-----------------------------------
|.....|......}}}}}}}}}}}}}}}......|
|.@>@.|....}}}}-----------}}}}....|
|.....|...}}k}--....v....--}e}}...|
|--+--|...}}}}|...........|}}}}...|
|.....+...}}}}|.....W..b..L.......|
|--S--|...}}}}|...........|}}}}...|
|.....|...}}e}--....h....--}k}}...|
|..m..|....}}}}-----------}}}}....|
|.....|......}}}}}}}}}}}}}}}......|
|-----|...........................|
      -----------------------------
)",
     .legend = {{'W', "asleep Wizard of Yendor; uncursed Book of the Dead"},
                {'v', "vampire lord"},
                {'h', "hell hound"},
                {'b', "squeaky board"},
                {'k', "moat; kraken"},
                {'e', "moat; giant eel"},
                {'m', "morgue"}},
     .scattered = "2 random D; 2 random &; 2 random scroll; 1 random spellbook"},
};

}  // namespace

std::span<const Blueprint> gehennom_blueprints() { return designs; }

}  // namespace naiad
