#include <gtest/gtest.h>

#include "rules/gods/wrath.hpp"
#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Prayer, TakesThreeTurnsInWhichNothingCanHarmTheHero) {
    EXPECT_TRUE(praying()
                    .monster(east, "soldier ant")
                    .always(turn() == 4 && wounds() == 0 && nutrition() == 900 && noted("god.pleased")));
}

TEST(Prayer, IsHeardSoonerTheWorseTheTrouble) {
    const auto after = [](int timeout, const std::string& trouble) {
        return Experiment("pray").with("hero.prayer_timeout = " + std::to_string(timeout) + "; " + trouble);
    };
    EXPECT_TRUE(after(200, "hero.nutrition = 20").always(nutrition() == 900));
    EXPECT_TRUE(after(210, "hero.nutrition = 20").always(noted("god.wrath") && natural_luck() == -3 && anger() == 1));
    EXPECT_TRUE(after(100, "hero.nutrition = 140").always(noted("god.pleased")));
    EXPECT_TRUE(after(110, "hero.nutrition = 140").always(noted("god.wrath")));
    EXPECT_TRUE(after(10, "hero.nutrition = 900").always(noted("god.wrath")));
}

TEST(Prayer, IsNotHeardWithBadLuck) {
    EXPECT_TRUE(praying().with("hero.luck = -1; hero.nutrition = 20").always(noted("god.wrath") && nutrition() < 20));
}

TEST(Prayer, BlessesWaterOnlyOnTheHerosOwnAltar) {
    const auto water_is = [](Beatitude beatitude) {
        return [=](const SceneRun& run) { return pile_at(run).front().beatitude == beatitude; };
    };
    EXPECT_TRUE(praying()
                    .with("here = 'neutral altar'")
                    .items(here, "3 potions of water")
                    .always(water_is(Beatitude::blessed)));
    EXPECT_TRUE(
        praying().with("here = 'chaotic altar'").items(here, "3 potions of water").always(water_is(Beatitude::cursed)));
}

TEST(Entangled, MedusaCannotReachAHeroWhosePrayerIsHeard) {
    EXPECT_TRUE(
        Experiment("pray").with("hero.prayer_timeout = 0").monster({3, 0}, "Medusa").sometimes(noted("god.pleased")));
}

TEST(Prayer, WaitsLongerOnceTheWizardIsDead) {
    const Fact timeout = of_game([](const Game& game) { return game.hero.prayer_timeout; });
    const auto prays = Experiment("pray").with("hero.prayer_timeout = 0");
    EXPECT_TRUE(prays.has_odds(0.08, timeout > 1000));
    EXPECT_TRUE(
        prays.prepared([](Play& play) { play.game.saga.feats.add(Feat::invocation); }).has_odds(0.8, timeout > 1000));
}

TEST(Prayer, OnAnAltarMayFavourOneWhoIsNotDevout) {
    const auto prays = Experiment("pray").with("hero.prayer_timeout = 0; hero.luck = 5");
    EXPECT_TRUE(prays.with("here = 'neutral altar'").has_odds(0.5, noted("god.favour")));
    EXPECT_TRUE(prays.always(!noted("god.favour")));
}

TEST(Prayer, IsNotForDemonsOrTheUndead) {
    EXPECT_TRUE(Experiment("pray").with("hero.form = 'horned devil'").always(says("No demon") && turn() == 1, 1));
    const auto undead = Experiment("pray").with("hero.form = 'vampire'; hero.prayer_timeout = 0");
    EXPECT_TRUE(undead.with("hero.alignment = 'lawful'").always(takes_form(Species::human) && wounds() > 0, 3));
    EXPECT_TRUE(undead.has_odds(0.1, takes_form(Species::human)));
}

TEST(Wrath, InGehennomIsMolochs) {
    EXPECT_TRUE(Experiment("pray")
                    .with("hero.alignment_record = 0")
                    .prepared(in_branch(Branch::gehennom))
                    .always(says("Moloch"), 4));
}

TEST(Wrath, StrikesAnEngulferInsteadAndSparesWhatACloakCovers) {
    const auto smite = [](Play& play) { defile_high_altar(play, Alignment::lawful); };
    EXPECT_TRUE(inside("purple worm", "look")
                    .has("shock resistance; disintegration resistance")
                    .prepared(smite)
                    .always(!number_of(Species::purple_worm) && !dead(), 1));
    EXPECT_TRUE(Experiment("look", "worn silver dragon scale mail; worn Hawaiian shirt; worn dwarvish cloak")
                    .has("disintegration resistance")
                    .prepared(smite)
                    .always(amount('a') && amount('b') && !amount('c'), 1));
    EXPECT_TRUE(Experiment("look")
                    .has("shock resistance; disintegration resistance")
                    .prepared(on_site(Site::astral))
                    .prepared(smite)
                    .always(company() == 3, 2));
}

}  // namespace
}  // namespace naiad
