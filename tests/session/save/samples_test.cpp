// The samples stand for the files on players' disks, so they are never made anew.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "session/driver/replay.hpp"
#include "session/save/save_contents.hpp"
#include "session/save/snapshot.hpp"
#include "storage/high_scores.hpp"
#include "storage/records.hpp"
#include "support/dungeons.hpp"
#include "support/playout.hpp"
#include "support/scratch_folder.hpp"
#include "support/sessions.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

std::string sample(const std::string& path) { return contents_of(NAIAD_ROOT "/tests/samples/" + path); }

/// Those of every format, so that a format without samples fails.
std::vector<std::string> sample_saves() {
    std::set<std::string> paths;
    for (int format = 1; format <= save_format; ++format) {
        const std::string folder = fmt::format("format_{}/", format);
        for (const auto& file : std::filesystem::directory_iterator(NAIAD_ROOT "/tests/samples/" + folder))
            if (file.path().extension() == ".save") paths.insert(folder + file.path().filename().string());
    }
    return {paths.begin(), paths.end()};
}

/// Adds the path of each value of the old document that the new one lacks, without its indexes.
void find_losses(const nlohmann::json& old, const nlohmann::json& now, const std::string& path,
                 std::set<std::string>& losses) {
    // A vacant slot holds nothing, and a steed may take it.
    if (old.is_object() && old.value("presence", "") == "vacant") return;
    if (old.contains("palette") && now.contains("palette")) {
        std::set<std::pair<int, int>> pairs;
        for (std::size_t square = 0; square < old["squares"].size(); ++square)
            pairs.emplace(old["squares"][square], now["squares"][square]);
        for (const auto& [was, is] : pairs) find_losses(old["palette"][was], now["palette"][is], path, losses);
    } else if (old.is_object() && now.is_object()) {
        for (const auto& entry : old.items())
            find_losses(entry.value(), now.value(entry.key(), nlohmann::json()), path + "/" + entry.key(), losses);
    } else if (old.is_array() && now.is_array() && old.size() <= now.size()) {
        for (std::size_t index = 0; index < old.size(); ++index) find_losses(old[index], now[index], path, losses);
    } else if (old != now) {
        losses.insert(path);
    }
}

class SampleSave : public testing::TestWithParam<std::string> {};

TEST_P(SampleSave, OpensWhole) {
    const std::string bytes = sample(GetParam());
    std::set<std::string> losses;
    find_losses(contents_of_save(bytes)["game"], contents_of_save(Session::load(bytes).save())["game"], "", losses);
    if (GetParam().starts_with("format_1/")) {
        // The oldest sample has a field that no release has read.
        losses.erase("/rules");
        // These have moved or changed their form, and are tested with the migration.
        for (const char* moved : {"/steed", "/hero/trail", "/hero/trail_length", "/discoveries/clues/text"})
            losses.erase(moved);
        if (GetParam().ends_with("keepsakes.save"))
            std::erase_if(losses, [](const std::string& path) {
                return is_any_of(path, "/level/items/due_turn", "/level/items/made_on_turn", "/level/items/readings");
            });
    }
    EXPECT_THAT(losses, testing::IsEmpty());
}

TEST_P(SampleSave, PlaysOn) {
    Session session = Session::load(sample(GetParam()));
    const int turn = session.game().turn;
    RandomPlayer player(1);
    for (int count = 0; count < 150 && !session.over(); ++count) {
        make_move(session, player.next_move(session));
        if (session.question() == nullptr) {
            ASSERT_EQ(find_fault(session.game()), std::nullopt);
        }
    }
    EXPECT_GT(session.game().turn, turn);
}

INSTANTIATE_TEST_SUITE_P(EveryFormat, SampleSave, testing::ValuesIn(sample_saves()));

TEST(FormatTwo, ASaveAtAWishStillGrantsIt) {
    Session session = Session::load(sample("format_2/wish.save"));
    ASSERT_TRUE(asks_about(session, Topic::wish));
    session.answer({.text = "magic marker"});
    EXPECT_NE(session.game().level.pack(session.game().hero_body()).find(ItemKind::magic_marker), nullptr);
}

TEST(FormatTwo, AGameKeepsItsEdition) {
    EXPECT_EQ(Session::load(sample("format_2/rules_3.0.save")).game().rules.items, Edition::nethack_3_0_whole);
    EXPECT_EQ(Session::load(sample("format_2/rules_5.0.save")).game().rules.items, Edition::nethack_5_0);
}

TEST(FormatTwo, BonesAreStillMet) {
    const std::string bones = sample("format_2/sample.bones");
    Session session{NewGame{}};
    for (std::uint64_t seed = 1; seed < 100 && session.game().bones.empty(); ++seed) {
        session = Session(NewGame{.seed = seed});
        session.offer_bones(bones);
    }
    const Game game = taken_to(session.game(), Address{Branch::dungeons, 18});
    const Body* ghost = monster_of(game, Species::ghost);
    ASSERT_NE(ghost, nullptr);
    EXPECT_EQ(game.texts[ghost->name], "Ada");
}

TEST(FormatTwo, AReplayShowsItsEndUnderAnyRules) {
    Replay replay(sample("format_2/played.replay"));
    EXPECT_FALSE(replay.depends_on_rules());
    replay.seek(replay.length());
    EXPECT_FALSE(replay.broke_off());
    EXPECT_EQ(replay.picture().view().status.turn, 22);
}

TEST(FormatTwo, ScoresAreStillListed) {
    const ScratchFolder scratch;
    std::ofstream(scratch.path() / "xlogfile") << sample("format_2/xlogfile");
    const Table table = high_scores(scratch.path(), 10);
    ASSERT_EQ(table.rows.size(), 2);
    EXPECT_EQ(std::get<std::string>(table.rows[0][2]), "Ada");
    EXPECT_THAT(table.notes, testing::IsEmpty());
}

}  // namespace
}  // namespace naiad
