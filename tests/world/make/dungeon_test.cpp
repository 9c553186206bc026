#include <gmock/gmock.h>

#include <fmt/format.h>
#include "rules/turn/turn.hpp"
#include "support/dungeons.hpp"
#include "support/route.hpp"
#include "support/scenes.hpp"
#include "world/query/places.hpp"
#include "world/query/ways.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

/// What can be reached from a square with keys and searching. Only some levels ask for more.
SquareSet reach(const Level& level, Point from) {
    const bool crosses_water =
        is_any_of(level.site, Site::medusa, Site::castle, Site::water, Site::gatehouse, Site::wizard_1, Site::wizard_3);
    const bool digs = is_any_of(level.site, Site::earth, Site::gatehouse, Site::wizard_3);
    SquareSet open;
    whole_map.for_each([&](Point at) {
        const Terrain terrain = level.terrain(at);
        open.set(at, is_ground(terrain) || is_any_door(terrain) || terrain == Terrain::secret_corridor ||
                         (crosses_water && is_water(terrain)) || (digs && !level.is_impassable(at)));
    });
    SquareSet reached;
    for (std::vector<Point> frontier{from}; !frontier.empty();) {
        const Point at = frontier.back();
        frontier.pop_back();
        reached.add(at);
        open.remove(at);
        for (const Point step : compass_points) {
            if (on_map(at + step) && open.has(at + step) && allows_step(level, at, at + step))
                frontier.push_back(at + step);
        }
    }
    return reached;
}

bool is_needed(const Item& item) {
    return item.is(ItemFlag::prize) ||
           is_any_of(item.kind, ItemKind::bell_of_opening, ItemKind::candelabrum_of_invocation,
                     ItemKind::book_of_the_dead, ItemKind::amulet_of_yendor);
}

std::vector<Point> needed_squares(const Game& game) {
    const Level& level = game.level;
    std::vector<Point> squares;
    whole_map.for_each([&](Point at) {
        const Terrain terrain = level.terrain(at);
        if (is_any_of(terrain, Terrain::up_stairs, Terrain::down_stairs, Terrain::altar) || level.landing->has(at))
            squares.push_back(at);
    });
    for (const Exit& exit : level.exits) {
        if (room_at(level, exit.at, RoomKind::vault) == nullptr) squares.push_back(exit.at);
    }
    for (const Trap& trap : level.traps()) {
        if (trap.kind == TrapKind::vibrating_square || level.site == Site::castle) squares.push_back(trap.at);
    }
    for (const Item& item : level.items) {
        if (is_needed(item)) squares.push_back(item.place == Place::pack ? level.bodies[item.carrier].at : item.at);
    }
    for (const Body& body : level.bodies) {
        if (body.species().is_unique()) squares.push_back(body.at);
    }
    return squares;
}

/// Where its stairs and portals lead.
std::set<Address> ways_out(const Game& game) {
    std::set<Address> ways;
    whole_map.for_each([&](Point at) {
        if (is_any_of(game.level.terrain(at), Terrain::up_stairs, Terrain::down_stairs))
            ways.insert(end_of_stairs(game, at).value_or(Address{.depth = 0}));
    });
    for (const Exit& exit : game.level.exits) ways.insert(exit.to);
    return ways;
}

std::set<Address> neighbours_of(const Atlas& atlas, Address level) {
    std::set<Address> neighbours;
    const Site site = atlas.site_at(level);
    const Address above{level.branch, level.depth - 1};
    const Address below{level.branch, level.depth + 1};
    if (atlas.has(below) && site != Site::vibrating_square) neighbours.insert(below);
    if (level.branch == Branch::planes) return neighbours;
    if (atlas.has(above) || level == Address{}) neighbours.insert(above);
    if (level.branch != Branch::dungeons && level == atlas.entry_of(level.branch))
        neighbours.insert(atlas.branches[level.branch].entrance);
    for (const Branch branch : all_of<Branch>) {
        if (info(branch).link != Link::none && !atlas.branches[branch].adrift && atlas.branches[branch].bottom > 0 &&
            atlas.branches[branch].entrance == level)
            neighbours.insert(atlas.entry_of(branch));
    }
    if (info(site).portal_to) neighbours.insert(atlas.address_of(*info(site).portal_to));
    return neighbours;
}

