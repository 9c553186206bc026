// What 5.0 has by its tables of items, artifacts and roles, and the finer points of its switches.
#include <gtest/gtest.h>

#include "rules/body/conditions.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/skills.hpp"
#include "rules/gods/favours.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/magic/spell.hpp"
#include "rules/turn/new_game.hpp"
#include "rules/turn/turn.hpp"
#include "session/spoilers/figures.hpp"
#include "support/item_scenes.hpp"
#include "world/query/flames.hpp"
#include "world/query/measures.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment under_5_0(std::string_view commands, std::string_view carrying = "") {
    return Experiment(commands, carrying).with("rules = '5.0'");
}

Experiment champion_of_5_0(std::string_view commands, std::string_view carrying) {
    return champion_who(commands, carrying).with("rules = '5.0'");
}

Game begun_in_5_0(Role role, std::uint64_t seed) {
    return start_game({.seed = seed, .rules = *ruleset_named("5.0"), .character = {.role = role}});
}

Fact earned() {
    return of_game([](const Game& game) { return game.hero.experience; });
}

TEST(ItemsOfFive, HaveOddsThatAddUp) {
    for (const auto& [item_class, total] : {std::pair{ItemClass::weapon, 1002},
                                            {ItemClass::armor, 1000},
                                            {ItemClass::amulet, 1000},
                                            {ItemClass::potion, 1000},
                                            {ItemClass::spellbook, 1000},
                                            {ItemClass::wand, 1000}}) {
        int sum = 0;
        for (const ItemInfo& row : catalogues[Edition::nethack_5_0].of(item_class)) sum += row.probability;
        EXPECT_EQ(sum, total) << name_of(item_class);
    }
}

TEST(ItemsOfFive, HaveTheirOwnFigures) {
    const auto& items = catalogues[Edition::nethack_5_0].items;
    EXPECT_EQ(items[book_of_sleep].spell_level, 3);
    EXPECT_EQ(items[book_of_confuse_monster].spell_level, 1);
    EXPECT_EQ(items[book_of_charm_monster].spell_level, 5);
    EXPECT_EQ(items[pick_axe].to_hit, 4);
    EXPECT_EQ(items[grappling_hook].to_hit, 4);
    EXPECT_TRUE(under_5_0("look", "worn helm of caution; worn shield of drain resistance")
                    .always(is(Property::warning) && is(Property::drain_resistance), 1));
    EXPECT_TRUE(under_5_0("look", "worn shield of shock resistance").always(is(Property::shock_resistance), 1));
}

TEST(ItemsOfFive, HaveTheirNewNamesInTheSpoilers) {
    const Table table = item_figures(Edition::nethack_5_0);
    EXPECT_TRUE(std::ranges::any_of(table.rows, [](const auto& row) { return row[1] == Field("enormous meatball"); }));
}

TEST(ItemsOfFive, CanBeWishedForThereAndNowhereElse) {
    for (const ItemKind kind :
         {silver_mace, helm_of_caution, gold_dragon_scale_mail, gold_dragon_scales, shield_of_shock_resistance,
          amulet_of_flying, book_of_chain_lightning, wand_of_stasis}) {
        EXPECT_TRUE(under_5_0("wish " + full_name(kind)).always(in_pack(kind) == 1, 1)) << full_name(kind);
        EXPECT_TRUE(Experiment("wish " + full_name(kind)).always(in_pack(kind) == 0, 1)) << full_name(kind);
    }
}

TEST(ItemsOfFive, TheCrystalHelmetAndTheWoodenShieldsAreNotShuffled) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const Game game = begun_in_5_0(Role::tourist, seed);
        EXPECT_EQ(looks_of(game, helm_of_brilliance).appearance, "crystal helmet");
        EXPECT_NE(looks_of(game, helm_of_caution).appearance, "crystal helmet");
        EXPECT_EQ(game.catalogue().kinds_that_look_like(small_shield).size(), 3U);
    }
}

