#include <gmock/gmock.h>

#include "rules/magic/teleport.hpp"
#include "rules/turn/turn.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/route.hpp"
#include "world/query/ways.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

using namespace facts;

Game old_game(std::uint64_t seed = 1) { return strong_game(seed, Role::valkyrie, nethack_3_0()); }

Experiment in_hell(std::string_view commands, std::string_view carrying = "") {
    return Experiment(commands, carrying).with("rules = '3.0'; site = 'hell'; design = 1; hero.hp = 500");
}

Point stairs_of(const Level& level, Terrain stairs, bool in_keep) {
    Point found = nowhere;
    whole_map.for_each([&](Point at) {
        if (level.terrain(at) == stairs && level.is_in_keep(at) == in_keep) found = at;
    });
    return found;
}

/// With keys and searching, and over water.
bool is_joined(const Level& level, Point from, Point to) {
    const auto toll = [&](Point at) {
        const Terrain terrain = level.terrain(at);
        return is_ground(terrain) || is_any_door(terrain) || is_water(terrain) || terrain == Terrain::secret_corridor
                   ? 1
                   : 0;
    };
    return from == to || next_square(level, from, to, toll) != nowhere;
}

void expect_ways_through(const Game& game) {
    const Level& level = game.level;
    const Point up = stairs_of(level, Terrain::up_stairs, false);
    const Point down = stairs_of(level, Terrain::down_stairs, false);
    ASSERT_NE(up, nowhere);
    EXPECT_EQ(down == nowhere, level.depth >= game.atlas->depths[Site::castle]);
    EXPECT_TRUE(level.exits.empty());
    if (down != nowhere) {
        EXPECT_TRUE(is_joined(level, up, down));
    } else if (level.site != Site::castle) {
        const SquareSet landing = landing_squares(level, {.from_below = true});
        for (std::size_t index = 0; index < landing.size(); index += 40)
            EXPECT_TRUE(is_joined(level, landing[index], up));
        EXPECT_FALSE(can_dig_down(game));
    }
}

TEST(Dungeon3_0, IsFiftyLevelsWithoutABranchAndOneBeyond) {
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        const Atlas atlas = draw_atlas(catalogues[nethack_3_0().items].dungeon, seed);
        const int castle = atlas.depths[Site::castle];
        ASSERT_EQ(levels_of(atlas).size(), 51);
        EXPECT_EQ(atlas.branches[Branch::dungeons].bottom, 50);
        EXPECT_EQ(atlas.site_at(atlas.entry_of(Branch::planes)), Site::astral);
        EXPECT_EQ(atlas.depths[Site::medusas_stairs], castle - 1);
        EXPECT_GT(atlas.depths[Site::wizards_cell], atlas.depths[Site::vampire_1]);
        for (int depth = 1; depth <= 50; ++depth)
            EXPECT_EQ(is_in_hell(atlas.site_at({.depth = depth})), depth > castle);
    }
}

TEST(Dungeon3_0, HasStairsUpEverywhereStairsDownAboveTheCastleAndOneAmulet) {
    for (int seed = 1; seed <= setting("NAIAD_SEEDS", 3); ++seed) {
        const Game start = old_game(seed);
        int amulets = 0;
        for (int depth = 1; depth <= 50; ++depth) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", level " << depth);
            const Game game = with_new_level(start, {.depth = depth});
            EXPECT_EQ(find_fault(game), std::nullopt);
            expect_ways_through(game);
            for (const Item& item : game.level.items) amulets += item.kind == ItemKind::amulet_of_yendor ? 1 : 0;
        }
        EXPECT_EQ(amulets, 1);
    }
}

TEST(Dungeon3_0, HasMedusaOnTheStairsOfAnOrdinaryLevel) {
    const Game game = taken_to(old_game(), Site::medusas_stairs);
    ASSERT_NE(monster_of(game, Species::medusa), nullptr);
    EXPECT_EQ(game.level.terrain(monster_of(game, Species::medusa)->at), Terrain::down_stairs);
    EXPECT_GE(game.level.rooms.size(), 3);
}

