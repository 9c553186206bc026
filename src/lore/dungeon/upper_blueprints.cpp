// The special levels of the Dungeons of Doom and the Gnomish Mines.
#include "lore/dungeon/blueprint.hpp"

namespace naiad {
namespace {

constexpr Blueprint designs[] = {
    {.site = Site::caverns,
     .surround = Surround::cavern,
     .lighting = Lighting::all,
     .scattered = "7 gnome; 2 dwarf; 1 gnome lord; 2 random G; 1 random h; 6 random trap; 1 random tool; 3 "
                  "random gem; 3 random item"},
    {.site = Site::caverns,
     .surround = Surround::cavern,
     .scattered = "7 gnome; 2 dwarf; 1 gnome lord; 2 random G; 1 random h; 6 random trap; 1 random tool; 3 "
                  "random gem; 3 random item"},
    {.site = Site::rogue_level, .surround = Surround::grid, .scattered = "1 asleep ghost"},
    {.site = Site::fort_ludios, .surround = Surround::cavern, .scattered = "1 Croesus"},
    {.site = Site::false_tower, .surround = Surround::maze, .scattered = "1 random amulet"},
    {.site = Site::labyrinth, .surround = Surround::maze, .scattered = maze_stock},
    {.site = Site::oracle,
     .surround = Surround::rooms,
     .lighting = Lighting::drawing,
     .map = R"(
c....p....m
...--"--...
...|{.{|...
.?.|.o.|.?.
...|{.{|...
...-----...
m....p....c
)",
     .legend = {{'o', "peaceful Oracle"},
                {'c', "statue of a forest centaur"},
                {'m', "statue of a mountain centaur"},
                {'p', "statue of a plains centaur"}}},
    {.site = Site::big_room,
     .lighting = Lighting::all,
     .map = R"(
          ..................................................
     ............................................................
  ..................................................................
 ...........T..........................................T.............
......................................................................
..................................}}..................................
................................}}}}}}................................
.............{.................}}}}}}}}.................{.............
................................}}}}}}................................
..................................}}..................................
......................................................................
 ...........T..........................................T.............
  ..................................................................
     ............................................................
          ..................................................
)",
     .legend = {{'}', "pool"}},
     .scattered = "28 random monster; 15 random item; 6 random trap"},
    {.site = Site::big_room,
     .lighting = Lighting::all,
     .map = R"(
.......................................................................
.......................................................................
.....--.......--.......--.......--.......--.......--.......--..........
.......................................................................
.......................................................................
.........--.......--.......--.......--.......--.......--.......--......
.......................................................................
...................................{...................................
.......................................................................
.....--.......--.......--.......--.......--.......--.......--..........
.......................................................................
.......................................................................
.........--.......--.......--.......--.......--.......--.......--......
.......................................................................
.......................................................................
)",
     .scattered = "28 random monster; 15 random item; 6 random trap"},
    {.site = Site::minetown,
     .surround = Surround::cavern,
     .lighting = Lighting::drawing,
     .map = R"(
-----------------------------------------
|.........w.............................|
|.-----.------..{...-------.-----.-----.|
|.|.g.|.|....|......|.....|.|...|.|...|.|
|.|...+.|.1..+......+..t..|.|.2.|.|.3.|.|
|.-----.|....|......|.....|.--+--.--+--.|
|.......------..c...-------.............|
"..w.......................w..........{."
|.--+--.--+---..T..T..----+--.--+--.....|
|.|...|.|....|........|.....|.|...|.--+-|
|.|.4.|.|.G..|...{....|..g..|.|.g.|.|.g.|
|.-----.------........-------.-----.|...|
|..............w....................|...|
-----------------------------------------
)",
     .legend = {{'t', "any temple"},
                {'1', "general shop"},
                {'2', "lights shop"},
                {'3', "food shop"},
                {'4', "tools shop"},
                {'w', "peaceful watchman"},
                {'c', "peaceful watch captain"},
                {'g', "gnome"},
                {'G', "gnome lord"}},
     .scattered = "4 gnome; 1 dwarf; 1 gnomish wizard; 2 random item"},
    {.site = Site::minetown,
     .surround = Surround::cavern,
     .lighting = Lighting::drawing,
     .map = R"(
------ -------   ---------   ------ -----
|....| |.....|   |.......|   |....| |...|
|.3..| |..1..|   |...t...|   |..4.| |.g.|
|....| |.....|   |.......|   |....| --+--
--+--- ---+---   ----+----   ---+--
     w                     w
  T     {    }}}}}}}}.}}}}}}}}    {    T
            }}}}}}}}}c}}}}}}}}}
  T          }}}}}}}}.}}}}}}}}         T
     w                            w
--+-- ---+--   ---+---  --+--  ----+---
|...| |....|   |.....|  |...|  |......|
|.g.| |.G..|   |..2..|  |.g.|  |..g...|
----- ------   -------  -----  --------
)",
     .legend = {{'t', "any temple"},
                {'1', "general shop"},
                {'2', "lights shop"},
                {'3', "food shop"},
                {'4', "tools shop"},
                {'w', "peaceful watchman"},
                {'c', "peaceful watch captain"},
                {'g', "gnome"},
                {'G', "gnome lord"},
                {'}', "pool"}},
     .scattered = "4 gnome; 1 dwarf; 1 gnomish wizard; 2 random item"},
    {.site = Site::mines_end,
     .surround = Surround::cavern,
     .lighting = Lighting::drawing,
     .map = R"(
-------------------------------
|j.S.....|.............|.....j|
|---.....+......k......+.....-|
|j.S.....|.....G.G.....|....S.|
|-----+-----------+-------+--l|
|.........|.............|...|-|
"....g....+......{......+...S.|
|.........|.............|...|l|
|--S---------+-------------S--|
|l..j|..........|j..S.........|
-------------------------------
)",
     .legend = {{'l', "", "1 prize uncursed luckstone"},
                {'j', "random gem; random gem; maybe diamond or ruby or emerald"},
                {'k', "gnome king"},
                {'G', "gnome lord"},
                {'g', "gnomish wizard"}},
     .scattered = "9 gnome; 3 dwarf; 2 hobbit; 1 random h; 6 random trap; 2 random tool; 7 random gem; 3 random "
                  "item; 1 loadstone; 1 touchstone"},
    {.site = Site::mines_end,
     .surround = Surround::cavern,
     .lighting = Lighting::drawing,
     .map = R"(
   -----------------------
 ---.....}}}}}}}}}}}.....---
