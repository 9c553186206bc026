#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Lamps, LightThreeSquaresOfADarkCorridor) {
    const auto sees = [](Point at) {
        return Fact{[=](const SceneRun& run) { return run.game.sight.visible.has(run.origin + at); }};
    };
    const std::string corridor = "map = '#@#######'";
    EXPECT_TRUE(applying("oil lamp", "; move east; wait").with(corridor).always(sees({4, 0}) && !sees({5, 0})));
    EXPECT_TRUE(applying("oil lamp", "; apply a; move east; wait").with(corridor).always(!sees({3, 0})));
}

TEST(Lamps, BurnOutUnlessMagic) {
    EXPECT_TRUE(Experiment("wait 1005", "lit oil lamp; lit magic lamp; lit wax candle")
                    .with("hero.nutrition = 1500")
                    .always(!marked('a', ItemFlag::lit) && marked('b', ItemFlag::lit) && !amount('c'), 1));
}

}  // namespace
}  // namespace naiad
