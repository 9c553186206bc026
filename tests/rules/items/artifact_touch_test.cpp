#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Artifacts, BlastThoseOfTheWrongSide) {
    const auto lifting = [](const char* name) { return Experiment("pickup").items(here, name); };
    EXPECT_TRUE(lifting("Excalibur").averages(22, wounds()));
    EXPECT_TRUE(lifting("Excalibur").has("magic resistance").averages(11, wounds()));
    EXPECT_TRUE(lifting("Excalibur").with("hero.alignment = 'lawful'").always(!wounds()));
    EXPECT_TRUE(lifting("Grayswandir").has_odds(0.25, wounds()));
    EXPECT_TRUE(lifting("Sceptre of Might").always(says("evades") && !amount('a')));
}

TEST(ArtifactTouch, ComesAgainWhenTheHeroChanges) {
    EXPECT_TRUE(sturdy("wear b", "wielded Excalibur; helm of opposite alignment")
                    .with("hero.alignment = 'lawful'")
                    .always(says("blasted"), 2));
    EXPECT_TRUE(Experiment("zap a self; answer vampire", "wand of polymorph; wielded silver saber")
                    .has("polymorph control")
                    .given(takes_form(Species::vampire))
                    .always(lying(here, ItemKind::silver_saber) == 1, 2));
}

TEST(ArtifactTouch, GiantslayerIsNeutralAndNoOrcWieldsSting) {
    EXPECT_TRUE(Experiment("wield a", "Giantslayer").with("hero.alignment = 'lawful'").has_odds(0.25, says("blasted")));
    EXPECT_TRUE(Experiment("wield a", "Sting").with("hero.race = 'orc'").always(!in_use('a') && wounds() > 0));
}

}  // namespace
}  // namespace naiad
