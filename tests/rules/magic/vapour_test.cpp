#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Vapour, IsABriefTasteOfThePotion) {
    const auto breathing = [](const char* potion) { return Experiment("throw a down", potion).given(says("smashes")); };
    EXPECT_EQ(breathing("potion of confusion").values(turns_of(Property::confusion)), range_of(1, 5));
    EXPECT_EQ(breathing("potion of paralysis").values(turns_of(Property::helpless)), range_of(1, 5));
    EXPECT_EQ(breathing("potion of speed").values(turns_of(Property::very_fast)), range_of(1, 5));
    EXPECT_TRUE(breathing("potion of sickness").always(wounds() == 5));
    EXPECT_TRUE(breathing("potion of blindness").always(is(Property::blindness) && knows(potion_of_blindness)));
    EXPECT_TRUE(Experiment("throw a east", "potion of confusion").always(!is(Property::confusion)));
}

}  // namespace
}  // namespace naiad
