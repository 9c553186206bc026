#include "rules/magic/beam.hpp"
#include <algorithm>
#include <utility>
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/leaps.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/digging.hpp"
#include "rules/ground/door_traps.hpp"
#include "rules/ground/drawbridge.hpp"
#include "rules/ground/rubble.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/ground/trap_blast.hpp"
#include "rules/ground/traps.hpp"
#include "rules/ground/uncovering.hpp"
#include "rules/items/breakage.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/insight.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/magic/transmutation.hpp"
#include "rules/monsters/learning.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

using enum BeamKind;

Cause cause_of(const Beam& beam) {
    return {.what = beam.source->is_hero() ? "a zap at the wrong end" : "", .by = beam.source};
}

bool shrugs_off(Play& play, const Beam& beam, const Body& body) {
    return !body.is_hero() && resists(play, body, beam.potency);
}

/// A monster that resists takes half. Returns whether it did.
bool wound(Play& play, const Beam& beam, Body& body, int damage) {
    const bool resisted = shrugs_off(play, beam, body);
    damage = std::max(1, damage + beam.damage_bonus);
    if (beam.source->is_hero() && !body.is_hero()) damage *= merlins_factor(play.game);
    hurt(play, body, resisted ? (damage + 1) / 2 : warded(body, damage), cause_of(beam));
    return resisted;
}

bool strike(Play& play, const Beam& beam, Body& body) {
    put_to_the_test(play, body, Property::magic_resistance);
    if (body.has(Property::magic_resistance)) {
        play.tell_of(body, "The force bounces off {the}.");
    } else if (&body == beam.source || &body == play.engulfer() || play.rules.striking_stops_at_first ||
               play.dice.chance(9 + armor_class(play.game, body), 20)) {
        play.tell_of(body, "The force hits {the}!");
        wound(play, beam, body, play.detail.roll(2, 12));
    } else {
        play.tell_of(body, "The force misses {the}.");
    }
    return true;
}

bool make_unseen(Play& play, Body& body) {
    if (body.is_hero() && body.blocked().has(Property::invisibility)) return play.refuse("Your wrapping itches.");
    const bool seen = body.is_hero() ? !play.blind() : play.sees(body);
    const PropertySet before = body.properties();
    if (seen && !body.is_hero() && !before.has(Property::invisibility)) play.say("{The} vanishes!", body);
    if (body.is_hero() && play.rules.invisibility_wears_off)
        body.extend_timer(Property::invisibility, play.detail.between(31, 45));
    else body.gain(Property::invisibility);
    react_to_change(play, body, before);
    // A monster that vanishes might as well have been teleported.
    return seen && body.properties() != before && play.spots(body);
}

bool can_be_turned(Play& play, const Body& body) {
    return body.is(Trait::undead) || (play.rules.turning_hits_demons && body.is(Trait::demon));
}

/// Returns whether a corpse has risen. An egg starts afresh.
bool quicken(Play& play, Item& item) {
    start_hatching(play, item);
    return item.kind == ItemKind::corpse && bring_to_life(play, item) != nullptr;
}

bool turn(Play& play, const Beam& beam, Body& body) {
    bool noticed = body.is_hero();
    for (Item* item : snapshot_of(play.level.pack(body))) {
        if (quicken(play, *item)) noticed = noticed || play.spots(body);
    }
    if (body.is_hero()) play.say("You shudder in dread.");
    if (!can_be_turned(play, body)) return noticed;
    if (body.is_hero()) extend_condition(play, body, Property::stunned, play.detail.die(30));
    else if (!wound(play, beam, body, play.dice.die(8)) && body.exists()) frighten(play, body, 0);
    return noticed;
}

bool change_shape(Play& play, const Beam& beam, Body& body) {
    if (body.has(Property::unchanging) || (body.has(Property::magic_resistance) && &body != beam.source) ||
        shrugs_off(play, beam, body))
        return false;
    const bool seen = play.spots(body);
    if (body.is_hero()) {
        polymorph_hero(play);
    } else if (!body.true_form && play.dice.chance(1, 25)) {
        play.tell_of(body, "{The} shudders!");
        kill(play, body, {.by = beam.source, .leaves_no_corpse = true});
    } else {
        polymorph_monster(play, body);
    }
    return seen;
}

