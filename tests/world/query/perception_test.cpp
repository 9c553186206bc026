#include "world/query/perception.hpp"

#include <gtest/gtest.h>
#include "support/scenes.hpp"

namespace naiad {
namespace {

TEST(Emblem, OfAKnownKindIsItsOwnAndOfUnknownOnesTellsNothing) {
    using enum ItemKind;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Game game = run_text("", seed).game;
        game.discoveries.identified |= {sack, touchstone, tin_whistle};
        for (const ItemKind kind : {sack, touchstone, tin_whistle}) EXPECT_EQ(emblem_of(game, kind), kind);
        EXPECT_EQ(emblem_of(game, bag_of_holding), emblem_of(game, bag_of_tricks));
        EXPECT_NE(emblem_of(game, bag_of_holding), sack);
        EXPECT_EQ(emblem_of(game, luckstone), emblem_of(game, loadstone));
    }
}

}  // namespace
}  // namespace naiad
