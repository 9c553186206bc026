#include "lore/dungeon/quest_tale.hpp"

namespace naiad {
namespace {

// In a drawing l is the leader, g a guardian, n the nemesis, e one of the foes and c a chest.

constexpr std::string_view shrine = R"(
   -------------
  --...........--
---..e.......e..---
+......--+--......+
|..*...|...|...*..|
|..^...|._.|...^..|
---....-----....---
  --..e..*..e..--
   -------------
)";

constexpr std::string_view tomb = R"(
-----------------------
|.*.|..e..|..e..|..e..|
|...S.....+..^..+..*..|
|---|..^..|.....|.....|
+.......e.|--S--|--+--|
|---|.....|..*..|..e..|
|.*.+.....|..c..|..*..|
-----------------------
)";

constexpr std::string_view isle = R"(
    }}}}}}}}}}}}}
  }}}}..T...T..}}}}
 }}..e....*....e..}}
......^...{...^......
 }}..e....*....e..}}
  }}}}..T...T..}}}}
    }}}}}}}}}}}}}
)";

constexpr std::string_view keep = R"(
-----           -----
|.e.|-----------|.e.|
|.*.+.....^.....+.*.|
--|--..e.....e..--|--
  +.......c.......+
--|--..e.....e..--|--
|.*.+.....^.....+.*.|
|.e.|-----------|.e.|
-----           -----
)";

constexpr EnumArray<Role, QuestTale> tales{{{
    // Archeologist
    {.surround = Surround::cavern,
     .foes = {{{Species::cobra, Family::snake}, {Species::human_mummy, Family::mummy}}},
     .arrival = "The college is under dust sheets, and something has been slithering through the stacks.",
     .charge = "We opened a tomb that should have stayed shut.  What came out took the Orb of Detection back "
               "in with it.  Go after it, and this time take notes.",
     .threat = "You dig up the dead and call it learning.  Stay, and be a find yourself.",
     .thanks = "Splendid!  It belongs in a museum, of course, but it can wait until you have done with it.",
     .home = R"(
-------------------------
|.c.|.g...g...g...g.|.*.|
|...+...............+...|
|---|..FF..FF..FF...|---|
+...................l.\.|
|---|..FF..FF..FF...|---|
|...+...............+...|
|.*.|.g...g...g...g.|.c.|
-------------------------
)",
     .halfway = tomb,
     .lair = R"(
         -----
       ---.n.---
     ---.e...e.---
   ---.----S----.---
 ---.*.|..^.^..|.*.---
--..e..+.......+..e..--
|....--------------...|
|.^........e........^.|
-----------+-----------
)"},
    // Barbarian
    {.surround = Surround::cavern,
     .filling = "tree",
     .foes = {{{Species::ogre, Family::ogre}, {Species::troll, Family::troll}}},
     .arrival = "Half the tents are burnt, and ogres squat at the edge of the firelight.",
     .charge = "Thoth Amon has the Heart of Ahriman, and wakes the hills against us with it.  I have tried "
               "cunning.  Now I will try you.",
     .threat = "They send me a sword with legs.  How restful.",
     .thanks = "So steel does answer sorcery.  Keep the Heart; it beats better for you than it did for him.",
     .home = R"(
  FFFFFFF"FFFFFFF
 FF..g.......g..FF
FF.---.......---.FF
F..|c+...{...+*|..F
".g---.g...g.---g."
F......--+--......F
FF..g..|.l.|..g..FF
 FF....-----....FF
  FFFFFFFFFFFFFFF
)",
     .halfway = isle,
     .lair = R"(
---------------------
|*.e.|.........|.e.*|
|....+..^...^..+....|
|--S--.---+---.--S--|
|......|e...e|......|
|..e...|.n._.|...e..|
|......-------......|
|...^...........^...|
----------+----------
)"},
    // Caveman
    {.surround = Surround::cavern,
     .foes = {{{Species::bugbear, Family::humanoid}, {Species::hill_giant, Family::giant}}},
     .arrival = "The fire in the great cave has burnt low, and nobody dares to fetch wood.",
     .charge = "The worm of many colours took the Sceptre of Might.  Without it the clans will not sit at "
               "one fire.  Bring it back, and I will paint you on the wall.",
     .threat = "I have a breath for every way that a small thing can die.  Choose.",
     .thanks = "The wall has a place for you, beside the mammoth.  Carry the Sceptre while you have need.",
     .home = R"(
     -------
  ----.g.g.----
 --...........----
--..g...~...g....--
"......l....c.....|
--..g.......g..{.--
 ---...........---
   -----"-------
)",
     .halfway = isle,
     .lair = R"(
    ----------
  ---.*.*.*..-----
 --..*..n..*.....--
--....*.*.*...e...--
|..e.......---.....|
--....---..| --..e--
 ---..| --.---....|
   |..---..e....---
   --"-----------
)"},
    // Healer
    {.surround = Surround::cavern,
     .filling = "pool",
     .foes = {{{Species::giant_rat, Family::rodent}, {Species::snake, Family::ape}}},
     .arrival = "Every bed is taken, and the rats no longer trouble to hide.",
     .charge = "The Cyclops has the Staff of Aesculapius, and uses it to pick his teeth.  My patients cannot "
               "wait.  First do no harm; after that, use your judgment.",
     .threat = "A doctor!  I have a pain here, in my stomach.  It is called hunger.",
     .thanks = "The fevers are breaking already.  Take the Staff with you; you are going where it is needed "
               "more.",
     .home = R"(
-----------------------
|g.|g.|g.|.....|.*..c.|
|..|..|..|..{..|......|
|-+--+--+-.....---+---|
+...........l.........+
|-+--+--+-.....---+---|
|..|..|..|..{..|..g...|
|g.|g.|g.|.....|.g..*.|
-----------------------
)",
     .halfway = shrine,
     .lair = R"(
   }}}}}}}}}}}}}}}
 }}}..---------..}}}
}}..---.*...*.---.}}
}..e|.....n.....|e..}
}...|..`.....`..|...}
}}..----..e..----.}}
 }}....---"---...}}
  }}}}..e...e..}}}
     }}}}}.}}}}}
)"},
    // Knight
    {.surround = Surround::cavern,
     .filling = "tree",
     .foes = {{{Species::quasit, Family::imp}, {Species::ochre_jelly, Family::jelly}}},
     .arrival = "The banners hang in rags, and there are many empty seats at the table.",
     .charge = "Ixoth lies coiled about Merlin's mirror, and sees in it all that we plan.  So I shall plan "
               "nothing, and simply send you.",
     .threat = "I saw you coming, little tin.  I have seen how this ends, too.",
     .thanks = "You have done what the whole table could not.  Bear the mirror, and come home to sit at my "
               "right hand.",
     .home = R"(
-----             -----
|.g.|-------------|.g.|
|...+.....g.g.....+...|
--|-|....g}}}g....|-|--
  +.......}}}.l.\.+c|
