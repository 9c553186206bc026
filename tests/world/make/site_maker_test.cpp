// Each place has at least the size, the population and the flags that it has in NetHack.
#include <gmock/gmock.h>

#include "lore/dungeon/gazetteer.hpp"
#include "support/dungeons.hpp"
#include "support/scenes.hpp"
#include "world/make/site_maker.hpp"
#include "world/query/perception.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

using enum Site;
using enum SiteTrait;
using testing::AllOf;
using testing::Ge;
using testing::Le;

Game made(std::string_view site, int design = 1, std::uint64_t seed = 1) {
    return stage(read_scene("site = '" + std::string(site) + "'\ndesign = " + std::to_string(design), "scene"), seed);
}

int monsters_where(const Game& game, auto&& counts) {
    int count = 0;
    for (const Body& body : game.level.bodies) count += !body.is_hero() && counts(body) ? 1 : 0;
    return count;
}

int items_where(const Game& game, auto&& counts) {
    int count = 0;
    for (const Item& item : game.level.items) count += item.place != Place::pack && counts(item) ? 1 : 0;
    return count;
}

int stacks_of(const Game& game, ItemKind kind) {
    return items_where(game, [=](const Item& item) { return item.kind == kind; });
}

bool is_in_special_room(const Level& level, Point at) {
    return std::ranges::any_of(level.rooms, [&](const Room& room) {
        return room.floor.contains(at) && !is_any_of(room.kind, RoomKind::ordinary, RoomKind::drawn, RoomKind::temple);
    });
}

struct SiteFigures {
    Site site;
    int designs;
    Point size;
    int monsters;
    int items;
    int traps;
    EnumSet<SiteTrait> traits;
};

constexpr Point full{73, 18};
constexpr EnumSet<SiteTrait> fast{no_teleport, hard_walls};
constexpr EnumSet<SiteTrait> sealed{no_teleport, hard_walls, hard_floor};
constexpr EnumSet<SiteTrait> plane{no_teleport, hard_floor, short_sighted};
constexpr EnumSet<SiteTrait> unholy{no_teleport, hard_walls, hard_floor, no_mapping, graveyard};

constexpr SiteFigures least_figures[] = {
    {oracle, 1, {11, 7}, 8, 14, 3},
    {big_room, 10, full, 28, 15, 6},
    {minetown, 7, {30, 15}, 14, 0, 0},
    {mines_end, 3, {72, 17}, 17, 30, 6},
    {fort_ludios, 1, full, 27, 12, 0, fast},
    {medusa, 4, full, 20, 20, 5, fast},
    {castle, 1, full, 56, 57, 5, {no_teleport, hard_walls, graveyard}},
    {valley, 1, full, 21, 48, 11, unholy},
    {asmodeus, 1, {53, 12}, 10, 10, 10, fast},
    {juiblex, 1, {51, 18}, 33, 11, 6, {no_teleport, short_sighted}},
    {baalzebub, 1, {49, 13}, 8, 10, 7, fast},
    {orcus, 1, {45, 17}, 36, 34, 8, {no_teleport, short_sighted, graveyard}},
    {gatehouse, 1, {9, 8}, 3, 0, 4},
    {false_tower, 1, {9, 8}, 3, 1, 4},
    {wizard_1, 1, {29, 13}, 12, 6, 4, sealed},
    {wizard_2, 1, {29, 13}, 0, 6, 4, sealed},
    {wizard_3, 1, {29, 13}, 19, 9, 8, sealed},
    {vlad_1, 1, {19, 13}, 9, 4, 4, sealed},
    {vlad_2, 1, {15, 11}, 5, 5, 0, sealed},
    {vlad_3, 1, {15, 11}, 7, 7, 0, sealed},
    {sanctum, 1, full, 20, 16, 40, unholy},
    {earth, 1, {73, 17}, 62, 0, 1, plane},
    {air, 1, {}, 50, 0, 1, plane},
    {fire, 1, full, 62, 5, 41, plane},
    {water, 1, {}, 60, 0, 1, plane},
    {astral, 1, full, 69, 0, 0, {no_teleport, hard_walls, hard_floor, no_mapping, short_sighted}}};

