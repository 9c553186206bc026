#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment reading(std::string_view carrying, const std::string& then = "") {
    return Experiment("read a; " + then, carrying);
}

Fact wiped_out(Species species) {
    return {[=](const SceneRun& run) { return run.game.census.genocided.has(species); }};
}

Fact remembers(Point at) {
    return {[=](const SceneRun& run) { return run.game.level.memory[run.origin + at].ground != Ground::unexplored; }};
}

Fact is_lit(Point at) {
    return {[=](const SceneRun& run) { return run.game.level.lit().has(run.origin + at); }};
}

TEST(EnchantArmor, ChangesEnchantmentAndBlessing) {
    EXPECT_TRUE(reading("scroll of enchant armor; worn cursed helmet")
                    .always(enchantment('b') == 1 && !cursed('b') && !amount('a')));
    EXPECT_TRUE(reading("cursed scroll of enchant armor; worn helmet").always(enchantment('b') == -1 && cursed('b')));
    EXPECT_EQ(reading("blessed scroll of enchant armor; worn helmet").values(enchantment('b')), range_of(1, 3));
    EXPECT_TRUE(reading("scroll of enchant armor; worn red dragon scales").always(carries('b', red_dragon_scale_mail)));
    EXPECT_TRUE(reading("scroll of enchant armor; worn rusty helmet")
                    .has("confusion")
                    .always(marked('b', ItemFlag::proof) && !erosion('b') && !enchantment('b')));
}

TEST(EnchantArmor, IsRiskyAboveThreeOrFiveIfElven) {
    EXPECT_TRUE(reading("scroll of enchant armor; worn +3 helmet").always(enchantment('b') == 4));
    EXPECT_TRUE(reading("scroll of enchant armor; worn +4 helmet").has_odds(0.75, !amount('b')));
    EXPECT_TRUE(reading("scroll of enchant armor; worn +5 elven cloak").always(enchantment('b') == 6));
}

TEST(EnchantWeapon, ChangesEnchantmentAndIsRiskyAboveFive) {
    EXPECT_TRUE(reading("scroll of enchant weapon; wielded +5 mace").always(enchantment('b') == 6));
    EXPECT_TRUE(reading("scroll of enchant weapon; wielded +6 mace").has_odds(2.0 / 3, !amount('b')));
    EXPECT_TRUE(reading("cursed scroll of enchant weapon; wielded mace").always(enchantment('b') == -1));
    EXPECT_EQ(reading("blessed scroll of enchant weapon; wielded mace").values(enchantment('b')), range_of(1, 3));
    EXPECT_TRUE(reading("scroll of enchant weapon; wielded worm tooth").always(carries('b', crysknife)));
    EXPECT_TRUE(
        reading("scroll of enchant weapon; wielded mace").has("confusion").always(marked('b', ItemFlag::proof)));
}

TEST(DestroyArmor, TakesTheOutermostLayer) {
    EXPECT_TRUE(
        reading("scroll of destroy armor; worn ring mail; worn elven cloak").always(amount('b') && !amount('c')));
    EXPECT_TRUE(reading("cursed scroll of destroy armor; worn cursed helmet")
                    .always(enchantment('b') == -1 && is(Property::stunned)));
    EXPECT_TRUE(
        reading("cursed scroll of destroy armor; worn helmet").has("confusion").always(marked('b', ItemFlag::proof)));
}

TEST(RemoveCurse, ReachesWhatIsInUseOrEverythingIfBlessed) {
    const std::string pack = "scroll of remove curse; worn cursed helmet; cursed dagger; cursed loadstone";
    EXPECT_TRUE(reading(pack).always(!cursed('b') && cursed('c') && !cursed('d')));
    EXPECT_TRUE(reading("blessed " + pack).always(!cursed('b') && !cursed('c')));
    EXPECT_TRUE(reading("cursed " + pack).always(cursed('b')));
    EXPECT_TRUE(reading("blessed scroll of remove curse; dagger").has("confusion").has_odds(0.25, cursed('b')));
}

