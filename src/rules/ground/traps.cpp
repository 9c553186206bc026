#include "rules/ground/traps.hpp"
#include <algorithm>
#include <utility>
#include "lore/words/english.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/land_mine.hpp"
#include "rules/ground/light.hpp"
#include "rules/ground/magic_traps.hpp"
#include "rules/ground/pits.hpp"
#include "rules/ground/rolling.hpp"
#include "rules/ground/snares.hpp"
#include "rules/ground/water.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/learning.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/exercise.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/sight.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

/// Returns whether it has.
bool runs_out(Play& play, const Body& body, Trap& trap) {
    if (!std::exchange(trap.fired, true) || !trap.seen || !play.dice.chance(1, 15)) return false;
    play.tell_of(body, "Something clicks under {the}, and that is all.");
    play.level.remove_trap(body.at);
    return true;
}

/// A rider or the steed, evenly.
Body& either_of(Play& play, Body& body) {
    return &bearer_of(play, body) != &body && play.dice.chance(1, 2) ? bearer_of(play, body) : body;
}

void shoot(Play& play, Body& body, ItemKind kind, int accuracy) {
    Item& missile = make_plain_item(play, kind);
    missile.flags.set(ItemFlag::poisoned, kind == ItemKind::dart && play.dice.chance(1, 6));
    play.tell_of(body, "{1:A} shoots out at {the}!", missile);
    if (!play.dice.chance(armor_class(play.game, body) + accuracy - 1, 20)) {
        play.tell_of(body, "It misses {the}.");
        return land_item(play, missile, body.at);
    }
    const std::string what = with_article(info(kind).name);
    play.level.destroy(missile);
    play.tell_of(body, "{The} {~are} hit!");
    if (body.is_hero()) abuse(play, Attribute::strength);
    hurt(play, body, softened(body, roll_weapon_damage(play, missile, body)), {.what = what});
    if (missile.is(ItemFlag::poisoned) && body.is_hero()) {
        poison(play, body, {.source = "dart", .attacked = Attribute::constitution, .on_missile = true}, {.what = what});
    }
}

void drop_rock(Play& play, Body& body) {
    play.tell_of(body, "A rock falls from the ceiling onto {the}!");
    land_item(play, make_plain_item(play, ItemKind::rock), body.at);
    if (body.is_hero()) abuse(play, Attribute::strength);
    const int damage = body.is_hero() && wears_hard_helm(play.game, body) ? 2 : play.dice.roll(2, 6);
    hurt(play, body, softened(body, damage), {.what = "a falling rock"});
}

void breathe_sleeping_gas(Play& play, Body& body) {
    if (!body.is(Trait::breathless) && !body.has(Property::magical_breathing)) lull(play, body, play.detail.die(25), 0);
}

void drench_left_arm(Play& play, Body& body) {
    if (Item* shield = play.level.equipped(body, Slot::shield); shield != nullptr && wet(play, *shield)) return;
    const bool second = body.is_hero() && play.you.two_weapons;
    Item* weapon = play.level.equipped(body, second ? Slot::spare_weapon : Slot::weapon);
    if (weapon != nullptr && (second || weapon->type().is(ItemTrait::two_handed))) wet(play, *weapon);
    if (Item* gloves = play.level.equipped(body, Slot::gloves)) wet(play, *gloves);
}

/// Each board of a level has a note of its own.
void squeak(Play& play, const Body& body, const Trap& board) {
    constexpr std::string_view notes[] = {"C",       "G",       "D",      "A",      "E",      "B",
                                          "F sharp", "C sharp", "A flat", "E flat", "B flat", "F"};
    const auto earlier = std::count_if(play.level.traps().data(), &board,
                                       [](const Trap& trap) { return trap.kind == TrapKind::squeaky_board; });
    const std::string_view note = notes[static_cast<std::size_t>(earlier + play.level.depth) % std::size(notes)];
    if (play.spots(body)) play.hear("A board squeaks loudly under {the}, in {1}.", body, note);
    else
        play.hear("You hear a board squeak {}, in {1}.",
                  squared_distance(body.at, play.hero().at) <= 81 ? "nearby" : "far off", note);
    make_noise(play, body.at, body.is_hero() ? 20 * body.level : 40);
}

