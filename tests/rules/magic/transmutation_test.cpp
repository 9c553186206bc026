#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(KnownFault, AWornAmuletThatTurnsIntoOneOfChangeDoesNothing) {
    EXPECT_TRUE(Experiment("dip a b; wait", "worn amulet of ESP; potion of polymorph")
                    .given(carries('a', amulet_of_change))
                    .always(!in_use('a') && !is(Property::telepathy) && !says("feminine") && sound()));
}

TEST(PolymorphedPiles, KeepTheirClassAndBlessing) {
    const Experiment wands = zapping("wand of polymorph").items(east, "blessed wand of light (0:7)");
    EXPECT_TRUE(wands.has_odds(1.0 / 3, says("shuddering")));
    EXPECT_TRUE(wands.given(!says("shuddering"))
                    .always(
                        [](const SceneRun& run) {
                            const Item wand = pile_at(run, east).at(0);
                            return wand.item_class() == ItemClass::wand && wand.blessed() && wand.charges == 7 &&
                                   !is_any_of(wand.kind, wand_of_wishing, wand_of_polymorph);
                        },
                        200));
    EXPECT_TRUE(wands.sometimes(lying(east, wand_of_digging)));
}

TEST(PolymorphedPiles, CanRiseAsAGolem) {
    EXPECT_TRUE(zapping("wand of polymorph")
                    .items(east, "40 rocks; 9 flint stones; luckstone")
                    .sometimes(number_of(Species::stone_golem)));
}

}  // namespace
}  // namespace naiad
