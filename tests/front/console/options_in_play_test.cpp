// What each option does to a game, as a player meets it.
#include <gmock/gmock.h>

#include "front/console/game_panels.hpp"
#include "front/console/player.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view three_things = "hero.carrying = ['apple', 'dagger', 'pear']";

Canvas screen_of(Player& player) {
    Canvas canvas({80, 24});
    player.console.paint(canvas);
    return canvas;
}

Glyph glyph_at(Player& player, Point offset) { return screen_of(player)[screen_point(scene_centre + offset, {})]; }

/// The screen after the keys.
std::string shown_with(std::string_view options, std::string_view scene, std::u32string_view keys) {
    return Player(scene, "OPTIONS=" + std::string(options)).type(keys);
}

std::string pack_with(std::string_view options, std::string_view scene, std::u32string_view keys) {
    Player player(scene, "OPTIONS=" + std::string(options));
    player.type(keys);
    return player.pack();
}

TEST(MenuSearch, MarksTheLinesThatMatchAndNoOthers) {
    EXPECT_EQ(pack_with("menustyle:partial", three_things, U"D:DAG?er\r\r"), "an apple\na pear\n");
    EXPECT_EQ(pack_with("menustyle:partial", three_things, U"D:p*e\r:apple\r\r"), "a dagger\nan apple\n");
    EXPECT_THAT(shown_with("menustyle:partial", three_things, U"D:abc"), HasSubstr("Search for: abc"));
    EXPECT_THAT(shown_with("menustyle:partial", three_things, U"D:[abc]\r"), HasSubstr("No line matches."));
    EXPECT_EQ(pack_with("menustyle:partial", three_things, U"Db:ac\033\r"), "an apple\na pear\n");
}

TEST(MenuSearch, PicksOneLineOnlyIfNoOtherMatches) {
    Player player(three_things);
    player.type(U"d*:p\r");
    EXPECT_EQ(std::ranges::count(player.console.display().rows, true, &Row::current), 2);
    player.type(U":p*ar\r");
    EXPECT_EQ(player.pack(), "a dagger\nan apple\n");
}

TEST(MenuSearch, TurnsToThePageOfAText) {
    EXPECT_THAT(Player("").type(U"?"), Not(HasSubstr("#quaff")));
    EXPECT_THAT(Player("").type(U"?:#quaff\r"), HasSubstr("#quaff"));
}

TEST(OptionsInPlay, ExceptionsMatchTheSingularAndYieldToWhatWasThrown) {
    constexpr std::string_view rules =
        "OPTIONS=pickup_types:%\nAUTOPICKUP_EXCEPTION=\"<*arrow\"\nAUTOPICKUP_EXCEPTION=\">*corpse\"\n"
        "AUTOPICKUP_EXCEPTION=\">*dagger\"\n";
    Player player("place = {at = [1, 0], items = ['5 arrows', '2 newt corpses']}", rules);
    player.type(U"l");
    EXPECT_EQ(player.pack(), "5 arrows\n");
    for (const bool fetches : {true, false}) {
        Player thrower("map = ['----', '|@.|', '----']\nhero.carrying = 'dagger'",
                       std::string(rules) + (fetches ? "" : "OPTIONS=!pickup_thrown"));
        thrower.type(U"tall");
        EXPECT_EQ(thrower.pack(), fetches ? "a dagger (at the ready)\n" : "");
    }
}

TEST(OptionsInPlay, PushweaponKeepsTheOldWeaponAsTheSpare) {
    constexpr std::string_view scene = "hero.carrying = ['dagger', 'mace', 'pick-axe']";
    EXPECT_THAT(pack_with("pushweapon", scene, U"wawb"), HasSubstr("a dagger (alternate"));
    EXPECT_THAT(pack_with("pushweapon", scene, U"wawbac\033"), HasSubstr("a dagger\na mace (alternate"));
    EXPECT_THAT(pack_with("", scene, U"wawb"), Not(HasSubstr("alternate")));
}

