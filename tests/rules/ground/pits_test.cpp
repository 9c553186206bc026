#include <gtest/gtest.h>

#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Pit, WhatLiesInItIsOutOfReachFromTheEdge) {
    const auto at_edge = Experiment("pickup").trap(here, "pit").items(here, "apple").prepared(showing_traps);
    EXPECT_TRUE(at_edge.always(!in_pack(ItemKind::apple) && says("edge of the pit"), 1));
    EXPECT_TRUE(at_edge.with("hero.form = 'vampire'").always(in_pack(ItemKind::apple), 1));
}

TEST(Pit, DoesAFlierWhoGoesDownNoHarmAndLetsItOutAtOnce) {
    EXPECT_TRUE(Experiment("move down")
                    .with("hero.form = 'vampire'")
                    .trap(here, "pit")
                    .prepared(showing_traps)
                    .always(stuck() && !wounds(), 2));
    EXPECT_TRUE(Experiment("move down; move east")
                    .with("hero.form = 'vampire'")
                    .trap(here, "pit")
                    .prepared(showing_traps)
                    .always(!stuck(), 4));
}

TEST(Pit, LeadsStraightIntoTheNext) {
    EXPECT_EQ(caught_in("pit", "move east")
                  .trap(east, "pit")
                  .prepared(showing_traps)
                  .given(stands_at(east) && stuck())
                  .values(wounds()),
              (Values{1, 2, 3}));
}

TEST(Pit, ShowsOnlyItsNeighbours) {
    EXPECT_TRUE(
        caught_in("pit", "look").always(of_game([](const Game& game) { return game.sight.visible.size(); }) == 9, 1));
}

TEST(Pit, BringsTheBallDownOnTheHero) {
    EXPECT_TRUE(sturdy("read a; move east; move east", "scroll of punishment")
                    .trap({2, 0}, "pit")
                    .has_odds(0.8, wounds() > 24));
}

TEST(Fall, WithACockatriceInHandIsDeadly) {
    EXPECT_TRUE(Experiment("move east", "worn leather gloves; wielded cockatrice corpse")
                    .trap(east, "trap door")
                    .always(died_of("cockatrice"), 2));
}

TEST(Fall, TakesThingsAlong) {
    const Fact underfoot = of_game(
        [](const Game& game) { return game.level.pile(game.hero_body().at).find(ItemKind::stiletto) != nullptr; });
    EXPECT_TRUE(
        Experiment("move east").trap(east, "trap door").items(east, "stiletto").has_odds(1.0 / 3, underfoot, 100));
}

TEST(Fall, OnPurposeMayGoSeveralLevels) {
    EXPECT_TRUE(Experiment("move down").trap(here, "hole").prepared(showing_traps).has_odds(0.25, depth() > 2, 150));
}

TEST(Fall, DoesNotSkipTheMiddleOfTheQuest) {
    Game game = taken_to(strong_game(), Site::quest_home);
    game.saga.feats.add(Feat::quest_given);
    game.hero.alignment_record = 20;
    EXPECT_EQ(level_below(game, 4), game.atlas->address_of(Site::quest_halfway));
}

TEST(TrapDoor, IsNoticedFromTheAir) {
    EXPECT_TRUE(
        Experiment("move east").has("levitation").trap(east, "trap door").always(knows_trap(east) && depth() == 1, 1));
}

}  // namespace
}  // namespace naiad
