#include "lore/dungeon/quest_tale.hpp"

namespace naiad {
namespace {

constexpr EnumArray<Role, QuestTale> tales{{{
    // Archeologist
    {.foes = {{{Species::cobra, Family::snake}, {Species::human_mummy, Family::mummy}}},
     .home = {"The college is under dust sheets, and something has been slithering through the stacks.",
              "The college again.  The eels look as though they had been expecting you."},
     .halfway = {"Three pyramids stand out of the sand, just where the footnote said that they would.",
                 "The pyramids have waited four thousand years, and have waited for you too."},
     .lair = {"The walls here are carved with scales, and they curve away into the dark like something that has eaten.",
              "You are back in the serpent's tail."},
     .charge = "We opened a tomb that should have stayed shut.  What came out took the Orb of Detection back "
               "in with it.  Go after it, and this time take notes.",
     .threat = "You dig up the dead and call it learning.  Stay, and be a find yourself.",
     .taunts = {"You will look well in a glass case.", "I shall break you into numbered pieces.",
                "In a thousand years somebody will wonder what you were for."},
     .downfall = "The Minion cracks from crown to heel like a badly fired pot.  \"Label me correctly,\" it says, and "
                 "is shards.",
     .thanks = "Splendid!  It belongs in a museum, of course, but it can wait until you have done with it."},
    // Barbarian
    {.foes = {{{Species::ogre, Family::ogre}, {Species::troll, Family::troll}}},
     .home = {"Half the tents are burnt, and ogres squat at the edge of the firelight.",
              "You smell the river, and the smoke of your own people beyond it."},
     .halfway = {"The wood ends.  Far out on a black plain three fires are burning, and something snores by each.",
                 "The wind still blows over the plain of the three fires."},
     .lair = {"Tall stones march away in two rows, and the grass between them has died.",
              "The standing stones seem to have shuffled closer since you left."},
     .charge = "Thoth Amon has the Heart of Ahriman, and wakes the hills against us with it.  I have tried "
               "cunning.  Now I will try you.",
     .threat = "They send me a sword with legs.  How restful.",
     .taunts = {"Do go on hitting things.  It must be a comfort.", "I have spells that are older than your tribe.",
                "Was that a war cry, or are you unwell?"},
     .downfall = "Thoth Amon looks down at the wound with real annoyance.  \"Eighty years of study,\" he says, \"and "
                 "it comes to a piece of iron.\"",
     .thanks = "So steel does answer sorcery.  Keep the Heart; it beats better for you than it did for him."},
    // Caveman
    {.foes = {{{Species::bugbear, Family::humanoid}, {Species::hill_giant, Family::giant}}},
     .home = {"The fire in the great cave has burnt low, and nobody dares to fetch wood.",
              "The cave smells of smoke and wet fur.  It is the smell of home."},
     .halfway = {"You stand among ribs as tall as trees.  The old ones did not lie about the first mammoth.",
                 "You are inside the great beast again."},
     .lair = {"A slow wind blows out of the cave, and then a slow wind blows in.  Tread softly.",
              "The great cave is as warm as a mouth."},
     .charge = "The worm of many colours took the Sceptre of Might.  Without it the clans will not sit at "
               "one fire.  Bring it back, and I will paint you on the wall.",
     .threat = "I have a breath for every way that a small thing can die.  Choose.",
     .taunts = {"I remember when your kind had tails.", "Raw or cooked?  I can do either.",
                "You have found fire, I hear.  Let me show you mine."},
     .downfall = "The colours go out of the dragon one by one, like a sunset.  What is left is more meat than the "
                 "clans could eat in a winter.",
     .thanks = "The wall has a place for you, beside the mammoth.  Carry the Sceptre while you have need."},
    // Healer
    {.foes = {{{Species::giant_rat, Family::rodent}, {Species::snake, Family::ape}}},
     .home = {"Every bed is taken, and the rats no longer trouble to hide.",
              "Across the water, somebody is ringing the hospital's bell for the next round."},
     .halfway = {"A causeway runs out to sea, as straight as a staff, with a strange god's house at its end.",
                 "The tide has not covered the causeway yet."},
     .lair = {"Sheep's bones litter the beach, and you have the feeling that the island is looking at you.",
              "The island has not blinked."},
     .charge = "The Cyclops has the Staff of Aesculapius, and uses it to pick his teeth.  My patients cannot "
               "wait.  First do no harm; after that, use your judgment.",
     .threat = "A doctor!  I have a pain here, in my stomach.  It is called hunger.",
     .taunts = {"Say ah.  No, I will: aaah.", "I take one doctor a day, with water.",
                "This will hurt you a great deal."},
     .downfall = "The great eye rolls up, and closes.  You note the time, from habit.",
     .thanks = "The fevers are breaking already.  Take the Staff with you; you are going where it is needed "
               "more."},
    // Knight
    {.foes = {{{Species::quasit, Family::imp}, {Species::ochre_jelly, Family::jelly}}},
     .home = {"The banners hang in rags, and there are many empty seats at the table.",
              "The towers of Camelot stand up out of the mist, a little more crooked than you remember."},
     .halfway = {"A chapel bell sounds over the marsh, and the air about it prickles like a coming storm.",
                 "The chapel bell is still tolling, for somebody."},
     .lair = {"Water drips in this cave, and from far ahead comes the same sound exactly, but with a hiss.",
              "Once more you enter the cave that has two of everything."},
     .charge = "Ixoth lies coiled about Merlin's mirror, and sees in it all that we plan.  So I shall plan "
               "nothing, and simply send you.",
     .threat = "I saw you coming, little tin.  I have seen how this ends, too.",
     .taunts = {"You feint left next.  I have watched it often.", "How thoughtful, to come in your own oven.",
                "Your king has already given away your chair."},
     .downfall = R"(Ixoth stares into the mirror to the last.  "That is not," he says, "what it showed me.")",
     .thanks = "You have done what the whole table could not.  Bear the mirror, and come home to sit at my "
               "right hand."},
    // Monk
    {.foes = {{{Species::earth_elemental, Family::elemental}, {Species::xorn, Family::xorn}}},
     .home = {"The bell is silent, and the walls of the monastery stir as if they breathed.",
              "The monastery is where you left it.  You are not sure that the same is true of you."},
     .halfway = {"One path lies before you, and it is not the short one.",
                 "The path is no shorter for having been walked."},
     .lair = {"On a lake of fire floats a flower of stone.  Something at its heart is sitting very still.",
              "The lotus burns, and is not consumed."},
     .charge = "Kaen was my best pupil, and learnt everything but why.  He took the Eyes of the Overworld, "
               "and sees no better for it.  Go and finish his lesson.",
     .threat = "The old man sends a student to correct me.  Show me your first form, then.",
     .taunts = {"Your elbow is too high.  It always was.", "You are thinking.  I can hear it from here.",
                "Here is the sound of one hand."},
     .downfall = R"(Kaen sinks to his knees, and for once his face is quite empty.  "Oh," he says.  "That is why.")",
     .thanks = "You went, and you came back; that is the whole teaching.  Wear the Eyes, and look where you "
               "are going."},
    // Priest
    {.foes = {{{Species::human_zombie, Family::zombie}, {Species::wraith, Family::wraith}}},
     .home = {"The graveyard has emptied itself, and its tenants stand about the temple doors.",
              "The temple's lamps are still alight, and the graves are still open."},
     .halfway = {"Somebody is singing the evening office backwards, and a great many dry voices answer.",
                 "The dry choir has not paused for breath."},
     .lair = {"You know this porch and that tower.  It is your own temple, standing to its knees in fire.",
              "The false temple glows like a coal."},
     .charge = "Nalzok wears the Mitre of Holiness, and the dead take him for their bishop.  Unfrock him.",
     .threat = "Kneel, child.  I hear confessions now, and I give no absolution.",
     .taunts = {"Pray louder.  I think your god is in the bath.", "I have a niche that would just fit you.",
                "We shall now take the collection."},
     .downfall =
         "Nalzok opens his mouth for a last curse, and only ash comes out.  You say the short form of the service.",
     .thanks = "The dead are lying down again.  Wear the Mitre; it has been on a worse head."},
    // Rogue
    {.foes = {{{Species::leprechaun, Family::nymph}, {Species::guardian_naga, Family::naga}}},
     .home = {"The guild's door has been left unlocked, which has never happened before.",
              "You are back in the old town, and check your pockets without thinking."},
     .halfway = {"Whoever dug this place loved keys, and trusted nobody.",
                 "The great key has not turned while you were away."},
     .lair = {"Bars, and behind the bars gold, and not a door anywhere.  It is hardly sporting.",
              "The vaults are as tight as ever."},
     .charge = "The Master Assassin has the Master Key, and no lock of ours is worth its brass.  It was "
               "stolen fairly, so steal it back the same way.",
     .threat = "Nobody has paid me for you.  I shall think of it as practice.",
     .taunts = {"You breathe like an amateur.", "Hold still.  I charge by the hour.",
                "Were you looking for this?  It was in your other pocket."},
     .downfall = R"(The Master Assassin inspects the wound.  "A little low," he says, "but I would have passed it.")",
     .thanks = "I see that you have it, and I notice that I have not managed to lift it from you.  Keep it, "
               "then."},
    // Ranger
    {.foes = {{{Species::forest_centaur, Family::centaur}, {Species::scorpion, Family::spider}}},
     .home = {"No bird sings in the grove, and every trail is churned by hooves.",
              "You know every tree here, and read at a glance who has passed since you did."},
     .halfway = {"Tunnels lead off into the dark.  You hear wings, and smell something that has never washed.",
                 "The caves are as rank as before."},
     .lair = {"The trail ends in a burrow, scored on both sides by something wide.",
              "The marks in the burrow's dust are mostly your own."},
     .charge = "Scorpius has dragged the Longbow of Diana down his hole, and the centaurs run wild without "
               "it.  Track him, and mind the tail.",
     .threat = "Hunter, you have followed the trail all the way to the trap.",
     .taunts = {"Too close for arrows, is it not?", "Watch the claws.  Yes, keep watching the claws.",
                "I have stung greater hunters into the sky."},
     .downfall = "The tail strikes once more, at nothing, and then curls slowly up.  It has been a long hunt.",
     .thanks = "The birds are back.  The bow has chosen its hand, and it is not mine."},
    // Samurai
    {.foes = {{{Species::wolf, Family::dog}, {Species::stalker, Family::elemental}}},
     .home = {"The gates of your clan are barred, and wolves pace beneath the walls.",
              "Your lord's banner still flies above the moat."},
     .halfway = {"A keep rises above the pines, with a storehouse at each corner.  Somebody means to fight for years.",
                 "The enemy's keep stands where it stood."},
     .lair = {"A blank wall curves away on either hand.  No gate has been provided for guests.",
              "You stand again at the outermost wall."},
     .charge = "Ashikaga Takauji holds the Tsurugi of Muramasa, and calls himself our master.  Go and "
               "explain his mistake.",
     .threat = "This blade must drink before it is sheathed.  It is kind of you to come.",
     .taunts = {"Your lord will receive your head in a very good box.", "I have cut bamboo that fought better.",
                "Bow lower.  I will help you."},
     .downfall = "Ashikaga Takauji begins his death poem, and is two syllables short.  You supply them.",
     .thanks = "Our name is clean.  The blade goes with the one who washed it."},
    // Tourist
    {.foes = {{{Species::giant_spider, Family::spider}, {Species::forest_centaur, Family::centaur}}},
     .home = {"The hotel has lost your booking, and there are cobwebs on the staff.",
              "The hotel has kept your room, or at any rate the spiders have."},
     .halfway =
         {"Here is a walled town with a temple, a zoo and two shops.  The guidebook gives it three stars and a skull.",
          "You have seen this town, but there is always something that one missed."},
     .lair = {"Canals, bridges, washing on lines!  A man on the corner is already looking at your camera.",
              "The picturesque quarter smells just the same."},
     .charge = "Somebody has made off with the Platinum Card, and the bill comes on Friday!  They say that "
               "he lives in a very picturesque quarter.  Would you mind?",
     .threat = "A visitor!  Do let me show you the sights.  The river bed is lovely at this time of year.",
     .taunts = {"Is this your first visit?  It is certainly your last.", "There is a small charge for being stabbed.",
                "What a shirt.  I shall try not to spoil it."},
     .downfall = "The Master of Thieves goes through his own pockets as he falls, from habit.  You wish that you had "
                 "got a picture.",
     .thanks = "What an adventure!  Did you get a picture?  You had better keep the card; I only lose it."},
    // Valkyrie
    {.foes = {{{Species::fire_ant, Family::ant}, {Species::fire_giant, Family::giant}}},
     .home = {"The ice is running from the roof of the hall, and the well steams.",
              "The ice groans under you.  It is thinner than it was."},
     .halfway = {"A bow of ice stands over a sea of fire, and drips.", "The bow of ice is standing yet."},
     .lair = {"You hear hammers, and the rattle of great chains.  This is where the last day is being made.",
              "The heat of Surtur's moat meets you like a wall."},
     .charge = "Surtur has the Orb of Fate, and means to bring on the last day early.  I have looked at your "
               "thread, and I will not tell you what I saw.  Go.",
     .threat = "I am to burn the world, chooser of the slain.  You will do for kindling.",
     .taunts = {"Who will come to carry you off the field?", "I can hear your frost cracking.",
                "All this was foretold.  I have only moved the date."},
     .downfall =
         "Surtur goes from white to red to black, and ticks as he cools.  The world will have to end some other way.",
     .thanks = "So that is how the thread ran.  Take the Orb; the last day can wait."},
    // Wizard
    {.foes = {{{Species::vampire_bat, Family::bat}, {Species::xorn, Family::wraith}}},
     .home = {"The wards of the tower are guttering, and bats stream in at every window.",
              "The fog parts for you, grudgingly, as it does for old pupils."},
     .halfway = {"Squares of cloud and squares of stone lie before you, eight by eight.  It seems to be your move.",
                 "Nobody has put the pieces away."},
     .lair = {"Somewhere ahead a cup is being rattled along iron bars.",
              "You are back at the gate of the Dark One's gaol."},
     .charge = "The Dark One has the Eye of the Aethiopica, and is reading my mind with it, which is rude.  "
               "You have the advantage of knowing very little.  Go.",
     .threat = "I have read every book that you have only carried.  Begin when you like.",
     .taunts = {"The stress is on the second syllable.", "Did you copy that one from a friend?",
                "I knew that you would cast that.  I was embarrassed for you."},
     .downfall = "The Dark One comes apart like a bad proof, a line at a time.  It grows noticeably lighter.",
     .thanks = "A little crude in the third incantation, but it served.  Keep the Eye, and do your "
               "exercises."},
}}};

}  // namespace

const QuestTale& quest_tale(Role role) { return tales[role]; }

}  // namespace naiad
