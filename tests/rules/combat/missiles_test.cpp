#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Fact volley() {
    return {[](const SceneRun& run) { return 10 - amount('a')(run); }};
}

TEST(Missiles, FlyByStrengthAndLauncher) {
    const std::string hall = "room = [41, 3]";
    EXPECT_TRUE(Experiment("throw a east", "dagger").with(hall).always(lying({6, 0}, dagger)));
    EXPECT_TRUE(Experiment("throw a east", "arrow").with(hall).always(lying({3, 0}, arrow)));
    EXPECT_TRUE(Experiment("quiver a; fire east", "arrow; wielded bow").with(hall).always(lying({7, 0}, arrow)));
    EXPECT_TRUE(Experiment("throw a east", "dagger").feature({2, 0}, "sink").always(lying({2, 0}, dagger)));
    EXPECT_TRUE(Experiment("throw a up", "dagger").always(wounds() && lying(here, dagger)));
    EXPECT_TRUE(Experiment("throw a east", "dagger").has("levitation").always(stands_at({-1, 0})));
}

TEST(Missiles, ComeInVolleysByRoleAndRace) {
    const Experiment archer("throw a east", "10 elven arrows; wielded elven bow");
    EXPECT_EQ(archer.values(volley()), Values{1});
    EXPECT_EQ(archer.with("hero.role = 'ranger'").values(volley()), range_of(1, 2));
    EXPECT_EQ(archer.with("hero.role = 'ranger'; hero.race = 'elf'").values(volley()), range_of(1, 3));
    EXPECT_EQ(Experiment("throw a east", "10 daggers").with("hero.role = 'rogue'").values(volley()), range_of(1, 2));
}

TEST(Missiles, BreakOrPoisonWhenTheyHit) {
    const auto hitting = [](const char* dart, const std::string& monster) {
        return Experiment("throw a east", dart).with("hero.level = 30").monster({2, 0}, "asleep " + monster);
    };
    EXPECT_TRUE(hitting("dart", "baluchitherium").has_odds(2.0 / 3, !on_level(dart)));
    EXPECT_TRUE(hitting("+2 dart", "baluchitherium").has_odds(1.0 / 4, !on_level(dart)));
    EXPECT_TRUE(hitting("poisoned dart", "baluchitherium").has_odds(0.1, !number_of(large_target)));
    EXPECT_TRUE(hitting("poisoned dart", "green dragon")
                    .always(number_of(Species::green_dragon) && wounds_of(Species::green_dragon) < 3, 50));
}

TEST(Missiles, AGemPleasesAUnicorn) {
    const Experiment gift = Experiment("throw a east", "ruby").monster({2, 0}, "asleep gray unicorn");
    EXPECT_TRUE(gift.always(natural_luck() == 1));
    EXPECT_TRUE(gift.with("hero.known = true").always(natural_luck() == 5));
}

TEST(Polearms, ReachTwoSquares) {
    const Experiment pounding = Experiment("apply a; answer 2 0", "wielded +5 halberd").with("hero.level = 30");
    EXPECT_TRUE(pounding.monster({2, 0}, "asleep baluchitherium").always(wounds_of(large_target) > 3));
    EXPECT_TRUE(Experiment("apply a; answer 1 0", "wielded halberd").always(says("Too close")));
    EXPECT_TRUE(Experiment("apply a; answer 3 0", "wielded halberd").always(says("Too far")));
}

TEST(Sinks, StopThrownAndFiredThingsButNotRays) {
    EXPECT_TRUE(Experiment("throw a east", "arrow; wielded bow").feature({2, 0}, "sink").always(lying({2, 0}, arrow)));
    EXPECT_TRUE(Experiment("zap a east", "wand of cold")
                    .feature(east, "sink")
                    .feature({2, 0}, "pool")
                    .always(terrain_is({2, 0}, Terrain::ice)));
}

}  // namespace
}  // namespace naiad
