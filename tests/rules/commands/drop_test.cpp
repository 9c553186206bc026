#include <gtest/gtest.h>

#include "support/sessions.hpp"

namespace naiad {
namespace {

TEST(Drop, LeavesTheItemUnderfootAndKeepsItsLetterForIt) {
    const SceneRun run = run_text("do = ['drop a', 'look', 'pickup']\nhero.carrying = ['dagger', 'apple']");
    EXPECT_EQ(transcript(run), "You drop a dagger.\nYou see here a dagger.\na - a dagger.\n");
}

TEST(Drop, SplitsAStackByACount) {
    Session session = session_of("hero.carrying = ['5 daggers']");
    session.submit({.verb = Verb::drop, .item = 'a', .count = 2});
    EXPECT_TRUE(said(session, "You drop 2 daggers."));
    EXPECT_EQ(pack_line(session, 'a'), "3 daggers");
}

TEST(Drop, RefusesWhatIsWornWeldedOrACursedLoadstone) {
    for (const std::string item : {"worn helmet", "wielded cursed dagger", "cursed loadstone"}) {
        EXPECT_TRUE(pile_at(run_text("do = ['drop a']\nhero.carrying = ['" + item + "']")).empty()) << item;
    }
}

TEST(Drop, AnAltarShowsTheCurse) {
    const SceneRun run =
        run_text("here = 'neutral altar'\ndo = ['drop a', 'pickup']\nhero.carrying = ['cursed dagger']");
    EXPECT_TRUE(said(run, "There is a black flash"));
    EXPECT_TRUE(said(run, "a - a cursed dagger."));
}

TEST(Drop, LightensTheLoad) {
    EXPECT_EQ(run_text("do = ['drop a']\nhero.carrying = ['100 rocks']").game.hero.burden, Burden::unburdened);
}

}  // namespace
}  // namespace naiad
