#include <gtest/gtest.h>

#include <map>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/scenes.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

/// Enough for a 1-in-30 outcome to show each face of its dice.
constexpr int many = 4000;

std::string drink(const std::string& rest = "", const std::string& here = "fountain") {
    return "do = 'quaff'\nhere = '" + here + "'\n" + rest;
}

std::string dip_rock(const std::string& rest = "", const std::string& here = "fountain") {
    return "do = 'dip a'\nhere = '" + here + "'\nhero.carrying = 'rock'\n" + rest;
}

int attribute_total(const SceneRun& run) {
    int total = 0;
    for (const int value : run.game.hero.attributes) total += value;
    return total;
}

bool has_dried(const SceneRun& run) { return tile_at(run).terrain == Terrain::floor; }

TEST(FountainQuaff, EachOutcomeHasItsMessageAndWeight) {
    const std::map<std::string, int> thirtieths{{"The cool draught refreshes you.", 9},
                                                {"This tepid water is tasteless.", 9},
                                                {"You feel self-knowledgeable...", 1},
                                                {"The water is foul! You gag and vomit.", 1},
                                                {"The water is contaminated!", 1},
                                                {"An endless stream of snakes pours forth!", 1},
                                                {"You unleash a water demon!", 1},
                                                {"You attract a water nymph!", 1},
                                                {"This water's no good!", 1},
                                                {"You see an image of someone stalking you. But it disappears.", 1},
                                                {"You have a strange feeling for a moment, then it passes.", 1},
                                                {"You spot a gem in the sparkling waters!", 1},
                                                {"This water gives you bad breath!", 1},
                                                {"Water gushes forth from the overflowing fountain!", 1},
                                                {"The fountain dries up!", 10}};
    std::map<std::string, int> counts;
    for_runs(drink(), many, [&](const SceneRun& run) {
        const std::string all = transcript(run);
        for (const auto& [message, weight] : thirtieths)
            counts[message] += all.find(message) != std::string::npos ? 1 : 0;
        EXPECT_EQ(has_dried(run), said(run, "dries up"));
    });
    for (const auto& [message, weight] : thirtieths)
        EXPECT_NEAR(counts[message] * 30.0 / many, weight, weight == 1 ? 0.35 : 0.9) << message;
}

TEST(FountainQuaff, WordsChangeWithTheHerosState) {
    const std::string blind = "hero.has = 'blindness'\n";
    const std::string wiped_out = "genocided = ['water moccasin', 'water nymph', 'water demon']\n";
    const std::array<std::string, 3> rows[] = {
        {"snakes", blind, "You hear something hissing!"},
        {"snakes", wiped_out, "The fountain bubbles furiously for a moment, then calms."},
        {"demon", blind, "You feel the presence of evil."},
        {"demon", wiped_out, "The fountain bubbles furiously for a moment, then calms."},
        {"nymph", blind, "You hear a seductive voice."},
        {"nymph", wiped_out, "A large bubble rises to the surface and pops."},
        {"nymph", blind + wiped_out, "You hear a loud pop."},
        {"gem", blind, "You feel a gem here!"},
        {"knowledge", "", "The feeling subsides"},
        {"see_invisible", blind, "You feel very self-conscious. Then it passes."},
        {"see_invisible", "hero.has = ['blindness', 'invisibility']", "You feel transparent."},
        {"see_invisible", "hero.has = ['blindness', 'invisibility', 'see invisible']", "very self-conscious"},
        {"detect", "place = {at = [5, 0], monster = 'newt'}", "You sense the presence of monsters."},
        {"detect", "hero.has = 'hallucination'", "You have a normal feeling for a moment, then it passes."},
        {"detect", "hero.level = 8", "You feel threatened."},
        {"detect", "hero = {level = 8, has = 'hallucination'}", "You get the heebie jeebies."},
        {"contaminated", "hero.has = 'poison resistance'", "Perhaps it is runoff from the nearby slime mold farm."},
        {"gush", "room = [1, 1]", "Your thirst is quenched."},
    };
    const std::set<std::string> shared_with_dipping{"snakes", "demon", "nymph", "gem"};
    for (const auto& [outcome, state, message] : rows) {
        EXPECT_TRUE(said(first_run_with(drink(state), "fountain.quaff." + outcome), message)) << message;
        if (!shared_with_dipping.contains(outcome)) continue;
        EXPECT_TRUE(said(first_run_with(dip_rock(state), "fountain.dip." + outcome), message)) << message;
    }
}

