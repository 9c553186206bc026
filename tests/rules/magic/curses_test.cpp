#include <gtest/gtest.h>

#include "rules/magic/curses.hpp"
#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(RemoveCurse, ReachesWhatIsInUseOrEverythingIfBlessed) {
    const std::string pack = "scroll of remove curse; worn cursed helmet; cursed dagger; cursed loadstone";
    EXPECT_TRUE(reading(pack).always(!cursed('b') && cursed('c') && !cursed('d')));
    EXPECT_TRUE(reading("blessed " + pack).always(!cursed('b') && !cursed('c')));
    EXPECT_TRUE(reading("cursed " + pack).always(cursed('b')));
    EXPECT_TRUE(reading("blessed scroll of remove curse; dagger").has("confusion").has_odds(0.25, cursed('b')));
}

TEST(Curses, ReachARidersSaddle) {
    const Preparation malign = [](Play& play) {
        play.level.seat(play.hero(), *play.level.body_at(play.hero().at + east));
        curse_some_items(play);
    };
    EXPECT_TRUE(Experiment("")
                    .monster(east, "tame pony", "saddle")
                    .prepared([](Play& play) {
                        play.level.set_slot(*play.level.pack(*play.level.body_at(play.hero().at + east)).begin(),
                                            Slot::saddle);
                    })
                    .prepared(malign)
                    .has_odds(0.25, over_items([](const Item& item) { return item.cursed(); }) == 1));
}

}  // namespace
}  // namespace naiad
