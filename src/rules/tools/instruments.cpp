// Flutes, harps, horns, drums and bells.
#include <functional>
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/digging.hpp"
#include "rules/ground/door_traps.hpp"
#include "rules/ground/drawbridge.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/beam.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/scroll.hpp"
#include "rules/magic/wand.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/tools/ritual.hpp"
#include "rules/tools/tools.hpp"
#include "rules/tools/tune.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"
#include "world/play/needs.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

void for_monsters_within(Play& play, int squared_reach, const std::function<void(Body&)>& affect) {
    for (Body& monster : play.level.bodies) {
        if (!monster.is_hero() && squared_distance(monster.at, play.hero().at) < squared_reach) affect(monster);
    }
}

/// It wakes all within its reach, and scares those in the nearer part.
void make_din(Play& play, int squared_reach) {
    for_monsters_within(play, squared_reach, [&](Body& monster) {
        monster.moods.remove(Mood::asleep);
        monster.set_timer(Property::helpless, 0);
        if (squared_distance(monster.at, play.hero().at) < squared_reach / 3 && !is_fearless(play.level, monster) &&
            !resists(play, monster, tool_potency))
            frighten(play, monster, 0);
    });
}

/// A good enough player calms the creatures of one class.
void soothe(Play& play, Family family) {
    const int level = play.hero().level;
    if (play.dice.below(attribute(play.game, Attribute::dexterity)) + level <= 25)
        return play.say("You produce a passable tune.");
    play.say("You produce a lilting melody.");
    for_monsters_within(play, 3 * level, [&](Body& monster) {
        if (monster.species().family != family || !monster.hostile() || !monster.can_act()) return;
        monster.attitude = Attitude::peaceful;
        play.tell_of(monster, "{The} sways to the music, and grows calm.");
    });
}

void open_chasm(Play& play, Point at) {
    using enum Terrain;
    const Terrain terrain = play.level.terrain(at);
    if (has_door(terrain)) return play.level.set_terrain(at, doorway);
    if (!is_any_of(terrain, floor, corridor, fountain, sink, altar, throne, grave) || play.level.trap_at(at) != nullptr)
        return;
    if (terrain == altar && play.level.has_high_altars()) return;
    if (is_furniture(terrain)) play.show(at, "The {} falls into a chasm.", name_of(terrain));
    std::erase_if(play.level.epitaphs, [at](const Epitaph& epitaph) { return epitaph.at == at; });
    if (flood_from_beside(play, at)) return;
    open_ground(play, at, TrapKind::pit);
    if (at == play.hero().at && play.hero().stuck_turns > 0) bruise(play, play.dice.die(6), "a fall into a chasm");
}

void shake_earth(Play& play) {
    const int force = (play.hero().level - 1) / 3 + 1;
    play.say("You produce a heavy, thunderous rolling, and the whole dungeon shakes!");
    around(play.hero().at, 2 * force).for_each([&](Point at) {
        if (Body* monster = play.level.body_at(at); monster != nullptr && !monster->is_hero() && !monster->tame())
            provoke(play, *monster);
        if (play.detail.chance(1, 14 - force)) open_chasm(play, at);
    });
    make_din(play, map_width * map_height);
}

void play_plainly(Play& play, ItemKind kind) {
    const int level = play.hero().level;
    if (is_any_of(kind, wooden_flute, magic_flute)) return soothe(play, Family::snake);
    if (is_any_of(kind, wooden_harp, magic_harp)) return soothe(play, Family::nymph);
    if (kind == drum_of_earthquake) {
        play.say("You get only a dull thudding from it.");
        return make_din(play, 5 * level);
    }
    if (kind == leather_drum) {
        play.say("The din of your drumming is deafening!");
        extend_condition(play, play.hero(), Property::deaf, play.detail.between(30, 49));
        return make_din(play, 40 * level);
    }
    play.say("You produce a frightful blare!");
    make_din(play, 30 * level);
    for (Body& soldier : play.level.bodies) {
        if (kind != bugle || !soldier.is(Trait::mercenary) || soldier.form == Species::guard || soldier.is_hero())
            continue;
        soldier.attitude = Attitude::hostile;
        soldier.moods -= {Mood::asleep, Mood::born_peaceful, Mood::unencountered, Mood::hidden, Mood::fleeing};
    }
}

void play_magically(Play& play, const Item& instrument, Direction direction) {
    const int level = play.hero().level;
    if (instrument.kind == magic_flute) {
        play.say("You produce soft music.");
        return for_monsters_within(play, 5 * level,
                                   [&](Body& monster) { lull(play, monster, play.detail.roll(10, 10), tool_potency); });
    }
    if (instrument.kind == magic_harp) {
        play.say("You produce very attractive music.");
        return static_cast<void>(charm_monsters(play, (level - 1) / 3 + 1, tool_potency, Beatitude::uncursed));
    }
    discover(play, instrument);
    if (instrument.kind == drum_of_earthquake) return shake_earth(play);
    aim_ray(play,
            {.harm = harm_of(instrument.kind),
             .dice = play.detail.between(6, 11),
             .source = &play.hero(),
             .potency = wand_potency},
            direction);
}

