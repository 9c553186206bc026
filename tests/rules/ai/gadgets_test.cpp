#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/monsters.hpp"
#include "world/make/item_maker.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Gadgets, FlashACamera) {
    EXPECT_TRUE(in_5_0("wait 40")
                    .monster(east, "ogre", "expensive camera")
                    .sometimes(says("flashes a camera") && is(Property::blindness)));
}

TEST(Gadgets, RaiseWhatTheHeroCarries) {
    EXPECT_TRUE(in_5_0("wait 3", "jackal corpse")
                    .monster({3, 0}, "soldier", "wand of undead turning")
                    .sometimes(number_of(Species::jackal) == 1));
    EXPECT_TRUE(in_5_0("wait 3").monster({3, 0}, "soldier", "wand of undead turning").always(!says("zaps")));
}

TEST(Gadgets, EmptyAContainerThatIsNotLocked) {
    const auto carrying = [](std::string_view box) {
        return in_5_0("wait 60").monster(east, "ogre", box).prepared([](Play& play) {
            Item& container = *play.level.pack(*play.level.body_at(play.hero().at + east)).begin();
            play.level.put_in_container(make_plain_item(play, ItemKind::apple), container);
        });
    };
    EXPECT_TRUE(carrying("sack").always(monster_holds(Species::ogre, ItemKind::apple)));
    EXPECT_TRUE(carrying("locked large box").always(!monster_holds(Species::ogre, ItemKind::apple)));
}

TEST(Gadgets, ThrowAnAklysAndKeepIt) {
    EXPECT_TRUE(
        in_5_0("wait 12")
            .with("map = ['-------', '|@....|', '-------']")
            .feature({2, 0}, "pool")
            .monster({4, 0}, "soldier", "aklys")
            .sometimes(says("reels it in") && wounds() > 0 && monster_holds(Species::soldier, ItemKind::aklys)));
}

}  // namespace
}  // namespace naiad
