// The four Elemental Planes, and the Astral Plane.
#include "lore/dungeon/blueprint.hpp"

namespace naiad {
namespace {

constexpr Blueprint designs[] = {
    {.site = Site::earth,
     .map = R"(
                    ....                                    .....
   ....            ...p..              .....               ...p...
  ..k...            .....             ...p....              ......
 ..@@@...                               .....
  ..m...                                              ...
    ..          ....         ......                  ..p..          ....
               ..p...       ...p....                  ....         ..p..
                ....          .....                                 ...
                                            .....
     .....                                 ...p...
    ...p...             ....                .....            ......
     ......            ..p...                               ...p....
                        ....                                  ....
)",
     .legend = {{'p', "", "1 magic portal"},
                {'k', "Elvenking carrying pick-axe"},
                {'m', "minotaur carrying wand of digging"}},
     .scattered = "20 earth elemental; 6 rock troll; 4 stone giant; 4 pit viper; 2 barbed devil; 2 pit fiend; 3 "
                  "stone golem; 1 umber hulk; 1 minotaur"},
    {.site = Site::air,
     .surround = Surround::expanse,
     .filling = "air",
     .lighting = Lighting::all,
     .map = R"(
               c                   c              c              p
   @                     c                 c               c
          c                    c                     c              p
                    c                  c                       c
  @           c            c                   c                     p
                                  c                     c
         c           c                    c                         p
   @                         c                    c          c
                c                     c                          p
)",
     .legend = {{'c', "bubble"}, {'p', "", "1 magic portal"}},
     .scattered = "11 air elemental; 3 floating eye; 3 yellow light; 1 couatl; 3 djinni; 6 fog cloud; 4 energy "
                  "vortex; 4 steam vortex; 2 jabberwock; 5 random D"},
    {.site = Site::fire,
     .surround = Surround::cavern,
     .filling = "lava",
     .lighting = Lighting::all,
     .map = R"(
  ~~~ ~~~
 ~~.....~~
 ~...p...~
 ~~.....~~
  ~~~ ~~~
)",
     .legend = {{'p', "magic portal"}},
     .scattered = "14 fire elemental; 5 fire vortex; 5 hell hound; 4 fire giant; 6 salamander; 3 barbed devil; "
                  "3 pit fiend; 1 red dragon; 1 balrog; 1 minotaur; 30 fire trap"},
    {.site = Site::water,
     .surround = Surround::expanse,
     .filling = "deep water",
     .lighting = Lighting::all,
     .map = R"(
            b              b              b             b          p

                   b              b              b
  a                                                          p
           b              b              b             b

                  b              b              b                  p

     b                   b              b              b
)",
     .legend = {{'a', "bubble; landing"}, {'b', "bubble"}, {'p', "bubble", "1 magic portal"}},
     .scattered = "12 water elemental; 6 electric eel; 6 giant eel; 6 kraken; 4 shark; 4 piranha; 4 jellyfish"},
    {.site = Site::astral,
     .lighting = Lighting::all,
     .map = R"(
         ---------------                           ---------------
  -------|......q......|---------------------------|......q......|-------
  |......|..A.......A..|....-------------------....|..A.......A..|......|
  |......|.............|....|.................|....|.............|......|
  |..h...+......R......|....|........h........|....|......U......+...h..|
  |......|.............|....|.................|....|.............|......|
  |......|..q.......q..|....---------+---------....|..q.......q..|......|
  -------|.............|....|..q...........q..|....|.............|-------
         -------+-------....|........V........|....-------+-------
            |.......|.......|..A...........A..|.......|.......|
            |...x...|.......---------+---------.......|...x...|
            |.......|.....{.....................{.....|.......|
            |.......+................x................+.......|
            ---------.....x.....................x.....---------
                    -------------....@....-------------
                                |..@@@@@..|
                                -----------
)",
     .legend = {{'h', "any high temple"},
                {'R', "Death"},
                {'U', "Famine"},
                {'V', "Pestilence"},
                {'A', "hostile Angel or peaceful Angel"},
                {'q', "hostile aligned priest or peaceful aligned priest"},
                {'x', "floor"}},
     .scattered = "3 random D; 3 random L; 3 random V"},
};

}  // namespace

std::span<const Blueprint> plane_blueprints() { return designs; }

}  // namespace naiad
