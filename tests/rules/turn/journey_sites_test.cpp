// The ways into and out of the places that have rules of their own.
#include <gmock/gmock.h>

#include "rules/body/damage.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/turn/journey.hpp"
#include "support/dungeons.hpp"
#include "support/sessions.hpp"
#include "support/story.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/query/places.hpp"
#include "world/query/wayfinding.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

bool is_in_tower(const Game& game) { return game.level.is_in_keep(game.hero_body().at); }

Game after_stairs(Game game, Terrain stairs, bool in_tower) {
    clear_monsters(game);
    whole_map.for_each([&](Point at) {
        if (game.level.terrain(at) == stairs && game.level.is_in_keep(at) == in_tower) put_hero(game, at);
    });
    return after(game, {{.verb = stairs == Terrain::up_stairs ? Verb::go_up : Verb::go_down}}).game();
}

Game through_portal(Game game) {
    clear_monsters(game);
    put_hero(game, square_of(game.level, TrapKind::magic_portal));
    Play play(game);
    enter_portal(play);
    make_journey(play);
    return game;
}

TEST(WizardsTower, IsEnteredByThePortalOfOneFalseTowerAndClimbedByLadders) {
    EXPECT_EQ(square_of(alone_at(Site::false_tower).level, TrapKind::magic_portal), nowhere);
    Game game = through_portal(alone_at(Site::gatehouse));
    EXPECT_TRUE(game.level.site == Site::wizard_1 && is_in_tower(game));
    EXPECT_EQ(through_portal(game).level.site, Site::gatehouse);
    for (const Site floor : {Site::wizard_2, Site::wizard_3}) {
        game = after_stairs(game, Terrain::up_stairs, true);
        EXPECT_TRUE(game.level.site == floor && is_in_tower(game));
        EXPECT_EQ(game.level.memory[game.hero_body().at].ground, Ground::down_ladder);
    }
}

TEST(WizardsTower, IsPassedByThoseWhoTakeTheStairsOrArriveFromElsewhere) {
    for (int seed = 1; seed <= 20; ++seed) {
        const Game top = taken_to(strong_game(seed), Site::wizard_3);
        const Game middle = after_stairs(top, Terrain::down_stairs, false);
        EXPECT_EQ(middle.level.site, Site::wizard_2);
        EXPECT_FALSE(is_in_tower(top) || is_in_tower(middle));
    }
}

TEST(WizardsTower, HasItsStairsAndItsPortalApartWhenTheFalseTowerIsNextBelow) {
    Game start = strong_game();
    start.atlas.change().depths[Site::gatehouse] = start.atlas->depths[Site::wizard_1] + 1;
    start.atlas.change().depths[Site::false_tower] = start.atlas.change().depths[Site::orcus] = 0;
    const Game below = alone_at(Site::gatehouse, start);
    const Game climbed = after_stairs(below, Terrain::up_stairs, false);
    EXPECT_EQ(climbed.level.terrain(climbed.hero_body().at), Terrain::down_stairs);
    EXPECT_FALSE(is_in_tower(climbed));
    EXPECT_TRUE(is_in_tower(through_portal(below)));
}

TEST(WizardsTower, IsPassedByOneWhoTravelsThoughItsLaddersAreKnown) {
    for (int seed = 1; seed <= 6; ++seed) {
        Game game = taken_to(taken_to(strong_game(seed), Site::wizard_1), Site::wizard_2);
        Play play(game);
        whole_map.for_each([&](Point at) { play.remember(at); });
        const Point stairs = stairs_towards(game, game.atlas->address_of(Site::wizard_1));
        EXPECT_EQ(game.level.memory[stairs].ground, Ground::down_stairs);
    }
}

TEST(WizardsTower, HasAWallThatNoTeleportCrosses) {
    for (Game game : {through_portal(alone_at(Site::gatehouse)), alone_at(Site::wizard_1)}) {
        const bool began_inside = is_in_tower(game);
        Play play(game);
        for (int tries = 0; tries < 50; ++tries) {
            displace(play, play.hero());
            EXPECT_EQ(is_in_tower(game), began_inside);
        }
    }
}

