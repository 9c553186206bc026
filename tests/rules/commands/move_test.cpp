#include <gtest/gtest.h>

#include "support/item_scenes.hpp"
#include "support/sessions.hpp"
#include "world/query/load.hpp"

namespace naiad {
namespace {

TEST(Pet, SwapsPlacesSixTimesInSeven) {
    constexpr std::string_view scene = "do = ['move east']\nplace = {at = [1, 0], monster = 'tame kitten'}";
    const SceneRun run = first_run_where(scene, saying("You swap places with your kitten."));
    EXPECT_EQ(hero_offset(run), (Point{1, 0}));
    EXPECT_TRUE(body_at(run, {})->tame());
    EXPECT_NEAR(share_of(scene, 700, saying("Your kitten will not make way.")), 1.0 / 7, 0.06);
    EXPECT_EQ(share_of(scene, 70, saying("turns to flee")), 0);
}

TEST(Pet, DoesNotSwapPlacesWithItsTail) {
    Game game = session_of("place = {at = [2, 0], monster = 'tame long worm'}").game();
    Body& worm = *game.level.body_at(scene_centre + Point{2, 0});
    worm.segments = 1;
    game.level.lay_tail(worm, std::array{scene_centre + Point{1, 0}});
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Session session(game);
        session.reseed(seed);
        session.submit({.verb = Verb::move, .direction = Direction::east});
        EXPECT_TRUE(said(session, "will not make way."));
        EXPECT_EQ(hero_square(session), scene_centre);
    }
}

TEST(Step, TakesATurnButBumpingAWallTakesNone) {
    EXPECT_EQ(session_of("do = ['move northwest']").game().turn, 2);
    EXPECT_EQ(hero_offset(session_of("do = ['move northwest']")), (Point{-1, -1}));
    EXPECT_EQ(session_of("room = [1, 1]\ndo = ['move east']").game().turn, 1);
}

TEST(Step, PushesABoulderUntilItMeetsTheWall) {
    const SceneRun run = run_text("map = '@`.|'\ndo = ['move east', 'move east']\nhero.carrying = ['plate mail']");
    EXPECT_EQ(hero_offset(run), (Point{1, 0}));
    EXPECT_EQ(pile_at(run, {2, 0}).at(0).kind, ItemKind::boulder);
    EXPECT_TRUE(said(run, "but in vain."));
}

TEST(Step, SqueezesPastABoulderWithNextToNothingInThePack) {
    EXPECT_EQ(hero_offset(run_text("map = '@`|'\ndo = ['move east']")), (Point{1, 0}));
}

TEST(Step, IsBeyondTheOverloaded) {
    EXPECT_EQ(hero_offset(run_text("do = ['move east']\nhero.carrying = ['200 rocks']")), Point{});
}

using namespace facts;

TEST(Walking, IsBeyondOneWhoIsStressedAndBadlyHurt) {
    EXPECT_TRUE(Experiment("look; move east", "heavy iron ball; heavy iron ball; plate mail")
                    .with("hero.hp = 5; hero.max_hp = 50")
                    .always(stands_at(here) && says("too badly hurt"), 1));
}

TEST(Walking, StunnedNeverGoesIntoRock) {
    EXPECT_TRUE(
        Experiment("move east").has("stunned").with("map = ['-----', '|.@.|', '-----']").always(!stands_at(here)));
}

TEST(Walking, IntoADoorDoesNotOpenItForAFumbler) {
    EXPECT_TRUE(Experiment("move east", "worn fumble boots")
                    .feature(east, "closed door")
                    .always(terrain_is(east, Terrain::closed_door) && turn() == 1));
}

TEST(Walking, IntoTheSignOfAnUnseenMonsterAttacksIt) {
    EXPECT_TRUE(Experiment("move east")
                    .prepared([](Play& play) {
                        play.level.memory.change(play.hero().at + east).recalled.add(Recalled::unseen_monster);
                    })
                    .always(stands_at(here) && says("thin air"), 1));
}

TEST(Fighting, RockWithAPickDigs) {
    EXPECT_TRUE(Experiment("fight east", "wielded pick-axe").feature(east, "wall").always(says("start digging"), 1));
}

TEST(Hold, OfAHelplessMonsterIsEasierToBreak) {
    EXPECT_TRUE(Experiment("move west")
                    .monster(east, "owlbear")
                    .prepared([](Play& play) {
                        Body& owlbear = *play.level.body_at(play.hero().at + east);
                        owlbear.set_timer(Property::helpless, 9);
                        play.you.be_held_by(owlbear);
                    })
                    .has_odds(3.0 / 8, !held()));
}

TEST(Tripping, BarefootOverACockatriceIsDeadly) {
    EXPECT_TRUE(Experiment("move east; wait", "worn gauntlets of fumbling")
                    .items(east, "cockatrice corpse")
                    .has_odds(0.1, dead()));
}

TEST(Capacity, IsFullOnAStrongSteedAndBouldersWeighNothingToAGiant) {
    EXPECT_TRUE(astride("look").always(of_game(carrying_capacity) == 1000, 1));
    EXPECT_TRUE(
        Experiment("look", "boulder")
            .with("hero.form = 'stone giant'")
            .always(of_game([](const Game& game) { return carried_weight(game.level, game.hero_body()); }) == 0, 1));
}

}  // namespace
}  // namespace naiad
