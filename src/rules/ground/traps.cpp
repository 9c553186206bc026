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
#include "rules/ground/light.hpp"
#include "rules/ground/magic_traps.hpp"
#include "rules/ground/water.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/exercise.hpp"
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
    hurt(play, body, softened(body, roll_weapon_damage(play, missile, body)), {.what = what});
    if (missile.is(ItemFlag::poisoned) && body.is_hero()) {
        poison(play, body, {.source = "dart", .attacked = Attribute::constitution, .on_missile = true}, {.what = what});
    }
}

void drop_rock(Play& play, Body& body) {
    play.tell_of(body, "A rock falls from the ceiling onto {the}!");
    land_item(play, make_plain_item(play, ItemKind::rock), body.at);
    const int damage = body.is_hero() && wears_hard_helm(play.game, body) ? 2 : play.dice.roll(2, 6);
    hurt(play, body, softened(body, damage), {.what = "a falling rock"});
}

void snap_shut(Play& play, Body& body) {
    Body& bearer = bearer_of(play, body);
    if (bearer.species().is_slight() || bearer.species().size <= Size::small)
        return play.tell_of(bearer, "A bear trap closes on nothing under {the}.");
    play.tell_of(bearer, "A bear trap closes on {the's} foot!");
    play.level.set_stuck(body, play.detail.between(4, 7));
    if (bearer.is_hero()) wound_legs(play, play.detail.between(10, 19));
    hurt(play, bearer, softened(bearer, play.dice.roll(2, 4)), {.what = "a bear trap"});
}

