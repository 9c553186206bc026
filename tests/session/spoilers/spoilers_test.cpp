#include <gmock/gmock.h>

#include "session/driver/session.hpp"
#include "session/queries/magic_hunt.hpp"
#include "session/spoilers/topics.hpp"
#include "support/scenes.hpp"

namespace naiad {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

std::string spoiler(std::string_view subject) {
    return as_text(spoilers_on(subject, {}, Extent::readable).value(), 200);
}

TEST(Hunting, EachCoolDraughtMakesMagicLikelier) {
    EXPECT_EQ(magic_after({}, 0), Fraction(1, 7));
    EXPECT_EQ(magic_after({}, 1), Fraction(1, 5));
    EXPECT_EQ(magic_after({}, 3), Fraction(9, 25));
}

TEST(Hunting, CursesOneItemInTwentyPerGain) {
    const Hunt hunt = hunt_magic({});
    EXPECT_EQ(hunt.gain, Fraction(1, 7));
    EXPECT_EQ(hunt.curse_by_item / hunt.gain, Fraction(1, 20));
}

TEST(Spoilers, HaveRowsForEveryTopic) {
    for (const std::string& topic : spoiler_topics()) {
        // The slow ones have tests of their own.
        if (is_any_of(topic, "sink-rings", "prayer", "wishes", "traps", "thrones")) continue;
        const Tables tables = spoilers_on(topic, {}, Extent::readable).value();
        for (const Table& table : tables) {
            ASSERT_FALSE(table.rows.empty()) << table.title;
            EXPECT_EQ(table.rows.back().size(), table.columns.size()) << table.title;
        }
    }
}

TEST(Spoilers, TellWhatRingsDoInSinks) {
    const std::string text = spoiler("rings in sinks");
    EXPECT_THAT(text, ContainsRegex("levitation +The sink quivers upward for a moment. +yes +1/20"));
    EXPECT_THAT(text, ContainsRegex("slow digestion +The ring is regurgitated! +yes +1\n"));
    EXPECT_THAT(
        text, ContainsRegex(
                  "protection +The sink glows silver for a moment.  Below .0: The sink glows black for a moment. +no"));
}

TEST(Spoilers, LookUpOneMonsterOrItem) {
    EXPECT_THAT(spoiler("Soldier Ant"), ContainsRegex("speed +18"));
    EXPECT_THAT(spoiler("gdsm"), ContainsRegex("confers +magic-resistance"));
    EXPECT_FALSE(spoilers_on("fountians", {}, Extent::readable));
    EXPECT_EQ(nearest_subject("fountians", Edition::nethack_3_6), "fountains");
    EXPECT_EQ(nearest_subject("gray dragon scale mail", ruleset_named("3.0")->items), "dragon scale mail");
}

TEST(Spoilers, TellOfPrayerWishesCorpsesTrapsAndThrones) {
    EXPECT_THAT(spoiler("prayer"), ContainsRegex("500 +87.56% +"));
    EXPECT_THAT(spoiler("wishes"), ContainsRegex("\\+3 +14951/24750 +60.41% +\\+1.81"));
    EXPECT_THAT(spoiler("corpses"), ContainsRegex("killer bee +5 +1 +poisonous +poison resistance 30%"));
    EXPECT_THAT(spoiler("traps"), ContainsRegex("sleeping gas trap +2 +100% +you are helpless 100%"));
    EXPECT_THAT(spoiler("thrones"), ContainsRegex("1/39 +2.56% +you may genocide"));
}

TEST(Spoilers, KnowTheCorpseOfEachCreature) {
    EXPECT_THAT(spoiler("kobold corpse"), testing::AllOf(ContainsRegex("weight +400"),
                                                         ContainsRegex("danger +poisonous"), HasSubstr("Not safe")));
}

TEST(Tables, WrapToTheWidthAndEscapeMarkdown) {
    const Tables tables{
        {.title = "T", .columns = {"n", "long_text"}, .rows = {{12, "one two three | four five six seven"}}}};
    EXPECT_EQ(as_text(tables, 24), "T\n\n n  long text\n12  one two three | four\n    five six seven\n");
    EXPECT_THAT(as_markdown(tables), HasSubstr("|--:|---|\n| 12 | one two three \\| four"));
    EXPECT_EQ(as_json(tables), "[\n{\"n\":12,\"long_text\":\"one two three | four five six seven\"}\n]\n");
}

TEST(OddsHere, AreNotedAtTheEndOfTheGame) {
    Session session(run_text("here = 'fountain'").game);
    session.submit({.verb = Verb::consult_odds});
    EXPECT_EQ(session.game().turn, 1);
    session.submit({.verb = Verb::quit});
    session.answer({.key = 'y'});
    const std::vector<Disclosure> disclosures = session.view().epilogue->disclosures;
    EXPECT_THAT(std::ranges::find(disclosures, "Conduct", &Disclosure::title)->lines,
                testing::Contains("You consulted the odds 1 time."));
}

}  // namespace
}  // namespace naiad
