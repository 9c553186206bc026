#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(ListedAmulets, HaveTheirPowers) {
    EXPECT_TRUE(under_3_0("wear a", "amulet of ESP").always(is(Property::telepathy), 1));
    EXPECT_TRUE(under_3_0("wear a", "amulet versus poison").always(is(Property::poison_resistance), 1));
    EXPECT_TRUE(under_3_0("wear a", "amulet of reflection").always(is(Property::reflection), 1));
    EXPECT_TRUE(under_3_0("wear a; wait 10", "amulet of strangulation").always(dead(), 2));
    EXPECT_TRUE(under_3_0("zap a self", "wand of death; worn amulet of life saving").always(!dead(), 2));
    EXPECT_TRUE(under_3_0("wear a; wait 110", "amulet of restful sleep").always(turn() > 111, 2));
    EXPECT_TRUE(under_3_0("wear a", "amulet of change")
                    .always(of_game([](const Game& game) { return game.hero_body().gender == Gender::female; }), 2));
}

TEST(ListedTools, WhistlesWakeSleepers) {
    EXPECT_TRUE(under_3_0("apply a", "whistle")
                    .with("hero.level = 5")
                    .has("stealth")
                    .monster({3, 0}, "asleep jackal")
                    .always(says("high whistling") && !monster_is(Species::jackal, Mood::asleep)));
    EXPECT_TRUE(under_3_0("apply a", "magic whistle")
                    .monster({6, 0}, "tame little dog")
                    .always(says("strange whistling") && column_of(Species::little_dog) < 2));
}

TEST(ListedTools, ACrystalBallFindsThingsMonstersAndGold) {
    const auto gaze = [](std::string_view sign) {
        return under_3_0(fmt::format("apply a; answer {}", sign), "crystal ball")
            .with("hero.int = 25; map = ['-------', '|@.|..|', '-------']");
    };
    EXPECT_TRUE(gaze("%").items({4, 0}, "apple").sometimes(remembers_item({4, 0}, ItemKind::apple)));
    EXPECT_TRUE(gaze("$").items({4, 0}, "9 gold pieces").sometimes(remembers_item({4, 0}, ItemKind::gold_piece)));
    EXPECT_TRUE(gaze("d").monster({4, 0}, "jackal").sometimes(says("sense")));
}

TEST(ListedTools, TheCameraBlindsMonstersAndOneself) {
    EXPECT_TRUE(under_3_0("apply a east", "expensive camera")
                    .monster(east, "jackal")
                    .always(monster_has(Species::jackal, Property::blindness)));
    EXPECT_TRUE(under_3_0("apply a self", "expensive camera").spans(1, 25, turns_of(Property::blindness)));
}

TEST(ListedTools, ThePickDigsWallsAndFirstAPitThenAWayDown) {
    EXPECT_TRUE(under_3_0("apply a east", "wielded pick-axe")
                    .feature(east, "wall")
                    .always(!terrain_is(east, Terrain::wall), 3));
    EXPECT_TRUE(under_3_0("apply a down", "wielded pick-axe").always(trap_is(here, TrapKind::pit), 3));
    EXPECT_TRUE(under_3_0("apply a down; apply a down", "wielded pick-axe").always(depth() == 2, 3));
}

TEST(ListedTools, HornsBlowColdAndFire) {
    for (const char* horn : {"frost horn", "fire horn"})
        EXPECT_TRUE(sturdy_3_0("apply a east", horn)
                        .monster(east, "hill orc")
                        .altered(east, toughen)
                        .sometimes(wounds_of(Species::hill_orc) > 5));
}

TEST(ListedTools, TheDrumOpensPits) {
    EXPECT_TRUE(sturdy_3_0("apply a", "drum of earthquake")
                    .with("hero.level = 14")
                    .sometimes(of_game([](const Game& game) { return game.level.traps().size(); }) > 2));
}

TEST(ListedTools, TheBagOfTricksBringsMonsters) {
    EXPECT_TRUE(under_3_0("apply a", "bag of tricks").always(company() > 0));
}

TEST(ListedTools, TheFluteLullsAndTheHarpTames) {
    EXPECT_TRUE(
        under_3_0("apply a", "magic flute")
            .monster(east, "jackal")
            .sometimes(monster_has(Species::jackal, Property::helpless) || monster_is(Species::jackal, Mood::asleep)));
    EXPECT_TRUE(under_3_0("apply a", "magic harp")
                    .monster(east, "jackal")
                    .sometimes(monster_is(Species::jackal, Attitude::tame)));
}