void expect_figures(const SiteFigures& least, const Blueprint& design) {
    SCOPED_TRACE(design.name);
    Game start = strong_game();
    if (design.site == big_room) start.atlas.change().depths[big_room] = 11;
    const Game game = with_new_level(start, start.atlas->address_of(design.site), &design);
    const Level& level = game.level;
    const auto is_placed = [&](const auto& thing) { return !is_in_special_room(level, thing.at); };
    EXPECT_THAT(size_of(design).x, AllOf(Ge(least.size.x), Le(77)));
    EXPECT_THAT(size_of(design).y, AllOf(Ge(least.size.y), Le(19)));
    EXPECT_GE(monsters_where(game, is_placed), least.monsters);
    EXPECT_GE(items_where(game, is_placed), least.items);
    EXPECT_GE(std::ssize(level.traps()), least.traps);
    least.traits.for_each([&](SiteTrait trait) { EXPECT_TRUE(level.is(trait)) << name_of(trait); });
}

TEST(Sites, AreAsLargeAndAsFullAsNetHacks) {
    for (const SiteFigures& least : least_figures) {
        const std::vector<Blueprint> designs = blueprints_of(least.site, Role::valkyrie);
        EXPECT_GE(std::ssize(designs), least.designs) << name_of(least.site);
        for (const Blueprint& design : designs) expect_figures(least, design);
    }
}

TEST(Sites, EachDesignHasANameAndAnIdeaAndAScene) {
    for (const Locality& locality : gazetteer()) {
        for (int number = 0; const Design& design : designs_of(locality)) {
            EXPECT_FALSE(design.blueprint.name.empty() || design.blueprint.idea.empty()) << locality.name;
            const Game game = made(locality.name, ++number);
            EXPECT_EQ(game.level.site, design.blueprint.site);
            EXPECT_TRUE(is_ground(game.level.terrain(game.hero_body().at))) << design.blueprint.name;
        }
    }
}

TEST(Minetown, HasATempleLightsFountainsAndTheWatchUnlessItIsSacked) {
    for (int design = 1; design <= 6; ++design) {
        const Game game = made("minetown", design);
        EXPECT_TRUE(game.level.town);
        EXPECT_EQ(std::ranges::count(game.level.shops, Trade::lights, &Shop::trade), 1);
        EXPECT_LE(game.level.shops.size(), 6);
        EXPECT_THAT(game.level.squares_of(Terrain::fountain), AllOf(Ge(2), Le(3)));
        EXPECT_EQ(count_monsters(game, Species::aligned_priest), 1);
        EXPECT_EQ(count_monsters(game, Species::watchman), 4);
        EXPECT_EQ(count_monsters(game, Species::watch_captain), 1);
    }
}

TEST(Minetown, WhenSackedHasOrcsWhoseFellowsHaveTakenTheGoodsDown) {
    const Game game = made("minetown", 7);
    EXPECT_TRUE(game.level.shops.empty() && !game.level.town);
    EXPECT_EQ(monsters_where(game, [](const Body& body) { return body.species().family == Family::orc; }), 30);
    EXPECT_GE(stacks_of(game, ItemKind::corpse), 11);
    EXPECT_GE(stacks_of(game, ItemKind::boulder), 14);
    EXPECT_GE(game.strays.size(), 6);
    const Game end = taken_to(game, mines_end);
    ASSERT_NE(monster_of(end, Species::orc_captain), nullptr);
    EXPECT_NE(end.level.pack(*monster_of(end, Species::orc_captain)).find(ItemKind::gold_piece), nullptr);
}

TEST(MinesEnd, HidesItsLuckstoneAmongMimicsOrBehindLevelTeleporters) {
    const auto poses_as_stone = [](const Body& body) {
        return body.disguise && is_between(*body.disguise, ItemKind::luckstone, ItemKind::flint);
    };
    EXPECT_EQ(monsters_where(made("mines end", 1), poses_as_stone), 4);
    const Game catacombs = made("mines end", 3);
    EXPECT_TRUE(catacombs.level.is(no_mapping));
    EXPECT_GE(std::ranges::count(catacombs.level.traps(), TrapKind::level_teleporter, &Trap::kind), 5);
}

