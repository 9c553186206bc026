#include <gmock/gmock.h>

#include "lore/dungeon/quest_tale.hpp"
#include "rules/body/damage.hpp"
#include "support/dungeons.hpp"
#include "support/scratch_folder.hpp"
#include "support/sessions.hpp"
#include "support/story.hpp"
#include "world/make/monster_maker.hpp"
#include "world/query/recap.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string words_told(const Session& session) {
    std::string words;
    for (const Message& message : session.messages()) {
        words += message.text + "\n";
        for (const std::string& line : message.lines) words += line + "\n";
    }
    return words;
}

/// What the hero is told on coming to a level, which the game is then on.
std::string told_on_coming(Game& game, Site site) {
    game.journey = {.to = game.atlas->address_of(site), .arrival = Arrival::anywhere};
    const Session session = after(game, {{}});
    game = session.game();
    clear_monsters(game);
    return words_told(session);
}

bool has_portal(const Game& game) { return square_of(game.level, TrapKind::magic_portal) != nowhere; }

Body& edit_monster(Game& game, Species species) { return game.level.bodies[monster_of(game, species)->id]; }

Game sent_to_the_stairs() {
    Game game = alone_at(Site::quest_home);
    put_hero(game, game.level.find(Terrain::down_stairs));
    game.saga.feats.add(Feat::quest_given);
    game.hero.alignment_record = 20;
    return game;
}

bool gets_down(const Game& game) { return after(game, {{.verb = Verb::go_down}}).view().status.place == "Home 2"; }

Game before_the_leader(int level, int record) {
    Game game = beside(Species::norn, Site::quest_home);
    game.hero_body().level = level;
    game.hero.alignment_record = record;
    return game;
}

TEST(Quest, IsGivenToAPiousHeroOfTheFourteenthLevel) {
    EXPECT_TRUE(after(before_the_leader(14, 20), {{}}).game().has(Feat::quest_given));
    for (const Game& unworthy : {before_the_leader(13, 20), before_the_leader(14, 19)}) {
        const Game sent_back = after(unworthy, {{}}).game();
        EXPECT_FALSE(sent_back.has(Feat::quest_given));
        EXPECT_EQ(sent_back.level.address(), sent_back.atlas->branches[Branch::quest].entrance);
    }
}

TEST(Quest, IsBarredUntilThen) {
    Game game = alone_at(Site::quest_home);
    put_hero(game, game.level.find(Terrain::down_stairs));
    EXPECT_EQ(after(game, {{.verb = Verb::go_down}}).view().status.place, "Home 1");
    EXPECT_EQ(level_at_depth(game, 40), game.level.address());
    EXPECT_TRUE(gets_down(sent_to_the_stairs()));
}

TEST(Quest, IsBarredAgainToOneWhoLapses) {
    Game impious = sent_to_the_stairs();
    impious.hero.alignment_record = 19;
    Game converted = sent_to_the_stairs();
    converted.hero.knacks.add(Knack::converted);
    Game turned = sent_to_the_stairs();
    turned.hero.alignment_under_helm = Alignment::chaotic;
    for (const Game& game : {impious, converted, turned}) {
        EXPECT_FALSE(may_go_questing(game));
        EXPECT_EQ(level_at_depth(game, 40), game.level.address());
    }
    EXPECT_THAT(words_told(after(impious, {{.verb = Verb::go_down}})), HasSubstr("until you are pious again"));
    EXPECT_THAT(words_told(after(converted, {{.verb = Verb::go_down}})), HasSubstr("as long as your leader lives"));
}

TEST(Quest, IsBarredOnlyAtHome) {
    Game game = taken_to(sent_to_the_stairs(), Site::quest_halfway);
    game.hero.alignment_record = 0;
    EXPECT_EQ(level_at_depth(game, 40), game.atlas->address_of(Site::quest_goal));
}

