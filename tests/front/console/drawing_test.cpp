#include <gmock/gmock.h>

#include "front/console/canvas_text.hpp"
#include "front/console/ending.hpp"
#include "front/console/game_panels.hpp"
#include "front/console/overlay.hpp"
#include "front/console/sidebar.hpp"
#include "front/console/status_lines.hpp"
#include "player/options/setting.hpp"

namespace naiad {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Status stripling() {
    return {.name = "Name",
            .title = "Stripling",
            .attributes = {{17, 10, 9, 14, 18, 7}},
            .depth = 1,
            .place = "Dlvl:1",
            .hit_points = 16,
            .max_hit_points = 16,
            .power = 2,
            .max_power = 2,
            .armor_class = 6,
            .level = 1,
            .turn = 1};
}

TEST(Drawing, StatusLinesAreNetHacks) {
    Canvas canvas({80, 24});
    draw_status(canvas, stripling(), {});
    EXPECT_EQ(row_text(canvas, 22), "Name the Stripling  St:17 Dx:14 Co:18 In:10 Wi:9 Ch:7 Lawful");
    EXPECT_EQ(row_text(canvas, 23), "Dlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1 T:1");
}

TEST(Drawing, TheHealthBarShrinks) {
    Status status = stripling();
    status.hit_points = 8;
    Canvas canvas({80, 24});
    draw_status(canvas, status, {});
    EXPECT_TRUE((canvas[{8, 22}].style.reverse));
    EXPECT_FALSE((canvas[{9, 22}].style.reverse));
}

TEST(Drawing, ANarrowStatusKeepsWhatCanKill) {
    Status status = stripling();
    status.hunger = Hunger::fainting;
    status.conditions = {StatusCondition::blind};
    Canvas canvas({40, 12});
    draw_status(canvas, status, {});
    EXPECT_EQ(row_text(canvas, 11), "Dlvl:1 $:0 HP:16(16) Pw:2(2) Fainting Bl");
}

TEST(Drawing, ACrowdedStatusShortensConditionsBeforeItDropsFigures) {
    using enum StatusCondition;
    Status status = stripling();
    status.hunger = Hunger::hungry;
    status.burden = Burden::burdened;
    const auto line_with = [&](EnumSet<StatusCondition> conditions) {
        status.conditions = conditions;
        Canvas canvas({80, 24});
        draw_status(canvas, status, {});
        return row_text(canvas, 23);
    };
    const std::string figures = "Dlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1 T:1 Hungry ";
    EXPECT_EQ(line_with({blind, confused}), figures + "Burdened Blind Conf");
    EXPECT_EQ(line_with({blind, stunned, confused, hallucinating, levitating}),
              figures + "Burden Blnd Stun Cnf Hal Lev");
    EXPECT_EQ(line_with({stoning, blind, deaf, stunned, confused, hallucinating, levitating}),
              figures + "Brd Sto Bl Df St Cf Hl Lv");
}

TEST(Drawing, ANameStaysText) {
    Status status = stripling();
    status.name = "\033[2J%s{}" + std::string(50, 'x');
    Canvas canvas({80, 24});
    draw_status(canvas, status, {});
    EXPECT_THAT(row_text(canvas, 22), testing::AllOf(testing::StartsWith("?[2J%s{}x"), testing::EndsWith("Lawful")));
}

TEST(Drawing, BlanksPushARowAlongAndClearingEndsIt) {
    Canvas canvas({8, 2});
    canvas.write({0, 0}, "abcdefgh");
    canvas.write({0, 1}, "ijklmnop");
    canvas.insert_blanks({2, 0}, 3);
    EXPECT_EQ(row_text(canvas, 0), "ab   cde");
    canvas.clear_from({6, 0});
    canvas.clear_from({0, 2});
    EXPECT_EQ(row_text(canvas, 0), "ab   c");
    EXPECT_EQ(row_text(canvas, 1), "ijklmnop");
}

TEST(Drawing, ASmallMapScrollsToAnySquare) {
    const Layout layout({40, 12});
    Point scroll;
    whole_map.for_each([&](Point square) {
        scroll = layout.scrolled(scroll, square);
        EXPECT_TRUE((Area{{0, 1}, {39, 9}}.contains(screen_point(square, scroll))));
    });
    EXPECT_EQ(Layout({80, 24}).scrolled(scroll, {79, 20}), Point{});
}

TEST(Drawing, WrapsAtSpacesAndInsideLongWords) {
    EXPECT_THAT(wrapped("one two three", 7), ElementsAre("one two ", "three"));
    EXPECT_THAT(wrapped("abcdefgh", 3), ElementsAre("abc", "def", "gh"));
    EXPECT_THAT(wrapped("", 3), ElementsAre(""));
}

TEST(Drawing, TheCaretFollowsAWrappedPrompt) {
    Canvas canvas({12, 4});
    draw_display(canvas, {.line = "Call it: fizzy st", .after_caret = "uff", .hint = "hint"}, {});
    EXPECT_EQ(text_of(canvas), "Call it:\nfizzy stuff\nhint\n\n");
    EXPECT_EQ(canvas.cursor, (Point{8, 1}));
}

TEST(Drawing, OnlyAMenuOfOnePageLeavesTheMapInSight) {
    for (const std::size_t pages : {0U, 1U, 2U}) {
        Canvas canvas({80, 24});
        draw_display(canvas, {.rows = {{.text = "a row"}}, .footer = "a footer", .pages = pages}, {});
        EXPECT_EQ(row_text(canvas, 0).find("a row"), pages == 1 ? 40U : 0U);
    }
}

TEST(Drawing, TheSidebarSaysWhatCanBeDoneHere) {
    View view;
    view.hero = {5, 5};
    view.map[view.hero].ground = Ground::fountain;
    view.pack.assign(52, {'a', ItemClass::gem, "a rock"});
    view.monsters = {{{6, 5}, "water demon"}};
    Canvas wide({120, 24});
    draw_sidebar(wide, view, {});
    for (const char* text : {"Here: fountain", "#dip", "water demon", "a a rock", " more"}) {
        EXPECT_THAT(text_of(wide), HasSubstr(text));
    }
    view.status.conditions = {StatusCondition::levitating};
    Canvas floating({120, 24});
    draw_sidebar(floating, view, {});
    EXPECT_THAT(text_of(floating), testing::Not(HasSubstr("drink")));
    Canvas narrow({80, 24});
    draw_sidebar(narrow, view, {});
    EXPECT_EQ(text_of(narrow), std::string(24, '\n'));
}

TEST(Drawing, TheTombstoneTellsTheCause) {
    Canvas canvas({80, 24});
    draw_tombstone(canvas, stripling(), {.died = true, .cause = "killed by a water demon", .score = 12});
    EXPECT_THAT(text_of(canvas), testing::AllOf(HasSubstr("killed by a water demon"), HasSubstr("12 points")));
}

TEST(Drawing, TheNearestThresholdColoursAFigure) {
    Options options{.showexp = true, .showscore = true};
    set_option(options, "hilite_status:hitpoints/<=25%/red&bold/<=50%/light blue/always/green gold/up/yellow");
    for (const auto& [hit_points, colour] :
         {std::pair{4, Colour::red}, {5, Colour::bright_blue}, {8, Colour::bright_blue}, {9, Colour::green}}) {
        Status status = stripling();
        status.hit_points = hit_points;
        Canvas canvas({80, 24});
        draw_status(canvas, status, options);
        EXPECT_EQ((canvas[{11, 23}].style.colour), colour) << hit_points;
        EXPECT_THAT(text_of(canvas), testing::AllOf(HasSubstr("Xp:1/0"), HasSubstr("Lawful S:0")));
    }
}

TEST(Drawing, AChangeIsMarkedForSomeTurns) {
    StatusTrends trends;
    Status status = stripling();
    trends.note(status, 3);
    status.gold = 5;
    for (const int trend : {1, 1, 1, 0}) {
        trends.note(status, 3);
        EXPECT_EQ(trends.of(StatusField::gold), trend);
        ++status.turn;
    }
}

}  // namespace
}  // namespace naiad
