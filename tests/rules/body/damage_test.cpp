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
    Game game = beside(Species::juiblex, Site::juiblex);
    // With the wrong potion he would leave.
    for (Item& item : game.level.pack(*monster_of(game, Species::juiblex))) game.level.destroy(item);
    Session session(game);
    while (!session.over() && session.game().turn < 500) session.submit({});
    EXPECT_EQ(session.view().epilogue.value().cause, "poisoned by Juiblex");
}

}  // namespace
}  // namespace naiad
