#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(ListedScrolls, EnchantByTheirBlessing) {
    EXPECT_TRUE(under_3_0("read b", "wielded dagger; cursed scroll of enchant weapon")
                    .always(enchantment('a') == -1 && says("black"), 2));
    EXPECT_TRUE(under_3_0("read b", "wielded dagger; scroll of enchant weapon")
                    .always(enchantment('a') == 1 && says("blue"), 2));
    EXPECT_TRUE(under_3_0("read b", "wielded dagger; blessed scroll of enchant weapon")
                    .always(enchantment('a') == 3 && blessed('a') && says("while"), 2));
    EXPECT_TRUE(under_3_0("read b", "worn helmet; cursed scroll of enchant armor")
                    .always(enchantment('a') == -1 && says("black"), 2));
    EXPECT_TRUE(
        under_3_0("read b", "worn helmet; scroll of enchant armor").always(enchantment('a') == 1 && says("silver"), 2));
    EXPECT_EQ(under_3_0("read b", "worn helmet; blessed scroll of enchant armor")
                  .given(blessed('a'))
                  .values(enchantment('a')),
              (Values{1, 2, 3}));
    EXPECT_TRUE(
        under_3_0("read b", "worn cursed helmet; cursed scroll of destroy armor").always(enchantment('a') == -1, 2));
    EXPECT_TRUE(under_3_0("read b", "wielded worm tooth; scroll of enchant weapon")
                    .always(carries('a', ItemKind::crysknife), 2));
}

TEST(ListedScrolls, RustproofTeleportOrKillWhenConfused) {
    EXPECT_TRUE(under_3_0("read b", "wielded dagger; scroll of enchant weapon")
                    .has("confusion")
                    .always(marked('a', ItemFlag::proof), 2));
    EXPECT_TRUE(under_3_0("read b", "worn helmet; scroll of enchant armor")
                    .has("confusion")
                    .always(marked('a', ItemFlag::proof), 2));
    EXPECT_TRUE(
        under_3_0("read a", "scroll of teleportation").has("confusion").with("depth = 5").sometimes(!(depth() == 5)));
    EXPECT_TRUE(under_3_0("read a", "scroll of genocide").has("confusion").always(dead(), 2));
}

TEST(ListedScrolls, TeleportByTheirBlessing) {
    EXPECT_TRUE(under_3_0("read a", "cursed scroll of teleportation").with("depth = 5").sometimes(!(depth() == 5)));
    EXPECT_TRUE(under_3_0("read a", "scroll of teleportation").with("depth = 5").always(depth() == 5));
    Session blessed = under_3_0("wait", "blessed scroll of teleportation").session();
    blessed.submit({.verb = Verb::read, .item = 'a'});
    EXPECT_TRUE(asks_about(blessed, Topic::confirm));
}

TEST(ListedScrolls, GenocideASpeciesOrAClassOrBringFourToSix) {
    const Fact wiped_out = of_game([](const Game& game) {
        int count = 0;
        game.census.genocided.for_each([&](Species) { ++count; });
        return count;
    });
    EXPECT_TRUE(under_3_0("read a; answer jackal", "scroll of genocide").always(wiped_out == 1, 2));
    EXPECT_TRUE(under_3_0("read a; answer d", "blessed scroll of genocide").always(wiped_out > 4, 2));
    EXPECT_EQ(under_3_0("read a; answer newt", "cursed scroll of genocide").values(number_of(Species::newt)),
              (Values{4, 5, 6}));
    EXPECT_TRUE(under_3_0("read a; answer horned devil", "scroll of genocide").always(!wiped_out, 2));
    EXPECT_TRUE(under_3_0("read a; answer cockatrice", "scroll of genocide")
                    .items(east, "cockatrice corpse")
                    .always(wiped_out && lying(east, ItemKind::corpse), 2));
}

TEST(ListedScrolls, TameWithinOneSquare) {
    EXPECT_TRUE(under_3_0("read a", "scroll of taming")
                    .monster(east, "jackal")
                    .monster({2, 0}, "newt")
                    .always(monster_is(Species::jackal, Attitude::tame) && !monster_is(Species::newt, Attitude::tame)));
    EXPECT_TRUE(under_3_0("read a", "scroll of taming")
                    .with("hero.level = 30")
                    .monster(east, "ghost")
                    .sometimes(monster_is(Species::ghost, Attitude::tame)));
}

