#include "lore/words/topics.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace naiad {
namespace {

struct Entry {
    std::string_view other_names;  // with commas between them
    Lore lore;
};

constexpr Entry entries[] = {
    {"engrave,engraving",
     {"Elbereth",
      "Write it under your feet with E, - and the word alone, and most monsters flee instead of striking you.\n"
      "Any @, minotaurs, angels, the Riders, the blind and the peaceful pay it no heed, and it has no power in "
      "Gehennom or on the Planes.\n"
      "Dust is soon scuffed, so read it again with : and do not fight from it: that wipes it out, and shames you. "
      "Under the rules of 3.0 it lasts through a fight."}},
    {"pray,#pray,praying,god,gods,prayer timeout",
     {"prayer",
      "#pray asks your god to mend your worst trouble: hit points at 5 or less or down to a fifth (a smaller share "
      "from level 6 on), weakness from hunger, stoning, sliming, strangling, deadly sickness, lava or lycanthropy.\n"
      "In such trouble the first prayer is heard from about turn 100, and without any from turn 300. After a prayer "
      "that was granted, 1,000 turns are usually enough.\n"
      "A prayer fails if it comes too soon, if your luck or your alignment is below zero, if your god is angry, and in "
      "Gehennom."}},
    {"offer,#offer,offering",
     {"sacrifice",
      "#offer a fresh corpse on your god's altar. It shortens the wait for a prayer, soothes anger, brings luck, and "
      "now and then an artifact. Never offer a pet, a unicorn of your own alignment or, unless you are chaotic, one "
      "of your own race."}},
    {"lucky",
     {"luck",
      "It sways your blows, your prayers and your wishes. Offerings raise it, and so do gems thrown to a unicorn of "
      "your alignment; murder, cannibalism and broken mirrors lower it. It drifts back to nothing unless a luckstone "
      "holds it."}},
    {"hungry,weak,fainting,satiated,nutrition,choking,starvation",
     {"hunger",
      "You use about one point of nutrition a turn, and a food ration has 800. Hungry comes at 150, Weak at 50 and "
      "Fainting at 0. From Weak on, a prayer will feed you. Eating on when Satiated can choke you."}},
    {"petrification,petrify",
     {"stoning",
      "Once you are slowing down you have a few turns. Eat a lizard or something acidic, drink acid, or pray. To "
      "touch a cockatrice with bare skin, alive or dead, or to meet Medusa's gaze, leaves no time at all."}},
    {"slime", {"sliming", "You have about ten turns. Burn it off with any fire, or pray."}},
    {"food poisoning,foodpois,termill,illness,sick",
     {"sickness",
      "Old corpses and some demons bring it, and it kills within some twenty turns. A unicorn horn, a eucalyptus "
      "leaf, holy water or a prayer cures it."}},
    {"feverish", {"lycanthropy", "A werebeast's bite passes it on. Wolfsbane, holy water or a prayer cures it."}},
    {"curse,cursed,blessed,uncursed,blessing,buc,beatitude",
     {"curses",
      "Cursed gear will not come off. An altar shows what is blessed or cursed, and a pet shuns what is cursed. Holy "
      "water and a scroll of remove curse lift a curse."}},
    {"burden,burdened,stressed,strained,overtaxed,overloaded",
     {"encumbrance",
      "Burdened costs a quarter of your speed and Stressed a half. With any such load you fall down stairs."}},
    {"wish,wishing",
     {"wishes",
      "Name a thing as your pack would: blessed +2 gray dragon scale mail. Tab completes the name, and the line below "
      "shows how it is understood."}},
};

}  // namespace

std::optional<Lore> topic_called(std::string_view name) {
    const auto is_name = [&](std::string_view own) { return folded(own) == name; };
    for (const Entry& entry : entries) {
        if (is_name(entry.lore.title) || std::ranges::any_of(split(entry.other_names, ","), is_name)) return entry.lore;
    }
    return std::nullopt;
}

}  // namespace naiad
