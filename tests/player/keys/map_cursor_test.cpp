#include "player/keys/map_cursor.hpp"

#include <gmock/gmock.h>

namespace naiad {
namespace {

/// A room from 10 to 14 with a door at 15, and a corridor on to 20. Items lie at 13, at 14 out of sight, and at 18.
Point cursor_after(const PromptOptions& options, std::u32string_view typed) {
    View view{.hero = {10, 5}};
    for (int x = 10; x <= 20; ++x)
        view.map[{x, 5}] =
            x < 15 ? Cell{.symbol = '.', .ground = Ground::floor} : Cell{.symbol = '#', .ground = Ground::corridor};
    view.map[{15, 5}].ground = Ground::doorway;
    for (const int x : {13, 14, 18}) {
        view.map[{x, 5}].shown = Shown::item;
        view.map[{x, 5}].marks.set(CellMark::in_sight, x != 14);
    }
    const Surroundings around{.view = &view, .options = &options};
    MapCursor cursor("Where?", view.hero);
    for (const Key key : typed) cursor.press(key, around);
    return std::get<Answer>(cursor.press('.', around)).at - view.hero;
}

TEST(MapCursor, FiltersItsTargets) {
    EXPECT_EQ(cursor_after({}, U"oo").x, 4);
    EXPECT_EQ(cursor_after({}, U"ooo").x, 8);
    EXPECT_EQ(cursor_after({}, U"aaa").x, 5);
    EXPECT_EQ(cursor_after({.whatis_filter = TargetFilter::view}, U"oo").x, 8);
    EXPECT_EQ(cursor_after({.whatis_filter = TargetFilter::area}, U"ooo").x, 3);
    EXPECT_EQ(cursor_after({}, U"\"oo").x, 8);
}

TEST(MapCursor, ListsItsTargets) {
    EXPECT_EQ(cursor_after({.whatis_menu = true}, U"oc").x, 8);
    EXPECT_EQ(cursor_after({}, U"!ob").x, 4);
}

TEST(MapCursor, SkipsOverLikeSquares) {
    EXPECT_EQ(cursor_after({}, U"L").x, 8);
    EXPECT_EQ(cursor_after({.whatis_moveskip = true}, U"L").x, 2);
    EXPECT_EQ(cursor_after({}, U"*LL").x, 3);
}

}  // namespace
}  // namespace naiad
