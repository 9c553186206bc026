#include <gtest/gtest.h>

#include "support/sessions.hpp"
#include "support/short_scenes.hpp"

namespace naiad {
namespace {

std::string kick(const std::string& rest = "", const std::string& sink = "sink") {
    return "do = 'kick east'\nplace = [{at = [1, 0], feature = '" + sink + "'}]\n" + rest;
}

TEST(SinkKick, HasItsOdds) {
    const std::pair<std::string, double> fresh[] = {{"Klunk! The pipes vibrate noisily.", 4.0 / 5},
                                                    {"A black ooze gushes up from the drain!", 1.0 / 15},
                                                    {"The dishwasher returns!", 2.0 / 45},
                                                    {"Flupp! Muddy waste pops up from the drain.", 4.0 / 135},
                                                    {"Ouch! That hurts!", 8.0 / 135}};
    for (const auto& [message, odds] : fresh)
        EXPECT_NEAR(share_of(kick(), 2500, saying(message)), odds, 0.02) << message;
    EXPECT_NEAR(share_of(kick("", "looted sink"), 2500, saying("Flupp!")), 1.0 / 15, 0.02);
    EXPECT_NEAR(share_of(kick("", "looted sink"), 2500, saying("Ouch!")), 2.0 / 15, 0.02);
}

TEST(SinkKick, BringsEachThingOutOnce) {
    const SceneRun pudding = first_run_with(kick(), "sink.kick.pudding");
    EXPECT_EQ(count_monsters(pudding.game, Species::black_pudding), 1);
    EXPECT_EQ(tile_at(pudding, {1, 0}).flags, EnumSet<TileFlag>{TileFlag::pudding_gone});

    const SceneRun washer = first_run_with(kick(), "sink.kick.dish_washer");
    EXPECT_EQ(count_monsters(washer.game, Species::succubus), 1);
    EXPECT_EQ(tile_at(washer, {1, 0}).flags, EnumSet<TileFlag>{TileFlag::washer_gone});
    EXPECT_EQ(
        count_monsters(first_run_with(kick("hero.gender = 'female'"), "sink.kick.dish_washer").game, Species::incubus),
        1);

    const SceneRun ring = first_run_where(kick(), saying("You see a ring shining in its midst."));
    EXPECT_EQ(pile_at(ring, {1, 0}).at(0).item_class(), ItemClass::ring);
    EXPECT_EQ(tile_at(ring, {1, 0}).flags, EnumSet<TileFlag>{TileFlag::looted});

    for_runs(kick("", "looted sink"), 300, [](const SceneRun& run) {
        EXPECT_EQ(body_at(run, {1, 0}), nullptr);
        EXPECT_TRUE(pile_at(run, {1, 0}).empty());
    });
    EXPECT_EQ(share_of(kick("genocided = 'black pudding'"), 300, saying("ooze")), 0);
}

TEST(SinkKick, OuchHurtsLessWithAGoodConstitution) {
    EXPECT_EQ(values_of(kick("hero.con = 15"), 1000, saying("Ouch!"), hit_points_lost), range_of(1, 5));
    EXPECT_EQ(values_of(kick("hero.con = 16"), 1000, saying("Ouch!"), hit_points_lost), range_of(1, 3));
    const Measure lameness = [](const SceneRun& run) {
        return run.game.hero_body().turns_left(Property::wounded_legs);
    };
    EXPECT_EQ(values_of(kick(), 3000, saying("Ouch!"), lameness), (std::set{0, 6, 7, 8, 9, 10}));
    EXPECT_EQ(first_run_with(kick("hero.hp = 1"), "hero.dies").game.ending->cause, "killed by kicking a sink");
    EXPECT_TRUE(said(run_text(kick("hero.has = 'wounded legs'")), "no shape for kicking"));
}

TEST(SinkKick, WakesSleepersNearby) {
    const SceneRun run = run_text(R"(do = 'kick east'
place = [{at = [1, 0], feature = 'sink'}, {at = [-4, 0], monster = 'asleep newt'}, {at = [-5, 0], monster = 'asleep newt'}])");
    EXPECT_TRUE(body_at(run, {-4, 0})->can_act());
    EXPECT_FALSE(body_at(run, {-5, 0})->can_act());
}

TEST(SinkKick, TellsTheBlindAndTheDeafLess) {
    EXPECT_EQ(transcript(first_run_with(kick("hero.has = 'deaf'"), "sink.kick.klunk")), "Klunk!\n");
    EXPECT_TRUE(said(first_run_with(kick(blind), "sink.kick.dish_washer"), "Something returns!"));
    EXPECT_TRUE(said(first_run_with(kick(blind), "sink.kick.pudding"), "You hear"));
    EXPECT_FALSE(said(first_run_with(kick(blind), "sink.ring.found"), "shining"));
}

TEST(Sink, WetsTheRump) {
    EXPECT_EQ(transcript(run_text("here = 'sink'\ndo = 'sit'")), "You sit on the sink.\nYour rump gets wet.\n");
}

TEST(Sink, IsHeardOnceInThreeHundredTurns) {
    const std::string wait = "here = 'sink'\ndo = 'wait 101'\n";
    EXPECT_NEAR(share_of(wait, 1000, saying("You hear a slow drip.")), 0.154, 0.04);
    EXPECT_NEAR(share_of(wait, 1000, saying("You hear a gurgling noise.")), 0.154, 0.04);
    EXPECT_EQ(share_of(wait + "hero.has = 'hallucination'", 200, saying("drip")), 0);
}

}  // namespace
}  // namespace naiad
