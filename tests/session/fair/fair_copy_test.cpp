#include "session/fair/fair_copy.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "cli/bot_command.hpp"
#include "player/notebook/notebook.hpp"
#include "session/fair/acquaintance.hpp"
#include "session/save/state_hash.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/playout.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

using enum ItemKind;

std::string line_of(const Cell& cell) {
    // A cell has the species of an egg or a tin too, which no front end shows.
    const bool shows_species = cell.shown != Shown::item || is_any_of(cell.look, corpse, statue);
    return fmt::format("{} {} {} {} {} {} {} {}{}", cell.symbol, index_of(cell.colour), name_of(cell.shown),
                       name_of(cell.ground), name_of(cell.trap), name_of(cell.look),
                       shows_species ? name_of(cell.species) : "", cell.marks.has(CellMark::in_sight),
                       cell.marks.has(CellMark::pile));
}

void add_status(const Status& status, std::vector<std::string>& lines) {
    lines.push_back(fmt::format("{} ${} HP {} AC {} score {} {}", status.place, status.gold, status.hit_points,
                                status.armor_class, status.score, name_of(status.burden)));
    for (const int score : status.attributes) lines.push_back(std::to_string(score));
    status.conditions.for_each([&](StatusCondition condition) { lines.emplace_back(name_of(condition)); });
}

/// All that a player can find out without taking a turn.
std::vector<std::string> all_that_shows(const Session& session) {
    View view = session.view();
    const Notebook notebook(view);
    notebook.annotate(view);
    std::vector<std::string> lines = notebook.page();
    for (const Discovery& found : view.discoveries)
        lines.push_back(notebook.look_name(found.look) + found.called + (found.kind ? full_name(*found.kind) : ""));
    // Kinds that look alike in every game are listed in an order that means nothing.
    std::ranges::sort(lines);
    add_status(view.status, lines);
    whole_map.for_each([&](Point at) {
        if (view.map[at] != Cell{})
            lines.push_back(fmt::format("{},{}: {} {}", at.x, at.y, line_of(view.map[at]), session.describe(at)));
    });
    for (const auto* list : {&view.pack, &view.underfoot}) {
        for (const PackEntry& entry : *list) lines.push_back(entry.letter + entry.text + entry.note);
    }
    for (const Sighting& monster : view.monsters) lines.push_back(monster.name);
    for (const Spot& spot : session.spots()) lines.push_back(spot.place + spot.text);
    for (const Message& message : session.messages()) lines.push_back(message.text);
    lines.insert(lines.end(), view.accounts.begin(), view.accounts.end());
    return lines;
}

testing::AssertionResult show_the_same(const Session& original, const Session& copy) {
    const std::vector<std::string> was = all_that_shows(original);
    const std::vector<std::string> is = all_that_shows(copy);
    const auto [old_line, new_line] = std::ranges::mismatch(was, is);
    if (old_line == was.end() && new_line == is.end()) return testing::AssertionSuccess();
    return testing::AssertionFailure() << (old_line == was.end() ? "nothing" : *old_line) << " has become "
                                       << (new_line == is.end() ? "nothing" : *new_line);
}

void expect_a_sound_twin(const Session& original, std::uint64_t seed) {
    if (original.over() || original.question() != nullptr) return;
    Session copy = original;
    copy.redraw_unknowns(seed);
    ASSERT_EQ(find_fault(copy.game()), std::nullopt);
    ASSERT_TRUE(show_the_same(original, copy));
    // Loading works out sight, light and what gear confers afresh.
    ASSERT_TRUE(show_the_same(Session::load(original.save()), Session::load(copy.save())));
    RandomPlayer player(seed);
    for (int moves = 0; moves < 20 && !copy.over(); ++moves) make_move(copy, player.next_move(copy));
    if (copy.question() == nullptr) {
        ASSERT_EQ(find_fault(copy.game()), std::nullopt);
    }
}

TEST(FairCopy, LooksTheSameAndPlaysOnInRandomGames) {
    const int first = setting("NAIAD_FIRST_SEED", 1);
    for (int seed = first; seed < first + setting("NAIAD_GAMES", 24); ++seed) {
        Session session = playground(seed, seed % 5 == 0 ? *ruleset_named("3.0") : Ruleset{});
        RandomPlayer player(seed);
        for (int moves = 0; moves <= 300 && !session.over(); ++moves) {
            SCOPED_TRACE(fmt::format("seed {}, move {}", seed, moves));
            if (moves % 100 == 0) expect_a_sound_twin(session, seed + moves);
            make_move(session, player.next_move(session));
        }
    }
}