TEST(ListedTools, CardPickAndSkeletonKeyOpenDoorsAndChests) {
    for (const char* tool : {"credit card", "lock pick", "skeleton key"}) {
        EXPECT_TRUE(under_3_0("apply a east; open east; open east", tool)
                        .feature(east, "locked door")
                        .sometimes(terrain_is(east, Terrain::open_door)))
            << tool;
        EXPECT_TRUE(
            under_3_0("apply a self", tool).items(here, "locked chest").sometimes(over_items([](const Item& item) {
                return item.kind == ItemKind::chest && !item.is(ItemFlag::locked);
            })))
            << tool;
    }
}

TEST(ListedTools, ForcingMayBreakTheBlade) {
    EXPECT_TRUE(under_3_0("force; force; force", "wielded dagger")
                    .items(here, "locked chest")
                    .sometimes(!in_pack(ItemKind::dagger)));
}

TEST(ListedTools, AMirrorScaresSomeMonsters) {
    EXPECT_TRUE(sturdy_3_0("apply a east", "mirror")
                    .monster(east, "jackal")
                    .sometimes(monster_is(Species::jackal, Mood::fleeing)));
}

TEST(ListedTools, AStethoscopeGivesHitPointsAndFindsSecretDoors) {
    EXPECT_TRUE(under_3_0("apply a east", "stethoscope")
                    .monster(east, "jackal")
                    .altered(east, toughen)
                    .always(says("2000"), 2));
    EXPECT_TRUE(under_3_0("apply a east", "stethoscope")
                    .feature(east, "secret door")
                    .always(!terrain_is(east, Terrain::secret_door), 2));
}

TEST(ListedTools, TinsAreLessFillingNeverPoisonousAndStillConvey) {
    const auto tinned = [](std::string_view flesh) {
        return sturdy_3_0("apply a; answer b; eat c", fmt::format("blessed tinning kit; {} corpse", flesh));
    };
    EXPECT_TRUE(
        tinned("killer bee").always(score_in(Attribute::strength) == 12 && !wounds() && !in_pack(ItemKind::tin)));
    EXPECT_TRUE(tinned("killer bee").sometimes(is(Property::poison_resistance)));
    EXPECT_TRUE(tinned("floating eye").always(is(Property::telepathy)));
}

TEST(ListedTools, CursedTinsBlowUp) { EXPECT_TRUE(sturdy_3_0("eat a", "cursed tin").has_odds(1.0 / 8, wounds() > 0)); }

TEST(ListedTools, AMagicLampMayNeedSeveralRubs) {
    EXPECT_TRUE(under_3_0("rub a", "blessed magic lamp").has_odds(1.0 / 3, asked(Topic::wish)));
    EXPECT_TRUE(under_3_0("rub a", "cursed magic lamp")
                    .given(says("djinni"))
                    .always(monster_is(Species::djinni, Attitude::hostile)));
    EXPECT_TRUE(under_3_0("rub a", "magic lamp").given(says("djinni")).has_odds(0.2, asked(Topic::wish), 120));
}

TEST(ListedBooks, AreTrappedIfCursedAndAlwaysReadIfBlessed) {
    const Fact spells = of_game([](const Game& game) { return game.hero.spells.size(); });
    EXPECT_TRUE(sturdy_3_0("read a", "cursed spellbook of light").with("hero.int = 18").always(!spells));
    EXPECT_TRUE(sturdy_3_0("read a", "blessed spellbook of cancellation").with("hero.int = 3").always(spells));
    EXPECT_TRUE(sturdy_3_0("read a", "spellbook of cancellation").with("hero.int = 3").always(!spells));
    EXPECT_TRUE(
        sturdy_3_0("read a", "spellbook of cancellation").with("hero.int = 18; hero.level = 28").always(spells));
}

TEST(ListedBooks, TakeTheirDelayToLearn) {
    EXPECT_TRUE(under_3_0("read a", "blessed spellbook of magic missile").always(turn() > 2 && turn() < 6, 2));
    EXPECT_TRUE(under_3_0("read a", "blessed spellbook of cancellation").always(turn() > 63 && turn() < 67, 2));
}

