#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

TEST(MonsterAttack, ThievesTakeAndFlee) {
    EXPECT_TRUE(beside("wood nymph", "dagger", "wait 2")
                    .given(says("steals"))
                    .always(amount('a') == 0 && monster_is(wood_nymph, Mood::fleeing)));
    EXPECT_TRUE(beside("leprechaun").with("hero.gold = 200").sometimes(in_pack(ItemKind::gold_piece) < 200));
    EXPECT_TRUE(beside("monkey", "worn plate mail").always(in_use('a')));
}

TEST(MonsterAttack, ANymphStripsAHeroWhoIsBusyWithArmorAndAMonkeyRunsAtOnce) {
    const Experiment dressed("wait 3", "worn plate mail; apple; pear");
    EXPECT_TRUE(dressed.monster(east, "wood nymph").sometimes(!amount('a') && !amount('b') && !amount('c')));
    EXPECT_TRUE(Experiment("wait 2", "apple").monster(east, "monkey").given(says("steals")).always(!says("bites")));
}

TEST(MonsterAttack, ANymphIsGoneOnceTheHeroIsOutOfTheArmor) {
    const Experiment helmeted = Experiment("wait 2", "worn helmet; apple; pear; orange").monster(east, "wood nymph");
    EXPECT_TRUE(helmeted.given(!amount('a')).always(monster_is(wood_nymph, Mood::fleeing)));
}

TEST(Entangled, VerbsAgreeWithAHeroWhoStealsAndWithAStackThatFalls) {
    const Experiment stealing = Experiment("wait; fight east")
                                    .with("hero.form = 'wood nymph'")
                                    .monster({2, 0}, "hill orc")
                                    .items(east, "orcish dagger");
    EXPECT_TRUE(stealing.sometimes(says("You steal ")));
    EXPECT_TRUE(Experiment("zap a self; answer jackal", "wand of polymorph; wielded 3 daggers")
                    .has("polymorph control")
                    .sometimes(says("daggers fall to")));
    EXPECT_TRUE(
        Experiment("eat a", "3 daggers").with("hero.form = 'rock mole'").always(says("You devour the dagger."), 1));
}

}  // namespace
}  // namespace naiad