TEST(ConfuseMonster, PassesOnWithTheNextBlow) {
    EXPECT_TRUE(reading("scroll of confuse monster", "fight east")
                    .monster(east, "asleep ogre")
                    .given(says("You hit"))
                    .always(monster_has(Species::ogre, Property::confusion)));
    EXPECT_TRUE(reading("cursed scroll of confuse monster").always(is(Property::confusion)));
}

TEST(ScareMonster, MakesMonstersFleeOrWakesThem) {
    EXPECT_TRUE(reading("scroll of scare monster")
                    .monster({3, 0}, "ogre")
                    .always(monster_is(Species::ogre, Mood::fleeing) && says("maniacal laughter")));
    EXPECT_TRUE(reading("cursed scroll of scare monster")
                    .monster({3, 0}, "asleep ogre")
                    .always(!monster_is(Species::ogre, Mood::asleep)));
}

TEST(ScareMonster, WearsOutByBeingPickedUp) {
    const auto lifted = [](const char* scroll, const char* commands) {
        return Experiment(commands).items(here, scroll).values(on_level(scroll_of_scare_monster), 3);
    };
    EXPECT_EQ(lifted("cursed scroll of scare monster", "pickup"), Values{0});
    EXPECT_EQ(lifted("scroll of scare monster", "pickup"), Values{1});
    EXPECT_EQ(lifted("scroll of scare monster", "pickup; drop a; pickup"), Values{0});
    EXPECT_EQ(lifted("blessed scroll of scare monster", "pickup; drop a; pickup"), Values{1});
}

TEST(CreateMonster, BringsOneOrACrowd) {
    EXPECT_TRUE(
        reading("blessed scroll of create monster").has("confusion").always(number_of(Species::acid_blob) == 13));
    EXPECT_TRUE(reading("scroll of create monster").always([](const SceneRun& run) {
        int monsters = 0;
        for (const Body& body : run.game.level.bodies) monsters += body.is_hero() ? 0 : 1;
        return monsters > 0;
    }));
}

TEST(Taming, ReachesOneSquareOrFiveWhenConfused) {
    const Experiment pair = reading("scroll of taming").monster(east, "ogre").monster({4, 0}, "wolf");
    EXPECT_TRUE(pair.always(monster_is(Species::ogre, Attitude::tame) && monster_is(Species::wolf, Attitude::hostile)));
    EXPECT_TRUE(pair.has("confusion").always(monster_is(Species::wolf, Attitude::tame)));
}

TEST(Genocide, WipesOutASpeciesOrAClass) {
    EXPECT_TRUE(reading("scroll of genocide", "answer wolves")
                    .monster({3, 0}, "wolf")
                    .always(wiped_out(Species::wolf) && !wiped_out(Species::jackal) && !number_of(Species::wolf)));
    for (const char* answer : {"answer L", "answer lich"})
        EXPECT_TRUE(reading("blessed scroll of genocide", answer)
                        .always(wiped_out(Species::lich) && wiped_out(Species::arch_lich)));
}

TEST(Genocide, IsReversedWhenCursed) {
    EXPECT_EQ(reading("cursed scroll of genocide", "answer wraith").values(number_of(Species::wraith)), range_of(4, 6));
}

TEST(Genocide, AsksAgainAfterASlipOrARefusal) {
    EXPECT_TRUE(reading("scroll of genocide", "answer qqq; answer water demon; answer newt")
                    .always(wiped_out(Species::newt) && !wiped_out(Species::water_demon)));
}

TEST(Genocide, KillsTheConfusedReaderDespiteLifeSaving) {
    EXPECT_TRUE(reading("scroll of genocide; worn amulet of life saving").has("confusion").always(dead()));
}

TEST(LightScroll, LightsOrDarkens) {
    EXPECT_TRUE(reading("scroll of light").with("map = '@######'").always(is_lit({5, 0}) && !is_lit({6, 0})));
    EXPECT_TRUE(reading("cursed scroll of light; lit oil lamp").always(!is_lit(east) && !marked('b', ItemFlag::lit)));
}

