#include "lore/dungeon/rumours.hpp"

namespace naiad {
namespace {

constexpr std::string_view truths[] = {
    "A sink will tell you a ring's name, and keep the ring.",
    "The shallower the fountain, the kinder the demon.",
    "Write with a wand before you wave it.",
    "Keep a lizard about you.",
    "Dogs do not like to step where curses lie.",
    "A long sword likes a bath, if its owner is of good character.",
    "Never shake hands with a chicken that hisses.",
    "Never hit what only floats and stares.",
    "Drop a thing on an altar to learn what the gods think of it.",
    "The gods are patient with the starving, but not twice in a row.",
    "Water left on your god's altar is the better for a good prayer.",
    "A stone at the bottom of the Mines keeps your luck from fading.",
    "Kick a gray stone before you pick it up.",
    "Below the Oracle, one of the stairs up leads to a puzzle.",
    "Whoever breaks a boulder in the puzzle breaks some luck with it.",
    "The watch does not like to see the town's fountains run dry.",
    "Meet Medusa with a mirror, or with your eyes shut.",
    "Five notes will open the Castle.",
    "There is a wand in the Castle that is worth the whole journey.",
    "The way on from the Castle is through the floor.",
    "No prayer rises out of Gehennom.",
    "Elbereth means nothing in Gehennom.",
    "Some princes of hell would sooner have your gold than your blood.",
    "Vlad keeps candles near his throne.",
    "Nobody is sent on a quest before the fourteenth level of experience.",
    "The Amulet grows warm in the hand as a portal comes near.",
    "A priest's protection costs four hundred for each of your levels.",
    "Unicorns of your own faith are grateful for gems.",
    "A unicorn's horn clears the head and settles the stomach.",
    "Gray scales turn magic aside, and silver scales turn rays.",
    "Never put a wand of cancellation in a bag that holds more than it should.",
    "A confused reader can make armor proof against rust.",
    "Blessed paper identifies more than plain.",
    "A shopkeeper's price is a clue to what he sells.",
    "The flesh of a floating eye opens the mind.",
    "Zombies were dead long before you killed them.  Do not eat them.",
    "Nymphs sleep soundly.  Let them.",
    "A wraith is worth a level, eaten fresh.",
    "Tin a troll, or meet it twice.",
    "An empty wand has one more charge, for the patient.",
};

constexpr std::string_view lies[] = {
    "Every seventh fountain is poisoned.",
    "A cockatrice is harmless once it is dead.",
    "Floating eyes cannot abide a good punch.",
    "The gods love to be prayed to, the oftener the better.",
    "Shopkeepers never count their stock.",
    "The deeper the fountain, the kinder the demon.",
    "A ring dropped down a sink always comes back.",
    "Gray stones are light.  Take them all.",
    "Medusa is quite harmless if you look her in the eye.",
    "The Castle's moat is only ankle deep.",
    "A plastic Amulet will fool any god.",
    "Elbereth stops a minotaur in its tracks.",
    "Kobold is best eaten raw.",
    "The Wizard of Yendor need only be killed once.",
    "Nymphs return whatever they borrow.",
    "Eating your pet is the surest way to please a god.",
    "There is nothing at the bottom of the Mines.",
    "Boulders in Sokoban are there to be smashed.",
    "A bag of holding holds another very well.",
    "Any of the three high altars will do.",
};

// NOLINTBEGIN(bugprone-suspicious-missing-comma): each is a paragraph
constexpr std::string_view oracles[] = {
    "Three things open the last stair: a bell, a candelabrum and a book.  The bell is with the one who "
    "wronged your people.  The candelabrum is at the top of a vampire's tower.  The book is under the "
    "Wizard's pillow.",
    "Near the bottom of Gehennom is a square that hums.  Stand on it.  Light seven candles in the "
    "candelabrum, ring the bell, and read the book before the sound has died.  Let none of the three be "
    "cursed.",
    "You will not find the Wizard's tower by any stair.  Deep in Gehennom stands a small house in a moat, "
    "and the way is in the middle of its floor.",
    "The Castle's bridge obeys five notes from A to G.  Play beside it and listen: a gear turns for each "
    "note in its place, and a tumbler clicks for each that is astray.  A wand of opening is quicker, and "
    "a wand of striking leaves you to swim.",
    "Medusa sits on the stairs of an island.  Come with a way to cross water, and either blind or behind "
    "something that reflects.",
    "When a voice from home calls you, search that level for a portal.  Your leader wants fourteen levels "
    "of experience, and a record that your god calls pious.",
    "Take the Amulet up the first stairs of all.  Four Planes lie beyond, each with one portal.  Bring a "
    "way to dig, a way to fly, a defence against fire, and a way to breathe under water.",
    "On the Astral Plane are three altars, and you must stand beside one to know whose it is.  Offer the "
    "Amulet to your own god.  Do not trouble to kill the three Riders, who get up again.",
    "Before you go below the Castle, be proof against magic and against fire.  Your god cannot hear you "
    "there, so bring your own cures for stone, slime and sickness.",
    "Pray when you are near death or weak with hunger, and not more than once in a thousand turns.  Do it "
    "with a clear conscience and no bad luck, and you will seldom be refused.",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

}  // namespace

Hearsay usual_hearsay() { return {truths, lies, oracles}; }

std::span<const std::string_view> sayings() {
    static constexpr std::string_view scrawls[] = {"Mind the next step",
                                                   "The naiad was here",
                                                   "Do not feed the sink",
                                                   "Gone down, back soon",
                                                   "This floor intentionally left dusty",
                                                   "Wet paint",
                                                   "Ask the fountain"};
    return scrawls;
}

char blurred(char letter) {
    constexpr std::string_view whole = "EFLPRBbdehlmnrtw";
    constexpr std::string_view worn = "F|_FPPocc||nr|+v";
    const std::size_t index = whole.find(letter);
    if (index != std::string_view::npos) return worn[index];
    return std::string_view("?.,'`-|_ ").find(letter) == std::string_view::npos ? '?' : ' ';
}

}  // namespace naiad
