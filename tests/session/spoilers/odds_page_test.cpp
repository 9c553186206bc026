// Runs each command in the table of docs/odds.md whose answer is a single fraction.
#include <gmock/gmock.h>

#include <fstream>
#include <regex>
#include <sstream>

#include "cli/command_line.hpp"

namespace naiad {
namespace {

std::string output_of(const std::string& line) {
    std::istringstream stream(line);
    const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    std::vector<const char*> arguments;
    arguments.reserve(words.size());
    for (const std::string& word : words) arguments.push_back(word.c_str());
    testing::internal::CaptureStdout();
    EXPECT_EQ(run_command_line(static_cast<int>(arguments.size()), arguments.data()), 0) << line;
    return testing::internal::GetCapturedStdout();
}

TEST(OddsPage, GivesTheAnswersOfItsCommands) {
    const std::regex row(R"(\| `([^`]+)` \| ([0-9/]+) \|$)");
    std::ifstream page(NAIAD_ROOT "/docs/odds.md");
    int checked = 0;
    for (std::string line; std::getline(page, line);) {
        std::smatch match;
        if (!std::regex_search(line, match, row)) continue;
        EXPECT_THAT(output_of("naiad odds fountain --json " + match.str(1)),
                    testing::StartsWith(R"({"probability":")" + match.str(2) + R"(","exact":true)"))
            << line;
        ++checked;
    }
    EXPECT_GE(checked, 11);
}

}  // namespace
}  // namespace naiad