bool send_elsewhere(Play& play, Body& body) {
    const Point from = body.at;
    if (body.is_hero()) teleport(play, body);
    else if (body.species().voice == Voice::priest && room_at(play.level, from, RoomKind::temple) != nullptr)
        play.tell_of(body, "{The} stands firm.");
    else if (body.species().is_rider() && play.dice.chance(12, 13)) appear_beside_hero(play, body);
    else displace(play, body);
    return body.is_hero() &&
           (body.has(Property::teleport_control) || !play.in_line(from) || squared_distance(from, body.at) >= 16);
}

bool release(Play& play, Body& body) {
    const bool bound = body.stuck_turns > 0 || (body.is_hero() && (play.you.punished || play.you.held_by));
    if (body.is_hero() || !is_in_pit(play.level, body)) play.level.set_stuck(body, 0);
    if (body.is_hero() || play.you.held_by == body.id) play.you.held_by = {};
    if (body.is_hero()) end_punishment(play);
    if (Item* saddle = play.level.equipped(body, Slot::saddle)) {
        play.tell_of(body, "{The's} saddle falls off.");
        let_fall(play, *saddle);
    }
    return bound && play.spots(body);
}

/// Locking closes the trap that a body stands free on, and opening lets one fall. Returns whether the hero saw it.
bool work_trap(Play& play, const Beam& beam, Body& body) {
    const Trap* trap = play.level.trap_at(body.at);
    if (trap == nullptr || body.stuck_turns > 0) return false;
    const bool works = beam.kind == locking ? is_any_of(trap->kind, TrapKind::bear, TrapKind::web)
                                            : is_any_of(trap->kind, TrapKind::trap_door, TrapKind::falling_rock);
    const bool seen = play.spots(body);
    if (works) spring_trap(play, body);
    return works && seen;
}

bool speed_body(Play& play, const Beam& beam, Body& body) {
    if (body.is_hero() && play.rules.speed_comes_from_the_potion)
        return extend_condition(play, body, Property::very_fast, play.detail.between(50, 74));
    return !shrugs_off(play, beam, body) && hasten(play, body);
}

/// Only the spell has the force for it.
void maybe_throw_small_monster(Play& play, const Beam& beam, Body& body) {
    if (!beam.is_spell || !play.rules.knock_throws_small_monsters || body.is_hero() ||
        body.species().size > Size::small)
        return;
    play.tell_of(body, "{The} is bowled over!");
    throw_back(play, body, step_towards(beam.source->at, body.at), play.dice.die(2));
    if (body.exists() && !body.tame()) provoke(play, body);
}

void chart_square(Play& play, Point at) {
    reveal_secret(play, at);
    if (Trap* trap = play.level.trap_at(at)) trap->seen = true;
    map_area(play, {at, at});
}

bool slow_body(Play& play, const Beam& beam, Body& body) {
    if (shrugs_off(play, beam, body)) return false;
    const bool noticed = slow_down(play, body);
    if (&body != play.engulfer() || !body.species().is_whirly()) return noticed;
    play.say("{The} falters, and you tumble out.", body);
    play.you.held_by = {};
    return true;
}

bool drain(Play& play, const Beam& beam, Body& body) {
    if (body.has(Property::drain_resistance)) return false;
    if (body.is_hero()) {
        lose_level(play, body, cause_of(beam));
        return true;
    }
    // The wound is felt twice over: once in the flesh, and once in what the flesh can hold.
    const int damage = play.dice.die(8);
    if (wound(play, beam, body, damage) || !body.exists()) return false;
    play.tell_of(body, "{The} suddenly seems weaker!");
    const int drained = std::max(1, damage + beam.damage_bonus);
    body.max_hit_points = std::max(1, body.max_hit_points - drained);
    if (body.level == 0) kill(play, body, cause_of(beam));
    else --body.level;
    hurt(play, body, drained, cause_of(beam));
    return false;
}