TEST(WizardsTower, KeepsTheAmuletsBearerWhomTheForcePullsBack) {
    Game game = after_stairs(through_portal(alone_at(Site::gatehouse)), Terrain::up_stairs, true);
    game.atlas.change().branches[Branch::gehennom].bottom += 5;
    hand_over(game, "Amulet of Yendor");
    std::set<Site> ends;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        game.streams.main = Stream{seed};
        const Game later = after_stairs(game, Terrain::up_stairs, true);
        EXPECT_TRUE(is_in_tower(later));
        ends.insert(later.level.site);
    }
    EXPECT_EQ(ends.size(), 3);
}

TEST(Castle, IsReachedOnTheDrawbridgesSideFromAboveAndAtTheBackFromBelow) {
    for (int seed = 1; seed <= 10; ++seed) {
        const Game front = taken_to(strong_game(seed), Site::castle);
        const Point gate = front.level.find(Terrain::raised_drawbridge);
        EXPECT_LT(magnitude(front.hero_body().at.x - gate.x), 10);
        const Game back = after_stairs(taken_to(front, Site::valley), Terrain::up_stairs, false);
        EXPECT_EQ(back.level.site, Site::castle);
        EXPECT_GT(magnitude(back.hero_body().at.x - gate.x), 60);
    }
}

TEST(FortLudios, HasItsPortalInOneDeepVaultInThree) {
    int vaults = 0;
    int portals = 0;
    for (int seed = 1; seed <= 150; ++seed) {
        Game game = strong_game(seed);
        for (int depth = 9; depth <= game.atlas->depths[Site::castle]; ++depth) {
            const bool was_adrift = game.atlas->branches[Branch::ludios].adrift;
            game = with_new_level(std::move(game), {Branch::dungeons, depth});
            const auto exit = std::ranges::find(game.level.exits, game.atlas->address_of(Site::fort_ludios), &Exit::to);
            const bool may_have = was_adrift && depth > 10 && depth < game.atlas->depths[Site::medusa] &&
                                  depth != game.atlas->branches[Branch::quest].entrance.depth;
            vaults += may_have && std::ranges::count(game.level.rooms, RoomKind::vault, &Room::kind) > 0 ? 1 : 0;
            if (exit == game.level.exits.end()) continue;
            EXPECT_TRUE(may_have && room_at(game.level, exit->at, RoomKind::vault) != nullptr);
            EXPECT_EQ(through_portal(through_portal(game)).hero_body().at, exit->at);
            ++portals;
        }
    }
    EXPECT_NEAR(1.0 * portals / vaults, 1.0 / 3, 0.08);
}

TEST(FortLudios, WakesAtEveryArrivalUntilCroesusIsDead) {
    const auto has_sleepers = [](const Game& game) {
        return game.level.bodies.any([](const Body& body) { return body.is(Mood::asleep); });
    };
    Game game = strong_game();
    EXPECT_FALSE(has_sleepers(taken_to(game, Site::fort_ludios)));
    game.census.died.change()[Species::croesus] = 1;
    EXPECT_TRUE(has_sleepers(taken_to(game, Site::fort_ludios)));
}

TEST(FortLudios, IsNotLeftByALevelTeleport) {
    Game game = alone_at(Site::fort_ludios);
    const Session session =
        after(game, {{.verb = Verb::read, .item = hand_over(game, "cursed scroll of teleportation")}});
    EXPECT_EQ(session.view().status.place, "Fort Ludios");
    EXPECT_TRUE(said(session, "bearings"));
}

