#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Tools, ALeashedPetKeepsCloseOnAWalk) {
    const Fact at_heel{[](const SceneRun& run) {
        return run.game.level.bodies.any(
            [&](const Body& pet) { return pet.tame() && adjacent(pet.at, run.game.hero_body().at); });
    }};
    const Experiment walk("apply a east; move west; move west; move west; move west; move west; move west", "leash");
    EXPECT_TRUE(walk.monster(east, "tame little dog").has_odds(1.0 / 3, at_heel));
}

TEST(Leashes, PullPetsAlongAndHoldTwoAtMost) {
    const Experiment pets = Experiment("apply a east; apply b west; apply c south", "leash; leash; leash")
                                .monster(east, "tame brown mold")
                                .monster({-1, 0}, "tame yellow mold")
                                .monster({0, 1}, "tame green mold");
    EXPECT_TRUE(pets.always(marked('b', ItemFlag::attached) && !marked('c', ItemFlag::attached), 1));
    EXPECT_TRUE(Experiment("apply a east; teleport", "leash")
                    .with("room = [50, 15]; hero.level = 14")
                    .has("teleportitis")
                    .monster(east, "tame brown mold")
                    .always(of_game([](const Game& game) {
                        return game.level.bodies.any(
                            [&](const Body& pet) { return pet.tame() && adjacent(pet.at, game.hero_body().at); });
                    })));
}

TEST(Whistles, ALeafIsOneAndMagicIfBlessed) {
    EXPECT_TRUE(applying("eucalyptus leaf").always(says("high whistling"), 1));
    EXPECT_TRUE(applying("blessed eucalyptus leaf")
                    .monster({5, 0}, "tame brown mold")
                    .always(column_of(Species::brown_mold) < 2));
    EXPECT_TRUE(applying("tin whistle").prepared(suffering(Property::strangulation)).always(!says("whistling"), 1));
}

TEST(Whistles, ACursedOneCallsAVaultsGuard) {
    EXPECT_TRUE(applying("cursed tin whistle")
                    .prepared([](Play& play) { play.you.turns_in_vault = 1; })
                    .always(of_game([](const Game& game) { return game.hero.turns_in_vault; }) == 29, 1));
}

TEST(Whistles, APetKilledByATrapThatItIsCalledOntoCostsLuck) {
    EXPECT_TRUE(applying("magic whistle")
                    .with("map = ['--------', '|@.|..|', '--------']")
                    .trap(east, "spiked pit")
                    .monster({3, 0}, "tame newt")
                    .given(!number_of(Species::newt))
                    .always(natural_luck() == -1, 4));
}

}  // namespace
}  // namespace naiad
