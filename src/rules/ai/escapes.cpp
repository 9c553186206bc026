// What a monster in trouble does about it.
#include "rules/ai/item_use.hpp"
#include "rules/ai/spending.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/resistance.hpp"
#include "rules/ground/digging.hpp"
#include "rules/ground/pits.hpp"
#include "rules/ground/traps.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"
#include "world/query/teleport_ban.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

using enum ItemKind;

bool is_dazed(const Body& monster) { return monster.properties().has_any({Property::confusion, Property::stunned}); }

void clear_head(Body& monster) {
    for (const Property trouble : {Property::confusion, Property::stunned}) {
        monster.lose(trouble);
        monster.set_timer(trouble, 0);
    }
}

bool uses_unicorn_horn(Play& play, Body& monster) {
    const auto is_sound_horn = [](const Item& item) { return item.kind == unicorn_horn && !item.cursed(); };
    if (!monster.species().is_unicorn() &&
        (monster.is(Trait::handless) || play.level.pack(monster).find(is_sound_horn) == nullptr))
        return false;
    play.tell_of(monster, "{The's} horn glows, and {he} looks better for it.");
    if (!monster.timed().has(Property::blindness) && !monster.intrinsics().has(Property::blindness))
        clear_head(monster);
    monster.lose(Property::blindness);
    monster.set_timer(Property::blindness, 0);
    return true;
}

bool eats_lizard(Play& play, Body& monster) {
    const auto pack = play.level.pack(monster);
    const bool has_opener = pack.find([](const Item& item) {
        return item.kind == tin_opener || is_any_of(item.type().skill, Skill::dagger, Skill::knife);
    }) != nullptr;
    Item* lizard = pack.find([&](const Item& item) {
        return item.species == Species::lizard &&
               (item.kind == corpse || (item.kind == tin && has_opener && play.dice.chance(2, 3)));
    });
    if (lizard == nullptr) return false;
    play.tell_of(monster, "{The} eats some lizard, and steadies.");
    use_up_one(play, *lizard);
    clear_head(monster);
    return true;
}

bool drinks_healing(Play& play, Body& monster) {
    Item* potion = nullptr;
    for (const ItemKind kind : {potion_of_full_healing, potion_of_extra_healing, potion_of_healing}) {
        if (potion == nullptr)
            potion = usable(play, monster, {monster.form == Species::pestilence ? potion_of_sickness : kind});
    }
    if (potion == nullptr) return false;
    const Item drunk = *potion;
    if (!spend(play, monster, *potion)) return true;
    const int dice = 6 + 2 * drunk.blessing();
    if (drunk.kind == potion_of_healing) mend(play, monster, play.detail.roll(dice, 4), 1, !drunk.cursed());
    else if (drunk.kind == potion_of_extra_healing)
        mend(play, monster, play.detail.roll(dice, 8), drunk.blessed() ? 5 : 2, true);
    else mend(play, monster, monster.max_hit_points + 1, drunk.blessed() ? 8 : 4, true);
    return true;
}

bool is_desperate(Play& play, const Body& monster) {
    const int level = play.hero().level;
    const int share = level < 10 ? 5 : 4 - (level >= 14 ? 1 : 0);
    return monster.hit_points < monster.max_hit_points &&
           (monster.hit_points < 10 || monster.hit_points * share < monster.max_hit_points);
}

/// The worse it is hurt, the longer it keeps away.
void lose_heart(Body& monster) {
    if (monster.form != Species::wizard_of_yendor && !monster.is(Mood::fleeing))
        put_to_flight(monster, 33 - 30 * monster.hit_points / monster.max_hit_points);
}

bool takes_stairs(Play& play, Body& monster) {
    const Terrain terrain = play.level.terrain(monster.at);
    if (terrain != Terrain::up_stairs && (terrain != Terrain::down_stairs || monster.species().floats())) return false;
    const std::optional<Address> end = end_of_stairs(play.game, monster.at);
    const bool has_treasure =
        holds_the_indestructible(play.level, monster) || play.level.pack(monster).find([](const Item& item) {
            return item.artifact >= Artifact::orb_of_detection;
        }) != nullptr;
    if (!end && (has_treasure || terrain == Terrain::down_stairs)) return false;
    play.tell_of(monster, "{The} makes off {1} the stairs!", terrain == Terrain::up_stairs ? "up" : "down");
    lose_heart(monster);
    if (!end) {
        dismiss(play, monster);
        return true;
    }
    send_away(play, monster, *end);
    play.game.strays.back().from = play.level.address();
    return true;
}

