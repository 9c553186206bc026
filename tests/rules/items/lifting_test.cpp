#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "world/make/item_maker.hpp"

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

TEST(Lifting, TakesAsMuchOfAStackAsCanBeBorne) {
    EXPECT_TRUE(Experiment("pickup")
                    .items(here, "500 rocks")
                    .always(in_pack(ItemKind::rock) == 194 && lying(here, ItemKind::rock) == 306, 1));
}

TEST(Lifting, OfBouldersIsForGiantsAndNotInSokoban) {
    EXPECT_TRUE(as("stone giant", "pickup").items(here, "boulder").always(in_pack(ItemKind::boulder) == 1, 1));
    EXPECT_TRUE(as("stone giant", "pickup")
                    .items(here, "boulder")
                    .prepared(in_branch(Branch::sokoban))
                    .always(in_pack(ItemKind::boulder) == 0, 1));
}

TEST(Lifting, AGreatPileFillsThePackAndSaysSoOnce) {
    const Preparation heap = [](Play& play) {
        for (int count = 0; count < 70; ++count)
            play.level.put_on_floor(make_plain_item(play, ItemKind::wand_of_light), play.hero().at);
    };
    const SceneRun run = Experiment("pickup").prepared(heap).run();
    EXPECT_EQ(in_pack(ItemKind::wand_of_light)(run), 52);
    EXPECT_EQ(lying(here, ItemKind::wand_of_light)(run), 18);
    EXPECT_EQ(std::ranges::count_if(messages_of(run.game),
                                    [](const Message& said) { return said.text.find("no room") != std::string::npos; }),
              1);
}

TEST(Lifting, MergesTheUnnamedAndCandlesThatBurnAlike) {
    EXPECT_TRUE(Experiment("pickup", "dagger named Tooth").items(here, "dagger").always(amount('a') == 2, 1));
    EXPECT_TRUE(Experiment("pickup", "newt corpse named Tim").items(here, "newt corpse").always(amount('a') == 1, 1));
    EXPECT_TRUE(Experiment("pickup", "wax candle")
                    .items(here, "wax candle")
                    .prepared([](Play& play) { play.pack().find(ItemKind::wax_candle)->fuel = 1020; })
                    .always(amount('a') == 2, 1));
}

TEST(Lifting, WorksInAStomach) {
    EXPECT_TRUE(inside("purple worm", "drop a; pickup", "dagger").always(in_pack(ItemKind::dagger) == 1, 1));
}

TEST(Lifting, NewMissilesJoinTheQuiverFirst) {
    EXPECT_TRUE(Experiment("quiver b; pickup", "dagger named Tooth; dagger named Nail")
                    .items(here, "dagger")
                    .always(amount('b') == 2, 1));
}

}  // namespace
}  // namespace naiad
