#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Prayer, CrownsThePiousAndLucky) {
    const Experiment pious =
        praying("wielded long sword").with("hero.luck = 10; hero.alignment_record = 20; hero.alignment = 'lawful'");
    EXPECT_TRUE(pious.has_odds(1.0 / 8, noted("god.crowning")));
    EXPECT_TRUE(pious.given(noted("god.crowning"))
                    .always(is(Property::fire_resistance) && enchantment('a') == 1 &&
                                item_is('a', [](const Item& sword) { return sword.artifact == Artifact::excalibur; }),
                            3));
}

}  // namespace
}  // namespace naiad