/// The tests of the Quest show how each part is reached.
bool is_sealed_in_parts(const Game& game) {
    return game.level.site == Site::quest_goal && game.hero.role == Role::rogue;
}

void expect_sound(const Game& game) {
    const Level& level = game.level;
    SCOPED_TRACE(
        fmt::format("seed {}, {}, {} at {}", game.seed, name_of(game.hero.role), name_of(level.site), level.depth));
    EXPECT_EQ(find_fault(game), std::nullopt);
    EXPECT_EQ(ways_out(game), neighbours_of(*game.atlas, level.address()));
    for (const bool in_keep : {false, true}) {
        std::vector<Point> needed = needed_squares(game);
        std::erase_if(needed, [&](Point at) { return level.is_in_keep(at) != in_keep; });
        if (needed.empty() || is_sealed_in_parts(game)) continue;
        const SquareSet reached = reach(level, needed.front());
        const auto cut_off = std::ranges::find_if(needed, [&](Point at) { return !reached.has(at); });
        EXPECT_TRUE(cut_off == needed.end()) << *cut_off;
        whole_map.for_each([&](Point at) { ASSERT_TRUE(!reached.has(at) || level.is_in_keep(at) == in_keep) << at; });
    }
}

Game at(Site site, std::uint64_t seed = 1) { return taken_to(strong_game(seed), site); }

TEST(Dungeon, EveryLevelIsMadeAndAllThatIsNeededCanBeReached) {
    for (int seed = 1; seed <= setting("NAIAD_SEEDS", 3); ++seed) {
        const Game start = strong_game(seed, all_of<Role>[seed % count_of<Role>]);
        std::map<ItemKind, int> found;
        for (const Address level : levels_of(*start.atlas)) {
            const Game game = with_new_level(start, level);
            expect_sound(game);
            for (const Item& item : game.level.items) found[item.kind] += is_needed(item) ? 1 : 0;
        }
        using enum ItemKind;
        for (const ItemKind kind :
             {bell_of_opening, candelabrum_of_invocation, book_of_the_dead, amulet_of_yendor, luckstone})
            EXPECT_EQ(found[kind], 1) << name_of(kind) << ", seed " << seed;
        EXPECT_EQ(found[bag_of_holding] + found[amulet_of_reflection], 1);
    }
}

TEST(Dungeon, EveryDesignOfEverySiteIsSound) {
    for (const Role role : all_of<Role>) {
        Game start = strong_game(index_of(role) + 1, role);
        for (const Address level : levels_of(*start.atlas)) {
            if (level.branch != Branch::quest && role != Role::valkyrie) continue;
            if (start.atlas->site_at(level) == Site::ordinary && level.depth == 11)
                start.atlas.change().depths[Site::big_room] = level.depth;
            for (const Blueprint& design : blueprints_of(start.atlas->site_at(level), role)) {
                SCOPED_TRACE(design.name);
                expect_sound(with_new_level(start, level, &design));
            }
        }
    }
}

TEST(Dungeon, EveryLevelIsMadeWithTheItemsOfTheOldEdition) {
    const Game start = strong_game(1, Role::wizard, list_of_1990());
    for (const Address level : levels_of(*start.atlas)) expect_sound(with_new_level(start, level));
}

TEST(Dungeon, EveryLevelOfFiveIsSound) {
    for (int seed = 1; seed <= setting("NAIAD_SEEDS", 3); ++seed) {
        const Game start = strong_game(seed, all_of<Role>[seed % count_of<Role>], *ruleset_named("5.0"));
        for (const Address level : levels_of(*start.atlas)) expect_sound(with_new_level(start, level));
    }
}

TEST(Dungeon, EveryDesignThatIsNewInFiveIsSound) {
    for (int seed = 1; seed <= setting("NAIAD_SEEDS", 3); ++seed) {
        Game start = strong_game(seed, Role::valkyrie, *ruleset_named("5.0"));
        start.atlas.change().depths[Site::big_room] = 11;
        for (const Blueprint& design : blueprints_new_in_5_0()) {
            SCOPED_TRACE(design.name);
            if (const Address level = start.atlas->find(design.site).value();
                start.atlas->site_at(level) == design.site)
                expect_sound(with_new_level(start, level, &design));
        }
    }
}

