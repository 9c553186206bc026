#include <gtest/gtest.h>

#include "rules/combat/arming.hpp"
#include "rules/combat/weapon.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Blows, HitByLevelLuckSkillAndArmor) {
    const auto swinging = [](const char* weapon) {
        return Experiment("fight east", weapon).monster(east, "asleep baluchitherium");
    };
    EXPECT_TRUE(swinging("wielded mace").has_odds(5.0 / 20, says("You hit")));
    EXPECT_TRUE(swinging("wielded +5 mace").with("hero.luck = 5").has_odds(15.0 / 20, says("You hit")));
}

TEST(TwoWeapons, StrikeTwiceIfTheRoleAllows) {
    const Experiment armed = Experiment("wield b; swap; wield a; twoweapon; fight east", "+9 katana; +9 short sword")
                                 .monster(east, "asleep baluchitherium");
    const Measure swings = [](const SceneRun& run) {
        const std::string lines = transcript(run);
        int count = 0;
        for (const char* verb : {"You hit", "You miss"}) {
            for (std::size_t at = lines.find(verb); at != std::string::npos; at = lines.find(verb, at + 1)) ++count;
        }
        return count;
    };
    EXPECT_EQ(armed.with("hero.role = 'samurai'").has("stealth").values(swings, 10), Values{2});
    EXPECT_EQ(armed.with("hero.role = 'wizard'").has("stealth").values(swings, 10), Values{1});
}

TEST(HeroMelee, KnightsAndSamuraiKeepTheirCodes) {
    EXPECT_TRUE(champion_who("fight east")
                    .with("hero.role = 'knight'; hero.alignment = 'lawful'")
                    .monster(east, "asleep troll")
                    .altered(east, toughen)
                    .always(standing() == 9, 1));
    EXPECT_TRUE(champion_who("fight east")
                    .with("hero.role = 'samurai'")
                    .monster(east, "peaceful troll")
                    .altered(east, toughen)
                    .always(standing() == 8, 1));
}

TEST(HeroMelee, StrengthDoesNotHurtAShade) {
    EXPECT_TRUE(champion_who("fight east", "wielded long sword")
                    .with("hero.str = 118")
                    .monster(east, "shade")
                    .always(wounds_of(Species::shade) == 0, 4));
    EXPECT_TRUE(champion_who("fight east", "wielded silver saber")
                    .monster(east, "shade")
                    .always(wounds_of(Species::shade) > 0, 4));
}

TEST(HeroMelee, AParalysedPetIsSeldomSwapped) {
    EXPECT_TRUE(sturdy("move east")
                    .monster(east, "tame dog")
                    .altered(east, [](Body& dog) { dog.set_timer(Property::helpless, 9); })
                    .has_odds(1.0 / 7, stands_at(east)));
}

TEST(HeroMelee, AWarningIsAttackedAtOnce) {
    EXPECT_TRUE(champion_who("move east", "wielded katana")
                    .has("blindness; warning")
                    .monster(east, "troll")
                    .always(wounds_of(Species::troll) > 0, 3));
}

TEST(HeroMelee, AnUnfitWeaponIsRemarkedOnce) {
    EXPECT_TRUE(
        champion_who("wield a; fight east", "bow").monster(east, "asleep troll").always(says("not made for it"), 1));
    EXPECT_TRUE(sturdy("fight east", "worn plate mail")
                    .with("hero.role = 'monk'; hero.level = 20")
                    .monster(east, "asleep jackal")
                    .sometimes(says("Your armor gets in your way")));
}

TEST(HeroMelee, ALevelTellsOfAFreeSlot) {
    EXPECT_TRUE(Experiment("quaff a", "potion of gain level")
                    .prepared([](Play& play) { play.you.practice[Skill::dagger] = 50; })
                    .given(says("Welcome"))
                    .always(says("more confident"), 1));
}

