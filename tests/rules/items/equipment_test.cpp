#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment wearing(std::string_view carrying, const std::string& then = "") {
    return Experiment("wear a; " + then, carrying);
}

/// Scenes cannot say which finger, so another ring takes one of the two.
Experiment putting_on(const std::string& ring, const std::string& then = "") {
    return wearing(ring + "; worn ring of adornment", then);
}

TEST(Gear, ConfersItsPropertyWhileItIsWorn) {
    using enum Property;
    const std::pair<std::string, Property> gifts[] = {{"ring of regeneration", regeneration},
                                                      {"ring of searching", searching},
                                                      {"ring of stealth", stealth},
                                                      {"ring of levitation", levitation},
                                                      {"ring of hunger", hunger},
                                                      {"ring of aggravate monster", aggravate_monster},
                                                      {"ring of conflict", conflict},
                                                      {"ring of warning", warning},
                                                      {"ring of poison resistance", poison_resistance},
                                                      {"ring of fire resistance", fire_resistance},
                                                      {"ring of cold resistance", cold_resistance},
                                                      {"ring of shock resistance", shock_resistance},
                                                      {"ring of free action", free_action},
                                                      {"ring of slow digestion", slow_digestion},
                                                      {"ring of teleportation", teleportitis},
                                                      {"ring of teleport control", teleport_control},
                                                      {"ring of polymorph control", polymorph_control},
                                                      {"ring of invisibility", invisibility},
                                                      {"ring of see invisible", see_invisible},
                                                      {"ring of sustain ability", sustain_ability},
                                                      {"amulet of ESP", telepathy},
                                                      {"amulet of reflection", reflection},
                                                      {"amulet versus poison", poison_resistance},
                                                      {"amulet of unchanging", unchanging},
                                                      {"amulet of magical breathing", magical_breathing},
                                                      {"speed boots", very_fast},
                                                      {"elven boots", stealth},
                                                      {"water walking boots", water_walking},
                                                      {"jumping boots", jumping},
                                                      {"helm of telepathy", telepathy},
                                                      {"cloak of displacement", displacement},
                                                      {"cloak of magic resistance", magic_resistance},
                                                      {"gray dragon scale mail", magic_resistance},
                                                      {"silver dragon scales", reflection},
                                                      {"black dragon scale mail", disintegration_resistance},
                                                      {"yellow dragon scales", acid_resistance},
                                                      {"blindfold", blindness}};
    for (const auto& [item, property] : gifts) {
        EXPECT_TRUE(putting_on(item).always(is(property), 1));
        EXPECT_TRUE(putting_on(item, "remove a").always(!is(property), 1));
    }
}

TEST(Gear, ChangesFigures) {
    EXPECT_TRUE(putting_on("+3 ring of protection").always(hero_armor() == 7 && knows(ring_of_protection)));
    EXPECT_TRUE(putting_on("-2 ring of gain strength").always(score_in(Attribute::strength) == 10));
    EXPECT_TRUE(wearing("gauntlets of power").always(score_in(Attribute::strength) == 125));
    EXPECT_TRUE(wearing("+2 helm of brilliance")
                    .always(score_in(Attribute::intelligence) == 14 && score_in(Attribute::wisdom) == 14));
    EXPECT_TRUE(wearing("dunce cap").always(score_in(Attribute::intelligence) == 6 && cursed('a')));
    EXPECT_TRUE(wearing("+2 red dragon scale mail").always(hero_armor() == -1));
    EXPECT_TRUE(wearing("very rusty plate mail").always(hero_armor() == 5));
}

TEST(Gear, StaysOnIfCursedOrCovered) {
    EXPECT_TRUE(wearing("cursed helmet", "remove a; drop a").always(in_use('a')));
    EXPECT_TRUE(Experiment("wield a; wield -; drop a", "cursed mace").always(in_use('a')));
    EXPECT_TRUE(Experiment("remove a", "worn ring of warning; worn cursed leather gloves").always(in_use('a')));
    EXPECT_TRUE(Experiment("remove a", "worn ring mail; worn elven cloak").always(in_use('a')));
    EXPECT_TRUE(wearing("small shield; wielded two-handed sword").always(!in_use('a')));
}

TEST(Amulets, StrangulationKillsUnlessItComesOff) {
    EXPECT_TRUE(wearing("amulet of strangulation", "wait 6").always(died_of("strangulation")));
    EXPECT_TRUE(wearing("amulet of strangulation", "wait 3; remove a; wait 10").always(!dead()));
}

