#include <gmock/gmock.h>

#include "rules/places/rooms.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/premises.hpp"
#include "support/scenes.hpp"
#include "support/sessions.hpp"
#include "support/story.hpp"
#include "world/make/monster_maker.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

constexpr Point doorway = scene_centre - Point{5, 0};

Body& priest_in(Game& game) { return game.level.bodies[priest_of(game.level, game.level.rooms.front())->id]; }

/// The hero is lawful, and the priest stands to the west.
Game temple(Alignment alignment, std::string_view hero = "", std::uint64_t seed = 1) {
    Game game = premises(RoomKind::temple, "alignment = 'lawful'\n" + std::string(hero), seed);
    Body& priest = priest_in(game);
    Tile altar = game.level.tile(priest.post);
    altar.alignment = alignment;
    game.level.set_tile(priest.post, altar);
    if (priest.at != scene_centre - Point{1, 0}) game.level.move(priest, scene_centre - Point{1, 0});
    return game;
}

TEST(Temple, ProtectionCostsFourHundredALevel) {
    const auto armor_after = [](const std::string& gift) {
        Game game = premises(RoomKind::temple, "level = 2\ngold = 5000");
        const Body& priest = *priest_of(game.level, game.level.rooms.front());
        EXPECT_TRUE(adjacent(priest.at, game.hero_body().at));
        Session session(game);
        session.submit({.verb = Verb::chat, .direction = Direction::west});
        session.answer({.text = gift});
        EXPECT_EQ(session.view().status.gold, 5000 - std::stoi(gift));
        return session.view().status.armor_class;
    };
    EXPECT_EQ(armor_after("799"), 10);
    EXPECT_TRUE(range_of(6, 8).contains(armor_after("800")));
    EXPECT_TRUE(range_of(6, 8).contains(armor_after("1199")));
    EXPECT_EQ(armor_after("1200"), 10);
}

TEST(Temple, OnlyThePriestOfOnesOwnGodGivesAlms) {
    const auto alms_from = [](Alignment alignment) {
        Session session(temple(alignment));
        session.submit({.verb = Verb::chat, .direction = Direction::west});
        return session.view().status.gold;
    };
    EXPECT_EQ(alms_from(Alignment::lawful), 2);
    EXPECT_EQ(alms_from(Alignment::chaotic), 0);
}

TEST(Temple, KillingThePriestOfOnesOwnGodForfeitsProtection) {
    const auto protection_after = [](Alignment alignment) {
        Game game = temple(alignment, "level = 30\nhp = 900");
        game.hero.protection = 3;
        priest_in(game).hit_points = 1;
        Session session(game);
        session.submit({.verb = Verb::fight, .direction = Direction::west});
        EXPECT_EQ(count_monsters(session.game(), Species::aligned_priest), 0);
        return session.game().hero.protection;
    };
    EXPECT_EQ(protection_after(Alignment::lawful), 0);
    EXPECT_EQ(protection_after(Alignment::chaotic), 3);
}

TEST(Temple, LightningAnswersHalfOfTheBlowsAtAPriest) {
    int bolts = 0;
    for (int seed = 1; seed <= 100; ++seed) {
        Session session(temple(Alignment::chaotic, "level = 30\nhp = 900", seed));
        session.submit({.verb = Verb::fight, .direction = Direction::west});
        if (said(session, "my servant") && said(session, "bolt of lightning")) ++bolts;
    }
    EXPECT_NEAR(bolts, 50, 20);
}

TEST(Temple, NoEnemyFollowsTheHeroIntoASanctuary) {
    const auto is_followed = [](Alignment alignment) {
        Game game = temple(alignment, "hp = 900");
        Play play(game);
        make_monster(play, Species::soldier_ant, doorway).attitude = Attitude::hostile;
        Session session(game);
        for (int turn = 0; turn < 20; ++turn) {
            session.submit({.verb = Verb::wait});
            if (monster_of(session.game(), Species::soldier_ant)->at.x > doorway.x) return true;
        }
        return false;
    };
    EXPECT_FALSE(is_followed(Alignment::lawful));
    EXPECT_TRUE(is_followed(Alignment::chaotic));
}

TEST(Temple, IsFeltAtEveryVisitButGreetsOnce) {
    Game game = temple(Alignment::lawful);
    put_hero(game, doorway - Point{1, 0});
    Session session(game);
    session.submit({.verb = Verb::move, .direction = Direction::east});
    EXPECT_TRUE(said(session, "intones") && said(session, "peace"));
    session.submit({.verb = Verb::wait});
    EXPECT_FALSE(said(session, "peace"));
    session.submit({.verb = Verb::move, .direction = Direction::west});
    session.submit({.verb = Verb::move, .direction = Direction::east});
    EXPECT_TRUE(!said(session, "intones") && said(session, "peace"));
}

TEST(Temple, AGhostHauntsOneVisitInFiveToADesertedOne) {
    int ghosts = 0;
    for (int seed = 1; seed <= 200; ++seed) {
        Game game = temple(Alignment::lawful, "", seed);
        clear_monsters(game);
        Play play(game);
        notice_rooms(play);
        ghosts += count_monsters(game, Species::ghost);
    }
    EXPECT_NEAR(ghosts, 40, 22);
}

TEST(Temple, IsHeardOnceInTwoHundredTurnsHoweverManyThereAre) {
    Game game = temple(Alignment::lawful);
    game.level.rooms.resize(4, game.level.rooms.front());
    put_hero(game, doorway - Point{3, 0});
    Play play(game);
    const std::uint64_t before = game.messages_said;
    for (int turn = 0; turn < 8000; ++turn) maybe_hear_rooms(play);
    EXPECT_NEAR(static_cast<int>(game.messages_said - before), 40, 25);
}

TEST(Temple, ConvertingItsAltarAngersThePriestButNotTheWatch) {
    Game game = taken_to(strong_game(), Site::minetown);
    const Body& priest = *monster_of(game, Species::aligned_priest);
    const Point altar = priest.post;
    if (priest.at == altar) game.level.move(game.level.bodies[priest.id], square_beside(game.level, altar));
    game.level.set_tile(altar, {.terrain = Terrain::altar, .alignment = Alignment::chaotic});
    game.hero.alignment_record = 10;
    put_hero(game, altar);
    const char corpse = hand_over(game, "lizard corpse");
    int conversions = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Session session(game);
        session.reseed(seed);
        session.submit({.verb = Verb::offer, .item = corpse});
        if (session.game().level.tile(altar).alignment == Alignment::chaotic) continue;
        ++conversions;
        EXPECT_TRUE(monster_of(session.game(), Species::aligned_priest)->hostile());
        EXPECT_FALSE(monster_of(session.game(), Species::watchman)->hostile());
    }
    EXPECT_GT(conversions, 0);
}

TEST(Temple, ItsPriestIsNamedAfterItsGod) {
    const Session session(temple(Alignment::neutral));
    EXPECT_THAT(session.describe(scene_centre - Point{1, 0}), testing::MatchesRegex("peaceful priest(ess)? of Odin"));
}

TEST(Sanctum, ItsHighPriestAttacksAndHisDeathIsNoMurder) {
    Session session = after(beside(Species::high_priest, Site::sanctum), {{}});
    ASSERT_TRUE(monster_of(session.game(), Species::high_priest)->hostile());
    while (count_monsters(session.game(), Species::high_priest) > 0)
        session.submit(towards(Verb::fight, session.game(), Species::high_priest));
    EXPECT_EQ(session.game().hero.luck, 0);
}

}  // namespace
}  // namespace naiad
