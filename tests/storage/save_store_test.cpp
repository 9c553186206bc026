#include "storage/save_store.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/text.hpp"
#include "support/scratch_folder.hpp"

namespace naiad {
namespace {

namespace fs = std::filesystem;

class SaveStore : public testing::Test {
protected:
    SaveSlot claimed(const std::string& name) const {
        SaveSlot slot(folder(), name);
        slot.claim();
        return slot;
    }
    fs::path folder() const { return scratch_.path() / "naiad"; }

private:
    ScratchFolder scratch_;
};

TEST_F(SaveStore, AnyNameMakesASafeDistinctBoundedFileName) {
    const std::vector<std::string> names{"",
                                         "Ada",
                                         "ada",
                                         "+ada",
                                         "a b",
                                         "a_b",
                                         "a%5fb",
                                         "..",
                                         "../x",
                                         "Zoë",
                                         {"a\0b", 3},
                                         std::string(999, '/'),
                                         std::string(998, '/')};
    std::set<std::string> stems;
    for (const std::string& name : names) {
        const std::string stem = file_stem(name);
        EXPECT_THAT(stem, testing::MatchesRegex("[a-z0-9%+_=]{1,200}"));
        EXPECT_TRUE(stems.insert(lower_case(stem)).second) << stem;
    }
}

TEST_F(SaveStore, ListsHeroesByNameTheLatestFirst) {
    EXPECT_THAT(saved_heroes(folder()), testing::IsEmpty());
    for (const char* name : {"Zoë of ../Ulm", "Ada"}) claimed(name).write("game");
    fs::last_write_time(SaveSlot(folder(), "Ada").path(), fs::file_time_type::clock::now() - std::chrono::hours(1));
    std::ofstream(folder() / "Not Ours%.save") << "stray";
    EXPECT_THAT(saved_heroes(folder()), testing::ElementsAre("Zoë of ../Ulm", "Ada"));
}

TEST_F(SaveStore, WritesReadsAndRemovesWithoutLitter) {
    {
        SaveSlot slot = claimed("Ada");
        const std::string bytes(100'000, '\0');
        slot.write("first");
        slot.write(bytes);
        EXPECT_EQ(slot.read(), bytes);
        slot.remove();
    }
    EXPECT_TRUE(fs::is_empty(folder()));
}

TEST_F(SaveStore, OnlyOneGameHasASave) {
    {
        SaveSlot first = claimed("Ada");
        first.write("game");
        SaveSlot second(folder(), "Ada");
        EXPECT_THROW(second.claim(), SaveInUse);
        EXPECT_THROW(second.write("other"), SaveInUse);
        second.remove();
    }
    EXPECT_EQ(claimed("Ada").read(), "game");
}

TEST_F(SaveStore, ALateClaimDoesNotReplaceASave) {
    SaveSlot late(folder(), "Ada");
    claimed("Ada").write("game");
    EXPECT_THROW(late.write("other"), StoreError);
    EXPECT_THROW(late.write("other"), StoreError);
    late.remove();
    EXPECT_EQ(late.read(), "game");
}

TEST_F(SaveStore, AFailedWriteKeepsTheOldSave) {
    SaveSlot slot = claimed("Ada");
    slot.write("old");
    fs::create_directory(slot.path().string() + ".naiad-draft");
    EXPECT_THROW(slot.write("new"), StoreError);
    EXPECT_EQ(slot.read(), "old");
}

TEST_F(SaveStore, EveryDamagedSaveIsKept) {
    SaveSlot slot = claimed("Ada");
    slot.write("first");
    const fs::path first = slot.set_aside();
    slot.write("second");
    EXPECT_EQ(contents_of(slot.set_aside()), "second");
    EXPECT_EQ(contents_of(first), "first");
    EXPECT_THAT(saved_heroes(folder()), testing::IsEmpty());
}

}  // namespace
}  // namespace naiad
