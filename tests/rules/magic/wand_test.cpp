#include "support/experiments.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment zapping(const std::string& wand, const std::string& direction = "east") {
    return Experiment("zap a " + direction, wand);
}

/// The room is too long for a ray to come back.
Experiment zapping_at(const std::string& wand, const std::string& monster) {
    return zapping(wand).with("room = [41, 3]").monster({2, 0}, "asleep " + monster);
}

/// Over a word that is burnt in first, so that no letter of it slips.
Experiment testing_wand(const std::string& wand) {
    return Experiment("engrave b old; engrave a x", wand + "; wand of fire");
}

TEST(Zapping, SpendsAChargeUnlessThePlayerBacksOut) {
    EXPECT_TRUE(zapping("wand of nothing").always(charges('a') == 3));
    EXPECT_TRUE(zapping("wand of nothing", "").always(charges('a') == 4));
}

TEST(Zapping, WrestsALastChargeOneTimeIn121) {
    EXPECT_TRUE(zapping("wand of light (0:0)").has_odds(1.0 / 121, says("wrest"), 1000));
    EXPECT_TRUE(zapping("wand of light (0:0)").given(says("wrest")).always(!amount('a') && says("lit field"), 2));
    EXPECT_TRUE(zapping("wand of light (0:-1)").always(!amount('a') && !says("lit field")));
}

TEST(Zapping, WandsWithoutADirection) {
    EXPECT_TRUE(zapping("wand of secret door detection")
                    .feature({3, 0}, "secret door")
                    .always(terrain_is({3, 0}, Terrain::closed_door)));
    EXPECT_TRUE(zapping("wand of enlightenment").always(knows(wand_of_enlightenment)));
    EXPECT_TRUE(Experiment("zap a; answer apple", "wand of wishing").always(in_pack(apple) && charges('a') == 3));
    EXPECT_TRUE(Experiment("zap a; answer apple", "wand of wishing").with("hero.luck = -5").always(!in_pack(apple)));
}

TEST(Rays, DoTheirDice) {
    const Species target = Species::baluchitherium;
    const auto hitting = [](const char* wand) { return zapping_at(wand, "baluchitherium").given(says("hits the")); };
    EXPECT_TRUE(hitting("wand of magic missile").averages(7, wounds_of(target)));
    for (const char* wand : {"wand of fire", "wand of cold", "wand of lightning"})
        EXPECT_TRUE(hitting(wand).averages(21, wounds_of(target)));
    EXPECT_TRUE(hitting("wand of sleep").always(monster_has(target, Property::helpless)));
    EXPECT_TRUE(hitting("wand of death").always(!number_of(target)));
}

TEST(Rays, SpareThoseWhoResist) {
    EXPECT_TRUE(zapping_at("wand of fire", "fire giant").always(!wounds_of(Species::fire_giant)));
    EXPECT_TRUE(zapping_at("wand of death", "human zombie").always(number_of(Species::human_zombie)));
    EXPECT_TRUE(zapping("wand of death", "self").has("magic resistance").always(!dead()));
}

TEST(Rays, BounceBackUnlessReflected) {
    EXPECT_TRUE(
        zapping("wand of death").with("room = [3, 3]").given(says("hits you")).always(dead() && says("bounces")));
    EXPECT_TRUE(zapping("wand of death; worn shield of reflection")
                    .with("room = [3, 3]")
                    .given(says("hits you"))
                    .always(!dead() && knows(shield_of_reflection)));
    EXPECT_TRUE(zapping_at("wand of cold", "silver dragon").given(says("reflects")).sometimes(wounds()));
}

TEST(Rays, AtTheHeroAreWorse) {
    EXPECT_TRUE(zapping("wand of cold", "self").averages(42, wounds()));
    EXPECT_TRUE(zapping("wand of sleep", "self").spans(1, 50, turns_of(Property::helpless)));
    EXPECT_TRUE(zapping("wand of death; worn amulet of reflection", "self").always(dead()));
    EXPECT_TRUE(zapping("wand of fire; 9 scrolls of light", "self").averages(6, amount('b')));
}

TEST(Rays, ChangeTheGround) {
    EXPECT_TRUE(zapping("wand of cold").feature(east, "pool").always(terrain_is(east, Terrain::ice)));
    EXPECT_TRUE(zapping("wand of cold").feature(east, "lava").always(terrain_is(east, Terrain::floor)));
    EXPECT_TRUE(zapping("wand of fire").feature(east, "pool").always(trap_is(east, TrapKind::pit)));
    EXPECT_TRUE(zapping("wand of fire").feature(east, "closed door").always(terrain_is(east, Terrain::doorway)));
}