bool heal_body(Play& play, const Beam& beam, Body& body) {
    if (body.form == Species::pestilence) return wound(play, beam, body, play.detail.roll(3, 4));
    const int before = body.hit_points;
    mend(play, body, play.detail.roll(6, beam.kind == extra_healing ? 8 : 4), 0,
         beam.skilful || beam.kind == extra_healing);
    play.tell_of(body, "{The} {~look} {1}better.", beam.kind == extra_healing ? "much " : "");
    if (body.tame() && play.game.role().talents.has(Talent::veterinarian))
        gain_experience(play, body.hit_points - before);
    if (!body.is_hero() && !body.hostile())
        change_alignment_record(play, play.you.role == Role::healer ? 1 : 1 - static_cast<int>(play.you.alignment));
    return true;
}

bool soften(Play& play, Body& body) {
    if (body.form == Species::stone_golem) take_form(play, body, Species::flesh_golem);
    end_condition(play, body, Property::stoning);
    for (Item* item : snapshot_of(play.level.pack(body))) {
        if (body.is_hero() && item->exists()) turn_to_flesh(play, *item);
    }
    return false;
}

bool work_lock(Play& play, const Beam& beam, Item& box) {
    const bool locks = beam.kind == locking;
    if (!has_lock(box.kind) || box.is(ItemFlag::locked) == locks) return false;
    box.flags.set(ItemFlag::locked, locks);
    box.flags.remove(ItemFlag::broken);
    play.hear("{}", locks ? "Klunk!" : "Klick!");
    return !play.deaf();
}

bool affect_body(Play& play, const Beam& beam, Body& body) {
    switch (beam.kind) {
        case nothing: return false;
        case striking: return strike(play, beam, body);
        case make_invisible: return make_unseen(play, body);
        case slow: return slow_body(play, beam, body);
        case speed: return speed_body(play, beam, body);
        case undead_turning: return turn(play, beam, body);
        case polymorph: return change_shape(play, beam, body);
        case cancellation: cancel_body(play, body, beam.potency); return false;
        case teleportation: return send_elsewhere(play, body);
        case opening:
        case locking:
            for (Item& item : play.level.pack(body)) {
                if (body.is_hero()) work_lock(play, beam, item);
            }
            if (beam.kind == opening && release(play, body)) return true;
            if (beam.kind == opening) maybe_throw_small_monster(play, beam, body);
            return body.exists() && work_trap(play, beam, body);
        case probing: probe(play, body); return true;
        case healing:
        case extra_healing: return heal_body(play, beam, body);
        case drain_life: return drain(play, beam, body);
        case stone_to_flesh: return soften(play, body);
        case muddle:
            if (body.is_hero()) extend_condition(play, body, Property::confusion, play.detail.die(100));
            else if (!shrugs_off(play, beam, body)) confuse_monster(play, body);
            return false;
        case sight:
            if (!body.is_hero()) body.lose(Property::blindness);
            return end_condition(play, body, Property::blindness);
        case charm: return !body.is_hero() && !shrugs_off(play, beam, body) && befriend(play, body);
    }
    return false;
}

bool affect_item(Play& play, const Beam& beam, Item& item) {
    const Point at = item.at;
    switch (beam.kind) {
        case striking:
            if (!is_any_of(item.kind, ItemKind::boulder, ItemKind::statue))
                return maybe_break(play, item, at, doer_of(beam.source)) && play.sees(at);
            if (item.kind == ItemKind::statue && wake_statue(play, at)) return true;
            play.hear("You hear stone fall to pieces.");
            shatter_rock(play, item, doer_of(beam.source));
            return true;
        case undead_turning: return quicken(play, item) && play.sees(at);
        case cancellation: cancel_item(play, item); return false;
        case teleportation: teleport_item(play, item); return false;
        case opening:
        case locking: return work_lock(play, beam, item);
        case probing:
            if (item.known.has(Known::looks) && !item.contents) return false;
            item.known.add(Known::looks);
            if (item.contents) list_contents(play, item);
            return true;
        case drain_life: drain_item(play, item); return false;
        case stone_to_flesh: turn_to_flesh(play, item); return false;
        default: return false;
    }
}

