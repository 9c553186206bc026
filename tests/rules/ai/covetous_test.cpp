#include <gtest/gtest.h>

#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/scenes.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

TEST(DemonPrince, WhoTakesBribesIsInvisibleUntilHeAsks) {
    EXPECT_TRUE(monster_of(taken_to(strong_game(), Site::baalzebub), Species::baalzebub)->has(Property::invisibility));
}

TEST(DemonPrince, LeavesForHisTollAndTurnsOnOneWhoWillNotPay) {
    Game game = beside(Species::asmodeus, Site::asmodeus);
    hand_over(game, "1000 gold pieces");
    Session paying(game);
    while (paying.question() == nullptr && paying.game().turn < 20) paying.submit({});
    Session refusing = paying;
    paying.answer({.text = "1000"});
    EXPECT_EQ(gold(paying), 0);
    EXPECT_EQ(count_monsters(paying.game(), Species::asmodeus), 0);
    refusing.answer({.cancelled = true});
    EXPECT_TRUE(monster_of(refusing.game(), Species::asmodeus)->hostile());
}

}  // namespace
}  // namespace naiad
