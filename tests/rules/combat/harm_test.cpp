#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

TEST(MonsterAttack, EachHarmLeavesItsMark) {
    const std::pair<std::string, Fact> cases[] = {{"raven", is(Property::blindness)},
                                                  {"yellow light", is(Property::blindness) && !number_of(yellow_light)},
                                                  {"black light", is(Property::hallucination)},
                                                  {"umber hulk", is(Property::confusion)},
                                                  {"wraith", experience_level() < 12},
                                                  {"mind flayer", score_in(Attribute::intelligence) < 12},
                                                  {"xan", is(Property::wounded_legs)},
                                                  {"green slime", is(Property::sliming)},
                                                  {"cockatrice", is(Property::stoning)},
                                                  {"energy vortex", power() < 50},
                                                  {"homunculus", says("put to sleep")},
                                                  {"quantum mechanic", !stands_at(here)},
                                                  {"owlbear", says("grabs you")},
                                                  {"Demogorgon", is(Property::sick)},
                                                  {"Famine", nutrition() < 850},
                                                  {"pyrolisk", says("gaze strikes you")},
                                                  {"werejackal", says("feverish")},
                                                  {"water demon", number_of(water_demon) > 1}};
    for (const auto& [monster, mark] : cases) EXPECT_TRUE(beside(monster, "", "wait 6").sometimes(mark)) << monster;
}

TEST(MonsterAttack, RustAndDisenchantmentSpoilArmor) {
    EXPECT_TRUE(beside("rust monster", "worn plate mail").sometimes(erosion('a') > 0));
    EXPECT_TRUE(beside("disenchanter", "worn +3 leather armor").sometimes(enchantment('a') < 3));
}

TEST(MonsterAttack, AHelmetStopsSevenTentaclesInEight) {
    const Experiment beside =
        Experiment("wait 2", "worn helmet").with("hero.hp = 500; depth = 20").monster(east, "mind flayer");
    EXPECT_TRUE(beside.has_odds(1 - 7.0 * 7 * 7 / 512, says("brain is eaten"), 600));
}

TEST(Harm, NoBrainIsEatenFromTheMindlessOrTheGhostly) {
    const Experiment flayer = Experiment("fight east").with("hero.form = 'master mind flayer'; hero.level = 20");
    EXPECT_TRUE(flayer.monster(east, "ettin zombie").always(says("no brain") && !says("brain is eaten")));
    EXPECT_TRUE(flayer.monster(east, "ghost").always(!says("brain is eaten")));
    EXPECT_TRUE(flayer.monster(east, "troll").always(says("brain is eaten")));
}

TEST(Harm, AResistedHarmSaysSo) {
    EXPECT_TRUE(Experiment("wait 6").has("fire-resistance").monster(east, "fire ant").always(says("does you no harm")));
    EXPECT_TRUE(Experiment("wait 9").has("free-action").monster(east, "ghoul").sometimes(says("rigid for an instant")));
}

}  // namespace
}  // namespace naiad
