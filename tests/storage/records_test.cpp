// What a finished game leaves behind: its score, its dump and its bones.
#include "storage/records.hpp"

#include <gmock/gmock.h>

#include <zstd.h>
#include "storage/graveyard.hpp"
#include "storage/high_scores.hpp"
#include "support/dungeons.hpp"
#include "support/scenes.hpp"
#include "support/scratch_folder.hpp"

namespace naiad {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr Address last_level{Branch::dungeons, 18};
constexpr std::time_t new_year_2027 = 1'798'761'600;

Session dead_hero(std::uint64_t seed = 1, bool leaves_bones = true) {
    Game game =
        Session(
            NewGame{.seed = seed, .character = {.name = "Ada", .role = Role::valkyrie}, .leaves_bones = leaves_bones})
            .game();
    game = taken_to(game, last_level);
    const char wand = hand_over(game, "wand of death (0:1)");
    hand_over(game, "Amulet of Yendor");
    Session session(game);
    session.submit({.verb = Verb::zap, .direction = Direction::self, .item = wand});
    return session;
}

BonesFile some_bones() {
    for (std::uint64_t seed = 1;; ++seed) {
        const Session session = dead_hero(seed);
        const std::optional<BonesFile> bones = session.bones();
        if (bones && session.game().level.site == Site::ordinary) return *bones;
    }
}

/// A later game on the level where the bones lie.
Game finder_of(const std::string& bones) {
    for (std::uint64_t seed = 100; seed < 200; ++seed) {
        Session session(NewGame{.seed = seed, .character = {.name = "Bo"}});
        session.offer_bones(bones);
        if (!session.game().bones.empty()) return taken_to(Session::load(session.save()).game(), last_level);
    }
    throw std::runtime_error("no game meets the bones");
}

void expect_remains_of_ada(const Game& game) {
    const Body* ghost = monster_of(game, Species::ghost);
    ASSERT_NE(ghost, nullptr);
    EXPECT_EQ(game.texts[ghost->name], "Ada");
    EXPECT_NE(game.level.pile(ghost->at).find(ItemKind::long_sword), nullptr);
    EXPECT_NE(game.level.pile(ghost->at).find(ItemKind::imitation_amulet), nullptr);
    EXPECT_EQ(game.level.pile(ghost->at).find(ItemKind::amulet_of_yendor), nullptr);
    EXPECT_THAT(game.bones_met, testing::ElementsAre("nethack_3_6-ordinary-18"));
}

TEST(Bones, HoldTheGhostAndItsBelongingsButNotTheAmulet) { expect_remains_of_ada(finder_of(some_bones().bytes)); }

TEST(Bones, HoldThePetGoneWild) {
    const Game game = finder_of(some_bones().bytes);
    const Body* pet =
        monster_of(game, count_monsters(game, Species::kitten) > 0 ? Species::kitten : Species::little_dog);
    ASSERT_NE(pet, nullptr);
    EXPECT_TRUE(pet->hostile());
}

TEST(Bones, AreCursedFourTimesInFive) {
    int items = 0;
    int cursed = 0;
    for (std::uint64_t seed = 1; seed <= 25; ++seed) {
        const std::optional<BonesFile> bones = dead_hero(seed).bones();
        if (!bones) continue;
        const Game game = finder_of(bones->bytes);
        for (const Item& item : game.level.items) {
            if (!is_any_of(item.kind, ItemKind::long_sword, ItemKind::small_shield, ItemKind::wand_of_death) ||
                item.place != Place::floor)
                continue;
            ++items;
            cursed += item.cursed() ? 1 : 0;
        }
    }
    EXPECT_NEAR(static_cast<double>(cursed) / items, 0.8, 0.17);
}

TEST(Bones, AreLeftOnlyByGamesThatAskForThem) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) EXPECT_FALSE(dead_hero(seed, false).bones());
}

TEST(Graveyard, SetsADamagedFileAsideAndTheGameGoesOn) {
    const ScratchFolder scratch;
    const Graveyard graveyard(scratch.path());
    BonesFile bones = some_bones();
    bones.bytes.resize(bones.bytes.size() / 2);
    graveyard.bury(bones);
    Session session{NewGame{}};
    EXPECT_THAT(graveyard.offer_to(session), testing::ElementsAre(HasSubstr("A bones file is damaged")));
    EXPECT_EQ(contents_of(scratch.path() / "bones" / (bones.name + ".damaged")), bones.bytes);
    EXPECT_TRUE(graveyard.offer_to(session).empty());
    EXPECT_EQ(session.hash(), Session(NewGame{}).hash());
}

