#include <gtest/gtest.h>

#include "rules/monsters/riding.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

Experiment rider(std::string_view commands) {
    return Experiment(commands, "saddle")
        .with("hero.role = 'knight'; hero.level = 10; map = '@.'")
        .monster(east, "tame warhorse");
}

Fact riding() {
    return {[](const SceneRun& run) { return run.game.level.steed() != nullptr; }};
}

TEST(Riding, NeedsASaddleAndPutsTheSteedBackAfterwards) {
    EXPECT_TRUE(rider("ride east").always(says("not saddled")));
    EXPECT_TRUE(rider("apply a east; ride east").always(riding() && number_of(warhorse) == 1 && stands_at(east)));
    EXPECT_TRUE(rider("apply a east; ride east; ride")
                    .always(!riding() && monster_is(warhorse, Attitude::tame) && on_level(ItemKind::saddle)));
}

TEST(Riding, LendsTheSteedsSpeed) {
    const auto turns_for = [](const std::string& start) {
        std::string commands = start;
        for (int laps = 0; laps < 10; ++laps) commands += "; move west; move east";
        return rider(commands).run().game.turn;
    };
    EXPECT_LE(turns_for("apply a east; ride east"), 13);
}

TEST(Riding, EndsWhenTheSteedIsGenocided) {
    EXPECT_TRUE(Experiment("apply a east; ride east; read b; answer warhorse", "saddle; scroll of genocide")
                    .with("hero.role = 'knight'; hero.level = 10; map = '@.'")
                    .monster(east, "tame warhorse")
                    .always(says("You mount") && !riding() && !number_of(warhorse) && on_level(ItemKind::saddle)));
}

TEST(Steed, IsAttackedOneTimeInFourAndHitsBack) {
    EXPECT_TRUE(astride("wait 2")
                    .monster({2, 0}, "jackal")
                    .altered({2, 0}, toughen)
                    .given(says("The jackal"))
                    .sometimes(says("the warhorse") && wounds_of(Species::jackal) > 0));
    EXPECT_TRUE(astride("wait 60", "", "pony")
                    .monster({2, 0}, "mastodon")
                    .given(number_of(Species::pony) == 0)
                    .always(!mounted() && !says("thrown") && holds_together(), 2));
}

TEST(Steed, StaysAPet) {
    EXPECT_TRUE(astride("drop a; wait 3", "apple").given(mounted()).always(!on_level(ItemKind::apple), 2));
    EXPECT_TRUE(astride("wait 300")
                    .altered(east, [](Body& horse) { horse.hungry_on_turn = -600; })
                    .always(says("starves") && !mounted(), 1));
    EXPECT_TRUE(astride("move east")
                    .altered(east, [](Body& horse) { horse.set_timer(Property::helpless, 50); })
                    .always(says("will not move") && stands_at(east), 1));
}

TEST(Steed, JoustsWithALance) {
    const Experiment tilt = astride("fight east", "wielded lance")
                                .monster({2, 0}, "asleep troll")
                                .altered({2, 0}, toughen)
                                .given(!says("You miss"));
    EXPECT_TRUE(tilt.has_odds(
        0.2, monster_has(Species::troll, Property::stunned) && monster_stands(Species::troll, {3, 0}), 150));
    EXPECT_TRUE(tilt.given(!says("full tilt")).sometimes(wounds_of(Species::troll) > 3));
}

TEST(Steed, StaysWhereTheRiderStepsOff) {
    EXPECT_TRUE(astride("ride")
                    .altered(east, [](Body& horse) { horse.movement = -99; })
                    .always(monster_stands(Species::warhorse, east) &&
                                (stands_at(here) || stands_at({2, 0}) || stands_at({1, 1}) || stands_at({1, -1})),
                            8));
}

TEST(Steed, LosesItsSaddleToLootingOrAWand) {
    EXPECT_TRUE(astride("zap a down", "wand of opening").always(!mounted() && on_level(ItemKind::saddle), 1));
    EXPECT_TRUE(
        astride("zap a down", "wand of speed monster").always(monster_has(Species::warhorse, Property::speed), 1));
}

TEST(Steed, IsNotMountedInRustOrDelirium) {
    EXPECT_TRUE(astride("", "worn rusty plate mail").always(says("stiff") && !mounted(), 1));
    EXPECT_TRUE(astride("").has("hallucination").always(!mounted(), 1));
}

TEST(Steed, ThrowsItsRiderUnderConflict) {
    EXPECT_TRUE(astride("wear a; wait 3", "ring of conflict")
                    .always(says("thrown") && is(Property::wounded_legs) && wounds() > 8, 3));
}