TEST(ListedArmor, HasItsAbilities) {
    EXPECT_TRUE(under_3_0("wear a", "+1 helm of brilliance")
                    .always(score_in(Attribute::intelligence) == 13 && score_in(Attribute::wisdom) == 13, 1));
    EXPECT_TRUE(under_3_0("wear a", "+1 gauntlets of dexterity").always(score_in(Attribute::dexterity) == 13, 1));
    EXPECT_TRUE(under_3_0("wear a", "gauntlets of power").always(score_in(Attribute::strength) == 125, 1));
    for (const auto& [gear, power] : std::initializer_list<std::pair<const char*, Property>>{
             {"helm of telepathy", Property::telepathy},
             {"elven cloak", Property::stealth},
             {"elven boots", Property::stealth},
             {"cloak of invisibility", Property::invisibility},
             {"cloak of magic resistance", Property::magic_resistance},
             {"cloak of displacement", Property::displacement},
             {"shield of reflection", Property::reflection},
             {"grey dragon scale mail", Property::magic_resistance}})
        EXPECT_TRUE(under_3_0("wear a", gear).always(is(power), 1)) << gear;
}

TEST(ListedArmor, RustsOnlyWhereItsTableSays) {
    const auto rusted = [](std::string_view gear) {
        return sturdy_3_0("wait 12", fmt::format("worn {}", gear)).monster(east, "rust monster");
    };
    const Fact worse = erosion('a') > 0 || enchantment('a') < 0;
    for (const char* gear :
         {"helmet", "plate mail", "small shield", "elven shield", "gauntlets of power", "iron shoes"})
        EXPECT_TRUE(rusted(gear).sometimes(worse)) << gear;
    for (const char* gear : {"fedora", "bronze plate mail", "dwarvish mithril-coat", "shield of reflection",
                             "gauntlets of dexterity", "high boots"})
        EXPECT_TRUE(rusted(gear).always(!worse, 4)) << gear;
}

TEST(ListedArmor, SpeedBootsDoubleOnesMoves) {
    EXPECT_TRUE(under_3_0("wait 40", "worn speed boots").always(turn() < 23 && turn() > 18, 4));
}

TEST(ListedArmor, TheShieldTurnsGazesAndBreath) {
    EXPECT_TRUE(sturdy_3_0("fight east", "worn shield of reflection")
                    .monster(east, "floating eye")
                    .altered(east, toughen)
                    .always(turn() < 3));
    EXPECT_TRUE(sturdy_3_0("wait 8", "worn shield of reflection")
                    .with("map = ['---------', '|@......|', '---------']")
                    .feature({2, 0}, "iron bars")
                    .monster({4, 0}, "red dragon")
                    .always(!wounds()));
}

TEST(ListedArmor, GlovesMakeACockatriceAWeaponUntilItRots) {
    EXPECT_TRUE(under_3_0("pickup").items(here, "cockatrice corpse").always(dead(), 2));
    EXPECT_TRUE(sturdy_3_0("wield b; fight east; fight east", "worn leather gloves; cockatrice corpse")
                    .monster(east, "hill orc")
                    .sometimes(on_level(ItemKind::statue)));
    EXPECT_TRUE(
        under_3_0("wield b; wait 400", "worn leather gloves; cockatrice corpse").always(!in_pack(ItemKind::corpse), 2));
}

TEST(ListedDragons, BreatheAsTheirColourSays) {
    for (const auto& [dragon, harm] :
         std::initializer_list<std::pair<Species, Harm>>{{Species::black_dragon, Harm::disintegration},
                                                         {Species::gray_dragon, Harm::magic_missile},
                                                         {Species::white_dragon, Harm::cold},
                                                         {Species::red_dragon, Harm::fire},
                                                         {Species::orange_dragon, Harm::sleep},
                                                         {Species::yellow_dragon, Harm::acid},
                                                         {Species::green_dragon, Harm::poison_strength},
                                                         {Species::blue_dragon, Harm::shock}})
        EXPECT_EQ(info(Edition::nethack_3_0, dragon).attack(Strike::breath)->harm, harm);
}

