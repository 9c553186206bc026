#include "rules/ground/digging.hpp"
#include "rules/body/damage.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/drawbridge.hpp"
#include "rules/ground/flooding.hpp"
#include "rules/ground/pits.hpp"
#include "rules/ground/trap_blast.hpp"
#include "rules/ground/traps.hpp"
#include "rules/ground/uncovering.hpp"
#include "rules/monsters/summoning.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/places/watch.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

/// A rim of rock is left, so that no square with a way through it lacks neighbours.
bool is_diggable(Point at) { return Area{{2, 1}, {map_width - 2, map_height - 2}}.contains(at); }

/// The liquid beside a new hole that pours into it, if any does.
std::optional<Terrain> roll_inflow(Play& play, Point at) {
    for (const Terrain liquid : {Terrain::lava, Terrain::moat, Terrain::pool}) {
        int sides = 0;
        around(at, 1).for_each([&](Point beside) { sides += play.level.terrain(beside) == liquid ? 1 : 0; });
        if (liquid == Terrain::pool) sides /= 3;
        if (play.dice.chance(sides, sides + 1)) return liquid;
    }
    return std::nullopt;
}

void flood_joined_pits(Play& play, Point at, Terrain liquid) {
    const Trap* trap = on_map(at) ? play.level.trap_at(at) : nullptr;
    if (trap == nullptr || !trap->joined) return;
    flood(play, at, liquid, &play.hero());
    for (const Point offset : compass_points) flood_joined_pits(play, at + offset, liquid);
}

/// From down in a pit a beam makes no tunnel, only more pit.
void widen_pit(Play& play, Point at) {
    const Trap* there = on_map(at) ? play.level.trap_at(at) : nullptr;
    if (!is_any_of(play.level.terrain(at), Terrain::floor, Terrain::corridor) || play.level.branch == Branch::sokoban ||
        (there != nullptr && is_fixed(there->kind)))
        return play.say("The side of the pit holds.");
    play.say("You dig out the side of the pit.");
    if (there == nullptr || !is_pit(there->kind)) open_ground(play, at, TrapKind::pit);
    for (const Point square : {at, play.hero().at}) {
        if (Trap* pit = play.level.trap_at(square)) pit->joined = true;
    }
    if (const std::optional<Terrain> liquid = roll_inflow(play, at)) flood_joined_pits(play, at, *liquid);
}

/// A trap that was set there comes up whole.
void dig_up_trap(Play& play, Point at) {
    const Trap* trap = play.level.trap_at(at);
    if (trap == nullptr || !is_any_of(trap->kind, TrapKind::bear, TrapKind::land_mine)) return;
    play.level.put_on_floor(
        make_plain_item(play, trap->kind == TrapKind::bear ? ItemKind::beartrap : ItemKind::land_mine), at);
    play.level.remove_trap(at);
}

void rob_grave(Play& play, Point at) {
    desecrate_grave(play, at);
    const int find = play.dice.below(5);
    if (find < 2) {
        play.say("You unearth a corpse.");
        Item& corpse = make_corpse(play, Species::human);
        corpse.made_on_turn -= 100;
        play.level.put_on_floor(corpse, at);
    } else if (find < 4) {
        play.say("The tenant of the grave objects!");
        summon_foe(play, random_of_class(play, find == 2 ? Family::zombie : Family::mummy));
    } else {
        play.say("The grave is empty.");
    }
}

void dig_into_fountain(Play& play, Point at) {
    play.note("fountain.dug");
    if (!gush(play)) play.say("Water sprays all over you.");
    play.show(at, "The fountain dries up!");
    remove_fountain(play, at);
}

}  // namespace

bool is_too_hard(const Level& level, Point at) { return !is_diggable(at) || level.is_impassable(at); }

bool dig_through(Play& play, Point at) {
    const Terrain terrain = play.level.terrain(at);
    if (is_too_hard(play.level, at) || (!is_rock(terrain) && terrain != Terrain::closed_door)) return false;
    const Terrain opening = dug_out(play.level, at);
    play.level.set_terrain(at, opening);
    if (opening != Terrain::corridor) arrest_if_seen(play);
    return true;
}

void zap_tunnel(Play& play, Point step) {
    if (Body* engulfer = play.engulfer()) {
        if (engulfer->species().is_whirly() && !play.rules.digging_frees_from_vortex) return;
        play.say("You blast your way out of {the}!", *engulfer);
        if (!engulfer->species().is_whirly()) engulfer->hit_points = 1;
        play.you.held_by = {};
        return;
    }
    if (is_in_pit(play.level, play.hero())) return widen_pit(play, play.hero().at + step);
    const Spectacle path(play, {.motion = Motion::tunnel});
    Point at = play.hero().at + step;
    for (int reach = play.detail.between(8, 25); reach > 0 && is_diggable(at); --reach, at = at + step) {
        const Terrain terrain = play.level.terrain(at);
        path.reach(at, step);
        if (play.level.is_impassable(at)) return play.show(at, "The wall glows, and fades.");
        if (terrain == Terrain::closed_door) play.show(at, "The door is razed!");
        if (!dig_through(play, at)) continue;
        if (is_maze(play.level)) return;
        reach -= play.level.terrain(at) == Terrain::corridor ? 1 : 2;
    }
}