--|-|....g}}}g....|-|--
|...+.....g.g.....+...|
|.*.|-------------|.*.|
-----             -----
)",
     .halfway = isle,
     .lair = R"(
      -----------
   ----..~~~~~..----
 ---.e..~~*.*~~..e.---
--......~*.n.*~......--
"...^...~~*.*~~...^...|
--.......~~.~~.......--
 ---.e.....^.....e.---
   -----------------
)"},
    // Monk
    {.surround = Surround::cavern,
     .foes = {{{Species::earth_elemental, Family::elemental}, {Species::xorn, Family::xorn}}},
     .arrival = "The bell is silent, and the walls of the monastery stir as if they breathed.",
     .charge = "Kaen was my best pupil, and learnt everything but why.  He took the Eyes of the Overworld, "
               "and sees no better for it.  Go and finish his lesson.",
     .threat = "The old man sends a student to correct me.  Show me your first form, then.",
     .thanks = "You went, and you came back; that is the whole teaching.  Wear the Eyes, and look where you "
               "are going.",
     .home = R"(
-----------------------
|.g.......g.g.......g.|
|..-------"-"-------..|
|..|.T...........T.|..|
+.."....{..l..{...."..+
|..|.T...........T.|..|
|..-------"-"-------..|
|.g...c...g.g...*...g.|
-----------------------
)",
     .halfway = shrine,
     .lair = R"(
~~~~~~~~~~~~~~~~~~~
~~...e...~...e...~~
~..~~~~~...~~~~~..~
~.~~..*..~..*..~~.~
..~..~~~~~~~~~..~.~
~.~~..e..n..e..~~.~
~..~~~~~~~~~~~~~..~
~~.......e.......~~
~~~~~~~~~~~~~~~~~~~
)"},
    // Priest
    {.surround = Surround::cavern,
     .filling = "tree",
     .foes = {{{Species::human_zombie, Family::zombie}, {Species::wraith, Family::wraith}}},
     .arrival = "The graveyard has emptied itself, and its tenants stand about the temple doors.",
     .charge = "Nalzok wears the Mitre of Holiness, and the dead take him for their bishop.  Unfrock him.",
     .threat = "Kneel, child.  I hear confessions now, and I give no absolution.",
     .thanks = "The dead are lying down again.  Wear the Mitre; it has been on a worse head.",
     .home = R"(
       -------
       |.g.g.|
--------.....--------
|..g..g.......g...c.|
+............l.._...|
|..g..g.......g...*.|
--------.....--------
       |.g.g.|
       ---+---
)",
     .halfway = tomb,
     .lair = R"(
       -------
       |*.e.*|
