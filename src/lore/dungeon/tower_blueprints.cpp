// Vlad's Tower, the Wizard's Tower and the false towers.
#include "lore/dungeon/blueprint.hpp"

namespace naiad {
namespace {

constexpr Blueprint tower_designs[] = {
    {.site = Site::gatehouse,
     .name = "the true gate",
     .idea = "A moated turret with no door hides the portal to the Wizard's Tower.",
     .surround = Surround::maze,
     .map = R"(
 }}}}}}}}}
}}}-----}}}
}}--b.b--}}
}}|.v.c.|}}
}}|..p..|k}
}}--b.b--}}
}}}-----}}}
 }}}}}}}}}
)",
     .legend = {{'p', "magic portal"},
                {'b', "squeaky board"},
                {'v', "vampire lord"},
                {'c', "random L"},
                {'k', "moat; kraken"}},
     .scattered = maze_stock},
    {.site = Site::false_tower,
     .name = "the false gate",
     .idea = "Its twin holds only an amulet.",
     .surround = Surround::maze,
     .map = R"(
 }}}}}}}}}
}}}-----}}}
}}--b.b--}}
}}|.v.c.|}}
}}|..p..|k}
}}--b.b--}}
}}}-----}}}
 }}}}}}}}}
)",
     .legend = {{'p', "random amulet"},
                {'b', "squeaky board"},
                {'v', "vampire lord"},
                {'c', "random L"},
                {'k', "moat; kraken"}},
     .scattered = maze_stock},
    {.site = Site::wizard_1,
     .name = "the cistern",
     .idea = "The ladder stands in a locked well house in deep water, and the Wizard keeps bees.",
     .surround = Surround::maze,
     .map = R"(
K------------------------------
|@@@@@|,,,,,,,|,,,,,,,,,,,,,,,|
|@p@@@|,,,,,,,|,,,,,}}}}},,,,,|
|@@@@@|,,,,,,,|,,,}}}}}}}}},,,|
|@@@@@+,,,,,,,|,,}}}-----}}},,|
|@@@@@|,,,,,,,|,}}}}|...|}}}},|
---S--------+--,}}}}|.<.L.}}},|
|.........|,,,|,}}}}|...|}}}},|
|.........|,,,|,,}}}-----}}},,|
|....h....|,,,,,,,}}}}}}}}},,,|
|.........|,,,,,,,,,}}}}},,,,,|
|.........|,,,,,,,,,,,,,,,,,,,|
------------------------------K
)",
     .legend = {{'K', "wall; keep"},
                {'p', "magic portal"},
                {'h', "beehive"},
                {'}', "moat", "2 kraken; 2 giant eel"},
                {',', "",
                 "1 random D; 1 random L; 3 random &; 1 vampire lord; 2 random monster; 3 random scroll; 2 random "
                 "potion; 1 random tool; 4 random trap"}},
     .scattered = maze_stock},
    {.site = Site::wizard_2,
     .name = "the menagerie",
     .idea = "The straight way between the ladders is through the Wizard's sleeping collection. A servants' passage "
             "goes round.",
     .surround = Surround::maze,
     .map = R"(
K------------------------------
|,,,,,,,,,L,,,,,,,,,,,,,,,,,,,|
|,,,,,,,,,|,,,,,,,,,,,,,,,,,,,|
---S-----------------------S---
|@@@@@|.................|.....|
|@@@@@|.................|.....|
|@>@@@+........z........+...<.|
|@@@@@|.................|.....|
|@@@@@|.................|.....|
---S-----------------------S---
|,,,,,,,,,,,,,,,|,,,|,,,,,,,,,|
|,,,,,,,,,,,,,,,|,,,L,,,,,,,,,|
------------------------------K
)",
     .legend = {{'K', "wall; keep"},
                {'z', "zoo"},
                {',', "", "2 random potion; 2 random scroll; 1 random spellbook; 1 random amulet; 4 random trap"}},
     .scattered = maze_stock},
    {.site = Site::wizard_3,
     .name = "the study",
     .idea = "The Wizard sleeps on his Book in a cell without a door, and every board round him squeaks.",
     .surround = Surround::maze,
     .map = R"(
K------------------------------
|@@@@@|,,,,,,,,,,,,,,,,,,,,,,,|
|@>@@@|,,,,,,,,,}}}}}}},,,,,,,|
|@@@@@+,,,,,,}}}}}}}}}}}}},,,,|
|@@@@@|,,,,}}}}wwwwwwwww}}}},,|
---S---,,,}}}}}w...b...w}}}}},|
|.....|,,,}}}}}w.vbWbh.w}}}}},|
|.....|,,,}}}}}w...b...w}}}}},|
|.....|,,,,}}}}wwwwwwwww}}}},,|
|..m..|,,,,,,}}}}}}}}}}}}},,,,|
|.....|,,,,,,,,,}}}}}}},,,,,,,|
|.....|,,,,,,,,,,,,,,,,,,,,,,,|
------------------------------K
)",
     .legend = {{'K', "wall; keep"},
                {'w', "wall; diggable"},
                {'W', "asleep Wizard of Yendor; uncursed Book of the Dead; light"},
                {'v', "vampire lord"},
                {'h', "hell hound"},
                {'b', "squeaky board"},
                {'m', "morgue"},
                {'}', "moat", "3 kraken; 3 giant eel; 2 shark; 2 piranha"},
                {',', "",
                 "2 random D; 3 random &; 1 random L; 3 random scroll; 2 random spellbook; 2 random potion; 1 random "
                 "wand; 4 random trap"}},
     .scattered = maze_stock},
    {.site = Site::vlad_1,
     .name = "the winding hall",
     .idea = "The passage coils inwards to the ladder, past four trapped niches.",
     .map = R"(
  -----------------
 --...............--
--..-------------..--
|..--x|.......|x--..|
|..|..........+..|..|
|..|..|-------|..|..|
|@>|..|<..D...L..|..|
|@@|..|-------|--|..|
|..|..........+..|..|
|..--x|.......|x--..|
--..------+------..--
 --...............--
  -----------------
)",
     .legend = {{'D', "random D"}, {'x', "random trap", "1 long sword; 1 lock pick; 1 elven cloak; 1 blindfold"}},
     .scattered = "8 random monster"},
    {.site = Site::vlad_2,
     .name = "the kennels",
     .idea = "Six doors open off one passage: hounds behind some, and gifts behind others, of which one strangles.",
     .map = R"(
  -------------
 --x..|.x.|..x--
--....|...|....--
|--+----+----+--|
|@@.............|
|>@...&...&...w<|
|@@.............|
|--+----+----+--|
--....|...|....--
 --x..|.x.|..x--
  -------------
)",
     .legend = {{'x', "",
                 "1 chest holding amulet of life saving; 1 chest holding amulet of strangulation; 1 water walking "
                 "boots & crystal plate mail; 1 spellbook of invisibility; 2 hell hound pup"},
                {'w', "winter wolf"},
                {'&', "random &"}}},
    {.site = Site::vlad_3,
     .name = "the crypt",
     .idea = "Six vampires lie on their coffins on either side of the aisle, and two of the coffins hold the candles.",
     .map = R"(
 ---------------
 |v|.|v|.|v|...|
--+-.-+-.-+-...--
|...............|
|@@.............|
|>@..........V\k|
|@@.............|
|...............|
--+-.-+-.-+-...--
 |v|.|v|.|v|...|
 ---------------
)",
     .legend = {{'V', "Vlad the Impaler"},
                {'v', "waiting random V",
                 "1 unlocked chest holding 4 uncursed wax candles and maybe 4 wax candles; 1 unlocked chest holding 4 "
                 "uncursed tallow candles and maybe 4 tallow candles; 4 chest"},
                {'k', "chest"}}},
};

}  // namespace

std::span<const Blueprint> tower_blueprints() { return tower_designs; }

}  // namespace naiad
