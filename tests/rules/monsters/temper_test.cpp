#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Monsters, KeepOffElberethAndAScrollOfScareMonster) {
    EXPECT_TRUE(beside("wolf").items(here, "scroll of scare monster").always(wounds() == 0));
    EXPECT_TRUE(beside("wolf", "wand of fire", "engrave a Elbereth; wait 4").always(wounds() == 0));
    EXPECT_TRUE(beside("minotaur", "wand of fire", "engrave a Elbereth; wait 4").always(wounds() > 0));
}

TEST(Monsters, AMimicPosesAsAnItemUntilTouched) {
    const Experiment mimic = Experiment("").monster(east, "small mimic");
    EXPECT_EQ(mimic.session().view().map[scene_centre + east].shown, Shown::item);
    EXPECT_TRUE(
        Experiment("move east").monster(east, "small mimic").always(says("That's a small mimic!") && stands_at(here)));
}

}  // namespace
}  // namespace naiad
