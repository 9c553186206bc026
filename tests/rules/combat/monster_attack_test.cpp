#include "rules/food/hunger.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

using enum Species;

Experiment beside(const std::string& monster, std::string_view carrying = "", std::string_view commands = "wait 4") {
    return Experiment(commands, carrying).with("hero.hp = 900; hero.level = 12; depth = 10").monster(east, monster);
}

Experiment facing(const std::string& monster, std::string_view carrying = "") {
    return Experiment("wait 3", carrying).with("hero.hp = 900; hero.level = 12; depth = 10").monster({6, 0}, monster);
}

Fact engulfed() {
    return {[](const SceneRun& run) { return run.game.hero.engulfed(); }};
}

TEST(MonsterAttack, EachHarmLeavesItsMark) {
    const std::pair<std::string, Fact> cases[] = {{"raven", is(Property::blindness)},
                                                  {"yellow light", is(Property::blindness) && !number_of(yellow_light)},
                                                  {"black light", is(Property::hallucination)},
                                                  {"umber hulk", is(Property::confusion)},
                                                  {"wraith", experience_level() < 12},
                                                  {"mind flayer", score_in(Attribute::intelligence) < 12},
                                                  {"xan", is(Property::wounded_legs)},
                                                  {"green slime", is(Property::sliming)},
                                                  {"cockatrice", is(Property::stoning)},
                                                  {"energy vortex", power() < 50},
                                                  {"homunculus", says("put to sleep")},
                                                  {"quantum mechanic", !stands_at(here)},
                                                  {"owlbear", says("grabs you")},
                                                  {"Demogorgon", is(Property::sick)},
                                                  {"Famine", nutrition() < 850},
                                                  {"pyrolisk", says("gaze strikes you")},
                                                  {"werejackal", says("feverish")},
                                                  {"water demon", number_of(water_demon) > 1}};
    for (const auto& [monster, mark] : cases) EXPECT_TRUE(beside(monster, "", "wait 6").sometimes(mark)) << monster;
}

TEST(MonsterAttack, RustAndDisenchantmentSpoilArmor) {
    EXPECT_TRUE(beside("rust monster", "worn plate mail").sometimes(erosion('a') > 0));
    EXPECT_TRUE(beside("disenchanter", "worn +3 leather armor").sometimes(enchantment('a') < 3));
}

TEST(MonsterAttack, ThievesTakeAndFlee) {
    EXPECT_TRUE(beside("wood nymph", "dagger", "wait 2")
                    .given(says("steals"))
                    .always(amount('a') == 0 && monster_is(wood_nymph, Mood::fleeing)));
    EXPECT_TRUE(beside("leprechaun").with("hero.gold = 200").sometimes(in_pack(ItemKind::gold_piece) < 200));
    EXPECT_TRUE(beside("monkey", "worn plate mail").always(in_use('a')));
}

TEST(MonsterAttack, BreathIsStoppedByItsResistanceAndByReflection) {
    EXPECT_TRUE(facing("red dragon").sometimes(wounds() > 5));
    EXPECT_TRUE(facing("red dragon").has("fire-resistance").always(wounds() == 0));
    EXPECT_TRUE(facing("black dragon", "worn shield of reflection").always(!dead() && in_use('a')));
    EXPECT_TRUE(facing("black dragon").sometimes(dead()));
}

TEST(MonsterAttack, MedusaDiesOfHerOwnReflection) {
    EXPECT_TRUE(facing("Medusa").always(died_of("petrified by Medusa"), 3));
    EXPECT_TRUE(facing("Medusa", "worn shield of reflection").always(!dead() && !number_of(medusa), 3));
    EXPECT_TRUE(facing("Medusa", "worn blindfold").always(!dead(), 3));
}

