#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

TEST(MonsterAttack, ANewcomerIsFooledByDisplacement) {
    EXPECT_TRUE(Experiment("wait 2", "worn cloak of displacement").monster(east, "wolf").sometimes(says("thin air")));
}

TEST(Monsters, FightEachOtherUnderConflict) {
    const Experiment pair = Experiment("wait 3").monster({5, 0}, "owlbear").monster({6, 0}, "mumak");
    EXPECT_TRUE(pair.always(wounds_of(mumak) == 0));
    EXPECT_TRUE(pair.has("conflict").sometimes(wounds_of(mumak) > 0));
}

TEST(Monsters, PickTheLongestPresentNeighbourUnderConflict) {
    const Experiment wolf_in_conflict = Experiment("wait 2").has("conflict").monster({5, 0}, "wolf");
    for (const int side : {-1, 1}) {
        const Experiment between =
            wolf_in_conflict.monster({5, side}, "asleep mumak").monster({5, -side}, "asleep titanothere");
        EXPECT_TRUE(between.sometimes(says("wolf bites the mumak")));
        EXPECT_TRUE(between.always(!says("wolf bites the titanothere")));
    }
}

TEST(Monsters, SleepOnBesideAStealthyHero) {
    const Experiment sleeper = Experiment("wait 4").monster({4, 0}, "asleep wolf");
    EXPECT_TRUE(sleeper.always(!monster_is(wolf, Mood::asleep)));
    EXPECT_TRUE(sleeper.has("stealth").always(monster_is(wolf, Mood::asleep)));
}

TEST(MonsterTurn, ARiderPushesPast) {
    EXPECT_TRUE(beyond("floor", "Famine")
                    .monster({3, 0}, "brown mold")
                    .always(column_of(Species::famine) == 1 && column_of(Species::brown_mold) == 4, 3));
}

TEST(MonsterTurn, OnAShortSightedLevelTheFarOffWander) {
    const Experiment far = sturdy("wait 10").with("room = [61, 9]").monster({28, 0}, "jackal");
    EXPECT_TRUE(far.always(column_of(Species::jackal) < 22, 3));
    EXPECT_TRUE(far.prepared([](Play& play) { play.level.traits.add(SiteTrait::short_sighted); })
                    .always(column_of(Species::jackal) > 20, 3));
}

TEST(MonsterTurn, ARicherLeprechaunKeepsAway) {
    const auto awake = [](Body& monster) { monster.moods.remove(Mood::asleep); };
    EXPECT_TRUE(sturdy("wait 6")
                    .monster(east, "leprechaun", "50 gold pieces")
                    .altered(east, awake)
                    .always(wounds() == 0 && !says("misses"), 4));
}

TEST(MonsterTurn, OneThatWaitsMustSeeTheHeroOrBeHurt) {
    const auto waiting = [](Body& monster) { monster.moods.add(Mood::unencountered); };
    EXPECT_TRUE(sturdy("wait 3")
                    .has("invisibility; blindness")
                    .monster({4, 0}, "Medusa")
                    .altered({4, 0}, waiting)
                    .always(monster_is(Species::medusa, Mood::unencountered), 2));
    EXPECT_TRUE(sturdy("wait 3")
                    .has("invisibility; blindness")
                    .monster({4, 0}, "Medusa")
                    .altered({4, 0}, waiting)
                    .altered({4, 0}, hurt_badly)
                    .always(!monster_is(Species::medusa, Mood::unencountered), 2));
}

TEST(MonsterTurn, TheConfusedHitWhoeverIsThere) {
    EXPECT_TRUE(sturdy("wait 20")
                    .monster({4, 0}, "jackal")
                    .monster({5, 0}, "brown mold")
                    .altered({4, 0}, confuse_it)
                    .sometimes(says("the brown mold")));
}

TEST(MonsterTurn, AVampireFearsAnAltar) {
    EXPECT_TRUE(sturdy("wait 6")
                    .has("protection from shape changers")
                    .feature(here, "neutral altar")
                    .monster(east, "vampire")
                    .always(wounds() == 0, 4));
}

