// The designs that only 5.0 has. The weights of each of Gehennom's seven styles come to 12.
#include "lore/dungeon/blueprint.hpp"

namespace naiad {
namespace {

constexpr std::string_view infernal_stock =
    "11-18 random gem or random item; 2-11 boulder; 1-3 minotaur; 7-11 random monster; 7-12 gold; 7-12 random trap";

constexpr Blueprint new_designs[] = {
    {.site = Site::inferno,
     .name = "the lava caves",
     .idea = "Spits of rock wind through a lake of fire.",
     .surround = Surround::cavern,
     .filling = "lava",
     .lighting = Lighting::all,
     .scattered = infernal_stock,
     .weight = 12},
    {.site = Site::inferno,
     .name = "the fire ford",
     .idea = "A river of lava has eaten through a maze, and left only ledges.",
     .surround = Surround::maze,
     .scattered = infernal_stock,
     .cut = MazeCut::narrow,
     .ruin = Ruin::river,
     .weight = 9},
    {.site = Site::inferno,
     .name = "the toll fort",
     .idea = "Devils watch a river of lava through their grilles, and keep what they have taken.",
     .surround = Surround::maze,
     .map = R"(
----F---F----
|.....|.....|
F..&..S.xcx.|
+.....|.xxx.|
F..&..|-----|
|...........+
----F---F----
)",
     .legend = {{'&', "random &"}, {'c', "chest; light"}, {'x', "", "1 random weapon; 1 random armor; 2 gold"}},
     .scattered = infernal_stock,
     .ruin = Ruin::river,
     .weight = 3},
    {.site = Site::inferno,
     .name = "the galleries",
     .idea = "A maze whose passages may be a crack or a street.",
     .surround = Surround::maze,
     .scattered = infernal_stock,
     .cut = MazeCut::any_width,
     .weight = 9},
    {.site = Site::inferno,
     .name = "the wayside shrine",
     .idea = "An altar of Moloch stands between braziers in a maze, and its last pilgrims are still there.",
     .surround = Surround::maze,
     .map = R"(
  ---"---
---~...~---
|..x...x..|
"....a...."
|..x...x..|
---~...~---
  ---"---
)",
     .legend = {{'a', "unaligned altar; light"}, {'x', "", "2 fallen adventurer & random item; 1 asleep random &"}},
     .scattered = infernal_stock,
     .weight = 3},
    {.site = Site::inferno,
     .name = "the furnace",
     .idea = "A maze whose walls are lava: all of it can be seen, and whatever flies goes straight.",
     .surround = Surround::maze,
     .filling = "lava",
     .lighting = Lighting::all,
     .scattered = infernal_stock,
     .cut = MazeCut::narrow,
     .weight = 6},
    {.site = Site::inferno,
     .name = "the great cage",
     .idea = "A maze whose walls are bars: they stop feet, and neither eyes nor rays.",
     .surround = Surround::maze,
     .filling = "iron bars",
     .scattered = infernal_stock,
     .cut = MazeCut::narrow,
     .weight = 3},
    {.site = Site::inferno,
     .name = "the gaol",
     .idea = "Six cells stand in a maze of bars. Not every inmate is sorry to be there.",
     .surround = Surround::maze,
     .filling = "iron bars",
     .lighting = Lighting::drawing,
     .map = R"(
-------------
|.x.|.x.|.x.|
|FLF-FLF-FLF|
+.....j.....+
|FLF-FLF-FLF|
|.x.|.x.|.x.|
-------------
)",
     .legend = {{'j', "barbed devil carrying skeleton key"},
                {'x', "", "2 peaceful prisoner; 2 random item & asleep random &; 2 fallen adventurer & random item"}},
     .scattered = infernal_stock,
     .weight = 3},
    {.site = Site::inferno,
     .name = "the deep tunnels",
     .idea = "A maze whose walls are too thick to be worth a pick.",
     .surround = Surround::maze,
     .scattered = infernal_stock,
     .cut = MazeCut::thick,
     .weight = 6},
    {.site = Site::inferno,
     .name = "the causeways",
     .idea = "A maze of dikes between broad channels of lava.",
     .surround = Surround::maze,
     .filling = "lava",
     .lighting = Lighting::all,
     .scattered = infernal_stock,
     .cut = MazeCut::thick,
     .weight = 6},
    {.site = Site::inferno,
     .name = "the glacier",
     .idea = "A maze of ice, with black water where its walls have given way.",
     .traits = {SiteTrait::cold},
     .surround = Surround::maze,
     .filling = "25% pool",
     .paving = "70% ice",
     .scattered = infernal_stock,
     .cut = MazeCut::any_width,
     .weight = 12},
    {.site = Site::inferno,
     .name = "the pit",
     .idea = "A dark cavern, where nothing keeps a minotaur from you.",
     .surround = Surround::cavern,
     .scattered = infernal_stock,
     .weight = 12},
    {.site = Site::big_room,
     .name = "the delta",
     .idea = "A stream splits in three, and whoever cannot swim must queue at the fords.",
     .traits = {SiteTrait::hard_walls},
     .lighting = Lighting::all,
     .map = R"(
      .................................................................
   .......................................................................
 .....................................................}}}}}}}..}}}}}}}}}}}}}
