#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Blows, ACockatriceCorpseStonesWhateverItTouches) {
    EXPECT_TRUE(striking("worn leather gloves; wielded cockatrice corpse", "ogre")
                    .always(!number_of(Species::ogre) && lying(east, statue)));
    EXPECT_TRUE(Experiment("pickup").items(here, "cockatrice corpse").always(died_of("petrified")));
    EXPECT_TRUE(Experiment("remove a", "worn leather gloves; wielded cockatrice corpse").always(dead()));
    EXPECT_TRUE(striking("", "cockatrice").always(dead()));
}

}  // namespace
}  // namespace naiad
