#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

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
    EXPECT_TRUE(reading("cursed scroll of earth; worn helmet").always(on_level(boulder) == 1));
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

TEST(LightScroll, ReachesNineWhenBlessedAndItsDarknessSnuffsTheFloor) {
    const auto lit_at = [](int x) {
        return Fact{[x](const SceneRun& run) { return run.game.level.lit().has(run.origin + Point{x, 0}); }};
    };
    const Preparation darken = [](Play& play) { whole_map.for_each([&](Point at) { play.level.set_lit(at, false); }); };
    EXPECT_TRUE(
        reading("blessed scroll of light").with("room = [25, 3]").prepared(darken).always(lit_at(9) && !lit_at(10), 1));
    EXPECT_TRUE(reading("cursed scroll of light")
                    .items({3, 0}, "lit oil lamp")
                    .always(over_items([](const Item& item) { return item.is(ItemFlag::lit); }) == 0, 1));
}

TEST(ScareMonster, TellsWhetherAnyoneIsNear) {
    EXPECT_TRUE(reading("scroll of scare monster").always(says("in the distance"), 1));
    EXPECT_TRUE(reading("scroll of scare monster").monster({3, 0}, "stalker").always(says("close by"), 1));
}

TEST(ConfuseMonster, IsFeltByHandsThatCannotBeSeen) {
    EXPECT_TRUE(reading("scroll of confuse monster").has("invisibility").always(says("tingle"), 1));
}

TEST(EarthScroll, WhenCursedMindsNoHelmet) {
    EXPECT_TRUE(reading("cursed scroll of earth; worn helmet").sometimes(wounds() > 2));
    EXPECT_TRUE(reading("scroll of earth; worn helmet").always(wounds() < 3));
}

TEST(Reading, AFortuneCookieUsesItUp) {
    EXPECT_TRUE(reading("fortune cookie").always(says("It reads") && amount('a') == 0 && deeds_of(Deed::ate) == 0, 1));
}

}  // namespace
}  // namespace naiad
