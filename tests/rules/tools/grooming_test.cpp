#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Tools, TinsAndGrease) {
    EXPECT_TRUE(applying("blessed tinning kit; wolf corpse", "; answer b")
                    .always(carries('c', tin) && blessed('c') && !amount('b')));
    EXPECT_TRUE(
        applying("can of grease; helmet", "; answer b").always(marked('b', ItemFlag::greased) && charges('a') == 3));
    EXPECT_TRUE(applying("can of grease; wielded mace", "; answer -; wait").always(lying(here, mace)));
    EXPECT_TRUE(applying("cream pie; towel", "; apply b").always(!is(Property::blindness)));
}

TEST(Tools, AUnicornHornCuresUnlessCursed) {
    EXPECT_TRUE(applying("unicorn horn").has("confusion").has_odds(31.0 / 48, !is(Property::confusion)));
    EXPECT_TRUE(applying("cursed unicorn horn").has_odds(2.0 / 13, is(Property::sick)));
}

TEST(UnicornHorn, TellsHowThingsStand) {
    const Preparation weakened = [](Play& play) { --play.you.attributes[Attribute::strength]; };
    EXPECT_TRUE(applying("unicorn horn").always(says("Nothing happens"), 1));
    EXPECT_TRUE(
        applying("unicorn horn").prepared(weakened).always(says("Nothing seems to happen") || says("whole again")));
}

TEST(Towel, WhenCursedKnocksEyewearOff) {
    EXPECT_TRUE(applying("cursed towel; worn lenses").has_odds(1.0 / 3, lying(here, ItemKind::lenses) == 1));
}

TEST(Wiping, GoesOnUntilTheFaceIsClean) {
    EXPECT_TRUE(Experiment("apply a; wipe", "cream pie").always(!is(Property::blindness)));
    EXPECT_TRUE(Experiment("apply a; look", "cream pie").always(turn() == 1, 1));
}

}  // namespace
}  // namespace naiad
