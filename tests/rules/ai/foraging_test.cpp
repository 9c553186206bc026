#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Monsters, PickUpWhatTheyLike) {
    EXPECT_TRUE(Experiment("wait 10")
                    .with("hero.hp = 900")
                    .monster({6, 3}, "dwarf")
                    .items({5, 2}, "ruby")
                    .sometimes(!lying({5, 2}, ItemKind::ruby)));
}

}  // namespace
}  // namespace naiad
