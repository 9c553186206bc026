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

TEST(Appearances, ThatMatterToARuleAreTheSameRowsInEveryEdition) {
    const std::pair<ItemKind, std::string_view> rows[] = {
        {appearance::milky, "milky"},           {appearance::smoky, "smoky"}, {appearance::visored, "visored helmet"},
        {appearance::snow_boots, "snow boots"}, {appearance::dull, "dull"},   {appearance::balsa, "balsa"}};
    for (const Edition edition : all_of<Edition>) {
        for (const auto& [row, look] : rows) EXPECT_EQ(catalogues[edition].items[row].appearance, look);
    }
}

}  // namespace
}  // namespace naiad
