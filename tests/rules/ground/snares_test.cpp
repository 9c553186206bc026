#include <gtest/gtest.h>

#include <fmt/format.h>
#include "rules/ground/arrival.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Web, HoldsByStrength) {
    const auto tries = [](int strength) {
        return Experiment("move east")
            .with(fmt::format("hero.str = {}", strength))
            .trap(east, "web")
            .values(of_game([](const Game& game) { return game.hero_body().stuck_turns; }));
    };
    EXPECT_EQ(tries(3), range_of(6, 11));
    EXPECT_EQ(tries(5), range_of(4, 9));
    EXPECT_EQ(tries(8), range_of(4, 7));
    EXPECT_EQ(tries(10), range_of(2, 5));
}

TEST(Web, IsBurntDissolvedOrTornOnlyBySome) {
    const auto met_by = [](std::string_view monster) {
        return Experiment("look").trap(east, "web").monster(east, monster).prepared([](Play& play) {
            meet_ground(play, *play.level.body_at(play.hero().at + east));
        });
    };
    for (const char* monster : {"fire elemental", "acid blob", "gelatinous cube", "minotaur", "red dragon"})
        EXPECT_TRUE(met_by(monster).always(!trap_is(east, TrapKind::web), 1)) << monster;
    for (const char* monster : {"mumak", "fog cloud"})
        EXPECT_TRUE(met_by(monster).always(trap_is(east, TrapKind::web), 1)) << monster;
}

TEST(BearTrap, IsEatenByAMetalEaterThatItHolds) {
    EXPECT_TRUE(
        sturdy("wait 4")
            .trap({3, 0}, "bear trap")
            .monster({3, 0}, "rust monster")
            .prepared([](Play& play) { play.level.set_stuck(*play.level.body_at(play.hero().at + Point{3, 0}), 5); })
            .sometimes(says("eats the bear trap")));
    EXPECT_TRUE(Experiment("eat")
                    .with("hero.form = 'rust monster'")
                    .trap(here, "bear trap")
                    .prepared(showing_traps)
                    .always(!trap_is(here, TrapKind::bear), 1));
}

TEST(BearTrap, HoldsAPhaser) {
    EXPECT_TRUE(caught_in("bear trap", "zap a self; answer xorn", "wand of polymorph")
                    .has("polymorph control")
                    .given(takes_form(Species::xorn))
                    .always(stuck(), 2));
}

TEST(Web, LeavesNoRoomToDig) {
    EXPECT_TRUE(
        caught_in("web", "apply a down", "pick-axe").always(trap_is(here, TrapKind::web) && says("no room"), 1));
}

TEST(Snares, YieldToABladeIn50) {
    const auto slashing = [](std::string_view weapon) {
        return in_5_0("fight east", weapon).with("hero.str = 10").trap(east, "web").prepared([](Play& play) {
            play.level.trap_at(play.hero().at + east)->seen = true;
        });
    };
    EXPECT_TRUE(slashing("wielded dagger").has_odds(0.5, !trap_is(east, TrapKind::web)));
    EXPECT_TRUE(slashing("wielded mace").always(trap_is(east, TrapKind::web)));
}

}  // namespace
}  // namespace naiad
