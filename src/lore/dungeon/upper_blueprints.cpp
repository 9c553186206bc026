// The special levels of the Dungeons of Doom, and Fort Ludios.
#include "lore/dungeon/blueprint.hpp"

namespace naiad {
namespace {

constexpr std::string_view perseus =
    "statue of a knight named Perseus holding 75% cursed +0 shield of reflection and 25% +0 levitation boots and maybe "
    "blessed +2 scimitar and maybe sack";

constexpr Blueprint upper_designs[] = {
    {.site = Site::labyrinth,
     .name = "a maze",
     .idea = "Nothing but passages, and perhaps a minotaur.",
     .surround = Surround::maze,
     .scattered = maze_stock},
    {.site = Site::oracle,
     .name = "the well house",
     .idea = "The Oracle sits among four fountains, in a hall of stone centaurs.",
     .surround = Surround::rooms,
     .lighting = Lighting::drawing,
     .map = R"(
c....p....m
...--"--...
...|{.{|...
p?.|.o.|.?c
...|{.{|...
...-----...
m....p....c
)",
     .legend = {{'o', "peaceful Oracle"},
                {'c', "statue of a forest centaur"},
                {'m', "statue of a mountain centaur"},
                {'p', "statue of a plains centaur"}},
     .scattered = "5 random monster; 6 random item; 3 random trap"},
    {.site = Site::rogue_level,
     .name = "the old way",
     .idea = "Plain rooms in plain letters, and the ghost of one who played here long ago.",
     .surround = Surround::grid,
     .scattered = "1 asleep ghost named Old Tolliver & 75% 3 food rations & +2 mace or two-handed sword & +1 bow & 30 "
                  "+0 arrows & +1 ring mail or plate mail & maybe cheap plastic imitation of the Amulet of Yendor"},
    {.site = Site::fort_ludios,
     .name = "the mint",
     .idea = "Croesus sits in the very middle of his gold, and a third of it is mined.",
     .lighting = Lighting::all,
     .map = R"(
               ,,,,,}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
               ,,,,,}}-------}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}-------
               ,,,,,}}|.jjj.-------------------------------------------.jjj.|
      ---------,,,,,}}|D....|,,|...........|,,,,,,,,,,,,,,,,,,,,,,,,,,|....D|
      |.......|,,,,,}}----S--,,|.....b.....|,,,---------------------,,--S----
      |.......|,,,,,}}}}|,,,,,,|...........|,,,|$$$$$$$$$$$$$$$$$$$|,,,,,,|}}