TEST(Beams, ChangeMonsters) {
    const Species ogre = Species::ogre;
    EXPECT_TRUE(zapping_at("wand of slow monster", "ogre").always(monster_has(ogre, Property::slow)));
    EXPECT_TRUE(zapping_at("wand of speed monster", "ogre").always(monster_has(ogre, Property::speed)));
    EXPECT_TRUE(zapping_at("wand of make invisible", "ogre").always(monster_has(ogre, Property::invisibility)));
    EXPECT_TRUE(zapping_at("wand of cancellation", "ogre").always(monster_is(ogre, Mood::cancelled)));
    EXPECT_TRUE(zapping_at("wand of probing", "ogre").always(knows(wand_of_probing)));
    EXPECT_TRUE(zapping_at("wand of polymorph", "ogre").given(says("turns into")).always(!number_of(ogre)));
    EXPECT_TRUE(zapping_at("wand of teleportation", "ogre").always([](const SceneRun& run) {
        return body_at(run, {2, 0}) == nullptr;
    }));
    EXPECT_TRUE(zapping_at("wand of undead turning", "ettin zombie").spans(1, 8, wounds_of(Species::ettin_zombie)));
    EXPECT_TRUE(zapping_at("wand of striking", "baluchitherium")
                    .given(says("hits the"))
                    .averages(13, wounds_of(Species::baluchitherium)));
}

TEST(Beams, ChangeTheHero) {
    EXPECT_TRUE(zapping("wand of speed monster", "self").always(is(Property::speed)));
    EXPECT_TRUE(zapping("wand of slow monster", "self").has("speed").always(!is(Property::speed)));
    EXPECT_TRUE(zapping("wand of make invisible", "self").always(is(Property::invisibility)));
    EXPECT_TRUE(
        zapping("wand of cancellation; cursed -3 helmet; scroll of light; potion of speed; wand of cold", "self")
            .always(!cursed('b') && !enchantment('b') && carries('c', scroll_of_blank_paper) &&
                    carries('d', potion_of_water) && charges('e') == -1));
}

TEST(Beams, WorkOnDoors) {
    const Fact locked{[](const SceneRun& run) { return tile_at(run, east).is(TileFlag::locked); }};
    EXPECT_TRUE(zapping("wand of opening").feature(east, "locked door").always(!locked));
    EXPECT_TRUE(
        zapping("wand of locking").feature(east, "doorway").always(locked && terrain_is(east, Terrain::closed_door)));
    EXPECT_TRUE(zapping("wand of striking").feature(east, "locked door").always(terrain_is(east, Terrain::doorway)));
}

TEST(Beams, WorkOnPiles) {
    EXPECT_TRUE(zapping("wand of striking").items(east, "boulder").always(!on_level(boulder) && lying(east, rock)));
    EXPECT_TRUE(zapping("wand of undead turning")
                    .items(east, "newt corpse")
                    .always(number_of(Species::newt) && !on_level(corpse)));
    EXPECT_TRUE(
        zapping("wand of teleportation", "down").items(here, "apple").always(!lying(here, apple) && on_level(apple)));
}

TEST(PolymorphedPiles, KeepTheirClassAndBlessing) {
    const Experiment wands = zapping("wand of polymorph").items(east, "blessed wand of light (0:7)");
    EXPECT_TRUE(wands.has_odds(1.0 / 3, says("shuddering")));
    EXPECT_TRUE(wands.given(!says("shuddering"))
                    .always(
                        [](const SceneRun& run) {
                            const Item wand = pile_at(run, east).at(0);
                            return wand.item_class() == ItemClass::wand && wand.blessed() && wand.charges == 7 &&
                                   !is_any_of(wand.kind, wand_of_wishing, wand_of_polymorph);
                        },
                        200));
    EXPECT_TRUE(wands.sometimes(lying(east, wand_of_digging)));
}

TEST(PolymorphedPiles, CanRiseAsAGolem) {
    EXPECT_TRUE(zapping("wand of polymorph")
                    .items(east, "40 rocks; 9 flint stones; luckstone")
                    .sometimes(number_of(Species::stone_golem)));
}

TEST(BreakingAWand, ReleasesItsCharges) {
    EXPECT_TRUE(Experiment("apply a", "wand of magic missile").always(wounds() == 16 && !amount('a')));
    EXPECT_TRUE(Experiment("apply a", "wand of cold").always(wounds() == 32));
    EXPECT_TRUE(Experiment("apply a", "wand of cold").with("hero.role = 'wizard'").always(wounds() == 6));
    EXPECT_TRUE(Experiment("apply a", "wand of cold (0:0)").always(!wounds() && !amount('a')));
    EXPECT_TRUE(Experiment("apply a", "wand of cold").with("hero.str = 9").always(amount('a')));
}

TEST(Engraving, TellsWandsApart) {
    const std::pair<std::string, std::string> signs[] = {
        {"death", "The bugs on the ground stop moving"},
        {"sleep", "The bugs on the ground stop moving"},
        {"fire", "Flames fly from the wand"},
        {"cold", "A few ice cubes drop from the wand"},
        {"digging", "Gravel flies up from the floor"},
        {"lightning", "Lightning arcs from the wand"},
        {"magic missile", "The ground is riddled by bullet holes"},
        {"striking", "The wand unsuccessfully fights your attempt to write"},
        {"make invisible", "The engraving vanishes"},
        {"teleportation", "The engraving vanishes"},
        {"cancellation", "The engraving vanishes"},
        {"speed monster", "The bugs on the ground speed up"},
        {"slow monster", "The bugs on the ground slow down"},
        {"polymorph", "The engraving now reads"},
        {"light", "lit field"},
        {"wishing", "You may wish"}};
    for (const auto& [wand, sign] : signs)
        EXPECT_TRUE(testing_wand("wand of " + wand).always(says(sign) && charges('a') == 3, 3));
    EXPECT_TRUE(testing_wand("wand of lightning").always(is(Property::blindness) && knows(wand_of_lightning)));
    EXPECT_TRUE(testing_wand("wand of sleep").always(!knows(wand_of_sleep)));
}

