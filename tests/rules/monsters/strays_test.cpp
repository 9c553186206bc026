#include "rules/monsters/strays.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(CatchingUp, TimeFreesAndSobers) {
    Game game = sturdy("").monster(east, "jackal").altered(east, confuse_it).altered(east, scare_it).run().game;
    Play play(game);
    Body& jackal = *play.level.body_at(play.hero().at + east);
    jackal.cooldown = 9;
    catch_up(play, jackal, 20);
    EXPECT_TRUE(jackal.has(Property::confusion) && jackal.flee_turns == 80 && jackal.cooldown == 0);
    catch_up(play, jackal, 1'000'000);
    EXPECT_FALSE(jackal.has(Property::confusion));
}

}  // namespace
}  // namespace naiad
