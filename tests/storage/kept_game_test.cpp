#include <gmock/gmock.h>

#include <sys/resource.h>
#include <csignal>
#include "storage/found_game.hpp"
#include "storage/graveyard.hpp"
#include "storage/kept_game.hpp"
#include "storage/records.hpp"
#include "support/playout.hpp"
#include "support/scratch_folder.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Keeping : public testing::Test {
public:
    Keeping() {
        SaveSlot own = slot();
        own.claim();
        kept.emplace(std::move(own), session, 0);
        EXPECT_EQ(kept->begin(session), "");
    }
    SaveSlot slot() const { return {folder.path(), "Ada"}; }
    std::string give(const Input& input) {
        const JournalEntry entry = record(session, input);
        return kept->keep(session, entry);
    }
    void look_about(int times) {
        for (; times > 0; --times) give(Command{.verb = times % 20 == 1 ? Verb::search : Verb::look_here});
    }

    ScratchFolder folder;
    Session session{NewGame{.seed = 3, .character = {.name = "Ada", .role = Role::valkyrie}}};
    std::optional<KeptGame> kept;
};

TEST_F(Keeping, EveryInputIsOnDiskAtOnce) {
    RandomPlayer player(5);
    for (int count = 0; count < 130 && !session.over(); ++count) {
        std::visit([&](const auto& move) { give(move); }, player.next_move(session));
        if (count % 10 != 0) continue;
        ASSERT_EQ(find_game(slot()).session.hash(), session.hash()) << count;
    }
}

TEST_F(Keeping, AJournalCutAnywhereLosesOnlyWhatIsCut) {
    look_about(3);
    kept.reset();
    const fs::path journal = slot().beside(".journal");
    const Journal whole = decode_journal(contents_of(journal));
    for (std::size_t size = whole.entries.back().end; size > whole.entries[1].end; size -= 3) {
        fs::resize_file(journal, size);
        EXPECT_EQ(find_game(slot()).session.inputs(), size == whole.entries.back().end ? 3U : 2U);
    }
    fs::resize_file(journal, 5);
    EXPECT_EQ(find_game(slot()).journal_size, 0U);
}

TEST_F(Keeping, TheEarlierSaveAndTheJournalBringAllBack) {
    look_about(150);
    kept->save_now(session);
    kept.reset();
    fs::resize_file(slot().path(), 100);
    EXPECT_EQ(find_earlier_game(slot()).value().session.hash(), session.hash());
    fs::remove(slot().beside(".previous"));
    EXPECT_EQ(find_earlier_game(slot()).value().session.hash(), session.hash());
}

TEST_F(Keeping, AFullDiskIsToldOnceAndMadeUpForLater) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit full{fs::file_size(slot().beside(".journal")) + 4, limit.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const std::string first = give(Command{.verb = Verb::search});
    const std::string second = give(Command{.verb = Verb::search});
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(first, HasSubstr("The game is not saved."));
    EXPECT_EQ(second, "");
    EXPECT_EQ(find_game(slot()).session.inputs(), 0U);
    look_about(1);
    EXPECT_EQ(find_game(slot()).session.hash(), session.hash());
}

TEST_F(Keeping, AGameThatWasReplacedIsNotOfferedAsTheEarlierOne) {
    kept.reset();
    const Session other{NewGame{.seed = 4, .character = {.name = "Ada", .role = Role::wizard}}};
    SaveSlot own = slot();
    own.claim();
    KeptGame(std::move(own), other, 0).begin(other);
    EXPECT_EQ(find_earlier_game(slot())->session.hash(), other.hash());
}

TEST_F(Keeping, TheEndIsFinalAndLeavesOneScoreAndAReplay) {
    look_about(230);
    give(Command{.verb = Verb::quit});
    give(Answer{.key = 'y'});
    EXPECT_TRUE(find_game(slot()).session.over());
    log_game(folder.path(), *session.view().epilogue, 1);
    kept->conclude(session, {});
    EXPECT_FALSE(slot().has_game());
    EXPECT_FALSE(find_earlier_game(slot()));
    EXPECT_EQ(std::ranges::count(contents_of(folder.path() / "xlogfile"), '\n'), 1);

    Replay replays[] = {Replay(contents_of(fs::directory_iterator(folder.path() / "replays")->path())),
                        kept->last_turns()};
    for (Replay& replay : replays) {
        replay.seek(50);
        const int midway = replay.picture().view().status.turn;
        replay.seek(replay.length());
        EXPECT_FALSE(replay.broke_off());
        EXPECT_EQ(replay.picture().view().status.turn, session.game().turn);
        EXPECT_LT(midway, session.game().turn);
        replay.seek(50);
        EXPECT_EQ(replay.picture().view().status.turn, midway);
    }
}

TEST_F(Keeping, TheFootageGoesOnAfterTheGameIsResumed) {
    look_about(21);
    kept.reset();
    SaveSlot own = slot();
    own.claim();
    const std::size_t size = find_game(own).journal_size;
    kept.emplace(std::move(own), session, size);
    look_about(21);
    Replay replay(contents_of(slot().journal()));
    replay.seek(42);
    EXPECT_FALSE(replay.depends_on_rules());
    EXPECT_EQ(replay.position(), 42);
    EXPECT_TRUE(replay.picture().view().map == session.view().map);
}

TEST_F(Keeping, AJournalThatStopsAgreeingIsToldOfAndLeftWhole) {
    look_about(3);
    kept.reset();
    std::ofstream(slot().journal(), std::ios::app)
        << encode(JournalEntry{.input = Command{.verb = Verb::search}, .check = 1});
    const FoundGame found = find_game(slot());
    EXPECT_EQ(found.session.inputs(), 3U);
    EXPECT_EQ(found.lost_inputs, 1U);
    EXPECT_EQ(found.journal_size, 0U);
}

TEST_F(Keeping, AResumedGameSparesLaterBonesOfANameThatItHasMet) {
    kept.reset();
    Game game = session.game();
    game.bones_met = {"met"};
    session = Session(game);
    Graveyard(folder.path()).bury({.name = "met", .bytes = "of a later hero"});
    SaveSlot own = slot();
    own.claim();
    kept.emplace(std::move(own), session, 0);
    kept->begin(session);
    look_about(1);
    EXPECT_FALSE(fs::is_empty(folder.path() / "bones"));
}

}  // namespace
}  // namespace naiad
