// The files in tests/save stand for those on players' disks, so they are never made anew.
#include <gmock/gmock.h>

#include "driver/replay.hpp"
#include "storage/records.hpp"
#include "support/dungeons.hpp"
#include "support/scratch_folder.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;

std::string sample(const std::string& name) { return contents_of(NAIAD_ROOT "/tests/save/" + name); }

TEST(FormatOne, ASaveAtAWishStillGrantsIt) {
    Session session = Session::load(sample("format_1_wish.save"));
    ASSERT_TRUE(asks_about(session, Topic::wish));
    session.answer({.text = "magic marker"});
    EXPECT_NE(session.game().level.pack(session.game().hero_body()).find(ItemKind::magic_marker), nullptr);
}

TEST(FormatOne, BonesAreStillMet) {
    const std::string bones = sample("format_1.bones");
    Session session{NewGame{}};
    for (std::uint64_t seed = 1; seed < 100 && session.game().bones.empty(); ++seed) {
        session = Session(NewGame{.seed = seed});
        session.offer_bones(bones);
    }
    const Game game = taken_to(session.game(), Address{Branch::dungeons, 18});
    const Body* ghost = monster_of(game, Species::ghost);
    ASSERT_NE(ghost, nullptr);
    EXPECT_EQ(game.texts[ghost->name], "Ada");
    EXPECT_NE(game.level.pile(ghost->at).find(ItemKind::wand_of_death), nullptr);
}

// Its inputs roll no dice, so no change of the rules excuses a break.
TEST(FormatOne, AReplayStillPlaysToItsEnd) {
    Replay replay(sample("format_1.replay"));
    EXPECT_EQ(replay.length(), 5);
    replay.seek(replay.length());
    EXPECT_FALSE(replay.broke_off());
    EXPECT_TRUE(replay.session().over());
    EXPECT_THAT(pack_line(replay.session(), 'a'), HasSubstr("named Edge"));
}

TEST(FormatOne, ScoresAreStillListed) {
    const ScratchFolder scratch;
    std::ofstream(scratch.path() / "xlogfile") << sample("format_1.xlogfile");
    const Table table = high_scores(scratch.path(), 10);
    ASSERT_EQ(table.rows.size(), 2);
    EXPECT_EQ(std::get<std::string>(table.rows[0][2]), "Ada");
    EXPECT_THAT(table.notes, testing::IsEmpty());
}

}  // namespace
}  // namespace naiad
