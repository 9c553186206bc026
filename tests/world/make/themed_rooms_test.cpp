// Rooms with a theme, an odd shape or a structure.
#include <gmock/gmock.h>

#include "lore/dungeon/room_designs.hpp"
#include "support/dungeons.hpp"
#include "support/item_scenes.hpp"
#include "world/make/landscape.hpp"
#include "world/make/room_themes.hpp"
#include "world/make/site_maker.hpp"
#include "world/make/themed_rooms.hpp"

namespace naiad::themed_room_tests {
namespace {

using namespace facts;

TEST(ThemedRooms, HaveTheirWeights) {
    EnumArray<RoomStyle, int> weights;
    for (const RoomDesign& design : room_designs()) {
        weights[design.style] += design.weight();
        const Point size = size_of(design.drawing);
        EXPECT_TRUE(size.x <= widest_room && size.y <= 7) << design.drawing.name;
        EXPECT_TRUE(design.style != RoomStyle::odd || size.x * size.y <= widest_room * tallest_room)
            << design.drawing.name;
    }
    EXPECT_THAT(weights.values, testing::ElementsAre(6, 2, 2, 18, 9));
    EXPECT_EQ(ruleset_named("5.0")->themed_room, (Chance{37, 1037}));
}

TEST(ThemedRooms, AreAsManyAsTheRulesSay) {
    Game game = strong_game(1, Role::valkyrie, *ruleset_named("5.0"));
    game.level.depth = 5;
    Play play(game);
    int rooms = 0;
    int designed = 0;
    for (std::uint64_t seed = 1; seed <= 2000; ++seed) {
        ThemedRooms themed(play, Stream{seed}.fork(1));
        const RoomPlan floors = themed.plan(play.detail, {});
        const SquareSet squares = themed.squares();
        rooms += static_cast<int>(floors.size());
        for (const Area& floor : floors) designed += squares.has(floor.first) ? 1 : 0;
    }
    // A large one may find no room.
    EXPECT_NEAR(static_cast<double>(designed) / rooms, 37.0 / 1037, 0.008);
}

void expect_rooms_joined(const Level& level) {
    SquareSet open;
    whole_map.for_each([&](Point at) {
        const Terrain terrain = level.terrain(at);
        open.set(
            at, is_ground(terrain) || is_any_door(terrain) || is_water(terrain) || terrain == Terrain::secret_corridor);
    });
    for (const Thaw& ice : level.thaws) open.remove(ice.at);
    const SquareSet reached = connected_to(open, level.find(Terrain::up_stairs));
    EXPECT_TRUE(reached.has(level.find(Terrain::down_stairs)));
    for (const Room& room : level.rooms) {
        room.floor.for_each([&](Point at) {
            ASSERT_TRUE(room.kind == RoomKind::vault || level.terrain(at) != Terrain::floor || reached.has(at)) << at;
        });
    }
}

TEST(ThemedRooms, LeaveALevelWholeEvenIfItIsFullOfThem) {
    Game start = strong_game(1, Role::valkyrie, {.themed_room = {1, 1}});
    start.atlas.change() = {};
    int shops = 0;
    for (int seed = 1; seed <= 50 * setting("NAIAD_SEEDS", 3); ++seed) {
        SCOPED_TRACE(seed);
        start.reseeding = static_cast<std::uint64_t>(seed) << 8U;
        const Game game = with_new_level(start, {.depth = 1 + seed % 20});
        ASSERT_EQ(find_fault(game), std::nullopt);
        expect_rooms_joined(game.level);
        for (const Item& item : game.level.items)
            EXPECT_FALSE(item.place == Place::floor && game.level.terrain(item.at) == Terrain::wall) << item.at;
        const bool has_twins = game.level.shops.size() >= 2;
        EXPECT_FALSE(has_twins && game.level.depth < 4);
        shops += has_twins ? 1 : 0;
    }
    EXPECT_GT(shops, 0);
}

/// The scene's room has 60 squares, and the hero waits in another.
Experiment themed(Theme theme, std::string_view commands = "look", int depth = 1) {
    return sturdy(commands).with(fmt::format("room = [41, 6]; depth = {}", depth)).prepared([theme](Play& play) {
        Level& level = play.level;
        const Area whole = level.rooms.front().floor;
        const Area floor{whole.first, whole.first + Point{9, 5}};
        level.rooms = {{floor, RoomKind::themed}, {{whole.first + Point{11, 0}, whole.last}}};
        give_theme(play, theme, floor);
    });
}

Fact squares(Terrain terrain) {
    return of_game([terrain](const Game& game) { return game.level.squares_of(terrain); });
}

Fact traps(std::optional<TrapKind> kind = {}) {
    return of_game([kind](const Game& game) {
        return std::ranges::count_if(game.level.traps(),
                                     [&](const Trap& trap) { return kind.value_or(trap.kind) == trap.kind; });
    });
}

Fact of_family(Family family) {
    return of_game([family](const Game& game) {
        int count = 0;
        for (const Body& body : game.level.bodies) count += body.species().family == family ? 1 : 0;
        return count;
    });
}

TEST(Theme, IceMeltsInOneRoomOfFour) {
    EXPECT_TRUE(themed(Theme::ice).always(squares(Terrain::ice) == 60));
    EXPECT_TRUE(themed(Theme::ice).has_odds(0.25, of_game([](const Game& game) { return !game.level.thaws.empty(); })));
}

TEST(Theme, FogAndAGardenHaveTheirSleepers) {
    EXPECT_TRUE(themed(Theme::fog)
                    .always(squares(Terrain::cloud) == 60 && number_of(Species::fog_cloud) == 10 &&
                            monster_is(Species::fog_cloud, Mood::asleep)));
    EXPECT_TRUE(themed(Theme::garden)
                    .always(squares(Terrain::fountain) > 0 && number_of(Species::wood_nymph) == 10 &&
                            monster_is(Species::wood_nymph, Mood::asleep)));
}

TEST(Theme, TheDirectionsLeadToTheBuriedChest) {
    const Fact leads_there = of_game([](const Game& game) {
        const Engraving& sign = game.level.engravings.at(0);
        const Point way = (*game.level.buried().begin()).at - sign.at;
        const std::string upright =
            way.y == 0 ? "" : fmt::format(" and {} {}", magnitude(way.y), way.y > 0 ? "south" : "north");
        return sign.text.find(fmt::format(" {} west{},", -way.x, upright)) != std::string::npos;
    });
    EXPECT_TRUE(themed(Theme::treasure).always(leads_there));
    EXPECT_TRUE(themed(Theme::treasure)
                    .averages(7.5, of_game([](const Game& game) {
                                  return game.level.contents(*game.level.buried().begin()).size();
                              }),
                              60));
}

Preparation on_turn(int turn) {
    return [turn](Play& play) { play.game.turn = turn; };
}

TEST(Theme, TheBuriedRiseInAThousandTurnsOrSoonerIfTroddenOn) {
    EXPECT_TRUE(
        themed(Theme::buried_dead, "wait 25")
            .prepared(on_turn(950))
            .always(company() == 0 && over_items([](const Item& item) { return item.place == Place::buried; }) > 0));
    EXPECT_TRUE(themed(Theme::buried_dead, "wait 2").prepared(on_turn(1020)).always(of_family(Family::zombie) > 20));
    std::string pacing;
    for (int left = 12; left > 0; --left) pacing += "move east; move west; ";
    const Experiment trodden =
        themed(Theme::buried_dead, pacing + "look").with("hero.role = 'tourist'").prepared([](Play& play) {
            play.level.move(play.hero(), play.level.rooms.front().floor.first + Point{3, 2});
        });
    EXPECT_TRUE(trodden.always(of_family(Family::zombie) > 0, 5));
    EXPECT_TRUE(trodden.has("stealth").always(company() == 0, 5));
}

TEST(Theme, CorpsesAndStatuesComeByTheDozen) {
    const auto all = [](ItemKind kind) {
        return over_items([kind](const Item& item) { return item.kind == kind ? item.count : 0; });
    };
    EXPECT_TRUE(themed(Theme::massacre).averages(15, all(ItemKind::corpse), 40));
    EXPECT_TRUE(themed(Theme::statuary).averages(17, all(ItemKind::statue), 40));
    EXPECT_EQ(themed(Theme::statuary).values(traps(TrapKind::statue), 30), (Values{1, 2, 3}));
}

TEST(Theme, ALampAGhostAndThreeAltars) {
    EXPECT_TRUE(themed(Theme::lamp).always(over_items([](const Item& item) {
                                               return item.is(ItemFlag::lit) && item.fuel > 0;
                                           }) == 1));
    EXPECT_TRUE(themed(Theme::ghost).always(of_game([](const Game& game) {
        return game.level.pile(monster_of(game, Species::ghost)->at).size() >= 2;
    })));
    const Level level = themed(Theme::altars).run().game.level;
    std::vector<Alignment> gods;
    whole_map.for_each([&](Point at) {
        if (level.terrain(at) == Terrain::altar) gods.push_back(level.tile(at).alignment);
    });
    EXPECT_THAT(gods, testing::UnorderedElementsAreArray(three_alignments));
}

TEST(Theme, ATeleporterAlwaysLeadsToItsEnd) {
    EXPECT_EQ(themed(Theme::teleporters).values(traps(TrapKind::teleportation), 30), (Values{2, 3, 4}));
    const Experiment fixed = Experiment("move east").trap(east, "teleportation trap").prepared([](Play& play) {
        play.level.trap_at(play.hero().at + east)->outlet = play.hero().at + Point{-3, 1};
    });
    EXPECT_TRUE(fixed.always(stands_at({-3, 1})));
}

TEST(Theme, FourTakeThreeSquaresInTen) {
    EXPECT_TRUE(themed(Theme::webs).averages(18, traps(TrapKind::web), 40));
    EXPECT_TRUE(themed(Theme::webs, "look", 8).always(company() == 0));
    EXPECT_TRUE(themed(Theme::webs, "look", 9).averages(18 * 0.8, number_of(Species::giant_spider), 40));
    EXPECT_TRUE(themed(Theme::traps).averages(18, traps(), 40));
    EXPECT_TRUE(themed(Theme::traps).always(of_game([](const Game& game) {
        return std::ranges::count(game.level.traps(), game.level.traps().front().kind, &Trap::kind) ==
               std::ssize(game.level.traps());
    })));
    EXPECT_TRUE(
        themed(Theme::boulders).always(traps(TrapKind::rolling_boulder) > 0 && on_level(ItemKind::boulder) > 0));
    EXPECT_TRUE(themed(Theme::storeroom).averages(18 * 0.75, of_family(Family::mimic), 40));
}

TEST(Theme, SuitsTheLightAndTheDepth) {
    Game game = Experiment("look").run().game;
    Play play(game);
    const auto themes_in = [&](Area floor) {
        std::set<Theme> themes;
        for (int left = 300; left > 0; --left) themes.insert(roll_theme(play, floor));
        return themes;
    };
    const std::set<Theme> lit = themes_in(game.level.rooms.front().floor);
    EXPECT_EQ(lit.size(), 13);
    EXPECT_FALSE(lit.contains(Theme::lamp) || lit.contains(Theme::boulders));
    game.level.depth = 4;
    const std::set<Theme> dark = themes_in({{3, 2}, {5, 3}});
    EXPECT_EQ(dark.size(), 14);
    EXPECT_FALSE(dark.contains(Theme::garden));
}

}  // namespace
}  // namespace naiad::themed_room_tests
