#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

Experiment facing(const std::string& monster, std::string_view carrying = "") {
    return Experiment("wait 3", carrying).with("hero.hp = 900; hero.level = 12; depth = 10").monster({6, 0}, monster);
}

Fact engulfed() {
    return {[](const SceneRun& run) { return run.game.hero.engulfed(); }};
}

TEST(Engulfing, ACockatriceTurnsItsEngulferToStone) {
    EXPECT_TRUE(Experiment("fight east")
                    .with("hero.form = 'trapper'")
                    .monster(east, "asleep cockatrice")
                    .given(says("You engulf"))
                    .always(died_of("petrified by engulfing a cockatrice")));
}

TEST(MonsterAttack, BreathIsStoppedByItsResistanceAndByReflection) {
    EXPECT_TRUE(facing("red dragon").sometimes(wounds() > 5));
    EXPECT_TRUE(facing("red dragon").has("fire-resistance").always(wounds() == 0));
    EXPECT_TRUE(facing("black dragon", "worn shield of reflection").always(!dead() && in_use('a')));
    EXPECT_TRUE(facing("black dragon").sometimes(dead()));
}

TEST(MonsterAttack, MedusaDiesOfHerOwnReflection) {
    EXPECT_TRUE(facing("Medusa").always(died_of("petrified by Medusa"), 3));
    EXPECT_TRUE(facing("Medusa", "worn shield of reflection").always(!dead() && !number_of(medusa), 3));
    EXPECT_TRUE(facing("Medusa", "worn blindfold").always(!dead(), 3));
}

TEST(MonsterAttack, OnlyACovetousEngulferCarriesTheHeroAbout) {
    const Fact carried = engulfed() && !stands_at({0, 0});
    EXPECT_TRUE(beside("Juiblex", "", "wait 12").sometimes(carried));
    EXPECT_TRUE(beside("fog cloud", "", "wait 30").always(!carried));
}

TEST(MonsterAttack, AnEnergyVortexThatHasLetGoOnlyShocks) {
    const Experiment vortex = beside("energy vortex", "", "wait 12");
    EXPECT_TRUE(vortex.sometimes(says("vortex touches you")));
    EXPECT_TRUE(vortex.always(!says("vortex hits")));
}

TEST(MonsterAttack, AnEngulferDigestsUnlessTheHeroDigsOut) {
    EXPECT_TRUE(beside("purple worm", "", "wait 60").always(died_of("purple worm"), 3));
    EXPECT_TRUE(
        beside("purple worm", "wand of digging", "wait 2; zap a east").given(says("engulfs")).always(!engulfed(), 3));
}

TEST(Monsters, AMimicThatSticksToTheHeroDoesNotEngulf) {
    Game game = Experiment("").with("hero.hp = 200").monster(east, "large mimic").run().game;
    game.hero.turns_engulfed = 5;  // left over from an engulfer that was killed
    Session session(game);
    session.submit({.verb = Verb::move, .direction = Direction::east});
    EXPECT_TRUE(session.game().hero.held_by);
    EXPECT_FALSE(session.game().hero.engulfed());
}

}  // namespace
}  // namespace naiad