TEST(FountainQuaff, FeedsOrSickens) {
    EXPECT_EQ(values_of(drink(), 400, saying("cool draught"), nutrition_gained), range_of(1, 10));
    EXPECT_EQ(values_of(drink(), 100, saying("tepid"), nutrition_gained), range_of(0, 0));
    EXPECT_EQ(values_of(drink(), 2 * many, having("fountain.quaff.foul"), nutrition_gained), range_of(-30, -11));
    EXPECT_FALSE(first_run_with(drink(), "fountain.quaff.foul").game.hero_body().can_act());
}

TEST(FountainQuaff, ContaminatedWaterCostsStrengthUnlessResisted) {
    const RunTest contaminated = having("fountain.quaff.contaminated");
    const Measure strength = [](const SceneRun& run) { return attribute(run.game, Attribute::strength); };
    const std::string resistant = drink("hero.has = 'poison resistance'");
    EXPECT_EQ(values_of(drink(), many, contaminated, hit_points_lost), range_of(1, 10));
    EXPECT_EQ(values_of(drink(), 1000, contaminated, strength), range_of(12 - 6, 12 - 3));
    EXPECT_EQ(values_of(drink(), 1000, contaminated, exercise_of(Attribute::constitution)), range_of(-1, 0));
    EXPECT_EQ(values_of(resistant, 1000, contaminated, hit_points_lost), range_of(1, 4));
    EXPECT_EQ(values_of(resistant, 300, contaminated, strength), range_of(12, 12));

    const Measure most_hit_points = [](const SceneRun& run) { return run.game.hero_body().max_hit_points; };
    EXPECT_EQ(values_of(drink("hero.str = 3"), 1000, contaminated, most_hit_points), (std::set{64, 70, 76, 82}));
}

TEST(FountainQuaff, BadWaterCursesOneItemInFive) {
    int drinks = 0;
    int cursed = 0;
    for_runs(drink("hero = {gold = 9, carrying = ['blessed dagger', 'apple', 'sack', 'Magicbane']}"), many,
             [&](const SceneRun& run) {
                 if (!happened(run, "fountain.quaff.curse")) return;
                 ++drinks;
                 for (const char letter : {'a', 'b', 'c', 'd'}) cursed += carried(run.game, letter)->cursed() ? 1 : 0;
                 EXPECT_FALSE(carried(run.game, gold_letter)->cursed());
                 EXPECT_LE(nutrition_gained(run), -11);
             });
    EXPECT_NEAR(cursed / (4.0 * drinks), 0.2, 0.06);
}

TEST(FountainQuaff, InsightsExerciseWisdom) {
    for (const std::string outcome : {"knowledge", "see_invisible", "detect", "gem"}) {
        EXPECT_TRUE(
            values_of(drink("hero.wis = 3"), 300, having("fountain.quaff." + outcome), exercise_of(Attribute::wisdom))
                .contains(1))
            << outcome;
    }
    const SceneRun run = first_run_with(drink(), "fountain.quaff.see_invisible");
    EXPECT_TRUE(run.game.hero_body().intrinsics().has(Property::see_invisible));
}

TEST(FountainQuaff, BadBreathScaresEvenPets) {
    const SceneRun run =
        first_run_with(drink("place = [{at = [5, 0], monster = 'jackal'}, {at = [0, 3], monster = 'tame kitten'}]"),
                       "fountain.quaff.breath");
    EXPECT_TRUE(body_at(run, {5, 0})->is(Mood::fleeing));
    EXPECT_TRUE(body_at(run, {0, 3})->is(Mood::fleeing));
}

TEST(FountainQuaff, NeedsTheHeroOnTheGround) {
    EXPECT_EQ(share_of(drink("hero.has = 'levitation'"), 20,
                       [](const SceneRun& run) { return run.game.happenings.events.empty(); }),
              1);
}