TEST(ListedScrolls, CreateOneOrLots) {
    EXPECT_TRUE(under_3_0("read a", "scroll of create monster").sometimes(company() == 1));
    EXPECT_TRUE(under_3_0("read a", "cursed scroll of create monster").always(company() > 12, 3));
}

TEST(ListedScrolls, LightOrDarken) {
    const Fact lit = of_game([](const Game& game) { return game.level.lit().has(game.hero_body().at + east); });
    EXPECT_TRUE(under_3_0("read a", "cursed scroll of light").always(!lit, 2));
    EXPECT_TRUE(under_3_0("read a; read b", "cursed scroll of light; scroll of light").always(lit, 2));
}

TEST(ListedScrolls, ConfuseTheNextMonsterHitOrTheReader) {
    EXPECT_TRUE(
        sturdy_3_0("read a; fight east; fight east; fight east", "scroll of confuse monster")
            .with("hero.level = 30")
            .monster(east, "hill orc")
            .altered(east, toughen)
            .sometimes(says("red") && says("stop glowing") && monster_has(Species::hill_orc, Property::confusion)));
    EXPECT_TRUE(under_3_0("read a", "cursed scroll of confuse monster").always(is(Property::confusion), 3));
}

TEST(ListedScrolls, PunishUnlessBlessed) {
    EXPECT_TRUE(under_3_0("read a", "scroll of punishment")
                    .always(punished() && on_level(ItemKind::heavy_iron_ball) && natural_luck() == 0, 2));
    EXPECT_TRUE(under_3_0("read a", "blessed scroll of punishment").always(!punished() && says("guilty"), 2));
    EXPECT_TRUE(under_3_0("read a; read b", "scroll of punishment; scroll of remove curse")
                    .always(!punished() && on_level(ItemKind::heavy_iron_ball), 2));
}

TEST(ListedScrolls, TheBallCanBeWieldedOrThrownButNotEnchanted) {
    const auto with_ball = [](std::string_view then) {
        return sturdy_3_0(fmt::format("read a; pickup; {}", then), "scroll of punishment; scroll of enchant weapon")
            .with("hero.str = 118; hero.level = 20");
    };
    EXPECT_TRUE(with_ball("wield c; read b").always(in_use('c') && enchantment('c') == 0, 2));
    EXPECT_TRUE(with_ball("wield c; fight east")
                    .monster(east, "hill orc")
                    .altered(east, toughen)
                    .sometimes(wounds_of(Species::hill_orc) > 20));
    EXPECT_TRUE(with_ball("throw c east").always(!stands_at(here), 3));
}

TEST(ListedScrolls, ScareMonsterGuardsOneWhoFightsFromIt) {
    EXPECT_TRUE(sturdy_3_0("fight east; fight east; wait 10")
                    .items(here, "scroll of scare monster")
                    .monster(east, "hill orc")
                    .altered(east, toughen)
                    .always(!wounds()));
    EXPECT_TRUE(under_3_0("pickup")
                    .items(here, "cursed scroll of scare monster")
                    .always(!on_level(ItemKind::scroll_of_scare_monster), 2));
    EXPECT_TRUE(
        under_3_0("read a", "scroll of scare monster")
            .monster(east, "jackal")
            .always(says("You hear maniacal laughter in the distance.") && monster_is(Species::jackal, Mood::fleeing)));
}

TEST(ListedScrolls, FireBurnsScrollsPotionsAndNeighbours) {
    const auto burnt = sturdy_3_0("read a", "scroll of fire; 5 scrolls of light; 5 potions of booze")
                           .monster(east, "hill orc")
                           .altered(east, toughen);
    EXPECT_TRUE(burnt.always(wounds_of(Species::hill_orc) > 0 && most_hit_points() < 3000));
    EXPECT_TRUE(burnt.sometimes(amount('b') < 5));
    EXPECT_TRUE(burnt.sometimes(amount('c') < 5));
}

