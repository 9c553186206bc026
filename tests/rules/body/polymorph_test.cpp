#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

/// Control still makes a new self one time in five.
Experiment becoming(const std::string& form, const std::string& carrying = "", const std::string& then = "") {
    return Experiment("zap a self; answer " + form + "; " + then, "wand of polymorph; " + carrying)
        .has("polymorph control")
        .with("hero.level = 10")
        .given(says("You turn into"));
}

TEST(Polymorph, ANewSelfKeepsTheAlignmentRecordAfterTheFirstTurn) {
    const Fact record{[](const SceneRun& run) { return run.game.hero.alignment_record; }};
    const auto renewed = [](const std::string& before, const std::string& role) {
        return Experiment(before + "zap a self", "wand of polymorph")
            .with("hero.level = 10; hero.alignment_record = 7; hero.role = '" + role + "'")
            .given(says("You are remade"));
    };
    EXPECT_TRUE(renewed("wait; ", "valkyrie").always(record == 7));
    EXPECT_TRUE(renewed("", "valkyrie").always(record == 0));
    EXPECT_TRUE(renewed("", "barbarian").always(record == 10));
}

TEST(Polymorph, WithoutControlRisksSystemShock) {
    const Experiment zapping("zap a self", "wand of polymorph");
    EXPECT_TRUE(zapping.has_odds(7.0 / 20, says("You shudder")));
    EXPECT_TRUE(zapping.given(says("You shudder")).spans(1, 30, wounds()));
    EXPECT_TRUE(zapping.has("unchanging").always(takes_form(Species::human) && !wounds()));
}

TEST(Polymorph, WithControlGivesTheFormOrANewSelf) {
    const Experiment asking = Experiment("zap a self; answer qqq; answer Medusa; answer xorn", "wand of polymorph")
                                  .has("polymorph control")
                                  .with("hero.level = 10");
    EXPECT_TRUE(asking.has_odds(0.8, takes_form(Species::xorn), 150));
    EXPECT_EQ(asking.given(says("remade")).values(experience_level(), 60), range_of(8, 12));
}

TEST(Polymorph, ArmorBurstsOrFallsOff) {
    const std::string gear = "worn plate mail; wielded cursed mace";
    EXPECT_TRUE(becoming("warhorse", gear).always(!on_level(plate_mail) && lying(here, mace)));
    EXPECT_TRUE(becoming("newt", gear).always(lying(here, plate_mail)));
    EXPECT_TRUE(becoming("vampire", gear).always(in_use('b') && in_use('c')));
}

TEST(Polymorph, DragonScalesMakeTheirDragon) {
    EXPECT_TRUE(Experiment("zap a self", "wand of polymorph; worn red dragon scale mail")
                    .always(takes_form(Species::red_dragon) && in_use('b')));
}

TEST(Polymorph, EndsWithTimeOrTheFormsHitPoints) {
    EXPECT_TRUE(as("vampire", "wait 1002").with("hero.nutrition = 1500").always(takes_form(Species::human), 1));
    EXPECT_TRUE(as("gnome", "zap a self", "wand of cold").always(takes_form(Species::human) && !wounds()));
    EXPECT_TRUE(as("gnome", "zap a self", "wand of cold").has("unchanging").always(dead()));
}

TEST(Entangled, AHeroWhoWipedOutTheirOwnRaceDiesOnReturningToIt) {
    Game game = Experiment("", "wand of cancellation").with("hero.form = 'gnome lord'").run().game;
    game.census.genocided.add(Species::human);
    Session session(game);
    session.submit({.verb = Verb::zap, .direction = Direction::self, .item = 'a'});
    ASSERT_TRUE(session.over());
    EXPECT_EQ(session.game().ending->fate, Fate::genocided);
}

TEST(MonsterShapes, ANazgulKeepsItsShapeAndAGiantsBoulderFalls) {
    EXPECT_TRUE(Experiment("zap a east", "wand of polymorph")
                    .monster(east, "Nazgul")
                    .always(number_of(Species::nazgul) == 1 || says("shudders")));
    EXPECT_TRUE(Experiment("zap a east", "wand of polymorph")
                    .monster({2, 0}, "hill giant", "boulder")
                    .sometimes(lying({2, 0}, ItemKind::boulder) && company() == 1));
}

TEST(MonsterShapes, AStudentGraduates) {
    const Experiment drinker =
        sturdy("wait 9").monster({3, 1}, "student", "potion of gain level").altered({3, 1}, [](Body& student) {
            student.level = 9;
        });
    EXPECT_TRUE(drinker.given(says("drinks")).always(number_of(Species::archeologist) == 1, 2));
    EXPECT_EQ(grown_form(Species::manes), Species::lemure);
}

TEST(Polymorph, TurnsMergedMailBackIntoScales) {
    EXPECT_TRUE(Experiment("quaff b", "worn gray dragon scale mail; potion of polymorph")
                    .with("hero.level = 15")
                    .given(takes_form(Species::gray_dragon))
                    .always(carries('a', ItemKind::gray_dragon_scales), 2));
}

TEST(Polymorph, CuresFreesAndHardens) {
    const auto becoming = [](const Experiment& start, Species form) {
        return start.has("polymorph control").given(takes_form(form));
    };
    EXPECT_TRUE(
        becoming(Experiment("zap a self; answer ghoul", "wand of polymorph").prepared(suffering(Property::sick)),
                 Species::ghoul)
            .always(!is(Property::sick), 2));
    EXPECT_TRUE(becoming(caught_in("bear trap", "zap a self; answer hobbit", "wand of polymorph"), Species::hobbit)
                    .always(!stuck(), 2));
    EXPECT_TRUE(
        becoming(caught_in("web", "zap a self; answer giant spider", "wand of polymorph"), Species::giant_spider)
            .always(!stuck(), 2));
    EXPECT_TRUE(Experiment("zap a self; answer rope golem", "wand of polymorph")
                    .has("polymorph control")
                    .prepared(suffering(Property::stoning, 5))
                    .has_odds(0.8, takes_form(Species::stone_golem), 40));
    EXPECT_TRUE(Experiment("zap a self; answer human", "wand of polymorph")
                    .with("hero.level = 9")
                    .has("polymorph control")
                    .prepared(suffering(Property::sliming, 3))
                    .always(turns_of(Property::sliming) == 10, 2));
}

TEST(Polymorph, ControlAcceptsAClass) {
    EXPECT_TRUE(
        Experiment("zap a self; answer D", "wand of polymorph")
            .has("polymorph control")
            .has_odds(0.8, of_game([](const Game& game) { return game.hero_body().species().symbol == 'D'; }), 40));
}

}  // namespace
}  // namespace naiad
