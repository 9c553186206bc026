#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"
#include "support/item_scenes.hpp"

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

TEST(Missiles, ThatReturnAreNotAlwaysCaught) {
    EXPECT_TRUE(
        Experiment("throw a east", "wielded aklys").has("blindness").has_odds(0.495, wounds() > 1 && amount('a') == 0));
    EXPECT_TRUE(Experiment("throw a up", "wielded aklys").has_odds(0.99, in_use('a'), 40));
}

TEST(Missiles, ThatAreThinPassBars) {
    EXPECT_TRUE(Experiment("throw a east", "dart").feature(east, "iron bars").always(lying(here, ItemKind::dart) == 0));
    EXPECT_TRUE(
        Experiment("throw a east", "mace").feature(east, "iron bars").always(lying(here, ItemKind::mace) == 1, 1));
    EXPECT_TRUE(Experiment("throw a east", "dart")
                    .feature({2, 0}, "iron bars")
                    .has_odds(0.2, lying(east, ItemKind::dart) == 1));
}

TEST(Missiles, GoAstrayByACurseOnlyIfMadeToBeThrown) {
    EXPECT_TRUE(Experiment("throw a east", "cursed mace").always(!says("slips"), 40));
    EXPECT_TRUE(Experiment("throw a east", "cursed dagger").has_odds(1.0 / 7, says("slips")));
}

TEST(Missiles, NeedAGiantForABoulderAndSomeStrengthLeft) {
    EXPECT_TRUE(Experiment("throw a east", "boulder").with("hero.str = 25").always(amount('a') == 1, 1));
    EXPECT_TRUE(Experiment("throw a east", "mace; 2 loadstones")
                    .with("hero.hp = 5; hero.max_hp = 50")
                    .always(lying(here, ItemKind::mace) == 1, 1));
}

TEST(Missiles, SufferTheRustOfWhatTheyHit) {
    EXPECT_TRUE(champion_who("throw a east", "dagger")
                    .monster({2, 0}, "asleep rust monster")
                    .altered({2, 0}, toughen)
                    .always(over_items([](const Item& item) { return item.erosion; }) == 1));
}

TEST(Missiles, ThrownUpBreakOrComeDownByWeight) {
    EXPECT_TRUE(Experiment("throw a up", "cream pie").has_odds(0.21, is(Property::blindness)));
    EXPECT_TRUE(Experiment("throw a up", "plate mail").always(wounds() == 4, 1));
}

TEST(Missiles, AStoneIsNothingToAUnicorn) {
    EXPECT_TRUE(Experiment("throw a east", "ruby")
                    .monster({2, 0}, "tame gray unicorn")
                    .always(lying({2, 0}, ItemKind::ruby) == 1 && wounds_of(Species::gray_unicorn) == 0, 2));
    EXPECT_TRUE(Experiment("throw a east", "rock")
                    .monster({2, 0}, "gray unicorn")
                    .always(monster_is(Species::gray_unicorn, Attitude::peaceful), 2));
}

}  // namespace
}  // namespace naiad