TEST(FairCopy, LooksTheSameAndPlaysOnInTheBotsGames) {
    for (int seed = 1; seed <= setting("NAIAD_GAMES", 24) / 8; ++seed) {
        BotGame game(NewGame{.seed = static_cast<std::uint64_t>(seed)});
        for (int steps = 1; steps <= 1500 && !game.over(); ++steps) {
            game.step();
            SCOPED_TRACE(fmt::format("seed {}, step {}", seed, steps));
            if (steps % 250 == 0) expect_a_sound_twin(game.session(), steps);
        }
    }
}

TEST(FairCopy, LooksTheSameAndPlaysOnThroughoutTheDungeon) {
    Game game = strong_game(3);
    int count = 0;
    for (const Address address : levels_of(*game.atlas)) {
        if (address.branch == Branch::planes) continue;
        game = taken_to(game, address);
        SCOPED_TRACE(fmt::format("{} {}", name_of(address.branch), address.depth));
        if (++count % 16 == 0) expect_a_sound_twin(Session(game), count);
    }
}

TEST(FairCopy, NoBoulderComesOrGoesWhereItWouldChangeTheView) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Game game = strong_game(seed);
        put_hero(game, game.level.find(Terrain::corridor));
        Play play(game);
        whole_map.for_each([&](Point at) {
            if (game.level.terrain(at) == Terrain::corridor && !is_explored(game.level, at) && play.dice.chance(1, 4))
                game.level.put_on_floor(make_plain_item(play, boulder), at);
        });
        const Game copy = fair_copy(game, seed);
        EXPECT_EQ(lines_of_sight(copy, copy.level), lines_of_sight(game, game.level));
    }
}

TEST(FairCopy, LooksTheSameToAHeroWhoHallucinatesOrIsBlind) {
    const Experiment room = Experiment("").items({}, "knife; wand of cold").items({2, 0}, "speed boots");
    for (const std::string_view trouble : {"hallucination", "blindness"}) {
        for (std::uint64_t seed = 1; seed <= 5; ++seed)
            expect_a_sound_twin(session_of(room.has(trouble).text(), seed), seed);
    }
}

// Nothing hidden gets through.

/// On level 3 with unknown things in the pack, and two levels behind.
Game game_with_secrets() {
    Game game = taken_to(taken_to(strong_game(2), Address{.depth = 2}), Address{.depth = 3});
    Play play(game);
    char letter = 'A';
    for (const ItemKind kind : {wand_of_fire, potion_of_healing, oil_lamp, long_sword, sack, ring_of_searching}) {
        Item& item = game.level.append_to_pack(make_item(play, kind), play.hero());
        item.letter = letter++;
        item.known = {Known::looks};
    }
    return game;
}

Item& first_carried(Play& play, ItemKind kind) {
    return *play.pack().find([kind](const Item& item) { return item.kind == kind && item.letter < 'a'; });
}

Point unexplored_floor(const Level& level) {
    SquareSet squares = free_squares(level, info(Edition::nethack_3_6, Species::human));
    SquareSet{squares}.for_each([&](Point at) {
        if (is_explored(level, at) || is_set_piece(level, at) || !is_bare_ground(level, at)) squares.remove(at);
    });
    return squares[0];
}

void swap_kinds(Game& game, ItemKind one, ItemKind other) {
    std::swap(game.appearances.change()[one], game.appearances.change()[other]);
    EnumArray<ItemKind, ItemKind> swapped{all_of<ItemKind>};
    std::swap(swapped[one], swapped[other]);
    for (Item& item : game.level.items) item.kind = swapped[item.kind];
    whole_map.for_each([&](Point at) { game.level.memory.change(at).item = swapped[game.level.memory[at].item]; });
}

void change_level_left(Game& game) {
    const auto level = std::make_shared<Level>(*game.other_levels.front());
    level->add_trap({.at = unexplored_floor(*level), .kind = TrapKind::land_mine});
    game.other_levels.front() = level;
}