TEST(MagicFountain, GivesItsBoonSevenTimesInTenAndNeverDries) {
    EXPECT_NEAR(share_of(drink("", "magic fountain"), 1000, saying("Wow! This makes you feel great!")), 0.7, 0.05);
    for_runs(drink("", "magic fountain"), 100, [](const SceneRun& run) {
        const bool boon = said(run, "A wisp of vapor escapes the fountain...");
        EXPECT_NE(boon, said(run, "The cool draught refreshes you."));
        EXPECT_NE(boon, tile_at(run).is(TileFlag::magic));
        EXPECT_FALSE(has_dried(run));
    });
}

TEST(MagicFountain, RaisesAttributesByNaturalLuck) {
    const std::pair<std::string, int> gains[] = {{"", 1},
                                                 {"hero.luck = 3", 1},
                                                 {"hero.luck = 4", 6},
                                                 {"hero = {luck = 3, carrying = 'blessed luckstone'}", 1},
                                                 {"hero = {luck = 4, carrying = 'cursed luckstone'}", 6},
                                                 {"hero = {luck = 4, has = 'sustain ability'}", 0}};
    for (const auto& [hero, gain] : gains) {
        EXPECT_EQ(values_of(drink(hero, "magic fountain"), 20, saying("Wow!"), attribute_total),
                  std::set{6 * 12 + gain})
            << hero;
    }
}

TEST(MagicFountain, RestoresWhatWasLost) {
    const SceneRun run = first_run_where(
        "here = 'magic fountain'\ndo = ['quaff a', 'quaff']\nhero.carrying = 'potion of sickness'", saying("Wow!"));
    EXPECT_EQ(attribute_total(run), 6 * 12 + 1);
}

TEST(MagicFountain, IsOrdinaryToTheUnluckySaveThatTheDraughtNeverDriesIt) {
    const std::string unlucky = drink("hero.luck = -1", "magic fountain");
    for_runs(unlucky, 300, [](const SceneRun& run) {
        EXPECT_FALSE(said(run, "Wow!"));
        EXPECT_FALSE(said(run, "cool draught") && has_dried(run));
        EXPECT_TRUE(has_dried(run) || tile_at(run).is(TileFlag::magic));
    });
    EXPECT_NEAR(share_of(unlucky, 1000, has_dried), 0.7 / 3, 0.05);
}

TEST(FountainCreatures, SnakesComeTwoToSixAtATime) {
    const Measure snakes = [](const SceneRun& run) { return count_monsters(run.game, Species::water_moccasin); };
    EXPECT_EQ(values_of(drink(), 1500, having("fountain.quaff.snakes"), snakes), range_of(2, 6));
}

TEST(FountainCreatures, TheNymphComesAwake) {
    const SceneRun run = first_run_with(drink(), "fountain.quaff.nymph");
    ASSERT_EQ(count_monsters(run.game, Species::water_nymph), 1);
    for (const Body& body : run.game.level.bodies) EXPECT_TRUE(body.can_act());
}

TEST(FountainCreatures, TheDemonStaysUnlessItGrantsAWish) {
    int demons = 0;
    int wishes = 0;
    for_runs(drink(), 2 * many, [&](const SceneRun& run) {
        if (!happened(run, "fountain.quaff.demon")) return;
        ++demons;
        wishes += happened(run, "wish") ? 1 : 0;
        EXPECT_EQ(count_monsters(run.game, Species::water_demon), happened(run, "wish") ? 0 : 1);
    });
    EXPECT_NEAR(static_cast<double>(wishes) / demons, 0.19, 0.08);
    EXPECT_EQ(share_of(drink("depth = 20"), many, having("wish")), 0);
    EXPECT_EQ(share_of(drink("hero.carrying = 'Amulet of Yendor'"), many, having("wish")), 0);
}

TEST(FountainGem, IsFoundOnce) {
    const SceneRun run =
        first_run_where(drink(), [](const SceneRun& tried) { return said(tried, "gem") && !has_dried(tried); });
    ASSERT_EQ(pile_at(run).size(), 1);
    EXPECT_EQ(pile_at(run)[0].item_class(), ItemClass::gem);
    EXPECT_EQ(pile_at(run)[0].count, 1);
    EXPECT_TRUE(tile_at(run).is(TileFlag::looted));
    EXPECT_TRUE(said(first_run_with(drink("", "looted fountain"), "fountain.quaff.gem"), "You attract a water nymph!"));
    EXPECT_TRUE(said(first_run_with(dip_rock("", "looted fountain"), "fountain.dip.gem"), "Water gushes forth"));
}