void zap_ceiling(Play& play) {
    if (play.you.knacks.has(Knack::submerged)) return;
    play.say("You loosen a rock from the ceiling.  It falls on your head!");
    land_item(play, make_plain_item(play, ItemKind::rock), play.hero().at);
    bruise(play, play.dice.die(wears_hard_helm(play.game, play.hero()) ? 2 : 6), "a falling rock");
}

void open_ground(Play& play, Point at, TrapKind kind) {
    if (const Trap* trap = play.level.trap_at(at); trap != nullptr && is_fixed(trap->kind)) return;
    if (is_hole(kind) && !can_dig_down(play.game)) kind = TrapKind::pit;
    dig_up_trap(play, at);
    play.level.erase_engraving(at);
    if (is_furniture(play.level.terrain(at)) || play.level.terrain(at) == Terrain::ice)
        play.level.set_terrain(at, Terrain::floor);
    unearth(play, at);
    play.level.add_trap({.at = at, .kind = kind, .seen = play.sees(at) || at == play.hero().at, .own = true});
    if (play.level.has_boulder(at)) return land_item(play, *play.level.pile(at).begin(), at);
    Body* body = play.level.body_at(at);
    // A long worm falls only by its head.
    if (body == nullptr || body->at != at || is_airborne(*body)) return;
    if (!body->is_hero()) spring_trap(play, *body);
    else if (is_pit(kind)) play.level.set_stuck(*body, play.detail.between(2, 5));
    else fall_through(play, *body, 1);
}

void dig_down(Play& play, TrapKind result) {
    const Point at = play.hero().at;
    if (play.rules.digging_removes_plumbing && is_any_of(play.level.terrain(at), Terrain::fountain, Terrain::sink))
        play.level.set_terrain(at, Terrain::floor);
    const Terrain terrain = play.level.terrain(at);
    const Trap* trap = play.level.trap_at(at);
    if (terrain == Terrain::fountain) return dig_into_fountain(play, at);
    if (terrain == Terrain::sink) return break_pipes(play, at);
    if (terrain == Terrain::drawbridge && result == TrapKind::hole && drawbridge_at(play.level, at))
        return wreck_drawbridge(play, *drawbridge_at(play.level, at));
    if (is_liquid(terrain)) return play.say("It sloshes about, and settles.");
    if ((is_furniture(terrain) && terrain != Terrain::grave) || (trap != nullptr && is_fixed(trap->kind)) ||
        is_any_of(terrain, Terrain::air, Terrain::cloud, Terrain::drawbridge) || play.level.branch == Branch::sokoban) {
        return play.say("The ground here is too hard to dig in.");
    }
    if (burst_magical_trap(play, at) || flood_from_beside(play, at)) return;
    if (terrain == Terrain::grave || !can_dig_down(play.game)) result = TrapKind::pit;
    play.say("You dig a {}.", info(result).name);
    open_ground(play, at, result);
    if (terrain == Terrain::grave) rob_grave(play, at);
}

void desecrate_grave(Play& play, Point at) {
    if (is_any_of(play.you.role, Role::archeologist, Role::samurai) || play.you.alignment == Alignment::lawful) {
        play.say("This is no way to treat the dead.");
        change_alignment_record(play, play.you.role == Role::archeologist ? -3 : -1);
    }
    std::erase_if(play.level.epitaphs, [at](const Epitaph& epitaph) { return epitaph.at == at; });
}

Terrain dug_out(const Level& level, Point at) {
    const Terrain terrain = level.terrain(at);
    if (is_any_of(terrain, Terrain::stone, Terrain::secret_corridor)) return Terrain::corridor;
    // The walls of caves and mazes are not those of rooms.
    return terrain == Terrain::tree || (terrain == Terrain::wall && level.site != Site::ordinary && !level.town)
               ? Terrain::floor
               : Terrain::doorway;
}

bool flood_from_beside(Play& play, Point at) {
    const std::optional<Terrain> liquid = roll_inflow(play, at);
    if (!liquid) return false;
    play.show(at, "The {} pours in!", liquid == Terrain::lava ? "lava" : "water");
    flood(play, at, *liquid, &play.hero());
    return true;
}

}  // namespace naiad
