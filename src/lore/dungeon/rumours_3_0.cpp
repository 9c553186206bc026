// What is said about the dungeon of 3.0.
#include "lore/dungeon/dungeon_3_0.hpp"

namespace naiad {
namespace {

constexpr std::string_view truths_of_3_0[] = {
    "Sinks know rings better than sages do, and charge one ring for it.",
    "Lay plain water on a lawful altar, and pick up holy.",
    "The lady in the fountain does not ask whom you worship.",
    "A book is read once, and its spell cast only so often.",
    "A blessed lamp never holds an ungrateful guest.",
    "Carry a dead lizard, and fear no hissing.",
    "Every minotaur has something to dig with.",
    "A pile of junk and a wand of polymorph have made many a fortune.",
    "A dragon's carcass makes a fine coat, under the right wand.",
    "Unicorns cannot tell glass from a jewel, so long as you cannot.",
    "Nobody climbs out of a pool.",
    "Rust eats the magic out of a blade.",
    "Ask for three, and never for four.",
    "Shut your eyes, look in a mirror, and learn where Medusa sits.",
    "When Medusa is dead, the mirror turns its mind to the Wizard.",
    "Medusa has no island.  Look before you take the stairs, or better, do not look.",
    "The Castle has a wand that grants what Hell requires.",
    "The trap doors of the Castle open onto fire.",
    "Keep your ring of fire resistance on until you have climbed out of Hell.",
    "All the stairs of Hell go up.",
    "A cursed scroll of teleportation changes your level, and a ring lets you choose it.",
    "Not every Amulet on an island is the one.",
    "Vlad has nothing that you cannot do without.",
    "Even demons respect Elbereth.",
    "A pet that is left too long forgets that it was one.",
    "Shopkeepers pay nothing for glass.",
};

constexpr std::string_view lies_of_3_0[] = {
    "Hell is no warmer than a kitchen.",
    "Keep searching: every level has its stairs down.",
    "Some fountains are magic.  Try them all.",
    "Anyone can swim a few strokes.",
    "Practice makes a swordsman.",
    "Pushing boulders builds muscle.",
    "Vlad keeps the key to the Wizard's cell.",
    "Medusa always gives fair warning.",
    "A sink has but one pudding in it.",
    "Wish for plus seven, and get it.",
    "Human flesh is lucky.",
    "Gods cannot tell plastic from the real thing.",
    "One altar in the heavens is as good as another.",
};

// NOLINTBEGIN(bugprone-suspicious-missing-comma): each is a paragraph
constexpr std::string_view oracles_of_3_0[] = {
    "Under the Castle lies Hell.  Be proof against fire before you fall into it, and stay so until you are "
    "out, or you will not live to take one step.",
    "No stairs go down in Hell, and no pick breaks its floor.  Learn to control where you teleport, and "
    "bring scrolls of teleportation that are cursed.",
    "The Wizard holds the Amulet on an island deep in Hell, behind walls without a door.  When Medusa is "
    "dead, blind yourself and ask a mirror for his level.",
    "Medusa sits on the last stairs above the Castle, in a room like any other.  Come to her blind, or "
    "behind something that reflects.",
    "Five notes from A to G lower the Castle's bridge.  Gears count the notes that are in their places, and "
    "tumblers those that are not.  In one of its towers is a wand of wishing.",
    "With the Amulet you must climb every stair, for it will not be teleported.  Above the first level "
    "stand three altars.  Offer it on your own god's.",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

}  // namespace

Hearsay hearsay_of_3_0() { return {truths_of_3_0, lies_of_3_0, oracles_of_3_0}; }

}  // namespace naiad
