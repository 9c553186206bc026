#include <gmock/gmock.h>

#include <fmt/format.h>
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "front/console/console.hpp"
#include "front/console/lessons.hpp"
#include "front/console/player.hpp"
#include "front/console/replay_screen.hpp"
#include "options_file/reader.hpp"
#include "support/playout.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Console, ASinkNamesARing) {
    Player player("here = 'sink'\nhero.carrying = ['ring of warning', 'ring of warning']");
    player.type(U"day");
    EXPECT_TRUE(player.console.idle());
    EXPECT_THAT(player.pack(), HasSubstr("called warning"));
    EXPECT_THAT(player.type(U"\\"), HasSubstr("In a sink: The sink glows white"));
}

TEST(Console, TheOddsAreAMenuOfAnswers) {
    Player player(
        "here = 'fountain'\nplace = [{at = [2, 0], monster = 'lichen'}]\nhero.carrying = 'potion of healing'");
    EXPECT_THAT(player.type(U"#odds\r"), testing::AllOf(HasSubstr("a - Drink from the fountain: you get a wish"),
                                                        HasSubstr("b - Fight the lichen: you win")));
    EXPECT_THAT(player.type(U"b"), HasSubstr("Almost surely: you win"));
    EXPECT_THAT(player.type(U"\033#odds\ria"), HasSubstr("a - Drink the "));
    EXPECT_THAT(player.type(U"\033#odds\rmj."), HasSubstr("no monster there"));
    EXPECT_EQ(player.console.view().status.turn, 1);
}

TEST(Console, ShowsTheSceneWhereItCannotBeStored) {
    EXPECT_THAT(Player("here = 'sink'").type(U"#scene\r"), HasSubstr(R"(here = "sink")"));
}

TEST(Console, ThePackShowsTheCandidates) {
    Player player("hero.carrying = 'wand of sleep'");
    EXPECT_THAT(player.type(U"Eax\r\033i"), HasSubstr("{sleep 91%, death 9%}"));
    Player classic("hero.carrying = 'wand of sleep'", "OPTIONS=classic");
    EXPECT_THAT(classic.type(U"Eax\r\033i"), Not(HasSubstr("sleep")));
}

TEST(Console, AnItemHasAMenuWithItsFigures) {
    Player player("hero.carrying = 'long sword'");
    EXPECT_THAT(player.type(U"ia"), HasSubstr("damage d8 or d12, weight 40"));
    player.type(U"w");
    EXPECT_THAT(player.pack(), HasSubstr("weapon in hand"));
}

TEST(Console, TheSpellMenuShowsWhatEachSpellCosts) {
    EXPECT_THAT(Player("hero.spells = 'magic missile'").type(U"Z"), HasSubstr("level 2  10 Pw"));
}

TEST(MessageLine, KeepsASpeechInTheHistoryButNotAList) {
    MessageLine speech;
    speech.tell({Message{.text = "The Norn says:", .lines = {"Go."}}});
    EXPECT_THAT(speech.history(), testing::ElementsAre("The Norn says:  Go."));
    MessageLine list;
    list.tell({Message{.text = "Things that are here:", .lines = {"an apple", "a pear"}}});
    EXPECT_THAT(list.history(), testing::IsEmpty());
}

TEST(Console, LookingTellsAMonstersFigures) {
    EXPECT_THAT(Player("place = [{at = [3, 0], monster = 'jackal'}]").type(U";m"),
                HasSubstr("level 0, speed 12, AC 7; bite 1d2"));
}

TEST(Console, KeepsOnUntilSomethingHappens) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Player player("place = [{at = [1, 0], feature = 'sink'}]", "", seed);
        player.type(U"\004l");
        if (!player.told().starts_with("Klunk")) continue;
        player.type(U"~");
        EXPECT_THAT(player.told(), testing::ContainsRegex("Ouch|ooze|washer|Flupp")) << seed;
    }
    int made = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Player player("here = 'fountain'\nhero.carrying = 'potion of booze'", "", seed);
        player.type(U"#dip\ray");
        if (player.console.idle() && player.console.view().map[scene_centre].ground == Ground::fountain)
            player.type(U"~");
        made += player.told().find("dilutes further") != std::string::npos ? 1 : 0;
    }
    EXPECT_GE(made, 5);
}

TEST(Console, ExceptionsDecideWhatIsPickedUp) {
    Player player("place = [{at = [1, 0], items = ['apple', 'pear', 'dagger', 'mace']}]",
                  "OPTIONS=pickup_types:%\nAUTOPICKUP_EXCEPTION=\">pear\"\nAUTOPICKUP_EXCEPTION=\"<*dagger\"");
    player.type(U"l");
    EXPECT_EQ(player.pack(), "a dagger\nan apple\n");
}

TEST(Console, ASortedMenuPicksWhatItShows) {
    Player player("place = [{items = ['dagger', 'pear', 'apple', 'orange']}]", "OPTIONS=sortloot:loot,packorder:%)");
    EXPECT_THAT(player.type(U","), testing::ContainsRegex("a - an apple.*b - an orange.*c - a pear.*d - a dagger"));
    player.type(U"b\r");
    EXPECT_EQ(player.pack(), "an orange\n");
}