--..G...}}---------}}...G..--
|.......}}|j.|l|.j|}}.......|
"...g...}}|..-S-..|}}...g..."
|........}|...k...|}........|
--.......}----L----}.......--
 ---.....}}}}}.}}}}}.....---
   ---.................---
     --S-------------S--
     |b.l|         |l.b|
     -----         -----
)",
     .legend = {{'l', "", "1 prize uncursed luckstone"},
                {'j', "random gem; random gem; diamond or ruby or emerald"},
                {'b', "3 potions of booze"},
                {'k', "gnome king"},
                {'G', "gnome lord"},
                {'g', "gnomish wizard"}},
     .scattered = "9 gnome; 3 dwarf; 2 hobbit; 1 random h; 6 random trap; 2 random tool; 7 random gem; 3 random "
                  "item; 1 flint stone; 1 touchstone"},
    {.site = Site::medusa,
     .lighting = Lighting::all,
     .map = R"(
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}....}}}}}}}}}}}}}}}}}}}}}}}..s....}}}}}}}}}}}}}}
}}}}...T}}}}}}}}}}}}}}}..s...}}}}}}}}}}}}}}}}}..............s..}}}}}}}}}
}}..@@....}}}}}}}}}}}}}}}...}}}}}}}}}}}}}}}}...---------------....}}}}}}
}}.@@<@@...}}}}}..}}}}}}}}}}}}}}}}}}..}}}}}..---.....s...s...---...}}}}}
}}}.@@@...}}}}}....}}}}}}}}}}}}}}}}....}}}..--....---------....--..}}}}}
}}}}T...}}}}}}}}..}}}}}}}}}}}}}}}}}}..}}}}..|.....|s.....s|.....|...}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}...}}}}}}}}}}}}}...+..b..|...m.p.S..b..|.s.}}}}
}}}}}}}}}}}}}}}}}}}}}}}}..T..}}}}}}}}}}}}}..|.....|s.....s|.....|...}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}...}}}}}}}}}}}}}}..--....---------....--..}}}}}
}}}}}}}}....}}}}}}}}}}}}}}}}}}}}}...}}}}}}}..---.....s...s...---...}}}}}
}}}}}}}..s*..}}}}}}}}}}}}}}}}}}}..s..}}}}}}}...---------------....}}}}}}
}}}}}}}}}..}}}}}}}}}}}}}}}}}}}}}}...}}}}}}}}}}.....s..........T}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}......}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
)",
     .legend = {{'m', "down stairs; asleep Medusa"},
                {'p',
                 "statue of a knight named Perseus holding maybe cursed +0 shield of reflection and maybe +0 "
                 "levitation boots and maybe blessed +2 scimitar and maybe sack"},
                {'s', "statue"},
                {'b', "squeaky board"}},
     .scattered = "3 giant eel; 3 jellyfish; 2 electric eel; 2 water troll; 3 random S; 8 random monster; 6 "
                  "random item; 4 random trap"},
    {.site = Site::castle,
     .surround = Surround::maze,
     .lighting = Lighting::drawing,
     .map = R"(
 }}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}-------------------------------------------}}}
}}}|.........|..w..|xxxxxx|aaaaaa|..w..|.....|}}}
}}}|....b....|.....|xxxxxx|aaaaaa|.....|..D..|}}}
}}}|.........|--L------+-----+------L--|.....|}}}
}}}|----+----|....s.........s..........+.....|}}}
 }}|.s.....s.|-----------+-------------|--S--|}}}
 .}P...l..{..+..c.c.c.c.c.c.c.c.c.c.\k.|v.v.vL}}}
 }}|.s.....s.|-----------+-------------|--S--|}}}
}}}|----+----|....s.........s..........+.....|}}}
}}}|.........|--L------+-----+------L--|.....|}}}
}}}|....b....|.....|ffffff|jjjjjj|.....|..D..|}}}
}}}|.........|..w..|ffffff|jjjjjj|..w..|.....|}}}
}}}-------------------------------------------}}}
 }}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
)",
     .legend = {{'P', "raised drawbridge"},
                {'w', "",
                 "1 locked chest holding wand of wishing & engraving Elbereth & cursed scroll of scare monster"},
                {'b', "barracks"},
                {'s', "soldier"},
                {'l', "lieutenant"},
                {'D', "random D"},
                {'v', "trap door"},
                {'k', "chest"},
                {'c',
                 "asleep random L or asleep random T or asleep random H or asleep random O or asleep random M "
                 "or asleep random X or asleep random Z or asleep random N or asleep random R"},
                {'x', "random weapon"},
                {'a', "random armor"},
                {'f', "random food"},
                {'j', "random gem"}},
     .scattered = "4 giant eel; 4 shark; 3 random monster"},
};

}  // namespace

std::span<const Blueprint> upper_blueprints() { return designs; }

}  // namespace naiad