bool seal(Play& play, Point at) {
    if (play.level.body_at(at) != nullptr || !play.level.pile(at).empty() || play.level.trap_at(at) != nullptr)
        return false;
    if (play.level.terrain(at) == Terrain::secret_door || play.level.tile(at).is(TileFlag::locked)) return false;
    if (play.level.terrain(at) != Terrain::closed_door) play.level.rigged.change().remove(at);
    play.level.set_terrain(at, Terrain::closed_door);
    play.level.set_flag(at, TileFlag::locked);
    play.show(at, "The door locks!");
    return play.sees(at);
}

/// Only these do anything to what is written.
void affect_engraving(Play& play, const Beam& beam, Point at) {
    Engraving* engraving = play.level.engraving_at(at);
    if (engraving == nullptr) return;
    if (is_any_of(beam.kind, cancellation, make_invisible)) play.level.erase_engraving(at);
    else if (beam.kind == striking) hammer_engraving(play, at, play.detail.roll(2, 4));
    else if (beam.kind == polymorph) engraving->text = random_graffiti(play.detail);
    else if (beam.kind == teleportation) carry_off_engraving(play, at);
}

/// Down at the span that the caster stands on, or up at the gate overhead.
bool points_at_drawbridge(const Level& level, const Beam& beam, Direction direction) {
    if (is_compass(direction) || !is_any_of(beam.kind, striking, locking)) return false;
    const std::optional<Drawbridge> bridge = drawbridge_at(level, beam.source->at);
    return bridge && beam.source->at == (direction == Direction::down ? bridge->span : bridge->gate);
}

bool cast_vertically(Play& play, const Beam& beam, Direction direction) {
    const Point at = beam.source->at;
    if (direction == Direction::up) {
        if (beam.kind == striking && play.dice.chance(2, 3)) zap_ceiling(play);
        if (beam.kind == probing) play.say("You probe towards the ceiling, and find nothing.");
        return beam.kind == probing;
    }
    if (beam.kind == probing) probe_floor(play);
    if (Trap* trap = play.level.trap_at(at);
        trap != nullptr && is_hole(trap->kind) && is_any_of(beam.kind, striking, locking)) {
        const bool drops = beam.kind == striking && trap->kind == TrapKind::trap_door && !is_airborne(*beam.source);
        trap->kind = beam.kind == striking ? TrapKind::hole : TrapKind::trap_door;
        if (drops) spring_trap(play, *beam.source);
    }
    if (beam.kind == cancellation && burst_magical_trap(play, at)) return true;
    affect_engraving(play, beam, at);
    return beam_pile(play, beam, at) || beam.kind == probing;
}

bool cast_along(Play& play, const Beam& beam, Direction direction) {
    bool noticed = false;
    const Spectacle path(play, {.motion = Motion::sparkle});
    Point at = beam.source->at;
    for (int range = play.dice.between(6, 13); range > 0; --range) {
        at = at + offset_of(direction);
        if (!on_map(at)) break;
        path.reach(at, offset_of(direction));
        if (beam.kind == probing && play.rules.probing_maps_its_path) chart_square(play, at);
        // The pile first, so that what a dying monster drops is spared.
        if (!play.level.pile(at).empty()) {
            noticed = beam_pile(play, beam, at) || noticed;
            --range;
        }
        if (Body* body = play.level.body_at(at)) {
            noticed = beam_body(play, beam, *body) || noticed;
            range -= beam.kind == striking && play.rules.striking_stops_at_first ? range : 3;
        }
        noticed = beam_door(play, beam, at) || noticed;
        if (beam.kind == cancellation) noticed = burst_magical_trap(play, at) || noticed;
        if (is_rock(play.level.terrain(at)) || play.level.terrain(at) == Terrain::closed_door) break;
    }
    return noticed;
}

}  // namespace

