// Whichever write, rename or sync fails, and whichever file is lost, the next start has the game.
#include <gmock/gmock.h>

#include <fmt/format.h>
#include <future>
#include "storage/failing_disk.hpp"
#include "storage/found_game.hpp"
#include "support/scratch_folder.hpp"
#include "terminal/new_game.hpp"

namespace naiad {
namespace {

namespace fs = std::filesystem;

/// A folder with a game of Ada's that was played for some turns, and left.
class Hearth {
public:
    Hearth() {
        SaveSlot own = slot();
        own.claim();
        sit({Session(NewGame{.seed = 3, .character = {.name = "Ada"}}), std::move(own)}, {search, search, search},
            true);
    }

    SaveSlot slot() const { return {folder.path(), "Ada"}; }
    Started resume() const {
        return resume_game(slot(), [](const std::string&) { return true; });
    }

    void sit(Started started, const std::vector<Input>& inputs, bool saves) {
        Session& session = started.session;
        KeptGame kept(std::move(started.slot), session, started.journal_size, std::chrono::hours(1));
        bool warned = !kept.begin(session).empty();
        for (const Input& input : inputs) {
            const JournalEntry entry = record(session, input);
            warned = !kept.keep(session, entry).empty() || warned;
            if (!warned) inputs_promised = session.inputs();
        }
        try {
            if (session.over()) kept.conclude(session, {});
            else if (saves) kept.save_now(session);
            if (saves) inputs_promised = session.inputs();
        } catch (const StoreError&) {
            return;
        }
    }

    long files_in(const char* name) const {
        return std::ranges::count_if(fs::directory_iterator(folder.path() / name),
                                     [](const auto& file) { return file.path().extension() != ".naiad-draft"; });
    }