TEST(FairCopy, DoesNotDependOnWhatIsHidden) {
    const std::pair<std::string_view, Preparation> changes[] = {
        {"blessing", [](Play& play) { first_carried(play, potion_of_healing).beatitude = Beatitude::blessed; }},
        {"charges", [](Play& play) { first_carried(play, wand_of_fire).charges = 0; }},
        {"enchantment", [](Play& play) { first_carried(play, long_sword).enchantment = 5; }},
        {"proofing", [](Play& play) { first_carried(play, long_sword).flags.add(ItemFlag::proof); }},
        {"contents", [](Play& play) { play.level.put_in_container(make_item(play, ruby), first_carried(play, sack)); }},
        {"kind", [](Play& play) { swap_kinds(play.game, wand_of_fire, wand_of_wishing); }},
        {"kind not met", [](Play& play) { swap_kinds(play.game, amulet_of_esp, amulet_of_change); }},
        {"lamp", [](Play& play) { first_carried(play, oil_lamp).kind = magic_lamp; }},
        {"monster", [](Play& play) { make_monster(play, Species::soldier, unexplored_floor(play.level)); }},
        {"item", [](Play& play) { play.level.put_on_floor(make_item(play, chest), unexplored_floor(play.level)); }},
        {"trap", [](Play& play) { play.level.add_trap({.at = unexplored_floor(play.level), .kind = TrapKind::pit}); }},
        {"level left", [](Play& play) { change_level_left(play.game); }},
        {"dice", [](Play& play) { play.game.streams.main.next(); }},
        {"levels to come", [](Play& play) { ++play.game.reseeding; }},
        {"atlas", [](Play& play) { ++play.game.atlas.change().depths[Site::rogue_level]; }},
        {"tune", [](Play& play) { play.game.atlas.change().tune = "AAAAA"; }},
    };
    const Game game = game_with_secrets();
    for (const auto& [name, change] : changes) {
        Game other = game;
        Play play(other);
        change(play);
        ASSERT_NE(hash_of(other), hash_of(game)) << name;
        for (const std::uint64_t seed : {1, 2, 3})
            EXPECT_EQ(hash_of(fair_copy(other, seed)), hash_of(fair_copy(game, seed))) << name;
    }
    EXPECT_NE(hash_of(fair_copy(game, 1)), hash_of(fair_copy(game, 2)));
}

TEST(FairCopy, DoesNotDependOnTheHiddenSideOfWhatIsInView) {
    const Experiment room =
        Experiment("").monster({2, 0}, "soldier").items({0, 2}, "chest").feature({1, 1}, "fountain");
    const Game game = room.session().game();
    Game other = game;
    Play play(other);
    const Point hero = play.hero().at;
    Body& soldier = *other.level.body_at(hero + Point{2, 0});
    soldier.hit_points = soldier.max_hit_points += 7;
    other.level.append_to_pack(make_item(play, wand_of_death), soldier);
    Item& box = *other.level.pile(hero + Point{0, 2}).begin();
    box.flags.set(ItemFlag::locked, !box.is(ItemFlag::locked));
    box.flags.set(ItemFlag::trapped, !box.is(ItemFlag::trapped));
    other.level.put_in_container(make_item(play, diamond), box);
    other.level.set_flag(hero + Point{1, 1}, TileFlag::magic);
    for (const std::uint64_t seed : {1, 2, 3})
        EXPECT_EQ(hash_of(fair_copy(other, seed)), hash_of(fair_copy(game, seed)));
}

// The chances.

constexpr int fair_copies = 600;

double share_of_copies(const Game& game, const std::function<bool(const Game&)>& test) {
    int count = 0;
    for (int seed = 0; seed < fair_copies; ++seed) count += test(fair_copy(game, seed)) ? 1 : 0;
    return 1.0 * count / fair_copies;
}

double share_where(const Game& game, const ItemTest& test) {
    return share_of_copies(game, [&](const Game& copy) { return test(*carried(copy, 'a')); });
}

double margin_for(double chance) { return 4 * std::sqrt(chance * (1 - chance) / fair_copies); }

Game holding_unknown(std::string_view items, std::string_view commands = "") {
    return Experiment(commands, items).with("hero.known = false").session().game();
}

ItemTest is_a(ItemKind kind) {
    return [kind](const Item& item) { return item.kind == kind; };
}

TEST(FairCopy, AKindComesAsOftenAsItIsFound) {
    EXPECT_NEAR(share_where(holding_unknown("scroll of genocide"), is_a(scroll_of_identify)), 0.185, margin_for(0.185));
    EXPECT_NEAR(share_where(holding_unknown("magic lamp"), is_a(magic_lamp)), 0.25, margin_for(0.25));
}

TEST(FairCopy, AKindHasTheChanceThatTheNotebookGivesIt) {
    Game game = holding_unknown("scroll of enchant armor");
    const ItemKind look = look_of(game, scroll_of_enchant_armor);
    game.discoveries.clues.push_back({.look = look, .evidence = Evidence::asking_price, .price = 80, .charisma = 12});
    const Candidates candidates = Notebook(Session(game).view()).entries().at(look);
    std::map<ItemKind, double> shares;
    for (int seed = 0; seed < fair_copies; ++seed)
        shares[carried(fair_copy(game, seed), 'a')->kind] += 1.0 / fair_copies;
    ASSERT_GT(candidates.size(), 1U);
    EXPECT_EQ(shares.size(), candidates.size());
    for (const auto& [kind, chance] : candidates) EXPECT_NEAR(shares[kind], chance, margin_for(chance));
}

