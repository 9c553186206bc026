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

TEST(Ascension, IsWonInTheGameOf1990ByWayOfHell) {
    // With NAIAD_WINS=36 each role plays three seeds.
    std::vector<Role> roles(all_of<Role>.begin(), all_of<Role>.end());
    std::erase(roles, Role::monk);
    for (int game = 0; game < setting("NAIAD_WINS", 1); ++game) {
        const Role role = roles[static_cast<std::size_t>(game) % roles.size()];
        SCOPED_TRACE(std::string(name_of(role)) + ", seed " + std::to_string(game + 1));
        const Session session = played_to_the_end(champions_game(game + 1, role, nethack_3_0()));
        ASSERT_TRUE(session.game().has(Feat::ascension)) << predicament(session);
        for (const Feat feat : {Feat::gehennom, Feat::amulet, Feat::astral}) EXPECT_TRUE(session.game().has(feat));
        for (const Feat feat : {Feat::quest_given, Feat::invocation, Feat::planes})
            EXPECT_FALSE(session.game().has(feat));
        EXPECT_EQ(session.game().hero.deeds[Deed::wished], 0);
    }
}

}  // namespace
}  // namespace naiad
