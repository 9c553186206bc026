#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(ListedHeroes, NeedAStrengthOfSixToCast) {
    const auto casts = under_3_0("cast light").with("hero.spells = ['light']; hero.int = 18");
    EXPECT_TRUE(casts.with("hero.str = 5").always(power() == 50));
    EXPECT_TRUE(casts.with("hero.str = 6").always(power() < 50));
}

TEST(ListedHeroes, HaveTheAbilitiesOfTheirRoles) {
    const auto born = [](std::string_view role) {
        return under_3_0("wait").with(fmt::format("hero.kit = true; hero.role = '{}'", role));
    };
    EXPECT_TRUE(born("barbarian").always(is(Property::poison_resistance) && in_pack(ItemKind::two_handed_sword), 3));
    EXPECT_TRUE(
        born("valkyrie")
            .always(is(Property::cold_resistance) && is(Property::stealth) && in_pack(ItemKind::long_sword), 3));
    EXPECT_TRUE(
        born("samurai").always(is(Property::speed) && !is(Property::cold_resistance) && in_pack(ItemKind::katana), 3));
    EXPECT_TRUE(
        born("caveman").always(in_pack(ItemKind::bow) && in_pack(ItemKind::arrow) && in_pack(ItemKind::club), 3));
    EXPECT_TRUE(born("knight").always(in_pack(ItemKind::long_sword) && hero_armor() < 8, 3));
    EXPECT_TRUE(born("healer").always(is(Property::poison_resistance) && in_pack(ItemKind::stethoscope) &&
                                          in_pack(ItemKind::potion_of_extra_healing) && in_pack(ItemKind::scalpel) &&
                                          in_pack(ItemKind::book_of_healing) &&
                                          in_pack(ItemKind::book_of_extra_healing),
                                      3));
    EXPECT_TRUE(born("wizard").always(in_pack(ItemKind::athame) && in_pack(ItemKind::cloak_of_magic_resistance) &&
                                          over_items([](const Item& item) {
                                              return item.letter != 0 && item.item_class() == ItemClass::ring
                                                         ? item.count
                                                         : 0;
                                          }) == 2,
                                      3));
    EXPECT_TRUE(born("elf").always(
        is(Property::sleep_resistance) && is(Property::see_invisible) && is(Property::speed) && is(Property::searching),
        3));
    EXPECT_TRUE(born("archeologist")
                    .always(is(Property::speed) && is(Property::stealth) && in_pack(ItemKind::tinning_kit) &&
                                in_pack(ItemKind::sack) && in_pack(ItemKind::fedora) && in_pack(ItemKind::bullwhip) &&
                                knows(ItemKind::ruby) && knows(ItemKind::dilithium_crystal),
                            3));
    EXPECT_TRUE(born("priest").always(in_pack(ItemKind::potion_of_water) == 4 && in_pack(ItemKind::mace) &&
                                          over_items([](const Item& item) {
                                              return item.letter != 0 && item.item_class() == ItemClass::spellbook
                                                         ? item.count
                                                         : 0;
                                          }) == 2,
                                      3));
    EXPECT_TRUE(born("rogue").always(is(Property::stealth), 3));
    EXPECT_TRUE(born("tourist").always(in_pack(ItemKind::dart) && in_pack(ItemKind::scroll_of_magic_mapping) == 4 &&
                                           in_pack(ItemKind::potion_of_extra_healing) &&
                                           in_pack(ItemKind::credit_card) && in_pack(ItemKind::expensive_camera),
                                       3));
}

TEST(ListedHeroes, ValkyriesShieldIsPlusThree) {
    EXPECT_TRUE(
        under_3_0("wait")
            .with("hero.kit = true; hero.role = 'valkyrie'")
            .always(over_items([](const Item& item) { return item.slot == Slot::shield ? item.enchantment : 0; }) == 3,
                    3));
}

TEST(ListedHeroes, AMaceBashesAChestOpen) {
    EXPECT_TRUE(under_3_0("force; force; force", "wielded mace")
                    .items(here, "locked chest")
                    .sometimes(over_items(
                        [](const Item& item) { return item.kind == ItemKind::chest && !item.is(ItemFlag::locked); })));
}

TEST(ListedKicks, AlmostAlwaysConnect) {
    EXPECT_TRUE(sturdy_3_0("kick east")
                    .monster(east, "hill orc")
                    .altered(east, toughen)
                    .has_odds(0.95, wounds_of(Species::hill_orc) > 0, 60));
}

TEST(ListedKicks, KillABeeOrAnAnt) {
    EXPECT_TRUE(sturdy_3_0("kick east; kick east; kick east")
                    .with("hero.str = 18; hero.dex = 18; hero.con = 18")
                    .has("poison resistance")
                    .monster(east, "killer bee")
                    .sometimes(!number_of(Species::killer_bee)));
}

TEST(ListedKicks, OpenAChestAndALockedDoor) {
    EXPECT_TRUE(under_3_0("kick east; kick east; kick east")
                    .items(east, "locked chest")
                    .feature({2, 0}, "wall")
                    .sometimes(over_items(
                        [](const Item& item) { return item.kind == ItemKind::chest && !item.is(ItemFlag::locked); })));
    EXPECT_TRUE(under_3_0("kick east; kick east; kick east")
                    .feature(east, "locked door")
                    .sometimes(!terrain_is(east, Terrain::closed_door)));
}

