#include <gtest/gtest.h>

#include "support/story.hpp"

namespace naiad {
namespace {

TEST_F(AtTheCastle, OpeningLowersTheBridgeAndStrikingWrecksIt) {
    EXPECT_EQ(gate_and_span(zapping("wand of opening (0:3)")), std::pair(Terrain::doorway, Terrain::drawbridge));
    EXPECT_EQ(gate_and_span(zapping("wand of striking (0:3)")), std::pair(Terrain::doorway, Terrain::moat));
}

}  // namespace
}  // namespace naiad
