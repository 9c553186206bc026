#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Bribery, ASoldierTakesEnoughGold) {
    EXPECT_TRUE(sturdy("throw $ east")
                    .with("hero.gold = 200; hero.str = 18")
                    .monster(east, "soldier")
                    .has_odds(2.0 / 3, monster_is(Species::soldier, Attitude::peaceful), 90));
    EXPECT_TRUE(sturdy("throw $ east")
                    .with("hero.gold = 200; hero.str = 18")
                    .monster(east, "captain")
                    .always(monster_holds(Species::captain, ItemKind::gold_piece) &&
                                monster_is(Species::captain, Attitude::hostile),
                            4));
}

TEST(Bribery, APrinceBargainsWhenSpokenToAndGreetsADemon) {
    EXPECT_TRUE(sturdy("chat east")
                    .with("hero.gold = 1000")
                    .monster(east, "peaceful Geryon")
                    .has("see invisible")
                    .always(says("demands"), 1));
    EXPECT_TRUE(sturdy("chat east")
                    .with("hero.form = 'succubus'")
                    .monster(east, "peaceful Geryon")
                    .always(says("one of the family") && monster_is(Species::geryon, Attitude::peaceful), 1));
}

}  // namespace
}  // namespace naiad
