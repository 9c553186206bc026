#include <gtest/gtest.h>

#include "support/scenes.hpp"
#include "support/sessions.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

TEST_F(AtTheCastle, AWrongTuneGivesHints) {
    EXPECT_TRUE(said(playing("ABDCG"), "You hear 2 tumblers click and 2 gears turn."));
    EXPECT_TRUE(said(playing("a a a a a"), "You hear 1 gear turn."));
    EXPECT_FALSE(said(playing("GGGGG"), "You hear"));
}

TEST_F(AtTheCastle, TheRightTuneLowersTheBridgeAndRaisesItAgain) {
    const Session lowered = playing("abcde");
    EXPECT_EQ(gate_and_span(lowered), std::pair(Terrain::doorway, Terrain::drawbridge));
    game_ = lowered.game();
    EXPECT_EQ(gate_and_span(playing("ABCDE")), std::pair(Terrain::raised_drawbridge, Terrain::moat));
}

}  // namespace
}  // namespace naiad