TEST(ListedScrolls, AmnesiaTakesSpells) {
    EXPECT_TRUE(under_3_0("read a", "scroll of amnesia")
                    .with("hero.spells = ['light', 'sleep', 'knock']")
                    .always(says("Maud") && of_game([](const Game& game) {
                                                return std::ranges::count_if(
                                                    game.hero.spells,
                                                    [](const KnownSpell& spell) { return spell.casts_left > 0; });
                                            }) < 3));
}

TEST(ListedScrolls, BlessedPaperGivesABlessedScroll) {
    EXPECT_TRUE(under_3_0("read c; apply a; answer b; answer light",
                          "magic marker (0:90); blessed scroll of blank paper; scroll of light")
                    .always(over_items(
                        [](const Item& item) { return item.kind == ItemKind::scroll_of_light && item.blessed(); })));
}

TEST(ListedWands, RaysHitSeveralAndComeBack) {
    const auto row = sturdy_3_0("zap a east", "wand of cold")
                         .with("map = ['------', '|@...|', '------']")
                         .monster(east, "hill orc")
                         .altered(east, toughen)
                         .monster({2, 0}, "hobgoblin")
                         .altered({2, 0}, toughen);
    EXPECT_TRUE(row.sometimes(wounds_of(Species::hill_orc) > 0 && wounds_of(Species::hobgoblin) > 0));
    EXPECT_TRUE(sturdy_3_0("zap a east", "wand of cold").with("room = [3, 3]").sometimes(wounds() > 0));
}

TEST(ListedWands, InvisibilityAndSpeedLast) {
    EXPECT_TRUE(under_3_0("zap a east; wait 300", "wand of make invisible")
                    .monster(east, "lichen")
                    .always(monster_has(Species::lichen, Property::invisibility), 2));
    EXPECT_TRUE(under_3_0("zap a self; wait 300", "wand of make invisible").always(is(Property::invisibility), 2));
    EXPECT_TRUE(under_3_0("zap a self; wait 300", "wand of speed monster").always(is(Property::speed), 2));
}

TEST(ListedWands, TeleportationMovesMonstersThingsAndOneself) {
    EXPECT_TRUE(under_3_0("zap a east", "wand of teleportation")
                    .monster(east, "lichen")
                    .sometimes(!monster_stands(Species::lichen, east)));
    EXPECT_TRUE(
        under_3_0("zap a east", "wand of teleportation").items(east, "apple").sometimes(!lying(east, ItemKind::apple)));
    EXPECT_TRUE(under_3_0("zap a self", "wand of teleportation").sometimes(!stands_at(here)));
}

TEST(ListedWands, DiggingMakesDoorsAndCorridorsAndAWayOutOfAnEngulfer) {
    EXPECT_TRUE(under_3_0("zap a east", "wand of digging")
                    .with("room = [3, 3]")
                    .always(terrain_is({2, 0}, Terrain::doorway) && terrain_is({3, 0}, Terrain::corridor), 3));
    for (const char* engulfer : {"trapper", "dust vortex", "purple worm"})
        EXPECT_TRUE(inside(engulfer, "zap a east", "wand of digging").with("rules = '3.0'").always(!held(), 2))
            << engulfer;
}

TEST(ListedWands, TurningScaresTheUndeadAndRaisesCorpses) {
    EXPECT_TRUE(sturdy_3_0("zap a east", "wand of undead turning")
                    .monster(east, "human zombie")
                    .altered(east, toughen)
                    .sometimes(monster_is(Species::human_zombie, Mood::fleeing)));
    EXPECT_TRUE(sturdy_3_0("zap a east", "wand of undead turning")
                    .monster(east, "kobold zombie")
                    .sometimes(!number_of(Species::kobold_zombie)));
    EXPECT_TRUE(sturdy_3_0("zap a east", "wand of undead turning")
                    .monster(east, "jackal")
                    .always(!wounds_of(Species::jackal) && !monster_is(Species::jackal, Mood::fleeing)));
    EXPECT_TRUE(sturdy_3_0("zap a east", "wand of undead turning")
                    .items(east, "jackal corpse")
                    .always(number_of(Species::jackal), 3));
}

