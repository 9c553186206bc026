#include <gtest/gtest.h>

#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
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

TEST(Invocation, LeavesRingsOfFireFloorAndWater) {
    const Session session = after(
        ready_to_invoke(),
        {{.verb = Verb::apply, .item = 'a'}, {.verb = Verb::apply, .item = 'b'}, {.verb = Verb::read, .item = 'c'}});
    const Level& level = session.game().level;
    const Point stairs = level.find(Terrain::down_stairs);
    around(stairs, 5).for_each([&](Point at) {
        const int ring = steps_between(at, stairs);
        EXPECT_EQ(level.terrain(at) == Terrain::moat, ring >= 4) << at;
        EXPECT_EQ(level.trap_at(at) != nullptr && level.trap_at(at)->kind == TrapKind::fire, ring == 1) << at;
    });
}

TEST(Sanctum, CannotBeReachedWithoutTheInvocation) {
    const Game game = alone_at(Site::vibrating_square);
    EXPECT_EQ(level_below(game), std::nullopt);
    EXPECT_EQ(level_at_depth(game, 90), game.level.address());
}

using namespace facts;

TEST(Ritual, MisdoneRaisesTheDead) {
    const auto rite = [](std::string_view commands, std::string_view bell) {
        return sturdy(commands, fmt::format("Book of the Dead; Candelabrum of Invocation; 7 wax candles; {}", bell))
            .trap(here, "vibrating square");
    };
    EXPECT_TRUE(
        rite("apply c; apply b; read a", "Bell of Opening").always(says("The dead answer") && company() > 0, 3));
    EXPECT_TRUE(rite("apply c; apply b; apply d; drop d; read a", "Bell of Opening")
                    .always(!noted("ritual.invocation") && company() == 0, 1));
    EXPECT_TRUE(rite("apply c; apply b; apply d; read a", "Bell of Opening")
                    .always(says("this is the place") &&
                                of_game([](const Game& game) { return game.saga.harassment_turn - game.turn; }) < 13,
                            3));
}

TEST(Ritual, ElsewhereTheBookGoesByItsBlessing) {
    EXPECT_TRUE(
        sturdy("read a", "cursed Book of the Dead").has_odds(1.0 / 3, number_of(Species::master_lich) > 0, 100));
    EXPECT_TRUE(sturdy("read a", "cursed Book of the Dead; newt corpse").always(number_of(Species::newt) == 1, 2));
    EXPECT_TRUE(Experiment("read a", "blessed Book of the Dead")
                    .monster({4, 0}, "human zombie")
                    .always(monster_is(Species::human_zombie, Attitude::peaceful) &&
                                monster_is(Species::human_zombie, Mood::fleeing),
                            2));
}

TEST(Ritual, TheCandelabrumBurnsFastElsewhereAndNeverWhenCursed) {
    EXPECT_TRUE(Experiment("apply b; apply a", "cursed Candelabrum of Invocation; 7 wax candles")
                    .always(!marked('a', ItemFlag::lit)));
    EXPECT_TRUE(Experiment("apply b; apply a", "Candelabrum of Invocation; 7 wax candles")
                    .always(item_is('a', [](const Item& light) { return light.fuel == 500; }), 1));
}

TEST(Ritual, AVampireMayRingTheBellThereAlone) {
    EXPECT_TRUE(as("vampire", "apply a", "Bell of Opening")
                    .trap(here, "vibrating square")
                    .always(says("the floor answers"), 1));
    EXPECT_TRUE(as("vampire", "apply a", "Bell of Opening").always(says("sears"), 1));
}

}  // namespace
}  // namespace naiad