TEST(MonsterAttack, OnlyACovetousEngulferCarriesTheHeroAbout) {
    const Fact carried = engulfed() && !stands_at({0, 0});
    EXPECT_TRUE(beside("Juiblex", "", "wait 12").sometimes(carried));
    EXPECT_TRUE(beside("fog cloud", "", "wait 30").always(!carried));
}

TEST(MonsterAttack, AnEnergyVortexThatHasLetGoOnlyShocks) {
    const Experiment vortex = beside("energy vortex", "", "wait 12");
    EXPECT_TRUE(vortex.sometimes(says("vortex touches you")));
    EXPECT_TRUE(vortex.always(!says("vortex hits")));
}

TEST(MonsterAttack, DiseaseIsNoFoodPoisoningAndVomitingDoesNotCureIt) {
    Game game = beside("Pestilence", "", "wait 2").given(is(Property::sick) && !dead()).run().game;
    EXPECT_TRUE(Session(game).view().status.conditions.has(StatusCondition::terminally_ill));
    Play play(game);
    vomit(play);
    EXPECT_TRUE(play.hero().has(Property::sick));
}

TEST(MonsterAttack, AnEngulferDigestsUnlessTheHeroDigsOut) {
    EXPECT_TRUE(beside("purple worm", "", "wait 60").always(died_of("purple worm"), 3));
    EXPECT_TRUE(
        beside("purple worm", "wand of digging", "wait 2; zap a east").given(says("engulfs")).always(!engulfed(), 3));
}

TEST(MonsterAttack, AnEelDrownsWhomItHoldsUnlessGreased) {
    const auto at_shore = [](std::string_view carrying) {
        return beside("giant eel", carrying, "wait 30").feature(east, "pool");
    };
    EXPECT_TRUE(at_shore("").sometimes(died_of("drowned")));
    EXPECT_TRUE(at_shore("worn oilskin cloak").always(!dead()));
}

TEST(MonsterAttack, MagicResistanceStopsDestroyArmor) {
    EXPECT_TRUE(beside("master lich", "worn leather armor", "wait 12").sometimes(amount('a') == 0 && !dead()));
    EXPECT_TRUE(
        beside("master lich", "worn leather armor", "wait 6").has("magic-resistance").always(!says("crumbles")));
}

TEST(MonsterAttack, AFoocubusLeavesTheHeroBetterOrWorseByCharm) {
    EXPECT_TRUE(
        beside("succubus", "", "wait 2").given(says("Time stands still")).has_odds(25.0 / 35, says("the better")));
}