    static inline const Input search = Command{.verb = Verb::search};
    static std::vector<Input> giving_up() { return {Command{.verb = Verb::quit}, Answer{.key = 'y'}}; }
    ScratchFolder folder;
    std::uint64_t inputs_promised = 0;  // that were shown without a word of trouble
};

using Episode = std::function<void(Hearth&)>;

/// Fails each call of the episode in turn: alone, and with all that follow it.
void under_each_failure(const Episode& prepare, const Episode& episode, const Episode& check) {
    for (const int failing_calls : {1, 1000}) {
        int sound_calls = 0;
        for (bool failed = true; failed; ++sound_calls) {
            SCOPED_TRACE(fmt::format("{} calls fail after {}", failing_calls, sound_calls));
            Hearth hearth;
            prepare(hearth);
            {
                const FailingDisk disk(sound_calls, failing_calls);
                episode(hearth);
                failed = disk.has_failed();
            }
            check(hearth);
        }
        EXPECT_GT(sound_calls, 8);
    }
}

void play_and_leave(Hearth& hearth) { hearth.sit(hearth.resume(), {Hearth::search, Hearth::search}, true); }

void expect_all_that_was_promised(Hearth& hearth) {
    EXPECT_THAT(saved_heroes(hearth.folder.path()), testing::ElementsAre("Ada"));
    EXPECT_GE(hearth.resume().session.inputs(), hearth.inputs_promised);
}

TEST(FailingDisk, CostsNoMoveOfASitting) {
    under_each_failure([](Hearth&) {}, play_and_leave, expect_all_that_was_promised);
}

TEST(FailingDisk, CostsNothingWhileADamagedSaveIsReplaced) {
    const auto damage = [](Hearth& hearth) { std::ofstream(hearth.slot().path()) << "damaged"; };
    under_each_failure(damage, play_and_leave, [](Hearth& hearth) {
        expect_all_that_was_promised(hearth);
        EXPECT_THAT((std::array{contents_of(hearth.slot().path()), contents_of(hearth.slot().beside(".damaged"))}),
                    testing::Contains("damaged"));
        EXPECT_NO_THROW(Session::load(contents_of(hearth.slot().beside(".previous"))));
    });
}

TEST(FailingDisk, CostsNothingWhenOnlyOneFileIsLeft) {
    for (const char* kept : {".save", ".journal"}) {
        const auto lose_others = [&](Hearth& hearth) {
            for (const std::string_view extension : {".save", ".previous", ".journal"}) {
                if (extension != kept) fs::remove(hearth.slot().beside(extension));
            }
        };
        under_each_failure(lose_others, play_and_leave, expect_all_that_was_promised);
    }
}

TEST(FailingDisk, LeavesOneScoreADumpAndAReplayAfterTheNextStart) {
    const auto earlier_score = [](Hearth& hearth) {
        std::ofstream(hearth.folder.path() / "xlogfile") << "points=7\tname=Bo";
    };
    const auto give_up = [](Hearth& hearth) { hearth.sit(hearth.resume(), Hearth::giving_up(), false); };
    under_each_failure(earlier_score, give_up, [](Hearth& hearth) {
        if (hearth.slot().has_game()) {
            Started started = hearth.resume();
            ASSERT_GE(started.session.inputs(), hearth.inputs_promised);
            const std::vector<Input> all = Hearth::giving_up();
            const std::vector<Input> rest(all.begin() + static_cast<int>(started.session.inputs() - 3), all.end());
            hearth.sit(std::move(started), rest, false);
        }
        EXPECT_FALSE(hearth.slot().has_game());
        EXPECT_THAT(contents_of(hearth.folder.path() / "xlogfile"),
                    testing::MatchesRegex("points=7\tname=Bo\nversion=[^\n]*\tname=Ada\t[^\n]*deathdate=[0-9]{8}\n"));
        EXPECT_GE(hearth.files_in("dumps"), 1);
        EXPECT_GE(hearth.files_in("replays"), 1);
    });
}

TEST(MissingSave, IsBroughtBackToTheLastTurnWithoutAQuestion) {
    Hearth hearth;
    hearth.sit(hearth.resume(), {Hearth::search}, false);
    fs::remove(hearth.slot().path());
    const Started started = resume_game(hearth.slot(), [](const std::string&) { return false; });
    EXPECT_EQ(started.session.inputs(), 4);
    EXPECT_THAT(started.notices, testing::ElementsAre(testing::HasSubstr("missing")));
}

TEST(DamagedFiles, AreAllKeptAndFreeTheName) {
    const Hearth hearth;
    for (const char* extension : {".save", ".previous", ".journal"})
        std::ofstream(hearth.slot().beside(extension)) << extension;
    EXPECT_THROW(hearth.resume(), StoreError);
    EXPECT_FALSE(hearth.slot().has_game());
    EXPECT_EQ(contents_of(hearth.slot().beside(".damaged-3")), ".journal");
}

TEST(ChangedRules, SayWhatIsLost) {
    const Hearth hearth;
    std::ofstream(hearth.slot().journal(), std::ios::app) << encode(JournalEntry{.input = Hearth::search, .check = 1});
    EXPECT_THAT(hearth.resume().notices,
                testing::ElementsAre(testing::HasSubstr("lost 1 command, and go on from turn 4")));
}

TEST(Autosaver, SavesWithoutAFurtherKey) {
    std::promise<std::uint64_t> saved;
    Autosaver autosaver({}, [&](const Session& session) { saved.set_value(session.game().seed); });
    autosaver.offer(Session(NewGame{.seed = 9}));
    EXPECT_EQ(saved.get_future().get(), 9);
}

TEST(NewFolders, AreTheUsersAlone) {
    const ScratchFolder scratch;
    make_folder(scratch.path() / "share/naiad");
    for (const char* name : {"share", "share/naiad"})
        EXPECT_EQ(fs::status(scratch.path() / name).permissions(), fs::perms::owner_all);
}

}  // namespace
}  // namespace naiad