TEST(Identify, NamesOneItemOrSeveral) {
    const std::string pack =
        "scroll of identify; wand of cold; ring of warning; potion of speed; amulet of ESP; magic lamp";
    const Fact everything = knows(wand_of_cold) && knows(ring_of_warning) && knows(magic_lamp);
    EXPECT_TRUE(reading("cursed " + pack, "answer c; answer b").always(knows(ring_of_warning) && !knows(wand_of_cold)));
    EXPECT_TRUE(reading("blessed " + pack).has_odds(0.2, everything));
    EXPECT_TRUE(reading(pack, "answer b").has("confusion").always(knows(scroll_of_identify) && !knows(wand_of_cold)));
}

TEST(Detection, FindsGoldAndFood) {
    EXPECT_TRUE(reading("scroll of gold detection").always(!knows(scroll_of_gold_detection)));
    EXPECT_TRUE(
        reading("scroll of gold detection").items({5, 0}, "20 gold pieces").always(knows(scroll_of_gold_detection)));
    EXPECT_TRUE(reading("scroll of food detection").items({5, 0}, "apple").always(knows(scroll_of_food_detection)));
    EXPECT_TRUE(reading("blessed scroll of food detection; cockatrice corpse; worn leather gloves", "eat b")
                    .always(!dead() && amount('b')));
}

TEST(MagicMapping, ShowsTheLevelAndAmnesiaTakesItAway) {
    const std::string far_corridor = "map = '@    ##'";
    EXPECT_TRUE(reading("scroll of magic mapping").with(far_corridor).always(remembers({6, 0})));
    EXPECT_TRUE(reading("cursed scroll of magic mapping").with(far_corridor).has_odds(1.0 / 7, remembers({6, 0})));
    EXPECT_TRUE(reading("scroll of magic mapping; scroll of amnesia", "read b")
                    .with(far_corridor)
                    .always(!remembers({6, 0}) && says("Maud")));
}

TEST(Amnesia, TakesSpellsUnlessBlessed) {
    const Measure spells = [](const SceneRun& run) { return static_cast<int>(run.game.hero.spells.size()); };
    EXPECT_EQ(reading("scroll of amnesia").with("hero.spells = ['light', 'sleep']").values(spells), range_of(0, 2));
    EXPECT_EQ(reading("blessed scroll of amnesia").with("hero.spells = ['light', 'sleep']").values(spells), Values{2});
}

TEST(FireScroll, BurnsTheReaderOrAChosenSquare) {
    EXPECT_EQ(reading("scroll of fire").values(wounds()), (Values{2, 3}));
    EXPECT_TRUE(reading("scroll of fire").has("fire resistance").always(!wounds()));
    EXPECT_TRUE(reading("blessed scroll of fire", "answer 3 0")
                    .monster({3, 0}, "asleep newt")
                    .always(!wounds() && !number_of(Species::newt)));
}

TEST(Earth, DropsBouldersByItsBlessing) {
    EXPECT_TRUE(reading("scroll of earth").always(on_level(boulder) == 9 && wounds()));
    EXPECT_TRUE(reading("blessed scroll of earth").always(on_level(boulder) == 8 && !wounds()));
    EXPECT_TRUE(reading("cursed scroll of earth; worn helmet").always(on_level(boulder) == 1 && wounds() < 3));
}

TEST(StinkingCloud, ChokesWhoeverIsInIt) {
    EXPECT_TRUE(reading("scroll of stinking cloud", "answer 0 0; wait 2").always(wounds() > 5));
    EXPECT_TRUE(reading("scroll of stinking cloud", "answer 4 0; wait 2").always(!wounds()));
}

TEST(Charging, FillsWands) {
    EXPECT_EQ(reading("blessed scroll of charging; wand of cold (0:0)", "answer b").values(charges('b')),
              range_of(4, 8));
    EXPECT_EQ(reading("blessed scroll of charging; wand of light (0:0)", "answer b").values(charges('b')),
              range_of(11, 15));
    EXPECT_TRUE(reading("cursed scroll of charging; wand of cold", "answer b").always(!charges('b')));
    EXPECT_TRUE(reading("scroll of charging; wand of cold (5:0)", "answer b").has_odds(125.0 / 343, !amount('b')));
}

TEST(Charging, FillsAWandOfWishingOnce) {
    EXPECT_TRUE(reading("blessed scroll of charging; wand of wishing (0:0)", "answer b").always(charges('b') == 3));
    EXPECT_TRUE(
        reading("blessed scroll of charging; wand of wishing (1:0)", "answer b").always(!amount('b') && wounds()));
}

