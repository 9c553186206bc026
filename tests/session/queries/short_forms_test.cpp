#include "session/queries/short_forms.hpp"

#include <gmock/gmock.h>

#include <set>

#include "session/queries/answers.hpp"
#include "session/queries/headline.hpp"
#include "support/scenes.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

OddsRequest asking(std::string_view words, OddsRequest flags = {}) {
    flags.words = split(words, " ");
    return flags;
}

Odds odds_of(std::string_view words, const OddsRequest& flags = {}, Effort effort = Effort::full) {
    Enquiry enquiry = query_of(asking(words, flags)).enquiry;
    enquiry.effort = effort;
    return work_out(enquiry);
}

std::string answer_to(std::string_view words, const OddsRequest& flags = {}) {
    return odds_tables(asking(words, flags)).front().title;
}

std::optional<Fraction> exact_chance_in(const std::vector<OddsRow>& rows, std::string_view words) {
    const auto row = std::ranges::find(rows, words, &OddsRow::words);
    return row == rows.end() ? Fraction(0) : row->chance.exact;
}

TEST(ShortForms, WeighEveryTimeoutThatAPrayerMayHaveLeft) {
    EXPECT_EQ(odds_of("pray").goal->exact, 1);
    EXPECT_THAT(answer_to("pray", {.since = 500, .trouble = Plight::major}),
                StartsWith("Very likely: the chance that your god hears you is 87.56% (14009/16000)."));
    EXPECT_LT(odds_of("pray", {.since = 500}).goal->value,
              odds_of("pray", {.since = 500, .trouble = Plight::minor}).goal->value);
    EXPECT_EQ(odds_of("pray", {.luck = -1}, Effort::brief).goal->exact, 0);
}

TEST(ShortForms, AgreeWithRealPrayers) {
    const double share =
        share_of("do = ['pray']\nhero.since_prayer = 300\nhero.nutrition = 25", 2000, having("god.pleased"));
    EXPECT_NEAR(odds_of("pray", {.since = 300, .trouble = Plight::major}).goal->value, share, 0.03);
}

TEST(ShortForms, FightToTheEndAndTellTheCost) {
    const Odds novice = odds_of("fight soldier ant", {}, Effort::brief);
    const Odds veteran =
        odds_of("fight soldier ant", {.level = 14, .skill = Proficiency::expert, .carrying = {"worn +5 plate mail"}},
                Effort::brief);
    EXPECT_GT(novice.death.value, 0.8);
    EXPECT_GT(veteran.goal->value, 0.85);
    EXPECT_GT(veteran.cost->hit_points.median, 80);
    EXPECT_THAT(veteran.cost->turns.median, testing::AllOf(testing::Ge(2), testing::Le(4)));
    EXPECT_NE(exact_chance_in(odds_of("fight water nymph", {}, Effort::brief).effects, "you are robbed"), Fraction(0));
}

TEST(ShortForms, TellWhatACorpseDoesAndMayGive) {
    EXPECT_THAT(answer_to("eat kobold corpse"), StartsWith("Not safe: the chance of harm is 82%."));
    EXPECT_EQ(exact_chance_in(odds_of("eat kobold").effects, "you lose strength"), Fraction(4, 5));
    EXPECT_EQ(exact_chance_in(odds_of("eat kobold", {.role = Role::barbarian}).effects, "you lose strength"), 0);
    EXPECT_THAT(answer_to("eat floating eye"), HasSubstr("you gain telepathy 9"));
    EXPECT_THAT(answer_to("eat red dragon"), HasSubstr("you gain fire resistance 9"));
    EXPECT_THAT(answer_to("eat jackal", {.age = 200}), StartsWith("Deadly"));
    EXPECT_THAT(answer_to("eat lichen", {.age = 200}), StartsWith("Safe: no harm can come of it."));
}

TEST(ShortForms, DrawAnUnknownItemAsTheDungeonWould) {
    const Odds wand = odds_of("engrave with unknown wand");
    // 4% are of lightning. Of all wands 1 in 34 is cursed, and 1 in 100 of those blows up instead.
    EXPECT_EQ(exact_chance_in(wand.outcomes, "you are blinded"), Fraction(4, 100) * Fraction(3399, 3400));
    EXPECT_EQ(std::ranges::find(wand.outcomes, "you are blinded", &OddsRow::words)->sources, "lightning");
    const auto sticking = [](std::string_view words) {
        return exact_chance_in(odds_of(words).effects, "it is cursed, and sticks to you").value();
    };
    EXPECT_GT(sticking("wear boots"), Fraction(1, 4));
    EXPECT_EQ(sticking("wear unknown uncursed boots"), 0);
    EXPECT_EQ(sticking("wear speed boots"), 0);
}

TEST(ShortForms, LetAKnownBlessingTellOfTheKind) {
    const auto fumbling = [](std::string_view words) {
        return exact_chance_in(odds_of(words).effects, "you fumble").value();
    };
    EXPECT_LT(fumbling("wear uncursed boots") * 5, fumbling("wear boots"));
}

