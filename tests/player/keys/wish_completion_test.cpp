#include "player/keys/wish_completion.hpp"

#include <gmock/gmock.h>

#include "lore/words/item_request.hpp"
#include "player/keys/typist.hpp"

namespace naiad {
namespace {

using testing::IsEmpty;

Question wish_question() { return {.form = Form::text, .topic = Topic::wish, .prompt = "For what do you wish?"}; }

std::string wished(std::u32string typed, const Question& question = wish_question()) {
    return std::get<Answer>(Typist().reply(question, typed += keys::enter)).text;
}

TEST(WishCompletion, FinishesANameAfterAnyAdjectives) {
    EXPECT_EQ(wished(U"speed b\t"), "speed boots");
    EXPECT_EQ(wished(U"blessed greased +2 cloak of m\t"), "blessed greased +2 cloak of magic resistance");
    EXPECT_EQ(wished(U"I wish for 2 blessed scrolls of ch\t"), "I wish for 2 blessed scrolls of charging");
    EXPECT_EQ(wished(U"two-h\t"), "two-handed sword");
    EXPECT_EQ(wished(U"two dag\t"), "two dagger");
    EXPECT_EQ(wished(U"3 holy w\t"), "3 holy water");
    EXPECT_EQ(wished(U"the orb of f\t"), "the Orb of Fate");
    EXPECT_EQ(wished(U"GRAYS\t"), "Grayswandir");
}

TEST(WishCompletion, AddsWhatIsSharedAndThenOffersEachInTurn) {
    EXPECT_EQ(wished(U"gr\t"), "gr");
    EXPECT_EQ(wished(U"grey d\t"), "gray dragon scale");
    EXPECT_EQ(wished(U"gray d\t\t"), "gray dragon scale mail");
    EXPECT_EQ(wished(U"gray d\t\t\t"), "gray dragon scales");
    EXPECT_EQ(wished(U"gray d\t\t\t\t"), "gray dragon scale mail");
    EXPECT_EQ(wished(U"gray d\t m\t"), "gray dragon scale mail");
}

TEST(WishCompletion, ListsTheChoicesUntilAnotherKeyIsPressed) {
    Typist typist;
    typist.reply(wish_question(), U"gaun\t");
    EXPECT_EQ(typist.display().hint, "Tab again: dexterity, fumbling, power");
    typist.type(U"p\t");
    EXPECT_EQ(typist.display().hint, "Understood: gauntlets of power");
}

TEST(WishCompletion, LeavesAloneWhatItCannotFinish) {
    for (const char* typed : {"", "blessed ", "qqq", "wand of lon", "dagger named lon", "agate r", "potion of 水"})
        EXPECT_THAT(wish_completions(typed, Edition::nethack_3_6), IsEmpty()) << typed;
    EXPECT_EQ(wished(U"qqq\t"), "qqq");
    EXPECT_EQ(wished(U"speed b\t", {.form = Form::text, .topic = Topic::call}), "speed b");
}

TEST(WishCompletion, KeepsWhatFollowsTheCaret) {
    EXPECT_EQ(wished(std::u32string(U" (0:3)") + keys::home + U"wand of dig\t"), "wand of digging (0:3)");
}

TEST(WishCompletion, NeverOverfillsTheLine) {
    const std::u32string padding(longest_answer - 12, U' ');
    EXPECT_EQ(wished(padding + keys::home + U"cloak of m\t").size(), longest_answer - 2);
}

TEST(WishCompletion, OffersOnlyWhatAWishUnderstands) {
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        for (const std::string& name : wish_completions({&letter, 1}, Edition::nethack_3_6))
            EXPECT_EQ(read_item_request(name).reading, Reading::understood) << name;
    }
}

TEST(WishCompletion, OffersTheItemsOfTheGamesEdition) {
    EXPECT_THAT(wish_completions("spellbook of geno", Edition::nethack_3_6), IsEmpty());
    EXPECT_THAT(wish_completions("spellbook of geno", Edition::nethack_3_0),
                testing::ElementsAre("spellbook of genocide"));
}

}  // namespace
}  // namespace naiad
