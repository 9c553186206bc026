#include <gtest/gtest.h>

#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/story.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

/// On the vibrating square, with the three things under a, b and c.
Game ready_to_invoke(const std::string& book = "uncursed") {
    Game game = alone_at(Site::vibrating_square);
    put_hero(game, square_of(game.level, TrapKind::vibrating_square));
    game.hero.last_letter = 0;
    for (const std::string& item :
         {std::string("Candelabrum of Invocation"), std::string("Bell of Opening"), book + " Book of the Dead"})
        hand_over(game, item);
    game.level.pack(game.hero_body()).find(ItemKind::candelabrum_of_invocation)->charges = 7;
    game.level.pack(game.hero_body()).find(ItemKind::candelabrum_of_invocation)->fuel = 400;
    game.level.pack(game.hero_body()).find(ItemKind::bell_of_opening)->charges = 3;
    return game;
}

TEST(Invocation, NeedsTheCandlesTheBellAndTheBookOnTheVibratingSquare) {
    const Command light{.verb = Verb::apply, .item = 'a'};
    const Command ring{.verb = Verb::apply, .item = 'b'};
    const Command read{.verb = Verb::read, .item = 'c'};
    const auto opens = [](const Session& session) {
        return session.game().level.squares_of(Terrain::down_stairs) == 1;
    };
    Game game = ready_to_invoke();
    EXPECT_TRUE(opens(after(game, {light, ring, read})));
    EXPECT_FALSE(opens(after(game, {light, read})));
    EXPECT_FALSE(opens(after(game, {ring, read})));
    EXPECT_FALSE(opens(after(game, {light, ring, {.count = 10}, read})));
    EXPECT_FALSE(opens(after(ready_to_invoke("cursed"), {light, ring, read})));
    put_hero(game, square_beside(game.level, game.hero_body().at));
    EXPECT_FALSE(opens(after(game, {light, ring, read})));
}

TEST(Sanctum, CannotBeReachedWithoutTheInvocation) {
    const Game game = alone_at(Site::vibrating_square);
    EXPECT_EQ(level_below(game), std::nullopt);
    EXPECT_EQ(level_at_depth(game, 90), game.level.address());
}

}  // namespace
}  // namespace naiad
