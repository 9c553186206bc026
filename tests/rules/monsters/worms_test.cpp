#include "support/item_scenes.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Worm, GrowsAsItCrawlsAndFillsItsSquares) {
    const Experiment crawling = sturdy("wait 150").with("room = [61, 15]").monster({28, 0}, "peaceful long worm");
    EXPECT_TRUE(crawling.always(of_monster(Species::long_worm, &Body::segments) > 4 && holds_together(), 3));
    const SceneRun run = crawling.run();
    for (const Segment& segment : run.game.level.segments())
        EXPECT_EQ(run.game.level.body_at(segment.at)->form, Species::long_worm);
}

TEST(Worm, IsCutSevenTimesInTenByABlade) {
    const Preparation stretch = [](Play& play) {
        const Point at = play.hero().at;
        Body& worm = *play.level.body_at(at + Point{1, -3});
        toughen(worm);
        worm.segments = 5;
        play.level.lay_tail(
            worm, std::vector{at + Point{1, -2}, at + Point{1, -1}, at + east, at + Point{1, 1}, at + Point{1, 2}});
    };
    const Experiment cut = champion_who("fight east", "wielded long sword")
                               .monster({1, -3}, "asleep long worm")
                               .prepared(stretch)
                               .given(holds_together());
    EXPECT_TRUE(cut.has_odds(0.7, of_monster(Species::long_worm, &Body::segments) == 2, 120));
    EXPECT_TRUE(cut.has_odds(0.7 / 3, number_of(Species::long_worm) == 2, 120));
    EXPECT_TRUE(champion_who("throw a east", "dagger")
                    .monster({1, -3}, "asleep long worm")
                    .prepared(stretch)
                    .has_odds(0.7, of_monster(Species::long_worm, &Body::segments) == 2, 120));
}

TEST(Worm, LeavesRoomForTheOtherMonstersOfAScene) {
    EXPECT_TRUE(Experiment("")
                    .monster({3, 0}, "long worm")
                    .monster({4, 0}, "newt")
                    .monster({2, 0}, "newt")
                    .monster({3, 1}, "newt")
                    .always(number_of(Species::newt) == 3 && holds_together(), 40));
}

}  // namespace
}  // namespace naiad
