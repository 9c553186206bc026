#include <gmock/gmock.h>

#include "session/driver/session.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;

TEST(HighAltar, TakesTheRealAmuletAndRaisesOnlyItsOwnFollower) {
    EXPECT_EQ(offering("Amulet of Yendor", Alignment::lawful).view().epilogue->cause, "ascended");
    EXPECT_THAT(offering("Amulet of Yendor", Alignment::chaotic).view().epilogue->cause, HasSubstr("disgrace"));
    const Session fooled = offering("cheap plastic imitation of the Amulet of Yendor", Alignment::lawful);
    EXPECT_FALSE(fooled.over());
    EXPECT_EQ(fooled.game().hero.luck, -1);
}

}  // namespace
}  // namespace naiad
