#include "world/make/monster_maker.hpp"
#include "lore/words/delusions.hpp"
#include "rules/monsters/strays.hpp"
#include "support/monsters.hpp"
#include "world/make/adventurers.hpp"
#include "world/make/species_choice.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Birth, ElementalsAndDragonsAreMightyOnThePlanes) {
    Game game = sturdy("").run().game;
    game.level.branch = Branch::planes;
    game.level.site = Site::fire;
    Play play(game);
    EXPECT_EQ(roll_hit_points(play, play.species(Species::red_dragon), 20), 160);
    EXPECT_EQ(roll_hit_points(play, play.species(Species::fire_elemental), 9) % 3, 0);
    EXPECT_GT(roll_hit_points(play, play.species(Species::fire_elemental), 20), 160);
}

TEST(Birth, TheGuardianAngelAndTheRivalsAreWellFound) {
    Game game = sturdy("").run().game;
    Play play(game);
    const Body& angel = *make_guardian_angel(play);
    EXPECT_TRUE(angel.level >= 15 && angel.level <= 22 && angel.has(Property::reflection) && angel.tame());
    const Body& rival = make_rival(play, play.hero().at + Point{4, 0});
    EXPECT_TRUE(rival.level >= 15 && rival.hostile() && rival.name &&
                play.level.pack(rival).find(ItemKind::imitation_amulet) != nullptr);
    EXPECT_TRUE(sturdy("wait 4", "worn ring of conflict")
                    .prepared([](Play& sent) { make_guardian_angel(sent); })
                    .always(number_of(Species::angel) > 1 && monster_is(Species::angel, Attitude::hostile), 3));
}

TEST(Birth, WhatIsMadeWithALevelLiesInWait) {
    int asleep = 0;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        Game game = run_text("", seed).game;
        Play play(game);
        play.level.move(play.hero(), nowhere);
        asleep += make_monster(play, Species::wumpus, scene_centre).is(Mood::asleep) ? 1 : 0;
        EXPECT_TRUE(make_monster(play, Species::cobra, scene_centre + east).is(Mood::hidden));
    }
    EXPECT_NEAR(asleep, 80, 16);
}

TEST(Birth, TheMinesFavourTheLawful) {
    Game game = sturdy("").with("depth = 6; hero.level = 6").run().game;
    Play play(game);
    const auto hobbits_to_a_homunculus = [&] {
        EnumArray<Species, double> count;
        for (int draw = 0; draw < 40'000; ++draw) ++count[*random_species(play)];
        return count[Species::hobbit] / count[Species::homunculus];
    };
    EXPECT_NEAR(hobbits_to_a_homunculus(), 2.0 / 2, 0.25);
    game.level.branch = Branch::mines;
    EXPECT_NEAR(hobbits_to_a_homunculus(), 5.0 / 3, 0.35);
}

TEST(Birth, GuardiansAndSoldiersAreArmed) {
    Game game = sturdy("").run().game;
    Play play(game);
    const Body& cave_dweller = make_monster(play, Species::neanderthal, scene_centre + east);
    EXPECT_TRUE(play.level.pack(cave_dweller).find(ItemKind::club) != nullptr && cave_dweller.equipment[Slot::suit]);
    EXPECT_TRUE(game.texts[make_monster(play, Species::ghost, scene_centre - east).name].ends_with(" ghost"));
}

TEST(Birth, AMimicFitsItsPlace) {
    const auto guise = [](const Experiment& place) {
        const SceneRun run = place.monster({3, 0}, "large mimic").run();
        return *body_at(run, {3, 0});
    };
    EXPECT_EQ(guise(sturdy("").feature({3, 0}, "corridor")).disguise, ItemKind::boulder);
    EXPECT_TRUE(guise(sturdy("").feature({3, 0}, "doorway")).blocks_sight());
    EXPECT_TRUE(
        sturdy("look")
            .feature({3, 0}, "doorway")
            .monster({3, 0}, "large mimic")
            .always([](const SceneRun& run) { return !run.game.sight.visible.has(run.origin + Point{5, 0}); }, 1));
    EXPECT_TRUE(sturdy("")
                    .monster({3, 0}, "large mimic")
                    .has_odds(2.0 / 17, of_monster(Species::large_mimic,
                                                   [](const Body& mimic) { return mimic.scenery.has_value(); })));
}

TEST(Birth, AHallucinatedNameIsSometimesAFigment) {
    const Fact figment = {[](const SceneRun& run) {
        return std::ranges::any_of(figments, [&](std::string_view name) { return said(run, name); });
    }};
    EXPECT_TRUE(champion_who("fight east")
                    .has("hallucination")
                    .monster(east, "asleep troll")
                    .altered(east, toughen)
                    .has_odds(0.25, figment, 120));
}

TEST(Birth, ASoldierWithAPolearmHasAShortBladeToo) {
    Game game = sturdy("").run().game;
    Play play(game);
    int pikemen = 0;
    for (int left = 90; left > 0; --left) {
        Body& soldier = make_monster(play, Species::soldier, scene_centre + east);
        const auto has = [&](ItemKind kind) { return play.level.pack(soldier).find(kind) != nullptr; };
        if (!has(ItemKind::spear) && !has(ItemKind::short_sword)) {
            ++pikemen;
            EXPECT_NE(has(ItemKind::dagger), has(ItemKind::knife));
        }
        play.level.move(soldier, nowhere);
    }
    EXPECT_NEAR(pikemen, 30, 18);
}

TEST(Birth, AUniformsEnchantmentSparesFurtherPieces) {
    Game game = sturdy("").run().game;
    Play play(game);
    int shod = 0;
    for (int left = 2000; left > 0; --left) {
        Body& soldier = make_monster(play, Species::soldier, scene_centre + east);
        if (soldier.equipment[Slot::boots]) ++shod;
        dismiss(play, soldier);
        play.level.bodies.reclaim();
        play.level.items.reclaim();
    }
    // Five in six would be, if nothing before the boots could complete it.
    EXPECT_NEAR(shod, 1540, 75);
}

}  // namespace
}  // namespace naiad
