#include "world/make/level_maker.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include "support/dungeons.hpp"
#include "support/item_scenes.hpp"
#include "support/shopping.hpp"
#include "world/make/special_rooms.hpp"

namespace naiad {
namespace {

constexpr Point sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

Game game_above(std::uint64_t seed, int depth) {
    Game game{.seed = seed};
    game.level.depth = depth;
    game.hero.body = game.level.bodies.add(Body(Species::human)).id;
    game.hero_body().level = 1;
    return game;
}

Game with_level(Game game) {
    Play play(game);
    make_level(play);
    return game;
}

void for_levels_at(int depth, int count, auto&& check) {
    for (int seed = 1; seed <= count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed << ", depth " << depth);
        check(with_level(game_above(seed, depth)).level);
    }
}

void for_levels(auto&& check) {
    for (int depth = 1; depth <= plain_dungeon_depth; ++depth) for_levels_at(depth, 12, check);
}

/// By straight steps, which any door or squeeze allows, and through secret ways.
SquareSet reachable_from(const Level& level, Point start, bool past_boulders) {
    SquareSet reached;
    for (std::vector<Point> frontier{start}; !frontier.empty();) {
        const Point at = frontier.back();
        frontier.pop_back();
        if (is_any_of(level.terrain(at), Terrain::stone, Terrain::wall) || reached.has(at)) continue;
        if (!past_boulders && level.has_boulder(at)) continue;
        reached.add(at);
        for (const Point side : sides) frontier.push_back(at + side);
    }
    return reached;
}

const Room* room_holding(const Level& level, Point at) {
    const auto room = std::ranges::find_if(level.rooms, [&](const Room& one) { return one.floor.contains(at); });
    return room == level.rooms.end() ? nullptr : &*room;
}

TEST(LevelMaker, LeavesNoSpecialRoomOutOfTheNotableOnes) {
    const auto is_special = [](const Room& room) { return room.kind != RoomKind::ordinary; };
    std::ptrdiff_t special = 0;
    for (const int depth : {1, 4, 12, 20}) {
        for_levels_at(depth, 20, [&](const Level& level) {
            special += std::ranges::count_if(level.rooms, is_special);
            EXPECT_EQ(std::ranges::count_if(level.notable_rooms(), is_special),
                      std::ranges::count_if(level.rooms, is_special));
        });
    }
    EXPECT_GT(special, 20);
}

TEST(LevelMaker, ConnectsEverySquareOutsideAVault) {
    for_levels([](const Level& level) {
        const auto vaults = std::ranges::count(level.rooms, RoomKind::vault, &Room::kind);
        const auto solid = level.squares_of(Terrain::stone) + level.squares_of(Terrain::wall) + 4 * vaults;
        EXPECT_EQ(reachable_from(level, level.find(Terrain::up_stairs), true).size(),
                  std::ptrdiff_t{map_width} * map_height - solid);
    });
}

TEST(LevelMaker, CutsOffNoRoomWithABoulder) {
    for_levels([](const Level& level) {
        const SquareSet reached = reachable_from(level, level.find(Terrain::up_stairs), false);
        for (const Room& room : level.rooms)
            EXPECT_TRUE(room.kind == RoomKind::vault || reached.has(room.floor.first) ||
                        level.has_boulder(room.floor.first));
    });
}

TEST(LevelMaker, PutsTheStairsInDifferentRooms) {
    for_levels([](const Level& level) {
        EXPECT_EQ(level.squares_of(Terrain::up_stairs), 1);
        EXPECT_EQ(level.squares_of(Terrain::down_stairs), level.depth == plain_dungeon_depth ? 0 : 1);
        EXPECT_NE(room_holding(level, level.find(Terrain::up_stairs)),
                  room_holding(level, level.find(Terrain::down_stairs)));
    });
}

void expect_sound_door(const Level& level, Point at) {
    const WallShape shape = level.tile(at).shape;
    ASSERT_TRUE(is_any_of(shape, WallShape::horizontal, WallShape::vertical));
    const Point along = shape == WallShape::horizontal ? Point{1, 0} : Point{0, 1};
    const Point through{along.y, along.x};
    EXPECT_EQ(level.terrain(at + along), Terrain::wall);
    EXPECT_EQ(level.terrain(at - along), Terrain::wall);
    const Point inwards = room_holding(level, at + through) ? through : Point{} - through;
    EXPECT_EQ(level.terrain(at + inwards), Terrain::floor);
    EXPECT_TRUE(is_any_of(level.terrain(at - inwards), Terrain::corridor, Terrain::secret_corridor));
}

TEST(LevelMaker, SetsEachDoorInAWallBetweenBareFloorAndCorridor) {
    for_levels([](const Level& level) {
        whole_map.for_each([&](Point at) {
            if (is_any_door(level.terrain(at))) expect_sound_door(level, at);
        });
    });
}

TEST(LevelMaker, LeavesEveryWallWhole) {
    for_levels([](const Level& level) {
        for (const Room& room : level.rooms) {
            room.floor.grown(1).for_each([&](Point at) {
                const Terrain terrain = level.terrain(at);
                EXPECT_EQ(is_any_of(terrain, Terrain::wall, Terrain::iron_bars) || is_any_door(terrain),
                          !room.floor.contains(at));
            });
        }
    });
}

TEST(LevelMaker, GivesEachGraveAnEpitaphAndOnlyCursedGoods) {
    int goods = 0;
    for_levels_at(plain_dungeon_depth, 100, [&](const Level& level) {
        EXPECT_EQ(level.epitaphs.size(), level.squares_of(Terrain::grave));
        for (const Item& item : level.buried()) {
            if (level.terrain(item.at) != Terrain::grave || item.kind == ItemKind::gold_piece) continue;
            EXPECT_TRUE(item.cursed());
            ++goods;
        }
    });
    EXPECT_GT(goods, 0);
}

/// How many of each thing a run of levels held.
struct Tally {
    int levels = 0;
    int rooms = 0;
    int lit_rooms = 0;
    int peopled_rooms = 0;
    int locked_doors = 0;
    int magic_fountains = 0;
    int buried = 0;
    EnumArray<Terrain, int> squares;
    std::map<ItemKind, int> in_rooms;

