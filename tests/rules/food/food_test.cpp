#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment eating(std::string_view carrying) { return Experiment("eat a", carrying); }

/// Any corpse is rotten one time in seven.
Experiment eating_corpse(const std::string& monster) {
    return Experiment("eat").items(here, monster + " corpse").with("hero.nutrition = 200").given(!says("Rotten"));
}

TEST(Food, Nourishes) {
    const std::pair<std::string, int> meals[] = {{"food ration", 800}, {"cram ration", 600},  {"lembas wafer", 800},
                                                 {"K-ration", 400},    {"apple", 50},         {"melon", 100},
                                                 {"slime mold", 250},  {"fortune cookie", 40}};
    for (const auto& [food, worth] : meals)
        EXPECT_TRUE(eating(food)
                        .with("hero.nutrition = 200")
                        .has("slow digestion")
                        .always(nutrition() == 200 + worth && !amount('a'), 2));
    EXPECT_TRUE(eating("lembas wafer")
                    .with("hero.nutrition = 200; hero.race = 'elf'")
                    .has("slow digestion")
                    .always(nutrition() == 1200));
}

TEST(Food, SomeKindsCureOrHarm) {
    EXPECT_TRUE(eating("carrot").has("blindness").always(!is(Property::blindness)));
    EXPECT_TRUE(eating("lump of royal jelly").always(score_in(Attribute::strength) == 13));
    EXPECT_TRUE(eating("tripe ration").has_odds(0.5, is(Property::vomiting)));
    EXPECT_TRUE(eating("cursed pear").always(says("Rotten")));
    EXPECT_TRUE(Experiment("eat a; wait 6", "cockatrice egg").always(died_of("petrified")));
    EXPECT_TRUE(Experiment("eat a; eat b; wait 6", "cockatrice egg; lizard corpse").always(!dead()));
}

TEST(Food, ChokesTheSatiated) {
    const Experiment glutton = eating("lembas wafer").with("hero.nutrition = 1900");
    EXPECT_TRUE(glutton.has_odds(0.95, died_of("choked")));
    EXPECT_TRUE(glutton.has("magical breathing").always(!dead()));
    EXPECT_TRUE(eating("food ration").with("hero.nutrition = 1300").always(!dead() && amount('a')));
}

TEST(Corpses, BringGifts) {
    EXPECT_TRUE(eating_corpse("floating eye").always(is(Property::telepathy)));
    EXPECT_TRUE(eating_corpse("wraith").always(experience_level() == 2));
    EXPECT_TRUE(eating_corpse("winter wolf").has_odds(7.0 / 15, is(Property::cold_resistance), 150));
    EXPECT_TRUE(eating_corpse("quantum mechanic").has("poison resistance").always(is(Property::speed)));
}

TEST(Corpses, TakeTimeByWeightHoweverLittleTheyFeed) {
    EXPECT_TRUE(eating_corpse("quantum mechanic").has("poison resistance").always(turn() == 1 + 25, 2));
}

TEST(Corpses, BringHarm) {
    EXPECT_TRUE(eating_corpse("cockatrice").always(died_of("petrified")));
    EXPECT_TRUE(eating_corpse("kitten").always(is(Property::aggravate_monster)));
    EXPECT_EQ(eating_corpse("human").values(natural_luck()), range_of(-5, -2));
    EXPECT_TRUE(eating_corpse("bat").always(is(Property::stunned)));
    EXPECT_TRUE(eating_corpse("kobold").given(says("bitter with poison")).always(score_in(Attribute::strength) < 12));
    EXPECT_TRUE(
        eating_corpse("kobold").has("poison resistance").always(score_in(Attribute::strength) == 12 && !wounds()));
}

TEST(Corpses, GoBadAndRotAway) {
    EXPECT_TRUE(Experiment("wait 180; eat a; wait 20", "jackal corpse").always(died_of("rotted jackal corpse"), 3));
    EXPECT_TRUE(Experiment("wait 270", "jackal corpse; lichen corpse; lizard corpse")
                    .always(!amount('a') && amount('b') && amount('c'), 1));
}

TEST(Tins, HoldSpinachOrSafeMeat) {
    EXPECT_TRUE(eating("blessed tin of spinach").always(score_in(Attribute::strength) > 12 && turn() < 4));
    EXPECT_TRUE(eating("tin of floating eye meat").always(is(Property::telepathy) && turn() > 9));
    EXPECT_TRUE(eating("blessed tin of kobold meat").always(!wounds()));
    EXPECT_TRUE(eating("cursed tin of newt meat; wielded tin opener").has_odds(1.0 / 8, says("KABOOM")));
}

TEST(Eggs, Hatch) {
    EXPECT_TRUE(Experiment("wait 215", "red dragon egg")
                    .with("hero.hp = 5000")
                    .always(says("baby red dragon hatches") && !amount('a'), 2));
}

TEST(Food, CramGoesFurtherWithDwarvesAndLembasLessFarWithOrcs) {
    const auto fed = [](const char* food, const std::string& race) {
        return eating(food).with("hero.nutrition = 200; hero.race = '" + race + "'").has("slow digestion");
    };
    EXPECT_TRUE(fed("cram ration", "dwarf").always(nutrition() == 200 + 3 * 233, 2));
    EXPECT_TRUE(fed("lembas wafer", "orc").always(nutrition() == 200 + 600, 2));
}

TEST(Tins, ANurseHealsAndCuresBlindness) {
    EXPECT_TRUE(eating("blessed tin of nurse meat")
                    .with("hero.hp = 10; hero.max_hp = 100")
                    .has("blindness")
                    .always(!wounds() && !is(Property::blindness)));
}

TEST(Eating, AMealThatIsTakenUpAgainDoesNotHarmAgain) {
    Session session = Experiment("", "human corpse").with("hero.nutrition = 1400").session();
    session.submit({.verb = Verb::eat, .item = 'a'});
    ASSERT_TRUE(asks_about(session, Topic::risk));
    session.answer({.key = 'n'});
    const int luck = session.game().hero.luck;
    ASSERT_LT(luck, 0);
    session.submit({.verb = Verb::eat, .item = 'a'});
    EXPECT_TRUE(said(session, "You resume your meal."));
    EXPECT_EQ(session.game().hero.luck, luck);
}

TEST(Eating, TheTombstoneNamesTheDoomThatKills) {
    EXPECT_TRUE(Experiment("eat b; wait 4; eat a; wait 8", "cockatrice egg; glob of green slime")
                    .given(says("You are slowing down") && says("become a green slime"))
                    .always(died_of("by a glob of green slime"), 3));
}

}  // namespace
}  // namespace naiad
