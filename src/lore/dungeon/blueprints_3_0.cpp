// The special levels that 3.0 has for itself. Its Oracle, Rogue level and Castle are the usual ones.
#include "lore/dungeon/dungeon_3_0.hpp"

#include <algorithm>
#include <iterator>

namespace naiad {
namespace {

constexpr Blueprint designs_of_3_0[] = {
    {.site = Site::big_room,
     .name = "the bare hall",
     .idea = "Four walls, and everything between them sees you at once.",
     .lighting = Lighting::all,
     .map = R"(
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
.........................................................................
)",
     .scattered = "28 random monster; 15 random item; 6 random trap"},
    {.site = Site::medusas_stairs,
     .name = "the snare",
     .idea = "Nothing tells this level from any other, until you see who sits on its stairs.",
     .surround = Surround::ordinary,
     .on_stairs = "asleep Medusa"},
    {.site = Site::hell,
     .name = "a maze",
     .idea = "Nothing but passages, and stairs that only go up.",
     .surround = Surround::maze,
     .scattered = maze_stock},
    {.site = Site::hell,
     .name = "the decoy",
     .idea = "A demon keeps an island like the Wizard's, with an Amulet of plastic for whoever has guessed wrong.",
     .surround = Surround::maze,
     .map = R"(
    }}}}}}}
  }}}-----}}}
}}}---...---}}}
}}}S.b.d...|}}}
}}}---...---}}}
  }}}-----}}}
    }}}}}}}
)",
     .legend = {{'d', "asleep random &; cheap plastic imitation of the Amulet of Yendor"},
                {'b', "squeaky board"},
                {'}', "moat", "1 giant eel"}},
     .scattered = maze_stock},
    {.site = Site::wizards_cell,
     .name = "the island",
     .idea = "The Wizard sleeps with the Amulet between a hound and a vampire, in a cell that has no door.",
     .surround = Surround::maze,
     .map = R"(
    }}}}}}}
  }}}-----}}}
}}}---.b.---}}}
}}}|h.bWb.v|}}}
}}}---.b.---}}}
  }}}-----}}}
    }}}}}}}
)",
     .legend = {{'W', "asleep Wizard of Yendor carrying uncursed Amulet of Yendor; light"},
                {'h', "hell hound"},
                {'v', "vampire lord"},
                {'b', "squeaky board"},
                {'}', "moat", "1 kraken; 2 giant eel"}},
     .scattered = maze_stock},
    {.site = Site::vampire_1,
     .name = "the porter's lodge",
     .idea = "The tower's one door opens on a dragon, and the ladder is behind it.",
     .surround = Surround::maze,
     .map = R"(
K------------------
|x..|.........|..x|
|...+.........+...|
-----...---...-----
L@@.....D<|.......|
-----...---...-----
|...+.........+...|
|x..|.........|..x|
------------------K
)",
     .legend = {{'K', "wall; keep"},
                {'D', "random D"},
                {'x', "random trap", "1 long sword; 1 lock pick; 1 elven cloak; 1 blindfold"}},
     .scattered = maze_stock},
    {.site = Site::vampire_2,
     .name = "the larder",
     .idea = "Hounds guard the stores, and one of the two amulets among them strangles.",
     .surround = Surround::maze,
     .map = R"(
K------------------
|.x.|.x.|.|.x.|.x.|
|...|...|.|...|...|
--+---+--.--+---+--
|>@@....h.h...&..<|
---------S---------
|.................|
|.....w..c..w.....|
------------------K
)",
     .legend = {{'K', "wall; keep"},
                {'x', "",
                 "1 amulet of life saving; 1 amulet of strangulation; 1 water walking boots; 1 crystal plate mail"},
                {'h', "hell hound pup"},
                {'w', "winter wolf"},
                {'c', "chest"},
                {'&', "random &"}},
     .scattered = maze_stock},
    {.site = Site::vampire_3,
     .name = "the long table",
     .idea = "Vlad sits at the head of his guests. He has nothing that you need, and much that you may want.",
     .surround = Surround::maze,
     .map = R"(
K------------------
|@@@|.............|
|@@@|..v...v...v..|
|@@@|.............|
|>@@+..........V\.|
|@@@|.............|
|@@@|..v...v...v..|
|@@@|.............|
------------------K
)",
     .legend = {{'K', "wall; keep"}, {'V', "Vlad the Impaler"}, {'v', "waiting random V; chest"}},
     .scattered = maze_stock},
    {.site = Site::astral,
     .name = "the three roads",
     .idea = "Three roads fork from one hall, each to a temple, and those who came before you wait along them.",
     .lighting = Lighting::all,
     .map = R"(
                                                         -------------
                              -------------------------- |...........|
                         ------111111111111111111111111---...........|
                    ------.....111111111111111111111111..+.....h.....|
               ------.......---111111111111111111111111---...........|
          ------nnnnn.-----   -------------------------- |...........|
     ------nnnnnnnnnn--                                  -------------
------nnnnnnnnnnnnnnn|        -------------------------- |...........|
|@@@|nnnnnnnnnnnnnnnn----------222222222222222222222222---...........|
|@@@+nnnnnnn{nnnnnnnn..........222222222222222222222222..+.....h.....|
|@@@|nnnnnnnnnnnnnnnn----------222222222222222222222222---...........|
------nnnnnnnnnnnnnnn|        -------------------------- |...........|
     ------nnnnnnnnnn--                                  -------------
          ------nnnnn.-----   -------------------------- |...........|
               ------.......---333333333333333333333333---...........|
                    ------.....333333333333333333333333..+.....h.....|
                         ------333333333333333333333333---...........|
                              -------------------------- |...........|
                                                         -------------
)",
     .legend = {{'h', "any temple"},
                {'1', "", "3 hostile aligned priest serving any; 2 random &; 2 random V"},
                {'2', "", "3 hostile aligned priest serving any; 2 random &; 2 random L"},
                {'3', "", "3 hostile aligned priest serving any; 2 random &; 2 random D"},
                {'n', "", "2 random H; 2 random T; 2 random N"}}},
};

}  // namespace

std::vector<Blueprint> blueprints_in_3_0(Site site, Role role) {
    std::vector<Blueprint> designs;
    std::ranges::copy_if(designs_of_3_0, std::back_inserter(designs),
                         [site](const Blueprint& design) { return design.site == site; });
    return designs.empty() ? blueprints_of(site, role) : designs;
}

}  // namespace naiad
