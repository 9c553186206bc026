#include <gtest/gtest.h>

#include "rules/magic/spell.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

/// By a wizard who is good enough to bring any spell off now and then.
Experiment casting(const std::string& spell, const std::string& rest = "", const std::string& carrying = "") {
    return Experiment("cast " + spell + " " + rest, carrying)
        .with("hero.role = 'wizard'; hero.int = 25; hero.level = 30; hero.spells = '" + spell + "'; room = [41, 5]")
        .given(!says("You fail"));
}

int chance_of(ItemKind book, const std::string& carrying, int intelligence = 18) {
    const Experiment wizard =
        Experiment("", carrying).with("hero.role = 'wizard'; hero.int = " + std::to_string(intelligence));
    return casting_chance(wizard.run().game, book);
}

TEST(Casting, ASpellIsForgottenAfter20000Turns) {
    Game game = Experiment("").with("hero.spells = 'light'").run().game;
    game.turn += 20'000;
    Session session(game);
    session.submit({.verb = Verb::cast, .text = "light"});
    EXPECT_TRUE(said(session, "twisted"));
    EXPECT_EQ(session.game().hero.power, 50);
}

TEST(Casting, FailureGrowsWithLevelAndMetal) {
    EXPECT_EQ(chance_of(book_of_force_bolt, ""), 100);
    EXPECT_EQ(chance_of(book_of_force_bolt, "", 10), 87);
    EXPECT_EQ(chance_of(book_of_haste_self, ""), 9);
    EXPECT_EQ(chance_of(book_of_finger_of_death, ""), 0);
    EXPECT_EQ(chance_of(book_of_force_bolt, "worn plate mail"), 57);
    EXPECT_EQ(chance_of(book_of_force_bolt, "worn large shield"), 25);
    EXPECT_EQ(chance_of(book_of_force_bolt, "worn leather armor; worn helm of brilliance"), 100);
}

TEST(Casting, CostsPowerAndFood) {
    const Experiment novice = Experiment("cast light").with("hero.spells = 'light'");
    EXPECT_TRUE(novice.given(!says("You fail")).always(power() == 45 && nutrition() == 890));
    EXPECT_TRUE(novice.has("confusion").always(says("You fail") && power() == 48));
    EXPECT_TRUE(novice.with("hero.pw = 4").always(says("enough energy") && nutrition() == 900));
    EXPECT_TRUE(novice.with("hero.nutrition = 10").always(power() == 50));
    EXPECT_TRUE(casting("haste self").always(power() == 35 && nutrition() == 900));
}

TEST(Casting, SpellsOnTheCaster) {
    const std::pair<std::string, Property> gifts[] = {{"haste self", Property::very_fast},
                                                      {"levitation", Property::levitation},
                                                      {"invisibility", Property::invisibility}};
    for (const auto& [spell, property] : gifts) EXPECT_TRUE(casting(spell).always(is(property), 3));
    EXPECT_TRUE(casting("cure blindness").has("blindness").always(!is(Property::blindness)));
    EXPECT_TRUE(casting("healing", "self").with("hero.hp = 50; hero.max_hp = 100").averages(35, wounds()));
    EXPECT_TRUE(casting("protection").always(hero_armor() == 5));
    EXPECT_TRUE(casting("remove curse", "", "worn cursed fedora").always(!cursed('a')));
    EXPECT_TRUE(casting("jumping", "; answer 2 0").always(stands_at({2, 0})));
}

TEST(Casting, SpellsOnMonsters) {
    const auto at_ogre = [](const char* spell, const char* direction) {
        return casting(spell, direction).monster(east, "asleep ogre");
    };
    const Species ogre = Species::ogre;
    EXPECT_TRUE(at_ogre("charm monster", "").always(monster_is(ogre, Attitude::tame)));
    EXPECT_TRUE(at_ogre("cause fear", "").always(monster_is(ogre, Mood::fleeing)));
    EXPECT_TRUE(at_ogre("slow monster", "east").always(monster_has(ogre, Property::slow)));
    EXPECT_TRUE(at_ogre("sleep", "east").given(says("hits")).always(monster_has(ogre, Property::helpless)));
    EXPECT_TRUE(at_ogre("finger of death", "east").given(says("hits")).always(!number_of(ogre), 3));
    EXPECT_TRUE(casting("fireball", "east")
                    .monster({4, 0}, "asleep newt")
                    .monster({4, 1}, "asleep gecko")
                    .always(!number_of(Species::gecko) && !wounds()));
}

