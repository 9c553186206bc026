// Stairs, the levels that they leave behind, and who comes along.
#include <gtest/gtest.h>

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

TEST(Stairs, LeadToTheOtherEndOfTheStairs) {
    const SceneRun down = run_text("depth = 4\nhere = 'down stairs'\ndo = ['move down']");
    EXPECT_EQ(down.game.level.depth, 5);
    EXPECT_EQ(down.game.level.terrain(down.game.hero_body().at), Terrain::up_stairs);
    const SceneRun up = run_text("depth = 4\nhere = 'up stairs'\ndo = ['move up']");
    EXPECT_EQ(up.game.level.depth, 3);
    EXPECT_EQ(up.game.level.terrain(up.game.hero_body().at), Terrain::down_stairs);
    EXPECT_EQ(up.game.hero.deepest_depth, 4);
}

TEST(Stairs, MustBeUnderfootAndInReach) {
    EXPECT_TRUE(said(run_text("here = 'up stairs'\ndo = ['move down']"), "Nothing leads down from here."));
    EXPECT_TRUE(said(run_text("here = 'down stairs'\ndo = ['move up']"), "Nothing leads up from here."));
    EXPECT_EQ(run_text("here = 'down stairs'\ndo = ['move down']\nhero.has = ['levitation']").game.level.depth, 1);
}

TEST(Stairs, TheBurdenedFallDownThemAndTheStressedCannotClimb) {
    EXPECT_EQ(values_of("here = 'down stairs'\ndo = ['move down']\nhero.carrying = ['70 rocks']", 40, hit_points_lost),
              range_of(1, 3));
    EXPECT_EQ(
        run_text("depth = 2\nhere = 'up stairs'\ndo = ['move up']\nhero.carrying = ['70 rocks']").game.level.depth, 1);
    EXPECT_EQ(
        run_text("depth = 2\nhere = 'up stairs'\ndo = ['move up']\nhero.carrying = ['100 rocks']").game.level.depth, 2);
}

TEST(Stairs, LeavingTheDungeonNeedsAYes) {
    Session session = session_of("here = 'up stairs'");
    session.submit({.verb = Verb::go_up});
    session.answer({.key = 'n'});
    EXPECT_FALSE(session.over());
    session.submit({.verb = Verb::go_up});
    session.answer({.key = 'y'});
    ASSERT_TRUE(session.over());
    EXPECT_EQ(session.game().ending->fate, Fate::escaped);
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

}  // namespace
}  // namespace naiad
