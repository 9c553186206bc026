// The built program as a shell runs it: what goes to which stream, and the exit status.
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>

#include "support/scratch_folder.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class CommandLine : public testing::Test {
protected:
    /// Runs in an empty folder, with no input unless the arguments redirect it. Returns the exit status.
    int naiad(const std::string& arguments, const std::string& variables = "") {
        const std::string command =
            "cd '" + folder_.path().string() +
            R"(' && HOME="$PWD" NETHACKOPTIONS= HACKOPTIONS= XDG_CONFIG_HOME= XDG_DATA_HOME="$PWD" )" + variables +
            " '" NAIAD_PROGRAM "' </dev/null >output 2>errors " + arguments;
        const int status = std::system(command.c_str());  // NOLINT: a shell is what the test is about
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    void write(const std::string& file, std::string_view text) const { std::ofstream(folder_.path() / file) << text; }
    std::filesystem::path folder() const { return folder_.path(); }
    std::string output() const { return contents_of(folder_.path() / "output"); }
    std::string errors() const { return contents_of(folder_.path() / "errors"); }

    void expect_refusal(const std::string& arguments, int status, const std::string& words) {
        SCOPED_TRACE(arguments);
        EXPECT_EQ(naiad(arguments), status);
        EXPECT_EQ(output(), "");
        EXPECT_THAT(errors(), testing::AllOf(StartsWith("naiad: "), HasSubstr(words)));
        EXPECT_EQ(std::ranges::count(errors(), '\n'), 1);
    }

private:
    ScratchFolder folder_;
};

TEST_F(CommandLine, HelpAndVersionSucceed) {
    EXPECT_EQ(naiad("--help"), 0);
    EXPECT_THAT(output(), HasSubstr("try"));
    EXPECT_EQ(naiad("--version"), 0);
    EXPECT_EQ(output(), "Naiad " NAIAD_VERSION "\n");
}

TEST_F(CommandLine, RefusesAFlagThatWouldHaveNoEffect) {
    expect_refusal("--rules 3.7 odds fountain quaff", 2, R"(--rules must come after "odds")");
    expect_refusal("odds fountain hunt --of wish", 2, "takes no --of");
    expect_refusal("odds fountain quaff --of wish --says tepid", 2, "excludes");
}

TEST_F(CommandLine, TellsTheOddsInLines) {
    write("at.toml", "here = 'fountain'");
    write("typed", "odds\nodds 1\nodds 9\nscene\n");
    EXPECT_EQ(naiad("--text --scene at.toml <typed"), 0);
    EXPECT_THAT(output(), testing::AllOf(HasSubstr("1. Drink from the fountain: you get a wish"), HasSubstr("tepid"),
                                         HasSubstr("the number of one of its lines"), HasSubstr("scenes/turn-1.toml")));
}

TEST_F(CommandLine, AnswersInWordsFirst) {
    EXPECT_EQ(naiad("odds pray --since 500 --trouble major"), 0);
    EXPECT_THAT(output(), testing::StartsWith("Very likely: the chance that your god hears you is 87.56%"));
    EXPECT_EQ(naiad("odds --has 'poison resistance' 'eat kobold'"), 0);
    EXPECT_THAT(output(), testing::StartsWith("Fairly safe"));
    EXPECT_EQ(naiad("advise fountain --want wish --json"), 0);
    EXPECT_THAT(output(), testing::StartsWith(R"({"probability":"57/3038","exact":true)"));
    expect_refusal("advise fountain", 2, "wish, excalibur or attributes");
    expect_refusal("odds sink dip", 2, "no dipping in sinks");
}

TEST_F(CommandLine, FoldsRepeatedMessagesInLinesAndInTheDump) {
    write("swarm.toml",
          "hero = {hp = 5000, level = 1}\nplace = [{at = [1, 0], monster = 'newt'}, {at = [-1, 0], monster = 'newt'}]");
    std::string waits;
    for (int left = 20; left > 0; --left) waits += "wait\n";
    write("waits", waits);
    EXPECT_EQ(naiad("--text --scene swarm.toml --seed 1 <waits"), 0);
    EXPECT_THAT(output(), HasSubstr("! (x2)"));

    write("typed", "pickup\npickup\npickup\nquit\ny\n");
    EXPECT_EQ(naiad("--text --name Ada --seed 1 <typed"), 0);
    const std::filesystem::directory_iterator dumps(folder() / "naiad" / "dumps");
    EXPECT_THAT(contents_of(dumps->path()), HasSubstr("There is nothing here to pick up. (x3)"));
}