TEST(FountainGush, FloodsAlternateSquaresOfACircleInSight) {
    const std::string scene = drink(R"(room = [19, 19]
place = [{at = [2, 0], items = 'boulder'}, {at = [-3, 0], feature = 'secret door'}, {at = [1, 1], feature = 'sink'}])");
    constexpr std::array reach{7, 7, 7, 6, 6, 5, 4, 2, -1, -1};
    int gushes = 0;
    Grid<int> floods;
    for_runs(scene, many, [&](const SceneRun& run) {
        if (!happened(run, "fountain.quaff.gush")) return;
        ++gushes;
        whole_map.for_each([&](Point at) { floods[at] += run.game.level.terrain(at) == Terrain::pool ? 1 : 0; });
    });
    around(scene_centre, 9).for_each([&](Point at) {
        const Point offset = at - scene_centre;
        const bool in_reach = (at.x + at.y) % 2 == 0 && magnitude(offset.x) <= reach[magnitude(offset.y)];
        const bool barred = is_any_of(offset, Point{}, Point{1, 1}, Point{2, 0}, Point{4, 0}, Point{-6, 0}) ||
                            adjacent(offset, {-3, 0});
        const bool in_the_open = magnitude(offset.y) > 1;
        if (in_reach && !barred && !in_the_open) return;
        const double odds = in_reach && !barred ? 1.0 / (1 + steps_between({}, offset)) : 0;
        EXPECT_NEAR(static_cast<double>(floods[at]) / gushes, odds, odds == 0 ? 0 : 0.12)
            << offset.x << ", " << offset.y;
    });
}

TEST(FountainGush, SoaksWhatLiesThereAndDrownsWhatCannotSwimOrFly) {
    const auto flood = [](const std::string& what) {
        return first_run_where(drink("hero.luck = -5\nplace = {at = [1, 1], " + what + "}"),
                               [](const SceneRun& run) { return tile_at(run, {1, 1}).terrain == Terrain::pool; });
    };
    EXPECT_EQ(pile_at(flood("items = 'scroll of light'"), {1, 1}).at(0).kind, ItemKind::scroll_of_blank_paper);
    EXPECT_NE(body_at(flood("monster = 'bat'"), {1, 1}), nullptr);
    EXPECT_NE(body_at(flood("monster = 'water moccasin'"), {1, 1}), nullptr);
    const SceneRun drowned = flood("monster = 'jackal'");
    EXPECT_TRUE(said(drowned, "You drown the jackal."));
    EXPECT_EQ(count_monsters(drowned.game, Species::jackal), 0);
    EXPECT_EQ(drowned.game.hero.deeds[Deed::killed], 1);
}

TEST(TownFountain, WarnsBeforeItDries) {
    const std::string watched = "town = true\nplace = {at = [4, 0], monster = 'peaceful watchman'}\n";
    EXPECT_EQ(share_of(drink(watched), 200, has_dried), 0);
    EXPECT_NEAR(share_of(drink(watched), 1000, saying("A watchman yells: \"Hey, stop using that fountain!\"")), 1.0 / 3,
                0.05);
    EXPECT_TRUE(said(first_run_with(drink(watched + "hero.has = 'deaf'"), "fountain.warning"), "waves"));
    for (const char* unwatched : {"town = true", "town = true\nplace = {at = [4, 0], monster = 'watchman'}"})
        EXPECT_TRUE(said(first_run_with(dip_rock(unwatched), "fountain.warning"), "The flow reduces to a trickle."));
}

TEST(TownFountain, DriesOnTheUseAfterTheWarningAndAngersTheWatch) {
    const Scene scene =
        read_scene(drink("town = true\nplace = {at = [7, 0], monster = 'peaceful asleep watchman'}"), "");
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        SceneRun run{.game = stage(scene, seed)};
        run.game.level.set_flag(scene_centre, TileFlag::warned);
        run_steps(scene.steps, run);
        EXPECT_TRUE(has_dried(run));
        EXPECT_TRUE(body_at(run, {7, 0})->hostile() && body_at(run, {7, 0})->can_act());
    }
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

}  // namespace
}  // namespace naiad
