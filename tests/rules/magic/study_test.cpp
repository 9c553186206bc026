#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

Fact spells_known() {
    return {[](const SceneRun& run) { return static_cast<int>(run.game.hero.spells.size()); }};
}

/// Leaves out the runs in which the book is a dull one and sends the reader to sleep.
Experiment studying(std::string_view carrying, std::string_view commands = "read a") {
    return Experiment(commands, carrying).given(!says("so dull"));
}

TEST(Study, DependsOnTheBookAndTheReader) {
    EXPECT_TRUE(studying("blessed spellbook of finger of death").always(spells_known() == 1 && turn() > 79));
    EXPECT_TRUE(studying("cursed spellbook of light").always(!spells_known() && is(Property::helpless)));
    EXPECT_TRUE(studying("spellbook of light").has_odds(14.0 / 20, spells_known()));
    EXPECT_TRUE(studying("spellbook of light; worn lenses").with("hero.int = 16").always(spells_known()));
    EXPECT_TRUE(studying("blessed spellbook of light").has("confusion").always(!spells_known()));
}

TEST(Study, FailureCanCostTheBook) {
    EXPECT_TRUE(studying("cursed spellbook of light").has_odds(1.0 / 3, !amount('a')));
    EXPECT_TRUE(studying("cursed spellbook of cancellation").has_odds(1.0 / 7, says("explodes")));
}

TEST(Study, ADullBookSendsTheUnwiseToSleep) {
    const Experiment dull("read a", "blessed dull spellbook");
    EXPECT_TRUE(dull.has_odds(13.0 / 25, is(Property::helpless) && !spells_known()));
    EXPECT_TRUE(dull.with("hero.wis = 25").always(spells_known()));
    EXPECT_TRUE(dull.has("sleep resistance").always(spells_known()));
}

TEST(Study, AFreshSpellIsNotLearntTwice) {
    EXPECT_TRUE(
        studying("blessed spellbook of light", "read a; read a").always(spells_known() == 1 && says("still fresh")));
}

TEST(Study, ResumesWhereItWasBrokenOff) {
    const Preparation halfway = [](Play& play) {
        play.you.broken_off = {.task = Task::study, .moves_left = 3, .item = play.hero().pack};
    };
    EXPECT_TRUE(reading("cursed spellbook of finger of death")
                    .with("hero.wis = 25")
                    .prepared(halfway)
                    .always(says("You learn") && turn() < 6));
}

TEST(Study, GoesFasterWithLenses) {
    EXPECT_TRUE(
        reading("blessed spellbook of finger of death; worn lenses").with("hero.wis = 25").averages(54.2, turn(), 40));
}

TEST(Study, OfABookReadThriceTeachesNothingNew) {
    EXPECT_TRUE(reading("blessed spellbook of light")
                    .with("hero.wis = 25")
                    .prepared([](Play& play) { play.pack().find(ItemKind::book_of_light)->readings = 3; })
                    .always(carries('a', ItemKind::book_of_blank_paper), 1));
}

TEST(Study, OfTheFirstNovelIsWorthSomeExperience) {
    EXPECT_TRUE(
        reading("novel", "read a").always(of_game([](const Game& game) { return game.hero.experience; }) == 20, 1));
}

}  // namespace
}  // namespace naiad