TEST(ItemsOfFive, DragonArmorHasASecondProperty) {
    const std::pair<std::string, Property> seconds[] = {
        {"black", Property::drain_resistance}, {"blue", Property::very_fast},
        {"orange", Property::free_action},     {"red", Property::infravision},
        {"white", Property::slow_digestion},   {"yellow", Property::stoning_resistance}};
    for (const auto& [colour, property] : seconds) {
        EXPECT_TRUE(under_5_0("look", "worn " + colour + " dragon scales").always(is(property), 1));
        EXPECT_TRUE(Experiment("look", "worn " + colour + " dragon scale mail").always(!is(property), 1));
    }
    EXPECT_TRUE(under_5_0("look", "worn green dragon scale mail")
                    .prepared([](Play& play) { make_sick(play, Sickness::disease, 9, ""); })
                    .always(!is(Property::sick), 1));
}

TEST(ItemsOfFive, GoldDragonArmorShinesAndKeepsTheMindClear) {
    const Fact glow = of_game([](const Game& game) {
        int radius = 0;
        while (flame_light(game.level)->has(game.hero_body().at + Point{radius + 1, 0})) ++radius;
        return radius;
    });
    EXPECT_TRUE(under_5_0("quaff b", "worn gold dragon scales; potion of hallucination")
                    .always(!is(Property::hallucination), 1));
    EXPECT_TRUE(under_5_0("look", "worn blessed gold dragon scale mail").always(glow == 4, 1));
    EXPECT_TRUE(under_5_0("look", "worn cursed gold dragon scales").always(glow == 1, 1));
}

TEST(ItemsOfFive, AGoldDragonLeavesItsScales) {
    EXPECT_TRUE(champion_of_5_0("fight east", "")
                    .monster(east, "gold dragon")
                    .altered(east, hurt_badly)
                    .has_odds(1.0 / 3, on_level(gold_dragon_scales)));
}

TEST(ItemsOfFive, TheAmuletsGuardAndLift) {
    const Fact cancellation = of_game([](const Game& game) { return magic_cancellation(game, game.hero_body()); });
    EXPECT_TRUE(under_5_0("look", "worn amulet of guarding").always(hero_armor() == 8 && cancellation == 2, 1));
    EXPECT_TRUE(under_5_0("move east", "worn amulet of flying").feature(east, "pool").always(stands_at(east), 1));
}

TEST(ItemsOfFive, StasisHoldsEveryoneInPlace) {
    const Experiment zapped =
        under_5_0("zap a; zap b self; zap b east", "wand of stasis; wand of teleportation").monster(east, "brown mold");
    EXPECT_TRUE(zapped.always(stands_at(here) && monster_stands(Species::brown_mold, east)));
    EXPECT_TRUE(zapped.spans(11, 31, of_game([](const Game& game) { return game.level.stasis_until; })));
}

TEST(ItemsOfFive, ChainLightningRunsTwoSquaresAndLeapsOn) {
    const Experiment cast = caster_of("chain lightning", "cast chain lightning")
                                .with("rules = '5.0'")
                                .monster({3, 0}, "lichen")
                                .monster({5, 2}, "brown mold")
                                .monster({-4, 0}, "red mold")
                                .monster({0, 1}, "peaceful green mold")
                                .altered({3, 0}, toughen)
                                .altered({5, 2}, toughen);
    EXPECT_TRUE(cast.always(wounds_of(Species::lichen) > 0 && wounds_of(Species::brown_mold) > 0 &&
                            number_of(Species::red_mold) && !wounds_of(Species::red_mold) &&
                            number_of(Species::green_mold) && !wounds_of(Species::green_mold) && power() == 188));
}

TEST(ItemsOfFive, IronFootwearTakesWhatTrapsDo) {
    EXPECT_TRUE(under_5_0("move east", "worn iron shoes").trap(east, "spiked pit").spans(1, 6, wounds()));
    EXPECT_TRUE(under_5_0("move east", "worn iron shoes")
                    .trap(east, "polymorph trap")
                    .always(carries('a', kicking_boots) && takes_form(Species::human)));
    EXPECT_TRUE(under_5_0("move east", "worn +2 kicking boots")
                    .trap(east, "anti-magic field")
                    .always(enchantment('a') == 1 && power() == 50));
}

