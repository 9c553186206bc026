#include "session/scene/known_scene.hpp"

#include <gmock/gmock.h>

#include "session/driver/session.hpp"
#include "support/scenes.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string written(const Game& game) { return scene_text(known_scene(game)); }

TEST(KnownScene, HasWhatTheHeroKnowsAndNoMore) {
    const std::string text = written(run_text(R"(
here = "magic fountain"
place = [{at = [2, 0], monster = "peaceful gnome"}, {at = [0, 2], trap = "land mine"}, {at = [1, 1], feature = "sink"}]
do = ["engrave c x"]
[hero]
luck = 5
level = 3
skills = {"long sword" = "skilled"}
carrying = ["wielded blessed +3 long sword", "cursed potion of sleeping", "wand of sleep"])")
                                         .game);
    for (const std::string_view line :
         {R"(here = "fountain")", R"({at = [2, 0], monster = "peaceful gnome"})", R"({at = [1, 1], feature = "sink"})",
          "level = 3", "luck = 0", R"(skills = {long_sword = "skilled"})", R"("wielded unknown long sword")"})
        EXPECT_THAT(text, HasSubstr(line));
    for (const std::string_view secret : {"land mine", "magic", "sleeping", "+3", "cursed"})
        EXPECT_THAT(text, Not(HasSubstr(secret)));
}

TEST(KnownScene, NamesWhatTheNotebookHasLeft) {
    EXPECT_THAT(written(run_text("do = ['engrave a x']\nhero.carrying = ['wand of death']").game),
                HasSubstr("wand of sleep or wand of death"));
}

TEST(KnownScene, ReadsBackAsTheSameSituationInRealGames) {
    for (std::uint64_t seed = 1; seed <= 3 * known_rulesets().size(); ++seed) {
        Session session(NewGame{.seed = seed, .rules = known_rulesets()[seed % known_rulesets().size()]});
        for (int moves = 0; moves < 10 && !session.over() && session.question() == nullptr; ++moves)
            session.submit({.verb = Verb::explore});
        if (session.over() || session.question() != nullptr) continue;
        const std::string text = written(session.game());
        SCOPED_TRACE(text);
        const View was = session.view();
        const View is = Session(stage(read_scene(text, "written.toml"), 1)).view();
        EXPECT_EQ(is.pack.size(), was.pack.size());
        EXPECT_EQ(is.status.hit_points, was.status.hit_points);
        EXPECT_EQ(is.status.gold, was.status.gold);
        EXPECT_EQ(is.map[is.hero].ground, was.map[was.hero].ground);
    }
}

TEST(Scenes, GiveLevelsTheirHitPointsAndAKitNoPetIfAsked) {
    const std::string hero = "[hero]\nrole = 'valkyrie'\nkit = true\nlevel = 10\n";
    EXPECT_EQ(run_text(hero).game.hero_body().max_hit_points, 16);
    EXPECT_GT(run_text(hero + "grown = true").game.hero_body().max_hit_points, 40);
    EXPECT_EQ(run_text(hero).game.level.bodies.size(), 2);
    EXPECT_EQ(run_text(hero + "pet = false").game.level.bodies.size(), 1);
}

TEST(Scenes, DrawAnUnknownItemAnewForEachRun) {
    const auto is_cursed = [](const SceneRun& run) { return carried(run.game, 'a')->cursed(); };
    EXPECT_NEAR(share_of("hero.carrying = ['unknown potion']", 800, is_cursed), 1.0 / 8, 0.04);
    EXPECT_EQ(share_of("hero.carrying = ['potion']", 100, is_cursed), 0);
    const auto kind = [](const SceneRun& run) { return static_cast<int>(carried(run.game, 'a')->kind); };
    EXPECT_EQ(values_of("hero.carrying = ['unknown wand of sleep or wand of fire']", 50, kind).size(), 2);
}

TEST(Scenes, BattleUntilOneDies) {
    EXPECT_EQ(share_of("do = ['battle east']\nplace = [{at = [4, 0], monster = 'brown mold'}]\nhero.has = ['cold "
                       "resistance']\nhero.carrying = ['wielded +7 mace']",
                       10, having("monster.killed")),
              1);
    const SceneRun lost = run_text("do = ['battle east']\nplace = [{at = [1, 0], monster = 'minotaur'}]");
    EXPECT_TRUE(happened(lost, "fight.lost") && lost.game.ending);
    EXPECT_TRUE(said(run_text("do = ['battle east']"), "nobody there"));
}

}  // namespace
}  // namespace naiad
