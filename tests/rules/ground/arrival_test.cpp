#include <gtest/gtest.h>

#include "rules/turn/turn.hpp"
#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/sessions.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Entangled, AGiantThatDiesInAPitIsNotCrushedByItsOwnBoulder) {
    Game game = Experiment("", "wand of death").monster(east, "hill giant").trap(east, "pit").run().game;
    Body& giant = *game.level.body_at(game.hero_body().at + east);
    giant.stuck_turns = 5;
    Play play(game);
    give(play, giant, make_plain_item(play, boulder));
    play_command(play, {.verb = Verb::zap, .direction = Direction::east, .item = 'a'});
    EXPECT_EQ(game.census.died[Species::hill_giant], 1);
}

TEST(Entangled, LevitationThatEndsOverAHoleDropsTheHeroBeforeTheNextCommand) {
    Game game = Experiment("").has("levitation").trap(here, "hole").run().game;
    game.hero_body().set_timer(Property::levitation, 1);
    Session session(game);
    session.submit({.verb = Verb::wait});
    EXPECT_GT(session.view().status.depth, 1);
}

TEST(Sinks, BringALevitatingHeroDown) {
    const Experiment floating = Experiment("move east", "worn ring of levitation").feature(east, "sink");
    EXPECT_TRUE(floating.always(!is(Property::levitation) && !in_use('a')));
    EXPECT_TRUE(floating.spans(13, 20, wounds()));
    EXPECT_TRUE(floating.items(east, "dagger").averages(16.5 + 2, wounds()));
}

TEST(Sinks, PullOffEvenCursedLevitationButSpareAFlier) {
    EXPECT_TRUE(
        Experiment("move east", "worn cursed levitation boots").feature(east, "sink").always(wounds() && !in_use('a')));
    EXPECT_TRUE(Experiment("move east", "worn ring of levitation")
                    .with("hero.form = 'vampire'")
                    .feature(east, "sink")
                    .always(!wounds()));
}

TEST(KnownFault, LevitationBootsPutOnOverASinkComeOffAgain) {
    EXPECT_TRUE(Experiment("wear a; wait", "levitation boots")
                    .with("here = 'sink'")
                    .always(noted("sink.fall") && amount('a') && !in_use('a') && !is(Property::levitation) && sound()));
}

TEST(SinkFall, HurtsByConstitutionAndEndsLevitation) {
    const std::string over = "do = 'move east'\nplace = {at = [1, 0], feature = 'sink'}\n";
    EXPECT_EQ(values_of(over + "hero = {con = 18, has = 'levitation'}", 100, hit_points_lost), range_of(7, 14));
    EXPECT_EQ(values_of(over + "hero = {con = 3, has = 'levitation'}", 100, hit_points_lost), range_of(22, 29));
    EXPECT_EQ(hit_points_lost(run_text(over + "hero.has = 'flying'")), 0);

    const SceneRun ringed = run_text(over + "hero.carrying = 'worn cursed ring of levitation'");
    EXPECT_TRUE(said(ringed, "You crash to the floor!"));
    EXPECT_FALSE(ringed.game.hero_body().has(Property::levitation) || carried(ringed.game, 'a')->worn());
    EXPECT_TRUE(
        happened(run_text("here = 'sink'\ndo = 'quaff a'\nhero.carrying = 'potion of levitation'"), "sink.fall"));
}

TEST(SinkFall, OntoWeaponsHurtsMore) {
    EXPECT_EQ(values_of("do = 'move east'\nplace = {at = [1, 0], feature = 'sink', items = ['5 daggers', 'apple']}\n"
                        "hero = {con = 18, has = 'levitation'}",
                        300, hit_points_lost),
              range_of(8, 17));
}

TEST(Boulders, ThatSinkInLavaSpatterANeighbour) {
    EXPECT_TRUE(Experiment("read a", "blessed scroll of earth").feature(east, "lava").averages(10.5, wounds()));
    EXPECT_TRUE(Experiment("read a", "blessed scroll of earth")
                    .feature(east, "lava")
                    .has("fire resistance")
                    .spans(1, 6, wounds()));
}

TEST(Boulders, BuryAllButRocks) {
    EXPECT_TRUE(Experiment("move east")
                    .items(east, "boulder")
                    .trap({2, 0}, "pit")
                    .items({2, 0}, "5 rocks; dagger")
                    .always(over_items([](const Item&) { return 1; }) == 1, 1));
}

}  // namespace
}  // namespace naiad
