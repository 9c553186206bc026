#include <gtest/gtest.h>

#include "rules/combat/death_touch.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(DeathTouch, WoundsAndTakesHalfOfItForGood) {
    const Experiment touched = in_5_0("").prepared(suffer_death_touch);
    const Fact left = of_game([](const Game& game) { return game.hero_body().hit_points; });
    EXPECT_TRUE(touched.averages(3000 - 78, left));
    EXPECT_TRUE(touched.always(of_game([](const Game& game) {
        const Body& hero = game.hero_body();
        return 3000 - hero.max_hit_points == (3000 - hero.hit_points) / 2;
    })));
}

TEST(DeathTouch, CostsAPolymorphedHeroTheForm) {
    EXPECT_TRUE(in_5_0("")
                    .with("hero.form = 'red dragon'")
                    .prepared(suffer_death_touch)
                    .always(!takes_form(Species::red_dragon) && !dead()));
}

}  // namespace
}  // namespace naiad