    void add(const Level& level) {
        ++levels;
        buried += level.buried().size();
        for (const Room& room : level.rooms) {
            if (room.kind == RoomKind::ordinary) add(level, room);
        }
    }

    void add(const Level& level, const Room& room) {
        bool peopled = false;
        room.floor.grown(1).for_each([&](Point at) {
            const Tile& tile = level.tile(at);
            ++squares[tile.terrain];
            peopled = peopled || level.body_at(at);
            locked_doors += tile.terrain == Terrain::closed_door && tile.is(TileFlag::locked) ? 1 : 0;
            magic_fountains += tile.is(TileFlag::magic) ? 1 : 0;
            for (const Item& item : level.pile(at)) in_rooms[item.kind] += level.trap_at(at) == nullptr ? 1 : 0;
        });
        ++rooms;
        lit_rooms += level.lit().has(room.floor.first) ? 1 : 0;
        peopled_rooms += peopled ? 1 : 0;
    }
};

Tally tally_at(int depth) {
    Tally tally;
    for_levels_at(depth, 1000, [&](const Level& level) { tally.add(level); });
    return tally;
}

void expect_rate(std::string_view what, int hits, int tries, double rate) {
    EXPECT_NEAR(hits, tries * rate, 4 * std::sqrt(tries * rate * (1 - rate))) << what;
}

TEST(LevelMaker, FillsRoomsAtTheirRates) {
    Tally tally = tally_at(20);
    expect_rate("fountains", tally.squares[Terrain::fountain], tally.rooms, 1.0 / 10);
    expect_rate("magic", tally.magic_fountains, tally.squares[Terrain::fountain], 1.0 / 7);
    expect_rate("sinks", tally.squares[Terrain::sink], tally.rooms, 1.0 / 60);
    expect_rate("altars", tally.squares[Terrain::altar], tally.rooms, 1.0 / 60);
    expect_rate("graves", tally.squares[Terrain::grave], tally.rooms, 1.0 / 40);
    expect_rate("light", tally.lit_rooms, tally.rooms, 10.0 / 21 * 76 / 77);
    expect_rate("gold", tally.in_rooms[ItemKind::gold_piece], tally.rooms, 1.0 / 3);
    expect_rate("statues", tally.in_rooms[ItemKind::statue], tally.rooms, 1.0 / 20);
}

// The figures are means over 4,000 first levels of NetHack 3.6.6.
TEST(LevelMaker, HasTheShapeOfNetHacksLevels) {
    const Tally tally = tally_at(1);
    const auto mean = [&](int total) { return static_cast<double>(total) / tally.levels; };
    EXPECT_NEAR(mean(tally.squares[Terrain::doorway]), 11.6, 0.6);
    EXPECT_NEAR(mean(tally.squares[Terrain::open_door]), 1.14, 0.15);
    EXPECT_NEAR(mean(tally.squares[Terrain::closed_door] - tally.locked_doors), 3.87, 0.3);
    EXPECT_NEAR(mean(tally.locked_doors), 0.78, 0.12);
    EXPECT_NEAR(mean(tally.squares[Terrain::secret_door]), 4.64, 0.4);
    EXPECT_NEAR(mean(tally.squares[Terrain::fountain]), 0.76, 0.1);
    EXPECT_NEAR(mean(tally.buried), 4.2, 0.5);
    expect_rate("monsters", tally.peopled_rooms, tally.rooms, 1.0 / 3);
    expect_rate("light", tally.lit_rooms, tally.rooms, 76.0 / 77);
}

TEST(LevelMaker, BringsEachSpecialRoomFromItsDepth) {
    EnumArray<RoomKind, int> shallowest;
    for (int depth = plain_dungeon_depth; depth >= 1; --depth) {
        for_levels_at(depth, 60, [&](const Level& level) {
            for (const Room& room : level.rooms) shallowest[room.kind] = depth;
        });
    }
    constexpr EnumArray<RoomKind, int> least{{1, 2, 9, 1, 5, 6, 7, 10, 12, 13, 15, 16, 17}};
    for (const RoomKind kind : all_of<RoomKind>) EXPECT_GE(shallowest[kind], least[kind]) << name_of(kind);
}

TEST(LevelMaker, GivesAShopOneDoorAndAKeeperJustInsideIt) {
    int shops = 0;
    for_levels_at(3, 200, [&](const Level& level) {
        for (const Shop& shop : level.shops) {
            ++shops;
            EXPECT_EQ(doors_of(level, shop.floor), std::vector{shop.door});
            EXPECT_EQ(squared_distance(level.bodies[shop.keeper].at, shop.door), 1);
        }
    });
    EXPECT_NEAR(shops, 90, 40);
}

bool same_map(const Level& one, const Level& other) {
    bool same = one.lit() == other.lit();
    whole_map.for_each([&](Point at) { same = same && one.tile(at) == other.tile(at); });
    return same;
}

/// What a snake or a spider hides under comes with the monster, and monsters go by the hero's level.
auto lying_items(const Level& level, const Level& other) {
    const auto has_lurker = [](const Level& one, Point at) {
        return one.bodies.any([at](const Body& body) {
            return body.at == at && is_any_of(body.species().family, Family::snake, Family::spider);
        });
    };
    std::vector<std::tuple<int, int, ItemKind>> found;
    for (const Item& item : level.items) {
        if (is_any_of(item.place, Place::floor, Place::buried) && !has_lurker(level, item.at) &&
            !has_lurker(other, item.at))
            found.emplace_back(item.at.x, item.at.y, item.kind);
    }
    return found;
}

TEST(LevelMaker, MakesTheSameDungeonHoweverOnePlays) {
    for (std::uint64_t seed = 1; seed <= 50; ++seed) {
        Game veteran = game_above(seed, 9);
        veteran.hero_body().level = 20;
        veteran.census.genocided.add(Species::jackal);
        veteran.streams = {{1}, {2}, {3}};
        veteran = with_level(veteran);
        const Game novice = with_level(game_above(seed, 9));
        EXPECT_TRUE(same_map(novice.level, veteran.level)) << seed;
        EXPECT_EQ(lying_items(novice.level, veteran.level), lying_items(veteran.level, novice.level)) << seed;
        EXPECT_EQ(veteran.streams.main.state, 1);
        EXPECT_EQ(veteran.streams.detail.state, 2);
    }
}

TEST(LevelMaker, VariesWithSeedAndDepth) {
    const Game game = with_level(game_above(1, 2));
    EXPECT_FALSE(same_map(game.level, with_level(game_above(2, 2)).level));
    EXPECT_FALSE(same_map(game.level, with_level(game_above(1, 3)).level));
    EXPECT_FALSE(same_map(game.level, with_level(game_above(2, 1)).level));
}

using namespace facts;

TEST(LevelMaker, HidesTrappedClosetsBehindAHint) {
    int hidden = 0;
    for_levels_at(17, 60, [&](const Level& level) {
        for (const Trap& trap : level.traps()) {
            if (level.terrain(trap.at) != Terrain::secret_corridor) continue;
            ++hidden;
            EXPECT_TRUE(std::ranges::any_of(
                level.engravings, [&](const Engraving& hint) { return steps_between(hint.at, trap.at) == 2; }));
        }
    });
    EXPECT_GT(hidden, 20);
}

TEST(LevelMaker, ScrawlsGraffitiAndHangsMimics) {
    int scrawls = 0;
    int mimics = 0;
    for_levels_at(12, 400, [&](const Level& level) {
        scrawls += static_cast<int>(std::ranges::count(level.engravings, Lettering::ink, &Engraving::lettering));
        for (const Body& body : level.bodies)
            mimics += body.scenery && level.terrain(body.at) == Terrain::doorway ? 1 : 0;
    });
    EXPECT_NEAR(scrawls, 400 * 6.5 / 63, 25);
    EXPECT_GT(mimics, 3);
}

TEST(Mazes, VaryInStockAndBuild) {
    int rooms = 0;
    int corridors = 0;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        Game game = strong_game(seed);
        const Address below{Branch::dungeons, game.atlas->depths[Site::medusa] + 1};
        if (game.atlas->site_at(below) != Site::labyrinth) continue;
        const Level level = with_new_level(game, below).level;
        rooms += level.site == Site::ordinary ? 1 : 0;
        if (level.site == Site::ordinary) continue;
        corridors += level.squares_of(Terrain::floor) == 0 ? 1 : 0;
        EXPECT_TRUE(range_of(7, 12).contains(static_cast<int>(level.traps().size()))) << seed;
    }
    EXPECT_NEAR(rooms, 16, 12);
    EXPECT_NEAR(corridors, 21, 14);
}

