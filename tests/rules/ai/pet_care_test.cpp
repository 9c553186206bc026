#include "rules/body/experience.hpp"
#include "rules/food/feeding.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

using enum Species;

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

Experiment penned(std::string_view commands) {
    return Experiment(commands, "worn ring of slow digestion").with("map = '@.'").monster(east, "tame dog");
}

TEST(Pet, TellsOfItsHungerAndAtLastStarves) {
    EXPECT_TRUE(penned("wait 5; chat east").always(says("The dog barks."), 1));
    EXPECT_TRUE(penned("wait 1100; chat east").always(says("The dog whines."), 1));
    EXPECT_TRUE(penned("wait 1600").always(says("confused from hunger") && number_of(dog), 1));
    EXPECT_TRUE(penned("wait 1800").always(says("starves") && !number_of(dog), 1));
}

TEST(Pet, LeavesAloneWhatIsTwoLevelsAboveIt) {
    EXPECT_TRUE(Experiment("wait 5")
                    .has("stealth")
                    .monster({4, 0}, "tame kitten")
                    .monster({5, 0}, "asleep owlbear")
                    .always(!says("kitten bites") && !says("kitten misses")));
    EXPECT_TRUE(Experiment("wait 5")
                    .has("stealth")
                    .monster({4, 0}, "tame kitten")
                    .monster({5, 0}, "asleep newt")
                    .always(says("kitten bites") || says("kitten misses")));
}

TEST(Pet, GrowsUpByKilling) {
    Game game = Experiment("").monster({4, 0}, "tame kitten").monster({5, 0}, "owlbear").run().game;
    Play play(game);
    Body& pet = *game.level.body_at(scene_centre + Point{4, 0});
    while (pet.level < 4) grow_by_killing(play, pet, *game.level.body_at(scene_centre + Point{5, 0}));
    EXPECT_EQ(pet.form, housecat);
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

TEST(Pet, CostsLuckAndStandingToKill) {
    EXPECT_TRUE(Experiment("zap a east", "wand of death")
                    .has("magic-resistance")
                    .monster(east, "tame kitten")
                    .given(!number_of(kitten))
                    .always([](const SceneRun& run) {
                        return run.game.hero.luck == -1 && run.game.hero.alignment_record < -4;
                    }));
}

Experiment rider(std::string_view commands) {
    return Experiment(commands, "saddle")
        .with("hero.role = 'knight'; hero.level = 10; map = '@.'")
        .monster(east, "tame warhorse");
}

Fact riding() {
    return {[](const SceneRun& run) { return run.game.steed.has_value(); }};
}

TEST(Riding, NeedsASaddleAndPutsTheSteedBackAfterwards) {
    EXPECT_TRUE(rider("ride east").always(says("not saddled")));
    EXPECT_TRUE(rider("apply a east; ride east").always(riding() && !number_of(warhorse) && stands_at(east)));
    EXPECT_TRUE(rider("apply a east; ride east; ride")
                    .always(!riding() && monster_is(warhorse, Attitude::tame) && on_level(ItemKind::saddle)));
}

TEST(Riding, LendsTheSteedsSpeed) {
    const auto turns_for = [](const std::string& start) {
        std::string commands = start;
        for (int laps = 0; laps < 10; ++laps) commands += "; move west; move east";
        return rider(commands).run().game.turn;
    };
    EXPECT_LE(turns_for("apply a east; ride east"), 13);
}

TEST(Riding, EndsWhenTheSteedIsGenocided) {
    EXPECT_TRUE(Experiment("apply a east; ride east; read b; answer warhorse", "saddle; scroll of genocide")
                    .with("hero.role = 'knight'; hero.level = 10; map = '@.'")
                    .monster(east, "tame warhorse")
                    .always(says("You mount") && !riding() && !number_of(warhorse) && on_level(ItemKind::saddle)));
}

TEST(Leash, FreesThePetWhenItSlipsFromTheHand) {
    EXPECT_TRUE(Experiment("apply a east; wield a; apply b; answer -; wait 2", "leash; can of grease")
                    .monster(east, "tame little dog")
                    .given(!amount('a'))
                    .always(!monster_is(little_dog, Mood::leashed)));
}

}  // namespace
}  // namespace naiad
