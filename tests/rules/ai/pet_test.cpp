#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/monsters.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

using namespace facts;

int steps_to_pet(const SceneRun& run) {
    for (const Body& body : run.game.level.bodies) {
        if (body.tame()) return steps_between(body.at, run.game.hero_body().at);
    }
    return map_width;
}

bool at_heel(const SceneRun& run) { return steps_to_pet(run) <= 4; }

TEST(Pet, ComesAcrossARoomAndStaysNear) {
    EXPECT_GT(
        share_of("room = [41, 9]\ndo = ['wait 30']\nplace = {at = [20, 0], monster = 'tame little dog'}", 50, at_heel),
        0.9);
}

TEST(Pet, FollowsRoundTheBendsOfACorridor) {
    constexpr std::string_view scene = R"(
        map = [
            "#@#######",
            "        #",
            "        #",
            "        #########"]
        do = ["run east", "wait 8"]
        place = {at = [-1, 0], monster = "tame little dog"})";
    EXPECT_EQ(hero_offset(run_text(scene)), (Point{15, 3}));
    EXPECT_GT(share_of(scene, 50, at_heel), 0.9);
}

TEST(Pet, IsLoathToStepOnWhatIsCursed) {
    const auto share_on = [](const std::string& item) {
        return share_of(
            "map = '@...'\ndo = ['wait 2']\nplace = [{at = [2, 0], monster = 'tame little dog'}, {at = [1, 0], items = "
            "['" +
                item + "']}]",
            200, [](const SceneRun& run) { return steps_to_pet(run) == 1; });
    };
    EXPECT_LT(share_on("cursed dagger"), share_on("dagger") / 2);
}

TEST(Pet, LeavesAloneWhatIsTwoLevelsAboveIt) {
    EXPECT_TRUE(Experiment("wait 5")
                    .has("stealth")
                    .monster({4, 0}, "tame kitten")
                    .monster({5, 0}, "asleep owlbear")
                    .always(!says("kitten bites") && !says("kitten misses")));
    EXPECT_TRUE(Experiment("wait 5")
                    .has("stealth")
                    .monster({4, 0}, "tame kitten")
                    .monster({5, 0}, "asleep newt")
                    .always(says("kitten bites") || says("kitten misses")));
}

TEST(Pet, BreathesAtAFoeButNotPastAFriend) {
    const auto range = [](Point pet, Point foe) {
        return sturdy("wait 6")
            .with("map = ['----------', '|.}}@}}.}|', '----------']")
            .monster(pet, "tame red dragon")
            .monster(foe, "asleep troll");
    };
    EXPECT_TRUE(sturdy("wait 6")
                    .has("stealth")
                    .monster({2, 2}, "tame red dragon")
                    .monster({6, 2}, "asleep troll")
                    .sometimes(says("breathes")));
    EXPECT_TRUE(range({-3, 0}, {3, 0}).has("stealth").always(!says("breathes"), 3));
}

TEST(Pet, WearsArmorAndKeepsAHorn) {
    const Experiment squire = sturdy("wait 120")
                                  .with("room = [3, 3]")
                                  .monster(east, "tame soldier")
                                  .items({0, 1}, "helmet")
                                  .items({0, -1}, "unicorn horn");
    EXPECT_TRUE(squire.given(says("picks up")).always(!says("drops"), 3));
    EXPECT_TRUE(squire.sometimes(monster_holds(Species::soldier, ItemKind::helmet, Slot::helm)));
}

TEST(Pet, CatchesOnlyATreatUnlessHungry) {
    EXPECT_TRUE(
        sturdy("throw a east", "food ration").monster(east, "tame dog").always(lying(east, ItemKind::food_ration), 1));
    EXPECT_TRUE(
        sturdy("throw a east", "tripe ration").monster(east, "tame dog").always(!on_level(ItemKind::tripe_ration), 1));
}

TEST(Pet, FindsTheWayOutOfARoom) {
    EXPECT_TRUE(sturdy("wait 25")
                    .with("map = ['-------', '|.|..@|', '|.|...|', '|.....|', '-------']")
                    .monster({-4, 0}, "tame dog")
                    .always(column_of(Species::dog) > -4, 4));
}

TEST(Pet, LeavesLeadersAloneAndMindsWhatItResists) {
    EXPECT_TRUE(sturdy("wait 9")
                    .monster({2, 0}, "tame Archon")
                    .monster({3, 0}, "peaceful student")
                    .always(wounds_of(Species::student) == 0 && number_of(Species::student) == 1, 2));
    EXPECT_TRUE(sturdy("wait 4")
                    .monster({2, 0}, "tame winter wolf")
                    .monster({3, 0}, "brown mold")
                    .altered({2, 0}, hurt_badly)
                    .sometimes(says("the brown mold")));
}

TEST(Pet, AStarvingOneKicksItsOwner) {
    EXPECT_TRUE(sturdy("wait 30").monster(east, "tame horse").altered(east, confuse_it).sometimes(wounds() > 0));
}

TEST(Pet, IsHitBackOnlyOnceATurn) {
    EXPECT_TRUE(sturdy("wait 2")
                    .monster({3, 0}, "tame air elemental")
                    .monster({4, 0}, "lichen")
                    .altered({4, 0}, toughen)
                    .altered({3, 0}, [](Body& pet) { pet.cooldown = 99; })
                    .always(
                        [](const SceneRun& run) {
                            const std::string all = transcript(run);
                            return all.find("The lichen") == all.rfind("The lichen");
                        },
                        20));
}

TEST(Pet, WhimpersOnALeashBesideATrap) {
    EXPECT_TRUE(sturdy("apply a east; wait 3", "leash")
                    .monster(east, "tame dog")
                    .trap({2, 0}, "pit")
                    .sometimes(says("whimpers")));
    EXPECT_TRUE(sturdy("apply a east; move down", "leash")
                    .feature(here, "down stairs")
                    .monster(east, "tame dog")
                    .altered(east, [](Body& dog) { dog.meal_turns = 50; })
                    .always(says("leash comes off") && number_of(Species::dog) == 0, 1));
}

TEST(Pet, TreadsOnACurseTheLessOftenTheMoreWaysThereAreRoundIt) {
    const auto ringed = Experiment("search 20")
                            .items(east, "cursed dagger")
                            .items({-1, 0}, "cursed dagger")
                            .items({0, -1}, "cursed dagger")
                            .items({0, 1}, "cursed dagger")
                            .monster({1, 1}, "tame little dog");
    EXPECT_TRUE(ringed.has_odds(0.07, says("reluctantly")));
}

TEST(Pet, KeepsTheWeaponThatItCameWith) {
    EXPECT_TRUE(
        Experiment("search 30").monster(east, "tame soldier", "long sword; apple").always(!says("drops a long sword")));
}

TEST(Pet, IsSeenToLeaveFoodThatItDoesNotWant) {
    EXPECT_TRUE(Experiment("throw a east", "food ration")
                    .monster(east, "tame little dog")
                    .always(says("lets the food ration fall")));
}

}  // namespace
}  // namespace naiad
