#include "rules/turn/journey.hpp"

#include <algorithm>
#include <utility>

#include "rules/body/afflictions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/falls.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/commands/floor.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/pits.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/places/hell.hpp"
#include "rules/places/sites.hpp"
#include "rules/shops/shop.hpp"
#include "rules/shops/shop_fabric.hpp"
#include "rules/shops/shop_feud.hpp"
#include "rules/turn/ageing.hpp"
#include "world/make/bones.hpp"
#include "world/make/level_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/annals.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/places.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

bool is_detained(const Body& monster) { return monster.stuck_turns > 0 || monster.meal_turns > 0; }

bool follows_hero(Play& play, const Body& monster) {
    if (monster.is_hero() || &monster == play.steed()) return false;
    if (is_detained(monster) || play.level.pack(monster).find(ItemKind::amulet_of_yendor) != nullptr) return false;
    if (monster.is(Mood::leashed)) return true;
    if (monster.pursuit && monster.hostile() && monster.can_act()) return adjacent(monster.at, play.hero().at);
    if (!monster.can_act() || monster.is(Mood::unencountered) || monster.post != nowhere) return false;
    if (monster.form == Species::wizard_of_yendor && has_amulet(play.game)) return true;
    return adjacent(monster.at, play.hero().at) &&
           (monster.tame() || (monster.is(Trait::follows) && (!monster.is(Mood::fleeing) || has_amulet(play.game))));
}

void part_from_pets(Play& play) {
    for (Body& pet : play.level.bodies) {
        if (!pet.tame() || !is_detained(pet) || (!adjacent(pet.at, play.hero().at) && !pet.is(Mood::leashed))) continue;
        play.tell_of(pet, "{The} is still {1}.", pet.meal_turns > 0 ? "eating" : "trapped");
        if (pet.is(Mood::leashed)) play.say("The leash comes off.");
        unleash(play, pet);
    }
}

void place_near(Play& play, Body& monster, Point centre) {
    if (const std::optional<Point> at = free_square_near(play, monster.form, centre)) play.level.move(monster, *at);
    else dismiss(play, monster);
}

/// Takes a level that the hero has been on out of storage.
std::optional<Level> recall_level(Game& game, Address address) {
    const auto stored = std::ranges::find(game.other_levels, address, &Level::address);
    if (stored == game.other_levels.end()) return std::nullopt;
    std::optional<Level> level = **stored;
    game.other_levels.erase(stored);
    return level;
}

Point arrival_square(Play& play, const Journey& journey, Address origin, bool from_keep) {
    const Approach approach{origin.depth > journey.to.depth, from_keep, journey.arrival == Arrival::by_portal};
    const bool by_a_way = approach.by_portal || journey.arrival == Arrival::by_stairs;
    const Point back = by_a_way ? way_back(play.level, origin, approach) : nowhere;
    return back == nowhere ? play.detail.pick(landing_squares(play.level, approach)) : back;
}

void touch_down(Play& play) {
    Trap* trap = play.level.trap_at(play.hero().at);
    if (trap != nullptr && trap->kind == TrapKind::magic_portal) trap->seen = true;
    else meet_ground(play, play.hero());
    play.you.knacks.remove(Knack::has_landed);
    survey_square(play, true);
}

void bring_fetters(Play& play, Level& left) {
    for (Item& item : left.items) {
        if (item.place != Place::floor || !item.is(ItemFlag::attached)) continue;
        play.level.put_on_floor(play.level.adopt(left, item), play.hero().at);
        left.destroy(item);
    }
}

std::vector<BodyId> gather_followers(Play& play) {
    std::vector<BodyId> followers;
    for (Body& monster : play.level.bodies) {
        if (!follows_hero(play, monster)) continue;
        if (monster.pursuit) take_debt_along(play, monster);
        followers.push_back(monster.id);
    }
    return followers;
}