TEST(ListedWands, DetectionSpendsAChargeEvenOnNothing) {
    EXPECT_TRUE(under_3_0("zap a", "wand of secret door detection")
                    .always(charges('a') == 3 && !knows(ItemKind::wand_of_secret_door_detection), 2));
    EXPECT_TRUE(under_3_0("zap a", "wand of secret door detection")
                    .monster({3, 0}, "rock piercer")
                    .altered({3, 0}, [](Body& piercer) { piercer.moods.add(Mood::hidden); })
                    .always(!monster_is(Species::rock_piercer, Mood::hidden), 2));
}

TEST(ListedWands, ProbingTellsHitPointsAndGold) {
    EXPECT_TRUE(under_3_0("zap a east", "wand of probing")
                    .monster(east, "hill orc", "77 gold pieces")
                    .altered(east, toughen)
                    .always(says("2000") && lists("77 gold pieces"), 2));
}

TEST(ListedWands, PolymorphReachesSeveralPilesAndPets) {
    const auto piles = under_3_0("zap a east", "wand of polymorph")
                           .items(east, "dagger")
                           .items({2, 0}, "dagger")
                           .items({3, 0}, "dagger")
                           .items({4, 0}, "dagger")
                           .items({5, 0}, "dagger");
    EXPECT_TRUE(piles.sometimes(!on_level(ItemKind::dagger)));
    EXPECT_TRUE(piles.sometimes(lying({5, 0}, ItemKind::dagger) && !lying({3, 0}, ItemKind::dagger)));
    EXPECT_TRUE(under_3_0("zap a east", "wand of polymorph")
                    .monster(east, "tame little dog")
                    .sometimes(!number_of(Species::little_dog)));
}

TEST(ListedWands, AnEmptyOneHasALastCharge) {
    EXPECT_TRUE(under_3_0("zap a; zap a; zap a; zap a; zap a; zap a", "wand of wishing (0:0)")
                    .sometimes(asked(Topic::wish) && !amount('a')));
}

TEST(ListedWands, EngraveAsItsTableSays) {
    for (const auto& [wand, words] : std::initializer_list<std::pair<const char*, const char*>>{
             {"death", "stop moving"},
             {"sleep", "stop moving"},
             {"fire", "Flames fly from the wand"},
             {"cold", "ice cubes drop"},
             {"digging", "Gravel flies up from the floor"},
             {"lightning", "Lightning arcs from the wand"},
             {"lightning", "blinded by the flash"},
             {"magic missile", "riddled by bullet holes"},
             {"striking", "unsuccessfully fights your attempt to write"},
             {"make invisible", "vanishes"},
             {"teleportation", "vanishes"},
             {"cancellation", "vanishes"},
             {"speed monster", "speed up"},
             {"slow monster", "slow down"}})
        EXPECT_TRUE(under_3_0("engrave - x; engrave a y", fmt::format("wand of {}", wand)).always(says(words), 1))
            << wand;
}

TEST(ListedWishes, BringEachOfItsUsefulItems) {
    for (const auto& [wish, kind, count] : std::initializer_list<std::tuple<const char*, ItemKind, int>>{
             {"blessed +3 athame", ItemKind::athame, 1},
             {"blessed +3 helm of telepathy", ItemKind::helm_of_telepathy, 1},
             {"blessed +3 pair of speed boots", ItemKind::speed_boots, 1},
             {"blessed +3 gauntlets of power", ItemKind::gauntlets_of_power, 1},
             {"blessed +3 shield of reflection", ItemKind::shield_of_reflection, 1},
             {"blessed +3 cloak of protection", ItemKind::cloak_of_protection, 1},
             {"blessed +3 Hawaiian shirt", ItemKind::hawaiian_shirt, 1},
             {"3 blessed potions of gain level", ItemKind::potion_of_gain_level, 3},
             {"3 blessed potions of gain ability", ItemKind::potion_of_gain_ability, 3},
             {"a blessed potion of invisibility", ItemKind::potion_of_invisibility, 1},
             {"3 blessed scrolls of genocide", ItemKind::scroll_of_genocide, 3},
             {"3 blessed spellbooks of cure sickness", ItemKind::book_of_cure_sickness, 3},
             {"a blessed amulet of life saving", ItemKind::amulet_of_life_saving, 1},
             {"a wand of death", ItemKind::wand_of_death, 1},
             {"3 potions of holy water.", ItemKind::potion_of_water, 3},
             {"a ring of conflict.", ItemKind::ring_of_conflict, 1},
             {"A blessed tinning kit", ItemKind::tinning_kit, 1},
             {"A pick-axe", ItemKind::pick_axe, 1}})
        EXPECT_TRUE(under_3_0(fmt::format("wish {}", wish)).always(in_pack(kind) == count, 3)) << wish;
}

