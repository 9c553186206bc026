#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"
#include "support/item_scenes.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(MonsterAttack, MagicResistanceStopsDestroyArmor) {
    EXPECT_TRUE(beside("master lich", "worn leather armor", "wait 12").sometimes(amount('a') == 0 && !dead()));
    EXPECT_TRUE(
        beside("master lich", "worn leather armor", "wait 6").has("magic-resistance").always(!says("crumbles")));
}

TEST(MonsterAttack, ACasterSummonsNoGreaterCaster) {
    const Experiment beside = Experiment("wait 8")
                                  .with("hero.hp = 9000; hero.level = 20")
                                  .has("magic resistance")
                                  .monster(east, "master lich");
    EXPECT_TRUE(beside.given(says("appears!")).always(!number_of(Species::arch_lich), 40));
}

TEST(MonsterSpells, ACancelledCasterOnlySwears) {
    EXPECT_TRUE(sturdy("wait 4")
                    .monster(east, "golden naga")
                    .altered(east, [](Body& naga) { naga.moods.add(Mood::cancelled); })
                    .always(says("swears") && !says("casts"), 3));
}

TEST(MonsterSpells, ASpellAtTheWrongSquareIsWasted) {
    EXPECT_TRUE(sturdy("wait 20", "worn cloak of displacement")
                    .monster(east, "golden naga")
                    .sometimes(says("strikes an empty spot")));
}

TEST(MonsterSpells, APillarOfFireBurnsPaperOnTheFloor) {
    EXPECT_TRUE(sturdy("wait 30")
                    .with("depth = 26")
                    .items(here, "scroll of light; spellbook of light")
                    .monster(east, "high priest")
                    .altered(east, [](Body& priest) { priest.attitude = Attitude::hostile; })
                    .given(says("pillar of fire"))
                    .sometimes(!lying(here, ItemKind::scroll_of_light)));
}

TEST(MonsterSpells, ASpellAtTheHeroIsFeltThoughTheCasterIsUnseen) {
    EXPECT_TRUE(Experiment("wait 12")
                    .has("blindness")
                    .monster(east, "golden naga")
                    .given(says("head aches"))
                    .always(says("casts a spell at you")));
}

}  // namespace
}  // namespace naiad
