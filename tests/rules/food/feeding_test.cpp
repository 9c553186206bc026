#include <gtest/gtest.h>

#include "rules/food/feeding.hpp"
#include "rules/monsters/strays.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

Experiment penned(std::string_view commands) {
    return sturdy(commands, "worn ring of slow digestion").with("map = '@.'").monster(east, "tame dog");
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
    catch_up(play, pet, 900);
    EXPECT_EQ(pet.tameness, 4);
    catch_up(play, pet, 900);
    EXPECT_FALSE(pet.tame());
}

TEST(Feeding, MealsHaveTheirEffects) {
    const auto fed = [](const std::string& food) {
        return sturdy("throw a east", food).monster(east, "tame dog").altered(east, [](Body& dog) {
            dog.hungry_on_turn = 1;
            dog.level = 12;
            dog.max_hit_points = 90;
        });
    };
    EXPECT_TRUE(fed("wraith corpse").always(of_monster(Species::large_dog, &Body::level) == 13, 1));
    EXPECT_TRUE(fed("nurse corpse")
                    .altered(east, [](Body& dog) { dog.gain(Property::poison_resistance); })
                    .always(wounds_of(Species::dog) == 0, 1));
    EXPECT_TRUE(fed("small mimic corpse").always(monster_is(Species::dog, Mood::hidden), 1));
    EXPECT_TRUE(fed("cockatrice egg").always(!says("eats") && number_of(Species::dog) == 1, 1));
}

TEST(Feeding, WhoIsTamedByWhat) {
    EXPECT_TRUE(sturdy("throw a east", "banana")
                    .monster(east, "monkey")
                    .always(monster_is(Species::monkey, Attitude::tame), 1));
    EXPECT_TRUE(sturdy("throw a east", "tripe ration")
                    .monster(east, "pony")
                    .altered(east, [](Body& pony) { pony.attitude = Attitude::hostile; })
                    .always(monster_is(Species::pony, Attitude::hostile), 2));
    EXPECT_TRUE(sturdy("throw a east", "tripe ration")
                    .monster(east, "dog")
                    .prepared(under({Omen::full_moon, Omen::night}))
                    .has_odds(1.0 / 6, monster_is(Species::dog, Attitude::tame)));
}

TEST(Feeding, ATreatRewardsFetching) {
    EXPECT_TRUE(sturdy("throw a east", "tripe ration")
                    .with("hero.cha = 7")
                    .monster(east, "tame dog")
                    .always(of_monster(Species::dog, &Body::fetching) == 7, 1));
    EXPECT_TRUE(sturdy("throw a east", "tripe ration")
                    .with("hero.cha = 7")
                    .monster(east, "tame dog")
                    .altered(east,
                             [](Body& dog) {
                                 dog.dropped_on_turn = 1;
                                 dog.drop_distance = 4;
                             })
                    .always(of_monster(Species::dog, &Body::fetching) == 57, 1));
}

TEST(Feeding, OddPetsHaveOddDiets) {
    const auto fare = [](const std::string& pet, const std::string& food) {
        const Game game = Experiment("", food).monster(east, "tame " + pet).run().game;
        return fare_of(game, *game.level.body_at(game.hero_body().at + east), *carried(game, 'a'));
    };
    EXPECT_EQ(fare("rust monster", "dagger"), Fare::treat);
    EXPECT_EQ(fare("gelatinous cube", "scroll of light"), Fare::acceptable);
    EXPECT_EQ(fare("ghoul", "jackal corpse"), Fare::inedible);
    EXPECT_EQ(fare("dwarf", "dwarf corpse"), Fare::inedible);
    EXPECT_EQ(fare("hill orc", "hill orc corpse"), Fare::meal);
}

}  // namespace
}  // namespace naiad
