#include "rules/monsters/summoning.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Summoning, NastiesWaitToCastAndComeThoughExtinct) {
    Game game = sturdy("").with("hero.level = 30").run().game;
    for (const Species species : all_of<Species>) game.census.extinct.add(species);
    Play play(game);
    summon_nasties(play, Body(Species::arch_lich));
    EXPECT_TRUE(game.level.bodies.any([](const Body& body) { return !body.is_hero(); }));
    EXPECT_FALSE(game.level.bodies.any(
        [](const Body& body) { return !body.is_hero() && (body.cooldown < 1 || body.cooldown > 4); }));
    EXPECT_EQ(summon_foe(play, Species::vrock), nullptr);
}

}  // namespace
}  // namespace naiad
