#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Artifacts, AnswerAnInvocationAndThenRest) {
    EXPECT_TRUE(Experiment("invoke a", "Staff of Aesculapius")
                    .with("hero.role = 'healer'; hero.hp = 20; hero.max_hp = 100")
                    .always(wounds() == 40));
    EXPECT_TRUE(
        Experiment("invoke a; answer b; invoke a; answer b", "Platinum Yendorian Express Card; ring of protection")
            .always(enchantment('b') == 1 && says("ignoring you")));
    EXPECT_TRUE(
        Experiment("invoke a", "Heart of Ahriman").with("hero.role = 'barbarian'").always(is(Property::levitation)));
    EXPECT_TRUE(Experiment("invoke a; invoke a", "Heart of Ahriman")
                    .with("hero.role = 'barbarian'")
                    .always(!is(Property::levitation)));
}

TEST(Invoking, LevitationEndsWithALandingWhenItsArtifactIsDropped) {
    EXPECT_TRUE(Experiment("invoke a; move east; drop a", "Heart of Ahriman")
                    .with("hero.role = 'barbarian'; hero.alignment = 'neutral'")
                    .feature(east, "lava")
                    .always(died_of("lava")));
}

}  // namespace
}  // namespace naiad