TEST(ListedWishes, SufferFromBadLuck) {
    EXPECT_TRUE(under_3_0("wish blessed +3 athame").with("hero.luck = -5").always(cursed('a'), 3));
}

TEST(ListedWishes, MjollnirDoesLittleToWhatResistsLightning) {
    const auto struck = [](std::string_view foe) {
        return sturdy_3_0("fight east", "wielded war hammer named Mjollnir")
            .with("hero.level = 30")
            .monster(east, foe)
            .altered(east, toughen);
    };
    EXPECT_TRUE(struck("hill orc").sometimes(wounds_of(Species::hill_orc) > 20));
    EXPECT_TRUE(struck("blue dragon").always(wounds_of(Species::blue_dragon) < 8));
}

TEST(ListedRings, DoWhatTheirNotesSay) {
    EXPECT_TRUE(under_3_0("wear a", "+2 ring of adornment").always(score_in(Attribute::charisma) == 14, 1));
    EXPECT_TRUE(under_3_0("wear a", "+2 ring of gain strength").always(score_in(Attribute::strength) == 14, 1));
    EXPECT_TRUE(under_3_0("wear a", "-2 ring of protection").always(hero_armor() == 12, 1));
    EXPECT_TRUE(under_3_0("wait 30", "worn ring of searching")
                    .feature(east, "secret door")
                    .sometimes(!terrain_is(east, Terrain::secret_door)));
    EXPECT_TRUE(under_3_0("zap a self", "wand of cold; worn ring of cold resistance").always(!wounds(), 3));
    EXPECT_TRUE(under_3_0("zap a self", "wand of fire; worn ring of fire resistance").always(!wounds(), 3));
    EXPECT_TRUE(under_3_0("zap a self", "wand of lightning; worn ring of shock resistance").always(!wounds(), 3));
    EXPECT_TRUE(under_3_0("wait 30", "worn ring of stealth")
                    .monster({2, 0}, "asleep jackal")
                    .always(monster_is(Species::jackal, Mood::asleep), 3));
    EXPECT_TRUE(under_3_0("wait 100", "worn ring of teleportation").sometimes(!stands_at(here)));
    EXPECT_TRUE(sturdy_3_0("wait 100", "worn ring of polymorph").sometimes(!takes_form(Species::human)));
}

TEST(ListedRings, AllCostFoodAndSomeALot) {
    EXPECT_TRUE(under_3_0("wait 101", "worn ring of stealth").always(nutrition() == 795, 1));
    EXPECT_TRUE(under_3_0("wait 101", "worn ring of hunger").always(nutrition() < 750, 1));
    EXPECT_TRUE(under_3_0("wait 101", "worn ring of regeneration").always(nutrition() < 750, 1));
}

TEST(ListedRings, TeleportControlChoosesWhereUnlessItIsTaken) {
    EXPECT_TRUE(under_3_0("read a; answer 3 0", "scroll of teleportation; worn ring of teleport control")
                    .always(stands_at({3, 0}), 3));
    EXPECT_TRUE(under_3_0("read a; answer 3 0", "scroll of teleportation; worn ring of teleport control")
                    .monster({3, 0}, "lichen")
                    .sometimes(!stands_at(here) && !stands_at({3, 0})));
}

TEST(ListedRings, LevitationCrossesWaterAndReachesNothing) {
    EXPECT_TRUE(under_3_0("move east; move east", "worn ring of levitation")
                    .feature(east, "pool")
                    .always(stands_at({2, 0}), 2));
    EXPECT_TRUE(
        under_3_0("pickup", "worn ring of levitation").items(here, "apple").always(!in_pack(ItemKind::apple), 2));
}