TEST(Quest, TheEighthRefusalForALowRecordBanishes) {
    Game game = before_the_leader(14, 19);
    for (int refusal = 1; refusal <= 8; ++refusal) {
        const Session session = after(game, {{}});
        SCOPED_TRACE(refusal);
        EXPECT_EQ(words_told(session).find("once more") != std::string::npos, refusal == 7);
        EXPECT_EQ(words_told(session).find("cannot be won") != std::string::npos, refusal == 8);
        EXPECT_EQ(has_portal(session.game()), refusal < 8);
        game = session.game();
        if (refusal < 8) game = beside(Species::norn, Site::quest_home, game);
    }
    EXPECT_EQ(exit_at(game.level, game.hero_body().at), nullptr);
    EXPECT_THAT(overview(game), testing::Contains(HasSubstr("you are banished")));
}

TEST(Quest, ARefusalForLevelDoesNotCount) {
    Game game = before_the_leader(13, 0);
    game.saga.quest_refusals = 7;
    const Game refused = after(game, {{}}).game();
    EXPECT_EQ(refused.saga.quest_refusals, 7);
    EXPECT_TRUE(has_portal(refused));
}

TEST(Quest, AConvertIsWarnedAndThenBanished) {
    Game game = strong_game();
    game.hero.knacks.add(Knack::converted);
    EXPECT_THAT(told_on_coming(game, Site::quest_home), HasSubstr("you will be banished"));
    game = before_the_leader(10, 20);
    game.hero.knacks.add(Knack::converted);
    const Game banished = after(game, {{}}).game();
    EXPECT_EQ(banished.level.branch, Branch::dungeons);
    EXPECT_FALSE(has_portal(banished));
}

TEST(Quest, AnAngeredLeaderClosesThePortalUnlessKilled) {
    Game game = before_the_leader(14, 0);
    edit_monster(game, Species::norn).attitude = Attitude::hostile;
    const Session angered = after(game, {{}});
    EXPECT_THAT(words_told(angered), HasSubstr("the portal closes behind you"));
    const Address outside = game.atlas->branches[Branch::quest].entrance;
    EXPECT_FALSE(has_portal(taken_to(angered.game(), outside)));

    game = angered.game();
    Play play(game);
    kill(play, edit_monster(game, Species::norn), {.what = "a test"});
    EXPECT_TRUE(has_portal(taken_to(game, outside)));
    put_hero(game, game.level.find(Terrain::down_stairs));
    EXPECT_TRUE(gets_down(game));
}

TEST(Quest, BanishmentCostsNothingOnceTheBellIsOut) {
    Game game = alone_at(Site::quest_goal);
    game = taken_to(game, Site::quest_home);
    game.saga.feats.add(Feat::quest_barred);
    hand_over(game, "Bell of Opening");
    game.journey = {.to = game.atlas->branches[Branch::quest].entrance, .arrival = Arrival::by_portal};
    EXPECT_THAT(words_told(after(game, {{}})), testing::AllOf(HasSubstr("banished"), Not(HasSubstr("cannot be won"))));
}

TEST(Quest, EachNemesisHoldsTheBellAndStandsOnTheArtifact) {
    for (const Role role : all_of<Role>) {
        const Game game = taken_to(strong_game(1, role), Site::quest_goal);
        const Body& nemesis = *monster_of(game, role_table[role].quest.nemesis);
        EXPECT_NE(game.level.pack(nemesis).find(ItemKind::bell_of_opening), nullptr);
        EXPECT_NE(game.level.pile(nemesis.at).find([&](const Item& item) {
            return item.artifact == role_table[role].quest.artifact;
        }),
                  nullptr);
    }
}

TEST(Quest, EndsWhenTheLeaderIsShownTheArtifact) {
    Game game = before_the_leader(14, 20);
    game.saga.feats.add(Feat::quest_given);
    EXPECT_FALSE(after(game, {{}}).game().has(Feat::quest_done));
    hand_over(game, "Orb of Fate");
    EXPECT_TRUE(after(game, {{}}).game().has(Feat::quest_done));
}

TEST(Quest, TheLeaderTellsTheAmuletFromAnImitation) {
    Game game = before_the_leader(14, 20);
    game.saga.feats.add(Feat::quest_given);
    const char amulet = hand_over(game, "Amulet of Yendor");
    const char imitation = hand_over(game, "cheap plastic imitation of the Amulet of Yendor");
    EXPECT_FALSE(after(game, {{}}).game().discoveries.identified.has(ItemKind::amulet_of_yendor));
    hand_over(game, "Orb of Fate");
    const Session shown = after(game, {{}});
    EXPECT_TRUE(shown.game().discoveries.identified.has(ItemKind::amulet_of_yendor));
    EXPECT_THAT(pack_line(shown, amulet), testing::StartsWith("the "));
    EXPECT_EQ(pack_line(shown, imitation), "an Amulet of Yendor");
}

