#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"
#include "support/monsters.hpp"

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
    const Experiment stealing =
        Experiment("fight east").with("hero.form = 'wood nymph'").monster(east, "hill orc", "orcish dagger");
    EXPECT_TRUE(stealing.sometimes(says("You steal ")));
    EXPECT_TRUE(Experiment("zap a self; answer jackal", "wand of polymorph; wielded 3 daggers")
                    .has("polymorph control")
                    .sometimes(says("daggers fall to")));
    EXPECT_TRUE(
        Experiment("eat a", "3 daggers").with("hero.form = 'rock mole'").always(says("You devour the dagger."), 1));
}

TEST(Theft, AThiefWorksFromTheOutsideIn) {
    const auto awake = [](Body& monster) {
        monster.moods.remove(Mood::asleep);
        monster.attitude = Attitude::hostile;
    };
    EXPECT_TRUE(sturdy("wait 2", "worn ring of conflict; worn leather gloves; wielded dagger")
                    .monster(east, "wood nymph")
                    .altered(east, awake)
                    .given(says("steals"))
                    .always(amount('a') == 1 && amount('b') == 1, 8));
    EXPECT_TRUE(sturdy("wait 2", "worn ring of adornment; apple; dagger; worn helmet")
                    .monster(east, "wood nymph")
                    .altered(east, awake)
                    .given(says("steals"))
                    .always(amount('a') == 0, 8));
    EXPECT_TRUE(sturdy("wait 4", "cockatrice corpse")
                    .monster(east, "wood nymph")
                    .altered(east, awake)
                    .given(says("steals"))
                    .always(on_level(ItemKind::statue) == 1, 2));
    EXPECT_TRUE(sturdy("wait 4", "apple")
                    .with("hero.form = 'water nymph'")
                    .monster(east, "wood nymph")
                    .altered(east, awake)
                    .always(amount('a') == 1, 6));
}

TEST(Theft, ALeprechaunPrefersTheLargerPile) {
    EXPECT_TRUE(sturdy("wait 3")
                    .with("hero.gold = 5")
                    .items(here, "90 gold pieces")
                    .monster(east, "leprechaun")
                    .altered(east, [](Body& monster) { monster.moods.remove(Mood::asleep); })
                    .given(says("hits"))
                    .always(!lying(here, ItemKind::gold_piece), 4));
}

TEST(Theft, AHeroNymphStripsAMonsterInASuit) {
    EXPECT_TRUE(champion_who("fight east")
                    .with("hero.form = 'water nymph'")
                    .monster(east, "soldier", "ring mail; dagger; apple")
                    .prepared(dressing(east))
                    .given(says("charmed"))
                    .always(in_pack(ItemKind::ring_mail) && in_pack(ItemKind::dagger) && in_pack(ItemKind::apple), 2));
}

TEST(Theft, ASuccubusTakesTheRingOfAdornment) {
    EXPECT_TRUE(sturdy("wait 6", "ring of adornment")
                    .with("hero.alignment = 'chaotic'; hero.alignment_record = 0")
                    .monster(east, "succubus")
                    .given(says("Time stands still"))
                    .always(amount('a') == 0 && standing() > 0, 2));
}

}  // namespace
}  // namespace naiad
