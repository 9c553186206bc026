#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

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

TEST(Corpses, TakeTimeByWeightHoweverLittleTheyFeed) {
    EXPECT_TRUE(eating_corpse("quantum mechanic").has("poison resistance").always(turn() == 1 + 25, 2));
}

TEST(Corpses, MostlyTasteOkayToOneWhoEatsSuchThings) {
    EXPECT_TRUE(eating_corpse("lichen").has_odds(0.9, says("tastes okay")));
    EXPECT_TRUE(eating_corpse("jackal").given(says("tastes")).has_odds(0.9, says("tastes okay")));
    const Preparation carnivore = [](Play& play) { play.hero().set_form(Species::wolf); };
    EXPECT_TRUE(eating_corpse("lichen").prepared(carnivore).always(says("tastes terrible")));
}

TEST(Corpses, GoBadAndRotAway) {
    EXPECT_TRUE(Experiment("wait 180; eat a; wait 20", "jackal corpse").always(died_of("rotted jackal corpse"), 3));
    EXPECT_TRUE(Experiment("wait 270", "jackal corpse; lichen corpse; lizard corpse")
                    .always(!amount('a') && amount('b') && amount('c'), 1));
}

TEST(Food, CramGoesFurtherWithDwarvesAndLembasLessFarWithOrcs) {
    const auto fed = [](const char* food, const std::string& race) {
        return eating(food).with("hero.nutrition = 200; hero.race = '" + race + "'").has("slow digestion");
    };
    EXPECT_TRUE(fed("cram ration", "dwarf").always(nutrition() == 200 + 3 * 233, 2));
    EXPECT_TRUE(fed("lembas wafer", "orc").always(nutrition() == 200 + 600, 2));
}

TEST(Eating, AMealThatIsTakenUpAgainDoesNotHarmAgain) {
    Session session = Experiment("", "human corpse").with("hero.nutrition = 1400").session();
    session.configure({.extra_warnings = false});
    session.submit({.verb = Verb::eat, .item = 'a'});
    ASSERT_TRUE(asks_about(session, Topic::risk));
    session.answer({.key = 'n'});
    const int luck = session.game().hero.luck;
    ASSERT_LT(luck, 0);
    session.submit({.verb = Verb::eat, .item = 'a'});
    EXPECT_TRUE(said(session, "You resume your meal."));
    EXPECT_EQ(session.game().hero.luck, luck);
}

TEST(Food, ASmallCorpsesNutritionIsSpreadOverTheMeal) {
    const Preparation tasted = [](Play& play) { play.pack().find(ItemKind::corpse)->known.add(Known::tasted); };
    EXPECT_TRUE(Experiment("eat a", "quantum mechanic corpse")
                    .with("hero.nutrition = 100; hero.str = 18; hero.con = 18")
                    .prepared(tasted)
                    .always(turn() > 29));
}

TEST(Food, TheNoseWarnsOfWhatWouldHarmThisHero) {
    const auto sniffing = [](std::string_view food) {
        return eating(food).prepared([](Play& play) { play.you.knacks.add(Knack::appraises_food); });
    };
    const Preparation carnivore = [](Play& play) {
        play.you.deeds[Deed::ate_meat] = play.you.deeds[Deed::ate_animal_product] = 1;
    };
    EXPECT_TRUE(sniffing("tin of cockatrice meat").always(amount('a') == 1 && deeds_of(Deed::ate) == 0, 1));
    EXPECT_TRUE(sniffing("newt corpse").always(amount('a') == 1 && deeds_of(Deed::ate) == 0, 1));
    EXPECT_TRUE(sniffing("tripe ration").always(deeds_of(Deed::ate) == 1, 1));
    EXPECT_TRUE(
        sniffing("killer bee corpse").prepared(carnivore).always(amount('a') == 1 && deeds_of(Deed::ate) == 0, 1));
    EXPECT_TRUE(
        sniffing("killer bee corpse").prepared(carnivore).has("poison resistance").always(deeds_of(Deed::ate) == 1, 1));
}

TEST(Food, SuitsSomeFormsAndNotOthers) {
    EXPECT_TRUE(as("ghoul", "eat a", "apple").always(amount('a') == 1, 1));
    EXPECT_TRUE(as("vampire", "eat a", "clove of garlic").always(is(Property::vomiting), 1));
    EXPECT_TRUE(as("wolf", "eat a", "tripe ration").always(!is(Property::vomiting)));
}

}  // namespace
}  // namespace naiad
