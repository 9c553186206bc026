// Rules that meet in the middle of one another.
#include "world/make/item_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/state/invariants.hpp"

#include "rules/turn/turn.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Fact sound() {
    return {[](const SceneRun& run) { return !find_fault(run.game); }};
}

TEST(Entangled, AGiantThatDiesInAPitIsNotCrushedByItsOwnBoulder) {
    Game game = Experiment("", "wand of death").monster(east, "hill giant").trap(east, "pit").run().game;
    Body& giant = *game.level.body_at(game.hero_body().at + east);
    giant.stuck_turns = 5;
    Play play(game);
    give(play, giant, make_plain_item(play, boulder));
    play_command(play, {.verb = Verb::zap, .direction = Direction::east, .item = 'a'});
    EXPECT_EQ(game.census.died[Species::hill_giant], 1);
}

TEST(Entangled, LevitationThatEndsOverAHoleDropsTheHeroBeforeTheNextCommand) {
    Game game = Experiment("").has("levitation").trap(here, "hole").run().game;
    game.hero_body().set_timer(Property::levitation, 1);
    Session session(game);
    session.submit({.verb = Verb::wait});
    EXPECT_GT(session.view().status.depth, 1);
}

TEST(Entangled, DeathLeavesAWellArmoredHeroNoMoreThanTheMaximum) {
    const Experiment touched =
        Experiment("wait 2", "worn +7 gray dragon scale mail; worn +7 helmet; worn +7 iron shoes")
            .with("hero.hp = 900")
            .has("half physical damage")
            .monster(east, "Death");
    EXPECT_TRUE(touched.given(says("deadly touch")).always(sound(), 60));
}

TEST(Entangled, WhatTheGameNeedsIsNeverShedIntoWater) {
    const Experiment floundering =
        Experiment("move east", "Amulet of Yendor; 2 heavy iron balls; chest").feature(east, "pool");
    EXPECT_TRUE(floundering.given(!amount('a')).always(lying(east, amulet_of_yendor) == 0));
}

TEST(Entangled, ArmorThatSlipsAwayWhileItIsPutOnStaysOnTheFloor) {
    Game game = Experiment("wield a", "plate mail").run().game;
    game.hero_body().set_timer(Property::slippery_fingers, 20);
    Session session(game);
    session.submit({.verb = Verb::wear, .item = 'a'});
    EXPECT_EQ(find_fault(session.game()), std::nullopt);
    EXPECT_EQ(session.view().status.armor_class, 10);
}

TEST(Entangled, AHeroWhoWipedOutTheirOwnRaceDiesOnReturningToIt) {
    Game game = Experiment("", "wand of cancellation").with("hero.form = 'gnome lord'").run().game;
    game.census.genocided.add(Species::human);
    Session session(game);
    session.submit({.verb = Verb::zap, .direction = Direction::self, .item = 'a'});
    ASSERT_TRUE(session.over());
    EXPECT_EQ(session.game().ending->fate, Fate::genocided);
}

TEST(Entangled, VerbsAgreeWithAHeroWhoStealsAndWithAStackThatFalls) {
    const Experiment stealing = Experiment("wait; fight east")
                                    .with("hero.form = 'wood nymph'")
                                    .monster({2, 0}, "hill orc")
                                    .items(east, "orcish dagger");
    EXPECT_TRUE(stealing.sometimes(says("You steal ")));
    EXPECT_TRUE(Experiment("zap a self; answer jackal", "wand of polymorph; wielded 3 daggers")
                    .has("polymorph control")
                    .sometimes(says("daggers fall to")));
    EXPECT_TRUE(
        Experiment("eat a", "3 daggers").with("hero.form = 'rock mole'").always(says("You devour the dagger."), 1));
}

TEST(Entangled, ATrollThatRisesInMidMealIsTheWorseForTheBites) {
    const Experiment eating =
        Experiment("eat a", "ice troll corpse").with("hero.nutrition = 100; hero.str = 18; hero.con = 18");
    EXPECT_TRUE(eating.has_odds(0.32, number_of(Species::ice_troll) == 1));
    EXPECT_TRUE(eating.sometimes(wounds_of(Species::ice_troll) > 0));
}

TEST(Entangled, MedusaCannotReachAHeroWhosePrayerIsHeard) {
    EXPECT_TRUE(
        Experiment("pray").with("hero.prayer_timeout = 0").monster({3, 0}, "Medusa").sometimes(noted("god.pleased")));
}

TEST(Entangled, AScrollThatLosesItsBlessingFindsNoRoomInAFullPack) {
    std::string pack = "blessed scroll of scare monster";
    for (int count = 1; count < 52; ++count) pack += "; tin opener";
    const Experiment lifting = Experiment("pickup", pack).items(here, "blessed scroll of scare monster");
    EXPECT_TRUE(lifting.always(sound(), 1));
}

}  // namespace
}  // namespace naiad
