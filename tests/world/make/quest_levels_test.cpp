#include <gmock/gmock.h>
#include <set>

#include <fmt/format.h>
#include "support/dungeons.hpp"
#include "support/scenes.hpp"
#include "support/story.hpp"
#include "world/make/landscape.hpp"
#include "world/make/site_maker.hpp"
#include "world/query/ways.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

constexpr Site quest_sites[] = {Site::quest_home, Site::quest_way, Site::quest_halfway, Site::quest_depths,
                                Site::quest_goal};

Game quest_level(Role role, Site site, std::uint64_t seed = 1) {
    const Game start = strong_game(seed, role);
    return with_new_level(start, start.atlas->find(site).value());
}

/// With each role's level of that kind, on a few seeds.
void for_quest_levels(Site site, auto&& visit) {
    for (const Role role : all_of<Role>) {
        for (int seed = 1; seed <= setting("NAIAD_SEEDS", 2); ++seed) {
            SCOPED_TRACE(fmt::format("{}, {}, seed {}", name_of(role), name_of(site), seed));
            visit(quest_level(role, site, seed));
        }
    }
}

int count_bodies(const Game& game, auto&& test) {
    int count = 0;
    for (const Body& body : game.level.bodies) count += !body.is_hero() && test(body) ? 1 : 0;
    return count;
}

int count_foes(const Game& game) {
    return count_bodies(game, [](const Body& body) { return body.hostile(); });
}

/// A shapechanger counts as what it really is.
int count_kind(const Game& game, Species species) {
    return count_bodies(game, [&](const Body& body) { return body.true_form.value_or(body.form) == species; });
}

int count_class(const Game& game, Family family) {
    return count_bodies(game, [&](const Body& body) { return body.species().family == family; });
}

int count_loose_items(const Game& game) {
    int count = 0;
    for (const Item& item : game.level.items) count += item.place == Place::floor ? 1 : 0;
    return count;
}

auto count_traps(const Game& game) {
    return std::ranges::count_if(game.level.traps(), [](const Trap& trap) { return !is_fixed(trap.kind); });
}

auto count_traps(const Game& game, TrapKind kind) { return std::ranges::count(game.level.traps(), kind, &Trap::kind); }
auto count_rooms(const Game& game, RoomKind kind) { return std::ranges::count(game.level.rooms, kind, &Room::kind); }

std::multiset<Alignment> altar_gods(const Game& game) {
    std::multiset<Alignment> gods;
    whole_map.for_each([&](Point at) {
        if (game.level.terrain(at) == Terrain::altar) gods.insert(game.level.tile(at).alignment);
    });
    return gods;
}

void expect_temple(const Game& game, Alignment god) {
    EXPECT_EQ(count_rooms(game, RoomKind::temple), 1);
    EXPECT_EQ(count_kind(game, Species::aligned_priest), 1);
    EXPECT_THAT(altar_gods(game), testing::ElementsAre(god));
}

/// With a key and by searching, and with no step that is aslant, since a laden hero cannot squeeze.
SquareSet walkable_from(const Level& level, Point from) {
    SquareSet open;
    whole_map.for_each([&](Point at) {
        const Terrain terrain = level.terrain(at);
        open.set(at, is_ground(terrain) || is_any_door(terrain) || terrain == Terrain::secret_corridor);
    });
    return connected_to(open, from);
}

Point way_in(const Level& level) {
    return level.site == Site::quest_home ? square_of(level, TrapKind::magic_portal) : level.find(Terrain::up_stairs);
}

TEST(QuestLevels, EachHasANameAndAnIdeaOfItsOwn) {
    std::set<std::string_view> words;
    for (const Role role : all_of<Role>) {
        for (const Site site : quest_sites) {
            const std::vector<Blueprint> designs = blueprints_of(site, role);
            ASSERT_EQ(designs.size(), 1U);
            words.insert({designs.front().name, designs.front().idea});
            if (is_any_of(site, Site::quest_way, Site::quest_depths)) continue;
            EXPECT_THAT(size_of(designs.front()).x, testing::AllOf(testing::Ge(65), testing::Le(77)));
            EXPECT_THAT(size_of(designs.front()).y, testing::AllOf(testing::Ge(15), testing::Le(19)));
        }
    }
    EXPECT_EQ(words.size(), 2 * count_of<Role> * std::size(quest_sites));
}