TEST(ListedRings, PoisonResistanceCoversCorpsesButNotRot) {
    EXPECT_TRUE(under_3_0("eat a", "kobold corpse; worn ring of poison resistance")
                    .always(!wounds() && score_in(Attribute::strength) == 12));
    EXPECT_TRUE(under_3_0("eat a", "jackal corpse; worn ring of poison resistance")
                    .prepared([](Play& play) { play.game.turn += 200; })
                    .always(is(Property::sick)));
}

TEST(ListedRings, PolymorphControlOffersALichOrAVampireLordWhoKeepsArmorOn) {
    for (const char* form : {"master lich", "vampire lord"})
        EXPECT_TRUE(under_3_0(fmt::format("zap a self; answer {}", form),
                              "wand of polymorph; worn ring of polymorph control; worn plate mail")
                        .sometimes(!takes_form(Species::human) && in_use('c')))
            << form;
}

TEST(ListedGems, ChangeLuckAsItsTableSays) {
    const auto gift = [](std::string_view gem, std::string_view unicorn) {
        return under_3_0("throw a east", gem).with("hero.known = true").monster({2, 0}, unicorn);
    };
    EXPECT_TRUE(gift("ruby", "gray unicorn").always(natural_luck() == 5, 3));
    EXPECT_TRUE(gift("worthless piece of red glass", "gray unicorn").always(natural_luck() == 0, 3));
    EXPECT_EQ(gift("ruby", "white unicorn").values(natural_luck(), 100), (Values{-3, -2, -1, 0, 1, 2, 3}));
}

TEST(ListedWeapons, DoubleTheirDamageOnlyAgainstTheirFoes) {
    for (const auto& [weapon, foe, species] : std::initializer_list<std::tuple<const char*, const char*, Species>>{
             {"Sting", "hill orc", Species::hill_orc},
             {"Ogresmasher", "ogre", Species::ogre},
             {"Trollsbane", "troll", Species::troll},
             {"Giantslayer", "hill giant", Species::hill_giant},
             {"Dragonbane", "red dragon", Species::red_dragon},
             {"Demonbane", "horned devil", Species::horned_devil},
             {"Sunsword", "ettin zombie", Species::ettin_zombie}}) {
        const auto against = [&](std::string_view name) {
            return sturdy_3_0("fight east", fmt::format("wielded {}", weapon))
                .with("hero.level = 30")
                .monster(east, name)
                .altered(east, toughen);
        };
        const int plain = std::max(*against("jackal").values(wounds_of(Species::jackal)).rbegin(),
                                   *against("rothe").values(wounds_of(Species::rothe)).rbegin());
        EXPECT_GT(*against(foe).values(wounds_of(species)).rbegin(), plain) << weapon;
    }
}

TEST(ListedWeapons, HaveTheirOtherPowers) {
    EXPECT_TRUE(under_3_0("wield a", "Excalibur").always(is(Property::searching) && is(Property::drain_resistance), 1));
    EXPECT_TRUE(under_3_0("wield a", "Sting").always(is(Property::warning), 1));
    EXPECT_TRUE(under_3_0("wield a", "Frost Brand").always(is(Property::cold_resistance), 1));
    EXPECT_TRUE(under_3_0("wield a", "Fire Brand").always(is(Property::fire_resistance), 1));
    EXPECT_TRUE(under_3_0("wield a", "Stormbringer").always(is(Property::drain_resistance), 1));
}

TEST(ListedWeapons, OnlyStingAndOrcristCanBeMadeByNaming) {
    const Fact legendary = item_is('a', [](const Item& item) { return item.artifact != Artifact::none; });
    EXPECT_TRUE(under_3_0("name a Sting", "elven dagger").always(legendary, 1));
    EXPECT_TRUE(under_3_0("name a Orcrist", "two-handed sword").always(legendary, 1));
    EXPECT_TRUE(under_3_0("name a Excalibur", "long sword").always(!legendary, 1));
    EXPECT_TRUE(under_3_0("name a Mjollnir", "war hammer").always(!legendary, 1));
}

}  // namespace
}  // namespace naiad
