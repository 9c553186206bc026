#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Corpses, BringGifts) {
    EXPECT_TRUE(eating_corpse("floating eye").always(is(Property::telepathy)));
    EXPECT_TRUE(eating_corpse("wraith").always(experience_level() == 2));
    EXPECT_TRUE(eating_corpse("winter wolf").has_odds(7.0 / 15, is(Property::cold_resistance), 150));
    EXPECT_TRUE(eating_corpse("quantum mechanic").has("poison resistance").always(is(Property::speed)));
}

TEST(Corpses, BringHarm) {
    EXPECT_TRUE(eating_corpse("cockatrice").always(died_of("petrified")));
    EXPECT_TRUE(eating_corpse("kitten").always(is(Property::aggravate_monster)));
    EXPECT_EQ(eating_corpse("human").values(natural_luck()), range_of(-5, -2));
    EXPECT_TRUE(eating_corpse("bat").always(is(Property::stunned)));
    EXPECT_TRUE(eating_corpse("kobold").given(says("bitter with poison")).always(score_in(Attribute::strength) < 12));
    EXPECT_TRUE(
        eating_corpse("kobold").has("poison resistance").always(score_in(Attribute::strength) == 12 && !wounds()));
}

TEST(Flesh, OfADisenchanterTakesAnIntrinsic) {
    EXPECT_TRUE(eating("blessed tin of disenchanter meat").has("stealth").has_odds(2.0 / 11, is(Property::stealth)));
}

TEST(Flesh, OfOnesShapeOrBeastOrEvenTaintedIsCannibalism) {
    EXPECT_TRUE(eating_corpse("jackal").with("hero.form = 'jackal'").always(says("cannibal"), 2));
    EXPECT_TRUE(eating_corpse("warg")
                    .prepared([](Play& play) { play.you.lycanthropy = Species::werewolf; })
                    .always(says("cannibal"), 2));
    EXPECT_TRUE(eating_corpse("human")
                    .prepared([](Play& play) { play.game.turn = 200; })
                    .always(says("tainted") && says("cannibal"), 2));
}

TEST(Flesh, OfAMimicCountsAsAChangeOfForm) {
    EXPECT_TRUE(eating_corpse("small mimic").always(deeds_of(Deed::polymorphed) == 1 && says("pile of gold"), 2));
    EXPECT_TRUE(Experiment("eat; wait")
                    .items(here, "small mimic corpse")
                    .with("hero.nutrition = 200")
                    .always(!of_game([](const Game& game) { return game.hero_body().is_disguised(); }), 3));
}

}  // namespace
}  // namespace naiad
