#include <gmock/gmock.h>

#include "rules/places/rooms.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/premises.hpp"
#include "support/scenes.hpp"
#include "support/sessions.hpp"
#include "support/shopping.hpp"
#include "support/story.hpp"
#include "world/make/monster_maker.hpp"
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
        make_monster(play, Species::soldier_ant, doorway - Point{1, 0}).attitude = Attitude::hostile;
        Session session(game);
        for (int turn = 0; turn < 20; ++turn) {
            session.submit({.verb = Verb::wait});
            if (monster_of(session.game(), Species::soldier_ant)->at.x >= doorway.x) return true;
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

using namespace facts;

/// The altar is two squares west of the hero, and the priest between them.
Experiment in_temple(std::string_view commands, Alignment god = Alignment::neutral, std::string_view carrying = "") {
    return in_premises(commands, carrying).prepared([god](Play& play) {
        play.level.set_terrain(play.hero().at + shop_door, Terrain::doorway);
        play.level.rooms = {{.floor = premises_of(play), .kind = RoomKind::temple}};
        found_temple(play, play.hero().at - Point{2, 0}, god);
    });
}

TEST(Temple, TellsOneOfFourThingsOnEntering) {
    EXPECT_TRUE(in_temple("wait", Alignment::chaotic).always(says("forbidding"), 1));
    for (const auto& [record, words] :
         {std::pair{-4, "no longer welcome"}, {13, "strange sense of peace"}, {14, "deep sense of peace"}})
        EXPECT_TRUE(in_temple("wait").with(fmt::format("hero.alignment_record = {}", record)).always(says(words), 1));
    EXPECT_TRUE(in_temple("wait").prepared(on_site(Site::astral)).always(!says("peace") && !says("forbidding"), 1));
}

TEST(Temple, ItsDoorwayIsSanctuaryToo) {
    EXPECT_TRUE(
        in_temple("wait 6").prepared(putting_hero(shop_door)).monster({-7, 0}, "hill orc").sometimes(wounds() > 0));
    EXPECT_TRUE(in_temple("wait 6").prepared(putting_hero(shop_door)).monster({-4, 1}, "hill orc").always(!wounds()));
}

TEST(Temple, AnyRayThatReachesThePriestBringsLightning) {
    EXPECT_TRUE(in_temple("zap a west", Alignment::neutral, "wand of sleep")
                    .always(says("my servant") && says("lightning"), 4));
}

TEST(Temple, AnAngryPriestKeepsToHisAltar) {
    EXPECT_TRUE(in_temple("wait 15")
                    .prepared(putting_hero({-9, 0}))
                    .prepared(changing(Species::aligned_priest,
                                       [](Body& priest) {
                                           priest.attitude = Attitude::hostile;
                                           priest.moods.add(Mood::cancelled);
                                       }))
                    .always(column_of(Species::aligned_priest) > 4, 4));
}

TEST(Temple, APriestKeepsHisGodWhenTheAltarIsConverted) {
    const Fact loyal = of_monster(Species::aligned_priest, [](const Body& priest) {
        return priest.god == Alignment::chaotic && priest.post == nowhere;
    });
    EXPECT_TRUE(in_temple("offer a", Alignment::chaotic, "lizard corpse")
                    .prepared(putting_hero({-2, 0}))
                    .given(noted("altar.converted"))
                    .always(loyal, 2));
}

TEST(Temple, LostProtectionComesBackByOneAndStolenProtectionWhole) {
    const Fact points = of_game([](const Game& game) { return game.hero.protection; });
    const auto donated = in_temple("chat west; answer 400").with("hero.gold = 400");
    EXPECT_EQ(donated.values(points), (Values{2, 3, 4}));
    EXPECT_TRUE(
        donated.prepared([](Play& play) { play.you.knacks.add(Knack::once_protected); }).always(points == 1, 2));
    EXPECT_TRUE(donated.prepared([](Play& play) { play.you.stolen_protection = 7; }).always(points == 7, 2));
}

TEST(Temple, CleansesOnlyOnceInFiveThousandTurns) {
    const auto donated = in_temple("chat west; answer 600").with("hero.gold = 600; hero.alignment_record = -9");
    EXPECT_TRUE(donated.always(standing() == -7, 1));
    EXPECT_TRUE(donated.prepared([](Play& play) { play.game.turn = 5002; }).always(standing() == 0, 1));
}

TEST(Temple, APriestResentsBeingWoken) {
    EXPECT_TRUE(in_temple("chat west")
                    .prepared(changing(Species::aligned_priest, [](Body& priest) { priest.moods.add(Mood::asleep); }))
                    .always(monster_is(Species::aligned_priest, Attitude::hostile), 1));
}

TEST(Temple, ItsSoundsNameItsGod) {
    EXPECT_TRUE(in_temple("wait 300").prepared(putting_hero({-9, 0})).sometimes(says("Odin")));
}

TEST(SpecialRooms, OnlySomeWakeTheLevel) {
    const auto entered = [](RoomKind kind) {
        return in_premises("look", "")
            .monster({0, 1}, "asleep newt")
            .monster({-12, 0}, "asleep jackal")
            .prepared([kind](Play& play) {
                play.level.rooms = {{.floor = premises_of(play), .kind = kind}};
                play.level.bodies[play.you.body].abilities = {};
                play.level.refresh_granted(play.hero());
            });
    };
    EXPECT_TRUE(entered(RoomKind::zoo).has_odds(1.0 / 3, !monster_is(Species::jackal, Mood::asleep)));
    EXPECT_TRUE(entered(RoomKind::beehive)
                    .always(monster_is(Species::jackal, Mood::asleep) && monster_is(Species::newt, Mood::asleep)));
}

TEST(SpecialRooms, AnEmptyVaultSoundsOtherwise) {
    EXPECT_TRUE(
        in_premises("wait 400", "")
            .prepared([](Play& play) { play.level.rooms = {{.floor = premises_of(play), .kind = RoomKind::vault}}; })
            .prepared(putting_hero({-9, 0}))
            .sometimes(says("empty strongroom")));
}

}  // namespace
}  // namespace naiad