void ring_open(Play& play, const Item& bell) {
    if (!bell.cursed() && is_on_vibrating_square(play)) {
        play.game.saga.bell_rung_on_turn = play.game.turn;
        return play.say("The note hangs in the air, and the floor answers it.");
    }
    if (bell.cursed()) {
        for (int left = play.dice.die(4); left > 0; --left)
            summon_near(play, play.detail.pick(std::array{Species::human_zombie, Species::wraith, Species::ghost}),
                        play.hero().at);
        return;
    }
    if (const Body* engulfer = play.engulfer()) {
        play.say("{The} cannot stomach the sound, and puts you out.", *engulfer);
        play.you.held_by = {};
        return;
    }
    find_hidden(play);
    if (!bell.blessed()) return;
    const Beam knock{.kind = BeamKind::opening, .source = &play.hero()};
    beam_body(play, knock, play.hero());
    around(play.hero().at, 8).for_each([&](Point at) {
        if (!play.in_line(at)) return;
        if (play.level.terrain(at) == Terrain::closed_door && !spring_door_trap(play, at, nullptr))
            play.level.set_terrain(at, Terrain::open_door);
        beam_door(play, knock, at);
        beam_pile(play, knock, at);
        if (Body* captive = play.level.body_at(at); captive != nullptr && !is_in_pit(play.level, *captive))
            play.level.set_stuck(*captive, 0);
    });
}

void summon_by_bell(Play& play, Item& bell) {
    const Species species =
        play.detail.pick(std::array{Species::wood_nymph, Species::water_nymph, Species::mountain_nymph});
    Body* nymph = summon_near(play, species, play.hero().at, Outfit::unarmed);
    if (nymph == nullptr) return;
    nymph->moods.remove(Mood::asleep);
    play.say("You have summoned {a}!", *nymph);
    if (!endures(play, bell, 93, 100)) {
        play.say("{The} shatters!", bell);
        return destroy_item(play, bell);
    }
    const int spell = play.dice.below(3);
    if (spell == 1) hasten(play, *nymph);
    if (spell == 2) paralyse(play, play.hero(), play.dice.die(2));
}

}  // namespace

bool play_instrument(Play& play, Item& instrument, const Command& command) {
    const bool blown = !is_any_of(instrument.kind, wooden_harp, magic_harp, leather_drum, drum_of_earthquake);
    if (blown && !insist_on(play, Need::throat)) return false;
    const bool clear_headed = !play.confused() && !play.hero().has(Property::stunned);
    const bool carries_tune = clear_headed && !is_any_of(instrument.kind, leather_drum, drum_of_earthquake);
    if (carries_tune && drawbridge_near(play.level, play.hero().at) && !play.confirm("Improvise?", Topic::risk))
        return play_tune(play);
    if (!instrument.type().has_charges() || instrument.charges <= 0 || !clear_headed) {
        play_plainly(play, instrument.kind);
        return true;
    }
    const std::optional<Direction> direction =
        is_any_of(instrument.kind, frost_horn, fire_horn) ? choose_aim(play, command) : Direction::self;
    if (!direction) return false;
    --instrument.charges;
    play_magically(play, Item(instrument), *direction);
    return true;
}

bool use_bell(Play& play, Item& bell) {
    play.say("You ring {the}.", bell);
    wake_nearby(play);
    if (bell.kind == bell_of_opening && bell.charges > 0) {
        --bell.charges;
        discover(play, bell);
        ring_open(play, bell);
    } else if (bell.cursed() && play.dice.chance(1, 4)) {
        summon_by_bell(play, bell);
    }
    return true;
}

bool use_horn_of_plenty(Play& play, Item& horn) {
    if (!use_charge(play, horn)) return true;
    const auto plain = [](const ItemInfo& row) {
        return row.is(ItemTrait::magical) || row.id == potion_of_sickness ? 0 : row.probability;
    };
    ItemKind kind = play.dice.chance(1, 13)
                        ? play.detail.weighted(play.game.catalogue().of(ItemClass::potion), plain).id
                        : random_kind(play, ItemClass::food);
    if (kind == food_ration && play.detail.chance(1, 7)) kind = lump_of_royal_jelly;
    Item& gift = make_item(play, kind);
    gift.beatitude = horn.beatitude;
    play.say("Something spills out of the horn.");
    discover(play, horn);
    hand_over(play, gift);
    return true;
}

}  // namespace naiad
