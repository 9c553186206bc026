#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <regex>
#include <set>

#include "base/text.hpp"
#include "support/dungeons.hpp"
#include "support/route.hpp"
#include "support/sessions.hpp"
#include "world/make/site_maker.hpp"
#include "world/make/sokoban_solutions.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

const Blueprint& puzzle_named(std::string_view name) {
    const auto found = std::ranges::find(sokoban_blueprints(), name, &Blueprint::name);
    if (found == sokoban_blueprints().end()) throw std::logic_error("there is no puzzle " + std::string(name));
    return *found;
}

Game puzzle(const Blueprint& design, const Game& start = strong_game()) {
    return with_new_level(start, start.atlas->address_of(design.site), &design);
}

/// Counted from the drawing's first square.
std::vector<Point> drawn_squares(const Blueprint& design, char wanted) {
    std::vector<Point> squares;
    for (Point at{0, -1}; const char symbol : design.map) {
        if (symbol == wanted) squares.push_back(at);
        at = symbol == '\n' ? Point{0, at.y + 1} : at + Point{1, 0};
    }
    return squares;
}

/// The drawing's first square, found from its stairs.
Point origin_of(const Blueprint& design, const Level& level) {
    return level.find(Terrain::down_stairs) - drawn_squares(design, '>').at(0);
}

/// The worst case: a mimic on every square that may get one. The zoo is empty.
Game puzzle_full_of_mimics(const Blueprint& design) {
    Blueprint infested = design;
    infested.legend = {};
    for (const Mark& mark : design.legend)
        infested.legend.push_back(mark.symbol == 'm' ? Mark{'m', "giant mimic"} : mark);
    Game game = puzzle(infested);
    clear_monsters(game, Species::giant_mimic);
    return game;
}

void step(Session& session, Point to) {
    session.submit({.verb = Verb::move, .direction = direction_to(hero_square(session), to)});
}

/// On a way that touches no boulder, hole or monster before its end.
Point next_clear_square(const Session& session, Point goal) {
    const Level& level = session.game().level;
    return next_square(level, hero_square(session), goal, [&](Point at) {
        const bool taken = level.has_boulder(at) || level.trap_at(at) != nullptr || level.body_at(at) != nullptr;
        return is_rock(level.terrain(at)) || taken ? 0 : 1;
    });
}

bool walk(Session& session, Point goal) {
    for (int steps = 0; steps < 200 && hero_square(session) != goal; ++steps) {
        const Point next = next_clear_square(session, goal);
        if (next == nowhere) return false;
        step(session, next);
    }
    return hero_square(session) == goal;
}

bool push_once(Session& session, Point boulder, Point way) {
    if (!session.game().level.has_boulder(boulder) || !walk(session, boulder - way)) return false;
    step(session, boulder);
    return hero_square(session) == boulder;
}

bool push(Session& session, Point boulder, const std::string& keys) {
    static const std::regex run("([kljh])(!|[0-9]*)");
    for (std::sregex_iterator found(keys.begin(), keys.end(), run); found != std::sregex_iterator(); ++found) {
        const Point way = four_sides[std::string_view("kljh").find(found->str(1))];
        const std::string count = found->str(2);
        const int times = count == "!" ? map_width : whole_number<int>(count).value_or(1);
        for (int done = 0; done < times && session.game().level.has_boulder(boulder); ++done) {
            if (!push_once(session, boulder, way)) return false;
            boulder = boulder + way;
        }
    }
    return session.game().level.has_boulder(boulder) != keys.ends_with('!');
}

/// Plays one word of a solution.
bool move_boulder(Session& session, Point origin, const std::string& word) {
    const Point boulder{std::stoi(word), std::stoi(word.substr(word.find(',') + 1))};
    return push(session, origin + boulder, word.substr(word.find_first_of("hjkl")));
}

/// Those that the hero can walk up to, and those that are then within reach.
void slay_mimics(Session& session, Point origin, const std::vector<Point>& lairs) {
    const auto slay = [&](Point lair) {
        const Body* mimic = session.game().level.body_at(origin + lair);
        return mimic != nullptr && !mimic->is_hero() && walk(session, origin + lair);
    };
    while (std::ranges::any_of(lairs, slay)) {
    }
}

