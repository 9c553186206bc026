#include <gtest/gtest.h>

#include "rules/ai/skirmish.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Skirmish, IsForThoseWhoCanAttackFromAfar) {
    const auto backs_off = [](const Experiment& scene, Point at) {
        Game game = scene.run().game;
        Play play(game);
        return keeps_its_distance(play, *play.level.body_at(play.hero().at + at));
    };
    const Experiment room = in_5_0("").with("room = [15, 5]");
    const auto spent = [](Body& monster) { monster.cooldown = 9; };
    EXPECT_TRUE(backs_off(room.monster({4, 0}, "red dragon"), {4, 0}));
    EXPECT_TRUE(!backs_off(room.monster({5, 0}, "red dragon"), {5, 0}));
    EXPECT_TRUE(!backs_off(room.has("invisibility").monster({4, 0}, "cobra"), {4, 0}));
    EXPECT_TRUE(!backs_off(room.monster({4, 0}, "red dragon").altered({4, 0}, spent), {4, 0}));
    EXPECT_TRUE(
        backs_off(room.monster({4, 0}, "red dragon").altered({4, 0}, spent).altered({4, 0}, hurt_badly), {4, 0}));
    EXPECT_TRUE(backs_off(room.monster({2, 0}, "soldier", "glaive"), {2, 0}));
    EXPECT_TRUE(!backs_off(room.monster({3, 0}, "soldier", "glaive; bow"), {3, 0}));
}

}  // namespace
}  // namespace naiad
