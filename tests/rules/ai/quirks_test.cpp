#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

TEST(Monsters, AChameleonIsPinnedByTheRing) {
    EXPECT_TRUE(Experiment("wait 3", "worn ring of protection from shape changers")
                    .monster({5, 0}, "chameleon")
                    .always(number_of(chameleon)));
}

TEST(Fountains, MultiplyGremlins) {
    EXPECT_TRUE(Experiment("wait; wait")
                    .feature({5, 0}, "fountain")
                    .monster({5, 0}, "gremlin")
                    .sometimes(number_of(Species::gremlin) == 2));
}

}  // namespace
}  // namespace naiad
