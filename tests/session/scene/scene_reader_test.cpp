// Reading a scene: the forms that it may take, its limits, and what is said of mistakes.
#include <gmock/gmock.h>

#include "session/scene/report.hpp"
#include "support/scenes.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view plain = R"(map = """
|.@.|
"""
here = "magic fountain"
do = ["move east", "wield a"]

[[place]]
at = [-1, 0]
monster = "asleep gnome lord"

[hero]
role = "wizard"
has = ["see-invisible"]
carrying = ["blessed +2 long sword"]
)";

std::string report_text(std::string_view scene) { return json_report(run_text(scene)); }

std::string complaint(std::string_view scene) {
    try {
        run_scene(read_scene(scene, "my.toml"), 1);
    } catch (const SceneError& error) {
        return error.what();
    }
    return "";
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (; times > 0; --times) all += text;
    return all;
}

TEST(SceneFile, MayComeFromWindows) {
    std::string windows = "\xef\xbb\xbf";
    for (const char letter : plain) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    EXPECT_EQ(report_text(windows), report_text(plain));
}

TEST(SceneFile, MayBeJson) {
    constexpr std::string_view as_json =
        R"( {"map": ["|.@.|"], "here": "magic fountain", "do": ["move east", "wield a"],
        "place": [{"at": [-1, 0], "monster": "asleep gnome lord"}],
        "hero": {"role": "wizard", "has": ["see-invisible"], "carrying": ["blessed +2 long sword"]}})";
    EXPECT_EQ(report_text(as_json), report_text(plain));
    EXPECT_EQ(report_text("\xef\xbb\xbf" + std::string(as_json)), report_text(plain));
}

TEST(SceneFile, CaseSpacingAndBracketsRoundOneValueDoNotMatter) {
    EXPECT_EQ(report_text(R"(
        MAP = "|.@.|"
        Here = " Magic  Fountain "
        Do = ["MOVE  East", "Wield a "]
        Place = {At = [-1, 0], Monster = "Asleep Gnome Lord"}
        Hero = {Role = "WIZARD", Has = "See Invisible", Carrying = "Blessed +2 Long Sword"})"),
              report_text(plain));
}

TEST(SceneFile, CaseMattersInAnInventoryLetter) {
    EXPECT_TRUE(said(run_text("do = ['drop A']\nhero.carrying = ['apple']"), "You don't have that object."));
}

TEST(SceneMistake, AnUnknownKeyIsNamedWithFilePlaceAndNearestWord) {
    EXPECT_EQ(complaint("depth = 2\n[hero]\nlevle = 3"),
              R"(my.toml:3: hero.levle: unknown key "levle"; the nearest is "level")");
    EXPECT_EQ(complaint(R"({"place": [{}, {"monstr": "newt"}]})"),
              R"(my.toml: place[1].monstr: unknown key "monstr"; the nearest is "monster")");
}

TEST(SceneMistake, AnUnknownNameIsGivenItsNearest) {
    constexpr std::pair<std::string_view, std::string_view> slips[] = {{"here = 'fontain'", "fountain"},
                                                                       {"do = ['quaf']", "quaff"},
                                                                       {"do = ['move esat']", "east"},
                                                                       {"do = ['move n']", "north"},
                                                                       {"place.monster = 'peaceful jakal'", "jackal"},
                                                                       {"hero.role = 'valkerie'", "valkyrie"},
                                                                       {"hero.has = ['telepthy']", "telepathy"},
                                                                       {"hero.spells = ['force blot']", "force bolt"},
                                                                       {"rules = '3.66'", "3.6"}};
    for (const auto& [scene, nearest] : slips)
        EXPECT_THAT(complaint(scene), HasSubstr("the nearest is \"" + std::string(nearest) + '"'));
    EXPECT_THAT(complaint("hero.carrying = ['apple', 'qqqq zzzz']"),
                HasSubstr(R"(hero.carrying[1]: unknown item "qqqq zzzz")"));
}

TEST(SceneMistake, AWrongValueIsToldWhatWouldDo) {
    constexpr std::pair<std::string_view, std::string_view> mistakes[] = {
        {"hero.level = 31", "from 1 to 30"},
        {"hero.level = '3'", "from 1 to 30, without quotes"},
        {"here = ''", "the feature is missing"},
        {"hero.level = 2.5", "a whole number"},
        {"hero.level = 4294967297", "from 1 to 30"},
        {R"({"hero": {"luck": 18446744073709551615}})", "from -10 to 10"},
        {"hero = {hp = 20, max_hp = 10}", "from 20 to"},
        {"town = 'yes'", "true or false, without quotes"},
        {"here = 3", "text in quotes"},
        {"hero = 'wizard'", "a table"},
        {"room = [5]", "two numbers"},
        {"do = ['move']", "needs a direction"},
        {"do = ['drop apple']", "an inventory letter"},
        {"do = ['wait 0']", "a count from 1"},
        {"do = ['sit down']", "unexpected \"down\""},
        {"do = ['answer yes']", "must follow the command"}};
    for (const auto& [scene, words] : mistakes) EXPECT_THAT(complaint(scene), HasSubstr(std::string(words))) << scene;
}

TEST(SceneMistake, AMisspeltItemIsRefusedThoughAWishTakesIt) {
    constexpr std::pair<std::string_view, std::string_view> slips[] = {
        {"lnog sword", "long sword"},       {"blesed long sword", "long sword"},  {"Excalibru", "Excalibur"},
        {"jackla corpse", "jackal corpse"}, {"tin of spinahc", "tin of spinach"}, {"agate rnig", "agate ring"}};
    for (const auto& [slip, name] : slips) {
        EXPECT_THAT(complaint("hero.carrying = '" + std::string(slip) + "'"),
                    HasSubstr("the nearest is \"" + std::string(name) + '"'));
    }
    EXPECT_EQ(carried(run_text("do = 'wish lnog sword'").game, 'a')->kind, ItemKind::long_sword);
}

TEST(SceneMistake, WhatCannotBeStagedIsRefused) {
    constexpr std::pair<std::string_view, std::string_view> mistakes[] = {
        {"room = [3, 3]\ngenerate = true", "only one of"},
        {"map = '...'", "exactly one @"},
        {"map = ['@..', '.d.']", "row 2, column 2"},
        {"here = 'wall'", "cannot stand there"},
        {"place.monster = 'newt'", "that square is taken"},
        {"place = {at = [60, 0], feature = 'sink'}", "off the map"},
        {"hero.carrying = ['worn apple']", "cannot be worn"},
        {"hero.carrying = ['worn helmet', 'worn fedora']", "already wears"}};
    for (const auto& [scene, words] : mistakes) EXPECT_THAT(complaint(scene), HasSubstr(std::string(words))) << scene;
}

TEST(SceneMistake, AKeyGivenTwiceIsNotSettledInSilence) {
    EXPECT_THAT(complaint("depth = 1\ndepth = 2"), StartsWith("my.toml:2:"));
    EXPECT_THAT(complaint("depth = 1\nDepth = 2"), HasSubstr("twice"));
    EXPECT_THAT(complaint(R"({"depth": 1, "depth": 2})"), HasSubstr("twice"));
}

TEST(SceneMistake, BadSyntaxOrEncodingIsPlaced) {
    EXPECT_THAT(complaint("depth = 1\nhere = fountain"), StartsWith("my.toml:2:"));
    EXPECT_THAT(complaint("{\n\"depth\": }"), HasSubstr("line 2"));
    EXPECT_THAT(complaint("\xff\xfe"
                          "d"),
                HasSubstr("save it as UTF-8"));
}

TEST(SceneMistake, NoControlCharacterReachesTheTerminal) {
    EXPECT_THAT(complaint(R"(here = "\u001b[2Jpool")"),
                testing::AllOf(HasSubstr("unknown feature"), testing::Not(HasSubstr("\x1b"))));
}

TEST(SceneLimit, OnTheFile) {
    EXPECT_EQ(complaint(std::string(largest_scene_file, '\n')), "");
    EXPECT_THAT(complaint(std::string(largest_scene_file + 1, '\n')), HasSubstr("larger than 256 KiB"));
    EXPECT_THAT(complaint(repeated("a.", 3000) + "a = 1"), HasSubstr("longer than 4096 bytes"));
}

TEST(SceneLimit, OnNesting) {
    EXPECT_THAT(complaint(repeated("a.", 2000) + "a = 1"), HasSubstr("nested more than 8 deep"));
    EXPECT_THAT(complaint("do = " + repeated("[\n", 50'000)), HasSubstr("nested"));
    EXPECT_THAT(complaint("{\"do\": " + repeated("[", 50'000) + repeated("]", 50'000) + "}"),
                HasSubstr("nested more than 8 deep"));
}

TEST(SceneLimit, OnWhatItHolds) {
    EXPECT_THAT(complaint("do = ['wait 100000', 'sit']"), HasSubstr("more than 100000 commands"));
    EXPECT_THAT(complaint("hero.carrying = [" + repeated("'dart',", 53) + "]"), HasSubstr("more than 52 items"));
    EXPECT_THAT(complaint("map = '@" + repeated(".", 79) + "'"), HasSubstr("larger than 79 by 21"));
    EXPECT_EQ(complaint("map = '@" + repeated(".", 78) + "'"), "");
    EXPECT_EQ(complaint("room = [77, 19]"), "");
}

}  // namespace
}  // namespace naiad
