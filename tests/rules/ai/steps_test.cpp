#include <gtest/gtest.h>

#include "rules/ai/steps.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Monsters, ALongWormDragsATail) {
    const Session session = Experiment("wait 30").with("room = [41, 9]").monster({18, 0}, "long worm").session();
    EXPECT_GT(std::ranges::count(session.view().map.squares, '~', &Cell::symbol), 0);
}

TEST(Steps, AKeyOrARiderUnlocksADoor) {
    EXPECT_TRUE(beyond("locked door", "hill orc", "skeleton key").always(terrain_is({3, 0}, Terrain::open_door), 3));
    EXPECT_TRUE(beyond("locked door", "Famine").always(terrain_is({3, 0}, Terrain::open_door), 3));
    EXPECT_TRUE(beyond("locked door", "hill orc").always(terrain_is({3, 0}, Terrain::closed_door), 3));
}

TEST(Steps, AGiantSmashesALockedDoor) {
    EXPECT_TRUE(beyond("locked door", "hill giant").always(terrain_is({3, 0}, Terrain::doorway) && says("hinges"), 3));
}

TEST(Steps, ATunnellerBreaksADoorAndLeavesRubbleOfRock) {
    EXPECT_TRUE(beyond("locked door", "rock mole")
                    .sometimes(terrain_is({3, 0}, Terrain::doorway) || !terrain_is({4, 1}, Terrain::wall)));
    EXPECT_TRUE(beyond("stone", "umber hulk")
                    .given(!terrain_is({3, 0}, Terrain::stone))
                    .has_odds(1.0 / 12, lying({3, 0}, ItemKind::boulder), 120));
    EXPECT_TRUE(beyond("stone", "dwarf", "pick-axe")
                    .altered({6, 0}, [](Body& dwarf) { dwarf.attitude = Attitude::hostile; })
                    .sometimes(monster_holds(Species::dwarf, ItemKind::pick_axe, Slot::weapon) &&
                               !terrain_is({3, 0}, Terrain::stone)));
}

TEST(Steps, AVampireSeepsUnderADoor) {
    EXPECT_TRUE(beyond("locked door", "vampire").always(terrain_is({3, 0}, Terrain::closed_door), 3));
    EXPECT_TRUE(beyond("locked door", "vampire")
                    .sometimes(number_of(Species::fog_cloud) == 1 && column_of(Species::fog_cloud) < 4));
}

TEST(Steps, BarsLetThroughTheTinyAndAreEatenByRust) {
    EXPECT_TRUE(beyond("iron bars", "sewer rat").always(column_of(Species::sewer_rat) < 3, 3));
    EXPECT_TRUE(beyond("iron bars", "jackal").always(column_of(Species::jackal) > 3, 3));
    EXPECT_TRUE(beyond("iron bars", "rust monster").always(terrain_is({3, 0}, Terrain::floor), 3));
}

TEST(Steps, AScrollOfScareMonsterStopsOnlyThoseWhoHeedIt) {
    EXPECT_TRUE(
        beyond("floor", "jackal").items({3, 0}, "scroll of scare monster").always(column_of(Species::jackal) > 3, 3));
    EXPECT_TRUE(beyond("floor", "minotaur")
                    .items({3, 0}, "scroll of scare monster")
                    .always(column_of(Species::minotaur) == 1, 3));
    EXPECT_TRUE(sturdy("wait 4")
                    .monster({3, 0}, "jackal")
                    .items({2, 0}, "scroll of scare monster")
                    .always(column_of(Species::jackal) < 2, 3));
}

TEST(Steps, GarlicStopsTheUndeadAndGasTheLiving) {
    EXPECT_TRUE(beyond("floor", "ettin zombie")
                    .items({3, 0}, "clove of garlic")
                    .always(column_of(Species::ettin_zombie) > 3, 3));
    const Preparation gas = [](Play& play) { play.level.clouds.push_back({play.hero().at + Point{3, 0}, 1, 8, 99}); };
    EXPECT_TRUE(beyond("floor", "jackal").prepared(gas).always(column_of(Species::jackal) > 3, 3));
    EXPECT_TRUE(beyond("floor", "ettin zombie").prepared(gas).always(column_of(Species::ettin_zombie) == 1, 3));
}

TEST(Steps, AKnownTrapIsShunnedOnlyIfItCouldHarm) {
    const auto wary = [](Body& monster) { monster.known_traps = {TrapKind::fire}; };
    EXPECT_TRUE(beyond("floor", "jackal")
                    .trap({3, 0}, "fire trap")
                    .altered({6, 0}, wary)
                    .always(column_of(Species::jackal) > 3, 3));
    EXPECT_TRUE(beyond("floor", "fire ant")
                    .trap({3, 0}, "fire trap")
                    .altered({6, 0}, wary)
                    .always(column_of(Species::fire_ant) == 1, 3));
    EXPECT_TRUE(
        sturdy("")
            .monster({3, 0}, "Ixoth")
            .always(of_monster(Species::ixoth, [](const Body& body) { return body.known_traps.has(TrapKind::web); }),
                    1));
}

TEST(Steps, TheTrailLastsFiftyTurns) {
    Hero hero;
    hero.leave_footprint({5, 5});
    for (int turn = 1; turn < 50; ++turn) hero.leave_footprint({6, 5});
    EXPECT_EQ(trail_beside(hero, {4, 5}), Point(5, 5));
    hero.leave_footprint({6, 5});
    EXPECT_EQ(trail_beside(hero, {4, 5}), std::nullopt);
}

}  // namespace
}  // namespace naiad
