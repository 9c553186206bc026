#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Rays, DoTheirDice) {
    const Species target = Species::baluchitherium;
    const auto hitting = [](const char* wand) { return zapping_at(wand, "baluchitherium").given(says("hits the")); };
    EXPECT_TRUE(hitting("wand of magic missile").averages(7, wounds_of(target)));
    for (const char* wand : {"wand of fire", "wand of cold", "wand of lightning"})
        EXPECT_TRUE(hitting(wand).averages(21, wounds_of(target)));
    EXPECT_TRUE(hitting("wand of sleep").always(monster_has(target, Property::helpless)));
    EXPECT_TRUE(hitting("wand of death").always(!number_of(target)));
}

TEST(Rays, SpareThoseWhoResist) {
    EXPECT_TRUE(zapping_at("wand of fire", "fire giant").always(!wounds_of(Species::fire_giant)));
    EXPECT_TRUE(zapping_at("wand of death", "human zombie").always(number_of(Species::human_zombie)));
    EXPECT_TRUE(zapping("wand of death").has("magic resistance").always(!dead()));
}

TEST(Rays, BounceBackUnlessReflected) {
    EXPECT_TRUE(
        zapping("wand of death").with("room = [3, 3]").given(says("hits you")).always(dead() && says("bounces")));
    EXPECT_TRUE(zapping("wand of death; worn shield of reflection")
                    .with("room = [3, 3]")
                    .given(says("hits you"))
                    .always(!dead() && knows(shield_of_reflection)));
    EXPECT_TRUE(zapping_at("wand of cold", "silver dragon").given(says("reflects")).sometimes(wounds()));
}

TEST(Rays, OfDeathAtOneselfMindNoMagicResistance) {
    EXPECT_TRUE(zapping("wand of death", "self").has("magic resistance").always(dead()));
    EXPECT_TRUE(zapping("wand of death", "self").with("hero.form = 'vampire'").always(!dead()));
}

TEST(Rays, OfSleepAngerThePeaceful) {
    EXPECT_TRUE(zapping("wand of sleep")
                    .with("room = [41, 3]")
                    .monster({2, 0}, "peaceful hill orc")
                    .always(monster_is(Species::hill_orc, Attitude::hostile)));
}

TEST(Rays, OfLightningMindNoGloves) {
    EXPECT_TRUE(Experiment("zap a self", "wand of lightning; worn ring of searching; worn leather gloves")
                    .has("shock resistance")
                    .has_odds(1.0 / 3, amount('b') == 0));
}

TEST(Rays, FromTheFloorMustHitLikeAnyOther) {
    EXPECT_TRUE(Experiment("zap a down", "wand of cold; worn +30 plate mail").sometimes(says("misses you")));
}

TEST(Rays, OnlyFeedTheRiders) {
    EXPECT_TRUE(zapping_at("wand of death", "Death")
                    .altered({2, 0}, [](Body& rider) { rider.hit_points = 1, rider.max_hit_points = 100; })
                    .given(says("hits"))
                    .always(of_monster(Species::death, &Body::hit_points) == 150));
}

TEST(Rays, OfColdStopAtDeepWaterAndSetLavaHard) {
    EXPECT_TRUE(zapping("wand of cold")
                    .prepared([](Play& play) { play.level.set_terrain(play.hero().at + east, Terrain::deep_water); })
                    .always(terrain_is(east, Terrain::deep_water)));
    EXPECT_TRUE(Experiment("zap a down", "wand of cold")
                    .with("here = 'lava'")
                    .has("fire resistance; cold resistance")
                    .prepared([](Play& play) { play.level.set_stuck(play.hero(), 4); })
                    .spans(20, 69, stuck()));
}

TEST(Rays, OfAKnightAreDoubledByMerlinsMirror) {
    const auto force = [](std::string_view carrying) {
        return Experiment("zap a east", carrying)
            .with("hero.role = 'knight'; hero.alignment = 'lawful'")
            .monster({2, 0}, "asleep baluchitherium")
            .altered({2, 0}, toughen)
            .given(says("hits"));
    };
    EXPECT_TRUE(force("wand of striking").averages(13, wounds_of(Species::baluchitherium)));
    EXPECT_TRUE(force("wand of striking; Magic Mirror of Merlin").averages(26, wounds_of(Species::baluchitherium)));
}

}  // namespace
}  // namespace naiad