TEST(Quest, GreetsFirstAndLaterArrivals) {
    for (const Role role : all_of<Role>) {
        const QuestTale& tale = quest_tale(role);
        const std::pair<Site, Greeting> greetings[] = {
            {Site::quest_home, tale.home}, {Site::quest_halfway, tale.halfway}, {Site::quest_goal, tale.lair}};
        Game game = strong_game(1, role);
        for (const auto& [site, greeting] : greetings)
            EXPECT_THAT(told_on_coming(game, site), HasSubstr(greeting.first));
        for (const auto& [site, greeting] : greetings)
            EXPECT_THAT(told_on_coming(game, site), HasSubstr(greeting.later));
    }
}

TEST(Quest, TellsWhetherTheArtifactIsStillInTheLair) {
    Game game = strong_game();
    EXPECT_THAT(told_on_coming(game, Site::quest_goal), HasSubstr("You can feel it"));
    for (Item& item : game.level.items) {
        if (item.artifact == Artifact::orb_of_fate) game.level.destroy(item);
    }
    told_on_coming(game, Site::quest_home);
    EXPECT_THAT(told_on_coming(game, Site::quest_goal), HasSubstr("here no longer"));
}

TEST(Quest, TellsOfTheDeathOfTheNemesis) {
    const Game game = beside(Species::lord_surtur, Site::quest_goal);
    Session session(game);
    while (monster_of(session.game(), Species::lord_surtur) != nullptr) {
        ASSERT_FALSE(session.game().has(Feat::nemesis_slain));
        ASSERT_LT(session.game().turn, 500);
        Game near = session.game();
        put_hero(near, square_beside(near.level, monster_of(near, Species::lord_surtur)->at));
        session = after(near, {towards(Verb::fight, near, Species::lord_surtur)});
    }
    EXPECT_TRUE(session.game().has(Feat::nemesis_slain));
    EXPECT_THAT(words_told(session), HasSubstr(quest_tale(Role::valkyrie).downfall));
}

TEST(Quest, TheNemesisTauntsOneMoveInFive) {
    Session session(beside(Species::lord_surtur, Site::quest_goal));
    int taunts = 0;
    for (int turn = 0; turn < 500; ++turn) {
        session.submit({});
        const std::string words = words_told(session);
        for (const std::string_view taunt : quest_tale(Role::valkyrie).taunts)
            taunts += words.find(taunt) != std::string::npos ? 1 : 0;
    }
    // He has as many moves as there are turns.
    EXPECT_NEAR(taunts, session.game().turn / 5.0, 30);
}

TEST(Quest, APrisonerIsThankfulOnceAndTheWatchIsNot) {
    Game game = beside(Species::prisoner, Site::quest_goal, strong_game(1, Role::tourist));
    game.hero.alignment_record = 0;
    Play play(game);
    make_monster(play, Species::watchman, game.level.find(Terrain::up_stairs)).attitude = Attitude::peaceful;
    const Game later = after(game, {{}, {}, {}}).game();
    EXPECT_EQ(later.hero.alignment_record, 3);
    EXPECT_TRUE(monster_of(later, Species::watchman)->hostile());
}

TEST(Quest, GoesOnFromAReleasedSave) {
    Game game = Session::load(contents_of(NAIAD_ROOT "/tests/samples/format_1/quest.save")).game();
    ASSERT_EQ(game.level.site, Site::quest_goal);
    game = taken_to(game, Site::quest_home);
    put_hero(game, game.level.find(Terrain::down_stairs));
    EXPECT_TRUE(gets_down(game));
    game = taken_to(game, Site::quest_goal);
    EXPECT_NE(monster_of(game, game.role().quest.nemesis), nullptr);
    EXPECT_TRUE(has_portal(taken_to(game, game.atlas->branches[Branch::quest].entrance)));
}

}  // namespace
}  // namespace naiad
