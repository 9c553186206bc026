#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

using enum ItemKind;

Experiment praying(std::string_view carrying = "") {
    return Experiment("pray", carrying).with("hero.prayer_timeout = 0");
}

Experiment offering(const std::string& corpse, const std::string& altar = "neutral") {
    return Experiment("offer a", corpse + " corpse")
        .with("here = '" + altar + " altar'; hero.prayer_timeout = 0; hero.level = 8");
}

Fact altar_is(Alignment alignment) {
    return {[=](const SceneRun& run) { return tile_at(run).alignment == alignment; }};
}

Fact anger() {
    return {[](const SceneRun& run) { return run.game.hero.divine_anger; }};
}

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

TEST(Prayer, HealsAHeroAtAFifthOfFifteenPointsALevel) {
    EXPECT_TRUE(praying().with("hero.hp = 9; hero.max_hp = 100; hero.level = 3").always(wounds() == 0));
    EXPECT_TRUE(praying().with("hero.hp = 10; hero.max_hp = 100; hero.level = 3").always(wounds() > 0));
}

TEST(Prayer, IsNotHeardWithBadLuck) {
    EXPECT_TRUE(praying().with("hero.luck = -1; hero.nutrition = 20").always(noted("god.wrath") && nutrition() < 20));
}

TEST(Prayer, MendsAMinorTroubleByLuck) {
    EXPECT_TRUE(praying("worn cursed helmet").always(cursed('a')));
    EXPECT_TRUE(praying("worn cursed helmet").with("hero.luck = 4").has_odds(4.0 / 6, !cursed('a')));
    EXPECT_TRUE(praying("wielded cursed two-handed sword").always(!cursed('a')));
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

TEST(Prayer, CrownsThePiousAndLucky) {
    const Experiment pious =
        praying("wielded long sword").with("hero.luck = 10; hero.alignment_record = 20; hero.alignment = 'lawful'");
    EXPECT_TRUE(pious.has_odds(1.0 / 8, noted("god.crowning")));
    EXPECT_TRUE(pious.given(noted("god.crowning"))
                    .always(is(Property::fire_resistance) && enchantment('a') == 1 &&
                                item_is('a', [](const Item& sword) { return sword.artifact == Artifact::excalibur; }),
                            3));
}

TEST(Sacrifice, RaisesLuckByTheVictimsDifficulty) {
    EXPECT_TRUE(offering("jackal").always(natural_luck() == 0 && amount('a') == 0));
    EXPECT_TRUE(offering("owlbear").with("hero.str = 18").given(!noted("god.gift")).always(natural_luck() == 1));
}

TEST(Sacrifice, BringsAFirstGiftOneTimeInTen) {
    EXPECT_TRUE(offering("jackal").has_odds(0.1, noted("god.gift")));
    EXPECT_TRUE(
        offering("jackal").with("hero.role = 'valkyrie'").given(noted("god.gift")).always(lying(here, war_hammer), 3));
}

TEST(Sacrifice, AGiftKeepsApartFromItsLikeOnTheAltar) {
    const Fact artifacts{[](const SceneRun& run) {
        int count = 0;
        for (const Item& item : pile_at(run)) count += item.artifact == Artifact::none ? 0 : item.count;
        return count;
    }};
    EXPECT_TRUE(offering("jackal")
                    .with("hero.role = 'wizard'")
                    .items(here, "uncursed +0 athame")
                    .given(noted("god.gift"))
                    .always(lying(here, athame) == 2 && artifacts == 1));
}

TEST(Sacrifice, ConvertsAnAltarByTheHerosLevel) {
    EXPECT_TRUE(offering("jackal", "lawful").has_odds(10.0 / 16, altar_is(Alignment::neutral) && natural_luck() == 1));
}

TEST(Sacrifice, ConvertsAHeroInDisgrace) {
    EXPECT_TRUE(offering("jackal", "lawful").with("hero.alignment_record = -1").always([](const SceneRun& run) {
        return run.game.hero.alignment == Alignment::lawful && run.game.hero.luck == -3;
    }));
}

TEST(Sacrifice, OfOnesOwnKindIsForChaoticsAlone) {
    EXPECT_TRUE(offering("human").always(natural_luck() == -5 && anger() == 3 && altar_is(Alignment::chaotic)));
    EXPECT_TRUE(offering("human", "chaotic")
                    .with("hero.alignment = 'chaotic'")
                    .always(natural_luck() == 2 && (number_of(Species::juiblex) || number_of(Species::yeenoghu)) &&
                            anger() == 0));
}

TEST(Sacrifice, NeedsAFreshCorpse) {
    EXPECT_TRUE(Experiment("wait 52; offer a", "jackal corpse")
                    .with("here = 'neutral altar'")
                    .always(says("Nothing happens.") && amount('a') == 1, 1));
}

TEST(Throne, GrantsAWishOneTimeInThirtyNineAndVanishesOneInThree) {
    const Experiment sitting = Experiment("sit").with("here = 'throne'");
    EXPECT_TRUE(sitting.has_odds(1.0 / 39, asked(Topic::wish), 1200));
    EXPECT_TRUE(sitting.given(stands_at(here)).has_odds(1.0 / 3, terrain_is(here, Terrain::floor)));
    EXPECT_TRUE(sitting.with("hero.luck = -5")
                    .given(noted("throne.wish"))
                    .always(!asked(Topic::wish) && natural_luck() == -4, 3));
}

TEST(Kicking, AnAltarOffendsItsGod) {
    EXPECT_TRUE(Experiment("kick east").feature(east, "neutral altar").always(score_in(Attribute::wisdom) == 11));
}

TEST(Kicking, ALuckyHeroLootsAThrone) {
    EXPECT_TRUE(Experiment("kick east")
                    .with("hero.luck = 1")
                    .feature(east, "throne")
                    .has_odds(1.0 / 3, lying(east, gold_piece) > 0));
}

}  // namespace
}  // namespace naiad