................................................}}}}}}}}}}}}}..}}}}}}}}}}}}}}
..........................................}}}..}}}}}}}.......................
....................................}}}}}}}}}..}.............................
...............................}}}}}}}}}}}...................................
........................}}}}}..}}}}}.........................................
}}}}}}}}}}}}}..}}}}}}}}}}}}}}................................................
}}}}}}}}}}}}}..}}}}}}}}}}}}}}..}}}}}}}}}}}}}}..}}}}}}}}}}}}}}..}}}}}}}}}}}}}}
}}}}}}}}}}}}}..}}}}}}}}}}}}}}................................................
........................}}}}}..}}}}}.........................................
...............................}}}}}}}}}}}...................................
....................................}}}}}}}}}..}.............................
..........................................}}}..}}}}}}}.......................
................................................}}}}}}}}}}}}}..}}}}}}}}}}}}}}
 .....................................................}}}}}}}..}}}}}}}}}}}}}
   .......................................................................
      .................................................................
)",
     .legend = {{'}', "pool"}},
     .scattered = big_room_crowd},
    {.site = Site::big_room,
     .name = "the arena",
     .idea = "A wall with four gates rings a cage with two, and the fountain is in the cage.",
     .traits = {SiteTrait::hard_walls},
     .lighting = Lighting::all,
     .map = R"(
      .................................................................
   .......................................................................
 ..........................----------...----------..........................
....................--------.....................--------....................
...............------...................................------...............
............----...............FFFFFFFFFFFFFFF...............----............
..........---..............FFFFF.............FFFFF..............---..........
........---..............FFF.....................FFF..............---........
.......--..............FFF.........................FFF..............--.......
......................................{......................................
.......--..............FFF.........................FFF..............--.......
........---..............FFF.....................FFF..............---........
..........---..............FFFFF.............FFFFF..............---..........
............----...............FFFFFFFFFFFFFFF...............----............
...............------...................................------...............
....................--------.....................--------....................
 ..........................----------...----------..........................
   .......................................................................
      .................................................................
)",
     .scattered = big_room_crowd},
    {.site = Site::big_room,
     .name = "the quarry",
     .idea = "Blocks of stone stand in staggered rows, and some have crumbled into boulders.",
     .traits = {SiteTrait::hard_walls},
     .lighting = Lighting::all,
     .map = R"(
      .................................................................
   .......................................................................
 ...........................................................................
......qqq......qqq......qqq......qqq......qqq......qqq......qqq......qq......
......qqq......qqq......qqq......qqq......qqq......qqq......qqq......qq......
.............................................................................
.............................................................................
...........qqq......qqq......qqq......qqq......qqq......qqq......qqq.........
...........qqq......qqq......qqq......qqq......qqq......qqq......qqq.........
.............................................................................
.............................................................................
......qqq......qqq......qqq......qqq......qqq......qqq......qqq......qq......
......qqq......qqq......qqq......qqq......qqq......qqq......qqq......qq......
.............................................................................
.............................................................................
...........qqq......qqq......qqq......qqq......qqq......qqq......qqq.........
 ..........qqq......qqq......qqq......qqq......qqq......qqq......qqq........
   .......................................................................
      .................................................................
)",
     .legend = {{'q', "75% wall else maybe boulder"}},
     .scattered = big_room_crowd},
};

}  // namespace

std::span<const Blueprint> blueprints_new_in_5_0() { return new_designs; }

}  // namespace naiad
