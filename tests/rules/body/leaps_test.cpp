#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Leaps, LeaveTrapsAtAPrice) {
    const auto from = [](std::string_view trap) { return caught_in(trap, "jump; answer 2 0", "worn jumping boots"); };
    EXPECT_TRUE(caught_in("pit", "jump; answer 1 0", "worn jumping boots").always(stands_at(east) && !stuck()));
    EXPECT_TRUE(from("web").always(!trap_is(here, TrapKind::web)));
    EXPECT_TRUE(from("bear trap").always(wounds() > 0 && turns_of(Property::wounded_legs) > 498));
}

TEST(Leaps, MeetWhatIsOnTheWay) {
    const Experiment leap = Experiment("jump; answer 3 0", "worn jumping boots");
    EXPECT_TRUE(leap.monster({2, 0}, "peaceful lichen")
                    .always(stands_at(east) && monster_is(Species::lichen, Attitude::hostile)));
    EXPECT_TRUE(leap.trap(east, "fire trap").always(says("tower of flame") && stands_at({3, 0})));
    EXPECT_TRUE(leap.with("hero.str = 5").always(stands_at(here), 1));
}

TEST(Leaps, BackFromAThrowShortenIt) {
    EXPECT_TRUE(Experiment("throw a east", "dagger")
                    .has("levitation")
                    .always(stands_at({-1, 0}) && lying({5, 0}, ItemKind::dagger) == 1, 2));
    EXPECT_TRUE(Experiment("throw a east", "dagger")
                    .has("levitation")
                    .monster({-1, 0}, "peaceful lichen")
                    .always(monster_is(Species::lichen, Attitude::hostile), 2));
}

}  // namespace
}  // namespace naiad
