#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using facts::east;

TEST(Level, KnowsWhoIsOnEachSquare) {
    Game game = Experiment("look").monster(east, "tame pony").monster({0, 1}, "long worm").run().game;
    Level& level = game.level;
    Body& hero = game.hero_body();
    Body& worm = *level.body_at(hero.at + Point{0, 1});
    const Point tail = worm.at + east;
    level.lay_tail(worm, std::array{tail});
    level.seat(hero, *level.body_at(hero.at + east));
    EXPECT_EQ(level.body_at(hero.at), &hero);
    EXPECT_EQ(level.body_at(hero.at + east), nullptr);
    EXPECT_EQ(level.body_at(tail), &worm);

    // The dead keep their square until the command is over.
    level.destroy(worm);
    EXPECT_EQ(level.body_at(tail), nullptr);
    level.move(hero, worm.at);
    EXPECT_EQ(level.body_at(worm.at), &hero);
}

TEST(Level, ACopyKeepsItsOwnLightTrapsAndTimers) {
    const Game original = Experiment("look").run().game;
    const Point at = original.hero_body().at + east;
    Game copy = original;
    copy.level.set_lit(at, false);
    copy.level.add_trap({.at = at, .kind = TrapKind::pit});
    copy.level.set_terrain(at + east, Terrain::stone);
    copy.hero_body().set_timer(Property::confusion, 5);
    EXPECT_TRUE(original.level.lit().has(at));
    EXPECT_EQ(original.level.trap_at(at), nullptr);
    EXPECT_FALSE(original.level.opaque().has(at + east));
    EXPECT_EQ(original.hero_body().turns_left(Property::confusion), 0);
    EXPECT_TRUE(copy.level.opaque().has(at + east));
}

}  // namespace
}  // namespace naiad
