#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(PetSwap, PutsThePetWhereTheHeroStood) {
    EXPECT_TRUE(Experiment("move east")
                    .trap(here, "pit")
                    .monster(east, "tame large dog")
                    .altered(east, toughen)
                    .given(says("swap"))
                    .always(standing() == 7, 4));
    EXPECT_TRUE(Experiment("move east")
                    .has("levitation")
                    .feature(here, "pool")
                    .monster(east, "tame large dog")
                    .given(says("swap"))
                    .has_odds(0.75, standing() == -5, 100));
}

TEST(PetSwap, FreesATrappedPetThatMayTurnWild) {
    EXPECT_TRUE(sturdy("move east")
                    .trap(east, "web")
                    .monster(east, "tame large dog")
                    .prepared([](Play& play) {
                        Body& dog = *play.level.body_at(play.hero().at + east);
                        dog.tameness = 5;
                        play.level.set_stuck(dog, 1);
                    })
                    .given(says("swap"))
                    .has_odds(0.2, monster_is(Species::large_dog, Attitude::hostile)));
}

TEST(HiddenPiercer, DropsOnWhoeverStepsUnderIt) {
    const auto under = [](std::string_view carrying) {
        return Experiment("move east", carrying).monster(east, "rock piercer").altered(east, [](Body& piercer) {
            piercer.moods.add(Mood::hidden);
        });
    };
    EXPECT_TRUE(under("").has_odds(12.0 / 20, stands_at(east) && wounds() > 3));
    EXPECT_TRUE(under("worn helmet").always(stands_at(east) && !wounds()));
}

TEST(HeavyLoad, CostsAHitPointForTwoBlowsInThree) {
    EXPECT_TRUE(Experiment("wait; fight east", "heavy iron ball; heavy iron ball; heavy iron ball")
                    .monster(east, "lichen")
                    .altered(east, [](Body& lichen) { lichen.set_timer(Property::helpless, 99); })
                    .prepared([](Play& play) { play.game.turn = 10; })
                    .sometimes(wounds() == 1));
}

}  // namespace
}  // namespace naiad
