#include "rules/body/skills.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

constexpr Species large_target = Species::baluchitherium;
constexpr Species small_target = Species::aleax;

/// One blow that lands, by an unskilled hero, which takes 2 off any damage above 1.
Experiment striking(const std::string& carrying, const std::string& monster) {
    return Experiment("fight east", carrying)
        .with("hero.level = 30; depth = 26")
        .monster(east, "asleep " + monster)
        .given(!says("You miss"));
}

Fact volley() {
    return {[](const SceneRun& run) { return 10 - amount('a')(run); }};
}

TEST(Blows, HitByLevelLuckSkillAndArmor) {
    const auto swinging = [](const char* weapon) {
        return Experiment("fight east", weapon).monster(east, "asleep baluchitherium");
    };
    EXPECT_TRUE(swinging("wielded mace").has_odds(5.0 / 20, says("You hit")));
    EXPECT_TRUE(swinging("wielded +5 mace").with("hero.luck = 5").has_odds(15.0 / 20, says("You hit")));
}

TEST(Blows, DoDamageByTheTargetsSize) {
    EXPECT_TRUE(striking("wielded +2 long sword", "Aleax").spans(1, 8, wounds_of(small_target)));
    EXPECT_TRUE(striking("wielded +2 long sword", "baluchitherium").spans(1, 12, wounds_of(large_target)));
    EXPECT_TRUE(
        striking("wielded +2 long sword; worn gauntlets of power", "Aleax").spans(7, 14, wounds_of(small_target)));
    EXPECT_TRUE(striking("wielded +2 long sword; worn +3 ring of increase damage", "Aleax")
                    .spans(4, 11, wounds_of(small_target)));
    EXPECT_EQ(striking("", "Aleax").values(wounds_of(small_target)), (Values{1, 2}));
}

TEST(Blows, SilverAndBlessingsHurtTheUnholy) {
    EXPECT_TRUE(striking("wielded +2 silver saber", "ice devil").averages(4.5 + 10.5, wounds_of(Species::ice_devil)));
    EXPECT_TRUE(
        striking("wielded blessed +2 scimitar", "ice devil").averages(4.5 + 2.5, wounds_of(Species::ice_devil)));
    EXPECT_TRUE(striking("wielded +2 silver saber", "baluchitherium").averages(4.5, wounds_of(large_target)));
}

