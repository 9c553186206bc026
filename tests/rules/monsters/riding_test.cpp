#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

Experiment rider(std::string_view commands) {
    return Experiment(commands, "saddle")
        .with("hero.role = 'knight'; hero.level = 10; map = '@.'")
        .monster(east, "tame warhorse");
}

Fact riding() {
    return {[](const SceneRun& run) { return run.game.level.steed() != nullptr; }};
}

TEST(Riding, NeedsASaddleAndPutsTheSteedBackAfterwards) {
    EXPECT_TRUE(rider("ride east").always(says("not saddled")));
    EXPECT_TRUE(rider("apply a east; ride east").always(riding() && !number_of(warhorse) && stands_at(east)));
    EXPECT_TRUE(rider("apply a east; ride east; ride")
                    .always(!riding() && monster_is(warhorse, Attitude::tame) && on_level(ItemKind::saddle)));
}

TEST(Riding, LendsTheSteedsSpeed) {
    const auto turns_for = [](const std::string& start) {
        std::string commands = start;
        for (int laps = 0; laps < 10; ++laps) commands += "; move west; move east";
        return rider(commands).run().game.turn;
    };
    EXPECT_LE(turns_for("apply a east; ride east"), 13);
}

TEST(Riding, EndsWhenTheSteedIsGenocided) {
    EXPECT_TRUE(Experiment("apply a east; ride east; read b; answer warhorse", "saddle; scroll of genocide")
                    .with("hero.role = 'knight'; hero.level = 10; map = '@.'")
                    .monster(east, "tame warhorse")
                    .always(says("You mount") && !riding() && !number_of(warhorse) && on_level(ItemKind::saddle)));
}

}  // namespace
}  // namespace naiad