TEST(Medusa, HasPerseusWithTheShieldOrElseWithTheBootsThreeTimesInFour) {
    for (const auto& [design, kind] : {std::pair{1, ItemKind::shield_of_reflection}, {2, ItemKind::levitation_boots}}) {
        int found = 0;
        for (int seed = 1; seed <= 100; ++seed) {
            found += items_where(made("medusa", design, seed), [wanted = kind](const Item& item) {
                return item.kind == wanted && item.place == Place::container;
            });
        }
        EXPECT_NEAR(found, 75, 13);
    }
    EXPECT_EQ(count_monsters(made("medusa", 3), Species::raven), 30);
    EXPECT_TRUE(made("medusa", 3).level.is(short_sighted));
}

TEST(Castle, HasItsWandAndVladHasCandlesEnough) {
    EXPECT_GE(stacks_of(made("castle"), ItemKind::wand_of_wishing), 1);
    for (int seed = 1; seed <= 10; ++seed) {
        int candles = 0;
        for (const Game game = made("vlads tower", 3, seed); const Item& item : game.level.items)
            candles += is_candle(item.kind) ? item.count : 0;
        EXPECT_GE(candles, 8);
    }
}

TEST(Orcus, HasTwoStockedShopsWithoutKeepers) {
    const Game game = made("orcus");
    EXPECT_EQ(std::ranges::count(game.level.rooms, RoomKind::drawn, &Room::kind), 2);
    EXPECT_TRUE(game.level.shops.empty());
    EXPECT_EQ(count_monsters(game, Species::shopkeeper), 0);
    EXPECT_EQ(count_monsters(game, Species::shade), 6);
}

TEST(Planes, HaveTheirPortalsAnywhereFarFromTheLanding) {
    for (const std::string_view site : {"plane of earth", "plane of air", "plane of fire", "plane of water"}) {
        std::set<int> columns;
        for (int seed = 1; seed <= 20; ++seed) {
            const Game game = made(site, 1, seed);
            const Point portal = game.level.exits.front().at;
            columns.insert(portal.x);
            EXPECT_GE(steps_between(portal, game.hero_body().at), is_any_of(game.level.site, air, water) ? 42 : 4);
        }
        EXPECT_GE(columns.size(), 10) << site;
    }
}

TEST(AstralPlane, HasPriestsAndAngelsOfEveryGodAndThreeOfEachArePeaceful) {
    std::set<Species> middle_riders;
    for (int seed = 1; seed <= 20; ++seed) {
        const Game game = made("astral plane", 1, seed);
        for (const auto& [species, least] : {std::pair{Species::aligned_priest, 30}, {Species::angel, 24}}) {
            const auto serves = [&, form = species](const Body& body) { return body.form == form && body.god; };
            EXPECT_GE(monsters_where(game, serves), least);
            EXPECT_EQ(monsters_where(
                          game, [&](const Body& body) { return serves(body) && body.attitude == Attitude::peaceful; }),
                      3);
            EXPECT_EQ(monsters_where(game,
                                     [&](const Body& body) {
                                         return serves(body) && !body.hostile() && body.god != game.hero.alignment;
                                     }),
                      0);
        }
        for (const Species rider : {Species::death, Species::famine, Species::pestilence}) {
            if (monster_of(game, rider)->at.y == map_height / 2) middle_riders.insert(rider);
        }
    }
    EXPECT_EQ(middle_riders.size(), 3);
}

TEST(AstralPlane, NamesAnAngelForItsGod) {
    const Game game = made("astral plane");
    const Body& angel = *monster_of(game, Species::angel);
    EXPECT_EQ(body_name(in_plain_view(game, angel), Article::none), "Angel of " + std::string(game.god(*angel.god)));
}

TEST(AstralPlane, HasEachWingOpenThreeTimesInFive) {
    int open = 0;
    for (int seed = 1; seed <= 100; ++seed) {
        const Level level = made("astral plane", 1, seed).level;
        const Point upper_wing{level.find(Terrain::altar).x > map_width / 2 ? 57 : 23, 6};
        open += level.terrain(upper_wing) == Terrain::floor ? 1 : 0;
    }
    EXPECT_NEAR(open, 60, 15);
}

}  // namespace
}  // namespace naiad
