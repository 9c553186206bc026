// The real program, played through a pseudo-terminal.
#include "terminal/play.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>

#include <fstream>
#include <thread>
#include "storage/found_game.hpp"
#include "storage/kept_game.hpp"
#include "storage/save_store.hpp"
#include "support/scratch_folder.hpp"
#include "support/sessions.hpp"
#include "terminal/program.hpp"

namespace naiad {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

Session new_session(std::uint64_t seed = 1) {
    return Session(NewGame{.seed = seed, .character = {.name = "Ada", .role = Role::valkyrie}});
}

class InATerminal : public testing::Test {
protected:
    Launch launch(std::uint64_t seed = 1) const {
        return {.data_home = scratch_.path(), .arguments = {"--seed", std::to_string(seed), "--role", "valkyrie"}};
    }

    Launch launch_scene(const Session& scene) const {
        return {.data_home = scratch_.path(), .instead = [=] { return play_in_terminal({.scene = scene}); }};
    }

    fs::path folder() const { return scratch_.path() / "naiad"; }
    fs::path save_path(const std::string& name = "Ada") const { return SaveSlot(folder(), name).path(); }
    Session saved_session() const { return find_game(SaveSlot(folder(), "Ada")).session; }

    void put_save(std::string_view bytes) const {
        SaveSlot slot(folder(), "Ada");
        slot.claim();
        slot.write(bytes);
    }