TEST(QuestLevels, AllThatIsNeededCanBeReachedOnFoot) {
    for (const Site site : quest_sites) {
        for_quest_levels(site, [&](const Game& game) {
            const Level& level = game.level;
            EXPECT_EQ(find_fault(game), std::nullopt);
            const SquareSet reached = walkable_from(level, way_in(level));
            const Quest& quest = game.role().quest;
            const bool sealed = site == Site::quest_goal && game.hero.role == Role::rogue;
            if (site == Site::quest_goal) {
                EXPECT_EQ(reached.has(monster_of(game, quest.nemesis)->at), !sealed);
            } else {
                EXPECT_TRUE(reached.has(level.find(Terrain::down_stairs)));
            }
            if (site == Site::quest_home) {
                EXPECT_TRUE(reached.has(monster_of(game, quest.leader)->at));
            }
            SquareSet stranded = landing_squares(level);
            stranded -= reached;
            EXPECT_EQ(stranded.empty(), !sealed);
        });
    }
}

TEST(QuestLevels, HomeIsUnderSiege) {
    for_quest_levels(Site::quest_home, [](const Game& game) {
        EXPECT_EQ(count_kind(game, game.role().quest.guardian), 8);
        EXPECT_THAT(count_foes(game), testing::AllOf(testing::Ge(12), testing::Le(32)));
        EXPECT_GE(count_traps(game), 6);
        EXPECT_TRUE(game.level.items.any([](const Item& item) { return item.kind == ItemKind::chest; }));
        for (const SiteTrait trait : {SiteTrait::no_teleport, SiteTrait::hard_walls, SiteTrait::hard_floor})
            EXPECT_TRUE(game.level.is(trait));
    });
}

TEST(QuestLevels, ThoseBetweenAreStocked) {
    for (const Site site : {Site::quest_way, Site::quest_depths}) {
        for_quest_levels(site, [](const Game& game) {
            EXPECT_GE(count_foes(game), 8);
            EXPECT_GE(count_loose_items(game), 9);
            EXPECT_GE(count_traps(game), 4);
        });
    }
}

TEST(QuestLevels, TheThirdIsHeldInForce) {
    for_quest_levels(Site::quest_halfway, [](const Game& game) {
        EXPECT_GE(count_foes(game), 27);
        EXPECT_GE(count_loose_items(game), 15);
        EXPECT_GE(count_traps(game), 6);
        EXPECT_TRUE(game.level.is(SiteTrait::hard_floor));
        EXPECT_EQ(game.level.is(SiteTrait::hard_walls), game.hero.role != Role::barbarian);
    });
}

TEST(QuestLevels, SoIsTheLair) {
    for_quest_levels(Site::quest_goal, [](const Game& game) {
        EXPECT_GE(count_foes(game), 29);
        EXPECT_GE(count_loose_items(game), 14);
        EXPECT_GE(count_traps(game), game.hero.role == Role::caveman ? 0 : 6);
        EXPECT_TRUE(game.level.is(SiteTrait::hard_walls));
        EXPECT_EQ(game.level.is(SiteTrait::no_teleport), is_any_of(game.hero.role, Role::rogue, Role::samurai));
    });
}

/// One that saw the hero would warp to the stairs, and the lair would never be walked.
TEST(QuestLevels, NoNemesisSeesTheStairs) {
    for_quest_levels(Site::quest_goal, [](Game game) {
        put_hero(game, way_in(game.level));
        Play play(game);
        play.look_around();
        EXPECT_FALSE(play.in_line(monster_of(game, game.role().quest.nemesis)->at));
    });
}

TEST(QuestLevels, PlaceBothFoesByName) {
    using enum Species;
    constexpr EnumArray<Role, std::pair<Species, Species>> foes{{{{cobra, human_mummy},
                                                                  {ogre, rock_troll},
                                                                  {bugbear, hill_giant},
                                                                  {giant_rat, snake},
                                                                  {quasit, ochre_jelly},
                                                                  {earth_elemental, xorn},
                                                                  {human_zombie, wraith},
                                                                  {leprechaun, guardian_naga},
                                                                  {forest_centaur, scorpion},
                                                                  {wolf, stalker},
                                                                  {giant_spider, forest_centaur},
                                                                  {fire_ant, fire_giant},
                                                                  {vampire_bat, imp}}}};
    for (const Site site : quest_sites) {
        for_quest_levels(site, [&](const Game& game) {
            EXPECT_GT(count_kind(game, foes[game.hero.role].first), 0);
            EXPECT_GT(count_kind(game, foes[game.hero.role].second), 0);
        });
    }
}

