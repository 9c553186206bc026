#include <gtest/gtest.h>

#include <map>
#include "player/notebook/likelihood.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(ClueOfUse, NeverRulesOutTheTruth) {
    for (const ItemClass item_class : {ItemClass::potion, ItemClass::scroll, ItemClass::wand, ItemClass::ring}) {
        for (const ItemInfo& row : kinds_of(item_class)) {
            for (const char* state :
                 {"searching", "blindness", "confusion", "hallucination; levitation; invisibility"}) {
                for (const char* blessing : {"cursed ", "uncursed "}) {
                    if (!row.exists()) continue;
                    const std::map<ItemClass, std::string> uses{{ItemClass::potion, "quaff a"},
                                                                {ItemClass::scroll, "read a"},
                                                                {ItemClass::wand, "zap a east"},
                                                                {ItemClass::ring, "wear a"}};
                    const SceneRun run = Experiment(uses.at(item_class), blessing + full_name(row.id))
                                             .has(state)
                                             .monster({2, 0}, "asleep ogre")
                                             .run();
                    for (const Clue& clue : run.game.discoveries.clues)
                        EXPECT_GT(likelihood(clue, row.id, run.game.rules), 0) << row.name << ", " << state;
                }
            }
        }
    }
}

TEST(ClueOfUse, NarrowsDownByWhatHappenedAndWhatDidNot) {
    const auto fits = [](const Experiment& use, ItemKind kind) {
        const SceneRun run = use.run();
        return likelihood(run.game.discoveries.clues.at(0), kind, run.game.rules) > 0;
    };
    EXPECT_TRUE(fits(Experiment("quaff a", "potion of fruit juice"), ItemKind::potion_of_see_invisible));
    EXPECT_FALSE(fits(Experiment("quaff a", "potion of fruit juice"), ItemKind::potion_of_booze));
    EXPECT_FALSE(fits(reading("scroll of remove curse"), ItemKind::scroll_of_confuse_monster));
    EXPECT_FALSE(fits(Experiment("wear a", "ring of warning"), ItemKind::ring_of_levitation));
    EXPECT_FALSE(fits(zapping("wand of nothing"), ItemKind::wand_of_fire));
    EXPECT_TRUE(fits(zapping("wand of nothing"), ItemKind::wand_of_striking));
    EXPECT_FALSE(fits(zapping_at("wand of nothing", "ogre"), ItemKind::wand_of_striking));
    const auto smashed = [](std::string_view potion) { return Experiment("throw a down", potion); };
    EXPECT_TRUE(fits(smashed("potion of booze"), ItemKind::potion_of_confusion));
    EXPECT_FALSE(fits(smashed("potion of booze"), ItemKind::potion_of_speed));
    EXPECT_FALSE(fits(smashed("potion of speed"), ItemKind::potion_of_booze));
    EXPECT_TRUE(fits(smashed("cursed potion of gain ability"), ItemKind::potion_of_restore_ability));
}

TEST(ClueOfPrice, FitsTheOfferForAStackOfAnySize) {
    // Half of the highest price that a stack can have.
    const Clue offer{.evidence = Evidence::offer, .price = 1 << 29, .count = 100'000'000, .charisma = 10};
    EXPECT_GT(likelihood(offer, ItemKind::potion_of_gain_level, Ruleset{}), 0);
}

}  // namespace
}  // namespace naiad