TEST_F(CommandLine, ComparesRulesets) {
    EXPECT_EQ(naiad("rules --diff 3.6 fiqhack"), 0);
    EXPECT_THAT(output(), testing::AllOf(HasSubstr("ring_buried"), testing::Not(HasSubstr("excalibur"))));
    write("mine.toml", "base = 'slashem'\ndemon_wish_percent = 5\n");
    EXPECT_EQ(naiad("odds fountain quaff --says 'grants you a wish' --rules mine.toml --json"), 0);
    EXPECT_THAT(output(), HasSubstr(R"("0")"));
    EXPECT_EQ(naiad("odds fountain quaff --by rules"), 0);
    EXPECT_THAT(output(), HasSubstr("xnethack"));
    expect_refusal("rules slashm", 2, "slashem");
    expect_refusal("play --rules 3.0 --role monk", 2, "no such hero");
}

TEST_F(CommandLine, TriesASceneFromAFileOrStandardInput) {
    write("my scene.toml", "do = ['pickup']");
    EXPECT_EQ(naiad("try 'my scene.toml'"), 0);
    const std::string from_file = output();
    EXPECT_THAT(from_file, StartsWith("> pickup\nThere is nothing here to pick up.\n"));
    EXPECT_EQ(naiad("try - <'my scene.toml'"), 0);
    EXPECT_EQ(output(), from_file);
    EXPECT_EQ(errors(), "");
}

TEST_F(CommandLine, RunsTakeOneSeedAfterAnother) {
    write("drink.toml", "here = 'fountain'\ndo = ['quaff']");
    EXPECT_EQ(naiad("try drink.toml --json --seed 12"), 0);
    const std::string twelfth = output();
    EXPECT_EQ(naiad("try drink.toml --json --seed 010 --runs 3"), 0);
    EXPECT_THAT(output(), testing::AllOf(StartsWith(R"({"seed":10,)"), testing::EndsWith(twelfth)));
    EXPECT_EQ(std::ranges::count(output(), '\n'), 3);
    EXPECT_EQ(naiad("try drink.toml --runs 3"), 0);
    EXPECT_THAT(output(), StartsWith("Of 3 runs"));
}

TEST_F(CommandLine, TheHerosDeathIsNoFailure) {
    write("starve.toml", "do = ['wait 3000']\nhero.nutrition = 1");
    EXPECT_EQ(naiad("try starve.toml --json"), 0);
    EXPECT_THAT(output(), HasSubstr(R"("dead":true)"));
}

TEST_F(CommandLine, WrongArgumentsExitWithTwo) {
    expect_refusal("--colour", 2, "--colour");
    expect_refusal("try", 2, "scene is required");
    expect_refusal("try - --runs 0", 2, "--runs");
    expect_refusal("try - --seed=-1", 2, "--seed");
    expect_refusal("try - --seed 18446744073709551616", 2, "--seed");
    expect_refusal("--role valkerie", 2, R"(the nearest is "valkyrie")");
    expect_refusal("--role valkyrie --race elf", 2, "there is no such hero");
    expect_refusal("spoilers monstres", 2, R"(the nearest is "monsters")");
}

