#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

TEST(Monsters, AChameleonIsPinnedByTheRing) {
    EXPECT_TRUE(Experiment("wait 3", "worn ring of protection from shape changers")
                    .monster({5, 0}, "chameleon")
                    .always(number_of(chameleon)));
}

TEST(Fountains, MultiplyGremlins) {
    EXPECT_TRUE(Experiment("wait; wait")
                    .feature({5, 0}, "fountain")
                    .monster({5, 0}, "gremlin")
                    .sometimes(number_of(Species::gremlin) == 2));
}

TEST(Quirks, SomeMonstersShine) {
    const Preparation dark = [](Play& play) { whole_map.for_each([&](Point at) { play.level.set_lit(at, false); }); };
    const Fact seen = {[](const SceneRun& run) { return run.game.sight.visible.has(run.origin + Point{4, 0}); }};
    EXPECT_TRUE(sturdy("look").monster({5, 0}, "asleep yellow light").prepared(dark).always(seen, 1));
    EXPECT_TRUE(sturdy("look").monster({5, 0}, "asleep jackal").prepared(dark).always(!seen, 1));
}

TEST(Quirks, WaterSplitsGremlinsAndRustsIron) {
    EXPECT_TRUE(
        sturdy("wait 3").feature({5, 0}, "pool").monster({5, 0}, "gremlin").sometimes(number_of(Species::gremlin) > 1));
    EXPECT_TRUE(sturdy("wait 9")
                    .feature({5, 0}, "pool")
                    .monster({5, 0}, "iron golem")
                    .sometimes(of_monster(Species::iron_golem, &Body::max_hit_points) < 80));
    EXPECT_TRUE(sturdy("wait 4")
                    .feature({6, 0}, "pool")
                    .monster({5, 0}, "giant eel")
                    .sometimes(monster_stands(Species::giant_eel, {6, 0})));
}

TEST(Quirks, AnEelIsFoundBeforeItIsFought) {
    const Experiment pool = champion_who("move east").feature(east, "pool").monster(east, "asleep giant eel");
    EXPECT_TRUE(pool.always(
        monster_is(Species::giant_eel, Mood::hidden) && wounds_of(Species::giant_eel) == 0 && says("something there"),
        3));
    EXPECT_TRUE(champion_who("fight east")
                    .feature(east, "pool")
                    .monster(east, "asleep giant eel")
                    .always(!monster_is(Species::giant_eel, Mood::hidden), 3));
}

TEST(Quirks, AMindFlayersBlastIsFeltAfarAndHurtsItsEnemies) {
    EXPECT_TRUE(sturdy("wait 40")
                    .with("room = [61, 3]")
                    .feature({20, -1}, "wall")
                    .feature({20, 0}, "wall")
                    .feature({20, 1}, "wall")
                    .monster({25, 0}, "mind flayer")
                    .sometimes(says("You sense a faint wave of psychic energy")));
    EXPECT_TRUE(sturdy("wait 60")
                    .monster({3, 0}, "peaceful mind flayer")
                    .monster({-5, 0}, "floating eye")
                    .sometimes(says("rather pleasant") && wounds_of(Species::floating_eye) > 0));
}

TEST(Quirks, AnImpTaunts) { EXPECT_TRUE(sturdy("wait 20").monster({3, 0}, "imp").sometimes(says("The imp says"))); }

TEST(Quirks, AWereIsHeardToChangeEvenIfCancelled) {
    EXPECT_TRUE(sturdy("wait 100")
                    .has("blindness")
                    .monster({6, 0}, "asleep werewolf")
                    .altered({6, 0}, [](Body& were) { were.moods.add(Mood::cancelled); })
                    .sometimes(says("howling at the moon")));
}

TEST(Quirks, VladShiftsOnceHeHasLostTheCandelabrum) {
    EXPECT_TRUE(
        sturdy("wait 3")
            .monster({5, 0}, "Vlad the Impaler")
            .always(of_monster(Species::vlad_the_impaler, [](const Body& vlad) { return vlad.true_form.has_value(); }),
                    1));
}

}  // namespace
}  // namespace naiad
