#include "rules/ai/covetous.hpp"

#include "rules/ai/foraging.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/melee.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/bribery.hpp"
#include "world/make/monster_maker.hpp"
#include "world/query/belongings.hpp"
#include "world/query/teleport_ban.hpp"

namespace naiad {
namespace {

/// The Amulet before all else. Null if nothing that it wants is to be had on this level.
Item* find_prize(Play& play, const Body& monster) {
    Item* prize = nullptr;
    for (Item& item : play.level.items) {
        if (!is_coveted(monster, item) || !is_any_of(item.place, Place::floor, Place::pack) ||
            item.carrier == monster.id)
            continue;
        const Body* holder = item.place == Place::pack ? &play.level.bodies[item.carrier] : nullptr;
        // The Amulet is safe enough with the Wizard, or with the priest whose charge it is.
        if (holder != nullptr && item.kind == ItemKind::amulet_of_yendor &&
            (holder->form == Species::wizard_of_yendor || holder->post != nowhere))
            continue;
        if (prize == nullptr || item.kind == ItemKind::amulet_of_yendor) prize = &item;
    }
    return prize;
}

void warp_near(Play& play, Body& monster, Point centre) {
    if (const std::optional<Point> at = free_square_near(play, monster.form, centre)) arrive(play, monster, *at);
}

Point refuge_of(const Level& level, const Body& monster) {
    const bool climbs = level.branch == Branch::vlads_tower;
    const Point way_on =
        monster.is(Mood::contrary) ? level.find(climbs ? Terrain::up_stairs : Terrain::down_stairs) : nowhere;
    return way_on != nowhere && !level.is_in_keep(way_on)
               ? way_on
               : level.find(climbs ? Terrain::down_stairs : Terrain::up_stairs);
}

void make_for_stairs(Play& play, Body& monster) {
    const Point stairs = refuge_of(play.level, monster);
    Body* occupant = play.level.body_at(stairs);
    if (stairs == nowhere || occupant == &monster || play.level.is_in_keep(stairs)) return;
    if (occupant != nullptr && !occupant->is_hero()) warp_near(play, *occupant, stairs);
    if (play.level.body_at(stairs) == nullptr) arrive(play, monster, stairs);
    else warp_near(play, monster, stairs);
}

/// Returns whether it is healing, far from the hero.
bool withdraws(Play& play, Body& monster) {
    monster.moods.add(Mood::wanted);
    if (play.level.branch != Branch::wizards_tower && !play.level.is_in_keep(monster.at))
        make_for_stairs(play, monster);
    else if (play.dice.chance(1, 3 + monster.hit_points / 10)) displace(play, monster);
    if (!monster.exists()) return true;
    if (squared_distance(monster.at, play.hero().at) <= 64 || monster.hit_points > monster.max_hit_points - 8)
        return false;
    heal(monster, play.detail.die(8));
    return true;
}

/// Returns whether that was its move.
bool pursue(Play& play, Body& monster, Item& prize) {
    Body* holder = prize.place == Place::pack ? &play.level.bodies[prize.carrier] : play.level.body_at(prize.at);
    if (holder == nullptr || holder == &monster) {
        if (holder == nullptr) play.level.move(monster, prize.at);
        take_up(play, monster, prize);
        return true;
    }
    if (holder->is_hero() || (prize.place == Place::floor && play.dice.chance(1, 5))) appear_beside_hero(play, monster);
    if (holder->is_hero() || prize.place == Place::floor) return false;
    warp_near(play, monster, holder->at);
    if (monster.exists()) monster_attacks(play, monster, *holder);
    return true;
}

bool follow_greed(Play& play, Body& monster) {
    const int thirds = 3 * monster.hit_points / monster.max_hit_points;
    const bool must_heal = thirds < (monster.form == Species::wizard_of_yendor ? 1 : 2);
    if (Item* prize = must_heal ? nullptr : find_prize(play, monster)) return pursue(play, monster, *prize);
    if (thirds < 3 && withdraws(play, monster)) return true;
    if (play.dice.chance(1, monster.is(Mood::fleeing) ? 33 : 5)) appear_beside_hero(play, monster);
    return false;
}

}  // namespace

void warp_with_prey(Play& play, Body& engulfer) {
    if (!engulfer.species().is_covetous() || play.you.punished || !play.dice.chance(1, 5)) return;
    const std::optional<Point> at = free_square_near(play, Species::human, engulfer.at);
    if (at && adjacent(*at, engulfer.at)) play.level.move(play.hero(), *at);
}

bool act_on_greed(Play& play, Body& monster) {
    const bool bargains = monster.species().voice == Voice::bribe && monster.attitude == Attitude::peaceful;
    // One role's nemesis is another's leader, who has no designs on that hero.
    if (!monster.hostile() && monster.form == play.game.role().quest.leader) return false;
    if ((!is_held_in_place(play.game, monster) && follow_greed(play, monster)) || !monster.exists()) return true;
    if (!bargains || !adjacent(monster.at, monster.believed_hero) || play.you.engulfed()) return false;
    demand_toll(play, monster);
    return !monster.exists() || !monster.hostile();
}

}  // namespace naiad
