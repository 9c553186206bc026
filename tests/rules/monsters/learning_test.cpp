#include <gtest/gtest.h>

#include "rules/magic/ray.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Learning, StopsABreathThatHasBeenSeenToFail) {
    const auto knowing = [](Property defence) {
        return in_5_0("wait 20")
            .with("map = ['---------', '|@......|', '---------']")
            .feature({3, 0}, "iron bars")
            .monster({6, 0}, "red dragon")
            .altered({6, 0}, [=](Body& dragon) { dragon.known_defences.add(defence); });
    };
    EXPECT_TRUE(knowing(Property::fire_resistance).always(!says("breathes")));
    EXPECT_TRUE(knowing(Property::reflection).always(!says("breathes")));
    EXPECT_TRUE(knowing(Property::cold_resistance).always(says("breathes")));
}

TEST(Learning, PassesOverAWandThatHasBeenSeenToFail) {
    EXPECT_TRUE(in_5_0("wait 6")
                    .with("room = [21, 3]")
                    .monster({7, 0}, "soldier", "wand of death; wand of cold")
                    .altered({7, 0}, [](Body& soldier) { soldier.known_defences.add(Property::magic_resistance); })
                    .always(says("cold") && !says("death")));
}

TEST(Learning, IsUndoneBySeeingItGetThrough) {
    const auto burn = [](Play& play) { strike_with_ray(play, {.harm = Harm::fire}, play.hero()); };
    const auto taught = [](Body& ogre) { ogre.known_defences.add(Property::fire_resistance); };
    const Fact unlearnt = of_monster(Species::ogre, [](const Body& ogre) { return ogre.known_defences.empty(); });
    EXPECT_TRUE(in_5_0("").monster({3, 0}, "ogre").altered({3, 0}, taught).prepared(burn).always(unlearnt));
    EXPECT_TRUE(in_5_0("")
                    .has("invisibility")
                    .monster({3, 0}, "ogre")
                    .altered({3, 0}, taught)
                    .prepared(burn)
                    .always(!unlearnt));
}

TEST(Learning, TakesWitsToLearnOfATrap) {
    const auto knows_darts = [](const Body& monster) { return monster.known_traps.has(TrapKind::dart); };
    EXPECT_TRUE(in_5_0("move east")
                    .trap(east, "dart trap")
                    .monster({-3, 0}, "ogre")
                    .monster({-3, 1}, "wolf")
                    .always(of_monster(Species::ogre, knows_darts) && !of_monster(Species::wolf, knows_darts)));
}

TEST(Learning, StopsASpellThatHasBeenSeenToFail) {
    const Experiment sermon = in_5_0("wait 30")
                                  .with("map = ['----', '|@.|', '----']")
                                  .has("fire resistance; magic resistance; free action")
                                  .monster(east, "high cleric")
                                  .altered(east, [](Body& cleric) { cleric.level = 14; });
    EXPECT_TRUE(sermon.sometimes(says("pillar of fire")));
    EXPECT_TRUE(sermon.altered(east, [](Body& cleric) { cleric.known_defences.add(Property::fire_resistance); })
                    .always(!says("pillar of fire")));
}

}  // namespace
}  // namespace naiad