void breathe_sleeping_gas(Play& play, Body& body) {
    if (!body.is(Trait::breathless) && !body.has(Property::magical_breathing)) lull(play, body, play.detail.die(25), 0);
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
        case 1: soak_first_of({Slot::shield, Slot::gloves}); break;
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

void fall_into_pit(Play& play, Body& body, bool spiked) {
    play.tell_of(body, "{The} {~fall} into a pit{1}!", spiked ? " full of spikes" : "");
    if (!body.is(Trait::phases)) play.level.set_stuck(body, play.detail.between(2, 7));
    const Cause cause{.what = spiked ? "a fall into a pit of spikes" : "a fall into a pit"};
    Body& bearer = bearer_of(play, body);
    hurt(play, bearer, softened(bearer, play.dice.die(spiked ? 10 : 6)), cause);
    if (!bearer.is_hero()) return;
    if (spiked && play.dice.chance(1, 6)) poison(play, body, {.source = "spike", .deadly_one_in = 8}, cause);
    fall_on_weapon(play);
    abuse(play, Attribute::strength);
    abuse(play, Attribute::dexterity);
}

int turns_in_web(Play& play) {
    const int strength = attribute(play.game, Attribute::strength);
    if (strength >= 69) return 0;
    if (strength >= 18) return 1;
    if (strength >= 15) return play.detail.die(2);
    const int least = std::clamp(7 - strength / 3 - (strength >= 12 ? 1 : 0), 2, 6);
    return play.detail.between(least, 2 * least - 1);
}

void entangle(Play& play, Body& body) {
    if (body.species().is_slight() || is_any_of(body.form, Species::cave_spider, Species::giant_spider)) return;
    const bool mighty = body.species().size >= Size::huge || body.species().likes_lava();
    play.level.set_stuck(body, body.is_hero() ? turns_in_web(play) : 1);
    if (mighty || body.stuck_turns == 0) {
        play.tell_of(body, "{The} {~tear} through a web!");
        return play.level.remove_trap(body.at);
    }
    play.tell_of(body, "{The} {~are} caught in a web!");
}

void blow_up(Play& play, Body& body, Trap& trap) {
    play.tell_of(body, "KAABLAMM!!!  {The} {~set} off a land mine!");
    make_noise(play, body.at, 400);
    trap = {.at = trap.at, .kind = TrapKind::pit, .seen = trap.seen};
    play.level.erase_engraving(body.at);
    if (body.is_hero() && !is_airborne(body)) wound_legs(play, play.detail.between(41, 75));
    if (Body& bearer = bearer_of(play, body); &bearer != &body) hurt(play, bearer, play.dice.die(16), {});
    hurt(play, body, softened(body, play.dice.die(16)), {.what = "a land mine"});
    if (body.exists() && play.level.trap_at(body.at) != nullptr) meet_trap(play, body);
}

/// The nearest boulder with a clear run to the trap rolls over it, and as far again.
void roll_boulder(Play& play, Body& body) {
    const Point centre = body.at;
    for (int distance = 2; distance <= 8; ++distance) {
        for (const Point offset : compass_points) {
            Point at = centre + Point{offset.x * distance, offset.y * distance};
            if (!on_map(at) || !play.level.has_boulder(at) || !clear_line(play.level, at, centre)) continue;
            play.tell_of(body, "Click!  A boulder rolls towards {the}!");
            Item& boulder = *play.level.pile(at).begin();
            const Spectacle roll(play, {.item = &boulder});
            for (int left = 2 * distance; left > 0 && !blocks_way(play.level.terrain(at - offset)); --left) {
                at = at - offset;
                play.level.put_on_floor(boulder, at);
                roll.reach(at, {-offset.x, -offset.y});
                Body* victim = play.level.body_at(at);
                if (victim == nullptr || !play.dice.chance(armor_class(play.game, *victim) + 8, 20)) continue;
                play.tell_of(*victim, "{The} {~are} hit by the boulder!");
                hurt(play, *victim, softened(*victim, play.dice.die(20)), {.what = "a rolling boulder"});
            }
            return land_item(play, boulder, at);
        }
    }
    play.tell_of(body, "Something clicks under {the}, but no boulder comes.");
}

bool floats_over(Play& play, const Body& body, TrapKind kind) {
    if (is_pit(kind) || is_hole(kind))
        return is_airborne(body) || body.is(Trait::clings) || (is_hole(kind) && body.species().size >= Size::huge);
    if (kind == TrapKind::land_mine) return (is_airborne(body) || !body.is_hero()) && play.dice.chance(2, 3);
    return is_airborne(body) && is_any_of(kind, TrapKind::bear, TrapKind::squeaky_board);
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
    const bool inescapable =
        play.level.branch == Branch::sokoban && body.is_hero() && (is_pit(trap.kind) || is_hole(trap.kind));
    if (inescapable && is_airborne(body)) play.say("A draught of air drags you down!");
    if (inescapable || (!floats_over(play, body, trap.kind) && !dodges(play, body, trap))) spring_trap(play, body);
}

void spring_trap(Play& play, Body& body) {
    using enum TrapKind;
    Trap& trap = *play.level.trap_at(body.at);
    if (!body.is_hero() && (trap.kind == statue || is_fixed(trap.kind))) return;
    if (is_any_of(trap.kind, arrow, dart, falling_rock) && runs_out(play, body, trap)) return;
    if (body.is_hero()) play.note("trap.sprung");
    if (body.is_hero()) interrupt(play);
    trap.seen = trap.seen || body.is_hero() || play.sees(body);
    body.known_traps.add(trap.kind);
    switch (trap.kind) {
        case arrow: return shoot(play, either_of(play, body), ItemKind::arrow, 8);
        case dart: return shoot(play, either_of(play, body), ItemKind::dart, 7);
        case falling_rock: return drop_rock(play, body);
        case squeaky_board:
            play.hear("A board squeaks loudly.");
            return make_noise(play, body.at, body.is_hero() ? 20 * body.level : 40);
        case bear: return snap_shut(play, body);
        case land_mine: return blow_up(play, body, trap);
        case rolling_boulder: return roll_boulder(play, body);
        case sleeping_gas:
            play.tell_of(body, "A cloud of gas billows up around {the}!");
            if (Body& bearer = bearer_of(play, body); &bearer != &body) breathe_sleeping_gas(play, bearer);
            return breathe_sleeping_gas(play, body);
        case rust: return drench(play, body);
        case fire: return spring_fire_trap(play, body);
        case pit:
        case spiked_pit: return fall_into_pit(play, body, trap.kind == spiked_pit);
        case hole:
        case trap_door: return fall_through(play, body, body.is_hero() ? rarely_large(play, 4) : 1);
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

void fall_through(Play& play, Body& body, int levels) {
    const std::optional<Address> below = level_below(play.game, levels);
    if (!below || body.is(Mood::leashed) || (!body.is_hero() && holds_the_indestructible(play.level, body))) return;
    play.tell_of(body, "{The} {~fall} through the floor!");
    if (!body.is_hero()) return send_away(play, body, *below);
    knock_pile_down(play, body.at, *below);
    play.game.journey = {.to = *below, .arrival = Arrival::falling};
}

void struggle(Play& play, Body& body, bool diagonally) {
    const Trap* trap = play.level.trap_at(body.at);
    const TrapKind kind = trap == nullptr ? TrapKind::pit : trap->kind;
    if (!body.is_hero()) {
        if (play.dice.chance(1, 40)) play.level.set_stuck(body, 0);
        return;
    }
    if (kind == TrapKind::web && wields(play.level, body, Artifact::sting)) play.level.set_stuck(body, 1);
    if (kind != TrapKind::bear || diagonally || play.dice.chance(1, 5))
        play.level.set_stuck(body, body.stuck_turns - 1);
    const std::string_view name = trap == nullptr ? "lava" : info(kind).name;
    if (body.stuck_turns > 0) play.say("You are still stuck in the {}.", name);
    else play.say("You work your way out of the {}.", name);
}

}  // namespace naiad
