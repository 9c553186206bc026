#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Monsters, KeepOffElberethAndAScrollOfScareMonster) {
    EXPECT_TRUE(beside("wolf").items(here, "scroll of scare monster").always(wounds() == 0));
    EXPECT_TRUE(beside("wolf", "wand of fire", "engrave a Elbereth; wait 4").always(wounds() == 0));
    EXPECT_TRUE(beside("minotaur", "wand of fire", "engrave a Elbereth; wait 4").always(wounds() > 0));
}

TEST(Monsters, AMimicPosesAsAThingUntilTouched) {
    const Experiment mimic = Experiment("").monster(east, "small mimic");
    EXPECT_TRUE(is_any_of(mimic.session().view().map[scene_centre + east].shown, Shown::item, Shown::ground));
    EXPECT_TRUE(
        Experiment("move east").monster(east, "small mimic").always(says("That's a small mimic!") && stands_at(here)));
}

TEST(Temper, WitnessesTakeTheVictimsSide) {
    EXPECT_TRUE(champion_who("fight east")
                    .monster(east, "peaceful gnome")
                    .monster({-3, 0}, "peaceful hobbit")
                    .altered(east, toughen)
                    .always(monster_is(Species::hobbit, Attitude::hostile) && standing() == 8, 3));
    EXPECT_TRUE(champion_who("fight east")
                    .monster(east, "peaceful pony")
                    .monster({-3, 0}, "peaceful horse")
                    .altered(east, toughen)
                    .has_odds(5.0 / 18, monster_is(Species::horse, Mood::fleeing), 120));
}

TEST(Temper, APeacefulKilledAtOneBlowIsAngeredFirst) {
    EXPECT_TRUE(champion_who("fight east", "wielded +7 katana")
                    .monster(east, "peaceful lichen")
                    .always(number_of(Species::lichen) == 0 && natural_luck() == 0, 12));
}

TEST(Temper, BumpingIntoTheUnseenAngersIt) {
    EXPECT_TRUE(sturdy("move east")
                    .has("blindness")
                    .monster(east, "peaceful hobbit")
                    .always(monster_is(Species::hobbit, Attitude::hostile) && wounds_of(Species::hobbit) == 0, 1));
}

TEST(Temper, APriestAndAnElberethCostMore) {
    EXPECT_TRUE(champion_who("fight east")
                    .monster(east, "peaceful aligned priest")
                    .altered(east, toughen)
                    .always(standing() > 9, 1));
    const Preparation engrave = [](Play& play) {
        play.level.engravings.push_back({play.hero().at, "Elbereth", Lettering::burnt});
    };
    EXPECT_TRUE(champion_who("fight east")
                    .monster(east, "peaceful soldier")
                    .altered(east, toughen)
                    .prepared(engrave)
                    .always(says("hypocrite") && standing() == 4, 2));
}

TEST(Temper, AnAngeredBeastWakesOthers) {
    EXPECT_TRUE(champion_who("fight east")
                    .monster(east, "peaceful tiger")
                    .monster({-6, 0}, "asleep lichen")
                    .altered(east, toughen)
                    .always(!monster_is(Species::lichen, Mood::asleep), 1));
}

TEST(Temper, AnAngelicBeingCanBeTamedUnlessItWasSent) {
    EXPECT_TRUE(Experiment("read a", "scroll of taming")
                    .monster(east, "Aleax")
                    .sometimes(monster_is(Species::aleax, Attitude::tame)));
    EXPECT_TRUE(Experiment("read a", "scroll of taming")
                    .monster(east, "Aleax")
                    .altered(east, [](Body& angel) { angel.moods.add(Mood::sent); })
                    .always(!monster_is(Species::aleax, Attitude::tame)));
}

TEST(Temper, AggravationHalvesAStruckPetsTameness) {
    EXPECT_TRUE(champion_who("fight east")
                    .has("aggravate monster")
                    .monster(east, "tame dog")
                    .altered(east, toughen)
                    .always(of_monster(Species::dog, &Body::tameness) == 5, 2));
}

TEST(Temper, NoiseCallsPets) {
    EXPECT_TRUE(sturdy("kick west")
                    .monster({2, 0}, "tame dog")
                    .always(of_monster(Species::dog, &Body::called_on_turn) == 1, 1));
}

}  // namespace
}  // namespace naiad
