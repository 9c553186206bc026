#include <gtest/gtest.h>

#include "rules/food/feeding.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

Experiment penned(std::string_view commands) {
    return Experiment(commands, "worn ring of slow digestion").with("map = '@.'").monster(east, "tame dog");
}

TEST(Pet, IsWonWithFoodOnlyIfItIsDomestic) {
    EXPECT_TRUE(
        Experiment("throw a east", "tripe ration").monster({3, 0}, "dog").always(monster_is(dog, Attitude::tame)));
    EXPECT_TRUE(Experiment("throw a east", "apple").monster({3, 0}, "pony").always(monster_is(pony, Attitude::tame)));
    EXPECT_TRUE(
        Experiment("throw a east", "tripe ration").monster({3, 0}, "wolf").always(monster_is(wolf, Attitude::hostile)));
}

TEST(Pet, EatsTripeAndLeavesRationsUntilHungry) {
    const Experiment meal =
        Experiment("wait 20").monster({2, 0}, "tame dog").items({3, 0}, "tripe ration").items({3, 1}, "food ration");
    EXPECT_TRUE(meal.always(!on_level(ItemKind::tripe_ration) && on_level(ItemKind::food_ration)));
}

TEST(Pet, TellsOfItsHungerAndAtLastStarves) {
    EXPECT_TRUE(penned("wait 5; chat east").always(says("The dog barks."), 1));
    EXPECT_TRUE(penned("wait 1100; chat east").always(says("The dog whines."), 1));
    EXPECT_TRUE(penned("wait 1600").always(says("confused from hunger") && number_of(dog), 1));
    EXPECT_TRUE(penned("wait 1800").always(says("starves") && !number_of(dog), 1));
}

TEST(Pet, LosesAPointOfTamenessForEvery150TurnsAlone) {
    Game game = Experiment("").monster(east, "tame kitten").run().game;
    Play play(game);
    Body& pet = *game.level.body_at(scene_centre + east);
    neglect(play, pet, 900);
    EXPECT_EQ(pet.tameness, 4);
    neglect(play, pet, 900);
    EXPECT_FALSE(pet.tame());
}

}  // namespace
}  // namespace naiad
