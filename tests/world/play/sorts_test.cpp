#include <gtest/gtest.h>

#include "support/sessions.hpp"

namespace naiad {
namespace {

constexpr std::string_view mixed_pack = R"(
[hero]
role = "priest"
known = true
carrying = ["blessed dagger", "cursed mace", "blessed apple", "pear", "sack"]
)";

void pick(Session& session, std::string_view keys) {
    Answer answer;
    for (int index = 0; const Option& option : session.question()->options) {
        if (keys.find(option.key) != std::string_view::npos) answer.picks.push_back({index});
        ++index;
    }
    session.answer(answer);
}

std::string offered(const Session& session) {
    std::string keys;
    if (session.question() == nullptr) return keys;
    for (const Option& option : session.question()->options) keys += option.key;
    return keys;
}

Session dropping(std::string_view sorts) {
    Session session = session_of(mixed_pack);
    session.submit({.verb = Verb::drop_many});
    pick(session, sorts);
    return session;
}

TEST(Sorts, AreOfferedForWhatIsCarried) {
    Session session = session_of(mixed_pack);
    session.submit({.verb = Verb::drop_many});
    EXPECT_EQ(offered(session), "abcdBCUA");
    session = session_of("hero.carrying = ['mace']");
    session.submit({.verb = Verb::drop_many});
    EXPECT_EQ(offered(session), "abXA");
}

TEST(Sorts, AClassAndABlessingNarrowEachOtherDown) {
    EXPECT_EQ(offered(dropping("a")), "abcde");
    EXPECT_EQ(offered(dropping("b")), "ab");
    EXPECT_EQ(offered(dropping("B")), "ac");
    EXPECT_EQ(offered(dropping("BC")), "abc");
    EXPECT_EQ(offered(dropping("bB")), "a");
    EXPECT_EQ(offered(dropping("")), "");
}

TEST(Sorts, AutoSelectSkipsTheSecondMenu) {
    EXPECT_EQ(dropping("A").view().pack.size(), 0U);
    EXPECT_EQ(dropping("AB").view().pack.size(), 3U);
    EXPECT_EQ(offered(dropping("abcdBCUA")), "abcde");
}

TEST(Sorts, AreAskedForAtAContainerOnlyIfThereAreSeveral) {
    Session session = session_of(mixed_pack);
    session.submit({.verb = Verb::apply, .item = 'e'});
    pick(session, "i");
    EXPECT_EQ(session.question()->prompt, "Put in what type of objects?");
    pick(session, "AC");
    session.submit({.verb = Verb::apply, .item = 'e'});
    pick(session, "o");
    EXPECT_EQ(session.question()->prompt, "Take out what?");
}

}  // namespace
}  // namespace naiad
