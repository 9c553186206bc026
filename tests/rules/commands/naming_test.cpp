#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Artifacts, OnlyStingAndOrcristComeByNaming) {
    const Fact artifact = item_is('a', [](const Item& item) { return item.artifact != Artifact::none; });
    EXPECT_TRUE(Experiment("name a Sting", "elven dagger").always(artifact, 1));
    EXPECT_TRUE(Experiment("name a Orcrist", "elven broadsword").always(artifact, 1));
    EXPECT_TRUE(Experiment("name b Sting; name a Sting", "elven dagger; elven dagger").always(!artifact, 1));
    EXPECT_TRUE(Experiment("name a Excalibur", "long sword").always(!artifact, 1));
}

}  // namespace
}  // namespace naiad
