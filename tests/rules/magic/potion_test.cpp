#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

/// Leaves out the runs in which the bottle has a ghost or a djinni in it.
Experiment drinking(std::string_view carrying, std::string_view commands = "quaff a") {
    return Experiment(commands, carrying).given(!says("billows") && !says("Smoke pours") && !says("slips out"));
}

TEST(Quaffing, ConditionsLastByTheBlessing) {
    const std::tuple<std::string, Property, int, int> cases[] = {
        {"blessed potion of confusion", Property::confusion, 8, 14},
        {"cursed potion of confusion", Property::confusion, 24, 30},
        {"potion of blindness", Property::blindness, 250, 449},
        {"blessed potion of blindness", Property::blindness, 125, 324},
        {"potion of paralysis", Property::helpless, 25, 34},
        {"cursed potion of sleeping", Property::helpless, 37, 46},
        {"potion of speed", Property::very_fast, 100, 109},
        {"blessed potion of speed", Property::very_fast, 160, 169},
        {"potion of levitation", Property::levitation, 10, 149},
        {"blessed potion of levitation", Property::levitation, 250, 299},
        {"potion of hallucination", Property::hallucination, 600, 799},
        {"potion of invisibility", Property::invisibility, 31, 45},
        {"potion of see invisible", Property::see_invisible, 750, 849},
        {"blessed potion of monster detection", Property::detect_monsters, 21, 60}};
    for (const auto& [potion, property, low, high] : cases)
        EXPECT_TRUE(drinking(potion).spans(low, high, turns_of(property)));
}

TEST(Quaffing, FreeActionKeepsTheHeroMoving) {
    for (const char* potion : {"potion of paralysis", "potion of sleeping"})
        EXPECT_TRUE(drinking(potion).has("free action").always(!is(Property::helpless)));
}

TEST(Quaffing, BlessedInvisibilityAndSeeInvisibleAreForGood) {
    EXPECT_TRUE(drinking("blessed potion of invisibility", "quaff a; wait 50").always(is(Property::invisibility)));
    EXPECT_TRUE(drinking("blessed potion of see invisible")
                    .always(is(Property::see_invisible) && !turns_of(Property::see_invisible)));
}

TEST(Quaffing, HealingMendsWoundsAndRaisesAFullMaximum) {
    const std::string hurt = "hero.hp = 1; hero.max_hp = 501";
    EXPECT_TRUE(drinking("potion of healing").with(hurt).averages(500 - 15, wounds()));
    EXPECT_TRUE(drinking("blessed potion of extra healing").with(hurt).averages(500 - 36, wounds()));
    EXPECT_TRUE(drinking("potion of full healing").with(hurt).always(wounds() == 100));
    const std::pair<std::string, int> gains[] = {
        {"cursed potion of healing", 0},        {"potion of healing", 1},      {"potion of extra healing", 2},
        {"blessed potion of extra healing", 5}, {"potion of full healing", 4}, {"blessed potion of full healing", 8}};
    for (const auto& [potion, gain] : gains) EXPECT_TRUE(drinking(potion).always(most_hit_points() == 100 + gain));
    EXPECT_TRUE(drinking("potion of extra healing")
                    .has("blindness; hallucination")
                    .always(!is(Property::blindness) && !is(Property::hallucination)));
}

TEST(Quaffing, GainAbilityRaisesNoneOneOrAll) {
    const Measure total = [](const SceneRun& run) {
        int sum = 0;
        for (const int score : run.game.hero.attributes) sum += score - 12;
        return sum;
    };
    EXPECT_EQ(drinking("cursed potion of gain ability").values(total), Values{0});
    EXPECT_EQ(drinking("potion of gain ability").values(total), Values{1});
    EXPECT_EQ(drinking("blessed potion of gain ability").values(total), Values{6});
    EXPECT_EQ(drinking("potion of sickness").values(total), range_of(-6, -3));
    EXPECT_EQ(drinking("potion of sickness").has("poison resistance").values(total), Values{-1});
    EXPECT_EQ(drinking("potion of sickness; potion of restore ability", "quaff a; quaff b").values(total), Values{0});
    EXPECT_EQ(drinking("blessed potion of enlightenment").values(total), Values{2});
}

TEST(Quaffing, GainLevelWhenCursedGoesThroughTheCeiling) {
    EXPECT_TRUE(drinking("potion of gain level").always(experience_level() == 2 && knows(potion_of_gain_level)));
    EXPECT_TRUE(
        drinking("cursed potion of gain level").with("depth = 4").always(depth() == 3 && experience_level() == 1));
    EXPECT_TRUE(drinking("cursed potion of gain level").always(depth() == 1 && says("gives up")));
}

TEST(Quaffing, GainEnergyChangesPower) {
    EXPECT_EQ(drinking("cursed potion of gain energy").values(power()), (Values{32, 35, 38, 41, 44, 47}));
    EXPECT_TRUE(drinking("blessed potion of gain energy").averages(60.5, power()));
}

