#include <gtest/gtest.h>

#include "rules/body/skills.hpp"
#include "support/experiments.hpp"
#include "support/fights.hpp"

namespace naiad {
namespace {

TEST(Skills, GrowWithPracticeAndCostSlots) {
    const auto practised = [](int level, int hits) {
        Game game = Experiment("").with("hero.level = " + std::to_string(level)).run().game;
        game.hero.practice[Skill::dagger] = hits;
        return game;
    };
    EXPECT_FALSE(can_advance(practised(2, 19), Skill::dagger));
    EXPECT_FALSE(can_advance(practised(1, 20), Skill::dagger));

    Session session(practised(3, 80));
    session.submit({.verb = Verb::enhance});
    session.answer({.picks = {{.option = 0}}});
    EXPECT_EQ(session.game().hero.skills[Skill::dagger], Proficiency::basic);
    EXPECT_FALSE(can_advance(session.game(), Skill::dagger));
    EXPECT_EQ(striking("wielded +2 dagger", "ogre").run().game.hero.practice[Skill::dagger], 1);
}

}  // namespace
}  // namespace naiad
