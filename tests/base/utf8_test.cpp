#include "base/utf8.hpp"

#include <gtest/gtest.h>

namespace naiad {
namespace {

TEST(Utf8, GoesBothWays) {
    EXPECT_EQ(from_utf8("Zoë ⌠ 🐉"), U"Zoë ⌠ 🐉");
    EXPECT_EQ(to_utf8(U"Zoë ⌠ 🐉"), "Zoë ⌠ 🐉");
}

TEST(Utf8, MarksWhatIsNoCharacter) {
    EXPECT_EQ(from_utf8("a\xff!\xe2\x8c"), U"a?!?");
    EXPECT_EQ(to_utf8(std::u32string{0xd800, 0x110000}), "??");
}

}  // namespace
}  // namespace naiad