TEST(ListedPets, StayBehindUnlessTheyAreBesideTheStairs) {
    EXPECT_TRUE(under_3_0("move down; wait")
                    .with("here = 'down stairs'")
                    .monster({6, 3}, "tame little dog")
                    .always(!monster_is(Species::little_dog, Attitude::tame), 4));
    EXPECT_TRUE(under_3_0("move down; wait")
                    .with("here = 'down stairs'")
                    .monster(east, "tame little dog")
                    .always(monster_is(Species::little_dog, Attitude::tame), 4));
}

TEST(ListedPets, LeaveRationsAloneUnlessHungryOrThrownOne) {
    const auto beside_ration =
        under_3_0("wait 20").with("room = [3, 3]").monster(east, "tame little dog").items(east, "food ration");
    EXPECT_TRUE(beside_ration.always(on_level(ItemKind::food_ration)));
    EXPECT_TRUE(beside_ration.altered(east, [](Body& dog) { dog.hungry_on_turn = -10; })
                    .always(!on_level(ItemKind::food_ration)));
    EXPECT_TRUE(under_3_0("throw a east", "food ration")
                    .monster(east, "tame little dog")
                    .always(!on_level(ItemKind::food_ration)));
}

TEST(ListedPets, EatTripeAndCorpses) {
    EXPECT_TRUE(under_3_0("wait 20")
                    .with("room = [3, 3]")
                    .monster(east, "tame little dog")
                    .items(east, "tripe ration")
                    .always(!on_level(ItemKind::tripe_ration)));
    EXPECT_TRUE(under_3_0("wait 20")
                    .with("room = [3, 3]")
                    .monster(east, "tame little dog")
                    .items(east, "jackal corpse")
                    .always(!on_level(ItemKind::corpse)));
}

TEST(ListedPets, TellTheirHungerWhenSpokenTo) {
    const auto chat = under_3_0("chat east").monster(east, "tame little dog");
    EXPECT_TRUE(chat.altered(east, [](Body& dog) { dog.hungry_on_turn = 2000; }).always(!says("whines"), 2));
    EXPECT_TRUE(chat.altered(east, [](Body& dog) { dog.hungry_on_turn = -400; }).always(says("whines"), 2));
}

TEST(ListedPets, AreFeltToStarveOutOfSight) {
    const auto unseen = under_3_0("wait 3").has("blindness").monster({5, 0}, "tame little dog");
    EXPECT_TRUE(
        unseen.altered({5, 0}, [](Body& dog) { dog.hungry_on_turn = -520; }).always(says("You feel worried about")));
    EXPECT_TRUE(unseen.altered({5, 0}, [](Body& dog) { dog.hungry_on_turn = -800; })
                    .always(says("You have a sad feeling for a moment")));
}

TEST(ListedPets, GrowUp) {
    const auto nearly_grown = [](int level) {
        return [level](Body& pet) {
            pet.level = level;
            pet.hit_points = pet.max_hit_points = 8 * level;
        };
    };
    EXPECT_TRUE(sturdy_3_0("wait 20")
                    .with("room = [3, 3]")
                    .monster(east, "tame kitten")
                    .altered(east, nearly_grown(3))
                    .monster({1, 1}, "lichen")
                    .sometimes(number_of(Species::housecat)));
    EXPECT_TRUE(sturdy_3_0("wait 20")
                    .with("room = [3, 3]")
                    .monster(east, "tame dog")
                    .altered(east, nearly_grown(5))
                    .monster({1, 1}, "lichen")
                    .sometimes(number_of(Species::large_dog)));
}

TEST(ListedPets, CostLuckToKill) {
    EXPECT_TRUE(under_3_0("zap a east", "wand of death")
                    .has("magic resistance")
                    .monster(east, "tame little dog")
                    .given(!number_of(Species::little_dog))
                    .always(natural_luck() < 0 && standing() < 0));
}

TEST(ListedPets, AggravateWhoeverEatsThemButWolvesDoNot) {
    for (const char* flesh : {"little dog corpse", "kitten corpse"})
        EXPECT_TRUE(under_3_0("eat a", flesh).always(is(Property::aggravate_monster), 4));
    EXPECT_TRUE(under_3_0("eat a", "jackal corpse").always(!is(Property::aggravate_monster), 4));
}

TEST(ListedPets, FightAnythingOnlyUnderConflict) {
    const auto outmatched = [](std::string_view ring) {
        return sturdy_3_0("wait 6", ring)
            .with("room = [3, 3]")
            .monster(east, "tame kitten")
            .altered(east, toughen)
            .monster({1, 1}, "peaceful stone giant");
    };
    EXPECT_TRUE(outmatched("").always(!says("kitten bites the") && !says("kitten misses the")));
    EXPECT_TRUE(outmatched("worn ring of conflict").sometimes(says("kitten bites the") || says("kitten misses the")));
}

TEST(ListedPets, AreNotWonByRottenCorpses) {
    EXPECT_TRUE(under_3_0("throw a east", "jackal corpse")
                    .monster({2, 0}, "little dog")
                    .prepared([](Play& play) { play.game.turn += 100; })
                    .always(!monster_is(Species::little_dog, Attitude::tame)));
}

TEST(ListedPets, TreadOnACurseOnlyForFood) {
    EXPECT_TRUE(under_3_0("wait 30")
                    .with("room = [3, 3]")
                    .monster(east, "tame little dog")
                    .items({1, 1}, "cursed dagger; tripe ration")
                    .always(!on_level(ItemKind::tripe_ration) && lying({1, 1}, ItemKind::dagger)));
}

}  // namespace
}  // namespace naiad
