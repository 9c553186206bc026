#include <gtest/gtest.h>

#include "rules/body/afflictions.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Eating, TheTombstoneNamesTheDoomThatKills) {
    EXPECT_TRUE(Experiment("eat b; wait 4; eat a; wait 8", "cockatrice egg; glob of green slime")
                    .given(says("You are slowing down") && says("become a green slime"))
                    .always(died_of("by a glob of green slime"), 3));
}

TEST(Remedies, AMonsterEatsALizardOrBurnsOffSlime) {
    EXPECT_TRUE(champion_who("wield b; fight east", "worn leather gloves; cockatrice corpse")
                    .monster(east, "soldier", "lizard corpse")
                    .altered(east, toughen)
                    .given(!says("You miss"))
                    .always(number_of(Species::soldier) == 1 && says("limber"), 3));
    EXPECT_TRUE(sturdy("")
                    .monster(east, "soldier", "scroll of fire")
                    .altered(east, toughen)
                    .prepared([](Play& play) { begin_sliming(play, *play.level.body_at(play.hero().at + east), {}); })
                    .always(number_of(Species::soldier) == 1 && !on_level(ItemKind::scroll_of_fire), 1));
}

}  // namespace
}  // namespace naiad
