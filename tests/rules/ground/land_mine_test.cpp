#include <gtest/gtest.h>

#include "rules/ground/arrival.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "world/query/load.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(LandMine, ScattersWhatLiesOnItAndWoundsBothLegs) {
    const auto mined = sturdy("move east").trap(east, "land mine");
    EXPECT_TRUE(mined.items(east, "potion of booze; dagger")
                    .always(!on_level(ItemKind::potion_of_booze) && on_level(ItemKind::dagger) &&
                            !lying(east, ItemKind::dagger)));
    EXPECT_TRUE(mined.items(east, "statue of a newt").has_odds(0.9, !on_level(ItemKind::statue)));
    EXPECT_TRUE(mined.always(of_game(carrying_capacity) == 25 * 24 + 50 - 200, 2));
}

TEST(LandMine, IsSetOffByAFlyingMonsterOneTimeInNine) {
    const auto landed = Experiment("look").trap({3, 0}, "land mine").monster({3, 0}, "raven").prepared([](Play& play) {
        meet_ground(play, *play.level.body_at(play.hero().at + Point{3, 0}));
    });
    EXPECT_TRUE(landed.has_odds(1.0 / 9, trap_is({3, 0}, TrapKind::pit)));
}

}  // namespace
}  // namespace naiad