TEST(OptionsInPlay, WhatAStepRunsInto) {
    constexpr std::string_view pet = "place = {at = [1, 0], monster = 'tame kitten'}";
    EXPECT_THAT(shown_with("!safe_pet", pet, U"l"), HasSubstr("Really attack"));
    EXPECT_THAT(shown_with("", pet, U"l"), Not(HasSubstr("Really attack")));
    constexpr std::string_view cell = "map = ['---', '|@+', '---']";
    EXPECT_THAT(shown_with("!autoopen", cell, U"l"), HasSubstr("That door is closed."));
    EXPECT_THAT(shown_with("", cell, U"l"), HasSubstr("The door"));
    EXPECT_THAT(shown_with("mention_walls", cell, U"h"), StartsWith("It's a wall."));
    EXPECT_THAT(shown_with("mention_walls", cell, U"H"), StartsWith("It's a wall."));
    EXPECT_THAT(shown_with("mention_walls", "place = {at = [1, 1], feature = 'open door'}", U"n"),
                StartsWith("You can't move diagonally into"));
    EXPECT_THAT(shown_with("mention_walls", "place = {at = [3, 0], monster = 'tame brown mold'}", U"L"),
                StartsWith("A brown mold blocks your path."));
    EXPECT_THAT(shown_with("", cell, U"h"), StartsWith("\n"));
}

TEST(OptionsInPlay, ThePackAndItsLetters) {
    EXPECT_EQ(pack_with("!sortpack", three_things, U""), "an apple\na dagger\na pear\n");
    EXPECT_THAT(shown_with("!sortpack", three_things, U"i"), Not(HasSubstr("Weapons")));
    EXPECT_THAT(shown_with("!sortpack,menustyle:p", three_things, U"D"),
                testing::ContainsRegex("a - an apple\n.*b - a dagger"));
    EXPECT_THAT(shown_with("!fixinv", three_things, U"dai"), HasSubstr("a - a dagger"));
    EXPECT_THAT(shown_with("!fixinv", three_things, U"da,"), HasSubstr("c - an apple"));
    EXPECT_THAT(shown_with("", three_things, U"da,"), HasSubstr("a - an apple"));
}

TEST(OptionsInPlay, HowItemsAreNamed) {
    Game game = session_of("hero.carrying = 'dagger'").game();
    for (Item& item : game.level.pack(game.hero_body())) item.known |= {Known::beatitude, Known::number};
    EXPECT_EQ(pack_line(Session(game), 'a'), "a +0 dagger");
    static_cast<Preferences&>(game.settings) = options_of("OPTIONS=!implicit_uncursed,wizweight").preferences();
    EXPECT_EQ(pack_line(Session(game), 'a'), "an uncursed +0 dagger");
    game.settings.mode = Mode::wizard;
    EXPECT_EQ(pack_line(Session(game), 'a'), "an uncursed +0 dagger (10 aum)");
}

TEST(OptionsInPlay, WhatIsTold) {
    EXPECT_THAT(shown_with("", three_things, U"da"), HasSubstr("You drop"));
    EXPECT_THAT(shown_with("!verbose", three_things, U"da"), Not(HasSubstr("You drop")));
    EXPECT_THAT(shown_with("!verbose", "", U";"), StartsWith("Pick an object.\n"));
    for (const bool on : {true, false}) {
        Player player("hero.carrying = 'scroll of scare monster'", on ? "" : "OPTIONS=!acoustics");
        player.type(U"ra");
        EXPECT_EQ(player.told().find("You hear") != std::string::npos, on);
    }
    EXPECT_THAT(shown_with("", "", U"#pray\rx"), HasSubstr("Press one of"));
    EXPECT_THAT(shown_with("!cmdassist", "", U"#pray\rx"), Not(HasSubstr("Press one of")));
    EXPECT_THAT(shown_with("!help", "", U"//."), StartsWith("@   human"));
    Player brief(three_things, "OPTIONS=msghistory:2");
    brief.type(U"dadb");
    EXPECT_EQ(brief.told(), "You drop an apple.\nYou drop a dagger.");
}

TEST(OptionsInPlay, GoldIsUncursedOrUnknown) {
    EXPECT_THAT(shown_with("", "hero.gold = 7", U"IU"), HasSubstr("7 gold"));
    EXPECT_THAT(shown_with("goldX", "hero.gold = 7", U"IX"), HasSubstr("7 gold"));
    EXPECT_THAT(shown_with("goldX", "hero.gold = 7", U"D"), HasSubstr("X - Items not known"));
}

