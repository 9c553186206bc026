#include "support/experiments.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment applying(std::string_view carrying, const std::string& rest = "") {
    return Experiment("apply a " + rest, carrying);
}

void pick(Session& session, char key) {
    ASSERT_NE(session.question(), nullptr);
    const std::vector<Option>& options = session.question()->options;
    session.answer(
        {.picks = {{.option = static_cast<int>(std::ranges::find(options, key, &Option::key) - options.begin())}}});
}

/// Into the container under the letter `a`.
void stash(Session& session, char letter) {
    session.submit({.verb = Verb::apply, .item = 'a'});
    pick(session, 's');
    session.answer({.key = letter});
}

void take_first_out(Session& session) {
    pick(session, 'o');
    session.answer({.picks = {{.option = 0}}});
}

int load_of(const Session& session) { return carried_weight(session.game().level, session.game().hero_body()); }

TEST(Containers, ABagOfHoldingChangesWeightByItsBlessing) {
    const std::pair<std::string, int> loads[] = {
        {"sack", 400}, {"bag of holding", 200}, {"blessed bag of holding", 100}, {"cursed bag of holding", 800}};
    for (const auto& [bag, load] : loads) {
        Session session = Experiment("", bag + "; 40 rocks").session();
        stash(session, 'b');
        EXPECT_EQ(load_of(session), 15 + load) << bag;
    }
}

TEST(Containers, GiveBackWhatWasPutIn) {
    Session session = Experiment("", "sack; 3 apples").session();
    stash(session, 'b');
    EXPECT_EQ(pack_line(session, 'b'), "");
    session.submit({.verb = Verb::drop, .item = 'a'});
    session.submit({.verb = Verb::loot});
    session.answer({.key = 'y'});
    take_first_out(session);
    EXPECT_EQ(pack_line(session, 'b'), "3 apples");
}

TEST(Containers, CancellationBurstsABagOfHolding) {
    Session session = Experiment("", "bag of holding; wand of cancellation").session();
    stash(session, 'b');
    EXPECT_TRUE(said(session, "magical explosion"));
    EXPECT_EQ(load_of(session), 0);
}

TEST(Containers, ThePlayerIsWarnedOfAKnownExplosion) {
    Session session = Experiment("", "bag of holding; bag of tricks").with("hero.known = true").session();
    stash(session, 'b');
    ASSERT_TRUE(asks_about(session, Topic::confirm));
    session.answer({.key = 'n'});
    EXPECT_EQ(load_of(session), 30);
}

TEST(Containers, AnIceBoxKeepsACorpseFresh) {
    Session session = Experiment("", "ice box; jackal corpse").with("hero.str = 118; hero.con = 18").session();
    stash(session, 'b');
    Game later = session.game();
    later.turn += 1000;
    session = Session(later);
    session.submit({.verb = Verb::apply, .item = 'a'});
    take_first_out(session);
    EXPECT_LT(session.game().turn - carried(session.game(), 'b')->made_on_turn, 10);
}

TEST(Containers, ACorpseAgesAgainWhenItsBoxIsSmashed) {
    Game game =
        Experiment("", "wielded mace").with("rules = '3.0'").items(here, "locked large box; jackal corpse").run().game;
    Item& body = *game.level.pile(scene_centre).find(corpse);
    body.flags.add(ItemFlag::frozen);
    game.level.make_loose(body);
    game.level.put_in_container(body, *game.level.pile(scene_centre).find(large_box));
    int spilled = 0;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        Session session(game);
        session.reseed(seed);
        session.submit({.verb = Verb::force});
        session.answer({.key = 'y'});
        const Item* found = session.game().level.pile(scene_centre).find(corpse);
        if (found == nullptr) continue;
        ++spilled;
        EXPECT_FALSE(found->is(ItemFlag::frozen));
    }
    EXPECT_GT(spilled, 0);
}

TEST(Containers, LocksAndTrapsGuardBoxes) {
    EXPECT_TRUE(applying("locked large box").always(says("is locked")));
    EXPECT_TRUE(applying("trapped large box").has_odds(5.0 / 13, says("fizzles")));
    EXPECT_TRUE(applying("bag of tricks").always(charges('a') == 3));
    EXPECT_TRUE(Experiment("tip a", "bag of tricks").always(!charges('a')));
}

