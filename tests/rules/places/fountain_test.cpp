#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(KnownFault, TheLastFountainTakesItsSoundsWithIt) {
    const auto listening = [](const std::string& first) {
        return Experiment(first + "wait 1500", "wand of digging")
            .with("here = 'fountain'; room = [1, 1]")
            .has("slow digestion");
    };
    EXPECT_TRUE(listening("").sometimes(says("You hear")));
    EXPECT_TRUE(listening("zap a down; ").always(!says("You hear"), 4));
}

}  // namespace
}  // namespace naiad
