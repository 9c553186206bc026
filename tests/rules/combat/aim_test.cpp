#include <gtest/gtest.h>

#include "rules/combat/aim.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Aim, WithABowGoesByGlovesAndPeople) {
    const auto accuracy = [](const std::string& gear, std::string_view race = "human",
                             std::string_view target = "ogre") {
        SceneRun run =
            Experiment("", "arrow; " + gear).with(fmt::format("hero.race = '{}'", race)).monster({3, 0}, target).run();
        Play play(run.game);
        return throwing_accuracy(play, *play.pack().find(ItemKind::arrow),
                                 *play.level.body_at(run.origin + Point{3, 0}));
    };
    EXPECT_EQ(accuracy("wielded bow; worn gauntlets of power") - accuracy("wielded bow"), -2);
    EXPECT_EQ(accuracy("wielded bow; worn gauntlets of fumbling") - accuracy("wielded bow"), -3);
    EXPECT_EQ(accuracy("wielded elven bow", "elf") - accuracy("wielded elven bow"), 2);
    EXPECT_EQ(accuracy("wielded bow", "elf", "hill orc") - accuracy("wielded bow", "human", "hill orc"), 2);
}

}  // namespace
}  // namespace naiad
