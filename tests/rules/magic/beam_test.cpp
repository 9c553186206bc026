#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Beams, ChangeMonsters) {
    const Species ogre = Species::ogre;
    EXPECT_TRUE(zapping_at("wand of slow monster", "ogre").always(monster_has(ogre, Property::slow)));
    EXPECT_TRUE(zapping_at("wand of speed monster", "ogre").always(monster_has(ogre, Property::speed)));
    EXPECT_TRUE(zapping_at("wand of make invisible", "ogre").always(monster_has(ogre, Property::invisibility)));
    EXPECT_TRUE(zapping_at("wand of cancellation", "ogre").always(monster_is(ogre, Mood::cancelled)));
    EXPECT_TRUE(zapping_at("wand of probing", "ogre").always(knows(wand_of_probing)));
    EXPECT_TRUE(zapping_at("wand of polymorph", "ogre").given(says("turns into")).always(!number_of(ogre)));
    EXPECT_TRUE(zapping_at("wand of teleportation", "ogre").always([](const SceneRun& run) {
        return body_at(run, {2, 0}) == nullptr;
    }));
    EXPECT_TRUE(zapping_at("wand of undead turning", "ettin zombie").spans(1, 8, wounds_of(Species::ettin_zombie)));
    EXPECT_TRUE(zapping_at("wand of striking", "baluchitherium")
                    .given(says("hits the"))
                    .averages(13, wounds_of(Species::baluchitherium)));
}

TEST(Beams, ChangeTheHero) {
    EXPECT_TRUE(zapping("wand of speed monster", "self").always(is(Property::speed)));
    EXPECT_TRUE(zapping("wand of slow monster", "self").has("speed").always(!is(Property::speed)));
    EXPECT_TRUE(zapping("wand of make invisible", "self").always(is(Property::invisibility)));
    EXPECT_TRUE(
        zapping("wand of cancellation; cursed -3 helmet; scroll of light; potion of speed; wand of cold", "self")
            .always(!cursed('b') && !enchantment('b') && carries('c', scroll_of_blank_paper) &&
                    carries('d', potion_of_water) && charges('e') == -1));
}

TEST(Beams, WorkOnDoors) {
    const Fact locked{[](const SceneRun& run) { return tile_at(run, east).is(TileFlag::locked); }};
    EXPECT_TRUE(zapping("wand of opening").feature(east, "locked door").always(!locked));
    EXPECT_TRUE(
        zapping("wand of locking").feature(east, "doorway").always(locked && terrain_is(east, Terrain::closed_door)));
    EXPECT_TRUE(zapping("wand of striking").feature(east, "locked door").always(terrain_is(east, Terrain::doorway)));
}

TEST(Beams, WorkOnPiles) {
    EXPECT_TRUE(zapping("wand of striking").items(east, "boulder").always(!on_level(boulder) && lying(east, rock)));
    EXPECT_TRUE(zapping("wand of undead turning")
                    .items(east, "newt corpse")
                    .always(number_of(Species::newt) && !on_level(corpse)));
    EXPECT_TRUE(
        zapping("wand of teleportation", "down").items(here, "apple").always(!lying(here, apple) && on_level(apple)));
}

}  // namespace
}  // namespace naiad