/// On the Planes few go through, and none that is at home there.
void pass_portal(Play& play, Body& monster) {
    const Exit* exit = exit_at(play.level, monster.at);
    const bool on_planes = play.level.branch == Branch::planes;
    if (exit == nullptr || monster.is(Mood::leashed) || monster.post != nowhere ||
        holds_the_indestructible(play.level, monster) ||
        (on_planes && (monster.species().family == Family::elemental || !play.dice.chance(1, 7))))
        return;
    play.tell_of(monster, "{The} shimmers, and is gone.");
    if (play.sees(monster)) play.level.trap_at(monster.at)->seen = true;
    send_away(play, monster, exit->to);
    play.game.strays.back().from = play.level.address();
}

void drench(Play& play, Body& body) {
    play.tell_of(body, "A hidden spout drenches {the}!");
    const auto soak_first_of = [&](std::initializer_list<Slot> slots) {
        for (const Slot slot : slots) {
            if (Item* item = play.level.equipped(body, slot)) return static_cast<void>(wet(play, *item));
        }
    };
    switch (play.dice.below(5)) {
        case 0: soak_first_of({Slot::helm}); break;
        case 1: drench_left_arm(play, body); break;
        case 2:
            soak_first_of({Slot::weapon});
            soak_first_of({Slot::gloves});
            break;
        default:
            for (Item& item : play.level.pack(body)) snuff(play, item);
            soak_first_of({Slot::cloak, Slot::suit, Slot::shirt});
    }
    if (body.form == Species::iron_golem) hurt(play, body, body.hit_points, {.what = "rusting away"});
    else if (body.form == Species::gremlin && play.dice.chance(2, 3)) divide(play, body);
}

bool works_by_a_tread(TrapKind kind) {
    using enum TrapKind;
    return is_any_of(kind, arrow, dart, falling_rock, land_mine, rolling_boulder, sleeping_gas, rust, fire);
}

bool floats_over(Play& play, const Body& body, TrapKind kind) {
    if (play.rules.fliers_pass_floor_traps && is_airborne(body) && works_by_a_tread(kind)) return true;
    if (is_gap(kind))
        return is_airborne(body) || body.is(Trait::clings) || (is_hole(kind) && body.species().size >= Size::huge);
    if (kind == TrapKind::land_mine) {
        // A monster weighs on it less than the hero does.
        const int one_in = (is_airborne(body) ? 3 : 1) * (body.is_hero() ? 1 : 3);
        return !play.dice.chance(1, one_in);
    }
    if (kind == TrapKind::rolling_boulder) return !body.is_hero() && is_airborne(body);
    return is_airborne(body) && is_any_of(kind, TrapKind::bear, TrapKind::squeaky_board);
}

void notice_from_above(Play& play, const Body& body) {
    Trap& trap = *play.level.trap_at(body.at);
    if (!body.is_hero() || trap.seen || play.blind() ||
        !is_any_of(trap.kind, TrapKind::trap_door, TrapKind::squeaky_board))
        return;
    trap.seen = true;
    play.say("You notice {a} below you.", info(trap.kind).name);
}

bool dodges(Play& play, const Body& body, const Trap& trap) {
    if (!body.is_hero())
        return (body.known_traps.has(trap.kind) || (trap.kind == TrapKind::hole && !body.is(Trait::mindless))) &&
               play.dice.chance(3, 4);
    if (!trap.seen || body.has(Property::fumbling) || trap.kind == TrapKind::anti_magic || is_fixed(trap.kind) ||
        !play.dice.chance(1, 5))
        return false;
    play.say("You escape {a}.", info(trap.kind).name);
    return true;
}

