#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/scenes.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

std::string dip(const std::string& item, const std::string& rest = "", const std::string& here = "fountain") {
    return "do = 'dip a'\nhere = '" + here + "'\nhero.carrying = '" + item + "'\n" + rest;
}

const Item& dipped(const SceneRun& run) { return *carried(run.game, 'a'); }

bool is_dry(const SceneRun& run) { return tile_at(run).terrain == Terrain::floor; }

int gold_carried(const SceneRun& run) { return gold_of(run.game.level, run.game.hero_body()); }

/// A dip in which the water did no more than wet the item.
SceneRun wetted(const std::string& item) {
    return first_run_where(dip(item), [](const SceneRun& run) {
        return happened(run, "fountain.dip.only_wet") || happened(run, "fountain.dip.nothing");
    });
}

double share_blanked_inside(const std::string& container, int luck) {
    constexpr int runs = 400;
    const Scene scene = read_scene("do = 'dip a'\nhere = 'fountain'\nhero.carrying = ['" + container +
                                       "', 'scroll of light']\nhero.luck = " + std::to_string(luck),
                                   "scene");
    double blanked = 0;
    for (std::uint64_t seed = 1; seed <= runs; ++seed) {
        SceneRun run{.game = stage(scene, seed)};
        Pool<Item>& items = run.game.level.items;
        const Item& scroll = run.game.level.put_in_container(items[carried(run.game, 'b')->id], items[dipped(run).id]);
        run_steps(scene.steps, run);
        blanked += scroll.kind == ItemKind::scroll_of_blank_paper ? 1 : 0;
    }
    return blanked / runs;
}

constexpr const char* worthy = "hero.level = 5\nhero.alignment = 'lawful'\n";

TEST(FountainDip, EachOutcomeHasItsMessageAndWeight) {
    const std::pair<std::string, int> thirtieths[] = {{"A feeling of loss comes over you.", 4},
                                                      {"A strange tingling runs up your arm.", 1},
                                                      {"You feel a sudden chill.", 1},
                                                      {"An endless stream of snakes pours forth!", 1},
                                                      {"You unleash a water demon!", 1},
                                                      {"You attract a water nymph!", 1},
                                                      {"Water gushes forth from the overflowing fountain!", 1},
                                                      {"You spot a gem in the sparkling waters!", 1},
                                                      {"An urge to take a bath overwhelms you.", 1},
                                                      {"Far below you, you see coins glistening in the water.", 1},
                                                      {"The fountain dries up!", 10}};
    for (const auto& [message, weight] : thirtieths)
        EXPECT_NEAR(30 * share_of(dip("rock"), 1500, saying(message)), weight, weight == 1 ? 0.5 : 1.1) << message;
    EXPECT_TRUE(said(first_run_with(dip("rock", "room = [1, 1]"), "fountain.dip.gush"), "Water sprays all over you."));
}

TEST(FountainDip, CursesOutrightAndInSilence) {
    const SceneRun run = first_run_with(dip("blessed rock"), "fountain.dip.curse");
    EXPECT_TRUE(dipped(run).cursed());
    EXPECT_FALSE(dipped(run).known.has(Known::beatitude));
}

TEST(FountainDip, UncursesOnlyWhatIsCursed) {
    const SceneRun seen = first_run_with(dip("cursed rock"), "fountain.dip.uncurse");
    const SceneRun unseen = first_run_with(dip("cursed rock", "hero.has = 'blindness'"), "fountain.dip.uncurse");
    EXPECT_TRUE(said(seen, "The water glows for a moment."));
    EXPECT_EQ(transcript(unseen), "");
    EXPECT_EQ(dipped(seen).beatitude, Beatitude::uncursed);
    EXPECT_EQ(dipped(unseen).beatitude, Beatitude::uncursed);
    EXPECT_TRUE(dipped(first_run_with(dip("blessed rock"), "fountain.dip.uncurse")).blessed());
}

