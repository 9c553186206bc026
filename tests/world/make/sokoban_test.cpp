#include <gtest/gtest.h>

#include "base/text.hpp"
#include "support/dungeons.hpp"
#include "support/route.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

// In the order of the blueprints. Each word is a boulder's column and row in the drawing, then its pushes as vi-keys.
// "!" pushes it on into the first open hole.
constexpr std::string_view solutions[] = {
    "9,7l 10,8! 10,7j! 10,5jjj! 6,5jjllllj! 5,2jjjjljllllj!", "9,7l 10,8! 10,7j! 5,7k 10,5jjj! 6,5jjllllj! 5,6ljllllj!",
    "4,7lllll 13,4jj 6,4llljljl 12,7k 13,7l! 11,7lll! 9,7lllll! 13,6jl! 12,6jll! 11,6lljl!",
    "7,7ll 9,5ljlll 11,2ljjj 12,7k 13,7l! 11,7lll! 9,7lllll! 13,6jl! 12,6ljl! 12,5jljl!",
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): the longer solutions take several lines
    "8,6jllll 4,5ljllljll 10,4jj 14,2jjjj 5,2llljllljlll 13,7k 14,7l! 12,7lll! 10,7lllll! 14,6jl! 13,6jll! "
    "10,6jlllll! 14,4jjjl!",
    "11,7l 15,7! 12,7lll! 10,5jj 13,4jjjll! 11,4llljjjl! 8,3h 10,7lllll! 4,5ljllljlllllll! 7,3jjjljlllllll!",
    "9,8llll 13,7ll 2,7lllljllllll 14,4hjjj 10,4jljj 5,4jjjljll 14,8k 15,8l! 15,7jl! 8,8ll 14,7j 13,7l 11,7j "
    "13,8k 14,8ll! 14,7jll! 13,7lljl! 12,8kllljl! 11,8k 10,8llllll! 11,7jlllll!",
    "12,8ll 7,8llllll 5,5jjljllllll 14,4hjj 2,4jjljllljllll 15,8k 16,8! 13,6k 15,7j 14,7l 13,5jj 14,8k 15,8l! "
    "15,7jl! 14,7j 13,7llj 14,8k 15,8l! 10,8l 14,7ljl! 13,8klljl! 12,8k 11,8lllll! 12,7llljl!"};

Game puzzle(const Blueprint& design) {
    const Game start = strong_game();
    Game game = with_new_level(start, start.atlas.address_of(design.site), &design);
    clear_monsters(game);
    return game;
}

/// The drawing's first square, found from its stairs.
Point origin_of(const Blueprint& design, const Level& level) {
    const std::string_view before = design.map.substr(0, design.map.find('>'));
    const Point stairs{static_cast<int>(before.size() - before.rfind('\n')) - 1,
                       static_cast<int>(std::ranges::count(before, '\n')) - 1};
    return level.find(Terrain::down_stairs) - stairs;
}

void step(Session& session, Point to) {
    session.submit({.verb = Verb::move, .direction = direction_to(hero_square(session), to)});
}

/// Without touching a boulder or a hole.
bool walk(Session& session, Point goal) {
    for (int steps = 0; steps < 200 && hero_square(session) != goal; ++steps) {
        const Level& level = session.game().level;
        const Point next = next_square(level, hero_square(session), goal, [&](Point at) {
            return !is_rock(level.terrain(at)) && !level.has_boulder(at) && level.trap_at(at) == nullptr ? 1 : 0;
        });
        if (next == nowhere) return false;
        step(session, next);
    }
    return hero_square(session) == goal;
}

bool push(Session& session, Point boulder, std::string_view keys) {
    for (const char key : keys) {
        const Point way = key == '!' ? Point{1, 0} : four_sides[std::string_view("kljh").find(key)];
        do {
            if (!walk(session, boulder - way)) return false;
            step(session, boulder);
            if (hero_square(session) != boulder) return false;
            boulder = boulder + way;
        } while (key == '!' && session.game().level.has_boulder(boulder));
    }
    return true;
}

TEST(Sokoban, EachPuzzleIsSolvedWithoutBreakingARule) {
    ASSERT_EQ(sokoban_blueprints().size(), std::size(solutions));
    for (int index = 0; const Blueprint& design : sokoban_blueprints()) {
        SCOPED_TRACE(index);
        Session session(puzzle(design));
        const Point origin = origin_of(design, session.game().level);
        for (const std::string& word : split(solutions[index++], " ")) {
            const Point boulder{std::stoi(word), std::stoi(word.substr(word.find(',') + 1))};
            ASSERT_TRUE(push(session, origin + boulder, word.substr(word.find_first_of("hjkl!")))) << word;
        }
        EXPECT_TRUE(session.game().level.traps().empty());
        EXPECT_EQ(session.game().hero.luck, 0);
    }
}

TEST(Sokoban, ABoulderRollsOnlyAlongRowsAndColumns) {
    Game game = puzzle(sokoban_blueprints().front());
    hand_over(game, "plate mail");
    const Point boulder = origin_of(sokoban_blueprints().front(), game.level) + Point{9, 7};
    put_hero(game, boulder + Point{-1, 1});
    Session session(game);
    step(session, boulder);
    EXPECT_TRUE(said(session, "in vain"));
    EXPECT_TRUE(session.game().level.has_boulder(boulder));
}

TEST(Sokoban, BreakingABoulderCostsLuck) {
    Game game = puzzle(sokoban_blueprints().front());
    const char wand = hand_over(game, "wand of striking (0:5)");
    put_hero(game, origin_of(sokoban_blueprints().front(), game.level) + Point{4, 2});
    Session session(game);
    session.submit({.verb = Verb::zap, .direction = Direction::east, .item = wand});
    EXPECT_EQ(session.game().hero.luck, -1);
}

TEST(Sokoban, AHoleTakesEvenAHeroWhoFlies) {
    Game game = puzzle(sokoban_blueprints()[2]);
    const Point hole = square_of(game.level, TrapKind::hole);
    put_hero(game, hole - Point{1, 0});
    Session session(game);
    step(session, hole);
    EXPECT_EQ(session.game().level.site, Site::sokoban_1);
}

}  // namespace
}  // namespace naiad