-------.......|,,,,,}}}}|,,,,,,------+------,,,|$$$$$$$$$$$$$$$$$$$|,,,,,,|}}
|.....|.......|,,,,,}}}}|,,,,,,,,,,,,,,,,,,,,,,|$$$$$$$-------$$$$$|,,,,,,|}}
|...@@|.......|,,,,,}}}}|,,,,,,,,,,,,,,,,,,,,,,|$$$$$$$|.....|$$$$$|,,,,,,|}}
|.p.@@S...z...+,,,,,....L,,,,,,,,,,,,,,,,,,,,H,L$$$$$$$|\C...+$$$$$|,,,,,,|}}
|...@@|.......|,,,,,}}}}|,,,,,,,,,,,,,,,,,,,,,,|$$$$$$$|.....|$$$$$|,,,,,,|}}
|.....|.......|,,,,,}}}}|,,,,,,,,,,,,,,,,,,,,,,|$$$$$$$-------$$$$$|,,,,,,|}}
-------.......|,,,,,}}}}|,,,,,,------+------,,,|$$$$$$$$$$$$$$$$$$$|,,,,,,|}}
      |.......|,,,,,}}}}|,,,,,,|...........|,,,|$$$$$$$$$$$$$$$$$$$|,,,,,,|}}
      |.......|,,,,,}}----S--,,|.....h.....|,,,---------------------,,--S----
      ---------,,,,,}}|D....|,,|...........|,,,,,,,,,,,,,,,,,,,,,,,,,,|....D|
               ,,,,,}}|.jjj.-------------------------------------------.jjj.|
               ,,,,,}}-------}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}-------
               ,,,,,}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
)",
     .legend = {{'p', "magic portal"},
                {'z', "zoo"},
                {'b', "barracks"},
                {'h', "throne room"},
                {'j', "diamond or ruby or emerald or sapphire"},
                {'D', "random D"},
                {'C', "hostile Croesus"},
                {'H', "stone giant"},
                {'$', "gold of 600-899; 33% land mine or spiked pit"},
                {',', "", "16 soldier; 1 lieutenant"},
                {'}', "moat", "4 giant eel"}}},
    {.site = Site::medusa,
     .name = "the stepping stones",
     .idea = "Islets lead most of the way over, and on each a statue shows how far someone got.",
     .lighting = Lighting::all,
     .map = R"(
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}.....}}}}}}}}}}}}}}}}..........}}}}}}}}
}}}}}....}}}}}}}}}}}}.......}}}}}}}}}}..s..}}}}}}}}}}}....T............}}}}}}
}}..@@@@@.}}}}}}}}}}....s...}}}}}}}}}}}...}}}}}}}}.......................}}}}
}}..@@<@@..}}}}}}}}}}.......}}}}}}}}}}}}}}}}}}}}...-------------------....}}}
}}}.@@@@@.}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}.....|.................|....}}}
}}}}.....}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}......|....---------....|.....}}
}}}}}}}}}}}}}}}}..}}}}}}}}}}}}}}...}}}}}}}}}}...s..|....|s.....s|....|.ff..}}
}}}}}}}}}}}}}}}..s..}}}}}}}}}}}..s..}}}}}}}}}......+.b..|..m.p..S.b..|.ff..}}
}}}}}}}}}}}}}}}}...}}}}}}}}}}}}}..}}}}}}}}}}}...s..|....|s.....s|....|.ff..}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}.....|....---------....|.....}}
}}}}}}}}}}}}}}}}}}}}}}}}.....}}}}}}}}}}}}}}}}}.....|.................|.....}}
}}}}}}}......}}}}}}}}}}}......}}}}}}}}}}}}}}}}}....-------------------...}}}}
}}}}....T.....}}}}}}}}}...s..}}}}}}}}......}}}}}}.......................}}}}}
}}}}}}}}....}}}}}}}}}}}......}}}}}}}}....T..}}}}}}}...........T......}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}....}}}}}}}}}}....}}}}}}}}}}}..........}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
)",
     .legend = {{'m', "down stairs; asleep Medusa"},
                {'p', perseus},
                {'s', "statue"},
                {'f', "far landing"},
                {'b', "squeaky board"}},
     .scattered = "3 giant eel; 2 jellyfish; 2 electric eel; 2 water troll; 4 random S; 10 random monster; 8 random "
                  "item; 4 random trap"},
    {.site = Site::medusa,
     .name = "the titan's bath",
     .idea = "A titan dozes in the pool of a pillared hall, and the way to Medusa goes round its rim.",
     .lighting = Lighting::all,
     .map = R"(
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}..........................................................}}
}}}}}}}}}}}}}}}}}..------------------------------------------------------..}}
}}}}}}}}}}}}}}}}}..|......s......s......s......s......s......|..........|..}}
}}}}}}}}}}}}}}}}}..|...|.....|.....|.....|.....|.....|.....|.+.b........|..}}
}}}}}}}}}}}}}}}}}..|.........................................|..........|..}}
}}}.....}}}}}}}}}..|..}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}..|..-------.|ff}}
}}.@@@@@.}}}}}}}}..|..}}}}}}}}}}}}}}}}.....}}}}}}}}}}}}}}}}..|..|s....|.|ff}}
}..@@<@@.}}}}}}}}..+..}}.....}}}}}}}}}..N..}}}}}}}}}}}}}}}}..|..|.m.p.S.|ff}}
}..@@@@@.}}}}}}}}..|..}}}}}}}}}}}}}}}}.....}}}}}}}}}}}}}}}}..|..|s....|.|ff}}
}}}}.....}}}}}}}}..|..}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}..|..-------.|ff}}
}}}}}}}}}}}}}}}}}..|.........................................|..........|..}}
}}}}}}}}}}}}}}}}}..|...|.....|.....|.....|.....|.....|.....|.+.b........|..}}
}}}}}}}}}}}}}}}}}..|......s......s......s......s......s......|..........|..}}
}}}}}}}}}}}}}}}}}..------------------------------------------------------..}}
}}}}}}}}}}}}}}}}}..........................................................}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
)",
     .legend = {{'m', "down stairs; asleep Medusa"},
                {'p',
                 "statue of a knight named Perseus holding 25% cursed +0 shield of reflection and 75% +0 levitation "
                 "boots and maybe blessed +2 scimitar and maybe sack"},
                {'s', "statue"},
                {'f', "far landing"},
                {'b', "squeaky board"},
                {'N', "hostile asleep titan"}},
     .scattered = "3 giant eel; 3 electric eel; 2 jellyfish; 2 stone golem; 3 random S; 9 random monster; 8 random "
                  "item; 4 random trap"},
    {.site = Site::medusa,
     .name = "the rookery",
     .idea = "Thirty ravens roost on the isle between, and go for the eyes, which is no bad way to meet Medusa.",
     .traits = {SiteTrait::short_sighted},
     .lighting = Lighting::all,
     .map = R"(
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}rrrrrrrrrrr}}}}}}}}}}}}}}}}}}.......}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}rrrrrrrrrrrrrrrr}}}}}}}}}}}}}}}.........s.}}}}}}}}
}}}}}}}}}}}}}}}}}}}}rrrrrrrrrTrrrrTrrrrrrrrr}}}}}}}}}}}}}............s..}}}}}
}}}}}}}}}}}}}}}}rrrsTrTrrrrrrrrrrrrrrrrTrrrrr}}}}}}}}}}}.s...TTTTTTT......}}}
}}}}}}}}}}}}}}rrrrrrrTrrrrrrrrrrTrrrrrrrrrrrr}}}}}}}}}}....TTT.....TTT.....}}
}}}}}}}}}}}}}}rrrrrrrTrrrrrrrrrsrrrTrrrrrrrrr}}}}}}}}}....TTT..p.sT.TTT....}}
}}}}}}}}}}}}}}rrrrrrrrrrrrrrTrrrrrrrrsrrrrrrr}}}}}}}}}....TT..m...T..b......}
}}}}}}}}}}}}}}}rrrrrrrrrrTrrrrrrrrrrrrrrrrrrr}}}}}}}}.....TTT.......TTT....}}
}}}}}}}}}}}}}}}}}rrrrrrrrrrsrrrrrrrrrrrrrrrr}}}}}}}}}}.....TTT.....TTT.....}}
}}}}}}}}}}}}}}}}}}rrrTrrrrrrTrrrrrrrTrrrrrr}}}}}}}}}}}.......TTTTTTT..s...}}}
}}}}}....}}}}}}}}}}rrrrTsrTrrrrrrrrrrrrr}}}}}}}}}}}}}}}...............s..}}}}
}}}.@@@@@.}}}}}}}}}}}rrrrrrrrrrrrrrrrr}}}}}}}}}}}}}}}}}}}}}...fffff.....}}}}}
}}..@@<@@..}}}}}}}}}}}rrrrrrrrrrrrr}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}.@@@@@..}}}}}}}}}}}}}}}rrrrr}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}.....}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
)",
     .legend = {{'m', "down stairs; asleep Medusa"},
                {'p', perseus},
                {'s', "statue"},
                {'f', "far landing"},
                {'b', "squeaky board"},
                {'r', "", "30 hostile raven"}},
     .scattered = "2 giant eel; 2 jellyfish; 2 wood nymph; 2 random monster; 8 random item; 5 random trap"},
    {.site = Site::medusa,
     .name = "the serpent",
     .idea = "A sandbank coils like a snake, crawls with them, and ends at a nest of yellow dragons.",
     .lighting = Lighting::all,
     .map = R"(
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}....}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}.@@@@@..}}}}}}}}}}}}}}}}nnnnnnnnnnnnnnn}}}}}}}}}}}}}}}}}}}}}.......}}}}}}}}
}..@@<@@..}}}}}}}}}}}}}}}nnnnnnnnnnnnnnnnn}}}}}}}}}}}}}}}}}.............}}}}}
}..@@@@@..}}}}}}}}}}}}}}nnnnnn}}}}}}}nnnnnn}}}}}}}}}}}}}}.....---------...}}}
}}}}}...}}}}}}}}}}}}}}}nnnnnn}}}}}}}}}nnnnnn}}}}}}}}}}}}..y...|...s...|....}}
}}}}}}}}}}}}}}}}}}}}}}nnnnnn}}}}}}}}}}}nnnsnn}}}}}}}}}}..ee...|.m.....+b....}
}}}}}}}}}}}}}}}}}}}}}}nnnnnnn}}}}}}}}}}}nnnnn}}}}}}}}}}..e.y..|.......|.....}
}}}}}}}}}}}}}}}}}}}}}}}nnnnnnn}}}}}}}}}}nnnns}}}}}}}}}}.......|.p...s.|..s..}
}}}}}}}}}}}}}}}}}}}}}}}}}nnnnnn}}}}}}}}nnnnn}}}}}}}}}}}}......---------....}}
}}}}}}}}}}}}}}}}}}}}}}}}}}nnnnn}}}}}}}nnnnnn}}}}}}}}}}}}}.b...............}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}nnnnn}}}}}}nnnnn}}}}}}}}}}}}nnnn.....fffff...}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}nnnnn}}}}}}nnnnnn}}}}}}}}}}nnnnnn}}.......}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}nnnn}}}}}}}nnnnnn}}}}}}}}nnnnsn}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}nnnnnn}}}}}}}}nnnnnn}}}}}}nnnsnn}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}nnnnnnnnnnsnnnnn}}}}}}}}}nnnnnnnnsnnnnnnn}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}nnnnsnnnnnnnnn}}}}}}}}}}}}nnnnnnnnnnnnnn}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}nnsnnnnn}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
)",
     .legend = {{'m', "down stairs; asleep Medusa"},
                {'p', perseus},
                {'s', "statue"},
                {'f', "far landing"},
                {'b', "squeaky board"},
                {'n', "", "14 random S; 3 black naga hatchling; 2 black naga"},
                {'y', "asleep yellow dragon"},
                {'e', "maybe baby yellow dragon else yellow dragon egg"}},
     .scattered = "2 kraken; 3 giant eel; 2 random monster; 8 random item; 4 random trap"},
    {.site = Site::castle,
     .name = "the gauntlet",
     .idea = "Behind the drawbridge a barred passage runs between two files of soldiers, who throw what they have.",
     .lighting = Lighting::drawing,
     .map = R"(
%%%%%                                                                   &&&&&
%%%%%  }}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}  &&&&&
%%%%%  }-------------------------------------------------}}}}}-------}  &&&&&
%%%%%  }|..w..|....b....|qqqqqqqqqqq|.xxxxxxx.|.aaaaaaa.|}}}}}|..w..|}  &&&&&
%%%%%  }|.....|.........+qqqqqqqqqqq|.xxxxxxx.|.aaaaaaa.-------.....|}  &&&&&
%%%%%  }---L-------------qqqqqqqqqqq|.........|.........---------L---}  &&&&&
%%%%%  }|sssssssssssssss+qqqqqqqqqqq-----L---------L-----...D.......|}  &&&&&
%%%%%  }|sssssssssssssss|qqqqqqqqqqq|ccccccccccccccccccc+.......D...|}  &&&&&
%%%%%@@}|FFFFFFFFFFFFFFF|qqqqqqqqqqq|ccccccccccccccccccc-S-----------}  &&&&&
%%%%%@@}P...............+qqqqq{qqlqq+ccccccccccccccccc\k|..v.v.v.v.vL}..&&&&&
%%%%%@@}|FFFFFFFFFFFFFFF|qqqqqqqqqqq|ccccccccccccccccccc-S-----------}  &&&&&
%%%%%  }|sssssssssssssss|qqqqqqqqqqq|ccccccccccccccccccc+.......D...|}  &&&&&
%%%%%  }|sssssssssssssss+qqqqqqqqqqq-----L---------L-----...D.......|}  &&&&&
%%%%%  }---L-------------qqqqqqqqqqq|.........|.........---------L---}  &&&&&
%%%%%  }|.....|.........+qqqqqqqqqqq|.fffffff.|.jjjjjjj.-------.....|}  &&&&&
%%%%%  }|..w..|....b....|qqqqqqqqqqq|.fffffff.|.jjjjjjj.|}}}}}|..w..|}  &&&&&
%%%%%  }-------------------------------------------------}}}}}-------}  &&&&&
%%%%%  }}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}  &&&&&
%%%%%                                                                   &&&&&
)",
     .legend = {{'%', "maze; diggable; landing"},
                {'&', "maze; diggable; far landing"},
                {'P', "raised drawbridge"},
                {'w', "",
                 "1 locked chest holding wand of wishing & engraving Elbereth & cursed scroll of scare monster"},
                {'b', "barracks"},
                {'s', "", "10 soldier"},
                {'q', "", "6 soldier"},
                {'l', "lieutenant"},
                {'D', "random D"},
                {'v', "trap door"},
                {'k', "chest"},
                {'c', "",
                 "3 random L; 3 random N; 3 random E; 3 random H; 3 random M; 3 random O; 3 random R; 2 random T; 2 "
                 "random X; 2 random Z"},
                {'x', "random weapon"},
                {'a', "random armor"},
                {'f', "random food"},
                {'j', "random gem"},
                {'}', "moat", "4 giant eel; 4 shark"}}},
};

}  // namespace

std::span<const Blueprint> upper_blueprints() { return upper_designs; }

}  // namespace naiad
