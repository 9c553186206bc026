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

TEST(TypedSigns, OtherMessagesMayStandAroundTheOneThatTells) {
    for (const Sign sign : all_of<Sign>) {
        const std::string line = "You drop an agate ring down the drain.--More--\r\n" + sign_text(sign) +
                                 "  The sink backs up, leaving an agate ring.";
        EXPECT_THAT(signs_meant_by(line), ElementsAre(sign)) << line;
    }
    EXPECT_THAT(signs_meant_by("You write in the dust with an oak wand.  The bugs on the floor stop\nmoving!"),
                ElementsAre(Sign::bugs_stop));
    EXPECT_THAT(signs_meant_by("The yoghurt flow seems fixed."), ElementsAre(Sign::flow_fixed));
}

TEST(TypedSigns, BouncingMeansNoSignOnlyByItself) {
    const std::string bouncing = "You hear the ring bouncing down the drainpipe.";
    EXPECT_THAT(signs_meant_by(bouncing), ElementsAre(Sign::none));
    EXPECT_THAT(signs_meant_by("The sink glows white for a moment.  " + bouncing), ElementsAre(Sign::glows_white));
    EXPECT_THAT(signs_meant_by("glows white. bouncing"), ElementsAre(Sign::glows_white));
    EXPECT_THAT(signs_meant_by("The sink sings a song. " + bouncing), testing::IsEmpty());
}

TEST(TypedSigns, SomeWandsShowWhatTheyAre) {
    EXPECT_EQ(wand_meant_by("A lit field surrounds you!"), ItemKind::wand_of_light);
    EXPECT_EQ(wand_meant_by("You feel self-knowledgeable..."), ItemKind::wand_of_enlightenment);
    EXPECT_EQ(wand_meant_by("You may wish for an object."), ItemKind::wand_of_wishing);
    EXPECT_EQ(wand_meant_by("This oak wand is a wand of digging!"), ItemKind::wand_of_digging);
    EXPECT_EQ(wand_meant_by(sign_text(Sign::engraving_changes, "I wish")), std::nullopt);
    for (const Sign sign : all_of<Sign>) EXPECT_EQ(wand_meant_by(sign_text(sign)), std::nullopt) << name_of(sign);
}

}  // namespace
}  // namespace naiad