TEST(ItemsOfFive, ABlessedScrollDestroysThePieceThatIsChosen) {
    EXPECT_TRUE(under_5_0("read a; answer c", "blessed scroll of destroy armor; worn ring mail; worn helmet")
                    .always(amount('b') && !amount('c')));
    EXPECT_TRUE(under_5_0("read a", "blessed scroll of destroy armor; worn cursed ring mail").always(!amount('b')));
}

TEST(ItemsOfFive, GlovesShieldRingsAndADwarvishCloakThePack) {
    const auto shock = [](Play& play) { spoil_pack(play, play.hero(), Harm::shock, 50); };
    EXPECT_TRUE(
        under_5_0("look", "worn ring of searching; worn leather gloves").prepared(shock).always(amount('a'), 30));
    const auto frost = [](Play& play) { spoil_pack(play, play.hero(), Harm::cold, 50); };
    EXPECT_TRUE(
        under_5_0("look", "20 potions of booze; worn dwarvish cloak").prepared(frost).has_odds(0.9, amount('a') == 20));
}

TEST(ItemsOfFive, HealingHasAFloor) {
    EXPECT_TRUE(under_5_0("quaff a", "cursed potion of healing")
                    .with("hero.hp = 1; hero.max_hp = 101")
                    .given(says("feel better"))
                    .spans(84, 90, wounds()));
    EXPECT_TRUE(under_5_0("zap a self", "wand of speed monster").spans(50, 74, turns_of(Property::very_fast)));
}

Fact has_for_good(Property property) {
    return of_game([property](const Game& game) { return game.hero_body().intrinsics().has(property); });
}

TEST(ItemsOfFive, ASecondPotionOfInvisibilityIsLikelierToLast) {
    const Fact lasts = has_for_good(Property::invisibility);
    EXPECT_TRUE(under_5_0("quaff a", "blessed potion of invisibility").has_odds(1.0 / 30, lasts, 2000));
    EXPECT_TRUE(under_5_0("quaff a; quaff b", "uncursed potion of invisibility; blessed potion of invisibility")
                    .has_odds(1.0 / 15, lasts, 2000));
    EXPECT_TRUE(under_5_0("quaff a", "cursed potion of invisibility").has("invisibility").always(!lasts));
}

TEST(ItemsOfFive, ASecondPotionOfSeeInvisibleIsLikelierToLast) {
    const Fact lasts = has_for_good(Property::see_invisible);
    const Experiment second =
        under_5_0("quaff a; quaff b", "uncursed potion of see invisible; blessed potion of see invisible");
    EXPECT_TRUE(second.has_odds(1.0 / 4, lasts));
    EXPECT_TRUE(second.has("invisibility").always(lasts));
}

TEST(ItemsOfFive, AWrappingStaysOnAGiantAndTearsOnADragon) {
    const auto becoming = [](Species form) {
        return under_5_0("look", "worn mummy wrapping").prepared([form](Play& play) {
            take_form(play, play.hero(), form);
        });
    };
    EXPECT_TRUE(becoming(Species::titan).always(in_use('a'), 1));
    EXPECT_TRUE(becoming(Species::red_dragon).always(!on_level(mummy_wrapping) && !amount('a'), 1));
}

TEST(ArtifactsOfFive, DemonbaneIsAMaceThatCastsDemonsOut) {
    const Experiment invoked = champion_of_5_0("invoke a", "Demonbane").with("hero.alignment = 'lawful'");
    EXPECT_TRUE(invoked.monster({3, 0}, "vrock").always(carries('a', silver_mace) && !number_of(Species::vrock)));
    EXPECT_TRUE(invoked.monster({3, 0}, "Orcus").has_odds(1.0 / 3, !number_of(Species::orcus)));
}