void expect_usual_gehennom(const Atlas& atlas) {
    const auto level_of = [&](Site site) { return atlas.depths[site] - atlas.depths[Site::castle]; };
    using enum Site;
    for (const auto& [site, first, last] : {std::tuple{valley, 1, 1},
                                            {asmodeus, 2, 7},
                                            {juiblex, 4, 7},
                                            {baalzebub, 6, 9},
                                            {orcus, 10, 15},
                                            {wizard_3, 11, 16},
                                            {sanctum, 20, 24}})
        EXPECT_THAT(level_of(site), AllOf(Ge(first), Le(last))) << name_of(site);
    EXPECT_EQ(level_of(wizard_1), level_of(wizard_3) + 2);
    for (const Site tower : {gatehouse, false_tower})
        EXPECT_THAT(level_of(sanctum) - level_of(tower), AllOf(Ge(2), Le(5)));
    EXPECT_THAT(atlas.branches[Branch::vlads_tower].entrance.depth - atlas.depths[castle], AllOf(Ge(9), Le(13)));
    for (const Site site : all_of<Site>)
        EXPECT_TRUE(atlas.depths[site] == 0 || atlas.site_at(atlas.address_of(site)) == site);
}

TEST(Atlas, PutsEachPlaceAtItsDepth) {
    int big_rooms = 0;
    for (int seed = 1; seed <= 500; ++seed) {
        const Atlas atlas = draw_atlas(usual_dungeon_plan(), seed);
        const int oracle = atlas.depths[Site::oracle];
        EXPECT_THAT(atlas.branches[Branch::mines].entrance.depth, AllOf(Ge(2), Le(4)));
        EXPECT_THAT(atlas.depths[Site::minetown], AllOf(Ge(5), Le(8)));
        EXPECT_THAT(oracle, AllOf(Ge(5), Le(9)));
        EXPECT_EQ(atlas.branches[Branch::sokoban].entrance.depth, oracle + 1);
        EXPECT_THAT(atlas.branches[Branch::quest].entrance.depth - oracle, AllOf(Ge(6), Le(7)));
        EXPECT_THAT(atlas.depths[Site::castle], AllOf(Ge(25), Le(29)));
        EXPECT_THAT(atlas.depths[Site::medusa], AllOf(Ge(21), Le(atlas.depths[Site::castle] - 1)));
        expect_usual_gehennom(atlas);
        EXPECT_THAT(atlas.depths[Site::rogue_level], AllOf(Ge(15), Le(18)));
        big_rooms += atlas.depths[Site::big_room] > 0 ? 1 : 0;
    }
    EXPECT_NEAR(big_rooms, 200, 40);
}

TEST(Dungeon, TheFountainsOfSpecialLevelsAreNeverMagic) {
    for (const Site site : {Site::minetown, Site::castle, Site::juiblex, Site::astral}) {
        for (int seed = 1; seed <= 5; ++seed) {
            const Level level = at(site, seed).level;
            EXPECT_GT(level.squares_of(Terrain::fountain), 0);
            whole_map.for_each([&](Point square) { EXPECT_FALSE(level.tile(square).flags.has(TileFlag::magic)); });
        }
    }
}

TEST(Dungeon, TheOracleSitsAmongFourFountains) {
    const Game game = at(Site::oracle);
    const Point oracle = monster_of(game, Species::oracle)->at;
    EXPECT_EQ(std::ranges::count(compass_points, Terrain::fountain,
                                 [&](Point step) { return game.level.terrain(oracle + step); }),
              4);
}

TEST(Dungeon, TheAstralPlaneHasTheRidersAndAnAltarOfEachGod) {
    const Game game = at(Site::astral);
    for (const Species rider : {Species::death, Species::famine, Species::pestilence})
        EXPECT_EQ(count_monsters(game, rider), 1);
    std::multiset<Alignment> gods;
    whole_map.for_each([&](Point square) {
        if (game.level.terrain(square) == Terrain::altar) gods.insert(game.level.tile(square).alignment);
    });
    EXPECT_THAT(gods, testing::UnorderedElementsAreArray(three_alignments));
}

}  // namespace
}  // namespace naiad
