#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

std::string with(const std::string& items, const std::string& commands) {
    return "do = [" + commands + "]\nhero.carrying = [" + items + "]";
}

Slot slot_of(char letter, const std::string& scene) { return carried(run_text(scene).game, letter)->slot; }

TEST(Wield, ReplacesTheWeapon) {
    const SceneRun run = run_text(with("'wielded dagger', 'mace'", "'wield b'"));
    EXPECT_EQ(transcript(run), "b - a mace (weapon in hand).\n");
    EXPECT_EQ(carried(run.game, 'a')->slot, Slot::none);
    EXPECT_EQ(slot_of('a', with("'wielded dagger'", "'wield -'")), Slot::none);
}

TEST(Wield, ACursedWeaponWeldsAndShowsItsCurse) {
    const Session session = session_of(with("'cursed dagger', 'mace'", "'wield a', 'wield b', 'wield -'"));
    EXPECT_EQ(pack_line(session, 'a'), "a cursed dagger (weapon in hand)");
}

TEST(Wield, TwoHandsAndAShieldRuleEachOtherOut) {
    EXPECT_EQ(slot_of('a', with("'battle-axe', 'worn small shield'", "'wield a'")), Slot::none);
    EXPECT_EQ(slot_of('b', with("'wielded battle-axe', 'small shield'", "'wear b'")), Slot::none);
}

TEST(Wield, SwapsWithTheSpareWeapon) {
    Session session = session_of("hero = {role = 'valkyrie', kit = true}");
    session.submit({.verb = Verb::swap_weapons});
    EXPECT_EQ(carried(session.game(), 'a')->slot, Slot::spare_weapon);
    EXPECT_EQ(carried(session.game(), 'b')->slot, Slot::weapon);
}

TEST(Wear, ArmorTakesItsTimeAndShowsItsEnchantment) {
    const Session session = session_of(with("'+2 plate mail'", "'wear a'"));
    EXPECT_EQ(pack_line(session, 'a'), "a +2 plate mail (being worn)");
    EXPECT_EQ(session.view().status.armor_class, 1);
    EXPECT_EQ(session.game().turn, 1 + 5);
}

TEST(Wear, LayersGoOnFromTheInsideAndComeOffFromTheOutside) {
    EXPECT_EQ(slot_of('a', with("'ring mail', 'worn oilskin cloak'", "'wear a'")), Slot::none);
    EXPECT_EQ(slot_of('a', with("'T-shirt', 'worn ring mail'", "'wear a'")), Slot::none);
    EXPECT_EQ(slot_of('a', with("'worn ring mail', 'worn oilskin cloak'", "'remove a'")), Slot::suit);
    EXPECT_EQ(slot_of('a', with("'worn ring mail', 'worn oilskin cloak'", "'remove b', 'remove a'")), Slot::none);
}

TEST(Wear, EachPlaceHoldsOneThing) {
    EXPECT_EQ(slot_of('b', with("'worn helmet', 'fedora'", "'wear b'")), Slot::none);
    const std::string rings =
        with("'ring of warning', 'ring of warning', 'ring of warning'", "'wear a', 'wear b', 'wear c'");
    EXPECT_EQ(slot_of('a', rings), Slot::right_ring);
    EXPECT_EQ(slot_of('b', rings), Slot::left_ring);
    EXPECT_EQ(slot_of('c', rings), Slot::none);
}

TEST(Wear, WhatIsCursedStaysOn) {
    const Session session = session_of(with("'worn cursed ring mail'", "'remove a'"));
    EXPECT_EQ(pack_line(session, 'a'), "a cursed +0 ring mail (being worn)");
    EXPECT_EQ(session.game().turn, 1);
    EXPECT_EQ(slot_of('a', with("'worn ring of warning', 'worn cursed leather gloves'", "'remove a'")),
              Slot::left_ring);
}

TEST(Wear, APropertyLastsWhileItsSourceIsWorn) {
    const auto has_it = [](const std::string& commands) {
        return run_text(with("'ring of fire resistance'", commands)).game.hero_body().has(Property::fire_resistance);
    };
    EXPECT_FALSE(has_it("'wield a'"));
    EXPECT_TRUE(has_it("'wear a'"));
    EXPECT_FALSE(has_it("'wear a', 'remove a'"));
}

TEST(Wear, OnlyAnEffectThatShowsIdentifies) {
    EXPECT_TRUE(run_text(with("'ring of levitation'", "'wear a'"))
                    .game.discoveries.identified.has(ItemKind::ring_of_levitation));
    EXPECT_TRUE(run_text(with("'ring of fire resistance'", "'wear a'")).game.discoveries.identified.empty());
}

TEST(Throwing, AWeaponInUseGoesIntoTheQuiverOnlyAfterAYes) {
    const auto slot_after = [](char letter, char reply) {
        Session session = Experiment("wield b; swap; wield a", "long sword; dagger").session();
        session.submit({.verb = Verb::quiver, .item = letter});
        session.answer({.key = reply});
        return carried(session.game(), letter)->slot;
    };
    EXPECT_EQ(slot_after('a', 'n'), Slot::weapon);
    EXPECT_EQ(slot_after('a', 'y'), Slot::quiver);
    EXPECT_EQ(slot_after('b', 'q'), Slot::spare_weapon);
    EXPECT_EQ(slot_after('b', 'y'), Slot::quiver);
}

using namespace facts;

TEST(Adjust, SplitsAndMergesStacks) {
    Session session = Experiment("", "9 darts").session();
    const auto darts = [&] { return session.game().level.pack(session.game().hero_body()).size(); };
    session.submit({.verb = Verb::adjust, .item = 'a', .other = 'z', .count = 4});
    EXPECT_EQ(darts(), 2);
    session.submit({.verb = Verb::adjust, .item = 'z', .other = 'a'});
    EXPECT_EQ(darts(), 1);
}

TEST(Quiver, TakesAllButOneOfAWieldedStack) {
    EXPECT_TRUE(
        Experiment("quiver a", "wielded 5 daggers")
            .always(amount('a') == 1 && in_use('a') &&
                        item_is('b', [](const Item& ready) { return ready.count == 4 && ready.slot == Slot::quiver; }),
                    1));
}

TEST(TakeOffAll, OffersTheWeaponToo) {
    Session session = Experiment("", "wielded dagger").session();
    session.submit({.verb = Verb::take_off_all});
    session.answer({.picks = {{.option = 0}}});
    EXPECT_FALSE(session.game().hero_body().equipment[Slot::weapon]);
}

}  // namespace
}  // namespace naiad
