#include <gtest/gtest.h>

#include "rules/body/skills.hpp"
#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Prayer, CrownsThePiousAndLucky) {
    const Experiment pious =
        praying("wielded long sword").with("hero.luck = 10; hero.alignment_record = 20; hero.alignment = 'lawful'");
    EXPECT_TRUE(pious.has_odds(1.0 / 8, noted("god.crowning")));
    EXPECT_TRUE(pious.given(noted("god.crowning"))
                    .always(is(Property::fire_resistance) && enchantment('a') == 1 &&
                                item_is('a', [](const Item& sword) { return sword.artifact == Artifact::excalibur; }),
                            3));
}

TEST(Favours, TheTuneGivesWayToAGlowOnceItIsNeedless) {
    EXPECT_TRUE(Experiment("pray")
                    .with("hero.prayer_timeout = 0; hero.luck = 3; hero.alignment_record = 14")
                    .prepared([](Play& play) { play.game.saga.feats.add(Feat::drawbridge_passed); })
                    .always(!says("notes"), 40));
}

TEST(Crowning, GivesASlotAndCountsAsAGift) {
    const auto crowned = [](std::string_view carrying) {
        return Experiment("pray", carrying)
            .with("hero.prayer_timeout = 0; hero.luck = 10; hero.alignment_record = 20")
            .given(noted("god.crowning"));
    };
    const Fact gifts = of_game([](const Game& game) { return game.hero.gifts; });
    const Fact can_train = of_game([](const Game& game) { return can_advance(game, Skill::dagger); });
    EXPECT_TRUE(
        crowned("")
            .prepared([](Play& play) { play.you.practice[Skill::dagger] = 100; })
            .always(gifts == 1 && can_train && over_items([](const Item& item) { return item.enchantment; }) == 1, 4));
    EXPECT_TRUE(crowned("wielded dagger")
                    .with("hero.role = 'wizard'")
                    .always(on_level(ItemKind::book_of_finger_of_death) && enchantment('a') == 0, 2));
    EXPECT_TRUE(
        crowned("spellbook of finger of death").with("hero.role = 'wizard'").always(on_level(ItemKind::long_sword), 2));
    EXPECT_TRUE(crowned("wielded Sting").with("hero.role = 'monk'").always(on_level(ItemKind::long_sword), 2));
}

TEST(Favours, ABookIsMostlyOfASchoolThatCanBeMastered) {
    const Fact masterable = over_items([](const Item& item) {
        return item.type().spell_level == 0 ||
               highest_proficiency(Role::healer, item.type().skill) > Proficiency::unskilled;
    });
    EXPECT_TRUE(Experiment("pray")
                    .with("hero.role = 'healer'; hero.level = 30; hero.prayer_timeout = 0; hero.luck = 9; "
                          "hero.alignment_record = 14")
                    .given(says("at your feet"))
                    .always(masterable, 6));
}

}  // namespace
}  // namespace naiad
