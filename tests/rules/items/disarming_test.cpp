#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Disarming, FindsADoorsTrapByLevel) {
    EXPECT_TRUE(at_trapped_door("untrap east").has_odds(10.0 / 40, says("is rigged")));
    EXPECT_TRUE(
        at_trapped_door("untrap east").given(says("is rigged")).has_odds(16.0 / 75, says("You disarm it"), 150));
    EXPECT_TRUE(at_trapped_door("untrap east")
                    .with("hero.role = 'rogue'; hero.level = 20")
                    .given(says("is rigged"))
                    .always(says("You disarm it")));
}

TEST(Disarming, AsksBeforeItChecksABox) {
    Session session = Experiment("").items(here, "chest").session();
    session.submit({.verb = Verb::untrap, .direction = Direction::self});
    ASSERT_NE(session.question(), nullptr);
    EXPECT_EQ(session.question()->prompt, "There is a chest here.  Check it for traps?");
    session.answer({.key = 'n'});
    EXPECT_EQ(session.game().turn, 1);
}

TEST(Disarming, IsMisledByConfusionAndSpoiltByFumbling) {
    EXPECT_TRUE(Experiment("untrap self")
                    .items(here, "chest")
                    .has("confusion")
                    .has_odds(1.0 / 3, says("nothing there after all")));
    EXPECT_TRUE(at_trapped_door("untrap east", "worn gauntlets of fumbling")
                    .given(says("is rigged"))
                    .always(noted("door.trap")));
}

TEST(Disarming, NeverFailsWithTheMasterKey) {
    const std::string rogue = "hero.role = 'rogue'; hero.alignment = 'chaotic'";
    EXPECT_TRUE(at_trapped_door("untrap east", "Master Key of Thievery").with(rogue).always(says("You disarm it")));
    EXPECT_TRUE(at_trapped_door("apply a east", "Master Key of Thievery", "locked door")
                    .with(rogue)
                    .always(says("You disarm it")));
    EXPECT_TRUE(
        at_trapped_door("invoke a east", "cursed Master Key of Thievery").with(rogue).always(says("You disarm it")));
}

}  // namespace
}  // namespace naiad
