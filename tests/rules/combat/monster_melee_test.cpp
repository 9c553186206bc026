#include "rules/combat/harm.hpp"
#include "support/item_scenes.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(MonsterMelee, AHiddenMonsterIsRevealedByAnAttack) {
    EXPECT_TRUE(sturdy("wait 4")
                    .monster({3, 0}, "tame warhorse")
                    .monster({4, 0}, "small mimic")
                    .altered({4, 0}, toughen)
                    .given(says("The warhorse"))
                    .always(!monster_is(Species::small_mimic, Mood::hidden), 3));
}

TEST(MonsterMelee, DemonbaneKeepsDemonsAway) {
    EXPECT_TRUE(sturdy("wait 40", "wielded Demonbane")
                    .with("hero.alignment = 'lawful'")
                    .monster(east, "vrock")
                    .always(company() == 1, 3));
    EXPECT_TRUE(sturdy("wait 2").monster(east, "vrock").has_odds(1.0 / 13, company() > 1));
}

TEST(MonsterMelee, AFightOutOfSightIsHeard) {
    EXPECT_TRUE(sturdy("wait 5")
                    .has("blindness")
                    .monster({5, 0}, "tame warhorse")
                    .monster({6, 0}, "lichen")
                    .sometimes(says("You hear a scuffle in the distance")));
}

TEST(MonsterMelee, AFightIsOnlyHeardIfOneOfTheTwoIsInTheDark) {
    const Experiment fight = sturdy("wait 2").monster(east, "tame warhorse").monster({2, 0}, "lichen");
    EXPECT_TRUE(fight.sometimes(says("kicks the lichen")));
    const Experiment in_the_dark = fight.prepared([](Play& play) {
        play.level.set_lit(play.hero().at + Point{2, 0}, false);
        play.look_around();
        play.game.turn = 20;  // a noise is told at most once in ten turns
    });
    EXPECT_TRUE(in_the_dark.always(!says("kicks")));
    EXPECT_TRUE(in_the_dark.sometimes(says("You hear a scuffle.")));
}

TEST(MonsterMelee, AFieryBlowDestroysStrawAndShockSlowsIron) {
    EXPECT_TRUE(sturdy("wait 4")
                    .monster({3, 0}, "tame fire elemental")
                    .monster({4, 0}, "straw golem")
                    .given(says("up in flames"))
                    .always(number_of(Species::straw_golem) == 0, 2));
    EXPECT_TRUE(champion_who("fight east; fight east")
                    .with("hero.form = 'electric eel'")
                    .monster(east, "iron golem")
                    .sometimes(monster_has(Species::iron_golem, Property::slow)));
}

TEST(MonsterMelee, BetweenMonstersParalysisAlwaysHolds) {
    EXPECT_TRUE(sturdy("wait 4")
                    .monster({3, 0}, "tame gelatinous cube")
                    .monster({4, 0}, "asleep jackal")
                    .altered({4, 0}, toughen)
                    .given(says("cube touches"))
                    .always(says("frozen"), 4));
}

TEST(MonsterMelee, OnlyTheRightGearCoversATouch) {
    Game game = sturdy("", "worn leather gloves; worn helmet").run().game;
    EXPECT_TRUE(is_covered(game.hero_body(), Strike::claw, nullptr) &&
                is_covered(game.hero_body(), Strike::butt, nullptr));
    for (const Strike strike : {Strike::bite, Strike::kick, Strike::hug, Strike::sting})
        EXPECT_FALSE(is_covered(game.hero_body(), strike, nullptr));
}

TEST(MonsterMelee, AnEyeFreezesTheUnwiseFor127TurnsOrItsRoll) {
    EXPECT_TRUE(sturdy("fight east")
                    .monster(east, "floating eye")
                    .altered(east,
                             [](Body& eye) {
                                 toughen(eye);
                                 eye.level = 5;
                             })
                    .given(says("frozen"))
                    .has_odds(0.25, turns_of(Property::helpless) == 127, 100));
}

TEST(MonsterMelee, IronSplitsAHeroWhoIsAPudding) {
    const Experiment pudding = Experiment("wait 5").with("hero.form = 'black pudding'");
    EXPECT_TRUE(
        pudding.monster(east, "hill orc", "dagger").sometimes(monster_is(Species::black_pudding, Attitude::tame)));
    EXPECT_TRUE(pudding.monster(east, "hill orc", "club").always(!says("multiply")));
}

TEST(MonsterMelee, AnEngulfedMonsterMayHitBack) {
    EXPECT_TRUE(Experiment("wait 4")
                    .monster(east, "tame dust vortex")
                    .monster({2, 0}, "rothe")
                    .sometimes(says("engulfs the rothe") && says("misses the dust vortex")));
}

TEST(MonsterMelee, APrickOfTheLegsIsToldOnce) {
    EXPECT_TRUE(Experiment("wait 4", "worn high boots")
                    .monster(east, "xan")
                    .always(!says("stings") && (says("pricks") || says("jabs"))));
}

TEST(HiddenHero, APiercerIsToldOfAHelmetThatTurnsItsFall) {
    EXPECT_TRUE(Experiment("monster; wait 4")
                    .with("hero.form = 'rock piercer'")
                    .monster(east, "hill orc", "orcish helm")
                    .prepared(dressing(east))
                    .sometimes(says("bounce off")));
}

}  // namespace
}  // namespace naiad
