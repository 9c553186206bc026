// The levels of the Valkyrie's Quest.
#include "lore/dungeon/quest/designs.hpp"

namespace naiad {
namespace {

constexpr Blueprint valkyrie_designs[] = {
    {.site = Site::quest_home,
     .name = "the icebound ship",
     .idea = "The Norn's hall is a longship frozen into a lake, through which Surtur's fires are melting their way.",
     .lighting = Lighting::all,
     .map = R"(
               IIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIII
          IIIIIIIIIIIIIIIIIIIIIIPPPPPIIIIIIIIIIIIIIIIIIIIIIIIIIIIIPPPPP
       IIIIIIIIIIIIIIIIIIIIIIIIPP~~~PPIIIIIIIIIIIIIIIIIIIIIIIIIIIPP~~~PP
    IIIIIIPPPPPIIIIIIIIIeIIIIIIIPPPPPIIIIIIIIIIIIIIIIIIIIIIIIIIIIIPPPPPIIII
 IIIIIIIIPP~~~PPIIIIIIIIIIIIIIIIeIIIIIIIIIIIII-------------------IIIIIIIIIIII
IIIIIIIIIIPPPPPIIIEIIIIIIIIIIIIIIeIIIIIIII-----.................-----IIIIIIII
IIIIIIIIIIIIIIIIIIIIIeIfIIIIIIIIIIIIeII----.........................----IIIII
IIIIIIIIIIIIIIIIIIIIIIIPPPPPeeIIIIIII---.......|.g.|...|.g.|...|.......---III
II@IIIIIIIIIIIIIIIIIIIPP~~~PPIIIIIIII|...g......................g........|III
I@p@IIIIIIIIIIIIIIIIIIIPPPPPIIIIIIIII+...............g........{...l.c....SI>I
II@IIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIII|...g...............................|III
IIIIIIIIIIIIIIIeIIIIIIIIIIIeIIIIIIIII---.......|.g.|...|.g.|...|.......---III
IIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIII----.........................----IIIII
IIIIIIIIIIIIIIIPPPPPIIIIEIIIIIIIIIIIIIIIII-----.................-----IIIIIIII
IIIIIIIIIIIIIIPP~~~PPIIIIIIIIIIIIIIIIIIIIIIIII-------------------IIIIIIIIIIII
  IIIIIIIIIIIIIPPPPPIIIIIIIIIIIIIPPPPPIIIIIIIIIIIIIIIIIIIIIIIIIIIIIPPPPPIII
     IIIIIIIIIIIIIIIIIIIIIIIIIIIPP~~~PPIIIIIIIIIIIIIIIIIIIIIIIIIIIPP~~~PP
         IIIIIIeIIfIIIIIIIIIIIIIIPPPPPIIIIIIIIIIIIIIIIIIIIIIIIIIIIIPPPPP
               IIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIII
)",
     .legend = {{'e', "ice; hostile fire ant"},
                {'E', "ice; hostile random a"},
                {'f', "ice; hostile fire giant"},
                {'@', "ice; landing"}},
     .scattered = "6 fire trap"},
    {.site = Site::quest_way,
     .name = "the ice caves",
     .idea = "Fire ants run through caves whose floors are ice, where your own feet are not to be trusted.",
     .surround = Surround::cavern,
     .paving = "85% ice else floor",
     .lighting = Lighting::all,
     .scattered =
         "3 fire trap; 6 hostile fire ant; 1 hostile random a; 2 hostile fire giant; 9 random item; 2 random trap"},
    {.site = Site::quest_halfway,
     .name = "the frozen rainbow",
     .idea = "An arch of slippery ice spans a sea of lava, and the short way under it is one step wide and set with "
             "fire traps.",
     .traits = {SiteTrait::hard_walls, SiteTrait::hard_floor},
     .lighting = Lighting::all,
     .map = R"(
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~IIIIIIIIIIIIIIIII~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~IIIIIIIIIIIIIIIIIIIIIIIII~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~IIIIIIIIIIIIIIIIIIIIIIIIIIIIIII~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~IIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIII~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~IIIIIIIIIIII~~~~~~~~~~~~~~~~~IIIIIIIIIIII~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~IIIIIIIIII~~~~~~~~~~~~~~~~~~~~~~~~~IIIIIIIIII~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~IIIIIIIII~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~IIIIIIIII~~~~~~~~~~~~~~
~~~~~~~~~~~~IIIIIIIII~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~IIIIIIIII~~~~~~~~~~~~
~~~~~~~~~~IIIIIIII~~~~~~~~~~~~~~~~~~.....~~~~~~~~~~~~~~~~~~IIIIIIII~~~~~..~~~
~~~~~~~~IIIIIIII~~~~~~~~~~~~~~~~~~..*.c.*..~~~~~~~~~~~~~~~~~~IIIIIIII......~~
............II~~~~~~~~~~~~~~~~~~~...........~~~~~~~~~~~~~~~~~~~IIIII........~
............~~~~~~~~~~~~~~~...~~~...f...f...~~~...~~~~~~~~~~~~~~~I......f....
............~~~~~~~~~~~~~~......t...........t......~~~~~~~~~~~~~~....f.......
...@........~~~~~~~~~~~~t....*~~~...........~~~..*..t~~~~~~~~~~~~............
..@<@.........t.~~~......~~~~~~~~~~~.....~~~~~~~~~~~......~~~.t...........>..
...@.......~~~~........~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~........~~~~.......f...
~.........~~~~~~~~~..*~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..*~~~~~~~~~.........~
~~~~....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~......~~
)",
     .legend = {{'t', "fire trap"}, {'f', "hostile fire giant"}},
     .scattered = "17 hostile fire ant; 3 hostile random a; 1 hostile fire giant; 1 hostile random H; 9 random item; 2 "
                  "random trap"},
    {.site = Site::quest_depths,
     .name = "the lava fields",
     .idea = "The ice is gone, and giants throw rocks over the lava between banks of cinder.",
     .surround = Surround::cavern,
     .filling = "lava",
     .lighting = Lighting::all,
     .scattered = "4 fire trap; 4 hostile fire ant; 1 hostile random a; 3 hostile fire giant; 1 hostile random H; 10 "
                  "random item; 2 random trap"},
    {.site = Site::quest_goal,
     .name = "the two drawbridges",
     .idea = "Surtur's fort stands in lava, with the near drawbridge raised and the far one left down for his giants.",
     .traits = {SiteTrait::hard_walls},
     .lighting = Lighting::all,
     .map = R"(
               .................................................
          ........................~~~~~~~~~~~~~~~~~.................
       ....................~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..............
    ..................------~~~~~~~~~~~~~~~~~~~~~~~~~~~~~------............
 ...................~~|.f..|~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|.f..|~~............
..................~~~~|..*.-------------------------------..*.|~~~~..........
................~~~~~~----+-.............*.*.............-+----~~~~~~........
...............~~~~~~~~~|..........|...~.....~...|..........|~~~~~~~~~.......
...@..........~~~~~~~~~~|..........|.............|...f......|~~~~~~~~~~......
..@<@..................~R......f...|..f...k...f..|.........."B...............
...@..........~~~~~~~~~~|..........|.............|...f......|~~~~~~~~~~......
...............~~~~~~~~~|..........|...~.....~...|..........|~~~~~~~~~.......
................~~~~~~----+-.............*.*.............-+----~~~~~~........
..................~~~~|.f..-------------------------------.f..|~~~~..........
....................~~|..*.|~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|..*.|~~............
  ....................------~~~~~~~~~~~~~~~~~~~~~~~~~~~~~------............
     ......................~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..............
         .........................~~~~~~~~~~~~~~~~~..................
               ..................................................
)",
     .legend =
         {{'R', "raised drawbridge"}, {'B', "drawbridge"}, {'k', "throne; quest nemesis"}, {'f', "hostile fire giant"}},
     .scattered =
         "7 fire trap; 2 squeaky board; 15 hostile fire ant; 3 hostile random a; 1 hostile random H; 6 random item"},
};

}  // namespace

std::span<const Blueprint> valkyrie_quest() { return valkyrie_designs; }

}  // namespace naiad