/// Only travel to another level goes on.
void leave_doings_behind(Play& play, const Journey& journey) {
    const Activity travel = std::exchange(play.you.activity, {});
    if (travel.level && journey.arrival == Arrival::by_stairs)
        play.you.activity = {
            .task = travel.task, .moves_left = travel.moves_left, .target = travel.target, .level = travel.level};
    play.you.held_by = {};
    play.you.footprint_count = 0;
    play.you.stepped_from = nowhere;
    play.you.excavation = {};
    play.you.broken_off = {};
    play.game.sight = {};
}

void bring_company(Play& play, Level& left, Body* steed, std::span<const BodyId> followers) {
    if (steed != nullptr) play.level.seat(play.hero(), play.level.adopt(left, *steed));
    for (const BodyId follower : followers)
        place_near(play, play.level.adopt(left, left.bodies[follower]), play.hero().at);
    bring_fetters(play, left);
}

void end_fall(Play& play, int levels, bool ball_lags) {
    if (ball_lags) let_ball_follow(play);
    fall_on_weapon(play);
    land_from_fall(play, levels);
}

}  // namespace

void make_journey(Play& play) {
    Game& game = play.game;
    abscond_from_shops(play);
    part_from_pets(play);
    const std::vector<BodyId> followers = gather_followers(play);
    const Journey journey = *std::exchange(game.journey, std::nullopt);
    const Address origin = play.level.address();
    const bool from_keep = play.level.is_in_keep(play.hero().at);
    const Item* ball = fetter(play, ItemKind::heavy_iron_ball);
    const bool ball_lags = ball != nullptr && ball->place == Place::floor && ball->at != play.hero().at;
    std::optional<Level> recalled = recall_level(game, journey.to);
    const bool first_time = !recalled;
    if (!recalled) recalled = take_bones(game, journey.to);

    const auto left = std::make_shared<Level>(std::exchange(play.level, recalled ? std::move(*recalled) : Level{}));
    left->left_on_turn = game.turn;
    play.level.branch = journey.to.branch;
    play.level.depth = journey.to.depth;
    Body* steed = left->steed();
    if (!first_time) {
        for (Body& monster : play.level.bodies) catch_up(play, monster, game.turn - play.level.left_on_turn);
        catch_up_items(play, game.turn - play.level.left_on_turn);
    }
    play.fetch_hero_from(*left);
    play.you.deepest_depth = std::max(play.you.deepest_depth, journey.to.depth);
    leave_doings_behind(play, journey);
    if (!recalled) make_level(play);

    place_hero(play, arrival_square(play, journey, origin, from_keep));
    bring_company(play, *left, steed, followers);
    receive_strays(play);
    reinstate_keepers(play);
    remove_genocided(play);
    left->bodies.reclaim();
    left->items.reclaim();
    game.other_levels.push_back(left);
    if (play.level.annotation) play.say("Your note on this level: {}.", game.texts[play.level.annotation]);
    open_shops(play);
    for (Shop& shop : play.level.shops) repair_damage(play, shop);
    if (journey.tumbling) tumble_down_stairs(play);
    if (journey.arrival == Arrival::falling) end_fall(play, journey.to.depth - origin.depth, ball_lags);
    greet_arrival(play, first_time);
    keep_annals(game);
    if (is_in_gehennom(play.level) && !is_in_gehennom(*left)) enter_hell(play);
    touch_down(play);
}

void lay_out_anew(Game& game, std::uint64_t seed) {
    Play play(game);
    game.atlas.change() = draw_atlas(game.catalogue().dungeon, seed);
    game.reseeding = game.seed ^ seed;
    Level left = std::exchange(play.level, {});
    play.fetch_hero_from(left);
    game.sight = {};
    make_level(play);
    place_hero(play, play.level.find(Terrain::up_stairs));
    for (Body& pet : left.bodies) {
        if (pet.tame()) place_near(play, play.level.adopt(left, pet), play.hero().at);
    }
    play.look_around();
}

void place_hero(Play& play, Point at) {
    if (Body* occupant = play.level.body_at(at)) place_near(play, *occupant, at);
    play.level.move(play.hero(), at);
}

}  // namespace naiad
