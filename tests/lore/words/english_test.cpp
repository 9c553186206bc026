#include "lore/words/english.hpp"

#include <gtest/gtest.h>

namespace naiad {
namespace {

TEST(English, TheArticleGoesBySound) {
    EXPECT_EQ(with_article("apple"), "an apple");
    EXPECT_EQ(with_article("Uruk-hai"), "an Uruk-hai");
    EXPECT_EQ(with_article("uncursed dagger"), "an uncursed dagger");
    EXPECT_EQ(with_article("unicorn horn"), "a unicorn horn");
    EXPECT_EQ(with_article("eucalyptus leaf"), "a eucalyptus leaf");
}

TEST(English, APluralChangesTheHeadNoun) {
    constexpr std::pair<std::string_view, std::string_view> plurals[] = {
        {"dagger", "daggers"},
        {"ruby", "rubies"},
        {"key", "keys"},
        {"leash", "leashes"},
        {"knife", "knives"},
        {"worm tooth", "worm teeth"},
        {"watchman", "watchmen"},
        {"human", "humans"},
        {"kobold shaman", "kobold shamans"},
        {"homunculus", "homunculi"},
        {"ya", "ya"},
        {"shuriken", "shuriken"},
        {"scroll of light", "scrolls of light"},
        {"scroll labeled ELAM EBOW", "scrolls labeled ELAM EBOW"},
        {"potion called eye of newt", "potions called eye of newt"}};
    for (const auto& [one, many] : plurals) EXPECT_EQ(plural_of(one), many);
}

TEST(English, VerbsPossessivesAndCounts) {
    EXPECT_EQ(third_person("miss"), "misses");
    EXPECT_EQ(third_person("dry"), "dries");
    EXPECT_EQ(third_person("are"), "is");
    EXPECT_EQ(possessive_of("Croesus"), "Croesus'");
    EXPECT_EQ(possessive_of("the newt"), "the newt's");
    EXPECT_EQ(counted(1, "turn"), "1 turn");
    EXPECT_EQ(counted(0, "turn"), "0 turns");
}

}  // namespace
}  // namespace naiad