/// The stairs up, or on the last level the zoo.
Point goal_of(const Blueprint& design) {
    return drawn_squares(design, design.site == Site::sokoban_4 ? 'z' : '<').at(0);
}

void expect_solved_by(const SokobanSolution& solution) {
    const Blueprint& design = puzzle_named(solution.name);
    Session session(puzzle_full_of_mimics(design));
    const Point origin = origin_of(design, session.game().level);
    const Point goal = origin + goal_of(design);
    for (const std::string& word : split(solution.pushes, " ")) {
        slay_mimics(session, origin, drawn_squares(design, 'm'));
        ASSERT_EQ(next_clear_square(session, goal), nowhere) << "the way is open before " << word;
        ASSERT_TRUE(move_boulder(session, origin, word)) << word;
    }
    EXPECT_TRUE(session.game().level.traps().empty());
    const Point before_last_hole = hero_square(session);
    slay_mimics(session, origin, drawn_squares(design, 'm'));
    EXPECT_NE(next_clear_square(session, goal), nowhere);
    EXPECT_NE(next_clear_square(session, session.game().level.find(Terrain::down_stairs)), nowhere);
    EXPECT_TRUE(move_boulder(session, origin, std::string(solution.spare)));
    EXPECT_EQ(hero_square(session), before_last_hole);
    EXPECT_EQ(session.game().hero.luck, 0);
}

TEST(Sokoban, EachPuzzleIsSolvedWithoutBreakingARuleAndWithABoulderToSpare) {
    for (const Blueprint& design : sokoban_blueprints()) {
        SCOPED_TRACE(design.name);
        const SokobanSolution* solution = std::ranges::find(sokoban_solutions, design.name, &SokobanSolution::name);
        ASSERT_NE(solution, std::end(sokoban_solutions));
        expect_solved_by(*solution);
    }
}

TEST(Sokoban, EachLevelHasSixPuzzlesWithWallsOfTheirOwn) {
    std::map<Site, int> puzzles;
    std::set<std::string> walls;
    for (const Blueprint& design : sokoban_blueprints()) {
        ++puzzles[design.site];
        walls.insert(std::regex_replace(std::string(design.map), std::regex("[^-|\n]"), " "));
    }
    EXPECT_THAT(puzzles, testing::AllOf(testing::SizeIs(4), testing::Each(testing::Pair(testing::_, 6))));
    EXPECT_EQ(walls.size(), sokoban_blueprints().size());
}

TEST(Sokoban, EachPuzzleIsAsLargeAsItsLevelAsks) {
    using Bounds = testing::Matcher<std::ptrdiff_t>;
    struct Figures {
        Bounds columns, rows, boulders, holes;
    };
    const auto between = [](int least, int most) -> Bounds {
        return testing::AllOf(testing::Ge(least), testing::Le(most));
    };
    const std::map<Site, Figures> figures{
        {Site::sokoban_1, {between(14, 29), between(12, 17), between(10, 12), between(9, 10)}},
        {Site::sokoban_2, {between(14, 29), between(12, 17), between(16, 20), between(12, 15)}},
        {Site::sokoban_3, {between(14, 29), between(12, 17), between(13, 16), between(10, 11)}},
        {Site::sokoban_4, {between(25, 27), between(16, 19), between(18, 20), between(16, 18)}}};
    for (const Blueprint& design : sokoban_blueprints()) {
        SCOPED_TRACE(design.name);
        const Figures& wanted = figures.at(design.site);
        EXPECT_THAT(size_of(design).x, wanted.columns);
        EXPECT_THAT(size_of(design).y, wanted.rows);
        EXPECT_THAT(std::ssize(drawn_squares(design, '`')), wanted.boulders);
        EXPECT_THAT(std::ssize(drawn_squares(design, '^')), wanted.holes);
    }
}

/// What lies outside the zoo, but for the prize.
std::map<ItemClass, int> puzzle_stock(const Level& level) {
    std::map<ItemClass, int> stock;
    for (const Item& item : level.items) {
        if (item.place != Place::floor || item.is(ItemFlag::prize)) continue;
        if (room_at(level, item.at, RoomKind::zoo) == nullptr) ++stock[item.item_class()];
    }
    return stock;
}