TEST(OptionsInPlay, EachMenuStyleAsksInItsOwnWay) {
    constexpr std::string_view rest = "a dagger\nan apple\n";
    EXPECT_EQ(pack_with("menustyle:full", three_things, U"D%\rc\r"), rest);
    EXPECT_EQ(pack_with("menustyle:partial", three_things, U"Dc\r"), rest);
    EXPECT_EQ(pack_with("menustyle:combination", three_things, U"D%\rbc\r"), rest);
    EXPECT_EQ(pack_with("menustyle:traditional", three_things, U"D%\rny"), rest);
    EXPECT_EQ(pack_with("menustyle:traditional", three_things, U"Dm\rc\r"), rest);
    EXPECT_EQ(pack_with("menustyle:traditional", three_things, U"D%a\r"), "a dagger\n");
    EXPECT_EQ(pack_with("menustyle:traditional", three_things, U"D\rna"), "a dagger\n");
    EXPECT_EQ(pack_with("menustyle:traditional", three_things, U"Da\r,yq"), "a dagger\n");
    EXPECT_THAT(shown_with("menustyle:traditional", three_things, U"Dwand\r"), HasSubstr("nothing of that sort"));
}

TEST(OptionsInPlay, HowMenusLookAndWhichKeysTheyTake) {
    EXPECT_THAT(shown_with("force_invmenu", three_things, U"e"), HasSubstr("a - an apple"));
    EXPECT_THAT(shown_with("menu_objsyms,menustyle:p", three_things, U"D"), HasSubstr("Weapons  (')')"));
    EXPECT_EQ(pack_with("menu_select_all:;,menustyle:p", three_things, U"D;\r"), "");
    EXPECT_THAT(shown_with("lootabc", "hero.carrying = 'sack'", U"aa"), HasSubstr("b - Put something in"));
    EXPECT_THAT(shown_with("lootabc", "hero.carrying = 'sack'", U"aab"), HasSubstr("anything to put in"));
    Player player(three_things, "OPTIONS=!menu_overlay,menu_headings:inverse");
    EXPECT_THAT(player.type(U"i"), StartsWith("Weapons\n"));
    EXPECT_EQ(screen_of(player)[Point{}].style, Style{.reverse = true});
}

TEST(OptionsInPlay, CommandsByName) {
    EXPECT_THAT(shown_with("extmenu", "", U"#pr"), HasSubstr("pray         pray to your god\n"));
    EXPECT_THAT(shown_with("extmenu", "", U"#pra"), HasSubstr("Are you sure"));
    EXPECT_THAT(Player("", "AUTOCOMPLETE=drop").type(U"#d"), StartsWith("# drop\n"));
    EXPECT_THAT(Player("", "AUTOCOMPLETE=!pray").type(U"#pra\r"), StartsWith("Unknown command"));
    EXPECT_THAT(Player("", "AUTOCOMPLETE=!pray").type(U"#pray\r"), StartsWith("Are you sure"));
    EXPECT_THAT(shown_with("ignintr", "", U"\3"), Not(HasSubstr("Really quit")));
    EXPECT_FALSE(Player("", "OPTIONS=!altmeta").console.takes_meta());
}

TEST(OptionsInPlay, Clicks) {
    const auto after_click = [](std::string_view options, Point offset, bool secondary,
                                std::u32string_view keys = U"") {
        Player player("here = 'fountain'", options);
        player.type(U"");
        player.console.point_at(scene_centre + offset, secondary);
        const std::string screen = player.type(keys);
        return std::pair(screen, hero_offset(player.console.session()));
    };
    EXPECT_EQ(after_click("", {2, 0}, false).second, (Point{2, 0}));
    EXPECT_EQ(after_click("OPTIONS=!travel", {2, 0}, false).second, Point{});
    EXPECT_THAT(shown_with("!travel", "", U"_"), StartsWith("The option travel is off."));
    EXPECT_THAT(after_click("", {2, 0}, true).first, StartsWith("floor"));
    EXPECT_THAT(after_click("OPTIONS=!clicklook", {2, 0}, true).first, StartsWith("\n"));
    EXPECT_THAT(after_click("OPTIONS=herecmd_menu", {}, false, U"a").first, StartsWith("Drink from the fountain?"));
    EXPECT_EQ(after_click("OPTIONS=herecmd_menu", {1, 0}, false).second, Point{});
    EXPECT_EQ(after_click("OPTIONS=herecmd_menu", {1, 0}, false, U"m").second, (Point{1, 0}));
}