TEST(Graveyard, KeepsTheFirstBonesOfALevelUntilTheyAreMet) {
    const ScratchFolder scratch;
    const Graveyard graveyard(scratch.path());
    graveyard.bury({"level", "first"});
    graveyard.bury({"level", "second"});
    EXPECT_EQ(contents_of(scratch.path() / "bones/level.bones"), "first");
    graveyard.clear("level");
    EXPECT_TRUE(fs::is_empty(scratch.path() / "bones"));
}

TEST(Graveyard, LeavesTheBonesOfANewerNaiadAlone) {
    const ScratchFolder scratch;
    const Graveyard graveyard(scratch.path());
    const std::string document =
        "\xA1\x66"
        "format\x17";  // CBOR for {"format": 23}
    std::string frame(ZSTD_compressBound(document.size()), '\0');
    frame.resize(ZSTD_compress(frame.data(), frame.size(), document.data(), document.size(), 1));
    graveyard.bury({"level", "Naiad bones\n" + frame});
    Session session{NewGame{}};
    EXPECT_THAT(graveyard.offer_to(session), testing::IsEmpty());
    EXPECT_TRUE(fs::exists(scratch.path() / "bones/level.bones"));
}

TEST(HighScores, LeaveOutAGameFromAScene) {
    Session session(run_text("hero.gold = 9000").game);
    session.submit({.verb = Verb::quit});
    session.answer({.key = 'y'});
    EXPECT_FALSE(session.view().epilogue->scored);
}

TEST(Xlogfile, GetsOneLineOfFieldsForEachGame) {
    const ScratchFolder scratch;
    Epilogue epilogue = *dead_hero().view().epilogue;
    epilogue.record.emplace_back("note", "a\ttab and a\nbreak");
    log_game(scratch.path(), epilogue, new_year_2027);
    const std::string line = contents_of(scratch.path() / "xlogfile");
    for (const char* field : {"\trole=Val\t", "\tname=Ada\t", "\tdeathlev=18\t", "\tdeathdnum=0\t", "\tconduct=0xfff\t",
                              "\tdeathdate=20270101\n"})
        EXPECT_THAT(line, HasSubstr(field));
    EXPECT_EQ(std::ranges::count(line, '\n'), 1);
    EXPECT_EQ(std::ranges::count(line, '\t'), std::ranges::count(line, '=') - 1);
}

TEST(HighScores, ComeBestFirstAndSurviveALineThatMakesNoSense) {
    const ScratchFolder scratch;
    std::ofstream(scratch.path() / "xlogfile")
        << "\xEF\xBB\xBFpoints=5\tname=Low\r\nnonsense\npoints=70\tname=High\r\n";
    const Table table = high_scores(scratch.path(), 10);
    ASSERT_EQ(table.rows.size(), 2);
    EXPECT_EQ(std::get<std::string>(table.rows[0][2]), "High");
    EXPECT_THAT(table.notes, testing::ElementsAre("1 line of the xlogfile made no sense."));
}

TEST(Dump, TellsTheEndTheMapAndThePossessions) {
    const ScratchFolder scratch;
    const std::vector<std::string> messages{"Famous last words."};
    const std::string dump = contents_of(dump_game(scratch.path(), dead_hero().view(), messages, new_year_2027));
    for (const char* part : {"Ada", "Famous last words.", "@", "+1 long sword", "wand of death"})
        EXPECT_THAT(dump, HasSubstr(part));
}

TEST(Xlogfile, CompletesHalfALineOfTheSameGame) {
    const ScratchFolder scratch;
    const Epilogue epilogue = *dead_hero().view().epilogue;
    log_game(scratch.path(), epilogue, new_year_2027);
    const std::string line = contents_of(scratch.path() / "xlogfile");
    for (const std::size_t kept : {std::size_t{30}, line.size() - 5, line.size() - 1, line.size()}) {
        fs::resize_file(scratch.path() / "xlogfile", kept);
        log_game(scratch.path(), epilogue, new_year_2027);
        EXPECT_EQ(contents_of(scratch.path() / "xlogfile"), line);
    }
}

TEST(Dump, NeverReplacesAnother) {
    const ScratchFolder scratch;
    const View view = dead_hero().view();
    EXPECT_NE(dump_game(scratch.path(), view, {}, new_year_2027), dump_game(scratch.path(), view, {}, new_year_2027));
}

}  // namespace
}  // namespace naiad