bool jumps_into_trap(Play& play, Body& monster) {
    const bool can_fall =
        !monster.species().floats() && level_below(play.game) && !holds_the_indestructible(play.level, monster);
    Trap* chosen = nullptr;
    for (const Trap& trap : play.level.traps()) {
        const bool at_hand =
            trap.at == monster.at || (adjacent(trap.at, monster.at) && play.level.body_at(trap.at) == nullptr &&
                                      !play.level.has_boulder(trap.at));
        const bool leads_out =
            is_hole(trap.kind) ? can_fall : trap.kind == TrapKind::teleportation && chosen == nullptr;
        if (at_hand && leads_out) chosen = play.level.trap_at(trap.at);
    }
    if (chosen == nullptr) return false;
    play.tell_of(monster, "{The} jumps into {1:a}!", info(chosen->kind).name);
    chosen->seen = chosen->seen || play.sees(monster);
    lose_heart(monster);
    if (chosen->at != monster.at) play.level.move(monster, chosen->at);
    if (is_hole(chosen->kind)) send_away(play, monster, *level_below(play.game));
    else teleport_at_random(play, monster);
    return true;
}

bool sounds_bugle(Play& play, Body& soldier) {
    const auto is_comrade = [](const Body& other) {
        return other.is(Trait::mercenary) && other.form != Species::guard && !other.is_hero();
    };
    if (!soldier.is(Trait::mercenary) || usable(play, soldier, {bugle}) == nullptr ||
        !play.level.bodies.any([&](const Body& other) {
            return is_comrade(other) && !other.can_act() && steps_between(other.at, soldier.at) <= 3;
        }))
        return false;
    play.hear("A bugle sounds the call to arms!");
    for (Body& other : play.level.bodies) {
        if (!is_comrade(other)) continue;
        other.attitude = Attitude::hostile;
        other.moods.remove(Mood::asleep);
        other.set_timer(Property::helpless, 0);
    }
    make_noise(play, soldier.at, 30 * soldier.species().level);
    return true;
}

bool teleports_away(Play& play, Body& monster) {
    if (monster.is(Mood::anchored) || monster.post != nowhere) return false;
    Item* means = usable(play, monster, {wand_of_teleportation});
    if (means == nullptr && monster.can_see()) means = usable(play, monster, {scroll_of_teleportation});
    if (means == nullptr) return false;
    const bool astray = means->kind == scroll_of_teleportation && (means->cursed() || monster.has(Property::confusion));
    if (!spend(play, monster, *means)) return true;
    lose_heart(monster);
    monster.moods.set(Mood::anchored, is_teleport_barred(play.game, monster));
    if (astray) teleport_to_other_level(play, monster);
    else teleport_at_random(play, monster);
    return true;
}

bool digs_away(Play& play, Body& monster) {
    Item* wand = usable(play, monster, {wand_of_digging});
    if (wand == nullptr || monster.post != nowhere || monster.species().floats() || monster.stuck_turns > 0 ||
        play.level.branch == Branch::sokoban || !can_dig_down(play.game) || play.level.trap_at(monster.at) != nullptr ||
        !is_any_of(play.level.terrain(monster.at), Terrain::floor, Terrain::corridor))
        return false;
    if (!spend(play, monster, *wand)) return true;
    lose_heart(monster);
    open_ground(play, monster.at, TrapKind::hole);
    if (monster.exists() && is_airborne(monster)) fall_through(play, monster, 1);
    return true;
}

bool conjures_help(Play& play, Body& monster) {
    Item* means = usable(play, monster, {wand_of_create_monster, scroll_of_create_monster});
    if (means == nullptr) return false;
    const bool confused = means->kind == scroll_of_create_monster && monster.has(Property::confusion);
    const int count = confused || (means->kind == scroll_of_create_monster && means->cursed()) ? 13 : 1;
    for (int left = spend(play, monster, *means) ? count : 0; left > 0; --left) {
        if (confused) summon_near(play, Species::acid_blob, monster.at);
        else summon_random_near(play, monster.at);
    }
    return true;
}

}  // namespace

bool save_itself(Play& play, Body& monster) {
    const bool blind = monster.has(Property::blindness);
    if ((blind || is_dazed(monster)) && uses_unicorn_horn(play, monster)) return true;
    if ((is_dazed(monster) && eats_lizard(play, monster)) ||
        (blind && monster.form != Species::pestilence && drinks_healing(play, monster)))
        return true;
    if (!is_desperate(play, monster)) return false;
    if (!monster.hostile()) return drinks_healing(play, monster);
    const bool free = monster.stuck_turns == 0 && play.you.held_by != monster.id && monster.species().speed > 0 &&
                      monster.post == nowhere;
    return (free && (takes_stairs(play, monster) || jumps_into_trap(play, monster))) || sounds_bugle(play, monster) ||
           drinks_healing(play, monster) || digs_away(play, monster) || teleports_away(play, monster) ||
           conjures_help(play, monster);
}

}  // namespace naiad
