#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Prayer, HealsAHeroAtAFifthOfFifteenPointsALevel) {
    EXPECT_TRUE(praying().with("hero.hp = 9; hero.max_hp = 100; hero.level = 3").always(wounds() == 0));
    EXPECT_TRUE(praying().with("hero.hp = 10; hero.max_hp = 100; hero.level = 3").always(wounds() > 0));
}

TEST(Prayer, MendsAMinorTroubleByLuck) {
    EXPECT_TRUE(praying("worn cursed helmet").always(cursed('a')));
    EXPECT_TRUE(praying("worn cursed helmet").with("hero.luck = 4").has_odds(4.0 / 6, !cursed('a')));
    EXPECT_TRUE(praying("wielded cursed two-handed sword").always(!cursed('a')));
}

TEST(Troubles, IncludeGasAHeavyLoadBouldersAndAFormWithoutHands) {
    const auto prays = [](std::string_view carrying = "") {
        return Experiment("pray", carrying).with("hero.prayer_timeout = 0; hero.luck = 10");
    };
    EXPECT_TRUE(prays()
                    .prepared([](Play& play) {
                        play.level.clouds.push_back(
                            {.centre = play.hero().at, .radius = 2, .strength = 5, .turns_left = 30});
                    })
                    .always(says("scatters the gas"), 2));
    EXPECT_TRUE(prays("heavy iron ball; heavy iron ball; heavy iron ball")
                    .prepared([](Play& play) {
                        play.you.attributes[Attribute::strength] = 6;
                        play.you.burden = Burden::overtaxed;
                    })
                    .always(score_in(Attribute::strength) == 12, 2));
    EXPECT_TRUE(prays().with("map = ['-------', '|@``..|', '-------']").always(!stands_at(here), 2));
    EXPECT_TRUE(prays().with("map = ['---', '|@|', '---']").always(turns_of(Property::phasing) > 6, 4));
    EXPECT_TRUE(
        prays().with("map = ['---', '|@|', '---']").feature(east, "secret door").always(!is(Property::phasing), 2));
    EXPECT_TRUE(prays().with("hero.form = 'dog'").always(takes_form(Species::human), 2));
    EXPECT_TRUE(prays("worn cursed amulet of unchanging")
                    .with("hero.form = 'dog'")
                    .always(!cursed('a') && takes_form(Species::dog), 2));
}

TEST(Troubles, CursesAreLiftedInTheirOrder) {
    const auto first_lifted = [](std::string_view carrying) {
        return Experiment("pray", carrying)
            .with("hero.prayer_timeout = 0; hero.luck = 10")
            .given(!cursed('a') || !cursed('b'))
            .always(cursed('a') && !cursed('b'), 3);
    };
    EXPECT_TRUE(first_lifted("worn cursed ring of warning; worn cursed leather gloves"));
    EXPECT_TRUE(first_lifted("worn cursed leather gloves; worn cursed fumble boots"));
    EXPECT_TRUE(first_lifted("wielded cursed dagger; worn cursed helmet"));
    EXPECT_TRUE(first_lifted("worn cursed helmet; wielded cursed two-handed sword"));
    EXPECT_TRUE(first_lifted("cursed luckstone; wielded cursed dagger"));
}

TEST(Troubles, IncludeDeafness) {
    const auto prays = [](std::string_view carrying = "") {
        return Experiment("pray", carrying).with("hero.prayer_timeout = 0; hero.luck = 10");
    };
    EXPECT_TRUE(prays().prepared(suffering(Property::deaf)).sometimes(!is(Property::deaf)));
}

TEST(Troubles, ACurseIsLiftedUnseenFromTheBlind) {
    EXPECT_TRUE(Experiment("pray", "wielded cursed two-handed sword")
                    .has("blindness")
                    .with("hero.prayer_timeout = 0; hero.luck = 10")
                    .given(!cursed('a'))
                    .always(!says("glow"), 3));
}

TEST(Troubles, ARescueFromLavaIsTold) {
    EXPECT_TRUE(Experiment("move east; pray")
                    .has("fire resistance")
                    .with("hero.prayer_timeout = 0")
                    .feature(east, "lava")
                    .always(says("lifted out") && !stuck(), 2));
}

}  // namespace
}  // namespace naiad
