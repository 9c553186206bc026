#include "rules/combat/monster_missiles.hpp"
#include "support/item_scenes.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(MonsterMissiles, MostDartsThatHitAreLost) {
    EXPECT_TRUE(sturdy("wait 6")
                    .with("map = ['-------', '|@.}}.|', '-------']")
                    .monster({4, 0}, "kobold", "dart")
                    .given(says("hits you"))
                    .has_odds(1.0 / 3, on_level(ItemKind::dart), 100));
}

TEST(MonsterMissiles, AHeroWhoWalksAwayIsSeldomShotAt) {
    const auto after = [](std::string_view step) {
        return sturdy(std::string(step) + "; wait")
            .with("map = ['---------', '|.@.}}..|', '---------']")
            .monster({4, 0}, "Woodland-elf", "9 darts")
            .feature({5, 0}, "wall");
    };
    EXPECT_TRUE(after("move east").always(says("throws"), 4));
    EXPECT_TRUE(after("move west").has_odds(1.0 / 3, says("throws"), 90));
}

TEST(MonsterMissiles, ABoulderOnlyHindersTheAim) {
    const Experiment behind = sturdy("wait 9")
                                  .with("map = ['-------', '|@..}.|', '-------']")
                                  .items({2, 0}, "boulder")
                                  .monster({4, 0}, "Woodland-elf", "9 darts");
    EXPECT_TRUE(behind.sometimes(says("dart")));
    SceneRun run = behind.run();
    Play play(run.game);
    Body& elf = *play.level.body_at(run.origin + Point{4, 0});
    elf.believed_hero = run.origin;
    int chances = 0;
    for (int turn = 0; turn < 900; ++turn) chances += is_lined_up(play, elf, play.hero()) ? 1 : 0;
    EXPECT_NEAR(chances, 600, 55);
}

TEST(MonsterMissiles, EggsComeFirstAndRocksNeedASling) {
    EXPECT_TRUE(sturdy("wait 4")
                    .with("map = ['-------', '|@.}}.|', '-------']")
                    .monster({4, 0}, "Woodland-elf", "dagger; cockatrice egg")
                    .sometimes(says("You are slowing down")));
    EXPECT_TRUE(sturdy("wait 6")
                    .with("map = ['-------', '|@.}}.|', '-------']")
                    .monster({4, 0}, "Woodland-elf", "5 rocks")
                    .always(!says("throws"), 2));
    EXPECT_TRUE(sturdy("wait 6")
                    .with("map = ['-------', '|@.}}.|', '-------']")
                    .monster({4, 0}, "Woodland-elf", "5 rocks; sling")
                    .always(says("shoots"), 2));
}

TEST(MonsterMissiles, AVolleyIsCountedAndNamedByItsLooks) {
    const Experiment archer = Experiment("wait 4")
                                  .monster({6, 0}, "Uruk-hai", "orcish bow; 20 poisoned orcish arrows")
                                  .given(says("was poisoned"));
    EXPECT_TRUE(archer.always(says("shoots 2 ") && !says("orcish arrow")));
}

}  // namespace
}  // namespace naiad
