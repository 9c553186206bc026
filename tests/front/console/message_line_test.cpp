#include "front/console/message_line.hpp"

#include "front/console/player.hpp"
#include "front/console/replay_screen.hpp"
#include "session/driver/recording.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;

std::string rows_of(Console& console) {
    Canvas canvas({80, 24});
    console.paint(canvas);
    return text_of(canvas);
}

TEST(MessageLine, KeepsWhatIsOnTheLineOutOfTheEarlierMessages) {
    MessageLine line;
    line.tell({.event = Message{.text = "One."}});
    line.tell({.event = Message{.text = "Two."}});
    EXPECT_TRUE(line.earlier().empty());
    line.clear();
    line.tell({.event = Message{.text = "Two."}});
    EXPECT_THAT(line.history(), testing::ElementsAre("One.", "Two. (x2)"));
    EXPECT_THAT(line.earlier(), testing::ElementsAre("One."));
}

struct Watcher {
    Watcher(std::string_view scene, std::u32string_view keys, std::string_view options = "")
        : console(session_of(scene), options_of(options), {.has_clock = true}, {}, true) {
        for (const Key key : keys) console.press(key);
    }

    int count_pictures() {
        int count = 0;
        for (; console.delay(); console.tick()) ++count;
        return count;
    }

    Console console;
};

constexpr std::string_view dagger_scene = "room = [7, 3]\nhero.carrying = 'dagger'";

void tell(MessageLine& line, const std::string& text, MessageKind kind = MessageKind::news) {
    line.tell({Message{.kind = kind, .text = text}});
}

TEST(MessageLine, RepeatsFoldOnTheLineAndInTheHistory) {
    MessageLine line;
    tell(line, "You wait.");
    for (int left = 12; left > 0; --left) tell(line, "The newt misses.");
    EXPECT_EQ(line.line(), "You wait.  The newt misses. (x12)");
    EXPECT_FALSE(line.waiting());
    line.clear();
    tell(line, "The newt misses.");
    EXPECT_EQ(line.line(), "The newt misses.");
    tell(line, "You wait.");
    EXPECT_THAT(line.transcript(), testing::ElementsAre("You wait.", "The newt misses. (x13)", "You wait."));
}

TEST(MessageLine, EveryWayOfRecallingFoldsUnlessClassic) {
    for (const std::string way : {"single", "combination", "full", "reversed"})
        EXPECT_THAT(Player("", "OPTIONS=msg_window:" + way).type(U",,,\x10"), HasSubstr("to pick up. (x3)")) << way;
    EXPECT_THAT(Player("", "OPTIONS=classic").type(U",,,\x10"), testing::Not(HasSubstr("(x")));
}

TEST(MessageLine, AReplayFoldsToo) {
    const Session start = session_of("");
    Session session = start;
    std::vector<JournalEntry> entries;
    for (int left = 3; left > 0; --left) entries.push_back(record(session, Command{.verb = Verb::pick_up}));
    ReplayScreen screen(Replay(start, entries), {});
    while (screen.delay()) screen.tick();
    Canvas canvas({80, 30});
    screen.paint(canvas, false);
    EXPECT_EQ(row_text(canvas, 25), "There is nothing here to pick up. (x3)");
}

TEST(MessageLine, ANoteNeverCostsAMore) {
    MessageLine line;
    tell(line, std::string(60, 'a'));
    tell(line, "Notebook: " + std::string(40, 'n'), MessageKind::note);
    tell(line, "Boo!");
    EXPECT_FALSE(line.waiting());
    EXPECT_EQ(line.line(), std::string(60, 'a') + "  Boo!  Notebook: " + std::string(40, 'n'));
    EXPECT_EQ(line.history().size(), 3);
}

TEST(MessageLine, TheNotebookSpeaksOfWhatIsUnderfootWithoutAMore) {
    Player player("hero.carrying = ['wand of sleep']");
    player.type(U"Eax\rldal");
    player.console.press('h');
    EXPECT_THAT(player.console.messages().line(), testing::ContainsRegex("You see here .*Notebook, .*sleep"));
    EXPECT_TRUE(player.console.idle());
}

TEST(MessageLine, AtEachMoreTheStatusIsThatOfItsMoment) {
    const Session doomed =
        first_session_where("hero.hp = 6\nplace = [{at = [1, 0], monster = 'soldier ant'}]", [](Session session) {
            session.submit({.verb = Verb::wait});
            return session.over() && session.messages().size() == 3;
        });
    Console console(doomed, options_of("MSGTYPE=stop \"*ant*\""), {}, {}, true);
    console.press('.');
    std::vector<int> health;
    for (; console.messages().at_more(); console.press(' ')) {
        health.push_back(std::max(console.shown_view().status.hit_points, 0));
        EXPECT_THAT(rows_of(console), HasSubstr("HP:" + std::to_string(health.back()) + "(6)"));
    }
    ASSERT_EQ(health.size(), 3);
    EXPECT_EQ(health.front(), 6);
    EXPECT_GT(health[1], 0);
    EXPECT_EQ(health.back(), 0);
}

TEST(MessageLine, DrawsAMissileSquareBySquare) {
    Watcher watcher(dagger_scene, U"tal");
    for (const char* row : {"|...@)..|", "|...@.).|", "|...@..)|"}) {
        ASSERT_TRUE(watcher.console.delay());
        EXPECT_THAT(rows_of(watcher.console), HasSubstr(row));
        watcher.console.tick();
    }
    EXPECT_TRUE(watcher.console.idle());
}

TEST(MessageLine, AKeyEndsTheMotionAndIsNotLost) {
    Watcher watcher(dagger_scene, U"tall");
    EXPECT_FALSE(watcher.console.delay());
    EXPECT_THAT(rows_of(watcher.console), HasSubstr("|....@.)|"));
}

TEST(MessageLine, TheOptionsSayWhatIsDrawnInMotion) {
    EXPECT_EQ(Watcher(dagger_scene, U"tal", "OPTIONS=!timed_delay").count_pictures(), 0);
    constexpr std::string_view beam_scene = "room = [7, 3]\nhero.carrying = 'wand of slow monster'";
    EXPECT_GT(Watcher(beam_scene, U"zal").count_pictures(), 2);
    EXPECT_EQ(Watcher(beam_scene, U"zal", "OPTIONS=!sparkle").count_pictures(), 0);
    constexpr std::string_view hall = "room = [31, 3]";
    EXPECT_EQ(Watcher(hall, U"L", "OPTIONS=runmode:teleport").count_pictures(), 0);
    EXPECT_EQ(Watcher(hall, U"L").count_pictures(), 2);
    EXPECT_EQ(Watcher(hall, U"L", "OPTIONS=runmode:walk").count_pictures(), 15);
    EXPECT_GT(Watcher(hall, U"L", "OPTIONS=runmode:crawl").console.delay(),
              Watcher(hall, U"L", "OPTIONS=runmode:walk").console.delay());
}

}  // namespace
}  // namespace naiad
