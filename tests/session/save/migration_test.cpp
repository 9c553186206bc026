// What the samples of format 1 must still mean, now that it is stored in other ways.
#include <gmock/gmock.h>

#include "player/notebook/notebook.hpp"
#include "session/driver/replay.hpp"
#include "session/save/save_contents.hpp"
#include "storage/high_scores.hpp"
#include "storage/records.hpp"
#include "support/champion.hpp"
#include "support/dungeons.hpp"
#include "support/scratch_folder.hpp"
#include "support/sessions.hpp"
#include "world/query/load.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;

std::string released(const std::string& name) { return contents_of(NAIAD_ROOT "/tests/samples/format_1/" + name); }
Session released_game(const std::string& name) { return Session::load(released(name + ".save")); }

TEST(FormatOne, ASaveAtAQuestionGoesOnFromIt) {
    Session session = released_game("sample");
    const Status status = session.view().status;
    EXPECT_EQ(status.role, Role::valkyrie);
    EXPECT_EQ(status.depth, 2);
    EXPECT_EQ(status.gold, 123);
    EXPECT_EQ(status.max_hit_points, 77);
    EXPECT_EQ(status.armor_class, 6);
    EXPECT_THAT(pack_line(session, 'a'), HasSubstr("+1 long sword named Edge (weapon in hand)"));

    ASSERT_NE(session.question(), nullptr);
    session.answer({.key = 'b'});
    EXPECT_EQ(pack_line(session, 'b'), "");
    session.submit({.verb = Verb::go_up});
    EXPECT_EQ(session.view().status.depth, 1);
    EXPECT_EQ(session.describe(scene_centre + Point{3, 0}), "fountain");
}

TEST(FormatOne, FieldsWithTwoMeaningsArePartedAndKeepBoth) {
    const Session session = released_game("keepsakes");
    const Game& game = session.game();
    const Item& ice_box = *carried(game, 'a');
    EXPECT_EQ(game.level.contents(ice_box).find(ItemKind::corpse)->age(game.turn + 1000), 44);
    EXPECT_EQ(carried(game, 'd')->rests_until, 118);
    EXPECT_EQ(carried(game, 'd')->due_turn, 0);
    const Item* ball = game.level.pile(hero_square(session)).find(ItemKind::heavy_iron_ball);
    ASSERT_NE(ball, nullptr);
    EXPECT_EQ(weight_of(game.level, *ball), 640);
}

TEST(FormatOne, TheTrailAndAWormsTailAreStillThere) {
    const Game game = released_game("long_worm").game();
    const nlohmann::json old = contents_of_save(released("long_worm.save"))["game"]["hero"];
    EXPECT_EQ(game.hero.footprint_count, std::min(16, old["trail_length"].get<int>()));
    EXPECT_FALSE(game.level.segments().empty());
}

TEST(FormatOne, ADebtIsStillOwed) {
    Session session = released_game("shop");
    session.submit({.verb = Verb::pay});
    while (session.question() != nullptr) session.answer({.key = 'y'});
    EXPECT_EQ(session.view().status.gold, 700 - 122);
}

TEST(FormatOne, ARiderCanDismount) {
    Session session = released_game("steed");
    session.submit({.verb = Verb::ride});
    ASSERT_NE(monster_of(session.game(), Species::warhorse), nullptr);
    EXPECT_TRUE(monster_of(session.game(), Species::warhorse)->tame());
}

TEST(FormatOne, AnEngulfedHeroFightsFree) {
    Session session = released_game("engulfed");
    EXPECT_TRUE(session.game().hero.engulfed());
    for (int blows = 0; blows < 99 && session.game().hero.engulfed(); ++blows)
        session.submit({.verb = Verb::fight, .direction = Direction::north});
    EXPECT_FALSE(session.game().hero.engulfed());
}

TEST(FormatOne, AWormKeepsItsTail) {
    const View view = released_game("long_worm").view();
    EXPECT_GT(std::ranges::count(view.map.squares, '~', &Cell::symbol), 0);
}

TEST(FormatOne, CluesStillTell) {
    using enum ItemKind;
    const Session session = released_game("notebook");
    const Notebook notebook(session.view());
    for (const ItemKind kind : {ring_of_warning, ring_of_gain_strength, ring_of_poison_resistance, ring_of_conflict})
        EXPECT_EQ(notebook.solution(look_of(session.game(), kind)), kind);
    for (const auto& [kind, candidates] : {std::pair{wand_of_sleep, 2}, {wand_of_teleportation, 3}})
        EXPECT_EQ(notebook.entries().at(look_of(session.game(), kind)).size(), candidates);
}

TEST(FormatOne, TheScoreStays) {
    EXPECT_EQ(released_game("rules_3.0").view().status.score, 150);
    EXPECT_EQ(released_game("rules_3.7").view().status.score, 177);
    EXPECT_EQ(released_game("gehennom").view().status.score, 400'035'738);
}

TEST(FormatOne, AGameInGehennomIsStillWon) {
    Game game = released_game("gehennom").game();
    ASSERT_EQ(game.atlas->address_of(Site::wizard_3).branch, Branch::wizards_tower);
    ASSERT_FALSE(game.has_visited(game.atlas->address_of(Site::wizard_3)));
    give_horns(game);
    const Session session = played_to_the_end(game);
    EXPECT_TRUE(session.game().has(Feat::ascension)) << predicament(session);
}