TEST(ArtifactsOfFive, TheBrandsCastAndBurn) {
    EXPECT_TRUE(champion_of_5_0("invoke a; answer 4 0", "Frost Brand")
                    .monster({4, 0}, "newt")
                    .always(!number_of(Species::newt) && power() == 50));
    EXPECT_TRUE(under_5_0("engrave a x", "Fire Brand").always(says("burn into the floor") && enchantment('a') == 0, 1));
}

TEST(ArtifactsOfFive, SunswordDazzlesAndTakesPowerInPlaceOfRest) {
    const auto invoking = [](std::string_view commands) {
        return champion_of_5_0(commands, "Sunsword").with("hero.alignment = 'lawful'");
    };
    EXPECT_TRUE(invoking("invoke a east")
                    .monster(east, "ogre")
                    .always(monster_has(Species::ogre, Property::blindness) && power() == 50));
    EXPECT_TRUE(invoking("invoke a self; invoke a self").always(power() == 25));
}

TEST(ArtifactsOfFive, GrimtoothPoisonsAndSpits) {
    const Experiment wielding = champion_of_5_0("fight east", "wielded Grimtooth")
                                    .with("hero.alignment = 'chaotic'")
                                    .monster(east, "lichen")
                                    .altered(east, toughen);
    EXPECT_TRUE(wielding.has_odds(0.25, says("poisoned") && is(Property::poison_resistance)));
    EXPECT_TRUE(champion_of_5_0("invoke a east", "Grimtooth")
                    .with("hero.alignment = 'chaotic'")
                    .monster({3, 0}, "ogre")
                    .has_odds(0.5, monster_has(Species::ogre, Property::blindness)));
}

TEST(ArtifactsOfFive, SnickersneeReachesOnceATurnForNothing) {
    EXPECT_TRUE(champion_of_5_0("apply a east; apply a east", "wielded Snickersnee")
                    .with("hero.alignment = 'lawful'")
                    .monster({2, 0}, "lichen")
                    .altered({2, 0}, toughen)
                    .always(wounds_of(Species::lichen) > 0 && says("again this turn") && turn() == 1));
}

TEST(ArtifactsOfFive, TrollsbaneEndsThoseThatItKills) {
    EXPECT_TRUE(
        champion_of_5_0("fight east", "wielded Trollsbane")
            .monster(east, "troll")
            .altered(east, hurt_badly)
            .always(over_items([](const Item& item) { return item.due_turn; }) == 0 && is(Property::regeneration)));
}

TEST(ArtifactsOfFive, TrollsbaneEndsNoneThatItDoesNotStrike) {
    const Fact will_rise = over_items([](const Item& item) { return item.due_turn; }) > 0;
    EXPECT_TRUE(
        champion_of_5_0("zap b east", "wielded Trollsbane; wand of death").monster(east, "troll").sometimes(will_rise));
    EXPECT_TRUE(champion_of_5_0("throw a east", "Trollsbane")
                    .monster(east, "troll")
                    .altered(east, [](Body& troll) { troll.hit_points = 1; })
                    .always(!will_rise));
}

TEST(ArtifactsOfFive, TrollsbaneFeedsNoRing) {
    const auto resting = [](std::string_view gear) { return under_5_0("wait 100; look", gear); };
    EXPECT_TRUE(resting("wielded Trollsbane").always(nutrition() == 800));
    EXPECT_TRUE(resting("wielded Trollsbane; worn ring of regeneration").averages(745, nutrition(), 30));
}

TEST(ArtifactsOfFive, TheRolesOwnGiftIgnoresTheOfferingsWorthAfterAnotherGift) {
    EXPECT_TRUE(under_5_0("look")
                    .with("hero.role = 'valkyrie'; hero.alignment = 'neutral'")
                    .prepared([](Play& play) {
                        play.you.gifts = 1;
                        grant_artifact(play, 1);
                    })
                    .sometimes(lying(here, war_hammer)));
}