TEST(Quaffing, SomePotionsFeed) {
    EXPECT_TRUE(drinking("blessed potion of fruit juice").always(nutrition() == 930 && says("slime mold juice")));
    EXPECT_TRUE(drinking("diluted potion of fruit juice").always(nutrition() == 910));
    EXPECT_TRUE(drinking("potion of booze").always(nutrition() == 920 && is(Property::confusion)));
    EXPECT_TRUE(drinking("potion of water").spans(901, 910, nutrition()));
}

TEST(Quaffing, AcidBurnsAndSoDoesTheWrongWater) {
    EXPECT_TRUE(drinking("potion of acid").spans(1, 8, wounds()));
    EXPECT_TRUE(drinking("potion of acid").has("acid resistance").always(!wounds()));
    EXPECT_TRUE(drinking("holy water").always(says("full of awe") && !wounds()));
    EXPECT_TRUE(drinking("holy water").with("hero.alignment = 'chaotic'").averages(7, wounds()));
    EXPECT_TRUE(drinking("unholy water").with("hero.alignment = 'lawful'").averages(7, wounds()));
    EXPECT_TRUE(drinking("lit potion of oil").averages(7.5, wounds()));
}

TEST(Quaffing, DetectionTellsOnlyIfItFindsSomething) {
    EXPECT_TRUE(drinking("potion of monster detection").always(!knows(potion_of_monster_detection)));
    EXPECT_TRUE(drinking("potion of monster detection")
                    .monster({5, 0}, "asleep newt")
                    .always(knows(potion_of_monster_detection)));
    EXPECT_TRUE(
        drinking("potion of object detection").items({5, 0}, "apple").always(knows(potion_of_object_detection)));
}

TEST(Quaffing, SmokyAndMilkyBottlesAreSometimesOccupied) {
    EXPECT_TRUE(Experiment("quaff a", "smoky potion").has_odds(1.0 / 13, says("Smoke pours"), 600));
    EXPECT_TRUE(Experiment("quaff a", "milky potion").has_odds(1.0 / 13, number_of(Species::ghost), 600));
    EXPECT_TRUE(Experiment("quaff a", "milky potion")
                    .given(number_of(Species::ghost))
                    .always(turns_of(Property::helpless) == 3));
    EXPECT_TRUE(Experiment("quaff a; answer apple", "blessed smoky potion")
                    .given(noted("djinni.wish"))
                    .always(in_pack(apple) && !number_of(Species::djinni)));
}

TEST(Quaffing, RestoreAbilityGivesBackLevels) {
    const auto drained = [](std::string_view potion) {
        return Experiment("quaff a", potion).with("hero.level = 5").prepared([](Play& play) {
            play.you.lost_levels = 3;
        });
    };
    EXPECT_TRUE(drained("potion of restore ability").always(experience_level() == 6, 1));
    EXPECT_TRUE(drained("blessed potion of restore ability").always(experience_level() == 8, 1));
}

TEST(Quaffing, CursedLevitationIsOneJolt) {
    EXPECT_TRUE(Experiment("quaff a; wait", "cursed potion of levitation").always(!is(Property::levitation)));
    EXPECT_TRUE(Experiment("quaff a", "cursed potion of levitation; worn fedora").spans(1, 6, wounds()));
    EXPECT_TRUE(Experiment("quaff a", "cursed potion of levitation; worn helmet").spans(1, 3, wounds()));
    EXPECT_TRUE(Experiment("quaff a", "cursed potion of levitation")
                    .with("depth = 3; here = 'up stairs'")
                    .always(depth() == 2, 1));
}

TEST(Quaffing, CursedGainLevelLeadsToThePlanesWithTheAmulet) {
    EXPECT_TRUE(
        Experiment("quaff a", "cursed potion of gain level; Amulet of Yendor")
            .prepared([](Play& play) { play.game.atlas.change() = draw_atlas(play.game.catalogue().dungeon, 1); })
            .always(of_game([](const Game& game) { return game.level.site == Site::earth; }), 1));
}

TEST(Quaffing, UnholyWaterBringsOutTheBeast) {
    EXPECT_TRUE(Experiment("quaff a", "unholy water")
                    .prepared([](Play& play) { play.you.lycanthropy = Species::werewolf; })
                    .always(takes_form(Species::werewolf), 2));
    EXPECT_TRUE(Experiment("throw a east", "unholy water")
                    .with("hero.dex = 25")
                    .monster({3, 0}, "asleep werewolf")
                    .given(says("crashes"))
                    .always(says("changes into a wolf"), 3));
}

TEST(Quaffing, CursedGainLevelClimbsATowerButNotOffItsTop) {
    const auto on_floor = [](int floor) {
        return Experiment("quaff a", "cursed potion of gain level").prepared([floor](Play& play) {
            play.game.atlas.change() = draw_atlas(play.game.catalogue().dungeon, 1);
            const Address address = play.game.atlas->address_of(floor == 1 ? Site::vlad_1 : Site::vlad_3);
            play.level.branch = address.branch;
            play.level.depth = address.depth;
        });
    };
    EXPECT_TRUE(on_floor(1).always(says("through the ceiling"), 1));
    EXPECT_TRUE(on_floor(3).always(says("gives up"), 1));
}

}  // namespace
}  // namespace naiad
