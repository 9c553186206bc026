// The switches for monsters, pets, traps and food, each turned to the value that it has in 5.0.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "rules/ai/monster_turn.hpp"
#include "rules/ai/quirks.hpp"
#include "rules/body/falls.hpp"
#include "rules/combat/melee.hpp"
#include "rules/food/feeding.hpp"
#include "rules/food/flesh.hpp"
#include "rules/ground/gas.hpp"
#include "rules/ground/pits.hpp"
#include "rules/turn/clock.hpp"
#include "session/scene/ruleset_reader.hpp"
#include "support/monsters.hpp"
#include "support/turnings.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/make/trap_layer.hpp"
#include "world/play/inventory.hpp"
#include "world/query/load.hpp"

namespace naiad::world_switches {
namespace {

using namespace facts;
using turnings::always;
using turnings::never;
using turnings::Turning;

constexpr std::string_view cell = "map = ['----', '|@.|', '----']";
constexpr std::string_view passage = "map = ['------------', '|@.........|', '------------']";

Body& neighbour(Play& play, Point offset = east) { return *play.level.body_at(play.hero().at + offset); }

/// Puts a question to a copy of the game as it ended.
template <class Ask>
Fact afterwards(Ask ask) {
    return {[=](const SceneRun& run) {
        Game game = run.game;
        Play play(game);
        return static_cast<int>(ask(play));
    }};
}

Experiment zapped_with(std::string_view wand, std::string_view commands) {
    return sturdy(commands).with(passage).monster({7, 0}, "gnome", wand);
}

Fact calls_for_help() {
    return afterwards([](Play& play) {
        call_for_help(play, neighbour(play));
        return play.level.bodies.size() > 2;
    });
}

void enter_gehennom(Play& play) { play.level.branch = Branch::gehennom; }

std::vector<Turning> fight_turnings() {
    const auto swallowed = [](Play& play) {
        neighbour(play).level = 15;
        while (!play.you.engulfed()) monster_attacks(play, neighbour(play), play.hero());
    };
    const Fact turns_inside = of_game([](const Game& game) { return game.hero.turns_engulfed; });
    return {
        {"death_touch_damage", "50",
         Experiment("wait 40")
             .with("hero.hp = 30000; hero.level = 30")
             .monster(east, "Death")
             .altered(east, toughen)
             .given(says("wrung") || dead()),
         !dead()},
        {"monsters_learn", "true",
         sturdy("wait 40")
             .has("fire resistance")
             .with(passage)
             .feature({3, 0}, "iron bars")
             .monster({5, 0}, "red dragon")
             .given(says("not affected")),
         of_monster(Species::red_dragon,
                    [](const Body& dragon) { return dragon.known_defences.has(Property::fire_resistance); })},
        {"shooters_keep_away", "5", sturdy("wait; look").with(passage).monster({3, 0}, "soldier", "bow; 9 arrows"),
         column_of(Species::soldier) == 4, never, 10.0 / 12},
        {"first_zap_misses", "true", zapped_with("wand of magic missile (0:1)", "wait 8").given(says("zaps")),
         says("hits you"), 0.99, never},
        {"digestion_goes_by_level", "true",
         sturdy("")
             .with("hero.con = 18")
             .monster(east, "purple worm")
             .altered(east, toughen)
             .prepared([](Play& play) {
                 play.level.set_slot(give(play, play.hero(), make_plain_item(play, ItemKind::plate_mail)), Slot::suit);
             })
             .prepared(swallowed),
         turns_inside < 6},
        {"cornered_monsters_fight", "true",
         sturdy("wait 9").with(cell).items(here, "scroll of scare monster").monster(east, "wolf"), wounds() > 0},
        {"demon_calls_help", "'1/16'", sturdy("").monster(east, "vrock"), calls_for_help(), 1.0 / 13, 1.0 / 16, 1500},
        {"demon_calls_help_in_gehennom", "'1/10'", sturdy("").monster(east, "vrock").prepared(enter_gehennom),
         calls_for_help(), 1.0 / 13, 0.1, 1500},
        {"covetous_prefers_other_stairs", "'1/2'",
         sturdy("wait 2")
             .with("room = [41, 5]")
             .feature({-18, 0}, "up stairs")
             .feature({18, 0}, "down stairs")
             .monster({3, 0}, "arch-lich")
             .altered({3, 0}, hurt_badly)
             .given(column_of(Species::arch_lich) == 18 || column_of(Species::arch_lich) == -18),
         column_of(Species::arch_lich) == 18, never, 0.5},
        {"monsters_use_more_items", "true",
         zapped_with("wand of teleportation (0:1)", "wait 8").feature(here, "up stairs"), says("zaps")},
        {"slowness_hits_the_quick", "true",
         Experiment("").monster(east, "queen bee").altered(east, [](Body& bee) { bee.gain(Property::slow); }),
         afterwards([](Play& play) { return roll_movement(play.dice, play.rules, neighbour(play)); }) == 12, 2.0 / 3,
         always},
        {"lizard_wards_off_new_moon", "false",
         sturdy("wait; look", "lizard corpse")
             .monster(east, "cockatrice")
             .altered(east, [](Body& beast) { beast.movement = normal_speed; })
             .prepared(under({Omen::new_moon}))
             .given(says("hissing")),
         is(Property::stoning), 0.1, always, 60},
    };
}

std::vector<Turning> nature_turnings() {
    const auto shifts_twice_running = [](Play& play) {
        Body& shifter = neighbour(play);
        shifter.true_form = Species::chameleon;
        while (shifter.form == Species::newt) maybe_change_shape(play, shifter);
        const Species first = shifter.form;
        maybe_change_shape(play, shifter);
        return shifter.form != first;
    };
    const auto draws_great_lich = [](Play& play) {
        for (int draws = 0; draws < 200; ++draws) {
            if (is_any_of(random_of_class(play, Family::lich), Species::master_lich, Species::arch_lich)) return true;
        }
        return false;
    };
    return {
        {"class_keeps_its_realm", "'8/9'", Experiment("").with("depth = 26"), !afterwards(draws_great_lich)},
        {"gas_blocks_sight", "true", Experiment("").with(passage).prepared([](Play& play) {
             release_gas(play, play.hero().at + Point{2, 0}, 1, 0);
         }),
         !afterwards([](Play& play) { return play.sees(play.hero().at + Point{5, 0}); })},
        {"monsters_gain_from_corpses", "true", Experiment("").monster(east, "tame dog").prepared([](Play& play) {
             feed(play, neighbour(play), make_corpse(play, Species::winter_wolf));
         }),
         monster_has(Species::dog, Property::cold_resistance), never, 7.0 / 15},
        {"helm_calls_erinys", "7",
         Experiment("wear a", "helm of opposite alignment").with("hero.hp = 500").prepared([](Play& play) {
             play.you.alignment_lost = 18;
         }),
         number_of(Species::erinys) > 0, never, 0.5},
        {"giant_has_great_weapon", "'1/5'",
         Experiment("").prepared([](Play& play) { make_monster(play, Species::hill_giant, play.hero().at + east); }),
         monster_holds(Species::hill_giant, ItemKind::two_handed_sword) ||
             monster_holds(Species::hill_giant, ItemKind::battle_axe),
         never, 0.2},
        {"shapeshifter_pause", "3", Experiment("").monster(east, "newt"), afterwards(shifts_twice_running), 1.0 / 6,
         never},
    };
}

std::vector<Turning> pet_turnings() {
    const auto half_well = [](Body& pet) {
        pet.level = 5;
        pet.max_hit_points = 400;
        pet.hit_points = 200;
    };
    const Preparation pet_moves = [](Play& play) {
        for (Body& monster : play.level.bodies) {
            if (!monster.is_hero()) monster.movement = monster.tame() ? normal_speed : 0;
        }
        move_monsters(play);
    };
    return {
        {"peacefuls_make_way", "true", Experiment("move east").monster(east, "peaceful gnome"), stands_at(east), never,
         6.0 / 7},
        {"pets_weigh_their_wounds", "true",
         Experiment("")
             .monster(east, "tame wolf")
             .altered(east, half_well)
             .monster({2, 0}, "asleep ogre")
             .altered({2, 0}, [](Body& ogre) { ogre.level = 5; })
             .prepared(pet_moves),
         monster_is(Species::ogre, Mood::asleep)},
        {"pets_press_close_on_stairs", "true",
         Experiment("")
             .feature(here, "down stairs")
             .monster(east, "tame wolf")
             .altered(east, [](Body& pet) { pet.called_on_turn = 1; })
             .prepared(pet_moves),
         column_of(Species::wolf) < 2, 4.0 / 7, always},
        {"pets_shun_shifting_flesh", "true", Experiment("").monster(east, "tame dog"), afterwards([](Play& play) {
             return fare_of(play.game, neighbour(play), make_corpse(play, Species::chameleon)) == Fare::inedible;
         })},
        {"retaming_limit", "10",
         Experiment("read a", "scroll of taming")
             .monster(east, "tame wolf")
             .altered(east, [](Body& pet) { pet.tameness = 3; }),
         of_monster(Species::wolf, &Body::tameness) == 4, never, 0.7},
    };
}

Experiment treading_on(std::string_view trap, std::string_view then = "") {
    return sturdy(fmt::format("move east{}", then)).with("depth = 5").trap(east, trap);
}

Experiment beside_known(std::string_view trap, std::string_view commands, std::string_view carrying = "") {
    return sturdy(commands, carrying).trap(east, trap).prepared([](Play& play) {
        play.level.trap_at(play.hero().at + east)->seen = true;
    });
}

std::vector<Turning> trap_turnings() {
    const auto falls_alike = [](Play& play) {
        play.level.add_trap({.at = play.hero().at, .kind = TrapKind::trap_door});
        fall_through(play, play.hero(), 3);
        fall_through(play, play.hero(), 1);
        return play.game.journey->to.depth == play.level.depth + 3;
    };
    const Fact most_power = of_game([](const Game& game) { return game.hero.max_power; });
    const auto charge = [](Play& play) { play.you.power = play.you.max_power = 50; };
    return {
        {"fliers_pass_floor_traps", "true", treading_on("dart trap").has("levitation"), !noted("trap.sprung")},
        {"fall_damage_die", "6", treading_on("trap door"), says("land heavily") && wounds() > 0},
        {"holes_keep_their_depth", "true", Experiment(""), afterwards(falls_alike)},
        {"anti_magic_saps_maximum", "true", treading_on("anti-magic field").has("magic resistance").prepared(charge),
         most_power < 50 && most_power > 43 && power() < 49 && power() > 37 && says("sag")},
        {"magic_trap_toggles_invisibility", "true", treading_on("magic trap"), is(Property::invisibility), never,
         29.0 / 600, 600},
        {"portal_stun_turns", "3", treading_on("magic portal").prepared([](Play& play) {
             play.level.exits.push_back({play.hero().at + east, {Branch::dungeons, 6}});
         }),
         is(Property::stunned)},
        {"teleporter_confusion_turns", "3", treading_on("level teleporter"), is(Property::confusion)},
        {"teleporter_obeys_will", "true", treading_on("level teleporter", "; sit").has("magic resistance"),
         says("set off a level teleporter")},
        {"trap_explosion_damage", "20", sturdy("zap a east", "wand of cancellation").trap(east, "magic trap"),
         wounds() > 21 && wounds() < 39 && !trap_is(east, TrapKind::magic)},
        {"boulder_traps_stay", "true",
         Experiment("move east").with(passage).items(east, "boulder").trap({2, 0}, "rolling boulder trap"),
         lying({9, 0}, ItemKind::boulder)},
    };
}

std::vector<Turning> craft_turnings() {
    const auto statue_difficulty = [](Play& play) {
        lay_trap(play, TrapKind::statue, play.hero().at + east);
        return play.level.pile(play.hero().at + east).find(ItemKind::statue)->creature().difficulty;
    };
    const auto figurine_difficulty = [](Play& play) {
        return make_item(play, ItemKind::figurine).creature().difficulty;
    };
    const Fact experience = of_game([](const Game& game) { return game.hero.experience; });
    return {
        {"web_untrap_tries", "7", beside_known("web", "untrap east"), says("You disarm"), 1.0 / 30, 1.0 / 7, 500},
        {"blades_cut_webs", "true", beside_known("web", "untrap east", "wielded dagger"), says("You disarm"), 1.0 / 30,
         1.0 / 3},
        {"disarming_experience", "8",
         Experiment("untrap east", "blessed Master Key of Thievery")
             .with("hero.role = 'rogue'; hero.alignment = 'chaotic'")
             .feature(east, "closed door")
             .prepared([](Play& play) { play.level.rigged.change().add(play.hero().at + east); }),
         experience == 8},
        {"rangers_master_bear_traps", "true", beside_known("bear trap", "untrap east").with("hero.role = 'ranger'"),
         says("You disarm"), 0.5, always},
        {"statue_trap_hardening", "3", Experiment("").with("depth = 1"),
         afterwards(statue_difficulty) > 2 && afterwards(statue_difficulty) < 8},
        {"figurine_hardening", "5", Experiment("").with("depth = 1"),
         afterwards(figurine_difficulty) > 4 && afterwards(figurine_difficulty) < 12},
        {"slips_slide", "true",
         Experiment("move east; look")
             .with("hero.dex = 5")
             .feature(here, "ice")
             .feature(east, "ice")
             .given(says("You slip")),
         stands_at({2, 0}), never, 1.0 / 15, 500},
    };
}

std::vector<Turning> food_turnings() {
    const auto eating = [](Species flesh) {
        return Experiment("").prepared([flesh](Play& play) { digest_flesh_of(play, flesh); });
    };
    const auto drained = [](Play& play) {
        play.you.power = 0;
        play.you.max_power = 20;
    };
    const Fact left_food = of_game([](const Game& game) {
        return game.level.items.any(
            [](const Item& item) { return item.item_class() == ItemClass::food && item.kind != ItemKind::corpse; });
    });
    return {
        {"only_collectors_drop_food", "true",
         champion_who("fight east").monster(east, "asleep wolf").altered(east, hurt_badly), left_food, 1.0 / 30, never,
         900},
        {"flesh_lends_resistance", "true", eating(Species::cockatrice),
         turns_of(Property::stoning_resistance) > 2 && turns_of(Property::stoning_resistance) < 19, never,
         (5.0 / 6 + 1.0 / 18) / 2},
        {"globs_shrink", "true", Experiment("wait 560", "glob of gray ooze"),
         in_pack(ItemKind::glob_of_gray_ooze) == 0},
        {"casters_flesh_gives_power", "true",
         Experiment("").prepared(drained).prepared([](Play& play) { digest_flesh_of(play, Species::gnomish_wizard); }),
         power() > 0},
        {"garlic_reach", "6",
         Experiment("eat a", "clove of garlic")
             .has("stealth")
             .monster({2, 1}, "asleep jackal")
             .monster({-2, 2}, "asleep fox")
             .monster({0, 2}, "lichen"),
         monster_is(Species::jackal, Mood::fleeing) && !monster_is(Species::fox, Mood::fleeing) &&
             !monster_is(Species::lichen, Mood::fleeing)},
    };
}

const bool added_world =
    turnings::add_parts({fight_turnings, nature_turnings, pet_turnings, trap_turnings, craft_turnings, food_turnings});

TEST(WorldSwitches, FallsCostADieALevel) {
    EXPECT_TRUE(in_5_0("").prepared([](Play& play) { land_from_fall(play, 3); }).averages(10.5, wounds()));
    EXPECT_TRUE(in_5_0("").has("flying").prepared([](Play& play) { land_from_fall(play, 3); }).always(wounds() == 0));
}

TEST(WorldSwitches, ABlessedScrollTamesTwoPointsMore) {
    const auto tameness_from = [](int before) {
        return in_5_0("read a", "blessed scroll of taming")
            .monster(east, "tame wolf")
            .altered(east, [=](Body& pet) { pet.tameness = before; })
            .values(of_monster(Species::wolf, &Body::tameness));
    };
    EXPECT_EQ(tameness_from(5), (Values{7, 8}));
    EXPECT_EQ(tameness_from(9), (Values{10}));
    EXPECT_EQ(tameness_from(15), (Values{15}));
}

TEST(WorldSwitches, AnOldGlobIsLighterAndWholesome) {
    const auto age = [](Play& play) { (*play.pack().begin()).made_on_turn -= 255; };
    const Fact weight = afterwards([](Play& play) { return weight_of(play.level, *play.pack().begin()); });
    EXPECT_TRUE(in_5_0("wait 11", "glob of black pudding").prepared(age).always(weight > 8 && weight < 12));
    EXPECT_TRUE(in_5_0("eat a", "glob of black pudding").prepared(age).always(!says("tainted")));
}

TEST(WorldSwitches, AreTurnedAsIn50) {
    for (const auto part :
         {fight_turnings, nature_turnings, pet_turnings, trap_turnings, craft_turnings, food_turnings}) {
        for (const Turning& turning : part()) {
            Ruleset turned = read_ruleset(fmt::format("base = '5.0'\n{} = {}", turning.key, turning.value), "test");
            turned.name = "5.0";
            EXPECT_TRUE(turned == nethack_5_0()) << turning.key;
        }
    }
    EXPECT_EQ(nethack_5_0().minotaur_has_wand, (Chance{1, 8}));
}

}  // namespace
}  // namespace naiad::world_switches
