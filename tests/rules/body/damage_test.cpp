#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Amulets, LifeSavingWorksOnce) {
    const std::string pack = "wand of death; worn amulet of life saving";
    EXPECT_TRUE(Experiment("zap a self", pack)
                    .always(!dead() && !wounds() && !amount('b') && score_in(Attribute::constitution) == 11));
    EXPECT_TRUE(Experiment("zap a self; zap a self", pack).always(dead()));
}

TEST(Tombstone, GivesANamedKillerNoArticle) {
    Session session(beside(Species::juiblex, Site::juiblex));
    while (!session.over() && session.game().turn < 500) session.submit({});
    EXPECT_EQ(session.view().epilogue.value().cause, "poisoned by Juiblex");
}

}  // namespace
}  // namespace naiad