TEST(Console, MessageTypesHideAndStop) {
    Player player("", "MSGTYPE=hide \"nothing here to pick\"\nMSGTYPE=stop \"You see no\"");
    EXPECT_THAT(player.type(U","), Not(HasSubstr("nothing")));
    player.console.press(':');
    EXPECT_TRUE(player.console.messages().at_more());
}

TEST(Console, ParanoiaWantsAWholeYesAndDisclosureNeedNotAsk) {
    Player player("", "OPTIONS=paranoid_confirmation:quit,disclose:-i -a -v +c -o");
    player.type(U"#quit\ry\r");
    EXPECT_FALSE(player.console.session().over());
    EXPECT_THAT(player.type(U"#quit\ryes\r"), HasSubstr("Conduct"));
    player.type(U"\033");
    EXPECT_TRUE(player.console.finished());
}

TEST(Console, FindsCommandsAndRememberedThings) {
    Player player("place = [{at = [4, 1], items = 'pear'}, {at = [-3, 2], feature = 'lawful altar'}]");
    player.type(U"%pear\r");
    EXPECT_EQ(hero_offset(player.console.session()), (Point{4, 1}));
    player.type(U"|altar\r");
    EXPECT_EQ(hero_offset(player.console.session()), (Point{-3, 2}));
    EXPECT_THAT(player.type(U"#?\ryour god\r"), HasSubstr("want to pray?"));
}

TEST(Console, TravelsBackToAnotherLevel) {
    Player player("here = 'down stairs'\nplace = [{at = [-3, 2], feature = 'fountain'}]\nhero.hp = 500");
    player.type(U">");
    ASSERT_EQ(player.console.view().status.depth, 2);
    player.type(U"|fountain Dlvl:1\r");
    EXPECT_EQ(player.console.view().status.depth, 1);
    EXPECT_EQ(hero_offset(player.console.session()), (Point{-3, 2}));
}

TEST(Console, ExploringStopsForDanger) {
    Player player("place = [{at = [3, 0], monster = 'jackal'}]");
    EXPECT_THAT(player.type(U"\005"), HasSubstr("Not with the jackal so near."));
}

TEST(Console, EveryLessonCanBePassedAsItSays) {
    const std::u32string solutions[] = {U"\005\005\005_>.>", U"ll,u,jn,waWbec", U"20s20s" + std::u32string(40, 'F'),
                                        U"Eax\r", U"_{.#dip\ray_#.dby"};
    for (std::size_t index = 0; index < lessons().size(); ++index) {
        const Lesson& lesson = lessons()[index];
        Player player(lesson.scene, "", index + 1);
        EXPECT_FALSE(lesson.is_done(player.console.view())) << lesson.title;
        for (const Key key : solutions[index]) player.type(key == 'F' ? U"Fl" : std::u32string(1, key));
        EXPECT_TRUE(lesson.is_done(player.console.view())) << lesson.title << "\n" << player.type(U"") << player.told();
    }
}

TEST(Console, TakesAnyKeysAndClicksAndItsJournalPlaysTheSame) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        Stream stream{seed};
        std::vector<JournalEntry> entries;
        const Session start = playground(seed);
        const Host host{.keep =
                            [&](const Session& /*session*/, const JournalEntry& entry, auto /*moments*/) {
                                entries.push_back(entry);
                                return std::string();
                            },
                        .has_clock = true};
        Console console(start, options_of("OPTIONS=sortloot:full\nAUTOPICKUP_EXCEPTION=\"<a\""), host);
        for (int count = 0; count < 400; ++count) {
            console.press(count % 7 == 0 ? keys::escape : static_cast<Key>(stream.next() % 128));
            if (count % 20 != 0) continue;
            Canvas canvas({110, 30});
            console.paint(canvas);
            console.click(canvas, {static_cast<int>(stream.next() % 110), count % 29}, count % 40 == 0);
        }
        ReplayScreen screen(Replay(start, entries), {});
        screen.press(keys::end);
        EXPECT_EQ(screen.replay().position(), entries.size());
        EXPECT_TRUE(screen.view().map == console.view().map);
        EXPECT_EQ(screen.state_text(), "The end");
    }
}

TEST(Console, ShowsAKnownTrapThatSomethingCovers) {
    Game game = session_of("place = [{at = [1, 0], trap = 'dart trap', items = ['dart']}]").game();
    const Point at = game.hero_body().at + Point{1, 0};
    const auto shown_by = [&](std::u32string_view keys) {
        Player player(game, "OPTIONS=classic");
        player.type(keys);
        return player.console.shown_view().map[at].shown;
    };
    EXPECT_EQ(shown_by(U"#terrain\rb"), Shown::ground);
    game.level.trap_at(at)->seen = true;
    EXPECT_EQ(shown_by(U"#terrain\ra"), Shown::ground);
    EXPECT_EQ(shown_by(U"#terrain\rb"), Shown::trap);
    EXPECT_EQ(shown_by(U"#terrain\rc"), Shown::item);
    EXPECT_THAT(Player(game, "").type(U"^l"), testing::HasSubstr("That is a dart trap."));
}

}  // namespace
}  // namespace naiad