void notice_vibration(Play& play, const Body& monster, Trap& trap) {
    if (trap.seen || !play.sees(trap.at)) return;
    trap.seen = true;
    if (play.sees(monster)) play.say("The ground quivers under {the}.", monster);
    else play.say("You see the ground quiver.");
}

}  // namespace

bool wake_statue(Play& play, Point at) {
    const Trap* trap = play.level.trap_at(at);
    if (trap == nullptr || trap->kind != TrapKind::statue) return false;
    play.level.remove_trap(at);
    Item* statue = play.level.pile(at).find(ItemKind::statue);
    return statue != nullptr && bring_to_life(play, *statue) != nullptr;
}

void meet_trap(Play& play, Body& body) {
    const Trap& trap = *play.level.trap_at(body.at);
    const bool inescapable = play.level.branch == Branch::sokoban && body.is_hero() && is_gap(trap.kind);
    if (inescapable && is_airborne(body)) play.say("A draught of air drags you down!");
    if (!inescapable && floats_over(play, body, trap.kind)) notice_from_above(play, body);
    else if (inescapable || !dodges(play, body, trap)) spring_trap(play, body);
}

void spring_trap(Play& play, Body& body) {
    using enum TrapKind;
    Trap& trap = *play.level.trap_at(body.at);
    if (!body.is_hero() && trap.kind == magic_portal) return pass_portal(play, body);
    if (!body.is_hero() && trap.kind == vibrating_square) return notice_vibration(play, body, trap);
    if (!body.is_hero() && (trap.kind == statue || is_fixed(trap.kind))) return;
    if (is_any_of(trap.kind, arrow, dart, falling_rock) && runs_out(play, body, trap)) return;
    if (body.is_hero()) play.note("trap.sprung");
    if (body.is_hero()) interrupt(play);
    trap.seen = trap.seen || body.is_hero() || play.sees(body);
    body.known_traps.add(trap.kind);
    learn_from_trap(play, trap);
    if (trap.own && body.attitude == Attitude::peaceful && lucky_roll(play, 5) != 0) offend(play, body);
    switch (trap.kind) {
        case arrow: return shoot(play, either_of(play, body), ItemKind::arrow, 8);
        case dart: return shoot(play, either_of(play, body), ItemKind::dart, 7);
        case falling_rock: return drop_rock(play, body);
        case squeaky_board: return squeak(play, body, trap);
        case bear: return snap_shut(play, body);
        case land_mine: return blow_up(play, body);
        case rolling_boulder: return release_boulder(play, body);
        case sleeping_gas:
            play.tell_of(body, "A cloud of gas billows up around {the}!");
            if (Body& bearer = bearer_of(play, body); &bearer != &body) breathe_sleeping_gas(play, bearer);
            return breathe_sleeping_gas(play, body);
        case rust: return drench(play, body);
        case fire: return spring_fire_trap(play, body);
        case pit:
        case spiked_pit: return fall_into_pit(play, body, trap.kind == spiked_pit);
        case hole:
        case trap_door:
            return fall_through(play, body,
                                body.is_hero() || play.rules.holes_keep_their_depth ? rarely_large(play, 4) : 1);
        case teleportation:
        case level_teleporter: return spring_teleporter(play, body, trap.kind);
        case magic_portal: return enter_portal(play);
        case vibrating_square: return play.say("You feel a strange vibration under your feet.");
        case web: return entangle(play, body);
        case statue: return static_cast<void>(wake_statue(play, body.at));
        case magic: return spring_magic_trap(play, body);
        case anti_magic: return spring_anti_magic_field(play, body);
        case polymorph:
            if (Body& bearer = bearer_of(play, body); &bearer != &body) spring_polymorph_trap(play, bearer);
            return spring_polymorph_trap(play, body);
    }
}

}  // namespace naiad