TEST(MonsterAttack, AHelmetStopsSevenTentaclesInEight) {
    const Experiment beside =
        Experiment("wait 2", "worn helmet").with("hero.hp = 500; depth = 20").monster(east, "mind flayer");
    EXPECT_TRUE(beside.has_odds(1 - 7.0 * 7 * 7 / 512, says("brain is eaten"), 600));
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

TEST(MonsterAttack, ANewcomerIsFooledByDisplacement) {
    EXPECT_TRUE(Experiment("wait 2", "worn cloak of displacement").monster(east, "wolf").sometimes(says("thin air")));
}

TEST(MonsterAttack, ACasterSummonsNoGreaterCaster) {
    const Experiment beside = Experiment("wait 8")
                                  .with("hero.hp = 9000; hero.level = 20")
                                  .has("magic resistance")
                                  .monster(east, "master lich");
    EXPECT_TRUE(beside.given(says("appears!")).always(!number_of(Species::arch_lich), 40));
}

TEST(PassiveAttack, AFloatingEyeFreezesOnlyThoseWhoSeeIt) {
    const Experiment punch = Experiment("fight east")
                                 .with("hero.level = 12; depth = 10")
                                 .monster(east, "floating eye")
                                 .given(number_of(floating_eye));
    EXPECT_TRUE(punch.has_odds(2.0 / 3, is(Property::helpless)));
    EXPECT_TRUE(punch.has("blindness").always(!is(Property::helpless)));
    EXPECT_TRUE(punch.has("free-action").always(!is(Property::helpless)));
}

TEST(Monsters, KeepOffElberethAndAScrollOfScareMonster) {
    EXPECT_TRUE(beside("wolf").items(here, "scroll of scare monster").always(wounds() == 0));
    EXPECT_TRUE(beside("wolf", "wand of fire", "engrave a Elbereth; wait 4").always(wounds() == 0));
    EXPECT_TRUE(beside("minotaur", "wand of fire", "engrave a Elbereth; wait 4").always(wounds() > 0));
}

TEST(Monsters, FightEachOtherUnderConflict) {
    const Experiment pair = Experiment("wait 3").monster({5, 0}, "owlbear").monster({6, 0}, "mumak");
    EXPECT_TRUE(pair.always(wounds_of(mumak) == 0));
    EXPECT_TRUE(pair.has("conflict").sometimes(wounds_of(mumak) > 0));
}

TEST(Monsters, PickTheLongestPresentNeighbourUnderConflict) {
    const Experiment wolf_in_conflict = Experiment("wait 2").has("conflict").monster({5, 0}, "wolf");
    for (const int side : {-1, 1}) {
        const Experiment between =
            wolf_in_conflict.monster({5, side}, "asleep mumak").monster({5, -side}, "asleep titanothere");
        EXPECT_TRUE(between.sometimes(says("wolf bites the mumak")));
        EXPECT_TRUE(between.always(!says("wolf bites the titanothere")));
    }
}

TEST(Monsters, SleepOnBesideAStealthyHero) {
    const Experiment sleeper = Experiment("wait 4").monster({4, 0}, "asleep wolf");
    EXPECT_TRUE(sleeper.always(!monster_is(wolf, Mood::asleep)));
    EXPECT_TRUE(sleeper.has("stealth").always(monster_is(wolf, Mood::asleep)));
}

TEST(Monsters, PickUpWhatTheyLike) {
    EXPECT_TRUE(Experiment("wait 10")
                    .with("hero.hp = 900")
                    .monster({6, 3}, "dwarf")
                    .items({5, 2}, "ruby")
                    .sometimes(!lying({5, 2}, ItemKind::ruby)));
}

TEST(Monsters, AMimicPosesAsAnItemUntilTouched) {
    const Experiment mimic = Experiment("").monster(east, "small mimic");
    EXPECT_EQ(mimic.session().view().map[scene_centre + east].shown, Shown::item);
    EXPECT_TRUE(
        Experiment("move east").monster(east, "small mimic").always(says("That's a small mimic!") && stands_at(here)));
}

TEST(Monsters, AMimicThatSticksToTheHeroDoesNotEngulf) {
    Game game = Experiment("").with("hero.hp = 200").monster(east, "large mimic").run().game;
    game.hero.turns_engulfed = 5;  // left over from an engulfer that was killed
    Session session(game);
    session.submit({.verb = Verb::move, .direction = Direction::east});
    EXPECT_TRUE(session.game().hero.held_by);
    EXPECT_FALSE(session.game().hero.engulfed());
}

TEST(Monsters, AChameleonIsPinnedByTheRing) {
    EXPECT_TRUE(Experiment("wait 3", "worn ring of protection from shape changers")
                    .monster({5, 0}, "chameleon")
                    .always(number_of(chameleon)));
}

TEST(Monsters, ATrollRisesAgain) {
    EXPECT_TRUE(Experiment("wait 55")
                    .with("hero.hp = 2000")
                    .items({5, 0}, "troll corpse")
                    .has_odds(0.74, number_of(troll), 60));
}

TEST(Monsters, ALongWormDragsATail) {
    const Session session = Experiment("wait 30").with("room = [41, 9]").monster({18, 0}, "long worm").session();
    EXPECT_GT(std::ranges::count(session.view().map.squares, '~', &Cell::symbol), 0);
}

}  // namespace
}  // namespace naiad