    static testing::AssertionResult starts(Program& game) {
        if (auto title = game.shows("Quit"); !title) return title;
        game.type("\r");
        if (auto status = game.shows("Dlvl:"); !status) return status;
        return game.settles();
    }

private:
    ScratchFolder scratch_;
};

struct Outing {
    std::uint64_t seed = 0;
    Session after_the_drink;
};

/// Finds a game whose only fountain in sight is reached by one journey, and drunk from without further questions.
Outing find_outing() {
    for (std::uint64_t seed = 1; seed < 5000; ++seed) {
        Session session = new_session(seed);
        const View view = session.view();
        std::vector<Point> fountains;
        whole_map.for_each([&](Point at) {
            if (view.map[at].ground == Ground::fountain) fountains.push_back(at);
        });
        if (fountains.size() != 1 || fountains[0] == view.hero) continue;

        session.submit({.verb = Verb::travel});
        session.answer({.at = fountains[0]});
        if (session.question() || session.over() || session.view().hero != fountains[0]) continue;
        session.submit({.verb = Verb::quaff});
        session.answer({.key = 'y'});
        if (!session.question() && !session.over() && session.messages().size() == 1) return {seed, session};
    }
    throw std::runtime_error("no game starts near a fountain");
}

TEST_F(InATerminal, FromTheFirstScreenToADrinkASaveAndAResume) {
    const Outing outing = find_outing();
    {
        Program game(launch(outing.seed));
        ASSERT_TRUE(starts(game));
        game.type("_");
        ASSERT_TRUE(game.comes_to("Where do you want to travel to?"));
        game.type("{");
        ASSERT_TRUE(game.shows("fountain"));
        game.type(".");
        ASSERT_TRUE(game.settles());
        game.type("q");
        ASSERT_TRUE(game.shows("Drink from the fountain? [yn] (n)"));
        game.type("y");
        ASSERT_TRUE(game.shows(outing.after_the_drink.messages()[0].text.substr(0, 60)));
        ASSERT_TRUE(game.settles());
        game.type("S");
        ASSERT_TRUE(game.shows("Really save? [yn] (n)"));
        game.type("y");
        EXPECT_EQ(game.finish(), 0);
        EXPECT_TRUE(game.shows("Be seeing you..."));
        EXPECT_TRUE(game.terminal_is_restored());
    }
    EXPECT_EQ(saved_session().hash(), outing.after_the_drink.hash());

    Program again(launch(outing.seed + 1));
    ASSERT_TRUE(again.shows("Enter  Continue as Ada"));
    again.type("\r");
    EXPECT_TRUE(again.shows("Restoring save file..."));
    EXPECT_TRUE(again.shows("T:" + std::to_string(outing.after_the_drink.view().status.turn)));
    again.send(SIGTERM);
    EXPECT_EQ(again.finish(), 0);
    EXPECT_EQ(saved_session().hash(), outing.after_the_drink.hash());
}

TEST_F(InATerminal, AHangUpAtAQuestionIsResumedAtThatQuestion) {
    {
        Program game(launch());
        ASSERT_TRUE(starts(game));
        game.type("d");
        ASSERT_TRUE(game.shows("What do you want to drop? ["));
        game.hang_up();
        EXPECT_EQ(game.finish(), 0);
    }
    Launch by_name = launch();
    by_name.arguments = {"--name", "Ada"};
    Program again(by_name);
    ASSERT_TRUE(again.comes_to("What do you want to drop? ["));
    again.type("\r");
    EXPECT_TRUE(again.shows("Never mind."));
}

TEST_F(InATerminal, SignalsSaveEvenAtAMore) {
    for (const int signal : {SIGHUP, SIGTERM, SIGINT}) {
        fs::remove_all(folder());
        Program game(launch());
        ASSERT_TRUE(starts(game));
        game.type("dZ");
        ASSERT_TRUE(game.shows("You don't have that object.--More--"));
        game.send(signal);
        EXPECT_EQ(game.finish(), 0);
        EXPECT_TRUE(game.terminal_is_restored());
        EXPECT_NE(saved_session().question(), nullptr);
    }
}

TEST_F(InATerminal, ACrashRestoresTheTerminalAndLeavesTheLastSave) {
    Program game(launch());
    ASSERT_TRUE(starts(game));
    ASSERT_FALSE(game.terminal_is_restored());
    game.send(SIGABRT);
    EXPECT_EQ(game.finish(), -SIGABRT);
    EXPECT_TRUE(game.terminal_is_restored());
    EXPECT_EQ(saved_session().view().status.name, "Ada");
}

TEST_F(InATerminal, ADamagedSaveIsReportedAndKept) {
    const std::string half = new_session().save().substr(0, 200);
    put_save(half);
    Program game(launch());
    ASSERT_TRUE(game.shows("Continue as Ada"));
    game.type("\r");
    ASSERT_TRUE(game.shows("+ada.damaged"));
    EXPECT_THAT(game.screen(), HasSubstr("+ada.save"));
    ASSERT_TRUE(starts(game));
    EXPECT_EQ(contents_of(folder() / "+ada.damaged"), half);
}

TEST_F(InATerminal, ANewGameNeedsAYesToReplaceASave) {
    const std::string earlier = new_session(99).save();
    put_save(earlier);
    Program game(launch());
    ASSERT_TRUE(game.shows("Continue as Ada"));
    game.type("n\r");
    ASSERT_TRUE(game.shows("To keep it"));
    EXPECT_EQ(contents_of(save_path()), earlier);
    game.type("ny");
    ASSERT_TRUE(game.settles());
    EXPECT_EQ(saved_session().hash(), new_session().hash());
}

TEST_F(InATerminal, TwoGamesDoNotShareASave) {
    Program first(launch());
    ASSERT_TRUE(starts(first));
    Program second(launch());
    ASSERT_TRUE(second.shows("Continue as Ada"));
    second.type("\r");
    EXPECT_TRUE(second.shows("Ada is being played in another running game."));
}

TEST_F(InATerminal, AFailedSaveIsReportedAndTheGameGoesOn) {
    Program game(launch());
    ASSERT_TRUE(starts(game));
    fs::create_directory(folder() / "+ada.save.naiad-draft");
    game.type("Sy");
    ASSERT_TRUE(game.shows("The game is not saved."));
    ASSERT_TRUE(game.settles());
    fs::remove(folder() / "+ada.save.naiad-draft");
    game.type("Sy");
    EXPECT_EQ(game.finish(), 0);
}

TEST_F(InATerminal, QuittingRemovesTheSave) {
    Program game(launch());
    ASSERT_TRUE(starts(game));
    ASSERT_TRUE(fs::exists(save_path()));
    game.type("\003");
    ASSERT_TRUE(game.shows("Really quit? [yn] (n)"));
    game.type("y");
    ASSERT_TRUE(game.comes_to("[ynq] (n)"));
    game.type("q");
    EXPECT_EQ(game.finish(), 0);
    EXPECT_TRUE(game.shows("Ada the "));
    EXPECT_FALSE(fs::exists(save_path()));
    EXPECT_THAT(contents_of(folder() / "xlogfile"), HasSubstr("\tdeath=quit\t"));
    EXPECT_FALSE(fs::is_empty(folder() / "dumps"));
}

/// A hero who never eats or fights back dies sooner or later. This is the game one rest before that.
Session about_to_die() {
    Session session = new_session();
    while (true) {
        Session before = session;
        session.submit({.verb = Verb::wait, .count = 9});
        if (session.over()) return before;
        while (session.question()) session.answer({.cancelled = true});
    }
}

TEST_F(InATerminal, ADeathInASceneEndsAtATombstoneAndSparesTheRealSave) {
    put_save("a real game");
    Program game(launch_scene(about_to_die()));
    ASSERT_TRUE(game.shows("Dlvl:"));
    ASSERT_TRUE(game.settles());
    game.type("S");
    ASSERT_TRUE(game.shows("is not saved"));
    game.type("9.");
    ASSERT_TRUE(game.comes_to("Do you want your possessions identified? [ynq] (n)"));
    game.type("q");
    ASSERT_TRUE(game.shows("Here lies"));
    game.type(" ");
    EXPECT_EQ(game.finish(), 0);
    EXPECT_TRUE(game.terminal_is_restored());
    EXPECT_EQ(contents_of(save_path()), "a real game");
}

TEST_F(InATerminal, SurvivesResizingAtAQuestion) {
    Program game(launch());
    ASSERT_TRUE(starts(game));
    game.type("d");
    ASSERT_TRUE(game.shows("What do you want to drop?"));
    game.resize({20, 5});
    ASSERT_TRUE(game.shows("Too small"));
    game.resize({44, 12});
    ASSERT_TRUE(game.shows("Dlvl:1"));
    EXPECT_THAT(game.screen(), HasSubstr("@"));
    game.resize({120, 40});
    ASSERT_TRUE(game.shows("Pack"));
    EXPECT_TRUE(game.shows("What do you want to drop?"));
}

TEST_F(InATerminal, ACharacterIsChosenOnOneScreen) {
    Program game({.data_home = launch().data_home, .environment = {{"LC_ALL", "C.UTF-8"}}});
    ASSERT_TRUE(game.shows("Choose"));
    game.type("cZoë/..\twef");
    ASSERT_TRUE(game.shows("a female elven Wizard"));
    game.type("\r");
    ASSERT_TRUE(game.shows("the Evoker"));
    ASSERT_TRUE(game.settles());
    EXPECT_THAT(saved_heroes(folder()), testing::ElementsAre("Zoë/.."));
}

TEST_F(InATerminal, ReadsMetaArrowsAndUnknownSequencesAsOneKeyEach) {
    Program game(launch());
    ASSERT_TRUE(starts(game));
    const std::pair<const char*, const char*> meanings[] = {
        {"\033d", "M-d: dip"},
        {"\033OA", "Up: walk north"},
        {"\033[D", "Left: walk west"},
        {"\033[1;5C", "Shift-Right: run east"},
        {"\033[6~", "PgDn: walk southeast"},
        {"\033[99;9z", "function key is no command"},
        {"\033Ow", "7: start a count"},
        {"\b", "^H: rush west"},
        {"\n", "^J: rush south"},
        {"\033", "Esc: back out"},
    };
    for (const auto& [bytes, meaning] : meanings) {
        game.type(std::string("&") + bytes);
        ASSERT_TRUE(game.shows(meaning));
    }
}

TEST_F(InATerminal, ShowsHelpThePackAndEarlierMessages) {
    Program game(launch());
    ASSERT_TRUE(starts(game));
    game.type("!");
    ASSERT_TRUE(game.shows("Unknown command '!'"));
    game.type("?");
    ASSERT_TRUE(game.shows("How to play"));
    game.type("qi");
    ASSERT_TRUE(game.shows("Weapons"));
    game.type(" \020");
    ASSERT_TRUE(game.shows("the latest first"));
    EXPECT_TRUE(game.shows("Hello Ada"));
    EXPECT_THAT(game.screen(), Not(HasSubstr("Unknown command")));
}

TEST_F(InATerminal, TheTutorialRedrawsTheScreenWhenAsked) {
    Launch settings = launch();
    settings.arguments = {"--tutorial"};
    Program game(settings);
    ASSERT_TRUE(game.shows("Lesson 1"));
    game.type("\r");
    ASSERT_TRUE(game.shows("Dlvl:"));
    const std::size_t drawn = game.output().size();
    game.type("\022!");
    ASSERT_TRUE(game.shows("Unknown command '!'"));
    EXPECT_THAT(game.output().substr(drawn), HasSubstr("Dlvl:"));
}

TEST_F(InATerminal, UsesNoColourWhenAskedNotTo) {
    for (const bool plain : {false, true}) {
        Launch settings = launch();
        settings.environment = {{"NO_COLOR", plain ? "1" : ""}};
        Program game(settings);
        ASSERT_TRUE(game.shows("Quit"));
        EXPECT_EQ(testing::Value(game.output(), Not(testing::ContainsRegex("\033\\[[39][0-8][m;]"))), plain);
    }
}

TEST_F(InATerminal, ExplainsAnUnusableTerminal) {
    for (const char* kind : {"dumb", "no-such-terminal"}) {
        Launch settings = launch();
        settings.environment = {{"TERM", kind}};
        Program game(settings);
        EXPECT_EQ(game.finish(), 1);
        EXPECT_THAT(game.output(), HasSubstr(std::string("TERM=\"") + kind));
        EXPECT_TRUE(game.terminal_is_restored());
    }
    Launch piped = launch();
    piped.instead = [] {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        return play_in_terminal({});
    };
    Program game(piped);
    EXPECT_EQ(game.finish(), 1);
    EXPECT_THAT(game.output(), HasSubstr("standard input is not one"));
}

TEST_F(InATerminal, TheSaveBeforeADamagedOneIsOffered) {
    put_save(new_session().save());
    put_save("Naiad save\ncut short");
    Program game(launch());
    ASSERT_TRUE(game.shows("Continue as Ada"));
    game.type("\r");
    ASSERT_TRUE(game.shows("[yn] (n)"));
    game.type("y");
    ASSERT_TRUE(game.comes_to("Welcome back"));
    EXPECT_EQ(contents_of(folder() / "+ada.damaged"), "Naiad save\ncut short");
}

TEST_F(InATerminal, HonoursTheOptionsFileAndStoresChanges) {
    const fs::path home = launch().data_home;
    std::ofstream(home / ".nethackrc") << "OPTIONS=name:Brin,showexp,warp\r\n";
    Program game(launch());
    ASSERT_TRUE(game.shows(".nethackrc"));
    ASSERT_TRUE(starts(game));
    EXPECT_THAT(game.screen(), testing::AllOf(HasSubstr("Brin the"), HasSubstr("Xp:1/0")));
    game.type("Oshowscore\r\003y");
    ASSERT_TRUE(game.shows("They are in"));
    EXPECT_TRUE(game.shows(" S:0"));
    EXPECT_EQ(contents_of(home / ".config/naiad/options"), "OPTIONS=showscore\n");
}

TEST_F(InATerminal, AClickIsAStep) {
    Program game(launch_scene(session_of("place = [{at = [1, 0], items = 'apple'}]")));
    ASSERT_TRUE(game.shows("Dlvl:"));
    ASSERT_TRUE(game.settles());
    game.type("\033[<0;41;12M\033[<0;41;12m");
    EXPECT_TRUE(game.shows("You see here an apple."));
}

int turn_shown(const std::string& screen) {
    const std::size_t label = screen.find(" T:");
    return label == std::string::npos ? 0 : std::stoi("0" + screen.substr(label + 3, 9));
}

/// NAIAD_KILLS=500 makes a long run of it.
TEST_F(InATerminal, NothingThatWasShownIsLostToAKill) {
    const char* wanted = std::getenv("NAIAD_KILLS");
    constexpr std::string_view strokes[] = {"h",    "j", "k", "l", "L",  "H",   "s", "5s", "\005",
                                            "\005", " ", " ", " ", "d ", "_>.", ">", "n"};
    Launch settings = launch();
    settings.arguments.insert(settings.arguments.end(), {"--name", "Ada", "--explore"});
    Stream stream{1};
    int turn = 0;
    for (int kills = wanted != nullptr ? std::stoi(wanted) : 8; kills > 0; --kills) {
        Program game(settings);
        ASSERT_TRUE(turn == 0 ? starts(game) : game.shows("Welcome back"));
        for (auto count = stream.next() % 40; turn > 0 && count > 0; --count)
            game.type(strokes[stream.next() % std::size(strokes)]);
        std::this_thread::sleep_for(std::chrono::microseconds(stream.next() % 30'000));
        game.send(SIGKILL);
        ASSERT_EQ(game.finish(), -SIGKILL);
        const Session kept = saved_session();
        turn = kept.view().status.turn;
        ASSERT_GE(turn, turn_shown(game.screen()));

        Replay replay(contents_of(folder() / "+ada.journal"));
        if (kills % 50 != 1) continue;
        replay.seek(replay.length());
        ASSERT_FALSE(replay.broke_off());
        ASSERT_EQ(replay.picture().view().status.turn, turn);
        ASSERT_TRUE(replay.picture().view().map == kept.view().map);
    }
    RecordProperty("turns", turn);
}

}  // namespace
}  // namespace naiad
