#include <gmock/gmock.h>

#include "support/experiments.hpp"
#include "support/scenes.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

TEST(Wizard, ReturnsSoonerOrLaterOnceHeHasBeenKilled) {
    const Game study = beside(Species::wizard_of_yendor, Site::wizard_3);
    Session session(study);
    while (count_monsters(session.game(), Species::wizard_of_yendor) > 0)
        session.submit(towards(Verb::fight, session.game(), Species::wizard_of_yendor));
    Game game = session.game();
    EXPECT_THAT(game.saga.harassment_turn - game.turn, testing::AllOf(testing::Ge(49), testing::Le(299)));
    int returns = 0;
    for (std::uint64_t trial = 0; trial < 120; ++trial) {
        game.streams.main = Stream{trial};
        game.saga.harassment_turn = game.turn + 1;
        returns += count_monsters(after(game, {{}, {}}).game(), Species::wizard_of_yendor);
    }
    EXPECT_NEAR(returns, 20, 15);
}

}  // namespace
}  // namespace naiad