TEST(Dungeon3_0, HasTheAmuletInTheWizardsOwnHands) {
    const Game game = taken_to(old_game(), Site::wizards_cell);
    const Body* wizard = monster_of(game, Species::wizard_of_yendor);
    ASSERT_NE(wizard, nullptr);
    EXPECT_NE(game.level.pack(*wizard).find(ItemKind::amulet_of_yendor), nullptr);
}

TEST(Dungeon3_0, HasATowerThatIsEnteredAtItsFootAndClimbedToVlad) {
    Game game = taken_to(old_game(), Site::vampire_1);
    for (const Site above : {Site::vampire_2, Site::vampire_3}) {
        const Point ladder = stairs_of(game.level, Terrain::up_stairs, true);
        ASSERT_TRUE(is_joined(game.level, game.hero_body().at, ladder));
        clear_monsters(game);
        put_hero(game, ladder);
        Play play(game);
        perform(play, {.verb = Verb::go_up});
        ASSERT_EQ(game.level.site, above);
        EXPECT_EQ(game.hero_body().at, stairs_of(game.level, Terrain::down_stairs, true));
    }
    EXPECT_TRUE(is_joined(game.level, game.hero_body().at, monster_of(game, Species::vlad_the_impaler)->at));
}

TEST(Dungeon3_0, EndsAtAnAltarOfEachGod) {
    const Game game = taken_to(old_game(), Site::astral);
    std::set<Alignment> gods;
    whole_map.for_each([&](Point at) {
        if (game.level.terrain(at) == Terrain::altar && is_joined(game.level, game.hero_body().at, at))
            gods.insert(game.level.tile(at).alignment);
    });
    EXPECT_THAT(gods, testing::UnorderedElementsAreArray(three_alignments));
}

TEST(Hell, IsEnteredByTheCastlesTrapDoorsAndByNoChance) {
    Game game = taken_to(old_game(), Site::castle);
    const int castle = game.level.depth;
    EXPECT_EQ(level_below(game, 4), (Address{.depth = castle + 1}));
    game = taken_to(game, Site::medusas_stairs);
    EXPECT_EQ(level_below(game, 4), (Address{.depth = castle}));
    Play play(game);
    for (int draw = 0; draw < 300; ++draw) ASSERT_LE(random_depth(play), castle);
}

TEST(Hell, BurnsWhoeverArrivesWithoutFireResistance) {
    const Experiment leap = Experiment("read a; answer 50", "cursed scroll of teleportation")
                                .with("rules = '3.0'; site = 'oracle'; hero.hp = 500");
    EXPECT_TRUE(leap.has("teleport-control").always(died_of("fires of Hell"), 2));
    EXPECT_TRUE(
        leap.has("teleport-control; fire-resistance").always(!dead() && depth() == 50 && says("find no hold"), 2));
}

TEST(Hell, BurnsWhoeverLosesItThere) {
    EXPECT_TRUE(in_hell("wait 2", "worn ring of fire resistance").always(!dead(), 2));
    EXPECT_TRUE(in_hell("remove a", "worn ring of fire resistance").always(died_of("fires of Hell"), 2));
}

TEST(Hell, CastsASavedLifeUpToTheCastle) {
    const SceneRun run = in_hell("wait", "worn amulet of life saving").run();
    EXPECT_FALSE(run.game.ending);
    EXPECT_EQ(run.game.journey ? run.game.journey->to : run.game.level.address(),
              run.game.atlas->address_of(Site::castle));
}

TEST(Hell, IsNoPlaceOfAnEditionWithGehennomNorMinetownOfOneWithHell) {
    EXPECT_THROW(Experiment("").with("site = 'hell'").run(), SceneError);
    EXPECT_THROW(Experiment("").with("rules = '3.0'; site = 'minetown'").run(), SceneError);
}

}  // namespace
}  // namespace naiad
