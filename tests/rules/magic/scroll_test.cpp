#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Fact is_lit(Point at) {
    return {[=](const SceneRun& run) { return run.game.level.lit().has(run.origin + at); }};
}

TEST(ConfuseMonster, PassesOnWithTheNextBlow) {
    EXPECT_TRUE(reading("scroll of confuse monster", "fight east")
                    .monster(east, "asleep ogre")
                    .given(says("You hit"))
                    .always(monster_has(Species::ogre, Property::confusion)));
    EXPECT_TRUE(reading("cursed scroll of confuse monster").always(is(Property::confusion)));
}

TEST(ScareMonster, MakesMonstersFleeOrWakesThem) {
    EXPECT_TRUE(reading("scroll of scare monster")
                    .monster({3, 0}, "ogre")
                    .always(monster_is(Species::ogre, Mood::fleeing) && says("maniacal laughter")));
    EXPECT_TRUE(reading("cursed scroll of scare monster")
                    .monster({3, 0}, "asleep ogre")
                    .always(!monster_is(Species::ogre, Mood::asleep)));
}

TEST(CreateMonster, BringsOneOrACrowd) {
    EXPECT_TRUE(
        reading("blessed scroll of create monster").has("confusion").always(number_of(Species::acid_blob) == 13));
    EXPECT_TRUE(reading("scroll of create monster").always([](const SceneRun& run) {
        int monsters = 0;
        for (const Body& body : run.game.level.bodies) monsters += body.is_hero() ? 0 : 1;
        return monsters > 0;
    }));
}

TEST(Taming, ReachesOneSquareOrFiveWhenConfused) {
    const Experiment pair = reading("scroll of taming").monster(east, "ogre").monster({4, 0}, "wolf");
    EXPECT_TRUE(pair.always(monster_is(Species::ogre, Attitude::tame) && monster_is(Species::wolf, Attitude::hostile)));
    EXPECT_TRUE(pair.has("confusion").always(monster_is(Species::wolf, Attitude::tame)));
}

TEST(LightScroll, LightsOrDarkens) {
    EXPECT_TRUE(reading("scroll of light").with("map = '@######'").always(is_lit({5, 0}) && !is_lit({6, 0})));
    EXPECT_TRUE(reading("cursed scroll of light; lit oil lamp").always(!is_lit(east) && !marked('b', ItemFlag::lit)));
}

TEST(FireScroll, BurnsTheReaderOrAChosenSquare) {
    EXPECT_EQ(reading("scroll of fire").values(wounds()), (Values{2, 3}));
    EXPECT_TRUE(reading("scroll of fire").has("fire resistance").always(!wounds()));
    EXPECT_TRUE(reading("blessed scroll of fire", "answer 3 0")
                    .monster({3, 0}, "asleep newt")
                    .always(!wounds() && !number_of(Species::newt)));
}

TEST(Earth, DropsBouldersByItsBlessing) {
    EXPECT_TRUE(reading("scroll of earth").always(on_level(boulder) == 9 && wounds()));
    EXPECT_TRUE(reading("blessed scroll of earth").always(on_level(boulder) == 8 && !wounds()));
    EXPECT_TRUE(reading("cursed scroll of earth; worn helmet").always(on_level(boulder) == 1 && wounds() < 3));
}

TEST(StinkingCloud, ChokesWhoeverIsInIt) {
    EXPECT_TRUE(reading("scroll of stinking cloud", "answer 0 0; wait 2").always(wounds() > 5));
    EXPECT_TRUE(reading("scroll of stinking cloud", "answer 4 0; wait 2").always(!wounds()));
}

TEST(Reading, BlankPaperIsKeptAndBooksNeedEyes) {
    EXPECT_TRUE(reading("scroll of blank paper").always(amount('a') && says("appears to be blank")));
    EXPECT_TRUE(reading("scroll of light").has("blindness").always(!amount('a')));
    EXPECT_TRUE(reading("blessed spellbook of light").has("blindness").always(turn() == 1));
}

}  // namespace
}  // namespace naiad