TEST(Amulets, ChangeAndRestfulSleep) {
    EXPECT_TRUE(wearing("amulet of change").always(says("feminine") && !amount('a')));
    EXPECT_TRUE(wearing("amulet of restful sleep", "wait 101").always(says("You fall asleep"), 3));
}

TEST(Armor, TheHelmOfOppositeAlignmentTurnsTheHeroRound) {
    const Game game = wearing("helm of opposite alignment").with("hero.alignment = 'lawful'").run().game;
    EXPECT_EQ(game.hero.alignment, Alignment::chaotic);
    EXPECT_TRUE(carried(game, 'a')->cursed());
}

TEST(Armor, BootsCarryTheHeroOverWaterAndAcrossTheRoom) {
    EXPECT_TRUE(Experiment("move east", "worn water walking boots")
                    .feature(east, "pool")
                    .always(stands_at(east) && !says("fall into")));
    EXPECT_TRUE(Experiment("jump; answer 2 1", "worn jumping boots").always(stands_at({2, 1})));
}

TEST(Armor, AShieldCannotJoinTwoWeapons) {
    const Experiment armed("wield b; swap; wield a; twoweapon; wear c", "katana; short sword; small shield");
    EXPECT_TRUE(armed.with("hero.role = 'samurai'").always(!in_use('c') && says("no arm for a shield"), 1));
}

TEST(Strangulation, IsNotEndedByPuttingAwayAnotherAmulet) {
    EXPECT_TRUE(
        Experiment("wear a; wield b; wield -; wait 8", "cursed amulet of strangulation; amulet of strangulation")
            .always(died_of("strangulation")));
}

TEST(Entangled, ArmorThatSlipsAwayWhileItIsPutOnStaysOnTheFloor) {
    Game game = Experiment("wield a", "plate mail").run().game;
    game.hero_body().set_timer(Property::slippery_fingers, 20);
    Session session(game);
    session.submit({.verb = Verb::wear, .item = 'a'});
    EXPECT_EQ(find_fault(session.game()), std::nullopt);
    EXPECT_EQ(session.view().status.armor_class, 10);
}

TEST(Wear, IsHinderedByGreaseTrapsAndTheQuest) {
    EXPECT_TRUE(Experiment("remove a", "worn leather gloves")
                    .prepared(suffering(Property::slippery_fingers))
                    .always(in_use('a'), 1));
    EXPECT_TRUE(caught_in("bear trap", "wear a", "low boots").always(!in_use('a'), 1));
    EXPECT_TRUE(Experiment("wear a", "helm of opposite alignment")
                    .prepared(in_branch(Branch::quest))
                    .always(!in_use('a') && knows(ItemKind::helm_of_opposite_alignment), 1));
}

TEST(Wear, GoesByWhatAFormHas) {
    EXPECT_TRUE(as("minotaur", "wear a; wear b", "helmet; fedora").always(!in_use('a') && in_use('b'), 1));
    EXPECT_TRUE(as("jackal", "wield a", "dagger").always(!in_use('a') && says("ridiculous"), 1));
    EXPECT_TRUE(as("gnome", "wear a", "leather cloak").always(in_use('a'), 1));
    EXPECT_TRUE(as("hobbit", "wear a", "elven mithril-coat").always(in_use('a'), 1));
    EXPECT_TRUE(as("garter snake", "wear a; answer r", "ring of warning").always(!in_use('a'), 1));
    EXPECT_TRUE(
        as("stone golem", "wear a; wait 9", "amulet of strangulation").always(takes_form(Species::stone_golem), 1));
    EXPECT_TRUE(as("stone golem", "wear a; zap b self; wait 9", "amulet of strangulation; wand of cancellation")
                    .always(dead(), 1));
}

TEST(Wield, TheSpareWeaponSwapsAndTwoWeaponsGoOn) {
    const Experiment two =
        Experiment("wield a; swap; wield b; twoweapon; wield a", "short sword; katana").with("hero.role = 'samurai'");
    EXPECT_TRUE(two.always(item_is('b', [](const Item& item) { return item.slot == Slot::spare_weapon; }) &&
                               of_game([](const Game& game) { return game.hero.two_weapons; }),
                           1));
}

}  // namespace
}  // namespace naiad
