#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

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

TEST(Tins, OfLizardKeepAndSlipFromGreasyFingers) {
    EXPECT_TRUE(eating("cursed tin of lizard meat").always(says("homemade lizard"), 30));
    EXPECT_TRUE(eating("tin of spinach")
                    .prepared(suffering(Property::slippery_fingers))
                    .always(lying(here, ItemKind::tin) == 1, 1));
    EXPECT_TRUE(eating("blessed trapped tin of spinach").with("depth = 20").spans(1, 17, wounds()));
}

}  // namespace
}  // namespace naiad
