// Faults that players have met in other NetHacks.
#include "support/experiments.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Fact sound() {
    return {[](const SceneRun& run) { return !find_fault(run.game); }};
}

TEST(KnownFault, WaterThatCursesThePackLeavesTheFloorAlone) {
    const Fact floor_cursed{[](const SceneRun& run) {
        return std::ranges::any_of(pile_at(run), [](const Item& item) { return item.kind == apple && item.cursed(); });
    }};
    const Experiment drinking =
        Experiment("wield b; swap; wield a; twoweapon; quaff; wait", "katana; short sword; pear")
            .with("hero.role = 'samurai'; here = 'fountain'")
            .items(here, "apple; blessed apple");
    EXPECT_TRUE(drinking.given(cursed('b') || lying(here, short_sword)).always(!floor_cursed && sound(), 5));
}

TEST(KnownFault, WhatDippingDestroysHasNoFurtherEffect) {
    const Fact fountain_acted{[](const SceneRun& run) {
        return std::ranges::any_of(run.game.happenings.events, [](std::string_view event) {
            return is_any_of(event, "fountain.dip.curse", "fountain.dip.uncurse");
        });
    }};
    EXPECT_TRUE(Experiment("dip a", "cursed potion of acid")
                    .with("here = 'fountain'")
                    .always(!on_level(potion_of_acid) && !fountain_acted && sound(), 200));
}

TEST(KnownFault, AWornAmuletThatTurnsIntoOneOfChangeDoesNothing) {
    EXPECT_TRUE(Experiment("dip a b; wait", "worn amulet of ESP; potion of polymorph")
                    .given(carries('a', amulet_of_change))
                    .always(!in_use('a') && !is(Property::telepathy) && !says("feminine") && sound()));
}

TEST(KnownFault, NoPoolFormsOnATrapThatHoldsAmmunition) {
    const Experiment gushing = Experiment("zap a down", "wand of digging")
                                   .with("here = 'fountain'")
                                   .trap({1, 1}, "arrow trap")
                                   .trap({-1, 1}, "dart trap")
                                   .trap({1, -1}, "pit");
    EXPECT_TRUE(gushing.sometimes(terrain_is({1, -1}, Terrain::pool)));
    EXPECT_TRUE(
        gushing.always(terrain_is({1, 1}, Terrain::floor) && terrain_is({-1, 1}, Terrain::floor) && sound(), 40));
}

TEST(KnownFault, AVeryLongCallNameIsCutShort) {
    Session session = Experiment("", "2 scrolls of destroy armor").session();
    session.submit({.verb = Verb::read, .item = 'a'});
    ASSERT_TRUE(asks_about(session, Topic::call));
    session.answer({.text = std::string(100'000, 'x')});
    const std::string line = pack_line(Session::load(session.save()), 'a');
    EXPECT_NE(line.find("called xxx"), std::string::npos);
    EXPECT_LT(line.size(), 120U);
}

TEST(KnownFault, LevitationBootsPutOnOverASinkComeOffAgain) {
    EXPECT_TRUE(Experiment("wear a; wait", "levitation boots")
                    .with("here = 'sink'")
                    .always(noted("sink.fall") && amount('a') && !in_use('a') && !is(Property::levitation) && sound()));
}

TEST(KnownFault, TurningWeakWithSustainAbilityGivesNoStrength) {
    const Experiment fasting = Experiment("wait 10; remove a; eat b; wait", "worn ring of sustain ability; food ration")
                                   .with("hero.nutrition = 55");
    EXPECT_TRUE(fasting.always(says("feel weak") && score_in(Attribute::strength) == 12));
}

TEST(KnownFault, TheLastFountainTakesItsSoundsWithIt) {
    const auto listening = [](const std::string& first) {
        return Experiment(first + "wait 1500", "wand of digging")
            .with("here = 'fountain'; room = [1, 1]")
            .has("slow digestion");
    };
    EXPECT_TRUE(listening("").sometimes(says("You hear")));
    EXPECT_TRUE(listening("zap a down; ").always(!says("You hear"), 4));
}

TEST(KnownFault, AMarkerThatGivesOutWithinALetterLeavesNoEngraving) {
    EXPECT_TRUE(Experiment("engrave a 水水; wait 3", "magic marker (0:1)").always(sound()));
}

TEST(KnownFault, IdentifyingForgetsNothing) {
    EXPECT_TRUE(
        Experiment("tip a; read b; answer a", "sack; scroll of identify").always(item_is('a', [](const Item& bag) {
            return bag.known.has(Known::beatitude) && bag.known.has(Known::contents);
        })));
}

}  // namespace
}  // namespace naiad
