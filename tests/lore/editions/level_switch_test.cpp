// The switches of levels, the end game, shops and records, each turned alone.
#include <gmock/gmock.h>

#include "rules/body/damage.hpp"
#include "rules/places/stairways.hpp"
#include "support/dungeons.hpp"
#include "support/shopping.hpp"
#include "support/turnings.hpp"
#include "world/make/adventurers.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/landscape.hpp"
#include "world/make/supplies.hpp"
#include "world/play/luck.hpp"
#include "world/query/recap.hpp"

namespace naiad::level_switches {
namespace {

using namespace facts;
using turnings::always;
using turnings::never;
using turnings::Turning;

Experiment after(const Preparation& deed) { return Experiment("look").prepared(deed); }

bool has_designed_room(const Game& game) {
    return std::ranges::any_of(game.level.rooms, [&](const Room& room) {
        bool has_rock = false;
        room.floor.for_each([&](Point at) { has_rock = has_rock || is_rock(game.level.terrain(at)); });
        return has_rock || room.kind == RoomKind::themed;
    });
}

/// On any of a dozen second levels under the game's rules.
bool hides_a_room(Game game) {
    for (game.reseeding = 100; game.reseeding <= 1200; game.reseeding += 100) {
        const Level level = with_new_level(game, {.depth = 2}).level;
        SquareSet open;
        whole_map.for_each(
            [&](Point at) { open.set(at, is_ground(level.terrain(at)) || has_door(level.terrain(at))); });
        const SquareSet reached = connected_to(open, level.find(Terrain::up_stairs));
        const auto is_hidden = [&](const Room& room) {
            return room.kind != RoomKind::vault && !reached.has(room.floor.first);
        };
        if (std::ranges::any_of(level.rooms, is_hidden)) return true;
    }
    return false;
}

Turning share_of_class(std::string_view key, ItemClass item_class, double usual) {
    return {key,
            "900",
            after([](Play& play) { play.level.put_on_floor(make_random_item(play), play.hero().at); }),
            {[=](const SceneRun& run) { return pile_at(run).front().item_class() == item_class; }},
            usual,
            900 / (1000 - 100 * usual),
            600};
}

Experiment killing_leader() {
    return Experiment("look").with("hero.role = 'valkyrie'").monster(east, "peaceful Norn").prepared([](Play& play) {
        kill(play, *play.level.body_at(play.hero().at + east), {.by = &play.hero()});
    });
}

std::vector<Turning> level_turnings() {
    return {
        {"supply_chest", "'2/3'", after([](Play& play) { leave_supplies(play, Stream{play.game.seed}); }),
         on_level(ItemKind::chest) || on_level(ItemKind::large_box), never, 2.0 / 3},
        {"themed_room", "'1/1'", Experiment("look").with("generate = true"), of_game(has_designed_room)},
        {"secret_ways_depth", "3", Experiment("look"), of_game(hides_a_room), always, never},
        share_of_class("armor_share", ItemClass::armor, 0.1),
        share_of_class("gem_share", ItemClass::gem, 0.08),
        {"demon_lords_bar_teleports", "true",
         Experiment("read a", "scroll of teleportation")
             .monster({3, 0}, "peaceful Asmodeus")
             .prepared(in_branch(Branch::gehennom)),
         stands_at(here)},
        {"leader_death_anger", "7", killing_leader(), anger() == 7},
        {"leader_death_luck", "20", killing_leader(), natural_luck() == -10},
        {"leader_death_baseline", "4", killing_leader(), of_game(resting_luck) == -4},
    };
}

/// The turns until a Rider who dies now rises.
Fact rest_of(Species rider) {
    return of_game([rider](Game game) {
        Play play(game);
        return roll_revival_turn(play, rider) - game.turn;
    });
}

Experiment in_bubble(std::string_view commands) {
    return Experiment(commands).prepared(on_site(Site::water)).prepared([](Play& play) {
        play.level.bubbles.push_back({.centre = play.hero().at, .heading = {0, -1}});
    });
}

std::vector<Turning> end_game_turnings() {
    return {
        // A chaotic hero is pulled back no level or one, and then 1 time in 2 or 2 in 3 the force tires.
        {"force_wears_out", "true",
         sturdy("look", "Amulet of Yendor")
             .with("site = 'baalzebub'; hero.role = 'rogue'; hero.alignment = 'chaotic'")
             .prepared([](Play& play) {
                 play.level.move(play.hero(), play.level.find(Terrain::up_stairs));
                 climb_stairs(play);
                 play.game.journey.reset();
             }),
         of_game([](const Game& game) { return game.saga.force_fatigue > 0; }), never, 7.0 / 48, 150},
        {"home_elemental_dice", "10",
         sturdy("wait 12")
             .monster(east, "earth elemental")
             .prepared(on_site(Site::earth))
             .prepared(in_branch(Branch::planes)),
         wounds() > 220},
        {"death_rises_from", "6", Experiment("look"), rest_of(Species::death) < 12, never, 1 - 64.0 / 729},
        {"riders_rise_by", "12", Experiment("look"), rest_of(Species::famine) == 12, 1.0 / 3},
        {"step_steers_bubble", "'1/2'", in_bubble("move east"),
         of_game([](const Game& game) { return game.level.bubbles.front().heading == east; }), never, 0.5},
        {"angel_respects_petless", "true", after(make_guardian_angel), monster_is(Species::angel, Attitude::peaceful)},
    };
}

bool lists_a_price(const Game& game) {
    Session session(game);
    session.submit({.verb = Verb::list_discoveries});
    return std::ranges::count(session.messages().back().lines, "  long sword: buy 15") == 1;
}

std::vector<Turning> shop_and_record_turnings() {
    return {
        {"prices_are_listed", "true", shopping("look", "long sword"), of_game(lists_a_price)},
        {"bill_is_a_menu", "true",
         shopping("pickup; move west").items({-3, 0}, "long sword").prepared(putting_hero({-3, 0})), purse() == 4985},
        // 5, and (2 for its level + 1 for its meat) x (1 + 5 for telepathy)
        {"flesh_is_priced_by_kind", "true", shopping("pickup", "floating eye corpse"), debt() == 23},
        {"keepers_clear_their_shops", "true", shopping("wait 4").items({-3, 0}, "boulder"),
         !on_level(ItemKind::boulder)},
        {"more_conducts", "true", Experiment("look"),
         of_game([](const Game& game) { return std::ranges::count(conduct(game), "You never had a pet."); })},
        {"keeps_chronicle", "true", eating("apple"),
         of_game([](const Game& game) { return annal_lines(game).size(); }) == 1},
        {"helpful_defaults", "true", Experiment("open east", "skeleton key").feature(east, "locked door"),
         says("You succeed in unlocking")},
    };
}

const bool added_level_switches = turnings::add_parts({level_turnings, end_game_turnings, shop_and_record_turnings});

}  // namespace
}  // namespace naiad::level_switches
