#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Throwing, WhatIsPickedUpAgainRefillsAnEmptyQuiver) {
    const auto fetching = [](const char* weapon) {
        Session session = Experiment("throw a down", weapon).session();
        session.submit({.verb = Verb::pick_up});
        return session.view().pack.front().slot;
    };
    EXPECT_EQ(fetching("dagger"), Slot::quiver);
    EXPECT_EQ(fetching("mace"), Slot::none);
}

TEST(Entangled, AScrollThatLosesItsBlessingFindsNoRoomInAFullPack) {
    std::string pack = "blessed scroll of scare monster";
    for (int count = 1; count < 52; ++count) pack += "; tin opener";
    const Experiment lifting = Experiment("pickup", pack).items(here, "blessed scroll of scare monster");
    EXPECT_TRUE(lifting.always(sound(), 1));
}

TEST(ScareMonster, WearsOutByBeingPickedUp) {
    const auto lifted = [](const char* scroll, const char* commands) {
        return Experiment(commands).items(here, scroll).values(on_level(scroll_of_scare_monster), 3);
    };
    EXPECT_EQ(lifted("cursed scroll of scare monster", "pickup"), Values{0});
    EXPECT_EQ(lifted("scroll of scare monster", "pickup"), Values{1});
    EXPECT_EQ(lifted("scroll of scare monster", "pickup; drop a; pickup"), Values{0});
    EXPECT_EQ(lifted("blessed scroll of scare monster", "pickup; drop a; pickup"), Values{1});
}

}  // namespace
}  // namespace naiad
