#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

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

TEST(Beams, WakeTheStatueOfATrap) {
    const auto trap = [](std::string_view commands, std::string_view carrying, Point at = east) {
        return sturdy(commands, carrying).trap(at, "statue trap").items(at, "statue of a troll");
    };
    EXPECT_TRUE(trap("zap a east", "wand of striking").always(says("comes to life")));
    EXPECT_TRUE(trap("kick east", "").always(says("comes to life")));
    EXPECT_TRUE(trap("search 100", "").always(says("comes to life"), 4));
    EXPECT_TRUE(trap("apply a east", "wielded +9 pick-axe").always(says("comes to life"), 4));
    EXPECT_TRUE(trap("apply a east", "wielded glaive", {2, 0}).always(says("comes to life")));
}

TEST(Beams, FromInsideAlwaysHitAndMayLetYouOut) {
    EXPECT_TRUE(inside("purple worm", "zap a east", "wand of striking").always(says("force hits")));
    EXPECT_TRUE(inside("dust vortex", "zap a east", "wand of slow monster").sometimes(says("tumble out")));
    EXPECT_TRUE(inside("dust vortex", "zap a east", "wand of digging").always(!says("blast your way")));
}

TEST(Beams, CancelOnlyMagic) {
    EXPECT_TRUE(zapping("wand of cancellation")
                    .items(east, "tinning kit (0:40); magic marker (0:30)")
                    .always(over_items([](const Item& item) {
                                return item.item_class() == ItemClass::tool ? item.charges : 0;
                            }) == 40));
    EXPECT_TRUE(zapping_at("wand of cancellation", "werejackal")
                    .altered({2, 0}, [](Body& were) { were.set_form(Species::werejackal); })
                    .sometimes(says("changes into a human")));
    EXPECT_TRUE(as("clay golem", "zap a self", "wand of cancellation").has("unchanging").always(dead()));
}

TEST(Beams, WorkTraps) {
    EXPECT_TRUE(zapping("wand of locking")
                    .trap({2, 0}, "bear trap")
                    .monster({2, 0}, "asleep ogre")
                    .always(of_monster(Species::ogre, &Body::stuck_turns) > 0));
    EXPECT_TRUE(zapping("wand of opening")
                    .trap({2, 0}, "trap door")
                    .monster({2, 0}, "asleep ogre")
                    .always(number_of(Species::ogre) == 0));
    EXPECT_TRUE(caught_in("pit", "zap a self", "wand of opening").always(!stuck()));
    EXPECT_TRUE(zapping("wand of striking", "down").trap(here, "trap door").always(depth() > 1));
}

TEST(Beams, OfInvisibilityDoNothingUnderAWrapping) {
    EXPECT_TRUE(Experiment("zap a self; remove b", "wand of make invisible; worn mummy wrapping")
                    .always(!is(Property::invisibility)));
}

TEST(Beams, ProbeWhatIsBuried) {
    EXPECT_TRUE(
        zapping("wand of probing", "down")
            .items(here, "ruby")
            .prepared([](Play& play) { play.level.bury(*play.level.pile(play.hero().at).begin(), play.hero().at); })
            .always(says("Buried here")));
}

TEST(Beams, RestartAnEgg) {
    EXPECT_TRUE(Experiment("wait 100; zap a self", "wand of undead turning; lizard egg")
                    .always(item_is('b', [](const Item& egg) { return egg.due_turn > 250; }), 2));
}

}  // namespace
}  // namespace naiad
