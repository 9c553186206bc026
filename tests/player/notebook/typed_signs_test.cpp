#include "player/notebook/typed_signs.hpp"

#include <gmock/gmock.h>

namespace naiad {
namespace {

using testing::ElementsAre;

TEST(TypedSigns, EachWholeMessageMeansItsOwnSign) {
    for (const Sign sign : all_of<Sign>)
        EXPECT_THAT(signs_meant_by(sign_text(sign)), ElementsAre(sign)) << name_of(sign);
    EXPECT_THAT(signs_meant_by(sign_text(Sign::rotten_smell, "star fruits")), ElementsAre(Sign::rotten_smell));
}

TEST(TypedSigns, AFewWordsMeanAllThatHaveThem) {
    EXPECT_THAT(signs_meant_by("bugs"), ElementsAre(Sign::bugs_slow, Sign::bugs_speed, Sign::bugs_stop));
    EXPECT_THAT(signs_meant_by("smell rotten kiwis"), ElementsAre(Sign::rotten_smell));
    EXPECT_THAT(signs_meant_by("no message"), ElementsAre(Sign::none));
    EXPECT_THAT(signs_meant_by("zebra"), testing::IsEmpty());
}

}  // namespace
}  // namespace naiad
