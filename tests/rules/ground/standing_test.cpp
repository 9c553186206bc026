#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

using namespace facts;

bool can_stay(const Game& game, const Body& body) {
    const Level& level = game.level;
    if (body.is_hero() && game.hero.moves_in_lava > 0) return level.terrain(body.at) == Terrain::lava;
    const Terrain terrain = level.terrain(body.at);
    const bool aloft = stays_aloft(body) || body.species().floats();
    if (is_water(terrain)) return aloft || body.has(Property::water_walking) || can_live_under_water(body);
    return terrain != Terrain::lava || aloft || body.species().likes_lava() ||
           (body.is_hero() && body.properties().has_any({Property::fire_resistance, Property::water_walking}));
}

/// Empty if nothing is.
std::string what_is_amiss(const Game& game) {
    const Body& hero = game.hero_body();
    if (game.ending || game.turn == 1) return "";
    for (const Body& body : game.level.bodies) {
        if (!can_stay(game, body) && !(body.is_hero() && game.hero.engulfed()))
            return std::string(body.species().name) + " cannot stay";
    }
    if (!game.hero.engulfed() && game.hero.knacks.has(Knack::submerged) != is_under_water(game.level, hero))
        return "breath";
    const Body* holder = game.level.bodies.find(game.hero.held_by);
    if (game.hero.held_by && (holder == nullptr || (!game.hero.engulfed() && !adjacent(holder->at, hero.at))))
        return "hold";
    return hero.stuck_turns > 0 && game.level.trap_at(hero.at) == nullptr && is_water(game.level.terrain(hero.at))
               ? "stuck"
               : "";
}

TEST(Footing, AnEngulferThatChangesShapeLetsGo) {
    EXPECT_TRUE(inside("purple worm", "wait")
                    .prepared([](Play& play) { play.engulfer()->set_form(Species::jackal); })
                    .always(!held(), 1));
}

TEST(Footing, NobodyRestsWhereTheyCouldNot) {
    const char* const forms[] = {"human",        "salamander", "giant eel",   "raven",  "xorn",       "iron golem",
                                 "rock piercer", "fog cloud",  "stone giant", "python", "purple worm"};
    const char* const gear[] = {"levitation boots",      "water walking boots",     "fireproof water walking boots",
                                "ring of levitation",    "ring of fire resistance", "amulet of magical breathing",
                                "amulet of life saving", "amulet of unchanging"};
    const char* const grounds[] = {"pool", "lava", "ice", "moat", "floor", "fountain"};
    const char* const foes[] = {"owlbear",  "dust vortex", "water nymph", "tame pony",
                                "red mold", "giant eel",   "winter wolf"};
    const char* const deeds[] = {"wear a",     "wear b",     "wear c",     "remove a",   "remove b",   "remove c",
                                 "zap d self", "zap d east", "zap e down", "zap f down", "zap f east", "zap g self",
                                 "zap g east", "zap h down", "quaff i",    "move east",  "move west",  "move north",
                                 "move south", "move down",  "wait 3",     "pray",       "ride east",  "monster east"};
    Stream stream{20};
    Dice dice(stream);
    for (int round = 0; round < 400; ++round) {
        std::string carrying;
        for (int left = 3; left > 0; --left) carrying += std::string(dice.pick(gear)) + "; ";
        std::string commands = "wait";
        for (int left = 25; left > 0; --left) commands += std::string("; ") + dice.pick(deeds);
        const std::string_view form = dice.pick(forms);
        Experiment scene = sturdy(commands, carrying +
                                                "wand of polymorph (0:9); wand of fire (0:9); wand of cold (0:9); wand "
                                                "of teleportation (0:9); wand of digging; potion of levitation")
                               .with("room = [7, 5]")
                               .monster(east, dice.pick(foes));
        if (form != "human") scene = scene.with(fmt::format("hero.form = '{}'", form));
        for (const Point at : {Point{0, 1}, {0, -1}, {-1, 0}, {1, 1}, {2, 0}, {-1, -1}, {-2, 0}, {0, 2}})
            scene = scene.feature(at, dice.pick(grounds));
        const Scene read = read_scene(scene.text(), "scene");
        SceneRun run{.game = stage(read, round)};
        run_steps(read.steps, run, {}, [&] {
            EXPECT_EQ(what_is_amiss(run.game), "") << "seed " << round << ":\n" << scene.text() << transcript(run);
        });
        ASSERT_FALSE(HasFailure());
    }
}

TEST(Engulfed, TheGroundIsOutOfReachUntilTheHeroIsLetOut) {
    EXPECT_TRUE(inside("ochre jelly", "remove a", "worn ring of levitation")
                    .feature(here, "lava")
                    .always(!dead() && says("stop floating"), 2));
    EXPECT_TRUE(
        inside("ochre jelly", "remove a", "worn ring of levitation").trap(here, "trap door").always(depth() == 1, 2));
    EXPECT_TRUE(inside("ochre jelly", "engrave - x").feature(here, "fountain").always(says("get out first"), 1));
}

TEST(Engulfed, LookingShowsTheStomachAndNotTheFloor) {
    EXPECT_TRUE(inside("ochre jelly", "drop a; look", "mace")
                    .items(here, "dagger")
                    .always(lists("mace") && !says("dagger"), 1));
}

TEST(Engulfed, ABoulderFallsOnTheEngulfer) {
    EXPECT_TRUE(inside("ochre jelly", "read a", "scroll of earth")
                    .always(lying(east, ItemKind::boulder) && !says("You are hit"), 2));
}

TEST(LifeSaving, LeavesTheCorpseThatKilledUnwielded) {
    EXPECT_TRUE(Experiment("wield b; wait", "worn amulet of life saving; cockatrice corpse")
                    .always(!dead() && !in_use('b'), 1));
}

TEST(LifeSaving, SaysWhenItIsInVain) {
    EXPECT_TRUE(Experiment("read b; answer human", "worn amulet of life saving; scroll of genocide")
                    .always(dead() && says("no amulet can undo"), 1));
}

}  // namespace
}  // namespace naiad
