#include <gtest/gtest.h>

#include "support/champion.hpp"
#include "support/dungeons.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

void expect_win(std::uint64_t seed, Role role, const Ruleset& rules = {}) {
    SCOPED_TRACE(std::string(name_of(role)) + ", seed " + std::to_string(seed));
    const Session session = played_to_the_end(champions_game(seed, role, rules));
    ASSERT_TRUE(session.over()) << predicament(session);
    ASSERT_EQ(session.view().epilogue->cause, "ascended") << predicament(session);
    for (const Feat feat : {Feat::quest_given, Feat::bell, Feat::gehennom, Feat::candelabrum, Feat::book,
                            Feat::invocation, Feat::amulet, Feat::planes, Feat::astral, Feat::ascension})
        EXPECT_TRUE(session.game().has(feat)) << name_of(feat);
    EXPECT_EQ(session.game().hero.deeds[Deed::wished], 0);
}

TEST(Ascension, IsWonFromTheFirstLevelThroughOrdinaryCommands) {
    // With NAIAD_WINS=39 each role plays three seeds.
    for (int game = 0; game < setting("NAIAD_WINS", 1); ++game)
        expect_win(game + 1, all_of<Role>[game % count_of<Role>]);
}

TEST(Ascension, IsWonUnderFive) {
    for (int game = 0; game < setting("NAIAD_WINS", 1); ++game)
        expect_win(game + 1, all_of<Role>[game % count_of<Role>], *ruleset_named("5.0"));
}

}  // namespace
}  // namespace naiad