TEST(Mines, HaveRichRock) {
    int veins = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const Game start = strong_game(seed);
        const Level level = with_new_level(start, start.atlas->entry_of(Branch::mines)).level;
        for (const Item& item : level.items)
            veins +=
                item.place != Place::pack && level.terrain(item.at) == Terrain::stone && item.at != nowhere ? 1 : 0;
    }
    EXPECT_GT(veins, 30);
}

TEST(Dens, HaveAMaceForTheRulerAndFamousNamesForTheDead) {
    const auto den = [](RoomKind kind) {
        return in_premises("look", "").prepared([kind](Play& play) {
            play.game.famous = {"Ada"};
            fill_room(play, {.floor = premises_of(play), .kind = kind});
        });
    };
    EXPECT_TRUE(
        den(RoomKind::throne_room).given(!terrain_is(here, Terrain::throne)).always(on_level(ItemKind::mace), 4));
    EXPECT_TRUE(den(RoomKind::morgue).sometimes(over_items([](const Item& item) {
        return item.kind == ItemKind::corpse && item.name;
    })));
    EXPECT_TRUE(
        den(RoomKind::swamp)
            .always(number_of(Species::giant_eel) || number_of(Species::piranha) || number_of(Species::electric_eel)));
}

}  // namespace
}  // namespace naiad
