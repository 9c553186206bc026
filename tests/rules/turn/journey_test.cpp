#include <gtest/gtest.h>

#include "support/item_scenes.hpp"
#include "support/sessions.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

/// Goes down the stairs with a monster standing by, and says whether it left the level too.
bool follows(const std::string& monster, const std::string& at = "[1, 0]") {
    const SceneRun run =
        run_text("here = 'down stairs'\ndo = ['move down']\nplace = {at = " + at + ", monster = '" + monster + "'}");
    EXPECT_EQ(find_fault(run.game), std::nullopt);
    return run.game.other_levels.at(0)->bodies.begin() == nullptr;
}

TEST(Levels, AreFoundAsTheyWereLeft) {
    const SceneRun run = first_run_where(R"(
        here = "down stairs"
        do = ["drop a", "move down", "move up"]
        place = [{at = [3, 0], feature = "fountain"}, {at = [-5, 2], monster = "brown mold"}]
        hero.carrying = ["3 daggers"])",
                                         saying("You see here"));
    EXPECT_EQ(run.game.level.depth, 1);
    EXPECT_EQ(hero_offset(run), Point{});
    EXPECT_EQ(pile_at(run).at(0).count, 3);
    EXPECT_EQ(run.game.level.memory[(run.origin + Point{3, 0})].ground, Ground::fountain);
    EXPECT_NE(body_at(run, {-5, 2}), nullptr);
    EXPECT_EQ(find_fault(run.game), std::nullopt);
}

TEST(Levels, TheSeedGivesTheSameLevelHoweverOnePlays) {
    const Game hasty = run_text("here = 'down stairs'\ndo = ['move down']").game;
    const Game patient = run_text("here = 'down stairs'\ndo = ['search 50', 'move down']").game;
    whole_map.for_each([&](Point at) { ASSERT_TRUE(hasty.level.tile(at) == patient.level.tile(at)) << at; });
}

TEST(Followers, APetComesAlongIfItIsNearAndAwake) {
    EXPECT_TRUE(follows("tame kitten"));
    EXPECT_FALSE(follows("tame kitten", "[2, 0]"));
    EXPECT_FALSE(follows("asleep tame kitten"));
}

TEST(Followers, OnlyStalkersAmongTheHostile) {
    EXPECT_TRUE(follows("wraith"));
    EXPECT_FALSE(follows("jackal"));
}

TEST(Followers, APetArrivesBesideTheHeroWithWhatItCarries) {
    const Game game = run_text("here = 'down stairs'\ndo = ['move down']\nhero = {role = 'knight', kit = true}").game;
    int pets = 0;
    for (const Body& body : game.level.bodies) {
        if (!body.tame()) continue;
        ++pets;
        EXPECT_LE(steps_between(body.at, game.hero_body().at), 2);
        EXPECT_NE(game.level.equipped(body, Slot::saddle), nullptr);
    }
    EXPECT_EQ(pets, 1);
}

using namespace facts;

TEST(Journey, WhatFallsDownstairsLiesAtTheirFoot) {
    const Fact at_foot = of_game([](const Game& game) {
        return game.level.pile(game.level.find(Terrain::up_stairs)).find(ItemKind::stiletto) != nullptr;
    });
    EXPECT_TRUE(Experiment("drop a; move down", "stiletto")
                    .with("here = 'down stairs'")
                    .given(says("falls to the level below"))
                    .always(at_foot, 4));
}

TEST(Journey, IceKeepsACorpseWhileTheHeroIsAway) {
    const auto away = Experiment("move down; wait 300; move up; wait 10")
                          .with("here = 'down stairs'; hero.hp = 3000")
                          .items(east, "newt corpse")
                          .given(depth() == 1);
    EXPECT_TRUE(away.feature(east, "ice").sometimes(lying(east, ItemKind::corpse)));
    EXPECT_TRUE(away.always(!lying(east, ItemKind::corpse), 2));
}

}  // namespace
}  // namespace naiad
