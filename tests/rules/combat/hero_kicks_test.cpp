#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Kicks, AreSpoiltByALoadAndByFumbling) {
    const auto kicking = [](std::string_view carrying) {
        return Experiment("kick east", carrying).monster(east, "asleep baluchitherium");
    };
    EXPECT_TRUE(kicking("60 rocks").has_odds(0.5, says("off balance")));
    EXPECT_TRUE(kicking("60 rocks").given(!says("off balance")).always(says("clumsily")));
    EXPECT_TRUE(kicking("50 rocks").has_odds(0.25, says("off balance")));
    EXPECT_TRUE(kicking("worn gauntlets of fumbling").always(says("clumsily")));
}

TEST(Kicks, OfAMartialArtistAreDodgedAndKnockBack) {
    const Experiment monk =
        Experiment("kick east").with("hero.role = 'monk'").monster(east, "jackal").altered(east, toughen);
    EXPECT_TRUE(monk.has_odds(0.25, says("evades") && !monster_stands(Species::jackal, east)));
    EXPECT_TRUE(monk.given(!says("evades")).has_odds(1.0 / 3, monster_stands(Species::jackal, {2, 0})));
}

TEST(HeroKicks, AFormThatKicksUsesItsOwnKicks) {
    const Experiment hooves =
        Experiment("kick east").with("hero.form = 'mountain centaur'").monster(east, "baluchitherium");
    // A plain kick does nothing to so thick a hide, and never misses.
    EXPECT_TRUE(hooves.sometimes(wounds_of(Species::baluchitherium) > 6));
    EXPECT_TRUE(hooves.sometimes(says("You miss")));
    EXPECT_TRUE(hooves.always(wounds_of(Species::baluchitherium) < 13));
}

}  // namespace
}  // namespace naiad
