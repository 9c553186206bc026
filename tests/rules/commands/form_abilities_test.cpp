#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Polymorph, BringsTheFormsAbilities) {
    EXPECT_TRUE(as("white dragon", "monster east")
                    .feature(east, "pool")
                    .always(terrain_is(east, Terrain::ice) && power() == 35));
    EXPECT_TRUE(as("cockatrice", "fight east").monster(east, "asleep ogre").sometimes(lying(east, statue)));
    EXPECT_TRUE(as("red dragon", "sit").with("hero.gender = 'female'").always(lying(here, egg)));
    EXPECT_TRUE(as("gremlin", "monster").with("here = 'fountain'").always(number_of(Species::gremlin)));
    EXPECT_TRUE(as("xorn", "move east").feature(east, "wall").always(stands_at(east)));
    EXPECT_TRUE(as("dog", "wield a", "mace").always(!in_use('a')));
}

TEST(FormAbilities, AVampireShiftsAndSensesPrey) {
    EXPECT_TRUE(as("vampire", "monster").has_odds(0.25, takes_form(Species::fog_cloud)));
    EXPECT_TRUE(as("vampire lord", "monster").has_odds(0.1, takes_form(Species::wolf)));
    EXPECT_TRUE(as("vampire", "")
                    .has("blindness")
                    .monster({4, 0}, "soldier")
                    .always(of_game([](const Game& game) {
                                return game.level.bodies.any(
                                    [&](const Body& body) { return !body.is_hero() && can_sense(game, body); });
                            }),
                            1));
}

TEST(FormAbilities, AGazeNeedsAWakingTargetAndMayBeReturned) {
    EXPECT_TRUE(as("umber hulk", "monster")
                    .monster({3, 0}, "ogre")
                    .altered({3, 0}, [](Body& ogre) { ogre.set_timer(Property::helpless, 9); })
                    .always(!monster_has(Species::ogre, Property::confusion), 1));
    EXPECT_TRUE(as("umber hulk", "monster").monster({3, 0}, "floating eye").always(says("stares back"), 1));
}

TEST(FormAbilities, WebsCoverHolesAndSnakesHideByThemselves) {
    const Fact hidden = of_game([](const Game& game) { return game.hero_body().is(Mood::hidden); });
    EXPECT_TRUE(as("giant spider", "monster").trap(here, "pit").always(!trap_is(here, TrapKind::pit), 1));
    EXPECT_TRUE(inside("purple worm", "monster").with("hero.form = 'giant spider'").always(says("spits you out"), 1));
    EXPECT_TRUE(as("garter snake", "move east").items(east, "apple").always(hidden, 1));
    EXPECT_TRUE(caught_in("pit", "monster").with("hero.form = 'trapper'").always(hidden, 1));
}

TEST(FormAbilities, AShriekTakesNoTime) {
    EXPECT_TRUE(
        Experiment("monster; monster; monster").with("hero.form = 'shrieker'").always(says("wail") && turn() == 1));
}

TEST(FormAbilities, AGazeIsToldEvenIfItDoesNothingToBeSeen) {
    EXPECT_TRUE(Experiment("monster")
                    .with("hero.form = 'pyrolisk'")
                    .monster({3, 0}, "troll")
                    .always(says("with your gaze") && wounds_of(Species::troll) > 0));
    EXPECT_TRUE(Experiment("monster").with("hero.form = 'wood nymph'").always(says("no chain") && turn() == 1));
}

}  // namespace
}  // namespace naiad
