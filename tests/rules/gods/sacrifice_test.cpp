#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/scenes.hpp"
#include "support/sessions.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment offering(const std::string& corpse, const std::string& altar = "neutral") {
    return Experiment("offer a", corpse + " corpse")
        .with("here = '" + altar + " altar'; hero.prayer_timeout = 0; hero.level = 8");
}

Fact altar_is(Alignment alignment) {
    return {[=](const SceneRun& run) { return tile_at(run).alignment == alignment; }};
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

TEST(HighAltar, CannotBeConvertedOrStained) {
    for (const std::string_view corpse : {"lizard corpse", "human corpse"}) {
        const Session session = offering(corpse, Alignment::neutral);
        EXPECT_TRUE(said(session, "A bolt of lightning")) << corpse;
        EXPECT_EQ(session.game().level.tile(hero_square(session)).alignment, Alignment::neutral);
    }
}

TEST(Sacrifice, OnMolochsAltarInGehennomIsAlwaysRejected) {
    EXPECT_TRUE(Experiment("offer a", "lizard corpse")
                    .with("here = 'unaligned altar'")
                    .prepared(in_branch(Branch::gehennom))
                    .always(standing() == 5 && natural_luck() == -5 && score_in(Attribute::wisdom) == 10 &&
                            !noted("god.wrath")));
}

TEST(Sacrifice, OfTheUndeadIsWorthOneMore) {
    const Fact timeout = of_game([](const Game& game) { return game.hero.prayer_timeout; });
    EXPECT_TRUE(Experiment("offer a", "wraith corpse")
                    .with("here = 'neutral altar'")
                    .always(timeout == 300 - 10 * 300 / 24, 1));
}

TEST(Sacrifice, OfARiderRevivesIt) {
    EXPECT_TRUE(sturdy("offer")
                    .with("here = 'neutral altar'")
                    .items(here, "Death corpse")
                    .always(number_of(Species::death), 1));
}

TEST(Sacrifice, OfAKnownImitationOffendsOnAnyAltar) {
    const auto offered = sturdy("offer a", "cheap plastic imitation of the Amulet of Yendor");
    EXPECT_TRUE(offered.with("here = 'neutral altar'; hero.known = true")
                    .always(natural_luck() == -3 && noted("god.wrath"), 3));
    EXPECT_TRUE(offered.with("here = 'neutral altar'").always(says("urge to go up"), 1));
    EXPECT_TRUE(offered.with("here = 'lawful altar'").always(says("ashamed"), 1));
}

TEST(Sacrifice, ShowsNothingToTheBlind) {
    EXPECT_TRUE(Experiment("offer a", "ogre corpse")
                    .has("blindness")
                    .with("hero.prayer_timeout = 0")
                    .feature(here, "neutral altar")
                    .given(natural_luck() > 0)
                    .always(!says("glimpse") && !says("flame"), 2));
}

}  // namespace
}  // namespace naiad
