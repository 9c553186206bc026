#include <gmock/gmock.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

/// Over a word in ink, which gives way to any other writing.
Experiment testing_wand(const std::string& wand) {
    return Experiment("engrave b old; engrave a x", wand + "; magic marker");
}

TEST(Fountains, CannotBeWrittenOnAndCostNoCharge) {
    EXPECT_TRUE(Experiment("engrave a x", "wand of fire")
                    .with("here = 'fountain'")
                    .always(engraved("") && charges('a') == 4, 1));
}

TEST(Gems, OnlyHardOnesCutTheFloor) {
    EXPECT_TRUE(Experiment("engrave a x", "diamond").always(says("engrave in the floor"), 2));
    EXPECT_TRUE(Experiment("engrave a x", "worthless piece of white glass").always(says("in the dust"), 2));
}

TEST(KnownFault, AMarkerThatGivesOutWithinALetterLeavesNoEngraving) {
    EXPECT_TRUE(Experiment("engrave a 水水; wait 3", "magic marker (0:1)").always(sound()));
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
        {"make invisible", "The engraving on the floor vanishes"},
        {"teleportation", "The engraving on the floor vanishes"},
        {"cancellation", "The engraving on the floor vanishes"},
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
        EXPECT_THAT(transcript(Experiment("engrave a x", "wand of " + wand).run()),
                    testing::MatchesRegex("You write in the dust with the [a-z]+ wand.\n"));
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

TEST(Engraving, AWandThatWritesNothingKeepsItsSecret) {
    Session session = Experiment("", "wand of striking").session();
    const int turn = session.game().turn;
    session.submit({.verb = Verb::engrave, .item = 'a'});
    session.answer({.cancelled = true});
    EXPECT_TRUE(said(session, "wand glows, then fades."));
    EXPECT_FALSE(said(session, "fights"));
    EXPECT_TRUE(session.view().clues.empty());
    EXPECT_EQ(session.game().turn, turn + 1);
}

TEST(Engraving, FindsASecretDoorWithoutAWord) {
    const Experiment writing =
        Experiment("engrave a x", "wand of secret door detection").feature({3, 0}, "secret door");
    EXPECT_TRUE(writing.always(terrain_is({3, 0}, Terrain::closed_door) && knows(wand_of_secret_door_detection), 1));
    EXPECT_THAT(transcript(writing.run()), testing::StartsWith("You write in the dust"));
}

TEST(Engraving, TakesNoTimeIfItIsDeclined) {
    Session session = Experiment("engrave - x", "wand of striking").session();
    const int turn = session.game().turn;
    session.submit({.verb = Verb::engrave, .item = 'a'});
    session.answer({.key = 'q'});
    EXPECT_TRUE(said(session, "Never mind."));
    session.submit({.verb = Verb::engrave, .item = hands_letter});
    session.answer({.key = 'y'});
    session.answer({.cancelled = true});
    EXPECT_EQ(session.game().turn, turn);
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
    EXPECT_TRUE(burning.always(says(" wand is a wand of fire!"), 1));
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

TEST(Engraving, OnAltarsAndGravesHasConsequences) {
    EXPECT_TRUE(Experiment("engrave - x").with("here = 'neutral altar'").always(standing() == 9 && !engraved("x"), 1));
    EXPECT_TRUE(Experiment("engrave - x").with("here = 'grave'").always(company() == 0, 1));
    EXPECT_TRUE(sturdy("engrave a x; engrave a x; look", "wand of digging")
                    .with("here = 'grave'")
                    .always(number_of(Species::ghoul) == 1 && says("add to the epitaph"), 2));
}

TEST(Engraving, WithAWandWorksEvenFromTheAir) {
    EXPECT_TRUE(Experiment("engrave a x", "wand of digging")
                    .has("levitation")
                    .always(charges('a') == 3 && knows(ItemKind::wand_of_digging) && !engraved("x"), 1));
}

TEST(Engraving, NeedsSomethingToWriteWithAndOn) {
    EXPECT_TRUE(Experiment("engrave a x", "wand of light (0:-1)").always(says("too worn out") && !engraved("x"), 1));
    EXPECT_TRUE(Experiment("engrave a x", "apple").always(!engraved("x"), 1));
    EXPECT_TRUE(Experiment("engrave - x").prepared(on_site(Site::air)).always(!engraved("x"), 1));
    EXPECT_TRUE(inside("purple worm", "engrave a x", "wand of fire").always(charges('a') == 4, 1));
}

TEST(Engraving, OfAVampireIsInBloodAndColdTakesWhatIsBurnt) {
    EXPECT_TRUE(as("vampire", "engrave - x; look").always(says("in blood"), 2));
    EXPECT_TRUE(
        Experiment("engrave a x; engrave b y; look", "wand of fire; wand of cold").always(says("in the dust"), 2));
}

}  // namespace
}  // namespace naiad
