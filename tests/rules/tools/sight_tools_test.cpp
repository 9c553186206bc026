#include <gtest/gtest.h>

#include <fmt/format.h>

#include "support/actions.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/scenes.hpp"
#include "support/sessions.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Mirror, TellsABlindHeroOfTheOldEditionWhereMedusaIsOrElseTheWizard) {
    Game game = strong_game(1, Role::wizard, *ruleset_named("3.0"));
    game.hero_body().set_timer(Property::blindness, 10);
    const Command look{.verb = Verb::apply, .direction = Direction::self, .item = hand_over(game, "mirror")};
    EXPECT_TRUE(
        said(after(game, {look}), fmt::format("Medusa is on level {}.", game.atlas->depths[Site::medusas_stairs])));
    game.census.died.change()[Species::medusa] = 1;
    EXPECT_TRUE(
        said(after(game, {look}), fmt::format("Wizard is on level {}.", game.atlas->depths[Site::wizards_cell])));
}

TEST(Tools, WorkOnMonsters) {
    EXPECT_TRUE(applying("expensive camera", "east")
                    .monster(east, "ogre")
                    .always(monster_has(Species::ogre, Property::blindness) && charges('a') == 3));
    EXPECT_TRUE(applying("mirror", "east")
                    .monster(east, "floating eye")
                    .always(monster_has(Species::floating_eye, Property::helpless)));
    EXPECT_TRUE(applying("mirror", "east").monster(east, "Medusa").given(says("turned to stone")).always(!dead(), 3));
    EXPECT_TRUE(applying("leash", "east").monster(east, "tame dog").always(monster_is(Species::dog, Mood::leashed)));
    EXPECT_TRUE(applying("magic whistle").monster({7, 0}, "tame dog").always(knows(magic_whistle)));
    EXPECT_TRUE(
        applying("tin whistle").monster({3, 0}, "asleep ogre").always(!monster_is(Species::ogre, Mood::asleep)));
    EXPECT_TRUE(
        applying("blessed figurine of a wolf", "east").has_odds(0.8, monster_is(Species::wolf, Attitude::tame)));
}

TEST(Tools, AStethoscopeIsFreeOnceATurn) {
    EXPECT_TRUE(applying("stethoscope", "east; wait")
                    .feature(east, "secret door")
                    .always(terrain_is(east, Terrain::closed_door) && turn() == 1));
    EXPECT_TRUE(applying("stethoscope", "self; apply a self; wait").always(turn() == 2));
}

TEST(Tools, ACrystalBallNeedsIntelligence) {
    const Experiment gazing = applying("crystal ball", "; answer %").items({5, 0}, "apple");
    EXPECT_TRUE(gazing.has_odds(12.0 / 20, says("You peer")));
    EXPECT_TRUE(gazing.with("hero.int = 20").always(charges('a') == 3 && !says("nothing of the kind")));
}

TEST(CrystalBall, AskedForNothingShowsALandmark) {
    EXPECT_TRUE(
        applying("crystal ball", "; answer 7").with("hero.int = 25").always(says("below you") || says("unclear")));
}

TEST(Stethoscope, UnmasksAndTellsAHealerMore) {
    EXPECT_TRUE(applying("stethoscope", "east")
                    .monster(east, "small mimic")
                    .always(!monster_is(Species::small_mimic, Mood::hidden), 1));
    EXPECT_TRUE(applying("stethoscope", "down").prepared(on_site(Site::castle)).always(says("fires"), 1));
    EXPECT_TRUE(applying("stethoscope", "east")
                    .with("hero.role = 'healer'")
                    .trap(east, "statue trap")
                    .items(east, "statue of a troll")
                    .always(says("heartbeat"), 1));
    EXPECT_TRUE(applying("stethoscope", "east")
                    .with("hero.role = 'healer'")
                    .items(east, "troll corpse")
                    .sometimes(says("not done with living")));
    EXPECT_TRUE(applying("stethoscope", "east").items(east, "troll corpse").always(says("quite dead")));
    EXPECT_TRUE(astride("apply a down", "stethoscope").given(mounted()).always(says("Status of the warhorse"), 2));
}

TEST(Mirror, OfTheUnseenIsUnseenAndConfusesAnUmberHulk) {
    EXPECT_TRUE(applying("mirror", "east")
                    .has("invisibility")
                    .monster({2, 0}, "floating eye")
                    .always(says("does not notice"), 1));
    EXPECT_TRUE(applying("mirror", "east").monster({2, 0}, "incubus").always(amount('a') == 0, 2));
    EXPECT_TRUE(as("umber hulk", "apply a self", "mirror").averages(7.5, turns_of(Property::confusion)));
}

}  // namespace
}  // namespace naiad
