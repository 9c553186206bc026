// The scenes that come with the game.
#include <gtest/gtest.h>

#include "support/scratch_folder.hpp"
#include "support/sessions.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

void expect_to_run(const std::string& scene) {
    for_runs(scene, 20, [](const SceneRun& run) {
        EXPECT_EQ(find_fault(run.game), std::nullopt);
        EXPECT_NE(transcript(run), "");
    });
    EXPECT_NO_THROW(session_of(scene).view());
}

TEST(ExampleScenes, EachLoadsRunsAndCanBePlayedOn) {
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(NAIAD_ROOT "/scenes")) {
        SCOPED_TRACE(file.path().filename().string());
        EXPECT_NO_THROW(expect_to_run(contents_of(file.path())));
        ++count;
    }
    EXPECT_GE(count, 6);
}

TEST(ExampleScenes, ThoseInTheManualRun) {
    constexpr std::string_view opening = "```toml\n";
    const std::string manual = contents_of(NAIAD_ROOT "/docs/scenes.md");
    ASSERT_NE(manual.find(opening), std::string::npos);
    for (std::size_t start = manual.find(opening); start != std::string::npos; start = manual.find(opening, start)) {
        start += opening.size();
        const std::string scene = manual.substr(start, manual.find("```", start) - start);
        EXPECT_NO_THROW(run_text(scene)) << scene;
    }
}

}  // namespace
}  // namespace naiad