TEST(RogueLevel, HasBareRoomsWithDoorwaysAndAGhostOnItsKit) {
    for (int seed = 1; seed <= 20; ++seed) {
        const Game game = taken_to(strong_game(seed), Site::rogue_level);
        const Level& level = game.level;
        EXPECT_LE(level.rooms.size(), 9);
        EXPECT_EQ(std::ranges::count(level.rooms, RoomKind::ordinary, &Room::kind), std::ssize(level.rooms));
        using enum Terrain;
        for (const Terrain terrain : {closed_door, open_door, secret_door, fountain, sink, altar, grave})
            EXPECT_EQ(level.squares_of(terrain), 0);
        const Body& ghost = *monster_of(game, Species::ghost);
        EXPECT_TRUE(ghost.is(Mood::asleep));
        EXPECT_NE(level.pile(ghost.at).find(ItemKind::bow), nullptr);
    }
}

TEST(RogueLevel, HasOnlyMonstersOfCapitalLettersWhoLeaveNothing) {
    Game game = alone_at(Site::rogue_level);
    Play play(game);
    const Point at = square_beside(game.level, game.hero_body().at);
    for (int count = 0; count < 50; ++count) {
        EXPECT_THAT(game.species(random_species(play).value()).symbol,
                    testing::AllOf(testing::Ge('A'), testing::Le('Z')));
        const int before = game.level.pile(at).size();
        kill(play, make_monster(play, Species::yeti, at, Outfit::unarmed), {.by = &play.hero()});
        EXPECT_EQ(game.level.pile(at).size(), before);
    }
}

TEST(RogueLevel, IsDrawnInOtherSymbolsWithoutColourAndHasNoDiagonalDoorways) {
    Game game = alone_at(Site::rogue_level);
    const Point door = game.level.find(Terrain::doorway);
    const Point slant = *std::ranges::find_if(compass_points, [&](Point step) {
        return diagonal({0, 0}, step) && game.level.terrain(door + step) == Terrain::floor;
    });
    put_hero(game, door + slant);
    game.settings.mode = Mode::wizard;
    const Session session =
        after(game, {{.verb = Verb::wizard_map}, {.verb = Verb::move, .direction = direction_of(Point{0, 0} - slant)}});
    EXPECT_EQ(hero_square(session), door + slant);
    const View view = session.view();
    EXPECT_EQ(view.map[door].symbol, '+');
    EXPECT_EQ(view.map[game.level.find(Terrain::down_stairs)].symbol, '%');
    whole_map.for_each([&](Point at) { EXPECT_EQ(view.map[at].colour, Colour::gray); });
}

TEST(WizardMode, OffersThePlacesByNameAndTeleportsAnywhereInThem) {
    Game game = strong_game();
    game.settings.mode = Mode::wizard;
    Session session = after(game, {{.verb = Verb::wizard_level_teleport}});
    const std::vector<Option> options = session.question()->options;
    const auto fort =
        std::ranges::find_if(options, [](const Option& one) { return one.text.ends_with("fort ludios"); });
    ASSERT_NE(fort, options.end());
    session.answer({.picks = {{.option = static_cast<int>(fort - options.begin())}}});
    game = session.game();
    clear_monsters(game);
    const Point throne = game.level.find(Terrain::throne);
    session = after(game, {{.verb = Verb::teleport}});
    session.answer({.at = throne});
    EXPECT_EQ(hero_square(session), throne);
}

TEST(VibratingSquare, IsFarFromTheStairsAndShownByAMonsterThatCrossesIt) {
    for (int seed = 1; seed <= 20; ++seed) {
        Game game = taken_to(strong_game(seed), Site::vibrating_square);
        const Point square = square_of(game.level, TrapKind::vibrating_square);
        EXPECT_GT(steps_between(square, game.level.find(Terrain::up_stairs)), 11);
        EXPECT_FALSE(game.level.trap_at(square)->seen);
        clear_monsters(game);
        put_hero(game, square + *std::ranges::find_if(four_sides, [&](Point side) {
                           return is_ground(game.level.terrain(square + side));
                       }));
        Play play(game);
        play.look_around();
        arrive(play, make_monster(play, Species::jackal, game.level.find(Terrain::up_stairs)), square);
        EXPECT_TRUE(game.level.trap_at(square)->seen);
    }
}

}  // namespace
}  // namespace naiad