--------.....--------
|~~..e...^.^...e..~~|
|~.n..............e.+
|~~..e...^.^...e..~~|
--------.....--------
       |*.e.*|
       -------
)"},
    // Rogue
    {.surround = Surround::maze,
     .foes = {{{Species::leprechaun, Family::nymph}, {Species::guardian_naga, Family::naga}}},
     .arrival = "The guild's door has been left unlocked, which has never happened before.",
     .charge = "The Master Assassin has the Master Key, and no lock of ours is worth its brass.  It was "
               "stolen fairly, so steal it back the same way.",
     .threat = "Nobody has paid me for you.  I shall think of it as practice.",
     .thanks = "I see that you have it, and I notice that I have not managed to lift it from you.  Keep it, "
               "then.",
     .home = R"(
-----------------------
|.*.S...g...|.g...S.c.|
|---|.......+.....|---|
+...+..g.g..|..l..S.c.|
|---|.......|.....|---|
|.*.S...g...S.g...S.*.|
-----------------------
)",
     .halfway = keep,
     .lair = R"(
-----------------------
|.e.|.^.|.e.S...S..*..|
|...+...|...|.^.|..n..|
|-+---S---+---+-|..*..|
|...|...+.^.|.e.|-----|
+.^.|.e.|...|...S.*.c.|
-----------------------
)"},
    // Ranger
    {.surround = Surround::cavern,
     .filling = "tree",
     .foes = {{{Species::forest_centaur, Family::centaur}, {Species::scorpion, Family::spider}}},
     .arrival = "No bird sings in the grove, and every trail is churned by hooves.",
     .charge = "Scorpius has dragged the Longbow of Diana down his hole, and the centaurs run wild without "
               "it.  Track him, and mind the tail.",
     .threat = "Hunter, you have followed the trail all the way to the trap.",
     .thanks = "The birds are back.  The bow has chosen its hand, and it is not mine.",
     .home = R"(
   TTTTTT.TTTTTT
 TTT..g.....g..TTT
TT...TTT...TTT...TT
T.g.TT...{...TT.g.T
....T..c.l.*..T....
T.g.TT.......TT.g.T
TT...TTTT.TTTT...TT
 TTT..g.....g..TTT
   TTTTTT.TTTTTT
)",
     .halfway = isle,
     .lair = R"(
 ------     ------
--.e..-------.*..--
|..^.....e.....n..|
--...---...---.*.--
 --.-- --^-- -----
 --.----...----
--..e.......e.--
"....^..*......|
----------------
)"},
    // Samurai
    {.surround = Surround::cavern,
     .filling = "tree",
     .foes = {{{Species::wolf, Family::dog}, {Species::stalker, Family::elemental}}},
     .arrival = "The gates of your clan are barred, and wolves pace beneath the walls.",
     .charge = "Ashikaga Takauji holds the Tsurugi of Muramasa, and calls himself our master.  Go and "
               "explain his mistake.",
     .threat = "This blade must drink before it is sheathed.  It is kind of you to come.",
     .thanks = "Our name is clean.  The blade goes with the one who washed it.",
     .home = R"(
}}}}}}}}}}}}}}}}}}}}}}}
}---------------------}
}|.g...g.|.....|.c.*.|}
}|.......+..g..+.....|}
.+...{...|.....|..l..|}
}|.......+..g..+.....|}
}|.g...g.|.....|.g.g.|}
}---------------------}
}}}}}}}}}}}}}}}}}}}}}}}
)",
     .halfway = keep,
     .lair = R"(
