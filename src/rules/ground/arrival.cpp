#include "rules/ground/arrival.hpp"

#include <utility>
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/ground/lava.hpp"
#include "rules/ground/traps.hpp"
#include "rules/ground/water.hpp"
#include "rules/magic/vapour.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/strays.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

void lose_levitation_gear(Play& play) {
    for (Item& item : play.level.pack(play.hero())) {
        if (item.is(ItemFlag::invoked) && item.legend().invocation == Invocation::levitation) {
            item.flags.remove(ItemFlag::invoked);
            play.level.refresh_granted(play.hero());
        }
        if (!item.worn() || !item.type().confers.has(Property::levitation)) continue;
        play.level.set_slot(item, Slot::none);
        play.say("You were wearing {}.", item);
    }
}

void crash_onto_sink(Play& play) {
    Body& hero = play.hero();
    if (hero.intrinsics().has(Property::levitation) || hero.species().floats())
        return play.say("You wobble for a moment.");
    play.note("sink.fall");
    hero.set_timer(Property::levitation, 0);
    if (hero.has(Property::flying)) {
        play.say("You catch yourself on the wing.");
        return lose_levitation_gear(play);
    }
    play.say("You crash to the floor!");
    lose_levitation_gear(play);
    const Cause cause{.what = "a fall onto a sink"};
    const bool gentler = play.rules.sink_fall_is_gentler;
    const int force = gentler ? 20 + play.dice.below(10) : 25 + play.dice.below(8);
    hurt(play, hero, softened(hero, std::max(0, force - attribute(play.game, Attribute::constitution))), cause);
    if (const Item* weapon = play.in_use(Slot::weapon)) touch_corpse(play, *weapon);
    abuse(play, Attribute::dexterity);
    for (const Item& item : play.level.pile(hero.at)) {
        if (!item.type().is_weapon_or_weapon_tool()) continue;
        play.say("You land on {}.", item);
        hurt(play, hero, play.dice.die(3) - (gentler ? 1 : 0), cause);
        abuse(play, Attribute::constitution);
    }
}

/// A rider's own boots and breath are no help to a steed.
void ride_into_liquid(Play& play) {
    const Body& steed = *play.steed();
    if (!is_airborne(play.hero()) && !steed.is(Trait::clings) && !steed.species().floats())
        leave_saddle(play, Parting::gently);
}

/// A boulder fills a pool nine times in ten, and buries what lay in it.
void sink_boulder(Play& play, Item& boulder, Point at) {
    const bool pushed = boulder.place == Place::floor;
    play.level.destroy(boulder);
    const bool fills = play.dice.chance(play.level.terrain(at) == Terrain::lava ? 1 : 9, 10);
    if (play.sees(at)) play.say("With a great splash the boulder {} it.", fills ? "fills" : "vanishes into");
    else play.hear("You hear a great splash.");
    const bool scalds = play.level.terrain(at) == Terrain::lava && adjacent(at, play.hero().at) && !(pushed && fills);
    if (fills) {
        play.level.set_terrain(at, Terrain::floor);
        if (Body* sunk = play.level.body_at(at)) play.level.set_stuck(*sunk, 0);
        bury_pile(play, at);
    }
    if (!scalds) return;
    play.say("Molten rock spatters you!");
    end_condition(play, play.hero(), Property::sliming);
    bruise(play, play.dice.roll(play.hero().has(Property::fire_resistance) ? 1 : 3, 6), "molten lava");
}

void plug_pit(Play& play, Item& boulder, Point at) {
    play.show(at, "The boulder fills the {}.", info(play.level.trap_at(at)->kind).name);
    Body* victim = play.level.body_at(at);
    const bool caught = victim != nullptr && victim->stuck_turns > 0;
    play.level.destroy(boulder);
    play.level.remove_trap(at);
    bury_pile(play, at);
    if (caught) hurt(play, *victim, softened(*victim, play.dice.die(15)), {.what = "a boulder"});
}

/// What the game cannot be won without never sinks out of reach.
void wash_ashore(Play& play, Item& item, Point at) {
    play.show(at, "{The} {~drift} to firm ground.", item);
    play.level.put_on_floor(item, free_square_near(play, Species::human, at).value_or(at));
}

/// Globs that touch run together. Returns whether this one has.
bool joins_other_glob(Play& play, Item& glob, Point at) {
    Item* other = nullptr;
    around(at, 1).for_each([&](Point square) {
        const auto is_other = [&](const Item& item) { return item.kind == glob.kind && item.id != glob.id; };
        if (Item* found = on_map(square) ? play.level.pile(square).find(is_other) : nullptr) other = found;
    });
    if (other == nullptr) return false;
    play.show(at, "The globs run together.");
    const std::int64_t own = weight_of(play.level, glob);
    const std::int64_t others = weight_of(play.level, *other);
    other->made_on_turn = static_cast<int>((own * glob.made_on_turn + others * other->made_on_turn) /
                                           std::max<std::int64_t>(1, own + others));
    other->extra_weight += (glob.type().weight + glob.extra_weight) * glob.count;
    other->nutrition_eaten += glob.nutrition_eaten;
    play.level.destroy(glob);
    return true;
}

