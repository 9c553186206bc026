#include <gtest/gtest.h>

#include "rules/magic/teleport.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

using namespace facts;

Experiment teleporting(const std::string& blessing, const std::string& answer = "") {
    return Experiment("read a; " + answer, blessing + " scroll of teleportation").with("depth = 5");
}

TEST(Teleport, GoesAnywhereOrWhereTheHeroChooses) {
    EXPECT_TRUE(teleporting("uncursed").always(!stands_at(here) && depth() == 5));
    EXPECT_TRUE(teleporting("uncursed", "answer 4 2").has("teleport control").always(stands_at({4, 2})));
    EXPECT_TRUE(
        teleporting("uncursed", "answer 20 0").has("teleport control").always(!stands_at({20, 0}) && !stands_at(here)));
    EXPECT_TRUE(teleporting("uncursed", "answer 4 2").has("teleport control; stunned").always(!asked(Topic::teleport)));
}

TEST(Teleport, ToAnotherLevelGoesAtMostThreeDown) {
    EXPECT_EQ(teleporting("cursed").values(depth(), 150), range_of(1, 8));
    EXPECT_TRUE(teleporting("cursed", "answer deep; answer 12").has("teleport control").always(depth() == 12));
    EXPECT_TRUE(teleporting("cursed", "answer 999").has("teleport control").always(depth() == plain_dungeon_depth));
}

TEST(Teleport, AtWillTakesALevelAndPower) {
    const Experiment trying = Experiment("teleport").has("teleportitis");
    EXPECT_TRUE(trying.with("hero.level = 11").always(stands_at(here)));
    EXPECT_TRUE(trying.with("hero.level = 12").always(!stands_at(here) && power() == 20 && nutrition() == 800));
}

TEST(Teleport, EndsWithALookAtTheSquare) {
    EXPECT_TRUE(Experiment("read a; answer 3 0", "scroll of teleportation")
                    .has("teleport control")
                    .items({3, 0}, "apple")
                    .always(says("You see here an apple"), 1));
}

TEST(Teleport, AtWillWorksAKnownTrapForNothing) {
    EXPECT_TRUE(Experiment("teleport")
                    .has("magic resistance")
                    .trap(here, "teleportation trap")
                    .prepared(showing_traps)
                    .always(!stands_at(here) && power() == 50, 3));
}

TEST(Teleport, AtWillNeedsFoodEvenByTheSpell) {
    EXPECT_TRUE(caster_of("teleport away", "teleport").with("hero.nutrition = 10").always(says("too feeble"), 1));
}

TEST(Teleport, ByChoiceShunsTrapsAndAllowsWaterToAFlier) {
    const auto aimed = Experiment("read a; answer 3 0", "scroll of teleportation");
    EXPECT_TRUE(aimed.has("teleport control").trap({3, 0}, "web").always(!stands_at({3, 0})));
    EXPECT_TRUE(aimed.has("teleport control").feature({3, 0}, "pool").always(says("astray"), 2));
    EXPECT_TRUE(aimed.has("teleport control; levitation").feature({3, 0}, "pool").always(stands_at({3, 0}), 2));
}

TEST(LevelTeleport, FromTheLastLevelRisesInsteadOfGoingDeeper) {
    EXPECT_TRUE(Experiment("read a", "cursed scroll of teleportation").with("depth = 26").has_odds(0.2, depth() == 26));
}

TEST(LevelTeleport, TakesTheNameOfAVisitedLevel) {
    EXPECT_TRUE(Experiment("move down; read a; answer stash", "cursed scroll of teleportation")
                    .has("teleport control")
                    .with("here = 'down stairs'")
                    .prepared([](Play& play) { play.level.annotation = play.game.texts.keep("Stash"); })
                    .always(depth() == 1, 1));
}

TEST(LevelTeleport, StaysInVladsTowerAndOnTheQuest) {
    Game game = taken_to(strong_game(), Site::vlad_1);
    EXPECT_EQ(level_at_depth(game, game.atlas->depths[Site::vlad_2]), game.atlas->address_of(Site::vlad_2));
    game = taken_to(game, Site::quest_halfway);
    game.saga.feats.add(Feat::quest_given);
    Play play(game);
    Values depths;
    for (int left = 200; left > 0; --left) depths.insert(random_depth(play));
    EXPECT_EQ(depths, range_of(game.atlas->branches[Branch::quest].top, game.atlas->branches[Branch::quest].bottom));
}

TEST(Teleport, RaisesARidersCorpse) {
    EXPECT_TRUE(Experiment("zap a east", "wand of teleportation")
                    .items(east, "Famine corpse")
                    .always(number_of(Species::famine), 1));
}

}  // namespace
}  // namespace naiad
