#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Fact remembers(Point at) {
    return {[=](const SceneRun& run) { return run.game.level.memory[run.origin + at].ground != Ground::unexplored; }};
}

TEST(Identify, NamesOneItemOrSeveral) {
    const std::string pack =
        "scroll of identify; wand of cold; ring of warning; potion of speed; amulet of ESP; magic lamp";
    const Fact everything = knows(wand_of_cold) && knows(ring_of_warning) && knows(magic_lamp);
    EXPECT_TRUE(reading("cursed " + pack, "answer c; answer b").always(knows(ring_of_warning) && !knows(wand_of_cold)));
    EXPECT_TRUE(reading("blessed " + pack).has_odds(0.2, everything));
    EXPECT_TRUE(reading(pack, "answer b").has("confusion").always(knows(scroll_of_identify) && !knows(wand_of_cold)));
}

TEST(Detection, FindsGoldAndFood) {
    EXPECT_TRUE(reading("scroll of gold detection").always(!knows(scroll_of_gold_detection)));
    EXPECT_TRUE(
        reading("scroll of gold detection").items({5, 0}, "20 gold pieces").always(knows(scroll_of_gold_detection)));
    EXPECT_TRUE(reading("scroll of food detection").items({5, 0}, "apple").always(knows(scroll_of_food_detection)));
    EXPECT_TRUE(reading("blessed scroll of food detection; cockatrice corpse; worn leather gloves", "eat b")
                    .always(!dead() && amount('b')));
}

TEST(MagicMapping, ShowsTheLevelAndAmnesiaTakesItAway) {
    const std::string far_corridor = "map = '@    ##'";
    EXPECT_TRUE(reading("scroll of magic mapping").with(far_corridor).always(remembers({6, 0})));
    EXPECT_TRUE(reading("cursed scroll of magic mapping").with(far_corridor).has_odds(1.0 / 7, remembers({6, 0})));
    EXPECT_TRUE(reading("scroll of magic mapping; scroll of amnesia", "read b")
                    .with(far_corridor)
                    .always(!remembers({6, 0}) && says("Maud")));
}

TEST(Amnesia, TakesSpellsUnlessBlessed) {
    const Measure spells = [](const SceneRun& run) {
        return static_cast<int>(std::ranges::count(run.game.hero.spells, run.game.turn, &KnownSpell::learnt_on_turn));
    };
    EXPECT_EQ(reading("scroll of amnesia").with("hero.spells = ['light', 'sleep']").values(spells), range_of(0, 2));
    EXPECT_EQ(reading("blessed scroll of amnesia").with("hero.spells = ['light', 'sleep']").values(spells), Values{2});
}

TEST(Amnesia, LeavesSpellsListedWithNoMemoryAndSparesSokoban) {
    const Experiment forgetting = caster_of("light", "read a; cast light", "scroll of amnesia");
    EXPECT_TRUE(forgetting.always(of_game([](const Game& game) { return game.hero.spells.size(); }) == 1));
    EXPECT_TRUE(forgetting.has_odds(0.5, says("twists your mind")));
    EXPECT_TRUE(reading("scroll of amnesia")
                    .trap({3, 0}, "pit")
                    .prepared(in_branch(Branch::sokoban))
                    .prepared([](Play& play) { play.level.trap_at(play.hero().at + Point{3, 0})->seen = true; })
                    .always(knows_trap({3, 0})));
}

}  // namespace
}  // namespace naiad
