#include "world/query/sight.hpp"

#include <gtest/gtest.h>

#include "support/scenes.hpp"
#include "world/make/room_digger.hpp"

namespace naiad {
namespace {

constexpr Area room{{10, 5}, {24, 11}};

Sight sight_from(const Level& level, Point eye, bool blind = false) {
    Sight sight;
    work_out_sight(sight, level, eye, blind);
    return sight;
}

Level level_with_room(bool lit) {
    Level level;
    dig_room(level, room, lit);
    return level;
}

std::vector<Point> clear_squares(const Level& level) {
    std::vector<Point> squares;
    whole_map.for_each([&](Point at) {
        if (!level.opaque().has(at)) squares.push_back(at);
    });
    return squares;
}

/// Pillars and patches of light all over, up to the edges of the map.
Level rubble(std::uint64_t seed) {
    Stream stream{seed};
    Dice dice(stream);
    Level level;
    whole_map.for_each([&](Point at) {
        if (dice.chance(2, 3)) level.set_terrain(at, Terrain::floor);
        level.set_lit(at, dice.chance(2, 3));
    });
    return level;
}

void expect_symmetry(const Level& level) {
    const std::vector<Point> squares = clear_squares(level);
    std::vector<SquareSet> views;
    views.reserve(squares.size());
    for (const Point eye : squares) views.push_back(sight_from(level, eye).in_line);
    for (std::size_t one = 0; one < squares.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (views[one].has(squares[other]) != views[other].has(squares[one]))
                FAIL() << "only one of " << squares[one] << " and " << squares[other] << " sees the other";
        }
    }
}

TEST(Sight, ALitRoomIsSeenWholeWithItsWallsAndNoMore) {
    const Level level = level_with_room(true);
    SquareSet whole_room;
    room.grown(1).for_each([&](Point at) { whole_room.add(at); });
    room.for_each([&](Point eye) { EXPECT_TRUE(sight_from(level, eye).visible == whole_room) << eye; });
}

TEST(Sight, InTheDarkOnlyWhatIsAdjacentIsSeen) {
    const Sight sight = sight_from(level_with_room(false), room.first);
    EXPECT_EQ(sight.visible.size(), 9U);
    EXPECT_TRUE(sight.in_line.has(room.last));
}

TEST(Sight, TheBlindSeeNothingButCanBeSeen) {
    const Sight sight = sight_from(level_with_room(true), room.first, true);
    EXPECT_TRUE(sight.visible.empty());
    EXPECT_TRUE(sight.in_line.has(room.last));
}

TEST(Sight, NothingLeaksThroughAWall) {
    Level level;
    whole_map.for_each([&](Point at) { level.set_terrain(at, Terrain::floor); });
    dig_room(level, room, true);
    room.for_each([&](Point eye) { EXPECT_EQ(sight_from(level, eye).in_line.size(), 17U * 9U) << eye; });
}

TEST(Sight, FollowsAnExactDiagonalBetweenWalls) {
    Level level;
    for (int step = 0; step < 8; ++step) level.set_terrain(room.first + Point{step, step}, Terrain::corridor);
    EXPECT_TRUE(sight_from(level, room.first).in_line.has(room.first + Point{7, 7}));
}

TEST(Sight, APillarCastsAShadow) {
    Level level = level_with_room(true);
    level.set_terrain({14, 8}, Terrain::wall);
    const Sight sight = sight_from(level, {12, 8});
    EXPECT_TRUE(sight.visible.has({14, 8}));
    EXPECT_FALSE(sight.visible.has({15, 8}));
    EXPECT_FALSE(sight.visible.has({24, 9}));
    EXPECT_TRUE(sight.visible.has({15, 9}));
}

TEST(Sight, ADoorwayAndAllOfItsLitRoomSeeEachOther) {
    for (const Point doorway : {Point{11, 4}, Point{22, 12}, Point{9, 10}, Point{25, 5}}) {
        Level level = level_with_room(true);
        level.set_terrain(doorway, Terrain::doorway);
        const Sight from_doorway = sight_from(level, doorway);
        room.for_each([&](Point at) {
            EXPECT_TRUE(sight_from(level, at).visible.has(doorway)) << doorway << " from " << at;
            EXPECT_TRUE(from_doorway.visible.has(at)) << at << " from " << doorway;
        });
    }
}

TEST(Sight, DoesNotBendIntoTheCorridorBehindADoorway) {
    Level level = level_with_room(true);
    level.set_terrain({20, 4}, Terrain::doorway);
    level.set_terrain({20, 3}, Terrain::corridor);
    EXPECT_FALSE(sight_from(level, room.first).in_line.has({20, 3}));
}

TEST(Sight, IsSymmetricAmongRubble) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) expect_symmetry(rubble(seed));
}

TEST(Sight, IsSymmetricInTheDungeon) {
    for_runs("generate = true\ndepth = 5", 10, [](const SceneRun& run) { expect_symmetry(run.game.level); });
}

TEST(Sight, WhatIsRecalledIsWhatWouldBeWorkedOut) {
    int recalled = 0;
    for_runs("generate = true\ndepth = 5", 4, [&](const SceneRun& run) {
        const Level& level = run.game.level;
        Vistas vistas;
        Sight sight;
        for (const Point eye : clear_squares(level)) {
            const Sight fresh = sight_from(level, eye);
            vistas.keep(fresh);
            EXPECT_FALSE(vistas.recall(sight, eye, level.lighting_version() + 1));
            if (!vistas.recall(sight, eye, level.lighting_version())) continue;
            ++recalled;
            ASSERT_TRUE(sight.in_line == fresh.in_line && sight.visible == fresh.visible) << eye;
        }
    });
    EXPECT_GT(recalled, 500);
}

TEST(Sight, AStraightLineTakesTheNearestSquareAndHalvesAwayFromItsStart) {
    Level level;
    level.set_tiles(whole_map, {.terrain = Terrain::floor});
    for (const Point from : {Point{1, 0}, Point{79, 20}, Point{40, 9}}) {
        whole_map.for_each([&](Point to) {
            const int steps = steps_between(from, to);
            const auto share = [&](int length, int step) {
                return (2 * length * step + sign(length) * steps) / (2 * steps);
            };
            for (int step = 1; step < steps; ++step) {
                const Point passed = from + Point{share(to.x - from.x, step), share(to.y - from.y, step)};
                level.set_terrain(passed, Terrain::stone);
                ASSERT_FALSE(clear_line(level, from, to)) << from << " to " << to << " past " << passed;
                level.set_terrain(passed, Terrain::floor);
            }
        });
    }
}

}  // namespace
}  // namespace naiad
