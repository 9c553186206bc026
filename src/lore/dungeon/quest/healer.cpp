// The levels of the Healer's Quest.
#include "lore/dungeon/quest/designs.hpp"

namespace naiad {
namespace {

constexpr Blueprint healer_designs[] = {
    {.site = Site::quest_home,
     .name = "quarantine islands",
     .idea = "The hospital is the last of four islands, and the vermin have taken the causeways that lead to it.",
     .lighting = Lighting::all,
     .map = R"(
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP
PPPPPPPPPPPPP.e....PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP.....PPPPPPPPPPPPPPPPPP
PPPPPPPPPPP....E.....PPPPPPPPPPPPPPPPPPPPPPPP......................PPPPPPPPPP
PPPPPPPP.....e.....E...PPPPPPPPPPPPPPPPPP.............................PPPPPPP
PPPPPPPP......e.......e.PPPPPPPPPPPPPPP.....-------------------------...PPPPP
PPPPPPPP................PPPPPPPPPPPPPP......|.g.|.g.|.g.|.g.|......c|....PPPP
PPPPPPPPP...........PPPPPPPPPPPPPPPPP.......|...|...|...|...|..{....|.....PPP
PPPPPPPPP.e.....PP...PPPPPPPPPPPPPPPP.......--+---+---+---+--.......|......PP
PPPPPPPP...PPPPPPPP...PPPPPPPPPPPPPP........|...............|.......|......PP
PPPPPPP...PPPPPPPPPP...PPPPPPPPPPPPP........+...............+....l..|......PP
PPPP.....PPPPPPPPPPPP...PPPPPPPPPPPPPf......|...............|.......|......PP
PPP......PPPPPPPPPPPPP.........ePPPPP.e.....--+---+---+---+--.......|......PP
P.........PPPPPPPPPPP.............PP....e...|...|...|...|...|.......|.....PPP
P...@.....PPPPPPPPPP...f.r..................|.g.|.g.|.g.|.g.|.....>.|....PPPP
P..@p@....PPPPPPPPP............r.f...PP.....-------------------------..PPPPPP
PP..@....PPPPPPPPPP..........e....PPPPPPP...........................PPPPPPPPP
PPP...PPPPPPPPPPPPPP...........fD.PPPPPPPPP.....................PPPPPPPPPPPPP
PPPPPPPPPPPPPPPPPPPPPPPPPP.......fPPPPPPPPPPPPP...........PPPPPPPPPPPPPPPPPPP
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP
)",
     .legend = {{'e', "hostile giant rat"},
                {'E', "hostile rabid rat"},
                {'f', "hostile snake"},
                {'r', "hostile random S"},
                {'D', "hostile random D"}},
     .scattered = "2 hostile giant eel; 1 hostile electric eel; 2 hostile shark; 6 random trap"},
    {.site = Site::quest_way,
     .name = "the sandbars",
     .idea = "Low banks of sand wind through a sea of eels.",
     .surround = Surround::cavern,
     .filling = "pool",
     .lighting = Lighting::all,
     .scattered = "3 hostile giant rat; 1 hostile random r; 2 hostile snake; 1 hostile random S; 1 hostile random D; 2 "
                  "hostile giant eel; 1 hostile electric eel; 9 random item; 4 random trap"},
    {.site = Site::quest_halfway,
     .name = "the caduceus",
     .idea =
         "A straight causeway runs between eels to a chaotic temple, and two sandbars twine round it like serpents.",
     .traits = {SiteTrait::hard_walls, SiteTrait::hard_floor},
     .lighting = Lighting::all,
     .map = R"(
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP.......PPPP
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP....D...c..PPP
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP.............PPPP
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP........PPPPPPPP....PPPPPPPPPPPPP
PPPPPPPPPPPPPPPPPPPPPPPPPPPP.......PPPPPPPP...PPPP....PPPPPPP..........PPPPPP
PPPPPPPPPPP.......PPPPPPPP....PPP....PPPPP...PPPPPPP...PPPPPPP...........PPPP
PPPPPPPPP....PPP....PPPP....PPPPPPP...PPP...PPPPPPPPP...PPPPP.............PPP
PP...PP....PPPPPPP....P...PPPPwPPPPP...P...PPPPwPPPPPP..PPPP...----------..PP
..@......PPPPwPPPPPP.....PPPPPPPPPPPP.....PPPPPPPPPPPP...PP....|........|...P
.@<@...........................................................+....A...|...P
..@......PPPPwPPPPPP.....PPPPPPPPPPPP.....PPPPPPPPPPPP...PP....|........|...P
PP...PP....PPPPPPP....P...PPPPwPPPPP...P...PPPPwPPPPPP..PPPP...----------..PP
PPPPPPPPP....PPP....PPPP....PPPPPPP...PPP...PPPPPPPPP...PPPPP.............PPP
PPPPPPPPPPP.......PPPPPPPP....PPP....PPPPP...PPPPPPP...PPPPPPP...........PPPP
PPPPPPPPPPPPPPPPPPPPPPPPPPPP.......PPPPPPPP...PPPP....PPPPPPP..........PPPPPP
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP........PPPPPPPP....PPPPPPPPPPPPP
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP.............PPPP
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP....D...>..PPP
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP.......PPPP
)",
     .legend = {{'A', "chaotic temple"},
                {'D', "hostile random D"},
                {'w', "pool; hostile giant eel or hostile electric eel"}},
     .scattered = "6 hostile giant rat; 3 hostile rabid rat; 2 hostile random r; 4 hostile snake; 3 hostile random S; "
                  "1 hostile random D; 2 hostile shark; 15 random item; 6 random trap"},
    {.site = Site::quest_depths,
     .name = "the mangroves",
     .idea = "Trees stand in the water between the islands, and hide what swims there.",
     .surround = Surround::cavern,
     .filling = "25% tree else pool",
     .lighting = Lighting::all,
     .scattered = "2 hostile giant rat; 1 hostile rabid rat; 2 hostile snake; 1 hostile random S; 2 hostile random D; "
                  "2 hostile giant eel; 1 hostile shark; 10 random item; 4 random trap"},
    {.site = Site::quest_goal,
     .name = "the staring isle",
     .idea = "The island is one great eye, and you must walk round the iris to where the Cyclops sits in the pupil "
             "among his boulders.",
     .traits = {SiteTrait::hard_walls},
     .lighting = Lighting::all,
     .map = R"(
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP
PPPPPPPPPPPPPPPPPPPPPPPPPP.........................PPPPPPPPPPPPPPPPPPPPPPPPPP
PPPPPPPPPPPPPPPPPPPPP...................................PPPPPPPPPPPPPPPPPPPPP
PPPPPPPPPPPPPPPP.................PPPPPPPPPPP.................PPPPPPPPPPPPPPPP
PPPPPPPPPPPPP.................PPPPPPPPwPPPPPPPP.................PPPPPPPPPPPPP
PPPPPPPPPP.................PPPPPPPPPPPPPPPPPPPPPPP.................PPPPPPPPPP
PPPPPPP...................PPPPPPPP-------.PPPPPPPPP...................PPPPPPP
PPPPP....................PPPPPPPP--......`..PPPPwPPP....D...............PPPPP
PP..@...................PPPPPPPP--..*..`.....PPPPPPPP......................PP
PP.@<@..................PPPPwPPP|.**.n.....................................PP
PP..@...................PPPPPPPP--..*..`...................................PP
PPPPP....................PPPPPPPP--......`..PPPPPPPP....................PPPPP
PPPPPPP...................PPPPPPPP-------.PPPPPPwPP.....D.............PPPPPPP
PPPPPPPPPP.................PPPPPPPPPPPPPPPPPPPPPPP.................PPPPPPPPPP
PPPPPPPPPPPPP.................PPPPPPPPwPPPPPPPP.................PPPPPPPPPPPPP
PPPPPPPPPPPPPPPP.................PPPPPPPPPPP.................PPPPPPPPPPPPPPPP
PPPPPPPPPPPPPPPPPPPPP...................................PPPPPPPPPPPPPPPPPPPPP
PPPPPPPPPPPPPPPPPPPPPPPPPP.........................PPPPPPPPPPPPPPPPPPPPPPPPPP
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP
)",
     .legend = {{'D', "hostile random D"}, {'w', "pool; hostile giant eel or hostile shark"}},
     .scattered = "6 hostile giant rat; 3 hostile rabid rat; 2 hostile random r; 4 hostile snake; 3 hostile random S; "
                  "1 hostile random D; 1 hostile electric eel; 1 hostile shark; 10 random item; 6 random trap"},
};

}  // namespace

std::span<const Blueprint> healer_quest() { return healer_designs; }

}  // namespace naiad