TEST(Charging, WorksOnRingsToolsAndTheConfusedReader) {
    EXPECT_EQ(reading("blessed scroll of charging; ring of protection", "answer b").values(enchantment('b')),
              range_of(1, 3));
    EXPECT_TRUE(reading("scroll of charging; +7 ring of protection", "answer b").always(!amount('b')));
    EXPECT_TRUE(reading("blessed scroll of charging; magic marker (0:0)", "answer b").always(charges('b') == 50));
    EXPECT_TRUE(reading("blessed scroll of charging; magic marker (1:0)", "answer b").always(!charges('b')));
    EXPECT_TRUE(reading("scroll of charging").has("confusion").averages(60, power()));
}

TEST(Charging, IsGivenUpOnlyOnAYes) {
    Session session = Experiment("", "blessed scroll of charging; wand of wishing (0:0)").session();
    session.submit({.verb = Verb::read, .item = 'a'});
    session.answer({.cancelled = true});
    ASSERT_TRUE(asks_about(session, Topic::confirm));
    session.answer({.key = 'n'});
    session.answer({.key = 'b'});
    EXPECT_EQ(carried(session.game(), 'b')->charges, 3);
}

TEST(Punishment, ChainsTheHeroUntilACurseIsRemoved) {
    EXPECT_TRUE(
        reading("scroll of punishment").always(punished() && lying(here, heavy_iron_ball) && lying(here, iron_chain)));
    EXPECT_TRUE(reading("blessed scroll of punishment").always(!punished()));
    EXPECT_TRUE(
        reading("2 scrolls of punishment", "read a").always(on_level(heavy_iron_ball) == 1 && says("More iron")));
    EXPECT_TRUE(reading("scroll of punishment; scroll of remove curse", "read b")
                    .always(!punished() && !on_level(iron_chain) && on_level(heavy_iron_ball)));
}

TEST(Punishment, TheBallIsDraggedOrThrown) {
    EXPECT_TRUE(reading("scroll of punishment", "move east; move east; move east; move east")
                    .always(lying({2, 0}, heavy_iron_ball) && lying({3, 0}, iron_chain)));
    EXPECT_TRUE(reading("scroll of punishment", "pickup; throw b east")
                    .with("hero.str = 125; hero.con = 18")
                    .always(!stands_at(here) && !in_pack(heavy_iron_ball)));
}

TEST(Reading, BlankPaperIsKeptAndBooksNeedEyes) {
    EXPECT_TRUE(reading("scroll of blank paper").always(amount('a') && says("appears to be blank")));
    EXPECT_TRUE(reading("scroll of light").has("blindness").always(!amount('a')));
    EXPECT_TRUE(reading("blessed spellbook of light").has("blindness").always(turn() == 1));
}

Experiment writing(const std::string& marker, const std::string& answers) {
    return Experiment("apply a; answer b; " + answers, marker + "; scroll of blank paper; cursed scroll of charging");
}

TEST(Writing, CostsInkAndTakesTheBlessingOfItsMakings) {
    const Experiment known =
        writing("blessed magic marker (0:50)", "answer qqq; answer charging").with("hero.known = true");
    EXPECT_TRUE(known.spans(35, 42, charges('a')));
    EXPECT_TRUE(known.always(carries('d', scroll_of_charging) && blessed('d') && !amount('b')));
    EXPECT_TRUE(writing("magic marker (0:7)", "answer charging").always(charges('a') == 7 && amount('b')));
}

TEST(Writing, AnUnknownScrollIsEasierForWizards) {
    const Experiment unknown = writing("magic marker (0:50)", "answer taming");
    EXPECT_TRUE(unknown.always(in_pack(scroll_of_taming) || says("You do not know how")));
    EXPECT_TRUE(unknown.has_odds(1.0 / 15, in_pack(scroll_of_taming)));
    EXPECT_TRUE(unknown.with("hero.role = 'wizard'").has_odds(1.0 / 5, in_pack(scroll_of_taming)));
}

}  // namespace
}  // namespace naiad