/// Returns whether it is gone. A potion that has a letter has been the hero's.
bool boils_over(Play& play, Item& item, Point at) {
    if (item.item_class() != ItemClass::potion || item.kind == ItemKind::potion_of_oil ||
        !is_any_of(play.level.terrain(at), Terrain::floor, Terrain::corridor) ||
        play.dice.chance((item.blessed() ? 70 : 50) + (item.letter != 0 ? 2 * luck(play.game) : 0), 100))
        return false;
    if (play.sees(at)) play.say("{The} {~boil} over on the hot ground, and {~crack}!", item);
    else play.hear("You hear glass crack.");
    play.level.destroy(item);
    if (steps_between(at, play.hero().at) <= 1) breathe_vapour(play, item);
    return true;
}

/// Where a thing that is dropped on a square may fall to.
std::optional<Address> shaft_under(Play& play, Point at) {
    if (const Trap* trap = play.level.trap_at(at); trap != nullptr && trap->seen && is_hole(trap->kind))
        return level_below(play.game);
    const bool barred = play.level.site == Site::quest_home && !may_go_questing(play.game);
    return play.level.terrain(at) == Terrain::down_stairs && !barred ? end_of_stairs(play.game, at) : std::nullopt;
}

/// Returns whether it has gone.
bool maybe_fall(Play& play, Item& item, Point at, Address below) {
    if (item.is(ItemFlag::attached) || is_indestructible(item) ||
        !play.dice.chance(1, item.kind == ItemKind::boulder ? 30 : 3))
        return false;
    play.show(at, "{The} {~fall} to the level below.", item);
    if (is_fragile(play.game, item) && !endures(play, item, 1, 99)) {
        play.hear("You hear something smash, far down.");
        play.level.destroy(item);
    } else {
        send_away(play, item, below);
        play.game.strays.back().with_hero = play.game.journey.has_value();
        if (play.level.terrain(at) == Terrain::down_stairs) play.game.strays.back().from = play.level.address();
    }
    return true;
}

}  // namespace

void arrive(Play& play, Body& body, Point at) {
    play.level.move(body, at);
    meet_ground(play, body);
}

void meet_ground(Play& play, Body& body) {
    const Point at = body.at;
    const Terrain terrain = play.level.terrain(at);
    if (body.is_hero() && play.you.engulfed()) return;
    if (body.is_hero() && play.you.knacks.has(Knack::submerged)) come_up_for_air(play);
    if (&bearer_of(play, body) != &body && is_liquid(terrain)) return ride_into_liquid(play);
    if (is_water(terrain)) meet_water(play, body, nullptr);
    else if (terrain == Terrain::lava) meet_lava(play, body);
    else if (terrain == Terrain::sink && body.is_hero() && body.has(Property::levitation)) crash_onto_sink(play);
    else if (play.level.trap_at(at) != nullptr) meet_trap(play, body);
}

void settle_onto_ground(Play& play, Body& body) {
    const Trap* trap = play.level.trap_at(body.at);
    if (trap == nullptr || (body.is_hero() && play.you.engulfed())) return meet_ground(play, body);
    if (is_airborne(body) && is_pit(trap->kind)) play.level.set_stuck(body, 0);
    else if (!is_airborne(body) && body.stuck_turns == 0) meet_trap(play, body);
}

void land_item(Play& play, Item& item, Point at) {
    const Terrain terrain = play.level.terrain(at);
    const Trap* trap = play.level.trap_at(at);
    if (item.kind == ItemKind::boulder && is_liquid(terrain)) return sink_boulder(play, item, at);
    if (item.kind == ItemKind::boulder && trap != nullptr && is_gap(trap->kind)) return plug_pit(play, item, at);
    if (is_liquid(terrain) && item.type().is(ItemTrait::unique)) return wash_ashore(play, item, at);
    play.level.make_loose(item);
    if (is_water(terrain)) soak(play, item);
    if (terrain == Terrain::lava && !survives_lava(play.game, item)) play.level.destroy(item);
    if (!item.exists()) return;
    if (play.level.is(SiteTrait::hot) && boils_over(play, item, at)) return;
    if (item.kind == ItemKind::loadstone) item.beatitude = Beatitude::cursed;
    // A crysknife is a tooth again once it is let go.
    if (item.kind == ItemKind::crysknife && (!item.is(ItemFlag::proof) || play.dice.chance(1, 10)))
        item.kind = ItemKind::worm_tooth;
    if (is_glob(item.kind) && joins_other_glob(play, item, at)) return;
    play.level.put_on_floor(item, at);
}

void drop_item(Play& play, Item& item, Point at) {
    const std::optional<Address> below =
        item.kind == ItemKind::boulder && play.level.trap_at(at) != nullptr ? std::nullopt : shaft_under(play, at);
    if (below) knock_pile_down(play, at, *below);
    if (!below || !maybe_fall(play, item, at, *below)) land_item(play, item, at);
}

void knock_pile_down(Play& play, Point at, Address below) {
    for (Item* item : snapshot_of(play.level.pile(at))) maybe_fall(play, *item, at, below);
}

void bury_pile(Play& play, Point at) {
    for (Item& item : play.level.pile(at)) {
        if (item.kind == ItemKind::rock && play.level.terrain(at) != Terrain::ice) play.level.destroy(item);
        else if (!item.is(ItemFlag::attached)) play.level.bury(item, at);
    }
}

void destroy_pile(Play& play, Point at) {
    raise_the_undying(play, at);
    for (Item& item : play.level.pile(at)) {
        if (!is_indestructible(item) && !item.is(ItemFlag::attached)) play.level.destroy(item);
    }
}

}  // namespace naiad