TEST(MonsterTurn, APurpleWormSwallowsAShrieker) {
    EXPECT_TRUE(beyond("floor", "purple worm")
                    .monster({5, 0}, "shrieker")
                    .sometimes(number_of(Species::shrieker) == 0 && !on_level(ItemKind::corpse)));
}

TEST(MonsterTurn, FrightIsNotAddedToFright) {
    const auto nearly_calm = [](Body& monster) {
        scare_it(monster);
        monster.flee_turns = 50;
    };
    EXPECT_TRUE(sturdy("wait 5")
                    .with("map = ['----', '|@.|', '----']")
                    .items(here, "scroll of scare monster")
                    .monster(east, "jackal")
                    .altered(east, nearly_calm)
                    .always(of_monster(Species::jackal, &Body::flee_turns) < 50, 4));
}

TEST(MonsterTurn, SunswordScaresAGremlin) {
    EXPECT_TRUE(sturdy("wait 3", "wielded Sunsword")
                    .with("hero.alignment = 'lawful'")
                    .monster(east, "gremlin")
                    .sometimes(says("turns to flee")));
}

TEST(MonsterTurn, AXornSmellsGold) {
    const Fact knows_where = {[](const SceneRun& run) {
        return of_monster(Species::xorn, [&](const Body& xorn) { return xorn.believed_hero == run.origin; })(run);
    }};
    EXPECT_TRUE(sturdy("move west; move east; wait 3")
                    .with("hero.gold = 5")
                    .has("invisibility")
                    .monster({6, 3}, "xorn")
                    .always(knows_where, 8));
}

TEST(MonsterTurn, AUnicornThatCannotTeleportStepsInLine) {
    EXPECT_TRUE(beyond("floor", "black unicorn")
                    .prepared([](Play& play) { play.level.traits.add(SiteTrait::no_teleport); })
                    .always(column_of(Species::black_unicorn) < 6, 3));
}

TEST(MonsterTurn, ConflictTurnsThePeacefulOnTheHeroButNotTheBlindOnOthers) {
    EXPECT_TRUE(sturdy("wait 10", "worn ring of conflict").monster(east, "peaceful tiger").sometimes(wounds() > 0));
    EXPECT_TRUE(sturdy("wait 3", "worn ring of conflict")
                    .with("map = ['--------', '|@.....|', '--------']")
                    .monster({5, 0}, "jackal")
                    .monster({4, 0}, "brown mold")
                    .altered({5, 0}, [](Body& jackal) { jackal.set_timer(Property::blindness, 99); })
                    .always(!says("The jackal"), 6));
}

TEST(MonsterTurn, OthersStandStillWhileTheHeroIsEngulfed) {
    const Preparation swallow = [](Play& play) {
        play.you.held_by = play.level.body_at(play.hero().at + east)->id;
        play.you.turns_engulfed = 50;
    };
    EXPECT_TRUE(sturdy("wait 5")
                    .monster(east, "fog cloud")
                    .monster({6, 0}, "jackal")
                    .prepared(swallow)
                    .always(column_of(Species::jackal) == 6, 3));
    EXPECT_TRUE(sturdy("wait 25")
                    .has("magical breathing")
                    .monster(east, "fog cloud")
                    .prepared(swallow)
                    .always(wounds() == 0, 3));
}

TEST(MonsterTurn, AHiddenHeroMustBeFoundFirst) {
    EXPECT_TRUE(sturdy("monster; wait 12")
                    .with("hero.form = 'small mimic'")
                    .monster({2, 0}, "jackal")
                    .always(!says("bites") || says("finds you out")));
    EXPECT_TRUE(sturdy("monster; wait 30")
                    .with("hero.form = 'iron piercer'")
                    .monster({2, 0}, "hill orc")
                    .sometimes(says("You drop on")));
}

}  // namespace
}  // namespace naiad
