#include <gtest/gtest.h>

#include "support/dungeons.hpp"

namespace naiad {
namespace {

TEST(Sokoban, IsMappedWithItsBouldersOnArrival) {
    const Game start = strong_game();
    const Game game = taken_to(start, Address{Branch::sokoban, start.atlas->branches[Branch::sokoban].bottom});
    whole_map.for_each([&](Point at) {
        if (is_ground(game.level.terrain(at))) {
            EXPECT_NE(game.level.memory[at].ground, Ground::unexplored);
        }
        EXPECT_EQ(game.level.has_boulder(at), game.level.memory[at].item == ItemKind::boulder);
    });
}

}  // namespace
}  // namespace naiad
