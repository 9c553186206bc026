#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Falls, DownstairsWithABallAreDangerous) {
    EXPECT_TRUE(Experiment("read a; move down", "scroll of punishment")
                    .with("here = 'down stairs'")
                    .averages(7.917, wounds(), 200));
}

TEST(Falls, ThroughTheFloorBringTheBallAfter) {
    const Experiment fall =
        Experiment("read a; move east; move east", "scroll of punishment").trap({2, 0}, "trap door");
    EXPECT_TRUE(fall.has_odds(0.8, wounds() > 24, 80));
}

TEST(Falls, SpareAFlierAndUnseatARider) {
    EXPECT_TRUE(Experiment("move down", "worn fumble boots")
                    .with("here = 'down stairs'")
                    .has("flying")
                    .always(!says("fall down"), 1));
    EXPECT_TRUE(astride("wear a; move down", "gauntlets of fumbling")
                    .feature(east, "down stairs")
                    .prepared(skilled_in(Skill::riding, Proficiency::basic))
                    .given(says("fall down"))
                    .always(!mounted(), 1));
}

}  // namespace
}  // namespace naiad