TEST(Locks, YieldToKeysForceAndBoots) {
    const Fact box_locked{[](const SceneRun& run) { return pile_at(run).at(0).is(ItemFlag::locked); }};
    const auto unlocks = [](const char* key) {
        return first_session_where(Experiment("", key).feature(east, "locked door").text(), [](Session& session) {
            session.submit({.verb = Verb::apply, .direction = Direction::east, .item = 'a'});
            session.answer({.key = 'y'});
            return said(session, "You succeed");
        });
    };
    for (const char* key : {"skeleton key", "lock pick", "credit card"})
        EXPECT_FALSE(unlocks(key).game().level.tile(scene_centre + east).is(TileFlag::locked)) << key;
    EXPECT_TRUE(
        Experiment("force", "wielded dagger").items(here, "locked chest").given(says("gives way")).always(!box_locked));
    EXPECT_TRUE(Experiment("force", "wielded mace")
                    .items(here, "locked chest")
                    .given(says("gives way"))
                    .has_odds(1.0 / 3, !on_level(chest), 100));
    EXPECT_TRUE(Experiment("kick east").items(east, "locked chest").has_odds(0.2, says("lock bursts")));
}

TEST(Locks, TheBoxIsNamedBeforeItIsUnlocked) {
    Session session = Experiment("", "skeleton key").items(here, "locked chest").session();
    session.submit({.verb = Verb::apply, .direction = Direction::self, .item = 'a'});
    ASSERT_NE(session.question(), nullptr);
    EXPECT_EQ(session.question()->prompt, "There is a chest here; unlock it?");
}

TEST(Lamps, LightThreeSquaresOfADarkCorridor) {
    const auto sees = [](Point at) {
        return Fact{[=](const SceneRun& run) { return run.game.sight.visible.has(run.origin + at); }};
    };
    const std::string corridor = "map = '#@#######'";
    EXPECT_TRUE(applying("oil lamp", "; move east; wait").with(corridor).always(sees({4, 0}) && !sees({5, 0})));
    EXPECT_TRUE(applying("oil lamp", "; apply a; move east; wait").with(corridor).always(!sees({3, 0})));
}

TEST(Lamps, BurnOutUnlessMagic) {
    EXPECT_TRUE(Experiment("wait 1005", "lit oil lamp; lit magic lamp; lit wax candle")
                    .with("hero.nutrition = 1500")
                    .always(!marked('a', ItemFlag::lit) && marked('b', ItemFlag::lit) && !amount('c'), 1));
}

TEST(Lamps, RubbingFreesTheDjinniOnce) {
    const Experiment rubbing("rub a; answer apple", "blessed magic lamp");
    EXPECT_TRUE(rubbing.has_odds(1.0 / 3, carries('a', oil_lamp)));
    EXPECT_TRUE(rubbing.given(carries('a', oil_lamp)).has_odds(0.8, in_pack(apple), 100));
    EXPECT_TRUE(Experiment("rub a", "cursed magic lamp")
                    .given(carries('a', oil_lamp))
                    .has_odds(0.8, noted("djinni.hostile"), 100));
}

TEST(Tools, WorkOnMonsters) {
    EXPECT_TRUE(applying("expensive camera", "east")
                    .monster(east, "ogre")
                    .always(monster_has(Species::ogre, Property::blindness) && charges('a') == 3));
    EXPECT_TRUE(applying("mirror", "east")
                    .monster(east, "floating eye")
                    .always(monster_has(Species::floating_eye, Property::helpless)));
    EXPECT_TRUE(applying("mirror", "east").monster(east, "Medusa").given(says("turned to stone")).always(!dead(), 3));
    EXPECT_TRUE(applying("leash", "east").monster(east, "tame dog").always(monster_is(Species::dog, Mood::leashed)));
    EXPECT_TRUE(applying("magic whistle").monster({7, 0}, "tame dog").always(knows(magic_whistle)));
    EXPECT_TRUE(
        applying("tin whistle").monster({3, 0}, "asleep ogre").always(!monster_is(Species::ogre, Mood::asleep)));
    EXPECT_TRUE(
        applying("blessed figurine of a wolf", "east").has_odds(0.8, monster_is(Species::wolf, Attitude::tame)));
}

