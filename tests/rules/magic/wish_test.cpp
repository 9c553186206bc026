#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment wishing(const std::string& words) { return Experiment("wish " + words); }

Fact is_artifact(char letter) {
    return item_is(letter, [](const Item& item) { return item.artifact != Artifact::none; });
}

TEST(Wish, GrantsWhatIsAsked) {
    EXPECT_TRUE(wishing("blessed greased fixed +1 speed boots")
                    .always(carries('a', speed_boots) && blessed('a') && enchantment('a') == 1 &&
                            marked('a', ItemFlag::greased) && marked('a', ItemFlag::proof)));
}

TEST(Wish, LimitsTheCount) {
    EXPECT_TRUE(wishing("2 scrolls of charging").has_odds(4.0 / 6, amount('a') == 2));
    EXPECT_TRUE(wishing("6 scrolls of charging").always(amount('a') == 1));
    EXPECT_TRUE(wishing("20 arrows").always(amount('a') == 20));
    EXPECT_TRUE(wishing("7 wax candles").always(amount('a') == 7));
    EXPECT_TRUE(wishing("9999 gold pieces").always(in_pack(gold_piece) == 5000));
}

TEST(Wish, LimitsTheEnchantment) {
    EXPECT_TRUE(wishing("+2 gray dragon scale mail").has_odds(0.8, enchantment('a') == 2));
    EXPECT_TRUE(wishing("+4 gray dragon scale mail").has_odds(0.4, enchantment('a') == 4));
    EXPECT_EQ(wishing("+3 gray dragon scale mail").values(enchantment('a')), (Values{0, 3}));
    EXPECT_TRUE(wishing("+20 long sword").always(!enchantment('a')));
}

TEST(Wish, IsSouredByBadLuck) {
    EXPECT_TRUE(wishing("blessed rustproof +3 long sword")
                    .with("hero.luck = -1")
                    .always(cursed('a') && !marked('a', ItemFlag::proof) && enchantment('a') < 1));
}

TEST(Wish, BringsNoFurtherWishesAndNoAmulet) {
    EXPECT_TRUE(wishing("wand of wishing (0:3)").always(charges('a') < 1));
    EXPECT_TRUE(wishing("magic lamp").always(carries('a', oil_lamp)));
    EXPECT_TRUE(wishing("Amulet of Yendor").always(carries('a', imitation_amulet)));
}

TEST(Wish, ForAnArtifactFailsMoreAsTheyMultiply) {
    const Experiment asking = wishing("Frost Brand");
    EXPECT_TRUE(asking.items(east, "Sting").always(is_artifact('a')));
    EXPECT_TRUE(asking.items(east, "Sting; Orcrist; Mjollnir").has_odds(0.5, is_artifact('a')));
    EXPECT_TRUE(asking.items(east, "Frost Brand").always(carries('a', long_sword) && !is_artifact('a')));
    EXPECT_TRUE(wishing("Platinum Yendorian Express Card").always(!amount('a')));
}

TEST(Wish, IsAskedAgainUntilItIsUnderstood) {
    EXPECT_TRUE(Experiment("zap a; answer qqq; answer dragon mail; answer apple", "wand of wishing")
                    .always(asked(Topic::wish) == 3 && in_pack(apple) && says("Did you mean")));
}

TEST(Wish, IsGivenUpOnlyOnAYes) {
    Session session = Experiment("", "wand of wishing").session();
    session.submit({.verb = Verb::zap, .item = 'a'});
    session.answer({.cancelled = true});
    ASSERT_TRUE(asks_about(session, Topic::confirm));
    session.answer({.cancelled = true});
    EXPECT_TRUE(asks_about(session, Topic::wish));
}

}  // namespace
}  // namespace naiad
