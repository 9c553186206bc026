#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

TEST(Pet, CostsLuckAndStandingToKill) {
    EXPECT_TRUE(Experiment("zap a east", "wand of death")
                    .has("magic-resistance")
                    .monster(east, "tame kitten")
                    .given(!number_of(kitten))
                    .always([](const SceneRun& run) {
                        return run.game.hero.luck == -1 && run.game.hero.alignment_record < -4;
                    }));
}

}  // namespace
}  // namespace naiad
