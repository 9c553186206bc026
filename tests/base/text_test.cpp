#include "base/text.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace naiad {
namespace {

TEST(Text, FoldsCaseAndSeparators) { EXPECT_EQ(folded("  See_Invisible - RING\r\n"), "see invisible ring"); }

TEST(Text, KeepsControlCharactersFromTheTerminal) {
    EXPECT_EQ(printable("a\x1b[2Jb"), "a?[2Jb");
    EXPECT_EQ(printable("\xc2\x9b"), "?");
    EXPECT_EQ(printable("\xff\xc3"), "??");
    EXPECT_EQ(printable("Zoë"), "Zoë");
}

TEST(Text, CutsBetweenCharacters) { EXPECT_EQ(printable("Zoë", 3), "Zo"); }

TEST(Text, CountsASwapAsOneSlip) {
    EXPECT_EQ(edit_distance("chraging", "charging"), 1);
    EXPECT_EQ(edit_distance("", "abc"), 3);
    EXPECT_EQ(edit_distance("kitten", "sitting"), 3);
}

TEST(Text, FindsTheNearestWord) {
    const std::vector<std::string> words{"sink", "fountain", "throne"};
    EXPECT_EQ(nearest_word("Fountian", words), "fountain");
}

}  // namespace
}  // namespace naiad
