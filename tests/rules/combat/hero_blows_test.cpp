#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Blows, ACockatriceCorpseStonesWhateverItTouches) {
    EXPECT_TRUE(striking("worn leather gloves; wielded cockatrice corpse", "ogre")
                    .always(!number_of(Species::ogre) && lying(east, statue)));
    EXPECT_TRUE(Experiment("pickup").items(here, "cockatrice corpse").always(died_of("petrified")));
    EXPECT_TRUE(Experiment("remove a", "worn leather gloves; wielded cockatrice corpse").always(dead()));
    EXPECT_TRUE(striking("", "cockatrice").always(dead()));
}

TEST(HeroBlows, AHandfulOfEggsBreaksAtOnce) {
    EXPECT_TRUE(Experiment("fight east", "wielded 5 eggs")
                    .with("hero.level = 30")
                    .monster(east, "troll")
                    .always(!in_pack(ItemKind::egg) && says("Splat")));
    EXPECT_TRUE(Experiment("fight east", "wielded 5 cream pies")
                    .with("hero.level = 30")
                    .monster(east, "troll")
                    .always(in_pack(ItemKind::cream_pie) == 4));
}

TEST(HeroBlows, ABlowThatCannotHurtAShadeSaysSo) {
    const Experiment haunt = Experiment("fight east", "wielded dagger").with("hero.level = 30").monster(east, "shade");
    EXPECT_TRUE(haunt.always(says("nothing solid") && !says("You hit")));
    EXPECT_TRUE(Experiment("fight east")
                    .with("hero.form = 'tiger'")
                    .monster(east, "shade")
                    .always(!says("You hit") && !says("You bite")));
}

TEST(HeroBlows, WhatIsSpoiltByTheBlowIsTold) {
    EXPECT_TRUE(Experiment("fight east", "wielded mirror")
                    .with("hero.level = 30")
                    .monster(east, "troll")
                    .always(says("breaks with the blow") && natural_luck() == -2));
    EXPECT_TRUE(Experiment("throw a east", "poisoned dart")
                    .with("hero.level = 30")
                    .monster(east, "troll")
                    .has_odds(0.1, says("rubbed off")));
}

}  // namespace
}  // namespace naiad