TEST(ArtifactsOfFive, SomeComeWithMoreEnchantment) {
    const auto bonus = [](Artifact id) { return catalogues[Edition::nethack_5_0].artifacts[id].bonus; };
    using enum Artifact;
    for (const Artifact id : {sting, orcrist}) EXPECT_EQ(bonus(id), 3);
    for (const Artifact id : {dragonbane, giantslayer, ogresmasher, trollsbane}) EXPECT_EQ(bonus(id), 2);
    for (const Artifact id : {demonbane, werebane, vorpal_blade}) EXPECT_EQ(bonus(id), 1);
    EXPECT_EQ(bonus(grayswandir), 0);
}

TEST(ArtifactsOfFive, OgresmasherThrowsBackAndALoadstoneAnchors) {
    EXPECT_TRUE(champion_of_5_0("fight east", "wielded Ogresmasher")
                    .prepared(skilled_in(Skill::hammer, Proficiency::basic))
                    .monster(east, "newt")
                    .altered(east, toughen)
                    .has_odds(0.5, column_of(Species::newt) > 1));
    EXPECT_TRUE(champion_of_5_0("wait 30", "loadstone").monster(east, "fire giant").always(stands_at(here), 4));
    EXPECT_TRUE(champion_of_5_0("wait 30", "").monster(east, "fire giant").sometimes(!stands_at(here)));
}

TEST(ArtifactsOfFive, TheLongbowAddsAnArrowForARanger) {
    EXPECT_TRUE(champion_of_5_0("throw b east", "wielded The Longbow of Diana; 10 arrows")
                    .with("hero.role = 'ranger'; hero.alignment = 'chaotic'")
                    .spans(7, 9, amount('b')));
}

TEST(ArtifactsOfFive, AGiftIsWorthNoMoreThanTheOffering) {
    const Experiment given = under_5_0("look").prepared([](Play& play) { grant_artifact(play, 1); });
    EXPECT_TRUE(given.always(
        over_items([](const Item& item) { return item.legend().worth == 1 && item.enchantment >= 0; }) == 1));
    EXPECT_TRUE(given.with("hero.role = 'priest'").always(lying(here, silver_mace)));
}

TEST(RolesOfFive, HaveTheirKits) {
    for (std::uint64_t seed = 1; seed <= 15; ++seed) {
        const Game valkyrie = begun_in_5_0(Role::valkyrie, seed);
        EXPECT_EQ(valkyrie.level.equipped(valkyrie.hero_body(), Slot::weapon)->type().skill, Skill::spear);
        EXPECT_FALSE(valkyrie.hero_body().has(Property::stealth));
        const Game wizard = begun_in_5_0(Role::wizard, seed);
        EXPECT_NEAR(wizard.level.pack(wizard.hero_body()).find(magic_marker)->charges, 20.5, 1.5);
        EXPECT_TRUE(knows_kind(wizard, book_of_magic_missile) && knows_kind(wizard, book_of_light));
        for (const Role role : {Role::monk, Role::priest, Role::healer}) {
            const Game caster = begun_in_5_0(role, seed);
            EXPECT_EQ(power_cost(caster, caster.hero.spells.front().book), 5);
            EXPECT_GE(caster.hero.power, 5);
        }
    }
}

TEST(RolesOfFive, HaveMarkersAndBooksByChance) {
    const auto with_kit = [](std::string_view role) {
        return under_5_0("look").with(fmt::format("hero.role = '{}'; hero.kit = true", role));
    };
    EXPECT_TRUE(with_kit("monk").has_odds(1.0 / 4, in_pack(magic_marker) > 0));
    EXPECT_TRUE(with_kit("priest").has_odds(1.0 / 5, in_pack(magic_marker) > 0));
    EXPECT_TRUE(with_kit("archeologist").has_odds(0.9 * 0.75 / 5, in_pack(magic_marker) > 0));
    EXPECT_TRUE(with_kit("monk").has_odds(1.0 / 3, in_pack(book_of_confuse_monster) > 0));
}

