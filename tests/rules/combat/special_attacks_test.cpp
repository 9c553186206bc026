#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"
#include "support/item_scenes.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

Experiment facing(const std::string& monster, std::string_view carrying = "") {
    return Experiment("wait 3", carrying).with("hero.hp = 900; hero.level = 12; depth = 10").monster({6, 0}, monster);
}

Fact engulfed() {
    return {[](const SceneRun& run) { return run.game.hero.engulfed(); }};
}

TEST(Engulfing, ACockatriceTurnsItsEngulferToStone) {
    EXPECT_TRUE(Experiment("fight east")
                    .with("hero.form = 'trapper'")
                    .monster(east, "asleep cockatrice")
                    .given(says("You engulf"))
                    .always(died_of("petrified by engulfing a cockatrice")));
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

TEST(MonsterAttack, AnEngulferDigestsUnlessTheHeroDigsOut) {
    EXPECT_TRUE(beside("purple worm", "", "wait 60").always(died_of("purple worm"), 3));
    EXPECT_TRUE(
        beside("purple worm", "wand of digging", "wait 2; zap a east").given(says("engulfs")).always(!engulfed(), 3));
}

TEST(Monsters, AMimicThatSticksToTheHeroDoesNotEngulf) {
    Game game = Experiment("").with("hero.hp = 200").monster(east, "large mimic").run().game;
    game.hero.turns_engulfed = 5;  // left over from an engulfer that was killed
    Session session(game);
    session.submit({.verb = Verb::move, .direction = Direction::east});
    EXPECT_TRUE(session.game().hero.held_by);
    EXPECT_FALSE(session.game().hero.engulfed());
}

TEST(SpecialAttacks, DigestionTakesAsLongAsArmorAndConstitutionAllow) {
    const Fact attacks_left = of_game([](const Game& game) { return game.hero.turns_engulfed; });
    EXPECT_TRUE(sturdy("wait 2")
                    .with("hero.con = 18")
                    .monster(east, "trapper")
                    .altered(east,
                             [](Body& trapper) {
                                 trapper.level = 21;
                                 trapper.moods.remove(Mood::hidden);
                             })
                    .given(held())
                    .spans(4, 6, attacks_left));
}

TEST(SpecialAttacks, HallucinationMostlyTurnsAGaze) {
    EXPECT_TRUE(sturdy("wait 2").has("hallucination").monster({5, 0}, "Medusa").has_odds(0.25, dead(), 120));
}

TEST(SpecialAttacks, MedusaMustSeeHerReflection) {
    const auto stirred = [](Body& medusa) { medusa.moods = {}; };
    EXPECT_TRUE(sturdy("wait 3", "worn amulet of reflection")
                    .monster({5, 0}, "Medusa")
                    .altered({5, 0}, stirred)
                    .always(number_of(Species::medusa) == 0, 2));
    EXPECT_TRUE(sturdy("wait 3", "worn amulet of reflection")
                    .has("invisibility")
                    .monster({5, 0}, "Medusa")
                    .altered({5, 0}, stirred)
                    .always(number_of(Species::medusa) == 1, 2));
}

TEST(SpecialAttacks, AnExplosionWakesTheRoom) {
    EXPECT_TRUE(sturdy("wait 4")
                    .has("stealth")
                    .monster(east, "yellow light")
                    .monster({-4, 0}, "asleep brown mold")
                    .given(says("explodes"))
                    .always(!monster_is(Species::brown_mold, Mood::asleep), 2));
}

TEST(SpecialAttacks, AFullHeroCannotEngulfAndAFedOneDigests) {
    EXPECT_TRUE(champion_who("fight east")
                    .with("hero.form = 'trapper'; hero.nutrition = 1600")
                    .monster(east, "jackal")
                    .always(number_of(Species::jackal) == 1, 3));
    EXPECT_TRUE(champion_who("fight east")
                    .with("hero.form = 'trapper'")
                    .monster(east, "asleep pony")
                    .given(number_of(Species::pony) == 0)
                    .has_odds(0.5, nutrition() > 900, 60));
}

TEST(SpecialAttacks, APetGrowsByDigestingAWraith) {
    EXPECT_TRUE(sturdy("wait 3")
                    .monster({3, 0}, "tame trapper")
                    .monster({4, 0}, "asleep wraith")
                    .altered({3, 0}, [](Body& pet) { pet.level = 30; })
                    .given(says("engulfs"))
                    .always(of_monster(Species::trapper, &Body::level) == 31, 2));
}

TEST(SpecialAttacks, MedusaStonesAPet) {
    EXPECT_TRUE(sturdy("wait 9")
                    .has("blindness")
                    .monster({3, 0}, "tame Archon")
                    .monster({4, 0}, "Medusa")
                    .altered({4, 0}, toughen)
                    .sometimes(number_of(Species::archon) == 0));
}

TEST(SpecialAttacks, NothingThatAnEngulfedHeroDoesReachesTheRoom) {
    const Preparation swallow = [](Play& play) {
        Body& beast = *play.level.body_at(play.hero().at + east);
        toughen(beast);
        play.you.held_by = beast.id;
        play.you.turns_engulfed = 50;
    };
    const Experiment inside = sturdy("drop a; throw b west; zap c west; zap d west; apply e west",
                                     "mace; dagger; wand of fire; wand of striking; pick-axe")
                                  .monster(east, "trapper")
                                  .monster({-2, 0}, "asleep lichen")
                                  .prepared(swallow);
    EXPECT_TRUE(inside.always(
        monster_holds(Species::trapper, ItemKind::mace) && monster_holds(Species::trapper, ItemKind::dagger) &&
            number_of(Species::lichen) == 1 && wounds_of(Species::lichen) == 0 && wounds_of(Species::trapper) > 0,
        3));
    EXPECT_TRUE(sturdy("drop b", "worn leather gloves; cockatrice corpse")
                    .monster(east, "trapper")
                    .prepared(swallow)
                    .always(number_of(Species::trapper) == 0 && !held(), 1));
}

TEST(Breath, ItsThreatMayWakeASleeperFromAfar) {
    const Preparation asleep = [](Play& play) {
        play.hero().moods.add(Mood::asleep);
        play.hero().set_timer(Property::helpless, 100);
    };
    EXPECT_TRUE(sturdy("wait")
                    .with("map = ['-------', '|@}}}.|', '-------']")
                    .monster({4, 0}, "Nazgul")
                    .altered({4, 0}, [](Body& nazgul) { nazgul.cooldown = 999; })
                    .prepared(asleep)
                    .prepared([](Play& play) { play.you.awaits_world = true; })
                    .sometimes(turn() < 50));
}

TEST(Engulfing, AVortexBurnsEveryMonsterThatItTakesIn) {
    EXPECT_TRUE(Experiment("wait 2")
                    .monster(east, "tame fire vortex")
                    .monster({2, 0}, "rothe")
                    .given(says("engulfs the rothe"))
                    .always(says("The rothe is on fire")));
}

TEST(Engulfing, DigestionWarnsBeforeItKills) {
    EXPECT_TRUE(Experiment("wait 60")
                    .with("hero.hp = 900")
                    .monster(east, "trapper")
                    .given(dead())
                    .always(says("dissolving fast") && says("all but dissolved")));
}

TEST(Engulfing, FogIsNotDebris) {
    EXPECT_TRUE(Experiment("wait 40")
                    .monster(east, "fog cloud")
                    .given(says("engulfs you"))
                    .always(says("damp") && !says("debris")));
}

TEST(Explosion, AnUnseenLightIsNoticedWhenItBursts) {
    EXPECT_TRUE(
        Experiment("wait 20").monster(east, "black light").given(is(Property::hallucination)).always(says("explodes")));
    EXPECT_TRUE(Experiment("wait 5").monster(east, "flaming sphere").always(says("The blast catches you")));
}

}  // namespace
}  // namespace naiad
