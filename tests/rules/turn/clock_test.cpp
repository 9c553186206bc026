#include <gtest/gtest.h>

#include "base/text.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/turn/clock.hpp"
#include "rules/turn/timers.hpp"
#include "support/item_scenes.hpp"
#include "support/scenes.hpp"

namespace naiad {
namespace {

double moves_in_a_turn(const std::string& hero, int moves) {
    const std::string scene = "do = ['wait " + std::to_string(moves) + "']\n[hero]\nnutrition = 5000\n" + hero;
    return static_cast<double>(moves) / run_text(scene).game.turn;
}

int hit_points_at_turn(int turn, const std::string& hero) {
    return run_text("do = ['wait " + std::to_string(turn) + "']\n[hero]\nhp = 1\nmax_hp = 50\n" + hero)
        .game.hero_body()
        .hit_points;
}

double average_movement(Species species, PropertySet intrinsics = {}) {
    constexpr int turns = 10'000;
    Stream stream{1};
    Dice dice(stream);
    Body monster(species);
    monster.set_intrinsics(intrinsics);
    int sum = 0;
    for (int turn = 0; turn < turns; ++turn) sum += roll_movement(dice, Ruleset{}, monster);
    return static_cast<double>(sum) / turns;
}

TEST(Speed, TheFastGetFreeMoves) {
    EXPECT_EQ(moves_in_a_turn("", 100), 1.0);
    EXPECT_NEAR(moves_in_a_turn("has = ['speed']", 4000), 4.0 / 3, 0.04);
    EXPECT_NEAR(moves_in_a_turn("carrying = ['worn speed boots']", 4000), 5.0 / 3, 0.04);
}

TEST(Speed, ALoadTakesItsShare) {
    EXPECT_NEAR(moves_in_a_turn("carrying = ['70 rocks']", 120), 0.75, 0.01);
    EXPECT_NEAR(moves_in_a_turn("carrying = ['100 rocks']", 120), 0.5, 0.01);
    EXPECT_NEAR(moves_in_a_turn("carrying = ['140 rocks']", 120), 0.25, 0.01);
}

TEST(Speed, AMonsterHasItsOwnOnAverage) {
    EXPECT_EQ(average_movement(Species::jackal), 12.0);
    EXPECT_NEAR(average_movement(Species::newt), 6, 0.3);
    EXPECT_NEAR(average_movement(Species::kitten), 18, 0.3);
    EXPECT_NEAR(average_movement(Species::jackal, {Property::speed}), 16, 0.3);
    EXPECT_NEAR(average_movement(Species::jackal, {Property::slow}), 8, 0.3);
}

TEST(Healing, QuickensWithTheHerosLevel) {
    EXPECT_EQ(hit_points_at_turn(14, ""), 1);
    EXPECT_EQ(hit_points_at_turn(15, ""), 2);
    EXPECT_EQ(hit_points_at_turn(60, "level = 9"), 1 + 60 / 4);
    EXPECT_EQ(hit_points_at_turn(60, "level = 10"), 1 + 60 / 3);
}

TEST(Healing, AToughVeteranGainsSeveralPointsAtOnce) {
    constexpr std::string_view scene = "do = ['wait 3']\nhero = {hp = 1, max_hp = 50, level = 14, con = 18}";
    EXPECT_EQ(values_of(scene, 200, [](const SceneRun& run) { return run.game.hero_body().hit_points - 1; }),
              range_of(1, 5));
}

TEST(Healing, RegenerationGivesAPointATurnUpToTheMaximum) {
    EXPECT_EQ(hit_points_at_turn(11, "has = ['regeneration']"), 11);
    EXPECT_EQ(hit_points_at_turn(80, "has = ['regeneration']"), 50);
}

TEST(Healing, PowerComesBackSoonerToAWizard) {
    const auto power = [](const SceneRun& run) { return run.game.hero.power; };
    EXPECT_EQ(values_of("do = ['wait 23']\nhero = {pw = 0, max_pw = 9}", 30, power), range_of(0, 0));
    EXPECT_EQ(values_of("do = ['wait 24']\nhero = {pw = 0, max_pw = 9}", 30, power), range_of(1, 2));
    EXPECT_EQ(values_of("do = ['wait 18']\nhero = {pw = 0, max_pw = 9, role = 'wizard'}", 30, power), range_of(1, 2));
}

TEST(Luck, FadesEvery600TurnsUnlessAStoneHoldsIt) {
    EXPECT_EQ(run_text("do = ['wait 599']\nhero.luck = 3").game.hero.luck, 3);
    EXPECT_EQ(run_text("do = ['wait 600']\nhero.luck = 3").game.hero.luck, 2);
    EXPECT_EQ(run_text("do = ['wait 600']\nhero.luck = -3").game.hero.luck, -2);
    EXPECT_EQ(run_text("do = ['wait 600']\nhero = {luck = 3, carrying = ['blessed luckstone']}").game.hero.luck, 3);
    EXPECT_EQ(run_text("do = ['wait 600']\nhero = {luck = -3, carrying = ['blessed luckstone']}").game.hero.luck, -2);
}

TEST(Exercise, DietTrainsEveryTenthTurn) {
    EXPECT_EQ(values_of("do = ['wait 9']", 40, exercise_of(Attribute::constitution)), range_of(0, 0));
    EXPECT_EQ(values_of("do = ['wait 10']", 40, exercise_of(Attribute::constitution)), range_of(0, 1));
    EXPECT_EQ(values_of("do = ['wait 10']\nhero.nutrition = 1500", 40, exercise_of(Attribute::dexterity)),
              range_of(-1, 0));
}

using namespace facts;

TEST(Resting, StopsWhenItHasDoneItsWork) {
    const auto turns_rested = [](const Experiment& scene) {
        Session session(scene.run().game);
        session.submit({.verb = Verb::search, .count = 200});
        return session.game().turn;
    };
    EXPECT_EQ(turns_rested(Experiment("look").with("hero.hp = 99; hero.max_hp = 100")), 15);
    EXPECT_EQ(turns_rested(Experiment("look").prepared(suffering(Property::confusion, 7))), 8);
}

TEST(Alarm, IsNotForBlowsNorInAFormThatCanEnd) {
    EXPECT_TRUE(
        Experiment("wait 3").with("hero.hp = 90; hero.max_hp = 1000").monster(east, "jackal").always(!says("howling")));
    EXPECT_TRUE(Experiment("move east")
                    .with("hero.hp = 90; hero.max_hp = 1000")
                    .trap(east, "pit")
                    .prepared([](Play& play) { play.game.turn = 99; })
                    .always(says("howling"), 1));
}

TEST(Amulet, BringsClairvoyance) {
    EXPECT_TRUE(Experiment("wait 60", "Amulet of Yendor")
                    .with("map = ['-------', '|@.|..|', '-------']")
                    .sometimes(of_game([](const Game& game) {
                        return game.level.memory[game.hero_body().at + Point{4, 0}].ground != Ground::unexplored;
                    })));
}

TEST(Amulet, WarmsNearAnyPortal) {
    EXPECT_TRUE(Experiment("wait 30", "wielded Amulet of Yendor")
                    .trap({2, 0}, "magic portal")
                    .prepared([](Play& play) { play.level.exits.push_back({play.hero().at + Point{2, 0}, {}}); })
                    .sometimes(says("feels hot")));
}

TEST(Doom, TakesSpeedForGood) {
    const auto doomed = [](auto begin) {
        return [begin](Play& play) { begin(play, play.hero(), {.what = "a test"}); };
    };
    EXPECT_TRUE(Experiment("look").has("speed").prepared(doomed(begin_stoning)).always(!is(Property::speed), 1));
    EXPECT_TRUE(Experiment("wait 7").has("speed").prepared(doomed(begin_sliming)).always(!is(Property::speed), 1));
}

TEST(LifeSaving, CuresOnlyWhatKilled) {
    EXPECT_TRUE(Experiment("zap b self", "worn amulet of life saving; wand of death")
                    .prepared(suffering(Property::sick, 20))
                    .always(is(Property::sick) && !dead(), 1));
    EXPECT_TRUE(Experiment("wait 4", "worn amulet of life saving")
                    .prepared(suffering(Property::sliming, 2))
                    .always(takes_form(Species::green_slime), 1));
}

TEST(Lamp, WarnsFourTimesAndBurnsOnWhileTheHeroIsAway) {
    const auto with_fuel = [](Play& play) { (*play.pack().begin()).fuel = 160; };
    EXPECT_EQ(std::ranges::count_if(
                  split(transcript(Experiment("apply a; wait 150", "oil lamp").prepared(with_fuel).run()), "\n"),
                  [](const std::string& line) { return line.find("flickers") != std::string::npos; }),
              4);
    EXPECT_TRUE(sturdy("apply a; drop a; move down; wait 200; move up; wait 2", "oil lamp")
                    .with("here = 'down stairs'")
                    .prepared(with_fuel)
                    .given(depth() == 1 && on_level(ItemKind::oil_lamp))
                    .always(over_items([](const Item& item) { return item.fuel; }) == 0, 2));
}

TEST(Lycanthropy, WaitsUntilTheHeroCanMove) {
    Game game = Experiment("look").prepared(suffering(Property::helpless)).run().game;
    game.hero.lycanthropy = Species::werewolf;
    Play play(game);
    for (int turn = 0; turn < 2000; ++turn) run_timers(play);
    EXPECT_FALSE(game.polymorphed());
    play.hero().set_timer(Property::helpless, 0);
    run_timers(play);
    EXPECT_TRUE(game.polymorphed());
}

TEST(EelForm, WastesAwayOnLand) {
    EXPECT_TRUE(Experiment("wait 30").with("hero.form = 'giant eel'").always(wounds() > 15, 2));
}

TEST(DunceCap, BlocksChangesOfWit) {
    EXPECT_TRUE(
        Experiment("quaff b", "worn dunce cap; blessed potion of gain ability")
            .given(!company())
            .always(of_game([](const Game& game) { return game.hero.attributes[Attribute::intelligence]; }) == 12, 2));
}

TEST(LevelLoss, CostsAFormHitPointsToo) {
    EXPECT_TRUE(Experiment("look")
                    .with("hero.form = 'troll'; hero.level = 5")
                    .prepared([](Play& play) {
                        toughen(play.hero());
                        lose_level(play, play.hero(), {});
                    })
                    .spans(1992, 1999, most_hit_points()));
}

TEST(Regeneration, ExercisesOnlyIfItIsIntrinsic) {
    const Fact tally = of_game([](const Game& game) { return game.hero.exercise[Attribute::strength]; });
    EXPECT_TRUE(Experiment("wait 100", "worn ring of regeneration").always(tally == 0, 2));
    EXPECT_TRUE(Experiment("wait 100").has("regeneration").always(tally > 0, 2));
}

}  // namespace
}  // namespace naiad
