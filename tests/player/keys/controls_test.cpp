#include "player/keys/controls.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/dice.hpp"
#include "base/text.hpp"
#include "player/keys/help.hpp"
#include "player/keys/typist.hpp"

namespace naiad {
namespace {

using enum Direction;
using testing::HasSubstr;

Intent command(Verb verb, std::optional<Direction> direction = {}, int count = 0) {
    return Command{.verb = verb, .direction = direction, .count = count};
}

TEST(Controls, LettersWalkRunAndRush) {
    EXPECT_EQ(Typist().press('y'), command(Verb::move, northwest));
    EXPECT_EQ(Typist().press('L'), command(Verb::run, east));
    EXPECT_EQ(Typist().press(control('j')), command(Verb::rush, south));
    EXPECT_EQ(Typist().press(control('h')), command(Verb::rush, west));
}

TEST(Controls, ArrowsMoveInBothModes) {
    for (const bool number_pad : {false, true}) {
        EXPECT_EQ(Typist(number_pad).press(keys::page_down), command(Verb::move, southeast));
        EXPECT_EQ(Typist(number_pad).press(keys::home), command(Verb::move, northwest));
        EXPECT_EQ(Typist(number_pad).press(shifted(keys::up)), command(Verb::run, north));
    }
}

TEST(Controls, TheNumberPadFreesTheLetters) {
    EXPECT_EQ(Typist(true).press('1'), command(Verb::move, southwest));
    EXPECT_EQ(Typist(true).type(U"56"), command(Verb::rush, east));
    EXPECT_EQ(Typist(true).press('k'), command(Verb::kick));
    EXPECT_EQ(Typist(true).type(U"n20s"), command(Verb::search, {}, 20));
    EXPECT_EQ(Typist().type(U"#numberpad\r8"), command(Verb::move, north));
}

TEST(Controls, ACountIsShownEditedAndUsedOnce) {
    Typist typist;
    typist.type(U"207\x7f");
    EXPECT_EQ(typist.display().line, "Count: 20");
    EXPECT_EQ(typist.press('s'), command(Verb::search, {}, 20));
    EXPECT_EQ(typist.press('s'), command(Verb::search));
    EXPECT_EQ(typist.type(U"5\033s"), command(Verb::search));
    EXPECT_EQ(typist.type(U"99999999999999."), command(Verb::wait, {}, largest_count));
    EXPECT_EQ(typist.type(U"3#search\r"), command(Verb::search, {}, 3));
}

TEST(Controls, PrefixesTakeADirection) {
    EXPECT_EQ(Typist().type(U"3Fh"), command(Verb::fight, west, 3));
    EXPECT_EQ(Typist().type(U"mj"), command(Verb::step, south));
    EXPECT_EQ(Typist().type(U"gu"), command(Verb::rush, northeast));
    EXPECT_EQ(Typist().type(U"ms"), command(Verb::search, {}, 1));
    EXPECT_EQ(Typist().type(U"F\033h"), command(Verb::move, west));
    EXPECT_EQ(notice_in(Typist().type(U"Fq")), "After F comes a direction.");
}

TEST(Controls, NamesComplete) {
    Typist typist;
    typist.type(U"#d");
    EXPECT_EQ(typist.display().completion, "ip");
    EXPECT_EQ(typist.press(keys::enter), command(Verb::dip));
    EXPECT_EQ(typist.type(U"#n\r"), command(Verb::name));
    EXPECT_EQ(typist.type(U"#drop\r"), command(Verb::drop));
    EXPECT_EQ(typist.type(U"#SIT\n"), command(Verb::sit));
    EXPECT_EQ(typist.press(meta('d')), command(Verb::dip));
    EXPECT_THAT(notice_in(typist.type(U"#qiut\r")), HasSubstr("Did you mean #quit?"));
}

TEST(Controls, AKeyCanBeBoundAnewOrTakenAway) {
    Typist typist;
    typist.controls.keymap.rebound = {{'v', command_named("loot")}, {'S', nullptr}, {'5', command_named("search")}};
    EXPECT_EQ(typist.press('v'), command(Verb::loot));
    EXPECT_EQ(typist.press('5'), command(Verb::search));
    EXPECT_THAT(notice_in(typist.press('S')), HasSubstr("Unknown command"));
    EXPECT_THAT(explanation_of('v', typist.controls.keymap), HasSubstr("#loot"));
}

TEST(Controls, OtherLayoutsSwapTheirKeys) {
    Typist phone(true);
    phone.controls.keymap.layout = KeyLayout::phone;
    EXPECT_EQ(phone.press('1'), command(Verb::move, northwest));
    EXPECT_EQ(phone.type(U"n17s"), command(Verb::search, {}, 17));
    Typist german;
    german.controls.keymap.layout = KeyLayout::german;
    EXPECT_EQ(german.press('z'), command(Verb::move, northwest));
    EXPECT_EQ(german.press('y'), command(Verb::zap));
}

TEST(Controls, NoKeyButEscapeDoesNothingSilently) {
    for (const bool number_pad : {false, true}) {
        for (Key plain = 0; plain < 0x80; ++plain) {
            for (const Key key : {plain, meta(plain)}) {
                Typist typist(number_pad);
                const bool silent = typist.press(key) == Intent{} && typist.display().line.empty();
                EXPECT_EQ(silent, key == keys::escape) << key_name(key);
            }
        }
    }
    EXPECT_THAT(notice_in(Typist().press(U'é')), HasSubstr("Unknown command 'é'."));
}

TEST(Controls, NoKeyOrNameIsBoundTwice) {
    std::set<Key> bound;
    std::set<std::string_view> names;
    for (const Binding& binding : command_table()) {
        EXPECT_TRUE(names.insert(binding.name).second) << binding.name;
        for (const Key key : binding.keys) EXPECT_TRUE(key == 0 || bound.insert(key).second) << key_name(key);
    }
}

TEST(Controls, HelpNamesEveryCommandAndFitsTheScreen) {
    for (const bool number_pad : {false, true}) {
        const std::vector<std::string> lines = help_lines({number_pad});
        for (const std::string& line : lines) EXPECT_LE(line.size(), 80U) << line;
        for (const Binding& binding : command_table()) EXPECT_THAT(joined(lines, "\n"), HasSubstr(binding.name));
    }
    EXPECT_EQ(explanation_of('k', {false}), "k: walk north.");
    EXPECT_EQ(explanation_of('k', {true}), "k: kick something (#kick).");
}

Question what_to_dip() { return {.form = Form::item, .prompt = "What do you want to dip?", .keys = "af"}; }
Question into_fountain() { return {.topic = Topic::confirm, .prompt = "Into the fountain?", .keys = "yn"}; }

TEST(Repeat, AnswersUpToTheYesOrNo) {
    Typist typist;
    EXPECT_EQ(notice_in(typist.press(control('a'))), "There is no command to repeat.");
    typist.type(U"#dip\r");
    typist.reply(what_to_dip(), U"f");
    typist.reply(into_fountain(), U"n");
    typist.reply(what_to_dip(), U"a");

    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(typist.press(control('a')), command(Verb::dip));
        EXPECT_EQ(typist.open(what_to_dip()), Answer{.key = 'f'});
        EXPECT_EQ(typist.open(into_fountain()), std::nullopt);
        typist.press('n');
        EXPECT_EQ(typist.open(what_to_dip()), std::nullopt);
        typist.press('a');
    }
}

TEST(Repeat, AsksWhenTheItemIsGoneOrTheQuestionDiffers) {
    Typist typist;
    typist.press('d');
    typist.reply({.form = Form::item, .prompt = "Drop?"}, U"f");
    typist.view.pack.pop_back();
    typist.press(control('a'));
    EXPECT_EQ(typist.open({.form = Form::item, .prompt = "Drop?"}), std::nullopt);
    typist.press('a');
    typist.press(control('a'));
    EXPECT_EQ(typist.open(what_to_dip()), std::nullopt);
}

TEST(Travel, TheCursorStartsAtTheLastDestinationOnThisLevel) {
    const Question where{.form = Form::position, .prompt = "Where do you want to travel to?"};
    Typist typist;
    typist.press('_');
    typist.reply(where, U"L.");
    typist.press('_');
    EXPECT_EQ(typist.reply(where, U"."), Intent(Answer{.at = {18, 10}}));
    ++typist.view.status.depth;
    typist.press('_');
    EXPECT_EQ(typist.reply(where, U"."), Intent(Answer{.at = typist.view.hero}));
}

TEST(Controls, RandomKeysOnlyEverGiveAnswersThatFit) {
    Stream stream{7};
    Typist typist;
    const std::vector<Option> options(60, {.heading = "Things", .text = "a thing", .group = ')', .count = 3});
    for (int round = 0; round < 2000; ++round) {
        typist.page_rows = static_cast<int>(stream.next() % 30);
        typist.open({.form = all_of<Form>[stream.next() % count_of<Form>], .keys = "af", .options = options});
        Intent intent;
        while (!std::holds_alternative<Answer>(intent)) {
            const auto code = static_cast<Key>(stream.next() % 139);
            intent = typist.press(code < 0x80 ? code : keys::up + code - 0x80);
        }
        const Answer& answer = std::get<Answer>(intent);
        ASSERT_LE(answer.text.size(), longest_answer);
        ASSERT_TRUE(answer.at == nowhere || on_map(answer.at));
        for (const Pick pick : answer.picks) ASSERT_TRUE(pick.option < 60 && pick.count < 3);
    }
}

}  // namespace
}  // namespace naiad
