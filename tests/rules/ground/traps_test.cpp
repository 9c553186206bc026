#include <gtest/gtest.h>

#include "rules/ground/arrival.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

Experiment onto(std::string_view trap, std::string_view carrying = "") {
    return Experiment("move east", carrying).with("depth = 10").trap(east, trap);
}

TEST(Traps, HurtByTheirDice) {
    EXPECT_TRUE(onto("falling rock trap").spans(2, 12, wounds()));
    EXPECT_TRUE(onto("falling rock trap", "worn dwarvish iron helm").always(wounds() == 2));
    EXPECT_TRUE(onto("pit").spans(1, 6, wounds()));
    EXPECT_TRUE(onto("bear trap").spans(2, 8, wounds()));
    EXPECT_TRUE(onto("arrow trap").given(wounds() > 0).spans(1, 6, wounds()));
}

TEST(Traps, EachHasItsEffect) {
    const std::pair<std::string, Fact> cases[] = {
        {"bear trap", stuck()},
        {"web", stuck()},
        {"spiked pit", stuck()},
        {"land mine", trap_is(east, TrapKind::pit) && is(Property::wounded_legs)},
        {"sleeping gas trap", is(Property::helpless)},
        {"trap door", depth() > 10},
        {"hole", depth() > 10},
        {"anti-magic field", power() < 50},
        {"level teleporter", says("set off a level teleporter")},
        {"fire trap", says("tower of flame")},
        {"squeaky board", says("squeaks")},
        {"polymorph trap", !trap_is(east, TrapKind::polymorph)}};
    for (const auto& [trap, effect] : cases) EXPECT_TRUE(onto(trap).always(effect, 4)) << trap;
    EXPECT_TRUE(onto("teleportation trap").sometimes(!stands_at(east)));
    EXPECT_TRUE(onto("level teleporter").sometimes(!(depth() == 10)));
    EXPECT_TRUE(onto("rust trap", "worn plate mail").has_odds(2.0 / 5, erosion('a') == 1));
}

TEST(Traps, MissAHeroWhoFloatsOrResistsMagic) {
    for (const char* trap : {"pit", "bear trap", "hole"})
        EXPECT_TRUE(onto(trap).has("levitation").always(!stuck() && depth() == 10, 3)) << trap;
    for (const char* trap : {"teleportation trap", "polymorph trap"})
        EXPECT_TRUE(onto(trap).has("magic-resistance").always(stands_at(east) && takes_form(Species::human), 3))
            << trap;
}

TEST(Traps, AWebHoldsDownAHeroWhoFloatsUntilFree) {
    EXPECT_TRUE(onto("web").has("levitation").always(stuck() && !is(Property::levitation), 3));
    const Experiment struggling("move east; move east; move east; move east; move east; move east");
    EXPECT_TRUE(struggling.trap(east, "web").has("levitation").always(!stuck() && is(Property::levitation), 3));
}

TEST(Traps, CatchMonstersToo) {
    const Experiment chase = Experiment("wait 3").with("map = '@....'; depth = 5").monster({3, 0}, "wolf");
    EXPECT_TRUE(chase.trap({2, 0}, "trap door").always(!number_of(Species::wolf)));
    EXPECT_TRUE(chase.trap({2, 0}, "pit").always(wounds_of(Species::wolf) > 0 || !number_of(Species::wolf)));
}

TEST(Traps, AHoleIsOnTheMapOnlyOnceItsSquareHasBeenSeen) {
    Game game = session_of("room = [5, 3]").game();
    const Point near = scene_centre + Point{1, 0};
    const Point far = scene_centre + Point{20, 0};
    game.level.set_terrain(far, Terrain::floor);
    for (const Point at : {near, far}) game.level.add_trap({.at = at, .kind = TrapKind::hole, .seen = true});
    const Session session(game);
    EXPECT_EQ(session.view().map[near].symbol, '^');
    EXPECT_EQ(session.view().map[far].symbol, ' ');
    EXPECT_EQ(session.describe(far), "unexplored area");
}

TEST(AntiMagicField, HurtsTheMoreTheMoreMagicThereIs) {
    EXPECT_TRUE(Experiment("move east").has("magic resistance").trap(east, "anti-magic field").spans(1, 4, wounds()));
    EXPECT_TRUE(Experiment("move east", "wielded Magicbane").trap(east, "anti-magic field").spans(2, 8, wounds()));
}

TEST(FireTrap, BurnsUpPaperAndOnlyScaldsUnderWater) {
    EXPECT_TRUE(Experiment("move east")
                    .with("hero.form = 'paper golem'")
                    .trap(east, "fire trap")
                    .always(takes_form(Species::human), 3));
    EXPECT_TRUE(Experiment("move east")
                    .with("hero.level = 14; hero.hp = 14")
                    .trap(east, "fire trap")
                    .always(most_hit_points() == 14));
}

TEST(RustTrap, GoesOnFromTheShieldToTheGloves) {
    EXPECT_TRUE(Experiment("move east", "worn small shield; worn gauntlets of power")
                    .trap(east, "rust trap")
                    .has_odds(0.4, erosion('b') > 0));
}

TEST(SqueakyBoard, HasANoteOfItsOwn) {
    EXPECT_TRUE(Experiment("move east; move east")
                    .trap(east, "squeaky board")
                    .trap({2, 0}, "squeaky board")
                    .always(says("in G.") && says("in D."), 1));
}

TEST(Trap, OfTheHerosMakingAngersItsVictim) {
    EXPECT_TRUE(Experiment("look")
                    .trap(east, "bear trap")
                    .monster(east, "peaceful hill giant")
                    .prepared([](Play& play) {
                        play.level.trap_at(play.hero().at + east)->own = true;
                        meet_ground(play, *play.level.body_at(play.hero().at + east));
                    })
                    .has_odds(0.8, monster_is(Species::hill_giant, Attitude::hostile)));
}

TEST(Portal, TakesMonstersToo) {
    EXPECT_TRUE(Experiment("look")
                    .trap(east, "magic portal")
                    .monster(east, "jackal")
                    .prepared([](Play& play) {
                        play.level.exits.push_back({play.hero().at + east, {Branch::dungeons, 5}});
                        meet_ground(play, *play.level.body_at(play.hero().at + east));
                    })
                    .always(!number_of(Species::jackal), 1));
}

TEST(Traps, ThatHitAbuseStrengthOrDexterity) {
    const auto tally = [](Attribute which) {
        return of_game([which](const Game& game) { return game.hero.exercise[which]; });
    };
    EXPECT_TRUE(Experiment("move east").trap(east, "falling rock trap").sometimes(tally(Attribute::strength) < 0));
    EXPECT_TRUE(Experiment("move east").trap(east, "bear trap").sometimes(tally(Attribute::dexterity) < 0));
}

}  // namespace
}  // namespace naiad
