#include <gtest/gtest.h>

#include "rules/ground/drawbridge.hpp"
#include "support/item_scenes.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

TEST_F(AtTheCastle, OpeningLowersTheBridgeAndStrikingWrecksIt) {
    EXPECT_EQ(gate_and_span(zapping("wand of opening (0:3)")), std::pair(Terrain::doorway, Terrain::drawbridge));
    EXPECT_EQ(gate_and_span(zapping("wand of striking (0:3)")), std::pair(Terrain::doorway, Terrain::moat));
}

using namespace facts;

TEST(Drawbridge, ComingDownKillsAllButFliersAndPhasers) {
    const auto under = [](std::string_view monster) {
        return Experiment("zap a north", "wand of opening")
            .feature({0, -2}, "raised drawbridge")
            .feature({1, -2}, "moat")
            .monster({1, -2}, monster);
    };
    EXPECT_TRUE(under("giant eel").always(!number_of(Species::giant_eel), 4));
    EXPECT_TRUE(under("raven").has_odds(5.0 / 8, number_of(Species::raven)));
    EXPECT_TRUE(under("floating eye").has_odds(3.0 / 8, number_of(Species::floating_eye)));
    EXPECT_TRUE(under("ghost").always(number_of(Species::ghost), 4));
}

TEST(Drawbridge, GoingUpLeavesAFewInTheMoat) {
    const auto raised = Experiment("look").feature({0, -2}, "doorway").feature({1, -2}, "drawbridge");
    const auto raise = [](Play& play) {
        work_drawbridge(play, *drawbridge_at(play.level, play.hero().at + Point{1, -2}));
    };
    EXPECT_TRUE(raised.monster({1, -2}, "crocodile")
                    .prepared(raise)
                    .has_odds(0.4, monster_stands(Species::crocodile, {1, -2})));
    EXPECT_TRUE(raised.monster({0, -2}, "crocodile")
                    .prepared(raise)
                    .has_odds(0.2, monster_stands(Species::crocodile, {1, -2})));
    EXPECT_TRUE(raised.monster({1, -2}, "crocodile")
                    .altered({1, -2}, confuse_it)
                    .prepared(raise)
                    .has_odds(0.2, number_of(Species::crocodile)));
}

TEST(Drawbridge, WreckedKillsInTheGateAndThrowsChains) {
    const auto bridge = Experiment("look").feature({0, -2}, "doorway").feature({1, -2}, "drawbridge");
    const auto wreck = [](Play& play) {
        wreck_drawbridge(play, *drawbridge_at(play.level, play.hero().at + Point{1, -2}));
    };
    EXPECT_TRUE(bridge.monster({0, -2}, "raven").prepared(wreck).always(!number_of(Species::raven)));
    EXPECT_TRUE(bridge.monster({1, -2}, "crocodile")
                    .altered({1, -2}, toughen)
                    .prepared(wreck)
                    .has_odds(0.25, number_of(Species::crocodile)));
    EXPECT_EQ(bridge.prepared(wreck).values(on_level(ItemKind::iron_chain)), range_of(0, 5));
}

TEST(Drawbridge, IsWreckedByStrikingDownAtIt) {
    EXPECT_TRUE(sturdy("zap a down", "wand of striking")
                    .feature(here, "drawbridge")
                    .feature(east, "doorway")
                    .always(says("breaks up"), 2));
}

}  // namespace
}  // namespace naiad