TEST(Engraving, SomeWandsGiveNoSign) {
    for (const std::string wand : {"opening", "locking", "nothing", "undead turning", "probing"})
        EXPECT_EQ(transcript(Experiment("engrave a x", "wand of " + wand).run()), "You write in the dust.\n") << wand;
}

TEST(Engraving, SaysWhatProgramsLookFor) {
    Session session = Experiment("engrave - x").session();
    session.submit({.verb = Verb::engrave, .item = hands_letter});
    session.answer({.key = 'n'});
    EXPECT_TRUE(said(session, "You wipe out the message that was written"));
    EXPECT_TRUE(said(session, "You write in the dust with your fingertip"));
    EXPECT_NE(session.question(), nullptr);
    EXPECT_TRUE(Experiment("engrave a x", "wand of cold (0:0)")
                    .has_odds(120.0 / 121, says("The wand is too worn out to engrave.")));
    EXPECT_TRUE(Experiment("engrave - x").with("hero.has = ['levitation']").always(says("You cannot reach the floor")));
}

TEST(Engraving, DustSlipsAndBladesDull) {
    EXPECT_TRUE(Experiment("engrave - Elbereth").has_odds(0.724, engraved("Elbereth")));
    EXPECT_TRUE(Experiment("engrave a Elbereth", "+1 dagger").always(engraved("Elbereth") && enchantment('a') == -3));
    EXPECT_TRUE(Experiment("engrave a Elbereth", "dagger").always(engraved("Elberet")));
    EXPECT_TRUE(Experiment("engrave a Elbereth", "athame").always(engraved("Elbereth") && !enchantment('a')));
    EXPECT_TRUE(Experiment("engrave a Elbereth", "magic marker (0:10)").always(charges('a') == 6));
}

TEST(Engraving, AsksInWordsThatFitTheTool) {
    const std::pair<std::string, std::string> verbs[] = {
        {"wand of fire", "burn into"}, {"magic marker", "write on"}, {"athame", "engrave in"}};
    for (const auto& [tool, verb] : verbs) {
        Session session = Experiment("", tool).session();
        session.submit({.verb = Verb::engrave, .item = 'a'});
        ASSERT_NE(session.question(), nullptr);
        EXPECT_EQ(session.question()->prompt, "What do you want to " + verb + " the floor here?");
    }
}

TEST(Engraving, NeedsAFloorInReach) {
    EXPECT_TRUE(Experiment("engrave - x").with("here = 'fountain'").always(engraved("")));
    EXPECT_TRUE(Experiment("engrave - x").has("levitation").always(engraved("")));
}

TEST(Engraving, IsReadOnReturning) {
    EXPECT_TRUE(
        Experiment("engrave a Elbereth; move east; move west", "wand of fire").always(says("You read: \"Elbereth\"")));
}

TEST(Engraving, SaysWhenAWandHasGivenItselfAway) {
    const Experiment burning("engrave a x", "wand of fire");
    EXPECT_TRUE(burning.always(says("This is a wand of fire!"), 1));
    EXPECT_TRUE(burning.with("hero.known = true").always(!says("This is"), 1));
}

TEST(Engraving, SpacesCostNothing) {
    EXPECT_TRUE(Experiment("engrave a a b c d e f g h", "dagger")
                    .always(engraved("a b c d e f g ") && enchantment('a') == -3, 1));
    EXPECT_TRUE(Experiment("engrave a a b c d", "magic marker (0:10)").always(charges('a') == 8, 1));
}

TEST(Engraving, MoreThanAMarkIsLiterate) {
    EXPECT_EQ(Experiment("engrave - x").run().game.hero.deeds[Deed::read], 0);
    EXPECT_EQ(Experiment("engrave - xx").run().game.hero.deeds[Deed::read], 1);
}

TEST(Engraving, ElberethExercisesWisdom) {
    EXPECT_EQ(Experiment("engrave a Elbereth", "athame").values(exercise_of(Attribute::wisdom)), (Values{0, 1}));
    EXPECT_EQ(Experiment("engrave a Gilthoniel", "athame").values(exercise_of(Attribute::wisdom)), Values{0});
}

TEST(Engraving, NeedsAFreeHandOrTheWeaponItself) {
    const std::string pack = "wielded cursed two-handed sword; wand of fire";
    EXPECT_TRUE(Experiment("engrave b x", pack).always(engraved("") && charges('b') == 4, 1));
    EXPECT_TRUE(Experiment("engrave a x", pack).always(engraved("x"), 1));
}

}  // namespace
}  // namespace naiad
