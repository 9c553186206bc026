#include <gtest/gtest.h>

#include "front/agent/keypad.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

TEST(Keypad, LeavesAnAgentOnlyTheQuestionsThatNleDoes) {
    const auto waits_after = [](Key key) {
        Keypad keypad(Experiment("", "apple; potion of water").session(), Skipping::most);
        keypad.press(key);
        return keypad.session().question() != nullptr;
    };
    EXPECT_TRUE(waits_after('e'));
    EXPECT_TRUE(waits_after('o'));
    EXPECT_FALSE(waits_after('q'));
}

TEST(Keypad, DoesNotTakeAWordInANameForAQuestionOfEating) {
    Keypad keypad(Experiment("", "meat ring").with("here = 'fountain'").session(), Skipping::most);
    keypad.give(Command{.verb = Verb::dip, .item = 'a'});
    EXPECT_EQ(keypad.session().question(), nullptr);
}

}  // namespace
}  // namespace naiad