TEST(HeroMelee, StormbringerAndCleaverSpareNoFriend) {
    EXPECT_TRUE(champion_who("move east", "wielded Stormbringer")
                    .with("hero.alignment = 'chaotic'")
                    .monster(east, "tame troll")
                    .always(wounds_of(Species::troll) > 0 || number_of(Species::troll) == 0, 2));
    EXPECT_TRUE(champion_who("fight east", "wielded Cleaver")
                    .monster(east, "troll")
                    .monster({1, 1}, "tame mastodon")
                    .always(wounds_of(Species::mastodon) > 0, 2));
}

TEST(HeroMelee, ALeprechaunDodges) {
    EXPECT_TRUE(champion_who("fight east")
                    .monster(east, "leprechaun")
                    .altered(east, [](Body& monster) { monster.moods.remove(Mood::asleep); })
                    .has_odds(1.0 / 7, stands_at(east)));
}

TEST(HeroMelee, AMasterStaggersAndASamuraiShatters) {
    EXPECT_TRUE(
        champion_who("fight east")
            .monster(east, "hobbit")
            .altered(east, toughen)
            .prepared([](Play& play) { play.you.skills[Skill::bare_hands] = Proficiency::grand_master; })
            .sometimes(monster_stands(Species::hobbit, {2, 0}) && monster_has(Species::hobbit, Property::stunned)));
    EXPECT_TRUE(
        champion_who("fight east", "wielded two-handed sword")
            .monster(east, "soldier", "mace")
            .altered(east, toughen)
            .prepared([](Play& play) {
                play.you.skills[Skill::two_handed_sword] = Proficiency::expert;
                draws_weapon(play, *play.level.body_at(play.hero().at + east));
            })
            .has_odds(1.0 / 40, !on_level(ItemKind::mace) && !monster_holds(Species::soldier, ItemKind::mace), 400));
}

TEST(HeroMelee, ATridentIsForSwimmersAndASwingMayFree) {
    Game game = sturdy("", "trident").feature(east, "pool").monster(east, "shark").run().game;
    EXPECT_EQ(weapon_accuracy(game.level, *carried(game, 'a'), *game.level.body_at(game.hero_body().at + east)), 4);
    EXPECT_TRUE(sturdy("fight east")
                    .monster(east, "troll")
                    .altered(east, [](Body& troll) { troll.set_timer(Property::helpless, 99); })
                    .has_odds(0.1, !monster_has(Species::troll, Property::helpless)));
}

TEST(HeroMelee, AnySilverSearsAndOwnEggsCostLuck) {
    EXPECT_TRUE(champion_who("fight east", "wielded Bell of Opening")
                    .monster(east, "vrock")
                    .altered(east, toughen)
                    .sometimes(wounds_of(Species::vrock) > 12));
    EXPECT_TRUE(champion_who("fight east", "wielded egg")
                    .monster(east, "troll")
                    .prepared([](Play& play) { play.in_slot(Slot::weapon)->flags.add(ItemFlag::own); })
                    .always(natural_luck() == -1, 2));
}

TEST(HeroMelee, ADemonsBlowMayBringHelpAndAHugHolds) {
    EXPECT_TRUE(champion_who("fight east")
                    .with("hero.form = 'vrock'")
                    .monster(east, "troll")
                    .altered(east, toughen)
                    .sometimes(monster_is(Species::vrock, Attitude::tame)));
    EXPECT_TRUE(champion_who("fight east; wait 6")
                    .with("hero.form = 'large mimic'")
                    .monster(east, "jackal")
                    .altered(east, toughen)
                    .altered(east, scare_it)
                    .given(says("take hold"))
                    .always(monster_stands(Species::jackal, east), 3));
}

TEST(HeroMelee, AFormWithManyArmsUsesTheSpareWeapon) {
    EXPECT_TRUE(champion_who("wield a; swap; wield b; fight east", "silver saber; mace")
                    .with("hero.form = 'marilith'")
                    .monster(east, "asleep werewolf")
                    .altered(east, toughen)
                    .sometimes(says("silver")));
}

}  // namespace
}  // namespace naiad
