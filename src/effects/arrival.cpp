#include "effects/arrival.hpp"

#include "effects/attributes.hpp"
#include "effects/conditions.hpp"
#include "effects/damage.hpp"
#include "effects/water.hpp"
#include "query/measures.hpp"

namespace naiad {
namespace {

void lose_levitation_gear(Play& play) {
    for (Item& item : play.level.pack(play.hero())) {
        if (!item.worn() || !item.type().confers.has(Property::levitation)) continue;
        play.game.discoveries.identified.add(item.kind);
        play.level.set_slot(item, Slot::none);
        play.say("You were wearing {}.", item);
    }
}

void crash_onto_sink(Play& play) {
    Body& hero = play.hero();
    if (hero.intrinsics.has(Property::levitation)) return play.say("You wobble for a moment.");
    play.note("sink.fall");
    hero.set_timer(Property::levitation, 0);
    if (hero.has(Property::flying)) {
        play.say("You catch yourself on the wing.");
        return lose_levitation_gear(play);
    }
    play.say("You crash to the floor!");
    lose_levitation_gear(play);
    const Cause cause{.what = "a fall onto a sink"};
    hurt(play, hero, 25 - attribute(play.game, Attribute::constitution) + play.dice.below(8), cause);
    abuse(play, Attribute::dexterity);
    for (const Item& item : play.level.pile(hero.at)) {
        if (!item.type().is_weapon_or_weapon_tool()) continue;
        play.say("You land on {}.", item);
        hurt(play, hero, play.dice.die(3), cause);
        abuse(play, Attribute::constitution);
    }
}

/// A boulder fills a pool nine times in ten, and buries what lay in it.
void sink_boulder(Play& play, Item& boulder, Point at) {
    play.level.destroy(boulder);
    const bool fills = play.dice.chance(9, 10);
    if (play.sees(at)) play.say("With a great splash the boulder {} the water.", fills ? "fills" : "vanishes into");
    else play.hear("You hear a great splash.");
    if (!fills) return;
    play.level.set_terrain(at, Terrain::floor);
    for (Item& item : play.level.pile(at)) play.level.bury(item, at);
}

}  // namespace

void arrive(Play& play, Body& body, Point at) {
    play.level.move(body, at);
    meet_ground(play, body);
}

void meet_ground(Play& play, Body& body) {
    const Terrain terrain = play.level.terrain(body.at);
    if (is_water(terrain)) meet_water(play, body, nullptr);
    else if (terrain == Terrain::sink && body.is_hero() && body.has(Property::levitation)) crash_onto_sink(play);
}

void land_item(Play& play, Item& item, Point at) {
    if (is_water(play.level.terrain(at))) {
        if (item.kind == ItemKind::boulder) return sink_boulder(play, item, at);
        play.level.make_loose(item);
        soak(play, item);
    }
    if (item.exists()) play.level.put_on_floor(item, at);
}

void unequip(Play& play, Item& item) {
    if (item.slot == Slot::none) return;
    Body& body = play.level.bodies[item.carrier];
    const PropertySet before = body.properties();
    if (item.kind == ItemKind::amulet_of_strangulation) body.set_timer(Property::strangulation, 0);
    play.level.set_slot(item, Slot::none);
    react_to_change(play, body, before);
}

}  // namespace naiad
