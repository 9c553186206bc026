#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(TrapSetting, TakesTheWeakLongerAndCanBeResumed) {
    const auto turns = [](int strength) {
        return turn()(applying("beartrap").with(fmt::format("hero.str = {}; hero.con = 25", strength)).run());
    };
    EXPECT_EQ(turns(17) - turns(18), 1);
    EXPECT_EQ(turns(12) - turns(18), 2);
    EXPECT_EQ(turns(7) - turns(18), 4);
    EXPECT_TRUE(applying("beartrap").has("stunned").always(amount('a') == 1, 1));
    EXPECT_TRUE(
        applying("beartrap")
            .prepared([](Play& play) {
                play.you.broken_off = {
                    .task = Task::set_trap, .moves_left = 1, .item = play.hero().pack, .target = play.hero().at};
            })
            .always(turn() == 2 && trap_is(here, TrapKind::bear), 1));
}

}  // namespace
}  // namespace naiad