TEST(FormatOne, GamesOnTheQuestAndOnThePlanesAreStillWon) {
    for (const std::string name : {"quest", "planes"}) {
        Game game = released_game(name).game();
        give_horns(game);
        const Session session = played_to_the_end(game);
        EXPECT_TRUE(session.game().has(Feat::ascension)) << predicament(session);
    }
}

TEST(FormatOne, AGameOfTheOldEditionKeepsItsWorldAndIsStillWon) {
    const Game game = released_game("rules_3.0").game();
    EXPECT_EQ(game.rules.items, Edition::nethack_3_0);
    EXPECT_TRUE(game.rules.has_skills && game.rules.can_crawl_out && !game.rules.hell_burns);
    EXPECT_TRUE(game.catalogue().has(Species::lichen) && game.catalogue().has(ItemKind::bell_of_opening));
    const Session session = played_to_the_end(with_champion(strengthened(game)));
    EXPECT_TRUE(session.game().has(Feat::invocation) && session.game().has(Feat::ascension)) << predicament(session);
}

TEST(FormatOne, AGameOfThreeSevenKeepsTheSwitchesThatItHad) {
    const Ruleset rules = released_game("rules_3.7").game().rules;
    EXPECT_TRUE(rules.sink_dipping);
    EXPECT_EQ(rules.items, Edition::nethack_3_6);
    EXPECT_FALSE(rules.amulet_grants_a_wish || rules.keeps_chronicle || rules.globs_shrink);
}

TEST(FormatOne, AHeroWhoHasPrayedIsTakenToHaveJustDoneSo) {
    for (const std::string name : {"sokoban", "quest", "gehennom", "planes", "rules_3.7"}) {
        const Hero hero = released_game(name).game().hero;
        EXPECT_EQ(hero.reckoning.delays.size(), hero.deeds[Deed::prayed] > 0 ? 1 : 0) << name;
        EXPECT_EQ(hero.reckoning.record, hero.alignment_record) << name;
    }
}

TEST(FormatOne, AReplayOfRealPlayGoesAsFarAsItAgrees) {
    Replay replay(released("played.replay"));
    const std::size_t length = replay.length();
    replay.seek(length);
    EXPECT_EQ(replay.broke_off(), replay.position() < length);
    EXPECT_TRUE(replay.depends_on_rules());
}

TEST(FormatOne, ASaveAtAWishStillGrantsIt) {
    Session session = Session::load(released("wish.save"));
    ASSERT_TRUE(asks_about(session, Topic::wish));
    session.answer({.text = "magic marker"});
    EXPECT_NE(session.game().level.pack(session.game().hero_body()).find(ItemKind::magic_marker), nullptr);
}

TEST(FormatOne, BonesAreStillMet) {
    const std::string bones = released("sample.bones");
    Session session{NewGame{}};
    for (std::uint64_t seed = 1; seed < 100 && session.game().bones.empty(); ++seed) {
        session = Session(NewGame{.seed = seed});
        session.offer_bones(bones);
    }
    const Game game = taken_to(session.game(), Address{Branch::dungeons, 18});
    const Body* ghost = monster_of(game, Species::ghost);
    ASSERT_NE(ghost, nullptr);
    EXPECT_EQ(game.texts[ghost->name], "Ada");
    EXPECT_NE(game.level.pile(ghost->at).find(ItemKind::wand_of_death), nullptr);
}

// Its inputs roll no dice, so no change of the rules excuses a break.
TEST(FormatOne, AReplayStillPlaysToItsEnd) {
    Replay replay(released("sample.replay"));
    EXPECT_EQ(replay.length(), 5);
    replay.seek(replay.length());
    EXPECT_FALSE(replay.broke_off());
    EXPECT_THAT(replay.picture().view().pack,
                testing::Contains(testing::Field(&PackEntry::text, HasSubstr("named Edge"))));
}

TEST(FormatOne, ScoresAreStillListed) {
    const ScratchFolder scratch;
    std::ofstream(scratch.path() / "xlogfile") << released("xlogfile");
    const Table table = high_scores(scratch.path(), 10);
    ASSERT_EQ(table.rows.size(), 2);
    EXPECT_EQ(std::get<std::string>(table.rows[0][2]), "Ada");
    EXPECT_THAT(table.notes, testing::IsEmpty());
}

TEST(FormatOne, EveryDebtAndCreditKeepsItsSum) {
    for (const auto& [name, cost] : {std::pair{"shop_damages", 275 + 100 + 15}, {"shop_credit", 0}}) {
        Session session = released_game(name);
        const int gold = session.view().status.gold;
        session.submit({.verb = Verb::pay});
        while (session.question() != nullptr) session.answer({.key = 'y'});
        EXPECT_EQ(session.view().status.gold, gold - cost) << name;
        EXPECT_EQ(session.game().level.shops.front().credit, cost == 0 ? 40 - 15 : 0) << name;
    }
    Session thief = released_game("shop_robbed");
    thief.submit({.verb = Verb::wait});
    EXPECT_EQ(thief.view().accounts, std::vector<std::string>{"You owe 600 zorkmids at the general store."});
}

TEST(FormatOne, AGuardOnDutyStillLeadsOut) {
    const Session session = released_game("vault");
    ASSERT_TRUE(session.game().level.escort);
    EXPECT_EQ(session.game().level.terrain(session.game().level.escort->goal), Terrain::corridor);
}

TEST(FormatOne, ADiverStaysUnderAndABlessingCounts) {
    EXPECT_TRUE(released_game("under_water").game().hero.knacks.has(Knack::submerged));
    EXPECT_TRUE(released_game("temple").game().hero.knacks.has(Knack::once_protected));
}

}  // namespace
}  // namespace naiad