TEST(QuestLevels, OfTheArcheologist) {
    EXPECT_GE(count_kind(quest_level(Role::archeologist, Site::quest_home), Species::giant_eel), 3);
    const Game third = quest_level(Role::archeologist, Site::quest_halfway);
    EXPECT_THAT(altar_gods(third), testing::UnorderedElementsAreArray(three_alignments));
    EXPECT_EQ(count_traps(third), 23);
}

TEST(QuestLevels, OfTheBarbarian) {
    EXPECT_GE(count_kind(quest_level(Role::barbarian, Site::quest_home), Species::giant_eel), 3);
    for (const Site site : {Site::quest_halfway, Site::quest_goal})
        EXPECT_EQ(blueprints_of(site, Role::barbarian).front().lighting, Lighting::none);
}

TEST(QuestLevels, OfTheCaveman) {
    const Game home = quest_level(Role::caveman, Site::quest_home);
    expect_temple(home, home.hero.alignment);
    const Game lair = quest_level(Role::caveman, Site::quest_goal);
    EXPECT_TRUE(monster_of(lair, Species::chromatic_dragon)->is(Mood::asleep));
    EXPECT_EQ(count_kind(lair, Species::shrieker), 3);
    EXPECT_EQ(count_traps(lair), 0);
}

TEST(QuestLevels, OfTheHealer) {
    for (const Site site : quest_sites) {
        const Game game = quest_level(Role::healer, site);
        EXPECT_GT(game.level.squares_of(Terrain::pool), 200);
        EXPECT_GT(count_class(game, Family::dragon), 0);
        EXPECT_GE(count_class(game, Family::sea_monster), 3);
    }
    expect_temple(quest_level(Role::healer, Site::quest_halfway), Alignment::chaotic);
}

TEST(QuestLevels, OfTheKnight) {
    const Game third = quest_level(Role::knight, Site::quest_halfway);
    expect_temple(third, Alignment::neutral);
    EXPECT_EQ(count_traps(third, TrapKind::magic), 45);
    EXPECT_EQ(count_traps(third, TrapKind::anti_magic), 7);
}

TEST(QuestLevels, OfTheMonk) {
    EXPECT_THAT(altar_gods(quest_level(Role::monk, Site::quest_home)), testing::ElementsAre(Alignment::unaligned));
    EXPECT_GT(quest_level(Role::monk, Site::quest_goal).level.squares_of(Terrain::lava), 500);
}

TEST(QuestLevels, OfThePriest) {
    for (const Site site : quest_sites) {
        for (int seed = 1; seed <= setting("NAIAD_SEEDS", 2); ++seed) {
            const Game game = quest_level(Role::priest, site, seed);
            EXPECT_TRUE(game.level.is(SiteTrait::graveyard));
            if (is_any_of(site, Site::quest_home, Site::quest_goal)) continue;
            EXPECT_THAT(count_rooms(game, RoomKind::morgue), testing::AllOf(testing::Ge(2), testing::Le(4)));
        }
    }
    expect_temple(quest_level(Role::priest, Site::quest_halfway), Alignment::unaligned);
    EXPECT_GT(quest_level(Role::priest, Site::quest_goal).level.squares_of(Terrain::lava), 500);
}

TEST(QuestLevels, OfTheRanger) {
    const Game home = quest_level(Role::ranger, Site::quest_home);
    EXPECT_GT(home.level.squares_of(Terrain::tree), 500);
    EXPECT_TRUE(monster_of(home, Species::minotaur)->is(Mood::asleep));
    const Game third = quest_level(Role::ranger, Site::quest_halfway);
    EXPECT_EQ(count_kind(third, Species::wumpus), 1);
    EXPECT_GE(count_class(third, Family::bat), 19);
}

TEST(QuestLevels, OfTheRogue) {
    const Game home = quest_level(Role::rogue, Site::quest_home);
    EXPECT_TRUE(home.level.is(SiteTrait::no_mapping));
    EXPECT_EQ(count_bodies(home, [](const Body& body) { return body.scenery == Ground::down_stairs; }), 3);
    EXPECT_EQ(count_traps(home), 16);
    EXPECT_GT(count_kind(home, Species::water_nymph), 0);
    EXPECT_GT(count_kind(home, Species::chameleon), 0);
}