void expect_stock_clear_of_the_puzzle(const Blueprint& design, const Level& level) {
    std::map<ItemClass, int> wanted{{ItemClass::food, 4}, {ItemClass::ring, 1}, {ItemClass::wand, 1}};
    wanted[ItemClass::rock] = static_cast<int>(drawn_squares(design, '`').size());
    if (design.site == Site::sokoban_1) wanted[ItemClass::scroll] = 2;
    if (design.site == Site::sokoban_4) wanted[ItemClass::scroll] = 1;
    EXPECT_EQ(puzzle_stock(level), wanted);
    for (const Point hole : drawn_squares(design, '^'))
        EXPECT_TRUE(level.pile(origin_of(design, level) + hole).empty());
    EXPECT_EQ(level.traps().size(), drawn_squares(design, '^').size());
}

void expect_no_monsters_but_mimics(const Blueprint& design, const Level& level) {
    int mimics = 0;
    for (const Body& body : level.bodies) {
        if (body.is_hero() || room_at(level, body.at, RoomKind::zoo) != nullptr) continue;
        ++mimics;
        EXPECT_EQ(body.form, Species::giant_mimic);
        EXPECT_EQ(body.disguise, ItemKind::boulder);
        EXPECT_THAT(drawn_squares(design, 'm'), testing::Contains(body.at - origin_of(design, level)));
    }
    EXPECT_EQ(mimics, design.site == Site::sokoban_4 ? 2 : 0);
}

TEST(Sokoban, WhatIsScatteredLeavesThePuzzleAsItIsDrawn) {
    for (int seed = 1; seed <= setting("NAIAD_SEEDS", 5); ++seed) {
        const Game start = strong_game(seed);
        for (const Blueprint& design : sokoban_blueprints()) {
            SCOPED_TRACE(fmt::format("{}, seed {}", design.name, seed));
            const Game game = puzzle(design, start);
            expect_stock_clear_of_the_puzzle(design, game.level);
            expect_no_monsters_but_mimics(design, game.level);
        }
    }
}

TEST(Sokoban, APuzzleMayHoldEitherPrize) {
    std::set<ItemKind> prizes;
    for (int seed = 1; seed <= 12; ++seed) {
        const Game game = puzzle(puzzle_named("the crown"), strong_game(seed));
        for (const Item& item : game.level.items) {
            if (item.is(ItemFlag::prize)) prizes.insert(item.kind);
        }
    }
    EXPECT_EQ(prizes, (std::set{ItemKind::bag_of_holding, ItemKind::amulet_of_reflection}));
}

TEST(Sokoban, ABoulderRollsOnlyAlongRowsAndColumns) {
    Game game = puzzle(puzzle_named("the mill wheel"));
    hand_over(game, "plate mail");
    const Point boulder = game.level.find(Terrain::down_stairs) + Point{1, 0};
    put_hero(game, boulder + Point{-1, 1});
    Session session(game);
    step(session, boulder);
    EXPECT_TRUE(said(session, "in vain"));
    EXPECT_TRUE(session.game().level.has_boulder(boulder));
}

TEST(Sokoban, BreakingABoulderCostsLuck) {
    Game game = puzzle(puzzle_named("the mill wheel"));
    const char wand = hand_over(game, "wand of striking (0:5)");
    put_hero(game, game.level.find(Terrain::down_stairs) + Point{1, 1});
    Session session(game);
    session.submit({.verb = Verb::zap, .direction = Direction::north, .item = wand});
    EXPECT_EQ(session.game().hero.luck, -1);
}

TEST(Sokoban, AHoleTakesEvenAHeroWhoFlies) {
    Game game = puzzle(puzzle_named("the honeycomb"));
    const Point hole = square_of(game.level, TrapKind::hole);
    put_hero(game, hole - Point{1, 0});
    Session session(game);
    step(session, hole);
    EXPECT_EQ(session.game().level.site, Site::sokoban_1);
}

}  // namespace
}  // namespace naiad