TEST(RolesOfFive, AnArcheologistSearchesFirstAndIsFastLast) {
    const auto of_level = [](int level) {
        return under_5_0("look").with(
            fmt::format("hero.role = 'archeologist'; hero.level = {}; hero.kit = true", level));
    };
    EXPECT_TRUE(of_level(4).always(is(Property::searching) && !is(Property::stealth), 1));
    EXPECT_TRUE(of_level(9).always(is(Property::stealth) && !is(Property::speed), 1));
    EXPECT_TRUE(of_level(10).always(is(Property::speed), 1));
}

TEST(RolesOfFive, ATouristLearnsFromEachNewLevel) {
    Game game = begun_in_5_0(Role::tourist, 1);
    game.level.move(game.hero_body(), game.level.find(Terrain::down_stairs));
    Session session(game);
    for (const Verb verb : {Verb::go_down, Verb::go_up, Verb::go_down}) session.submit({.verb = verb});
    EXPECT_EQ(session.game().level.depth, 2);
    EXPECT_EQ(session.game().hero.experience, 2);
}

TEST(RolesOfFive, HaveTheirLimitsOfSkill) {
    EXPECT_EQ(highest_proficiency(begun_in_5_0(Role::valkyrie, 1), Skill::spear), Proficiency::expert);
    EXPECT_EQ(highest_proficiency(begun_in_5_0(Role::barbarian, 1), Skill::saber), Proficiency::skilled);
    EXPECT_EQ(highest_proficiency(begun_in_5_0(Role::barbarian, 1), Skill::scimitar), Proficiency::unskilled);
}

TEST(RolesOfFive, AnArcheologistReadsLabelsAndIsLuckyInAFedora) {
    EXPECT_TRUE(under_5_0("pickup", "worn fedora")
                    .with("hero.role = 'archeologist'")
                    .items(here, "scroll of taming")
                    .always(knows(scroll_of_taming) && of_game(luck) == 1, 1));
}

TEST(RolesOfFive, ATouristLearnsFromEachFirstPhotograph) {
    EXPECT_TRUE(
        under_5_0("apply a east; apply a east", "expensive camera").monster(east, "lichen").always(earned() == 4));
}

TEST(RolesOfFive, AHealerLearnsFromPetsAndFromTheDead) {
    EXPECT_TRUE(under_5_0("cast healing east")
                    .with("hero.spells = ['healing']; hero.level = 30; hero.role = 'healer'; hero.wis = 25")
                    .monster(east, "tame kitten")
                    .altered(east,
                             [](Body& pet) {
                                 pet.max_hit_points = 9;
                                 pet.hit_points = 6;
                             })
                    .always(earned() == experience_for_level(30) + 3));
    EXPECT_TRUE(champion_of_5_0("fight east", "wielded scalpel")
                    .with("hero.role = 'healer'")
                    .prepared(skilled_in(Skill::knife, Proficiency::basic))
                    .prepared([](Play& play) { play.game.census.died.change()[Species::lichen] = 12; })
                    .monster(east, "lichen")
                    .altered(east, toughen)
                    .spans(3, 5, wounds_of(Species::lichen)));
}

TEST(RolesOfFive, AKnightPraysInArmorAndAPriestsLightIsClerical) {
    const Fact chance = of_game([](const Game& game) { return casting_chance(game, book_of_protection); });
    const Experiment knight = Experiment("look", "worn plate mail").with("hero.role = 'knight'; hero.wis = 18");
    EXPECT_EQ(chance(knight.with("rules = '5.0'").run()),
              chance(Experiment("look").with("hero.role = 'knight'; hero.wis = 18").run()));
    EXPECT_TRUE(under_5_0("cast light")
                    .with("hero.spells = ['light']; hero.level = 30; hero.role = 'priest'; hero.wis = 25")
                    .always(of_game([](const Game& game) { return game.hero.practice[Skill::clerical]; }) == 1));
}

TEST(KnownFault, StrengthAddsToABlowThatALackOfSkillWouldCancel) {
    EXPECT_TRUE(champion_who("fight east", "wielded +1 knife")
                    .with("hero.str = 118")
                    .monster(east, "lichen")
                    .altered(east, toughen)
                    .spans(6, 8, wounds_of(Species::lichen)));
}

}  // namespace
}  // namespace naiad