TEST(QuestLevels, TheMasterAssassinComesOutWithBellAndKey) {
    Game game = quest_level(Role::rogue, Site::quest_goal);
    clear_monsters(game, Species::master_assassin);
    const SquareSet outside = walkable_from(game.level, way_in(game.level));
    for (const Engraving& engraving : game.level.engravings) {
        if (outside.has(engraving.at)) put_hero(game, engraving.at);
    }
    Session session(game);
    const auto assassin = [&]() -> const Body& { return *monster_of(session.game(), Species::master_assassin); };
    for (int turn = 0; turn < 100 && !outside.has(assassin().at); ++turn) session.submit({});
    EXPECT_TRUE(outside.has(assassin().at));
    const auto pack = session.game().level.pack(assassin());
    EXPECT_NE(pack.find(ItemKind::bell_of_opening), nullptr);
    EXPECT_NE(pack.find([&](const Item& item) { return item.artifact == game.role().quest.artifact; }), nullptr);
}

TEST(QuestLevels, OfTheSamurai) {
    const Game third = quest_level(Role::samurai, Site::quest_halfway);
    EXPECT_GE(count_loose_items(third), 32);
    EXPECT_GT(count_kind(third, Species::ninja), 0);
    EXPECT_GT(count_kind(third, Species::samurai), 0);
    // More than the four ways that one drawing can be turned.
    std::set<decltype(SquareSet::rows)> lairs;
    for (int seed = 1; seed <= 10; ++seed) {
        const Game lair = quest_level(Role::samurai, Site::quest_goal, seed);
        lairs.insert(walkable_from(lair.level, way_in(lair.level)).rows);
    }
    EXPECT_GT(lairs.size(), 4U);
}

TEST(QuestLevels, OfTheTourist) {
    const Game third = quest_level(Role::tourist, Site::quest_halfway);
    const Game lair = quest_level(Role::tourist, Site::quest_goal);
    for (const Game& town : {third, lair}) {
        EXPECT_EQ(town.level.shops.size(), 2U);
        EXPECT_EQ(count_rooms(town, RoomKind::barracks), 3);
        EXPECT_EQ(count_rooms(town, RoomKind::morgue), 1);
    }
    EXPECT_EQ(count_rooms(third, RoomKind::zoo), 1);
    EXPECT_EQ(count_rooms(third, RoomKind::temple), 1);
    EXPECT_GE(count_class(lair, Family::kop), 6);
    EXPECT_GE(count_kind(lair, Species::succubus) + count_kind(lair, Species::incubus), 3);
}

TEST(QuestLevels, OfTheValkyrie) {
    for (const Site site : quest_sites) {
        const Game game = quest_level(Role::valkyrie, site);
        EXPECT_GT(game.level.squares_of(Terrain::ice) + game.level.squares_of(Terrain::lava), 200);
        EXPECT_GE(count_traps(game, TrapKind::fire), 3);
    }
    const Game lair = quest_level(Role::valkyrie, Site::quest_goal);
    EXPECT_EQ(lair.level.squares_of(Terrain::raised_drawbridge), 1);
    EXPECT_EQ(lair.level.squares_of(Terrain::drawbridge), 1);
}

TEST(QuestLevels, SurtursDrawbridgesLieOverLava) {
    Game game = alone_at(Site::quest_goal);
    const Point span = game.level.find(Terrain::drawbridge);
    const Point gate = span + Point{game.level.terrain(span + Point{1, 0}) == Terrain::doorway ? 1 : -1, 0};
    put_hero(game, span + span - gate);
    for (const char* wand : {"wand of locking (0:3)", "wand of striking (0:3)"}) {
        const Command zap{.verb = Verb::zap, .direction = direction_to(span, gate), .item = hand_over(game, wand)};
        EXPECT_EQ(after(game, {zap}).game().level.terrain(span), Terrain::lava) << wand;
    }
}

TEST(QuestLevels, OfTheWizard) {
    const Game third = quest_level(Role::wizard, Site::quest_halfway);
    EXPECT_GT(third.level.squares_of(Terrain::cloud), 0);
    EXPECT_GT(third.level.squares_of(Terrain::moat), 0);
    EXPECT_EQ(count_traps(third), 21);
    EXPECT_EQ(
        count_bodies(quest_level(Role::wizard, Site::quest_goal), [](const Body& body) { return !body.hostile(); }), 8);
}

}  // namespace
}  // namespace naiad
