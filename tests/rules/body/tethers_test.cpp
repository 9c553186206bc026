#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;
using enum ItemKind;

TEST(Leash, FreesThePetWhenItSlipsFromTheHand) {
    EXPECT_TRUE(Experiment("apply a east; wield a; apply b; answer -; wait 2", "leash; can of grease")
                    .monster(east, "tame little dog")
                    .given(!amount('a'))
                    .always(!monster_is(little_dog, Mood::leashed)));
}

TEST(Punishment, TheBallIsDraggedOrThrown) {
    EXPECT_TRUE(reading("scroll of punishment", "move east; move east; move east; move east")
                    .always(lying({2, 0}, heavy_iron_ball) && lying({3, 0}, iron_chain)));
    EXPECT_TRUE(reading("scroll of punishment", "pickup; throw b east")
                    .with("hero.str = 125; hero.con = 18")
                    .always(!stands_at(here) && !in_pack(heavy_iron_ball)));
}

TEST(Punishment, AThrownBallGoesFiveSquaresAndPullsItsPrisonerFree) {
    const Experiment thrown = caught_in("bear trap", "read a; pickup; throw b east", "scroll of punishment")
                                  .with("hero.str = 125; hero.con = 18");
    EXPECT_TRUE(thrown.always(!stuck() && says("plucks"), 3));
    EXPECT_TRUE(
        thrown.always(!lying({6, 0}, ItemKind::heavy_iron_ball) && !lying({7, 0}, ItemKind::heavy_iron_ball), 3));
}

}  // namespace
}  // namespace naiad