TEST(Blows, ACockatriceCorpseStonesWhateverItTouches) {
    EXPECT_TRUE(striking("worn leather gloves; wielded cockatrice corpse", "ogre")
                    .always(!number_of(Species::ogre) && lying(east, statue)));
    EXPECT_TRUE(Experiment("pickup").items(here, "cockatrice corpse").always(died_of("petrified")));
    EXPECT_TRUE(Experiment("remove a", "worn leather gloves; wielded cockatrice corpse").always(dead()));
    EXPECT_TRUE(striking("", "cockatrice").always(dead()));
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

TEST(Missiles, FlyByStrengthAndLauncher) {
    const std::string hall = "room = [41, 3]";
    EXPECT_TRUE(Experiment("throw a east", "dagger").with(hall).always(lying({6, 0}, dagger)));
    EXPECT_TRUE(Experiment("throw a east", "arrow").with(hall).always(lying({3, 0}, arrow)));
    EXPECT_TRUE(Experiment("quiver a; fire east", "arrow; wielded bow").with(hall).always(lying({7, 0}, arrow)));
    EXPECT_TRUE(Experiment("throw a east", "dagger").feature({2, 0}, "sink").always(lying({2, 0}, dagger)));
    EXPECT_TRUE(Experiment("throw a up", "dagger").always(wounds() && lying(here, dagger)));
    EXPECT_TRUE(Experiment("throw a east", "dagger").has("levitation").always(stands_at({-1, 0})));
}

TEST(Missiles, ComeInVolleysByRoleAndRace) {
    const Experiment archer("throw a east", "10 elven arrows; wielded elven bow");
    EXPECT_EQ(archer.values(volley()), Values{1});
    EXPECT_EQ(archer.with("hero.role = 'ranger'").values(volley()), range_of(1, 2));
    EXPECT_EQ(archer.with("hero.role = 'ranger'; hero.race = 'elf'").values(volley()), range_of(1, 3));
    EXPECT_EQ(Experiment("throw a east", "10 daggers").with("hero.role = 'rogue'").values(volley()), range_of(1, 2));
}

TEST(Missiles, BreakOrPoisonWhenTheyHit) {
    const auto hitting = [](const char* dart, const std::string& monster) {
        return Experiment("throw a east", dart).with("hero.level = 30").monster({2, 0}, "asleep " + monster);
    };
    EXPECT_TRUE(hitting("dart", "baluchitherium").has_odds(2.0 / 3, !on_level(dart)));
    EXPECT_TRUE(hitting("+2 dart", "baluchitherium").has_odds(1.0 / 4, !on_level(dart)));
    EXPECT_TRUE(hitting("poisoned dart", "baluchitherium").has_odds(0.1, !number_of(large_target)));
    EXPECT_TRUE(hitting("poisoned dart", "green dragon")
                    .always(number_of(Species::green_dragon) && wounds_of(Species::green_dragon) < 3, 50));
}

TEST(Missiles, AGemPleasesAUnicorn) {
    const Experiment gift = Experiment("throw a east", "ruby").monster({2, 0}, "asleep gray unicorn");
    EXPECT_TRUE(gift.always(natural_luck() == 1));
    EXPECT_TRUE(gift.with("hero.known = true").always(natural_luck() == 5));
}

TEST(Polearms, ReachTwoSquares) {
    const Experiment pounding = Experiment("apply a; answer 2 0", "wielded +5 halberd").with("hero.level = 30");
    EXPECT_TRUE(pounding.monster({2, 0}, "asleep baluchitherium").always(wounds_of(large_target) > 3));
    EXPECT_TRUE(Experiment("apply a; answer 1 0", "wielded halberd").always(says("Too close")));
    EXPECT_TRUE(Experiment("apply a; answer 3 0", "wielded halberd").always(says("Too far")));
}

TEST(Throwing, AWeaponInUseGoesIntoTheQuiverOnlyAfterAYes) {
    const auto slot_after = [](char letter, char reply) {
        Session session = Experiment("wield b; swap; wield a", "long sword; dagger").session();
        session.submit({.verb = Verb::quiver, .item = letter});
        session.answer({.key = reply});
        return carried(session.game(), letter)->slot;
    };
    EXPECT_EQ(slot_after('a', 'n'), Slot::weapon);
    EXPECT_EQ(slot_after('a', 'y'), Slot::quiver);
    EXPECT_EQ(slot_after('b', 'q'), Slot::spare_weapon);
    EXPECT_EQ(slot_after('b', 'y'), Slot::quiver);
}

TEST(Throwing, WhatIsPickedUpAgainRefillsAnEmptyQuiver) {
    const auto fetching = [](const char* weapon) {
        Session session = Experiment("throw a down", weapon).session();
        session.submit({.verb = Verb::pick_up});
        return session.view().pack.front().slot;
    };
    EXPECT_EQ(fetching("dagger"), Slot::quiver);
    EXPECT_EQ(fetching("mace"), Slot::none);
}

TEST(Artifacts, AddDamageAgainstTheirQuarry) {
    const std::pair<std::string, double> means[] = {{"Excalibur", 6.5 + 5.5},
                                                    {"Mjollnir", 2.5 + 12.5},
                                                    {"Giantslayer", 6.5},
                                                    {"Frost Brand", 2 * 8.5 - 2},
                                                    {"Grayswandir", 2 * 6.5 - 2}};
    for (const auto& [name, mean] : means)
        EXPECT_TRUE(striking("wielded +2 " + name, "baluchitherium").averages(mean, wounds_of(large_target)));
    EXPECT_TRUE(
        striking("wielded Vorpal Blade", "jabberwock").always(says("beheads") && !number_of(Species::jabberwock)));
    EXPECT_TRUE(striking("wielded Stormbringer", "baluchitherium").always(says("draws the life")));
}

TEST(Artifacts, DoNotDoubleWhatSilverAdds) {
    EXPECT_TRUE(
        striking("wielded +2 Grayswandir", "pit fiend").averages(2 * 6.5 - 2 + 10.5, wounds_of(Species::pit_fiend)));
}

TEST(Artifacts, OnlyStingAndOrcristComeByNaming) {
    const Fact artifact = item_is('a', [](const Item& item) { return item.artifact != Artifact::none; });
    EXPECT_TRUE(Experiment("name a Sting", "elven dagger").always(artifact, 1));
    EXPECT_TRUE(Experiment("name a Orcrist", "elven broadsword").always(artifact, 1));
    EXPECT_TRUE(Experiment("name b Sting; name a Sting", "elven dagger; elven dagger").always(!artifact, 1));
    EXPECT_TRUE(Experiment("name a Excalibur", "long sword").always(!artifact, 1));
}

TEST(Artifacts, BlastThoseOfTheWrongSide) {
    const auto lifting = [](const char* name) { return Experiment("pickup").items(here, name); };
    EXPECT_TRUE(lifting("Excalibur").averages(22, wounds()));
    EXPECT_TRUE(lifting("Excalibur").has("magic resistance").averages(11, wounds()));
    EXPECT_TRUE(lifting("Excalibur").with("hero.alignment = 'lawful'").always(!wounds()));
    EXPECT_TRUE(lifting("Grayswandir").has_odds(0.25, wounds()));
    EXPECT_TRUE(lifting("Sceptre of Might").always(says("evades") && !amount('a')));
}

TEST(Artifacts, AnswerAnInvocationAndThenRest) {
    EXPECT_TRUE(Experiment("invoke a", "Staff of Aesculapius")
                    .with("hero.role = 'healer'; hero.hp = 20; hero.max_hp = 100")
                    .always(wounds() == 40));
    EXPECT_TRUE(
        Experiment("invoke a; answer b; invoke a; answer b", "Platinum Yendorian Express Card; ring of protection")
            .always(enchantment('b') == 1 && says("ignoring you")));
    EXPECT_TRUE(
        Experiment("invoke a", "Heart of Ahriman").with("hero.role = 'barbarian'").always(is(Property::levitation)));
    EXPECT_TRUE(Experiment("invoke a; invoke a", "Heart of Ahriman")
                    .with("hero.role = 'barbarian'")
                    .always(!is(Property::levitation)));
}

TEST(Silver, SearsAVampireInAnyShape) {
    Game game = Experiment("", "wielded silver saber").monster(east, "vampire lord").session().game();
    Body& vampire = *game.level.body_at(scene_centre + east);
    vampire.form = Species::wolf;
    vampire.hit_points = vampire.max_hit_points = 500;
    vampire.set_timer(Property::helpless, 100);
    Session session(game);
    bool seared = false;
    for (int blows = 0; blows < 10; ++blows) {
        session.submit({.verb = Verb::fight, .direction = Direction::east});
        seared = seared || (said(session, "silver") && said(session, "wolf"));
    }
    EXPECT_TRUE(seared);
}

}  // namespace
}  // namespace naiad