bool cancel_body(Play& play, Body& body, int potency) {
    if (!body.is_hero() && resists(play, body, potency)) return false;
    if (body.is_hero()) {
        for (Item& item : play.pack()) cancel_item(play, item);
        if (body.form == Species::clay_golem) hurt(play, body, body.hit_points, {.what = "cancellation"});
        if (play.game.polymorphed() && !body.has(Property::unchanging)) return_to_own_shape(play);
        return true;
    }
    body.moods.add(Mood::cancelled);
    if (body.is(Trait::were) && !body.is(Trait::human)) change_were(play, body);
    if (const std::optional<Species> form = std::exchange(body.true_form, std::nullopt); form && form != body.form)
        take_form(play, body, *form);
    if (body.form == Species::clay_golem) {
        play.tell_of(body, "The writing on {the's} brow fades.");
        kill(play, body, {.by = &play.hero()});
    }
    return true;
}

bool beam_body(Play& play, const Beam& beam, Body& body) {
    const bool noticed = affect_body(play, beam, body);
    const bool harmless = is_any_of(beam.kind, nothing, opening, locking, probing, healing, extra_healing,
                                    stone_to_flesh, sight, charm) ||
                          (beam.kind == undead_turning && !can_be_turned(play, body));
    if (body.is_hero() || !body.exists() || harmless || !beam.source->is_hero()) return noticed;
    if (is_any_of(beam.kind, speed, make_invisible) && body.tame()) return noticed;
    provoke(play, body);
    return noticed;
}

bool beam_pile(Play& play, const Beam& beam, Point at) {
    if (beam.kind == polymorph) return polymorph_pile(play, at) && play.sees(at);
    bool noticed = false;
    for (Item* item : snapshot_of(play.level.pile(at))) {
        if (!item->exists() || item->place != Place::floor) continue;
        if (item->is(ItemFlag::attached) && beam.kind == opening) end_punishment(play);
        else if (!item->is(ItemFlag::attached)) noticed = affect_item(play, beam, *item) || noticed;
    }
    return noticed;
}

bool beam_door(Play& play, const Beam& beam, Point at) {
    if (const std::optional<Drawbridge> bridge = drawbridge_at(play.level, at);
        bridge && is_any_of(beam.kind, opening, locking, striking)) {
        if (beam.kind == striking) wreck_drawbridge(play, *bridge);
        else if (bridge->raised == (beam.kind == opening)) work_drawbridge(play, *bridge);
        return play.sees(at);
    }
    if (!is_any_door(play.level.terrain(at))) return false;
    if (beam.kind == locking) return seal(play, at);
    if (!is_any_of(beam.kind, opening, striking)) return false;
    const bool revealed = reveal_secret(play, at);
    if (play.level.terrain(at) != Terrain::closed_door) return false;
    if (beam.kind == striking) {
        if (spring_door_trap(play, at, nullptr)) return true;
        play.level.set_terrain(at, Terrain::doorway);
        play.level.set_flag(at, TileFlag::broken);
        play.say("{}", play.sees(at) ? "The door crashes open!" : "There is a crash.");
        return true;
    }
    if (!revealed && !play.level.tile(at).is(TileFlag::locked)) return false;
    play.level.set_flag(at, TileFlag::locked, false);
    play.show(at, "The door unlocks!");
    return play.sees(at);
}

bool cast_beam(Play& play, const Beam& beam, Direction direction) {
    if (direction == Direction::self) return beam_body(play, beam, *beam.source);
    if (Body* engulfer = beam.source->is_hero() ? play.engulfer() : nullptr) return beam_body(play, beam, *engulfer);
    if (direction == Direction::down && play.steed() != nullptr &&
        !is_any_of(beam.kind, nothing, locking, undead_turning, stone_to_flesh))
        return beam.kind == teleportation ? send_elsewhere(play, play.hero()) : beam_body(play, beam, *play.steed());
    if (points_at_drawbridge(play.level, beam, direction)) return beam_door(play, beam, beam.source->at);
    if (!is_compass(direction)) return cast_vertically(play, beam, direction);
    return cast_along(play, beam, direction);
}

}  // namespace naiad
