// The special levels and the shops of 5.0.
#include <gmock/gmock.h>

#include <map>
#include "rules/body/damage.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/places/stairways.hpp"
#include "support/dungeons.hpp"
#include "support/shopping.hpp"
#include "world/make/adventurers.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/luck.hpp"
#include "world/query/teleport_ban.hpp"

namespace naiad::places_of_five {
namespace {

using namespace facts;
using testing::AllOf;
using testing::Ge;
using testing::Le;

const Ruleset& five() { return *ruleset_named("5.0"); }

std::vector<Blueprint> designs_at(Site site) { return catalogues[Edition::nethack_5_0].designs(site, Role::valkyrie); }

/// One level for each seed, by this design if there is one.
void for_levels(Site site, int seeds, const std::function<void(const Game&)>& visit, const Blueprint* design = nullptr,
                Role role = Role::valkyrie) {
    Game start = strong_game(1, role, five());
    start.atlas.change().depths[Site::big_room] = 11;
    for (int seed = 1; seed <= seeds; ++seed) {
        start.reseeding = static_cast<std::uint64_t>(seed) << 8U;
        visit(with_new_level(start, start.atlas->find(site).value(), design));
    }
}

int count_items(const Game& game, const ItemTest& test) {
    int count = 0;
    for (const Item& item : game.level.items) count += test(item) ? 1 : 0;
    return count;
}

/// The different squares that a design's stairs down, or else its throne, come to.
std::size_t ways_round(const Blueprint& design, Terrain landmark) {
    std::set<std::pair<int, int>> squares;
    for_levels(
        design.site, 24,
        [&](const Game& game) { squares.emplace(game.level.find(landmark).x, game.level.find(landmark).y); }, &design);
    return squares.size();
}

TEST(PlacesOfFive, SokobanIsMirroredAndJuiblexIsNot) {
    EXPECT_EQ(ways_round(designs_at(Site::sokoban_1).front(), Terrain::down_stairs), 4);
    EXPECT_EQ(ways_round(designs_at(Site::juiblex).front(), Terrain::down_stairs), 1);
    EXPECT_EQ(designs_at(Site::castle).front().flip, Flip::sideways);
    EXPECT_EQ(designs_at(Site::oracle).front().flip, Flip::never);
    EXPECT_EQ(designs_at(Site::minetown).front().flip, Flip::both_ways);
}

TEST(PlacesOfFive, ThereAreThirteenBigRoomsOfWhichFewAreMirrored) {
    const std::vector<Blueprint> designs = designs_at(Site::big_room);
    EXPECT_EQ(designs.size(), 13);
    EXPECT_EQ(std::ranges::count(designs, Flip::never, &Blueprint::flip), 10);
}

TEST(PlacesOfFive, EveryGapInGehennomHasMinotaursAndAClimate) {
    int weight = 0;
    for (const Blueprint& design : designs_at(Site::inferno)) {
        SCOPED_TRACE(design.name);
        weight += design.weight;
        for_levels(
            Site::inferno, 3,
            [&](const Game& game) {
                EXPECT_GE(count_monsters(game, Species::minotaur), 1);
                EXPECT_NE(game.level.is(SiteTrait::hot), game.level.is(SiteTrait::cold));
                EXPECT_EQ(game.level.is(SiteTrait::cold), game.level.squares_of(Terrain::ice) > 0);
                EXPECT_TRUE(design.ruin == Ruin::none || game.level.squares_of(Terrain::lava) > 20);
            },
            &design);
    }
    EXPECT_EQ(weight, 7 * 12);
}

TEST(PlacesOfFive, TheValleyAndTheSwampAreNotHot) {
    for (const Site site : {Site::valley, Site::juiblex, Site::vlad_1, Site::castle})
        EXPECT_FALSE(designs_at(site).front().traits.has(SiteTrait::hot)) << name_of(site);
    for (const Site site : {Site::orcus, Site::sanctum, Site::wizard_2, Site::fire})
        EXPECT_TRUE(designs_at(site).front().traits.has(SiteTrait::hot)) << name_of(site);
}

Preparation with_climate(SiteTrait climate) {
    return [climate](Play& play) { play.level.traits.add(climate); };
}

TEST(PlacesOfFive, APotionMayBurstOnHotGround) {
    const auto dropping = [](std::string_view potion) {
        return Experiment("drop a", potion).prepared(with_climate(SiteTrait::hot));
    };
    EXPECT_TRUE(dropping("potion of fruit juice").has_odds(0.5, on_level(ItemKind::potion_of_fruit_juice)));
    EXPECT_TRUE(dropping("blessed potion of fruit juice").has_odds(0.7, on_level(ItemKind::potion_of_fruit_juice)));
    EXPECT_TRUE(dropping("blessed potion of fruit juice")
                    .with("hero.luck = 10")
                    .has_odds(0.9, on_level(ItemKind::potion_of_fruit_juice)));
    EXPECT_TRUE(dropping("potion of oil").always(on_level(ItemKind::potion_of_oil)));
    const Experiment anothers =
        Experiment("look").with("hero.luck = 10").prepared(with_climate(SiteTrait::hot)).prepared([](Play& play) {
            land_item(play, make_plain_item(play, ItemKind::potion_of_fruit_juice), play.hero().at);
        });
    EXPECT_TRUE(anothers.has_odds(0.5, on_level(ItemKind::potion_of_fruit_juice)));
}

TEST(PlacesOfFive, AClimateDrawsWhatCanBearIt) {
    const auto resistant_among_many = [](std::optional<SiteTrait> climate, Property resistance) {
        Game game = run_text("depth = 20\nhero.level = 14").game;
        if (climate) game.level.traits.add(*climate);
        Play play(game);
        int count = 0;
        for (int left = 1000; left > 0; --left)
            count += game.species(random_species(play).value()).resists.has(resistance) ? 1 : 0;
        return count;
    };
    EXPECT_GT(resistant_among_many(SiteTrait::hot, Property::fire_resistance),
              2 * resistant_among_many({}, Property::fire_resistance));
    EXPECT_GT(2 * resistant_among_many(SiteTrait::cold, Property::cold_resistance),
              3 * resistant_among_many({}, Property::cold_resistance));
}

TEST(PlacesOfFive, ALairIsFreeForTeleportsOnceItsLordIsGone) {
    Game game = taken_to(strong_game(1, Role::valkyrie, five()), Site::orcus);
    EXPECT_TRUE(is_teleport_barred(game, game.hero_body()));
    EXPECT_TRUE(is_teleport_barred(game, *monster_of(game, Species::shade)));
    EXPECT_FALSE(is_teleport_barred(game, *monster_of(game, Species::orcus)));
    clear_monsters(game);
    EXPECT_FALSE(is_teleport_barred(game, game.hero_body()));
    const Game valley = taken_to(game, Site::valley);
    EXPECT_TRUE(is_teleport_barred(valley, valley.hero_body()));
}

TEST(PlacesOfFive, LavaAndBarsBreakIntoTheMazeRoundATower) {
    constexpr int levels = 80;
    int molten = 0;
    int barred = 0;
    int depth = 0;
    for_levels(Site::false_tower, levels, [&](const Game& game) {
        molten += game.level.squares_of(Terrain::lava) > 0 ? 1 : 0;
        barred += game.level.squares_of(Terrain::iron_bars) > 0 ? 1 : 0;
        depth = game.level.depth;
    });
    EXPECT_NEAR(molten, levels * (1 - 0.5 * (80 - depth) / 100), 12);
    EXPECT_NEAR(barred, levels * 0.2, 12);
}

TEST(PlacesOfFive, EachTopOfSokobanFavoursOnePrize) {
    const std::vector<Blueprint> designs = designs_at(Site::sokoban_4);
    for (const auto& [number, bags] : {std::pair<std::size_t, int>{0, 45}, {1, 15}}) {
        int found = 0;
        for_levels(
            Site::sokoban_4, 60,
            [&](const Game& game) {
                EXPECT_EQ(
                    count_items(game, [](const Item& item) { return item.is(ItemFlag::prize) && !item.cursed(); }), 1);
                found += count_items(game, [](const Item& item) {
                    return item.is(ItemFlag::prize) && item.kind == ItemKind::bag_of_holding;
                });
            },
            &designs[number]);
        EXPECT_NEAR(found, bags, 11);
    }
}

TEST(PlacesOfFive, ARollingBoulderTrapHeadsTheRowOfHoles) {
    for (const Site site : {Site::sokoban_1, Site::sokoban_2, Site::sokoban_3, Site::sokoban_4}) {
        for (const Blueprint& design : designs_at(site)) {
            SCOPED_TRACE(design.name);
            for_levels(
                site, 2,
                [](const Game& game) {
                    const Level& level = game.level;
                    ASSERT_EQ(std::ranges::count(level.traps(), TrapKind::rolling_boulder, &Trap::kind), 1);
                    const Point at = square_of(level, TrapKind::rolling_boulder);
                    const Point across = level.trap_at(at)->run;
                    const Point along{across.y, across.x};
                    EXPECT_NE(level.trap_at(at + along), nullptr);
                    EXPECT_TRUE(is_rock(level.terrain(at + across)) && is_rock(level.terrain(at - across)));
                },
                &design);
        }
    }
}

TEST(PlacesOfFive, EveryLeaderIsArmedAndExcaliburIsNeverMadeTwice) {
    for (const Role role : all_of<Role>) {
        for_levels(
            Site::quest_home, 1,
            [&](const Game& game) {
                const auto pack = game.level.pack(*monster_of(game, game.role().quest.leader));
                EXPECT_NE(pack.find([](const Item& item) { return item.enchantment >= 3; }), nullptr) << name_of(role);
                EXPECT_EQ(game.artifacts_made.has(Artifact::excalibur), role == Role::knight);
            },
            nullptr, role);
    }
    Game knight = strong_game(1, Role::knight, five());
    knight.artifacts_made.add(Artifact::excalibur);
    EXPECT_EQ(count_items(taken_to(knight, Site::quest_home),
                          [](const Item& item) { return item.artifact == Artifact::excalibur; }),
              0);
}

TEST(PlacesOfFive, KillingTheLeaderIsDearlyPaidFor) {
    Game game = taken_to(strong_game(1, Role::valkyrie, five()), Site::quest_home);
    Play play(game);
    kill(play, game.level.bodies[monster_of(game, Species::norn)->id], {.by = &play.hero()});
    EXPECT_EQ(game.hero.divine_anger, 7);
    EXPECT_EQ(game.hero.luck, -10);
    EXPECT_EQ(resting_luck(game), -4);
}

TEST(PlacesOfFive, TheMinesVaryTheirStock) {
    Values boulders;
    int gnomes = 0;
    for_levels(Site::caverns, 40, [&](const Game& game) {
        if (square_of(game.level, TrapKind::rolling_boulder) == nowhere)
            boulders.insert(count_items(game, [](const Item& item) { return item.kind == ItemKind::boulder; }));
        EXPECT_THAT(count_monsters(game, Species::gnome), AllOf(Ge(6), Le(10)));
        gnomes += count_monsters(game, Species::gnome) == 6 ? 1 : 0;
    });
    EXPECT_THAT(boulders, testing::IsSupersetOf({0, 1, 2}));
    EXPECT_GT(gnomes, 0);
}

TEST(PlacesOfFive, OrcusKeepsALampOrAMarker) {
    int lamps = 0;
    for_levels(Site::orcus, 20, [&](const Game& game) {
        const Point orcus = monster_of(game, Species::orcus)->at;
        const auto lies_near = [&](ItemKind kind) {
            return count_items(game, [&](const Item& item) {
                return item.kind == kind && item.place == Place::floor && steps_between(item.at, orcus) == 3;
            });
        };
        EXPECT_GE(lies_near(ItemKind::magic_lamp) + lies_near(ItemKind::magic_marker), 1);
        lamps += lies_near(ItemKind::magic_lamp);
    });
    EXPECT_NEAR(lamps, 10, 7);
}

TEST(PlacesOfFive, TheCastlesChestHasGainLevelToo) {
    for_levels(Site::castle, 3, [](const Game& game) {
        const auto is_prize_chest = [&](const Item& chest) {
            const auto inside = game.level.contents(chest);
            return chest.is(ItemFlag::locked) && inside.find(ItemKind::wand_of_wishing) != nullptr &&
                   inside.find(ItemKind::potion_of_gain_level) != nullptr;
        };
        EXPECT_EQ(count_items(game, is_prize_chest), 1);
    });
}

TEST(PlacesOfFive, TheEndGameAndRandomItemsHaveTheirFigures) {
    EXPECT_EQ(five().armor_share, 11);
    EXPECT_EQ(five().gem_share, 7);
    Game game = strong_game(1, Role::valkyrie, five());
    Play play(game);
    std::map<Species, Values> rests;
    for (int left = 100; left > 0; --left) {
        for (const Species rider : {Species::death, Species::famine})
            rests[rider].insert(roll_revival_turn(play, rider) - game.turn);
    }
    EXPECT_EQ(*rests[Species::death].begin(), 6);
    EXPECT_EQ(*rests[Species::famine].begin(), 12);
}

TEST(PlacesOfFive, ATiredForceStrikesLessOften) {
    Game start = taken_to(strong_game(1, Role::valkyrie, five()), Site::baalzebub);
    hand_over(start, "Amulet of Yendor");
    put_hero(start, start.level.find(Terrain::up_stairs));
    start.saga.force_fatigue = 6;
    int strikes = 0;
    for (std::uint64_t seed = 1; seed <= 500; ++seed) {
        Game game = start;
        game.happenings.clear();
        game.streams.main = Stream{seed}.fork(1);
        Play play(game);
        climb_stairs(play);
        strikes += static_cast<int>(std::ranges::count(game.happenings.events, "amulet.pulled_back"));
    }
    EXPECT_NEAR(strikes, 500.0 / (4 + 6), 22);
}

TEST(PlacesOfFive, TheAngelIsTameForAHeroWhoHasHadAPet) {
    const Experiment keeper_of_pets =
        Experiment("look").with("rules = '5.0'").monster(east, "tame kitten").prepared(make_guardian_angel);
    EXPECT_TRUE(keeper_of_pets.always(monster_is(Species::angel, Attitude::tame)));
}

Experiment shop_of_five(std::string_view commands, std::string_view wares = "", std::string_view carrying = "") {
    return shopping(commands, wares, carrying).with("rules = '5.0'");
}

TEST(ShopsOfFive, TheBillIsAMenuFromWhichSomeCanBePaid) {
    Session session(shop_of_five("pickup", "long sword; dagger; mace").run().game);
    session.submit({.verb = Verb::pay});
    ASSERT_EQ(session.question()->options.size(), 3);
    const auto sword = std::ranges::find_if(session.question()->options, [](const Option& line) {
        return line.text.find("long sword") != std::string::npos;
    });
    session.answer({.picks = {{static_cast<int>(sword - session.question()->options.begin())}}});
    EXPECT_EQ(session.view().status.gold, 4985);
    EXPECT_EQ(debt_to(session.game().level, session.game().level.shops.at(0), session.game().hero_body()), 4 + 5);
}

TEST(ShopsOfFive, AContainerIsBoughtWithItsContents) {
    const Experiment full_sack = shop_of_five("pickup; pay", "sack").prepared([](Play& play) {
        play.level.put_in_container(make_plain_item(play, ItemKind::long_sword),
                                    *play.level.pile(play.hero().at).begin());
    });
    EXPECT_TRUE(full_sack.always(says("and its contents for 17 gold pieces") && debt() == 0));
}

TEST(ShopsOfFive, FleshIsPricedByLevelMeatAndGifts) {
    // 5, and 2 x (15 - 1) x (1 + 2 for fire resistance); a corpse has 1500 / 30 more inside the brackets.
    EXPECT_TRUE(shop_of_five("look", "red dragon corpse").always(over_items([](const Item& item) {
                                                                     return item.price;
                                                                 }) == 5 + (28 + 50) * 3));
    EXPECT_TRUE(shop_of_five("pickup", "tin of red dragon meat").always(debt() == 5 + 28 * 3));
    EXPECT_TRUE(shop_of_five("pickup", "newt corpse").always(debt() == 5 + 2));
}

TEST(ShopsOfFive, AKeeperSweepsAWebAway) {
    EXPECT_TRUE(shop_of_five("wait 8").trap({-1, 1}, "web").always(!trap_is({-1, 1}, TrapKind::web)));
    EXPECT_TRUE(shopping("wait 8").trap({-1, 1}, "web").always(trap_is({-1, 1}, TrapKind::web)));
}

Experiment stocked(Trade trade) {
    return in_premises("look", "").with("rules = '5.0'").prepared([trade](Play& play) {
        stock_shop(play, premises_of(play), trade);
    });
}

TEST(ShopsOfFive, SomeKeepersCarryCharging) {
    const Fact carries_it = monster_holds(Species::shopkeeper, ItemKind::scroll_of_charging);
    EXPECT_TRUE(stocked(Trade::wands).always(carries_it));
    EXPECT_TRUE(stocked(Trade::tools).always(carries_it));
    EXPECT_TRUE(stocked(Trade::rings).has_odds(0.5, carries_it, 150));
    EXPECT_TRUE(stocked(Trade::general).has_odds(0.8, carries_it, 150));
    EXPECT_TRUE(stocked(Trade::food).always(!carries_it));
}

TEST(ShopsOfFive, ALightingShopHasMagicalLight) {
    // Of twelve squares, one in fifty has a mimic.
    EXPECT_TRUE(stocked(Trade::lights)
                    .averages(12 * 0.98 * 0.04, over_items([](const Item& item) {
                                  return item.place == Place::floor &&
                                                 is_any_of(item.kind, ItemKind::wand_of_light,
                                                           ItemKind::scroll_of_light, ItemKind::book_of_light)
                                             ? item.count
                                             : 0;
                              }),
                              300));
}

}  // namespace
}  // namespace naiad::places_of_five