TEST(OptionsInPlay, TheCursorTellsWhereItIs) {
    EXPECT_THAT(shown_with("!autodescribe", "", U";l"), StartsWith("Pick an object."));
    EXPECT_THAT(Player("", "OPTIONS=!autodescribe\nBIND=#:getpos.autodescribe").type(U";#l"), StartsWith("floor"));
    EXPECT_THAT(shown_with("whatis_coord:c", "", U";l"), HasSubstr("(east)"));
    EXPECT_THAT(shown_with("whatis_coord:c", "", U";llk."), HasSubstr("(1n,2e)"));
    EXPECT_THAT(shown_with("whatis_coord:f", "", U";hhj"), HasSubstr("(1south,2west)"));
    EXPECT_EQ(coordinates_of({7, 3}, {}, Coordinates::map), " <7,3>");
    EXPECT_EQ(coordinates_of({7, 3}, {}, Coordinates::screen), " [05,07]");
}

TEST(OptionsInPlay, TheMap) {
    constexpr std::string_view scene =
        "hero.race = 'dwarf'\nplace = [{at = [1, 0], monster = 'tame kitten'}, {at = [2, 0], monster = "
        "'raven'}]";
    Player usual(scene);
    EXPECT_EQ(glyph_at(usual, {}).text(), U"@");
    EXPECT_EQ(glyph_at(usual, {2, 0}).style, Style{.colour = Colour::black});
    Player own(scene, "OPTIONS=showrace,petattr:u,standout,!use_darkgray");
    EXPECT_EQ(glyph_at(own, {}).text(), U"h");
    EXPECT_EQ(glyph_at(own, {1, 0}).style, (Style{.colour = Colour::white, .bold = true, .underline = true}));
    EXPECT_EQ(glyph_at(own, {2, 0}).style, (Style{.colour = Colour::blue, .bold = true}));
    Player plain(scene, "OPTIONS=!use_inverse");
    EXPECT_TRUE(glyph_at(usual, {1, 0}).style.reverse);
    EXPECT_FALSE(glyph_at(plain, {1, 0}).style.reverse);

    View view;
    view.map[{1, 0}] = {.symbol = '.', .ground = Ground::dark_floor};
    for (const bool on : {true, false}) {
        Canvas canvas({80, 24});
        draw_map(canvas, view, {}, {}, {.dark_room = on});
        EXPECT_EQ(row_text(canvas, 1), on ? "." : "");
    }
}

TEST(OptionsInPlay, ASmallScreenScrollsByTheMarginAndTheAmount) {
    const Layout layout({40, 24});
    EXPECT_EQ(layout.scrolled({}, {37, 5}, 3, 10), Point{});
    EXPECT_EQ(layout.scrolled({}, {38, 5}, 3, 10), (Point{10, 0}));
    EXPECT_EQ(layout.scrolled({}, {60, 5}, 3, 10), (Point{23, 0}));
}

TEST(OptionsInPlay, TheStatusLines) {
    Player three("hero.has = 'blindness'", "OPTIONS=statuslines:3");
    EXPECT_THAT(row_text(screen_of(three), 22), StartsWith("$:0 HP:"));
    EXPECT_EQ(row_text(screen_of(three), 23), "Dlvl:1 T:1 Blind");
    EXPECT_THAT(shown_with("!status_updates", "", U""), Not(HasSubstr("HP:")));
}

TEST(OptionsInPlay, AHeroMayStartBlindWithoutArmorOrWithAKit) {
    NewGame setup{.character = options_of("OPTIONS=role:val,blind,nudist").character({}),
                  .wizard_kit = {"magic marker"}};
    const View view = Session(setup).view();
    EXPECT_EQ(view.status.conditions, EnumSet<StatusCondition>{StatusCondition::blind});
    EXPECT_EQ(view.status.armor_class, 10);
    EXPECT_THAT(pack_line(Session(setup), 'c'), HasSubstr("food ration"));
    setup.mode = Mode::wizard;
    EXPECT_EQ(Session(setup).view().pack.size(), view.pack.size() + 1);
}

TEST(Pack, SaysWhenNothingIsUsedUp) {
    EXPECT_THAT(shown_with("", three_things, U"Ix"), HasSubstr("Nothing that you have used up"));
}

}  // namespace
}  // namespace naiad
