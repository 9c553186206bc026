#include <gtest/gtest.h>

#include "rules/ai/wonts.hpp"
#include "rules/monsters/summoning.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Wonts, LeaveTrails) {
    const auto clouds_of = [](int strength) {
        return of_game(
            [=](const Game& game) { return std::ranges::count(game.level.clouds, strength, &GasCloud::strength); });
    };
    EXPECT_TRUE(in_5_0("wait 4").monster({4, 0}, "hezrou").sometimes(clouds_of(8) > 0));
    EXPECT_TRUE(in_5_0("wait 2; look").monster({4, 0}, "steam vortex").always(clouds_of(0) > 0));
    EXPECT_TRUE(sturdy("wait 4").monster({4, 0}, "hezrou").always(clouds_of(8) == 0));
}

TEST(Wonts, CoverAVrocksRetreatOnce) {
    EXPECT_TRUE(in_5_0("wait 2; look")
                    .monster({4, 0}, "vrock")
                    .altered({4, 0}, scare_it)
                    .always(of_game([](const Game& game) { return game.level.clouds.size(); }) == 1 &&
                            of_monster(Species::vrock, &Body::cooldown) > 70));
}

TEST(Wonts, SpinWebsMoreOftenBetweenWalls) {
    const auto step = [](Play& play) {
        Body& spider = *play.level.body_at(play.hero().at + east);
        leave_traces(play, spider, spider.at);
    };
    const Experiment cell = in_5_0("").with("map = ['----', '|@.|', '----']");
    EXPECT_TRUE(cell.monster(east, "giant spider").prepared(step).has_odds(0.06, trap_is(east, TrapKind::web), 1000));
    EXPECT_TRUE(cell.monster(east, "cave spider").prepared(step).has_odds(0.02, trap_is(east, TrapKind::web), 1000));
}

TEST(Wonts, MakeAQueenWhereThereIsNone) {
    const Experiment hive = in_5_0("wait; look").monster({4, 0}, "killer bee").items({4, 0}, "lump of royal jelly");
    EXPECT_TRUE(hive.always(number_of(Species::queen_bee) == 1 && number_of(Species::killer_bee) == 0));
    EXPECT_TRUE(hive.monster({-4, 0}, "queen bee").always(number_of(Species::killer_bee) == 1));
}

TEST(Wonts, BurstSpheresOverNineSquares) {
    EXPECT_TRUE(in_5_0("wait; look")
                    .monster(east, "flaming sphere")
                    .monster({2, 1}, "asleep ogre")
                    .altered({2, 1}, toughen)
                    .always(wounds() > 2 && wounds_of(Species::ogre) > 1 && number_of(Species::flaming_sphere) == 0));
}

TEST(Wonts, CallSkeletons) {
    EXPECT_TRUE(in_5_0("")
                    .monster(east, "bone devil")
                    .prepared([](Play& play) { summon_demon(play, *play.level.body_at(play.hero().at + east)); })
                    .always(number_of(Species::skeleton) == 1));
}

TEST(Wonts, TradePlacesOnHalfTheAttacks) {
    EXPECT_TRUE(
        in_5_0("fight east").monster(east, "displacer beast").has_odds(0.5, says("trade places") && stands_at(east)));
}

TEST(Wonts, BurstAPyrolisksEgg) {
    EXPECT_TRUE(in_5_0("eat a", "pyrolisk egg").always(wounds() > 1 && wounds() < 19 && in_pack(ItemKind::egg) == 0));
    EXPECT_TRUE(
        in_5_0("throw a east", "pyrolisk egg").with("map = ['----', '|@.|', '----']").has_odds(0.99, says("Boom")));
    EXPECT_TRUE(sturdy("eat a", "pyrolisk egg").always(!says("Boom")));
}

TEST(Wonts, LeaveTheGameSoundInABrawl) {
    Experiment brawl = in_5_0("wait 60; look", "worn ring of conflict; pyrolisk egg")
                           .with("room = [21, 7]; depth = 20")
                           .has("stoning resistance");
    int x = -9;
    for (const char* kind : {"hezrou", "vrock", "fog cloud", "giant spider", "shocking sphere", "displacer beast",
                             "genetic engineer", "gold dragon", "giant zombie", "hill orc", "gnome", "trapper",
                             "bone devil", "erinys", "chameleon", "tame purple worm"})
        brawl = brawl.monster({x++, 2}, kind);
    EXPECT_TRUE(brawl.trap({1, 1}, "polymorph trap").trap({-1, 1}, "trap door").always(holds_together(), 25));
}

}  // namespace
}  // namespace naiad