TEST(Tools, AStethoscopeIsFreeOnceATurn) {
    EXPECT_TRUE(applying("stethoscope", "east; wait")
                    .feature(east, "secret door")
                    .always(terrain_is(east, Terrain::closed_door) && turn() == 1));
    EXPECT_TRUE(applying("stethoscope", "self; apply a self; wait").always(turn() == 2));
}

TEST(Tools, ACrystalBallNeedsIntelligence) {
    const Experiment gazing = applying("crystal ball", "; answer %").items({5, 0}, "apple");
    EXPECT_TRUE(gazing.has_odds(12.0 / 20, says("You peer")));
    EXPECT_TRUE(gazing.with("hero.int = 20").always(charges('a') == 3 && !says("nothing of the kind")));
}

TEST(Tools, TinsAndGrease) {
    EXPECT_TRUE(applying("blessed tinning kit; wolf corpse", "; answer b")
                    .always(carries('c', tin) && blessed('c') && !amount('b')));
    EXPECT_TRUE(
        applying("can of grease; helmet", "; answer b").always(marked('b', ItemFlag::greased) && charges('a') == 3));
    EXPECT_TRUE(applying("can of grease; wielded mace", "; answer -; wait").always(lying(here, mace)));
    EXPECT_TRUE(applying("cream pie; towel", "; apply b").always(!is(Property::blindness)));
}

TEST(Tools, AUnicornHornCuresUnlessCursed) {
    EXPECT_TRUE(applying("unicorn horn").has("confusion").has_odds(31.0 / 48, !is(Property::confusion)));
    EXPECT_TRUE(applying("cursed unicorn horn").has_odds(2.0 / 13, is(Property::sick)));
}

TEST(Instruments, WorkTheirMagic) {
    EXPECT_TRUE(applying("magic flute").monster(east, "ogre").always(monster_has(Species::ogre, Property::helpless)));
    EXPECT_TRUE(applying("magic harp")
                    .with("hero.level = 10")
                    .monster(east, "ogre")
                    .always(monster_is(Species::ogre, Attitude::tame)));
    EXPECT_TRUE(applying("frost horn", "east").feature(east, "pool").always(terrain_is(east, Terrain::ice)));
    EXPECT_TRUE(
        applying("leather drum").monster({5, 0}, "asleep ogre").always(!monster_is(Species::ogre, Mood::asleep)));
    EXPECT_TRUE(applying("drum of earthquake").has_odds(1.0 / 13, trap_is(east, TrapKind::pit)));
    EXPECT_TRUE(applying("horn of plenty").always(amount('b') && charges('a') == 3));
}

TEST(Instruments, ABugleRousesSoldiersAndLeavesThemCancelled) {
    Game game = Experiment("", "bugle").monster({5, 0}, "asleep peaceful soldier").run().game;
    game.level.body_at(scene_centre + Point{5, 0})->moods.add(Mood::cancelled);
    Session session(game);
    session.submit({.verb = Verb::apply, .item = 'a'});
    EXPECT_TRUE(session.game().level.bodies.any([](const Body& body) {
        return body.form == Species::soldier && body.hostile() && !body.is(Mood::asleep) && body.is(Mood::cancelled);
    }));
}

TEST(Tools, ALeashedPetKeepsCloseOnAWalk) {
    const Fact at_heel{[](const SceneRun& run) {
        return run.game.level.bodies.any(
            [&](const Body& pet) { return pet.tame() && adjacent(pet.at, run.game.hero_body().at); });
    }};
    const Experiment walk("apply a east; move west; move west; move west; move west; move west; move west", "leash");
    EXPECT_TRUE(walk.monster(east, "tame little dog").has_odds(1.0 / 3, at_heel));
}

}  // namespace
}  // namespace naiad
