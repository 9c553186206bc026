#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(ArtifactSenses, TheKeyCountsTrapsInABareHand) {
    const std::string rogue = "hero.role = 'rogue'; hero.alignment = 'chaotic'";
    EXPECT_TRUE(Experiment("wield a", "Master Key of Thievery")
                    .with(rogue)
                    .trap(east, "pit")
                    .trap({0, 1}, "web")
                    .always(says("2 traps") && says("whispers")));
    EXPECT_TRUE(Experiment("wield a", "Master Key of Thievery; worn leather gloves")
                    .with(rogue)
                    .trap(east, "pit")
                    .always(!says("warm")));
}

TEST(ArtifactSenses, StingGlowsByTheNumberOfOrcs) {
    Experiment orcs = Experiment("wield a", "Sting").monster({5, 0}, "asleep hill orc");
    EXPECT_TRUE(orcs.always(says("flickers")));
    for (const int row : {-2, -1, 1, 2}) orcs = orcs.monster({5, row}, "asleep hill orc");
    EXPECT_TRUE(orcs.always(says("glimmers")));
}

}  // namespace
}  // namespace naiad
