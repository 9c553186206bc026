#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Detecting, UnmasksMimicsButShowsNoStatueTrap) {
    EXPECT_TRUE(Experiment("zap a", "wand of secret door detection")
                    .monster({3, 0}, "small mimic")
                    .always(!monster_is(Species::small_mimic, Mood::hidden)));
    EXPECT_TRUE(
        Experiment("zap a", "wand of secret door detection").trap({3, 0}, "statue trap").always(!knows_trap({3, 0})));
}

TEST(Detecting, WhenCursedTakesTrapsForGold) {
    EXPECT_TRUE(
        reading("cursed scroll of gold detection")
            .trap({3, 0}, "pit")
            .has("blindness")
            .prepared([](Play& play) { play.pack().find(ItemKind::scroll_of_gold_detection)->known.add(Known::looks); })
            .always(remembers_item({3, 0}, ItemKind::gold_piece) && !knows_trap({3, 0})));
    EXPECT_TRUE(reading("scroll of gold detection")
                    .has("confusion")
                    .items({3, 0}, "trapped chest")
                    .always(says("presence of traps")));
}

TEST(Detecting, ByClairvoyanceShowsThingsAndMarksMonsters) {
    const Experiment seer = caster_of("clairvoyance", "cast clairvoyance")
                                .has("blindness")
                                .items({3, 0}, "apple")
                                .monster({5, 0}, "asleep lichen");
    EXPECT_TRUE(seer.always(remembers_item({3, 0}, ItemKind::apple) && !says("company")));
    EXPECT_TRUE(seer.prepared(skilled_in(Skill::divination, Proficiency::skilled)).always(says("company")));
    EXPECT_TRUE(Experiment("cast clairvoyance", "worn cornuthaum")
                    .with("hero.spells = ['clairvoyance']; hero.role = 'monk'; hero.level = 30; hero.wis = 25")
                    .given(!says("fail"))
                    .always(says("inside of your hat")));
}

TEST(Detecting, WipesWhatIsGoneAndWhenBlessedCountsAsSeeing) {
    const Preparation stale = [](Play& play) {
        Memory& memory = play.level.memory.change(play.hero().at + Point{3, 0});
        memory.recalled.add(Recalled::item);
        memory.item = ItemKind::apple;
    };
    EXPECT_TRUE(Experiment("quaff a", "potion of object detection")
                    .has("blindness")
                    .prepared(stale)
                    .always(!remembers_item({3, 0}, ItemKind::apple)));
    EXPECT_TRUE(Experiment("quaff a", "blessed potion of object detection")
                    .has("blindness")
                    .items({3, 0}, "ruby")
                    .always(over_items([](const Item& item) { return item.known.has(Known::looks); }) == 1));
}

}  // namespace
}  // namespace naiad