TEST(Casting, SpellsOnTheDungeon) {
    EXPECT_TRUE(casting("dig", "north").always(terrain_is({0, -3}, Terrain::doorway)));
    EXPECT_TRUE(
        casting("wizard lock", "east").feature(east, "open door").always(terrain_is(east, Terrain::closed_door)));
    EXPECT_TRUE(casting("stone to flesh", "east").items(east, "boulder").sometimes(lying(east, huge_chunk_of_meat)));
}

TEST(Casting, EverySpellCanBeCastAtItsPrice) {
    for (const ItemInfo& book : kinds_between(book_of_dig, book_of_stone_to_flesh)) {
        if (!book.exists()) continue;
        EXPECT_TRUE(casting(std::string(book.name), "east").always(power() == 50 - 5 * book.spell_level, 1));
    }
}

TEST(Casting, NeverFeedsAStarvingHero) {
    EXPECT_TRUE(Experiment("cast detect food")
                    .with("hero.spells = ['detect food']; hero.pw = 50; hero.nutrition = 1")
                    .always(nutrition() < 2));
}

TEST(Casting, StandsInForAbilities) {
    EXPECT_TRUE(caster_of("teleport away", "teleport; answer 3 0")
                    .given(!says("fail"))
                    .always(power() < 200 && !stands_at(here)));
    EXPECT_TRUE(caster_of("jumping", "jump; answer 2 0").always(stands_at({2, 0})));
    EXPECT_TRUE(caster_of("turn undead", "turn east").given(!says("fail")).always(power() < 200));
}

TEST(Casting, MayBeDrainedByTheAmulet) {
    EXPECT_TRUE(caster_of("light", "cast light", "Amulet of Yendor")
                    .prepared([](Play& play) { play.you.power = 5; })
                    .always(!says("lit field") && power() < 5));
}

TEST(Casting, NeedsAHandAVoiceAndABearableLoad) {
    EXPECT_TRUE(caster_of("light", "cast light", "wielded cursed two-handed sword").always(power() == 200, 1));
    EXPECT_TRUE(
        caster_of("light", "cast light").with("hero.form = 'killer bee'").always(says("cannot form the words"), 1));
    EXPECT_TRUE(
        caster_of("light", "cast light; wait", "10 loadstones").always(says("so much stuff") && !says("lit field"), 1));
}

TEST(Casting, WarnsOfFadingAndBackfiresByLevel) {
    const auto with_left = [](int turns) {
        return caster_of("magic missile", "cast magic missile east").prepared([turns](Play& play) {
            play.you.spells[0].learnt_on_turn = 1 + turns - 20'000;
        });
    };
    EXPECT_TRUE(with_left(2001).always(!says("mind"), 1));
    EXPECT_TRUE(with_left(2000).always(says("no longer fresh"), 1));
    EXPECT_TRUE(with_left(100).always(says("all but gone"), 1));
    EXPECT_TRUE(with_left(0).has_odds(0.4, turns_of(Property::confusion) == 9));
    EXPECT_TRUE(with_left(0).has_odds(0.1, turns_of(Property::stunned) == 9));
}

TEST(Casting, AFireballAtOneselfIsASmallerBlast) {
    EXPECT_TRUE(caster_of("fireball", "cast fireball self").given(!says("fail")).always(wounds() > 0 && wounds() < 8));
}

TEST(Casting, ASkilledFireballBurstsAtTheFirstObstacle) {
    const Experiment aimed = caster_of("fireball", "cast fireball; answer 8 0")
                                 .has("telepathy; blindness")
                                 .prepared(skilled_in(info(ItemKind::book_of_fireball).skill, Proficiency::skilled))
                                 .with("map = ['-----------', '|@...|....|', '-----------']");
    EXPECT_TRUE(aimed.monster({8, 0}, "asleep baluchitherium")
                    .monster({3, 0}, "asleep mastodon")
                    .altered({3, 0}, toughen)
                    .always(!wounds_of(Species::baluchitherium) && wounds_of(Species::mastodon), 3));
}

}  // namespace
}  // namespace naiad
