#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Tins, HoldSpinachOrSafeMeat) {
    EXPECT_TRUE(eating("blessed tin of spinach").always(score_in(Attribute::strength) > 12 && turn() < 4));
    EXPECT_TRUE(eating("tin of floating eye meat").always(is(Property::telepathy) && turn() > 9));
    EXPECT_TRUE(eating("blessed tin of kobold meat").always(!wounds()));
    EXPECT_TRUE(eating("cursed tin of newt meat; wielded tin opener").has_odds(1.0 / 8, says("KABOOM")));
}

TEST(Tins, ANurseHealsAndCuresBlindness) {
    EXPECT_TRUE(eating("blessed tin of nurse meat")
                    .with("hero.hp = 10; hero.max_hp = 100")
                    .has("blindness")
                    .always(!wounds() && !is(Property::blindness)));
}

}  // namespace
}  // namespace naiad