TEST(FairCopy, WhatIsIdentifiedStaysAndIsNothingElse) {
    Game game = holding_unknown("scroll of light; scroll of identify");
    game.discoveries.identified.add(scroll_of_identify);
    EXPECT_EQ(share_of_copies(game,
                              [](const Game& copy) {
                                  return carried(copy, 'a')->kind != scroll_of_identify &&
                                         carried(copy, 'b')->kind == scroll_of_identify;
                              }),
              1);
}

TEST(FairCopy, ABlessingComesAsOftenAsItIsMadeUnlessAPetHasShownIt) {
    Game game = holding_unknown("blessed potion of healing");
    EXPECT_NEAR(share_where(game, &Item::cursed), 0.125, margin_for(0.125));
    game.level.items[carried(game, 'a')->id].known.add(Known::shunned);
    EXPECT_EQ(share_where(game, &Item::cursed), 1);
}

TEST(FairCopy, WhatTheHeroWouldHaveFeltIsRuledOut) {
    EXPECT_EQ(share_where(holding_unknown("uncursed long sword", "wield a"), &Item::cursed), 0);
    EXPECT_EQ(share_where(holding_unknown("jumping boots", "wear a"),
                          [](const Item& boots) { return is_any_of(boots.kind, levitation_boots, speed_boots); }),
              0);
    const Game laden = holding_unknown("loadstone; plate mail");
    ASSERT_NE(burden_with(laden), Burden::unburdened);
    EXPECT_EQ(share_where(laden, is_a(loadstone)), 1);
}

TEST(FairCopy, CoolDraughtsMakeAFountainLikelierToBeMagic) {
    Game game = Experiment("").feature({}, "magic fountain").session().game();
    const Point at = game.hero_body().at;
    const auto is_magic = [at](const Game& copy) { return copy.level.tile(at).is(TileFlag::magic); };
    EXPECT_NEAR(share_of_copies(game, is_magic), 1.0 / 7, margin_for(1.0 / 7));
    game.level.tasting(at).cool_draughts = 3;
    EXPECT_NEAR(share_of_copies(game, is_magic), 0.36, margin_for(0.36));  // 1 to 6 × (2/3)³
    game.level.tasting(at).plain = true;
    EXPECT_EQ(share_of_copies(game, is_magic), 0);
}

TEST(FairCopy, ANewLevelHoldsAboutAsMuchAsItDid) {
    for (const Branch branch : {Branch::dungeons, Branch::mines}) {
        std::array<std::array<double, 3>, 2> totals{};
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            const Game start = strong_game(seed);
            const Game game =
                taken_to(start, branch == Branch::mines ? start.atlas->entry_of(branch) : Address{.depth = 4});
            const std::array games{game, fair_copy(game, seed, Redrawing::this_level)};
            for (std::size_t index = 0; index < games.size(); ++index) {
                const Level& level = games[index].level;
                for (const Body& body : level.bodies) totals[index][0] += body.is_hero() ? 0 : 1;
                totals[index][1] += static_cast<double>(level.littered().size());
                totals[index][2] += static_cast<double>(level.traps().size());
            }
        }
        for (std::size_t sort = 0; sort < 3; ++sort)
            EXPECT_NEAR(totals[1][sort] / totals[0][sort], 1, 0.3) << name_of(branch) << sort;
    }
}

TEST(FairCopy, SitesMoveOnlyWhereTheHeroHasNotBeen) {
    Game game = strong_game(1);
    const int oracle = game.atlas->depths[Site::oracle];
    const auto depths_of_oracle = [&] {
        std::set<int> depths;
        for (int seed = 0; seed < 60; ++seed) depths.insert(fair_copy(game, seed).atlas->depths[Site::oracle]);
        return depths;
    };
    EXPECT_EQ(depths_of_oracle(), range_of(5, 9));
    game = taken_to(game, Site::oracle);
    EXPECT_EQ(depths_of_oracle(), std::set{oracle});
}

TEST(FairCopy, IsRefusedWhileAQuestionIsOpen) {
    Session session = Experiment("").feature({}, "fountain").session();
    session.submit({.verb = Verb::quaff});
    EXPECT_THROW(session.redraw_unknowns(1), std::logic_error);
}

}  // namespace
}  // namespace naiad