TEST(Steed, GallopsWhenSpurred) {
    EXPECT_TRUE(astride("kick east")
                    .always(says("gallops") && of_monster(Species::warhorse, &Body::tameness) == 9 &&
                                of_game([](const Game& game) { return game.hero.gallop_turns; }) > 29,
                            3));
}

TEST(Steed, MeetsTheGroundInItsRidersPlace) {
    EXPECT_TRUE(astride("move east")
                    .trap({2, 0}, "bear trap")
                    .always(wounds_of(Species::warhorse) > 0 && wounds() == 0 && mounted() && stuck(), 2));
    EXPECT_TRUE(astride("move east", "worn fireproof water walking boots")
                    .has("fire resistance")
                    .feature({2, 0}, "lava")
                    .prepared([](Play& play) { play.game.settings.extra_warnings = false; })
                    .always(number_of(Species::warhorse) == 0 && !mounted() && !dead(), 2));
}

TEST(Steed, ComesDownTheStairs) {
    EXPECT_TRUE(astride("move down")
                    .feature(east, "down stairs")
                    .prepared([](Play& play) { play.you.skills[Skill::riding] = Proficiency::basic; })
                    .always(depth() == 2 && mounted() && holds_together(), 2));
}

TEST(Steed, IsHarderToSaddleWithSlipperyFingers) {
    // 3 + 1 for the hero's attributes, 20 for tameness, 20 for the level, and 20 off for want of skill.
    const Experiment novice =
        Experiment("apply a east", "saddle").with("hero.dex = 3; hero.cha = 3").monster(east, "tame pony");
    EXPECT_TRUE(novice.has_odds(0.24, says("You saddle")));
    EXPECT_TRUE(novice.prepared([](Play& play) { play.hero().set_timer(Property::slippery_fingers, 1); })
                    .has_odds(0.04, says("You saddle")));
}

TEST(Steed, WakesWhenMountedAndADeeperSleepIsHalved) {
    EXPECT_TRUE(astride("move east")
                    .altered(east, [](Body& horse) { horse.moods.add(Mood::asleep); })
                    .always(says("wakes up") && mounted() && stands_at({2, 0})));
    const Fact turns_asleep =
        of_monster(warhorse, [](const Body& horse) { return horse.turns_left(Property::helpless); });
    EXPECT_TRUE(astride("look")
                    .altered(east, [](Body& horse) { horse.set_timer(Property::helpless, 80); })
                    .always(mounted() && turns_asleep > 37 && turns_asleep < 41));
}

TEST(Steed, TakesTheRidersStepsIntoABearTrap) {
    EXPECT_TRUE(astride("move east")
                    .trap({2, 0}, "bear trap")
                    .always(mounted() && stuck() && wounds() == 0 && wounds_of(warhorse) > 0));
}

TEST(Riding, EndsWithoutAFallWhenTheRiderFloatsUp) {
    EXPECT_TRUE(astride("wear a", "ring of levitation").always(says("no longer") && !mounted() && wounds() == 0));
    EXPECT_TRUE(astride("wear a", "ring of levitation", "red dragon").always(mounted()));
}

TEST(Riding, IsOpenToOneWhoCanLandAtWill) {
    const Experiment floating = astride("wait").has("levitation");
    EXPECT_TRUE(floating.always(says("too high") && !mounted()));
    EXPECT_TRUE(floating.prepared([](Play& play) { play.you.knacks.add(Knack::can_land); }).always(mounted()));
}

TEST(Riding, EndsWithoutAFallWhenTheRiderChangesShape) {
    EXPECT_TRUE(astride("quaff a; answer jackal", "potion of polymorph")
                    .has("polymorph-control")
                    .given(says("into a jackal"))
                    .always(!mounted() && takes_form(jackal) && wounds() == 0));
}

TEST(Riding, LeavesALameLegWithTheSteed) {
    Game game = astride("wait").run().game;
    Play play(game);
    play.hero().set_timer(Property::wounded_legs, 30);
    EXPECT_TRUE(dismount(play));
    EXPECT_FALSE(play.hero().has(Property::wounded_legs));
}

TEST(Riding, EvenABlessedPotionOfLevitationLiftsARiderOff) {
    EXPECT_TRUE(
        astride("quaff a", "blessed potion of levitation").given(is(Property::levitation)).always(!mounted(), 4));
}

}  // namespace
}  // namespace naiad