TEST(ListedPotions, FollowTheirBlessing) {
    EXPECT_TRUE(under_3_0("quaff a", "potion of booze").always(is(Property::confusion), 3));
    EXPECT_TRUE(under_3_0("quaff a", "potion of gain energy").always(power() > 50, 3));
    EXPECT_TRUE(under_3_0("quaff a", "blessed potion of gain ability")
                    .always(score_in(Attribute::strength) == 13 && score_in(Attribute::charisma) == 13, 3));
    EXPECT_TRUE(under_3_0("quaff a", "blessed potion of enlightenment")
                    .always(score_in(Attribute::intelligence) == 13 && score_in(Attribute::wisdom) == 13, 3));
    EXPECT_TRUE(
        under_3_0("quaff a", "blessed potion of sickness")
            .always(wounds() < 2 && score_in(Attribute::strength) == 12 && score_in(Attribute::wisdom) == 12, 3));
    EXPECT_TRUE(under_3_0("quaff a", "cursed potion of gain level").with("depth = 3").always(depth() == 2, 3));
    EXPECT_TRUE(under_3_0("quaff a", "blessed potion of gain level").always(experience_level() == 2, 3));
    EXPECT_TRUE(under_3_0("quaff a", "cursed potion of monster detection")
                    .has("stealth")
                    .monster({5, 0}, "asleep jackal")
                    .always(!monster_is(Species::jackal, Mood::asleep), 3));
    for (const auto& [juice, gain] : {std::pair{"cursed", 10}, {"uncursed", 20}, {"blessed", 30}})
        EXPECT_TRUE(
            under_3_0("quaff a", fmt::format("{} potion of fruit juice", juice)).always(nutrition() == 900 + gain, 1));
}

TEST(ListedPotions, RestoreNoneOneOrAll) {
    const auto restored = [](std::string_view potion) {
        return under_3_0("quaff a", potion).given(!company()).prepared([](Play& play) {
            play.you.attributes[Attribute::wisdom] = play.you.attributes[Attribute::dexterity] = 8;
        });
    };
    const Fact wise = score_in(Attribute::wisdom) == 12;
    const Fact nimble = score_in(Attribute::dexterity) == 12;
    EXPECT_TRUE(restored("cursed potion of restore ability").always(!wise && !nimble));
    EXPECT_TRUE(restored("potion of restore ability").always((wise || nimble) && !(wise && nimble)));
    EXPECT_TRUE(restored("blessed potion of restore ability").always(wise && nimble));
}

TEST(ListedWater, BlanksScrollsAndWashesPotionsOut) {
    EXPECT_TRUE(
        under_3_0("dip a b", "scroll of light; potion of water").always(in_pack(ItemKind::scroll_of_blank_paper)));
    EXPECT_TRUE(under_3_0("dip a b; dip a c", "potion of booze; potion of water; potion of water")
                    .always(!in_pack(ItemKind::potion_of_booze)));
}

TEST(ListedWater, BlessesOrCursesAWholeStackByOneStep) {
    EXPECT_TRUE(under_3_0("dip a b", "4 potions of water; holy water")
                    .always(amount('a') == 4 && blessed('a') && !amount('b'), 2));
    EXPECT_TRUE(under_3_0("dip a b", "4 potions of water; unholy water").always(amount('a') == 4 && cursed('a'), 2));
    EXPECT_TRUE(under_3_0("dip a b", "blessed dagger; unholy water").always(!blessed('a') && !cursed('a'), 2));
    EXPECT_TRUE(under_3_0("dip a b", "cursed dagger; holy water").always(!blessed('a') && !cursed('a'), 2));
}

TEST(ListedWater, BurnsTheUndeadAndDemons) {
    for (const char* form : {"human zombie", "vampire", "wraith", "horned devil"})
        EXPECT_TRUE(under_3_0("quaff a", "holy water")
                        .with(fmt::format("hero.form = '{}'", form))
                        .always(says("burns like acid"), 2))
            << form;
}

TEST(ListedCurses, AreLiftedByFountainsScrollsAndEnchanting) {
    EXPECT_TRUE(sturdy_3_0("dip a", "worn cursed helmet")
                    .with("here = 'fountain'")
                    .sometimes(says("The water glows for a moment") && !cursed('a')));
    EXPECT_TRUE(under_3_0("read c", "worn cursed helmet; cursed dagger; scroll of remove curse")
                    .always(!cursed('a') && cursed('b'), 2));
    EXPECT_TRUE(under_3_0("read c", "worn cursed helmet; cursed dagger; blessed scroll of remove curse")
                    .always(!cursed('a') && !cursed('b'), 2));
    EXPECT_TRUE(under_3_0("read b", "worn cursed helmet; scroll of enchant armor")
                    .always(!cursed('a') && enchantment('a') == 1, 2));
    EXPECT_TRUE(under_3_0("read b", "wielded cursed dagger; scroll of enchant weapon")
                    .always(!cursed('a') && enchantment('a') == 1, 2));
    EXPECT_TRUE(under_3_0("read b", "worn cursed helmet; scroll of destroy armor").always(!amount('a'), 2));
}

}  // namespace
}  // namespace naiad
