#include "player/keys/prompt.hpp"

#include <gmock/gmock.h>

#include "player/keys/pack_menu.hpp"
#include "player/keys/typist.hpp"
#include "player/keys/wish_preview.hpp"

namespace naiad {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> texts_of(const Display& display) {
    std::vector<std::string> texts;
    texts.reserve(display.rows.size());
    for (const Row& row : display.rows) texts.push_back(row.text);
    return texts;
}

TEST(KeyPrompt, TakesAChoiceTheDefaultOrEscape) {
    const Question drink{.prompt = "Drink from the fountain?", .keys = "yn", .preferred = 'n'};
    Typist typist;
    EXPECT_EQ(typist.reply(drink, U"x"), Intent{});
    EXPECT_EQ(typist.display().line, "Drink from the fountain? [yn] (n) ");
    EXPECT_EQ(typist.press('Y'), Intent(Answer{.key = 'y'}));
    EXPECT_EQ(typist.reply(drink, U"\r"), Intent(Answer{.key = 'n'}));
    EXPECT_EQ(typist.reply(drink, U"\033"), cancelled());
    EXPECT_EQ(typist.reply({.keys = "rl"}, U" "), cancelled());
}

TEST(DirectionPrompt, TakesMovementKeysAndTheThreeOthers) {
    const Question which_way{.form = Form::direction, .prompt = "In what direction?"};
    EXPECT_EQ(Typist().reply(which_way, U"b"), Intent(Answer{.direction = Direction::southwest}));
    EXPECT_EQ(Typist(true).reply(which_way, U"?9"), Intent(Answer{.direction = Direction::northeast}));
    EXPECT_EQ(Typist().reply(which_way, U">"), Intent(Answer{.direction = Direction::down}));
    EXPECT_EQ(Typist().reply(which_way, U"."), Intent(Answer{.direction = Direction::self}));
    EXPECT_EQ(Typist().reply(which_way, U"q"), cancelled());
}

Question what_to_drink() { return {.form = Form::item, .prompt = "What do you want to drink?", .keys = "f"}; }

TEST(ItemPrompt, CompactsLongListsOfLetters) {
    EXPECT_EQ(compact_letters("$abcdefghijmnq"), "$a-jmnq");
    EXPECT_EQ(compact_letters("-ab"), "- ab");
    EXPECT_EQ(compact_letters("abcde"), "abcde");
    EXPECT_EQ(compact_letters("wxyzABC"), "w-zA-C");
}

TEST(ItemPrompt, AsksAgainAfterAWrongLetter) {
    Typist typist;
    EXPECT_EQ(notice_in(typist.reply(what_to_drink(), U"z")), "You don't have that object.");
    EXPECT_EQ(typist.display().line, "What do you want to drink? [f or ?*] ");
    EXPECT_EQ(typist.press('a'), Intent(Answer{.key = 'a'}));
    EXPECT_EQ(typist.reply(what_to_drink(), U"2f"), Intent(Answer{.key = 'f', .count = 2}));
    EXPECT_EQ(typist.reply(what_to_drink(), U"\r"), cancelled());
}

TEST(ItemPrompt, ListsTheLikelyItemsOrAll) {
    Typist typist;
    typist.reply(what_to_drink(), U"?");
    EXPECT_THAT(texts_of(typist.display()), ElementsAre(what_to_drink().prompt, "", "Potions", "f - 3 pink potions"));
    EXPECT_EQ(typist.type(U" "), Intent{});
    EXPECT_THAT(typist.display().line, HasSubstr("[f or ?*]"));
    typist.press('*');
    EXPECT_EQ(typist.display().rows[5].beatitude, Beatitude::cursed);
    EXPECT_EQ(typist.type(U"5$"), Intent(Answer{.key = '$', .count = 5}));
    EXPECT_EQ(typist.reply({.form = Form::item, .keys = "-a"}, U"?-"), Intent(Answer{.key = hands_letter}));
}

Question pile() {
    return {.form = Form::pick_many,
            .prompt = "Pick up what?",
            .options = {{"Weapons", "5 darts", 0, ')', 5}, {"Weapons", "a club", 0, ')'}, {"Gems", "a rock", 0, '*'}}};
}

Intent picked(std::vector<Pick> picks) { return Answer{.picks = std::move(picks)}; }

TEST(Menu, MarksByLetterGroupAndCount) {
    Typist typist;
    typist.reply(pile(), U"2ac");
    EXPECT_THAT(texts_of(typist.display()),
                ElementsAre("Pick up what?", "", "Weapons", "a # 5 darts", "b - a club", "Gems", "c + a rock"));
    EXPECT_EQ(typist.display().footer, "(end)");
    EXPECT_EQ(typist.press(keys::enter), picked({{0, 2}, {2, 0}}));
    EXPECT_EQ(typist.reply(pile(), U")\r"), picked({{0, 0}, {1, 0}}));
    EXPECT_EQ(typist.reply(pile(), U".b "), picked({{0, 0}, {2, 0}}));
    EXPECT_EQ(typist.reply(pile(), U"a@\r"), picked({{1, 0}, {2, 0}}));
    EXPECT_EQ(typist.reply(pile(), U".-\r"), cancelled());
    EXPECT_EQ(typist.reply(pile(), U".\033"), cancelled());
}

TEST(Menu, LettersStartAgainOnEachPage) {
    Typist typist;
    typist.page_rows = 5;
    typist.open(pile());
    EXPECT_EQ(typist.display().footer, "(1 of 2)");
    typist.press(' ');
    EXPECT_THAT(texts_of(typist.display()), ElementsAre("Gems", "a - a rock"));
    EXPECT_EQ(typist.type(U"a<b\r"), picked({{1, 0}, {2, 0}}));
}

TEST(Menu, KeepsItsMarksWhenTheRoomChanges) {
    Typist typist;
    typist.page_rows = 5;
    typist.reply(pile(), U">a");
    typist.page_rows = 23;
    EXPECT_EQ(typist.display().rows.back().text, "c + a rock");
}

TEST(Menu, OnePickEndsIt) {
    const Question name{.form = Form::pick_one, .options = {{.text = "a monster", .key = 'm'}, {.key = 'i'}}};
    EXPECT_EQ(Typist().reply(name, U"z.i"), picked({{1, 0}}));
}

Question wish() { return {.form = Form::text, .topic = Topic::wish, .prompt = "For what do you wish?"}; }

TEST(TextPrompt, NoArrowOrStrayKeyErasesAWish) {
    Typist typist;
    typist.reply(wish(), U"magic lamp");
    for (Key key = keys::up; key <= keys::centre; ++key) EXPECT_EQ(typist.press(key), Intent{});
    EXPECT_EQ(typist.type(std::u32string{keys::unnamed, meta('x'), keys::enter}), Intent(Answer{.text = "magic lamp"}));
}

TEST(TextPrompt, EscapeClearsBeforeItCancels) {
    Typist typist;
    EXPECT_EQ(typist.reply(wish(), U"gold\033"), Intent{});
    EXPECT_EQ(typist.press(keys::escape), cancelled());
}

TEST(TextPrompt, PreviewsAWish) {
    EXPECT_EQ(wish_preview("blessed +2 gdsm", Edition::nethack_3_6), "Understood: blessed +2 gray dragon scale mail");
    EXPECT_THAT(wish_preview("agate ring", Edition::nethack_3_6), HasSubstr("that look"));
    EXPECT_THAT(wish_preview("qqqqqq", Edition::nethack_3_6), HasSubstr("Not understood"));
}

std::string edited(std::u32string_view typed, std::size_t most_bytes = longest_answer) {
    LineEditor editor("one twö", most_bytes);
    for (const Key key : typed) editor.press(key);
    return editor.before_caret() + "|" + editor.after_caret();
}

TEST(LineEditor, EditsByCharacterAndWord) {
    EXPECT_EQ(edited(U"\x7f"), "one tw|");
    EXPECT_EQ(edited(std::u32string{keys::left, U'水'}), "one tw水|ö");
    EXPECT_EQ(edited(std::u32string{keys::home, keys::left, keys::delete_forward, keys::right}), "n|e twö");
    EXPECT_EQ(edited(std::u32string{control('w')}), "one |");
    EXPECT_EQ(edited(std::u32string{keys::left, control('u'), keys::end}), "ö|");
}

TEST(LineEditor, RefusesWhatIsTooLongOrUnprintable) {
    EXPECT_EQ(edited(U"éxy", 9), "one twöx|");
    EXPECT_EQ(edited(U"\x07\x9b\x202e"), "one twö|");
}

TEST(Utf8, GoesBothWays) { EXPECT_EQ(to_utf8(characters_of("aé水🜄")), "aé水🜄"); }

TEST(MapCursor, JumpsToFeaturesAndDescribesThem) {
    Typist typist;
    typist.view.map[{30, 5}].ground = Ground::fountain;
    typist.view.map[{12, 9}].ground = Ground::fountain;
    typist.view.map[{11, 10}].ground = Ground::corridor;
    typist.reply({.form = Form::position, .prompt = "Pick an object."}, U"{");
    EXPECT_EQ(typist.display().cursor, (Point{12, 9}));
    EXPECT_EQ(typist.display().line, "fountain");
    typist.press('#');
    EXPECT_EQ(typist.display().line, "Can't find dungeon feature '#'.");
    EXPECT_EQ(typist.type(U"{j."), Intent(Answer{.at = {30, 6}}));
}

TEST(MapCursor, JumpsToTheEndsOfACorridorAndNotToItsBends) {
    Typist typist;
    for (const Point at : {Point{8, 10}, {9, 10}, {10, 10}, {11, 11}, {12, 11}, {12, 12}}) {
        typist.view.map[at].ground = Ground::corridor;
    }
    EXPECT_EQ(typist.reply({.form = Form::position}, U"x."), Intent(Answer{.at = {8, 10}}));
    EXPECT_EQ(typist.reply({.form = Form::position}, U"xx."), Intent(Answer{.at = {12, 12}}));
}

TEST(MapCursor, JumpsToATrap) {
    Typist typist;
    typist.view.map[{20, 4}].shown = Shown::trap;
    EXPECT_EQ(typist.reply({.form = Form::position}, U"^."), Intent(Answer{.at = {20, 4}}));
}

TEST(MapCursor, StaysOnTheMap) {
    EXPECT_EQ(Typist().reply({.form = Form::position}, U"HHHKKK,"), Intent(Answer{.at = {1, 0}}));
}

}  // namespace
}  // namespace naiad
