// What items, spells and monsters do to fountains, sinks and pools, and they to them.
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Digging, BreaksFountainsAndSinks) {
    const Experiment zapping("zap a down", "wand of digging");
    EXPECT_TRUE(zapping.with("here = 'fountain'").always(terrain_is(here, Terrain::floor) && depth() == 1));
    EXPECT_TRUE(zapping.with("here = 'sink'").always(terrain_is(here, Terrain::fountain) && depth() == 1));
}

TEST(Sinks, BringALevitatingHeroDown) {
    const Experiment floating = Experiment("move east", "worn ring of levitation").feature(east, "sink");
    EXPECT_TRUE(floating.always(!is(Property::levitation) && !in_use('a')));
    EXPECT_TRUE(floating.spans(13, 20, wounds()));
    EXPECT_TRUE(floating.items(east, "dagger").averages(16.5 + 2, wounds()));
}

TEST(Sinks, PourPotionsAndToxicWaste) {
    const Experiment drinking =
        Experiment("quaff; answer xorn").with("here = 'sink'; hero.level = 10").has("polymorph control");
    EXPECT_TRUE(drinking.given(noted("sink.quaff.toxic")).always(takes_form(Species::xorn) || says("remade"), 5));
    EXPECT_TRUE(drinking.sometimes(noted("sink.quaff.potion") && is(Property::confusion)));
}

TEST(Pools, SoakWhatIsDippedOrFallsIn) {
    EXPECT_TRUE(Experiment("dip a", "scroll of light; worn water walking boots")
                    .with("here = 'pool'")
                    .always(carries('a', scroll_of_blank_paper)));
    EXPECT_TRUE(Experiment("move east", "scroll of light")
                    .feature(east, "pool")
                    .has_odds(0.75, carries('a', scroll_of_blank_paper)));
}

TEST(Sinks, PullOffEvenCursedLevitationButSpareAFlier) {
    EXPECT_TRUE(
        Experiment("move east", "worn cursed levitation boots").feature(east, "sink").always(wounds() && !in_use('a')));
    EXPECT_TRUE(Experiment("move east", "worn ring of levitation")
                    .with("hero.form = 'vampire'")
                    .feature(east, "sink")
                    .always(!wounds()));
}

TEST(Sinks, StopThrownAndFiredThingsButNotRays) {
    EXPECT_TRUE(Experiment("throw a east", "arrow; wielded bow").feature({2, 0}, "sink").always(lying({2, 0}, arrow)));
    EXPECT_TRUE(Experiment("zap a east", "wand of cold")
                    .feature(east, "sink")
                    .feature({2, 0}, "pool")
                    .always(terrain_is({2, 0}, Terrain::ice)));
}

TEST(Sinks, BreakIntoAFountainWithNothingToFind) {
    const SceneRun run = Experiment("apply a down", "pick-axe").with("here = 'sink'").run();
    EXPECT_EQ(tile_at(run).terrain, Terrain::fountain);
    EXPECT_TRUE(tile_at(run).is(TileFlag::looted));
}

TEST(Fountains, OverflowWhenDugOut) {
    const Experiment digging = Experiment("apply a down", "pick-axe").with("here = 'fountain'");
    EXPECT_TRUE(digging.always(!terrain_is(here, Terrain::fountain) && depth() == 1));
    EXPECT_TRUE(digging.has_odds(0.5, terrain_is({1, 1}, Terrain::pool), 100));
    EXPECT_TRUE(digging.always(terrain_is(east, Terrain::floor)));
}

TEST(Fountains, SteamAndMayDryUpUnderFire) {
    const Experiment boiling =
        Experiment("zap a east", "wand of fire").with("room = [41, 3]").feature(east, "fountain");
    EXPECT_TRUE(boiling.always(says("Steam billows")));
    EXPECT_TRUE(boiling.has_odds(1.0 / 3, terrain_is(east, Terrain::floor)));
}

TEST(Fountains, MultiplyGremlins) {
    EXPECT_TRUE(Experiment("wait; wait")
                    .feature({5, 0}, "fountain")
                    .monster({5, 0}, "gremlin")
                    .sometimes(number_of(Species::gremlin) == 2));
}

TEST(Fountains, CannotBeWrittenOnAndCostNoCharge) {
    EXPECT_TRUE(Experiment("engrave a x", "wand of fire")
                    .with("here = 'fountain'")
                    .always(engraved("") && charges('a') == 4, 1));
}

TEST(Pools, DrownOnlyAHeroWithNoShoreInReach) {
    EXPECT_TRUE(Experiment("move east").feature(east, "pool").always(!dead() && !stands_at(east)));
    const Experiment adrift =
        Experiment("remove a", "worn ring of levitation").with("map = ['}}}', '}@}', '}}}']; here = 'pool'");
    EXPECT_TRUE(adrift.always(dead()));
    EXPECT_TRUE(adrift.has("magical breathing").always(!dead()));
}

TEST(Drowning, IsNotEscapedByATeleportThatIsCalledOff) {
    EXPECT_TRUE(Experiment("move east")
                    .has("teleportitis; teleport control")
                    .feature(east, "pool")
                    .always(says("haul yourself out") && !stands_at(east)));
}

TEST(Drowning, TheBallComesOutOfTheWaterToo) {
    const Fact ball_at_feet{[](const SceneRun& run) {
        return run.game.level.pile(run.game.hero_body().at).find(heavy_iron_ball) != nullptr;
    }};
    EXPECT_TRUE(Experiment("read a; move east", "scroll of punishment").feature(east, "pool").always(ball_at_feet));
}

TEST(Fire, AFountainThatAMonsterDriesUpIsNoConcernOfTheWatch) {
    const Experiment breathed_on = Experiment("wait 10")
                                       .with("town = true; hero.hp = 900")
                                       .has("reflection")
                                       .feature(east, "fountain")
                                       .monster({5, 0}, "red dragon")
                                       .monster({-3, -3}, "peaceful watchman");
    EXPECT_TRUE(breathed_on.given(says("dries up"))
                    .always(!noted("fountain.warning") && !monster_is(Species::watchman, Attitude::hostile), 5));
}

}  // namespace
}  // namespace naiad