TEST(FountainDip, ABathCostsATenthOfAShareOfThePurse) {
    for (const auto& [gold, least, most] : {std::array{10, 0, 0},
                                            {11, 1, 1},
                                            {49, 4, 4},
                                            {99, 2, 9},
                                            {499, 5, 49},
                                            {999, 10, 99},
                                            {4999, 50, 499},
                                            {9999, 100, 999},
                                            {900'000, 500, 3276}}) {
        const std::set<int> left = values_of(dip("rock", "hero.gold = " + std::to_string(gold)), 600,
                                             having("fountain.dip.bath"), gold_carried);
        ASSERT_FALSE(left.empty());
        EXPECT_GE(gold - *left.rbegin(), least) << gold;
        EXPECT_LE(gold - *left.begin(), most) << gold;
    }
}

TEST(FountainDip, LostGoldRestocksTheFountain) {
    const RunTest bath = [](const SceneRun& run) { return happened(run, "fountain.dip.bath") && !is_dry(run); };
    const SceneRun rich = first_run_where(dip("rock", "hero.gold = 11", "looted fountain"), bath);
    const SceneRun poor = first_run_where(dip("rock", "hero.gold = 10", "looted fountain"), bath);
    EXPECT_TRUE(said(rich, "You lost some of your gold in the fountain!"));
    EXPECT_FALSE(tile_at(rich).is(TileFlag::looted));
    EXPECT_FALSE(said(poor, "You lost"));
    EXPECT_TRUE(tile_at(poor).is(TileFlag::looted));
}

TEST(FountainDip, CoinsGrowWithHeightAndComeOnce) {
    const Measure coins = [](const SceneRun& run) { return pile_at(run).empty() ? 0 : pile_at(run)[0].count; };
    const RunTest found = having("fountain.dip.coins");
    EXPECT_EQ(values_of(dip("rock", "depth = 26"), 300, found, coins), std::set{7});
    EXPECT_EQ(values_of(dip("rock", "depth = 24"), 900, found, coins), (std::set{7, 9, 11}));
    EXPECT_EQ(values_of(dip("rock", "", "looted fountain"), 300, found, coins), std::set{0});
    const SceneRun blind = first_run_where(dip("rock", "hero.has = 'blindness'"), found);
    EXPECT_GT(coins(blind), 0);
    EXPECT_EQ(transcript(blind), "");
}

TEST(FountainDip, IsOutOfReachWhileLevitating) {
    EXPECT_EQ(transcript(run_text(dip("dagger", "hero.has = 'levitation'"))),
              "You cannot reach the floor. You are floating high above it.\n");
}

TEST(Wetting, ThatCountsStopsHalfOfAllDips) {
    const RunTest stopped = having("fountain.dip.only_wet");
    for (const char* item : {"lit oil lamp", "greased dagger", "sack", "bag of holding", "oilskin sack",
                             "scroll of light", "spellbook of light", "potion of healing", "diluted potion of healing",
                             "dagger", "pick-axe", "chain mail", "heavy iron ball"})
        EXPECT_NEAR(share_of(dip(item), 200, stopped), 0.5, 0.13) << item;
    for (const char* item :
         {"can of grease", "towel", "chest", "ice box", "scroll of blank paper", "scroll of mail", "Book of the Dead",
          "holy water", "rustproof dagger", "thoroughly rusty dagger", "silver dagger", "skeleton key", "apple"})
        EXPECT_EQ(share_of(dip(item), 30, stopped), 0) << item;
    EXPECT_NEAR(share_of(dip("potion of healing"), 1000, is_dry), 1.0 / 6, 0.04);
}

TEST(Wetting, BlanksPaperAndDilutesPotions) {
    EXPECT_EQ(dipped(wetted("scroll of light")).kind, ItemKind::scroll_of_blank_paper);
    EXPECT_EQ(dipped(wetted("spellbook of light")).kind, ItemKind::book_of_blank_paper);
    EXPECT_EQ(dipped(wetted("Book of the Dead")).kind, ItemKind::book_of_the_dead);
    EXPECT_TRUE(dipped(wetted("holy water")).blessed());

    const Item once = dipped(wetted("3 blessed potions of healing"));
    EXPECT_TRUE(once.kind == ItemKind::potion_of_healing && once.is(ItemFlag::diluted) && once.count == 3);
    const Item twice = dipped(wetted("blessed diluted potion of healing"));
    EXPECT_TRUE(twice.kind == ItemKind::potion_of_water && !twice.is(ItemFlag::diluted) && !twice.blessed());
}

TEST(Wetting, DestroysAcidAndNothingMoreHappens) {
    for_runs(dip("2 potions of acid"), 50, [](const SceneRun& run) {
        EXPECT_EQ(carried(run.game, 'a'), nullptr);
        EXPECT_TRUE(happened(run, "fountain.dip.only_wet"));
        EXPECT_EQ(hit_points_lost(run), 0);
    });
}

TEST(Wetting, RustsIronByDegrees) {
    EXPECT_TRUE(said(wetted("dagger"), "Your dagger rusts!"));
    EXPECT_TRUE(said(wetted("rusty dagger"), "rusts further!"));
    EXPECT_TRUE(said(wetted("very rusty dagger"), "rusts completely!"));
    EXPECT_EQ(dipped(wetted("thoroughly rusty dagger")).erosion, 3);
    EXPECT_TRUE(dipped(wetted("rustproof dagger")).known.has(Known::proof));
    EXPECT_NEAR(share_of(dip("blessed dagger"), 600, saying("rusts")), 0.75, 0.06);
}

TEST(Wetting, GreaseProtectsAndWashesOffHalfTheTime) {
    EXPECT_EQ(share_of(dip("greased dagger"), 100, saying("rusts")), 0);
    EXPECT_NEAR(
        share_of(dip("greased dagger"), 400, [](const SceneRun& run) { return dipped(run).is(ItemFlag::greased); }),
        0.5, 0.08);
}

TEST(Wetting, PutsOutFlamesAndSoaksTowels) {
    EXPECT_FALSE(dipped(wetted("lit oil lamp")).is(ItemFlag::lit));
    EXPECT_EQ(values_of(dip("towel"), 100, [](const SceneRun& run) { return dipped(run).wetness; }), range_of(1, 7));
}

TEST(Wetting, ReachesIntoBagsUnlessLuckOrOilskinKeepsItOut) {
    EXPECT_EQ(share_blanked_inside("sack", -5), 1);
    EXPECT_NEAR(share_blanked_inside("sack", 10), 0.25, 0.07);
    EXPECT_EQ(share_blanked_inside("oilskin sack", -5), 0);
    EXPECT_NEAR(share_blanked_inside("cursed oilskin sack", -5), 1.0 / 3, 0.08);
    EXPECT_EQ(share_blanked_inside("chest", -5), 0);
    EXPECT_TRUE(wetted("oilskin sack").game.discoveries.identified.has(ItemKind::oilskin_sack));
}

TEST(Excalibur, ComesToTheLawfulOneDipInSix) {
    const std::string scene = dip("cursed very rusty +2 long sword named Bob", worthy);
    EXPECT_NEAR(share_of(scene, 1500, saying("Excalibur")), 1.0 / 6, 0.03);
    const SceneRun run = first_run_with(scene, "fountain.dip.excalibur");
    EXPECT_EQ(dipped(run).artifact, Artifact::excalibur);
    EXPECT_TRUE(dipped(run).blessed() && dipped(run).is(ItemFlag::proof));
    EXPECT_EQ(dipped(run).erosion, 0);
    EXPECT_EQ(dipped(run).enchantment, 2);
    EXPECT_TRUE(is_dry(run));
}

TEST(Excalibur, NeedsLevelFiveALongSwordAndNoOtherExcalibur) {
    for (const std::string& scene :
         {dip("long sword", "hero.level = 4\nhero.alignment = 'lawful'"), dip("katana", worthy),
          dip("Frost Brand", worthy),
          dip("long sword", std::string(worthy) + "place = {at = [3, 0], items = 'Excalibur'}")})
        EXPECT_EQ(share_of(scene, 100, saying("disappears!")), 0) << scene;
}

TEST(Excalibur, OthersHaveTheirSwordCursed) {
    const std::string scene = dip("blessed rustproof long sword", "hero.level = 5");
    const SceneRun run = first_run_with(scene, "fountain.dip.mist");
    EXPECT_TRUE(dipped(run).cursed() && !dipped(run).is(ItemFlag::proof) && is_dry(run));
    EXPECT_EQ(dipped(run).erosion, 0);
    EXPECT_EQ(share_of(scene, 100, saying("Excalibur")), 0);

    const Measure enchantment = [](const SceneRun& tried) { return dipped(tried).enchantment; };
    EXPECT_EQ(values_of(scene, 200, having("fountain.dip.mist"), enchantment), range_of(-1, 0));
    EXPECT_EQ(values_of(dip("-6 long sword", "hero.level = 5"), 200, enchantment), std::set{-6});
}

TEST(Excalibur, AngersTheWatchWithoutWarning) {
    const SceneRun run =
        first_run_with(dip("long sword", std::string(worthy) +
                                             "town = true\nplace = {at = [4, 0], monster = 'peaceful watch captain'}"),
                       "fountain.dip.excalibur");
    EXPECT_TRUE(body_at(run, {4, 0})->hostile());
}

TEST(FountainKick, HurtsOrSplashesAndNeverDriesIt) {
    const std::string kick = "do = 'kick east'\nplace = {at = [1, 0], feature = 'fountain'}\n";
    EXPECT_NEAR(share_of(kick, 1000, saying("Ouch! That hurts!")), 1.0 / 3, 0.05);
    EXPECT_NEAR(share_of(kick + "hero.carrying = 'worn low boots'", 1000, saying("Your boots get wet.")), 4.0 / 9,
                0.05);
    EXPECT_NEAR(share_of(kick + "hero.carrying = 'worn iron shoes'", 1000, saying("rust")), 4.0 / 9, 0.05);
    EXPECT_EQ(values_of(kick, 100, having("fountain.kick.splash"), exercise_of(Attribute::dexterity)), range_of(0, 1));
    EXPECT_EQ(
        share_of(kick, 100, [](const SceneRun& run) { return tile_at(run, {1, 0}).terrain == Terrain::fountain; }), 1);
}

TEST(FountainSounds, ComeOnceInFourHundredTurns) {
    const std::string wait = "here = 'fountain'\ndo = 'wait 12000'\nhero.has = ['slow digestion'";
    const std::string heard = transcript(run_text(wait + "]"));
    for (const char* sound : {"bubbling water.", "water falling on coins.", "the splashing of a naiad."})
        EXPECT_NE(heard.find(std::string("You hear ") + sound), std::string::npos) << sound;
    EXPECT_EQ(heard.find("soda"), std::string::npos);
    EXPECT_FALSE(said(run_text(wait + ", 'deaf']"), "You hear"));

    const std::string brief = "here = 'fountain'\ndo = 'wait 101'\n";
    EXPECT_NEAR(share_of(brief, 1000, saying("You hear")), 0.221, 0.04);
    EXPECT_GT(share_of(brief + "hero.has = 'hallucination'", 200, saying("You hear a soda fountain!")), 0);
    EXPECT_EQ(share_of(brief + "hero.has = 'hallucination'", 200, saying("bubbling")), 0);
}

TEST(FountainSounds, EndWithTheLastFountain) {
    const SceneRun run = first_run_where("here = 'fountain'\ndo = ['quaff', 'wait 5000']\nhero.has = 'slow digestion'",
                                         saying("tasteless.\nThe fountain dries up!"));
    EXPECT_FALSE(said(run, "You hear"));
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

}  // namespace
}  // namespace naiad