-----------------------
|..e.......^.......e..|
|.---------+---------.|
|.|..e...........e..|.|
|.|.---------------.|.|
|^|.|.*..n..*..e..+.|^|
|.|.---------------.|.|
|.-------------------.|
|..e...............e..|
-----------+-----------
)"},
    // Tourist
    {.surround = Surround::maze,
     .foes = {{{Species::giant_spider, Family::spider}, {Species::forest_centaur, Family::centaur}}},
     .arrival = "The hotel has lost your booking, and there are cobwebs on the staff.",
     .charge = "Somebody has made off with the Platinum Card, and the bill comes on Friday!  They say that "
               "he lives in a very picturesque quarter.  Would you mind?",
     .threat = "A visitor!  Do let me show you the sights.  The river bed is lovely at this time of year.",
     .thanks = "What an adventure!  Did you get a picture?  You had better keep the card; I only lose it.",
     .home = R"(
-------------------------
|.g.|.g.|.*.|.g.|.g.|.c.|
|-+---+---+---+---+---+-|
+.......................|
|---+----..{...{..--+---|
|.g...g.|....l....|.g.*.|
------------+------------
)",
     .halfway = keep,
     .lair = R"(
----- ------- ---------
|.e.| |.*.e.| |..*.*..|
|...+ +.....| |...n...|
----- ---S--- |.^...^.|
   ^    e     ----L----
---+--  }}}}}}}}  e
|.*..| }}}}}}}}}} --+--
|.e..|  }}}}}}}}  |.e.|
------            -----
)"},
    // Valkyrie
    {.surround = Surround::cavern,
     .filling = "lava",
     .foes = {{{Species::fire_ant, Family::ant}, {Species::fire_giant, Family::giant}}},
     .arrival = "The ice is running from the roof of the hall, and the well steams.",
     .charge = "Surtur has the Orb of Fate, and means to bring on the last day early.  I have looked at your "
               "thread, and I will not tell you what I saw.  Go.",
     .threat = "I am to burn the world, chooser of the slain.  You will do for kindling.",
     .thanks = "So that is how the thread ran.  Take the Orb; the last day can wait.",
     .home = R"(
  IIIIIIIIIIIIIIIIIII
 II-----------------II
II--.g..g...g..g...--II
II|.................|II
II+......{....l.\.c.|II
II|.................|II
II--.g..g...g..g...--II
 II-----------------II
  IIIIIIIIIIIIIIIIIII
)",
     .halfway = shrine,
     .lair = R"(
  ~~~~~~~~~~~~~~~~~~~
 ~~-----------------~~
~~--.e...*...*...e.--~~
~~|....^.......^....|~~
..+.........n.\.....|~~
~~|....^.......^....|~~
~~--.e...*...*...e.--~~
 ~~-----------------~~
  ~~~~~~~~~~~~~~~~~~~
)"},
    // Wizard
    {.surround = Surround::cavern,
     .filling = "cloud",
     .foes = {{{Species::vampire_bat, Family::bat}, {Species::xorn, Family::wraith}}},
     .arrival = "The wards of the tower are guttering, and bats stream in at every window.",
     .charge = "The Dark One has the Eye of the Aethiopica, and is reading my mind with it, which is rude.  "
               "You have the advantage of knowing very little.  Go.",
     .threat = "I have read every book that you have only carried.  Begin when you like.",
     .thanks = "A little crude in the third incantation, but it served.  Keep the Eye, and do your "
               "exercises.",
     .home = R"(
    -----------
   --..g...g..--
  --..-------..--
 --..--.c.*.--..--
 +.g.|...l...+.g.|
 --..--.....--..--
  --..-------..--
   --..g...g..--
    -----------
)",
     .halfway = tomb,
     .lair = R"(
-----------------------
|e|*|e|*|e|...........|
|L-L-L-L-L-..^.....^..|
+...............n._...|
|L-L-L-L-L-..^.....^..|
|e|*|e|*|e|...........|
-----------------------
)"},
}}};

}  // namespace

const QuestTale& quest_tale(Role role) { return tales[role]; }

static Blueprint quest_blueprint(Site site, Role role) {
    const QuestTale& tale = quest_tale(role);
    Blueprint design{.site = site,
                     .surround = tale.surround,
                     .filling = tale.filling,
                     .lighting = tale.filling.empty() ? Lighting::drawing : Lighting::all,
                     .legend = {{'l', "quest leader"},
                                {'g', "quest guardian"},
                                {'n', "quest nemesis"},
                                {'e', "hostile random monster"},
                                {'c', "chest"}},
                     .scattered = "12 hostile random monster; 8 random item; 4 random trap"};
    if (site == Site::quest_halfway) design.map = tale.halfway;
    if (site == Site::quest_goal) design.map = tale.lair;
    if (site != Site::quest_home) return design;
    design.map = tale.home;
    design.scattered = "8 hostile random monster; 4 random trap";
    return design;
}

std::vector<Blueprint> quest_blueprints(Role role) {
    std::vector<Blueprint> designs;
    for (const Site site :
         {Site::quest_home, Site::quest_way, Site::quest_halfway, Site::quest_depths, Site::quest_goal})
        designs.push_back(quest_blueprint(site, role));
    return designs;
}

}  // namespace naiad
