#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

using namespace facts;

int steps_to_pet(const SceneRun& run) {
    for (const Body& body : run.game.level.bodies) {
        if (body.tame()) return steps_between(body.at, run.game.hero_body().at);
    }
    return map_width;
}

bool at_heel(const SceneRun& run) { return steps_to_pet(run) <= 4; }

TEST(Pet, ComesAcrossARoomAndStaysNear) {
    EXPECT_GT(
        share_of("room = [41, 9]\ndo = ['wait 30']\nplace = {at = [20, 0], monster = 'tame little dog'}", 50, at_heel),
        0.9);
}

TEST(Pet, FollowsRoundTheBendsOfACorridor) {
    constexpr std::string_view scene = R"(
        map = [
            "#@#######",
            "        #",
            "        #",
            "        #########"]
        do = ["run east", "wait 8"]
        place = {at = [-1, 0], monster = "tame little dog"})";
    EXPECT_EQ(hero_offset(run_text(scene)), (Point{15, 3}));
    EXPECT_GT(share_of(scene, 50, at_heel), 0.9);
}

TEST(Pet, IsLoathToStepOnWhatIsCursed) {
    const auto share_on = [](const std::string& item) {
        return share_of(
            "map = '@..'\ndo = ['wait 2']\nplace = [{at = [2, 0], monster = 'tame little dog'}, {at = [1, 0], items = "
            "['" +
                item + "']}]",
            200, [](const SceneRun& run) { return steps_to_pet(run) == 1; });
    };
    EXPECT_LT(share_on("cursed dagger"), share_on("dagger") / 2);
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

}  // namespace
}  // namespace naiad