TEST_F(CommandLine, AWrongSceneExitsWithTwo) {
    write("slip.toml", "\nhear = 'sink'");
    expect_refusal("try slip.toml", 2, "slip.toml:2: hear");
    expect_refusal("play --scene slip.toml", 2, "slip.toml:2: hear");
    expect_refusal("try missing.toml", 2, "missing.toml: No such file");
    expect_refusal("try .", 2, "directory");
    write("huge.toml", std::string(300'000, '\n'));
    expect_refusal("try huge.toml", 2, "larger than");
}

TEST_F(CommandLine, OtherFailuresExitWithOne) {
    expect_refusal("play", 1, "needs a terminal");
    expect_refusal("try - >&-", 1, "cannot write");
}

TEST_F(CommandLine, IdentifiesFromWhatWasSeen) {
    EXPECT_EQ(naiad("identify ring --sink 'glows white' --json"), 0);
    EXPECT_THAT(output(), testing::AllOf(HasSubstr("ring of warning"), HasSubstr("100.0%")));
    EXPECT_EQ(naiad("identify ring --sink 'glows white' --rules unnethack"), 0);
    EXPECT_THAT(output(), HasSubstr("Nothing fits"));
    EXPECT_EQ(naiad("identify scroll --buy 133 --cha 9"), 0);
    EXPECT_THAT(output(), testing::AllOf(HasSubstr("scroll of fire"), testing::Not(HasSubstr("genocide"))));
    EXPECT_EQ(naiad("identify wand --engrave 'bugs stop'"), 0);
    EXPECT_THAT(output(), testing::ContainsRegex("sleep +90.9%.*death +9.1%"));
    expect_refusal("identify sofa", 2, "no class");
    expect_refusal("identify scroll --buy 20", 2, "charisma");
}

TEST_F(CommandLine, IdentifiesFromOtherWordingsToo) {
    for (const std::string words : {"The engraving vanishes", "The engraving on the floor vanishes!"}) {
        EXPECT_EQ(naiad("identify wand --engrave '" + words + "'"), 0);
        EXPECT_THAT(output(), testing::AllOf(HasSubstr("cancellation"), testing::Not(HasSubstr("polymorph"))));
    }
    EXPECT_EQ(naiad("identify wand --engrave 'A few ice cubes drop from the wand.'"), 0);
    EXPECT_THAT(output(), testing::ContainsRegex("cold +100"));
    EXPECT_EQ(naiad("identify ring --sink 'You smell rotten slime molds.'"), 0);
    EXPECT_THAT(output(), testing::ContainsRegex("poison resistance +100"));
    EXPECT_EQ(naiad("identify ring --blind --sink 'You hear the ring bouncing down the drainpipe.'"), 0);
    EXPECT_THAT(output(), testing::AllOf(HasSubstr("warning"), testing::Not(HasSubstr("conflict"))));
}

TEST_F(CommandLine, IdentifiesFromWholeLines) {
    EXPECT_EQ(naiad("identify wand --engrave 'A lit field surrounds you!'"), 0);
    EXPECT_THAT(output(), testing::ContainsRegex("wand of light +100"));
    EXPECT_EQ(naiad("identify 'f - an agate ring' --sink 'You drop it down the drain. The ring is regurgitated!'"), 0);
    EXPECT_THAT(output(), testing::ContainsRegex("slow digestion +100"));
    EXPECT_EQ(naiad("identify ring --sink bouncing"), 0);
    EXPECT_THAT(output(), HasSubstr("If you were blind"));
    EXPECT_EQ(naiad("identify ring --sink zebra"), 0);
    EXPECT_THAT(output(), HasSubstr("No sink says that"));
}

TEST_F(CommandLine, SpoilsArtifactsAndExtraDice) {
    EXPECT_EQ(naiad("spoilers artifacts --rules 3.0"), 0);
    EXPECT_THAT(output(), testing::AllOf(testing::ContainsRegex("Mjollnir +war hammer +lawful"),
                                         testing::Not(HasSubstr("Magicbane"))));
    EXPECT_EQ(naiad("spoilers Excalibur --rules 3.6.6"), 0);
    EXPECT_THAT(output(), testing::AllOf(HasSubstr("+1d10"), HasSubstr("Long sword")));
    EXPECT_EQ(naiad("spoilers two-handed sword"), 0);
    EXPECT_THAT(output(), testing::ContainsRegex("extra large +.2d6"));
}

TEST_F(CommandLine, OddsTakeAnAlignmentOfTheRoleAndRefuseAnUnknownEvent) {
    EXPECT_EQ(naiad("odds fountain dip long sword --level 5 --role knight --of excalibur"), 0);
    EXPECT_THAT(output(), HasSubstr("1/6"));
    expect_refusal("odds fountain quaff --of wsh", 2, R"(the nearest is "wish")");
}

TEST_F(CommandLine, ReportsOptionsAndTheirWarnings) {
    write(".nethackrc", "OPTIONS=pickup_types:$?,catname:Tom\nOPTIONS=warp_drive\n");
    EXPECT_EQ(naiad("options --json"), 0);
    EXPECT_THAT(output(), testing::AllOf(HasSubstr(R"("pickup_types":"$?")"), HasSubstr(R"("catname":"Tom")"),
                                         HasSubstr(R"("warnings":[{"line":2,)")));
    expect_refusal("options missing", 2, "No such file");
    expect_refusal("options /dev/zero", 2, "larger than 1 MiB");
}

TEST_F(CommandLine, PlaysInLinesAndLeavesAReplay) {
    write("first", "pack\nfly\nsearch 3\ndrop\n");
    EXPECT_EQ(naiad("--text --name Ada --seed 1 --role valkyrie <first"), 0);
    EXPECT_THAT(output(),
                testing::AllOf(HasSubstr("long sword"), HasSubstr("unknown command"), HasSubstr("The game is saved.")));
    EXPECT_EQ(naiad("replay naiad/+ada.journal --asciicast -"), 0);
    EXPECT_THAT(output(), testing::AllOf(StartsWith(R"({"version":2,)"), testing::ContainsRegex(R"(\[2J.*Stripling)")));

    write("second", "cancel\nquit\ny\n");
    EXPECT_EQ(naiad("--text --name Ada <second"), 0);
    EXPECT_THAT(output(), testing::AllOf(HasSubstr("What do you want to drop?"), HasSubstr("naiad replay")));
    EXPECT_EQ(naiad("replay naiad/replays/*.replay --asciicast game.cast"), 0);
    expect_refusal("replay first", 2, "not a Naiad replay");
}

TEST_F(CommandLine, LinesKeepToTheOptionsOfTheScreen) {
    write("careful", "OPTIONS=paranoid_confirmation:quit");
    write("typed", "autopickup\nautopickup\nquit\ny\nno\n");
    EXPECT_EQ(naiad("--text --name Ada --seed 1 --options careful <typed"), 0);
    EXPECT_THAT(output(),
                testing::AllOf(HasSubstr("OFF"), HasSubstr("ON"), HasSubstr("in full"), HasSubstr("is saved")));
}

TEST_F(CommandLine, ReadsEveryNumberAsDecimal) {
    write("idle.toml", "do = 'wait'");
    EXPECT_EQ(naiad("try idle.toml --runs 010 --json"), 0);
    EXPECT_EQ(std::ranges::count(output(), '\n'), 10);
}

TEST_F(CommandLine, DipsGoldLikeAnythingElse) {
    EXPECT_EQ(naiad("odds fountain dip gold --of demon --json"), 0);
    EXPECT_THAT(output(), HasSubstr(R"("1/30")"));
}

TEST_F(CommandLine, TakesNetHacksFlags) {
    EXPECT_EQ(naiad("-u Ada-Val-Dwa-Fem-Law -n -dec -@ --text"), 0);
    EXPECT_THAT(output(), testing::AllOf(HasSubstr("Hello Ada,"), HasSubstr("lawful female dwarven Valkyrie")));
    EXPECT_EQ(naiad("--text -uJean-Luc -p Priestess -relf -ibm", "HACKOPTIONS=role:rogue,male"), 0);
    EXPECT_THAT(output(), testing::AllOf(HasSubstr("Hello Jean-Luc,"), HasSubstr("male elven Priest.")));
    EXPECT_EQ(naiad("--text --name -dec"), 0);
    EXPECT_THAT(output(), HasSubstr("Hello -dec,"));
    expect_refusal("-u Ada-Val-Elf", 2, "no such hero");
    expect_refusal("-p baker", 2, R"(-p: "baker" is none of)");
}

TEST_F(CommandLine, ResumesAHeroWhoseNameLooksLikeOneWithASuffix) {
    write("typed", "search 7\n");
    ASSERT_EQ(naiad("--text --seed 1 --role tourist --name Ada-Val <typed"), 0);
    write("typed", "status\n");
    for (const char* arguments : {"--text -u Ada-Val <typed", "--text <typed"}) {
        EXPECT_EQ(naiad(arguments, "NETHACKOPTIONS=name:Ada-Val"), 0);
        EXPECT_THAT(output(), testing::AllOf(HasSubstr("turn 8."), testing::Not(HasSubstr("Hello"))));
    }
}

TEST_F(CommandLine, ListsScoresAsNetHackDoes) {
    ASSERT_EQ(naiad("--text"), 0);
    write("naiad/xlogfile", "version=" NAIAD_VERSION
                            "\tpoints=9\tname=Ada\trole=Val\trace=Dwa\n"
                            "version=" NAIAD_VERSION
                            "\tpoints=8\tname=Bob\trole=Wiz\trace=Elf\n"
                            "version=0\tpoints=7\tname=Cyd\trole=Wiz\trace=Hum\n");
    const std::pair<std::string, std::string_view> cases[] = {{"", "Bob"},
                                                              {"all", "AdaBobCyd"},
                                                              {"-v all", "AdaBobCyd"},
                                                              {"1", "Ada"},
                                                              {"-v ada Cyd", "AdaCyd"},
                                                              {"-v -p Wizard", "BobCyd"},
                                                              {"-v -pwiz -r human", "Cyd"}};
    for (const auto& [arguments, expected] : cases) {
        EXPECT_EQ(naiad("-s " + arguments, "USER=Bob"), 0);
        std::string listed;
        for (const char* name : {"Ada", "Bob", "Cyd"}) listed += output().find(name) != std::string::npos ? name : "";
        EXPECT_EQ(listed, expected) << arguments;
    }
}

TEST_F(CommandLine, AWizardStartsWithTheKit) {
    write(".nethackrc", "WIZKIT=~/kit\n");
    write("kit", "# mine\n3 fortune cookies\n");
    EXPECT_EQ(naiad("--text -D -p val"), 0);
    EXPECT_THAT(output(), HasSubstr("3 fortune cookies"));
}

}  // namespace
}  // namespace naiad