TEST(ShortForms, TakeAChoiceOfKindsAndALook) {
    EXPECT_EQ(exact_chance_in(odds_of("quaff potion of sleeping or potion of paralysis").effects, "you are helpless"),
              1);
    EXPECT_EQ(odds_of("quaff potion of healing", {.event = "djinni"}, Effort::brief).goal->exact, 0);
    EXPECT_NEAR(odds_of("quaff smoky potion", {.event = "djinni"}, Effort::brief).goal->value, 1.0 / 13, 0.04);
}

TEST(ShortForms, CountKicksAndRubs) {
    EXPECT_EQ(odds_of("kick door").tries->exact, Fraction(35, 12));
    EXPECT_THAT(
        answer_to("kick the door"),
        StartsWith("It takes 2.9 tries on average until the door is kicked open, and 9 times in 10 at most 6."));
    EXPECT_EQ(odds_of("rub blessed magic lamp").goal->exact, Fraction(4, 5));
    EXPECT_EQ(odds_of("rub magic lamp").goal->exact, Fraction(1, 5));
    EXPECT_EQ(odds_of("rub lamp").goal->exact, Fraction(5, 64));
}

TEST(ShortForms, CompareEnchantmentsOfAWish) {
    EXPECT_THAT(answer_to("wish +2 or +3 speed boots"),
                StartsWith("+3 gives the most on average, +1.81: you get it 60% of the time."));
}

TEST(ShortForms, TellEnchantingsApart) {
    const Odds odds = odds_of("enchant +4 armor", {.scroll = Beatitude::blessed});
    EXPECT_EQ(exact_chance_in(odds.outcomes, "your armor is destroyed"), Fraction(3, 4));
    EXPECT_EQ(exact_chance_in(odds.outcomes, "your armor becomes +5"), Fraction(1, 8));
    EXPECT_EQ(exact_chance_in(odds.outcomes, "your armor becomes +6"), Fraction(1, 8));
    EXPECT_THAT(answer_to("enchant +4 elven mithril-coat"), StartsWith("Safe"));
}

TEST(ShortForms, KnowThronesAltarsAndBooks) {
    EXPECT_THAT(answer_to("throne"), HasSubstr("Good: you get a wish 2.6%"));
    EXPECT_EQ(odds_of("offer jackal", {.event = "altar.converted", .altar = Alignment::lawful}).goal->exact,
              Fraction(5, 11));
    // Intelligence 12, and 4 more, less 2 for a book of level 1.
    EXPECT_EQ(exact_chance_in(odds_of("read spellbook of force bolt").effects, "you learn a spell"), Fraction(14, 20));
}

TEST(ShortForms, HaveNoTwoRowsThatReadAlike) {
    for (const std::string_view words :
         {"fountain quaff", "fountain dip long sword", "sink quaff", "sink kick", "sink drop ring of warning", "throne",
          "quaff potion", "read scroll", "wear ring", "zap wand", "trap magic trap", "offer jackal",
          "apply unknown bag"}) {
        const Odds odds = odds_of(words, {}, Effort::brief);
        std::set<std::string> wordings;
        double total = 0;
        for (const OddsRow& row : odds.outcomes) {
            EXPECT_TRUE(wordings.insert(row.words).second) << words << ": " << row.words;
            total += row.chance.value;
        }
        EXPECT_NEAR(total, 1, 0.03) << words;
    }
}

TEST(ShortForms, DoNotCallSafeWhatCannotBeDone) {
    EXPECT_THAT(answer_to("wear plate mail", {.carrying = {"worn elven cloak"}}),
                StartsWith("That cannot be done.  You"));
}

TEST(ShortForms, SayWhatIsWrongWithAQuestion) {
    const auto complaint = [](std::string_view words, const OddsRequest& flags = {}) -> std::string {
        try {
            query_of(asking(words, flags));
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return "";
    };
    EXPECT_THAT(complaint("sink dip"), HasSubstr("3.6 has no dipping in sinks"));
    EXPECT_EQ(complaint("sink dip", {.rules = *ruleset_named("5.0")}), "");
    EXPECT_THAT(complaint("fight soldier ent"), HasSubstr(R"(the nearest is "soldier ant")"));
    EXPECT_THAT(complaint("eat"), HasSubstr("name the food"));
    EXPECT_THAT(complaint("pray now"), HasSubstr(R"(unexpected "now")"));
    EXPECT_THAT(complaint("enchant apple"), HasSubstr("only armor and weapons"));
    EXPECT_THAT(complaint("pray", {.age = 3}), HasSubstr("--age is for eat and offer"));
    EXPECT_THAT(complaint("wish xyzzy"), HasSubstr("unknown item"));
}

TEST(Headline, NeverRoundsToCertainty) {
    EXPECT_EQ(rough_percent(0.9999), "over 99.9%");
    EXPECT_EQ(rough_percent(0.996), "99.6%");
    EXPECT_EQ(rough_percent(0.125), "13%");
    EXPECT_EQ(rough_percent(0.0188), "1.9%");
    EXPECT_EQ(rough_percent(1e-7), "under 0.001%");
}

}  // namespace
}  // namespace naiad
