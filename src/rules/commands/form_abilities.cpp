#include "rules/commands/form_abilities.hpp"

#include <utility>
#include "rules/body/afflictions.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/hero_blows.hpp"
#include "rules/combat/missiles.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/flooding.hpp"
#include "rules/ground/traps.hpp"
#include "rules/magic/ray.hpp"
#include "rules/magic/spell.hpp"
#include "rules/magic/wand.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/tools/tools.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/arguments.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

bool breathe(Play& play, const Attack& breath, const Command& command) {
    if (!spend_power(play, 15)) return false;  // the breath is drawn before it is aimed
    const std::optional<Direction> direction = choose_aim(play, command);
    if (!direction) return false;
    aim_ray(play, {.harm = breath_element(play, breath), .dice = breath.damage.count, .source = &play.hero()},
            *direction);
    return true;
}

bool spit(Play& play, const Attack& venom, const Command& command) {
    const std::optional<Point> step = choose_offset(play, command);
    if (step)
        launch(play, make_plain_item(play, venom.harm == Harm::acid ? ItemKind::acid_venom : ItemKind::blinding_venom),
               play.hero().at, *step, 8);
    return step.has_value();
}

void fix_with_gaze(Play& play, Body& monster, const Attack& attack) {
    Body& hero = play.hero();
    provoke(play, monster);
    if (!monster.can_act() || monster.has(Property::stunned) || !monster.can_see() || !can_see_hero(play, monster))
        return;
    play.say("You fix {the} with your gaze.", monster);
    if (attack.harm == Harm::confuse) confuse_monster(play, monster);
    else if (!monster.has(Property::fire_resistance)) wound_monster(play, monster, play.detail.roll(attack.damage));
    if (!monster.exists() || monster.is(Mood::cancelled)) return;
    if (monster.form == Species::medusa) petrify(play, hero, {.by = &monster});
    if (monster.form != Species::floating_eye || hero.has(Property::free_action)) return;
    play.say("{The} stares back, and you freeze!", monster);
    paralyse(play, hero, play.detail.roll(monster.level + 1, 70), Incapacity::frozen_by_a_gaze);
}

bool gaze(Play& play, const Attack& attack) {
    if (!insist_on(play, Need::sight) || !spend_power(play, 15)) return false;
    for (Body& monster : play.level.bodies) {
        if (monster.is_hero() || monster.tame() || !play.sees(monster) || !play.hero().can_act()) continue;
        if (means_to_attack(play, monster)) fix_with_gaze(play, monster, attack);
    }
    return true;
}

bool blast_minds(Play& play) {
    if (!spend_power(play, 10)) return false;
    play.say("You hurl your mind outwards.");
    for (Body& monster : play.level.bodies) {
        if (!monster.hostile() || monster.is(Trait::mindless) || squared_distance(monster.at, play.hero().at) > 64)
            continue;
        if (play.dice.chance(1, monster.has(Property::telepathy) ? 2 : 10))
            wound_monster(play, monster, play.detail.die(15));
    }
    return true;
}

bool call_pack(Play& play) {
    if (!spend_power(play, 10)) return false;
    play.say("You howl for your pack!");
    for (int left = play.dice.die(5); left > 0; --left) {
        if (Body* helper = summon_near(play, were_kin(play, play.hero().form), play.hero().at)) tame(play, *helper);
    }
    return true;
}

bool multiply_in_fountain(Play& play) {
    const Point at = play.hero().at;
    if (play.level.terrain(at) != Terrain::fountain) return play.refuse("You would need a fountain for that.");
    if (divide(play, play.hero()) != nullptr) maybe_dry_up(play, at);
    return true;
}

/// It takes no time.
bool shriek(Play& play) {
    play.say("You let out a piercing wail.");
    aggravate(play);
    return false;
}

bool hide(Play& play) {
    Body& hero = play.hero();
    const bool trapped = hero.stuck_turns > 0 && (hero.form != Species::trapper || !is_in_pit(play.level, hero));
    if (play.you.held_by || play.steed() != nullptr || trapped) return play.refuse("You cannot hide just now.");
    hero.moods.add(Mood::hidden);
    if (hero.species().family == Family::mimic) hero.disguise = ItemKind::strange_object;
    if (hero.is_disguised()) play.say("You make yourself look like nothing much.");
    else play.say("You flatten yourself against the {}.", hero.form == Species::trapper ? "floor" : "ceiling");
    return true;
}

/// Returns whether there was a trap, which a web covers over or sets off.
bool spin_over_trap(Play& play, Point at) {
    using enum TrapKind;
    const Trap* trap = play.level.trap_at(at);
    if (trap == nullptr) return false;
    if (is_gap(trap->kind) || is_any_of(trap->kind, squeaky_board, rolling_boulder)) {
        play.say("You web the {} over.", info(trap->kind).name);
        cheat_at_sokoban(play);
        play.level.remove_trap(at);
    } else if (is_fixed(trap->kind) || is_any_of(trap->kind, web, teleportation, level_teleporter)) {
        play.say("A web would not hold here.");
    } else {
        spring_trap(play, play.hero());
    }
    return true;
}

bool spin_web(Play& play) {
    if (const Body* engulfer = play.engulfer()) {
        if (!engulfer->is(Trait::animal)) return play.refuse("A web would not hold here.");
        play.say("{The} gags on your silk, and spits you out.", *engulfer);
        play.you.held_by = {};
        return true;
    }
    const Point at = play.hero().at;
    if (!insist_on(play, Need::floor)) return false;
    if (spin_over_trap(play, at)) return true;
    if (is_furniture(play.level.terrain(at))) return play.refuse("A web would not hold here.");
    play.say("You spin a web.");
    play.level.add_trap({.at = at, .kind = TrapKind::web, .seen = true, .own = true});
    return true;
}

}  // namespace

bool do_monster_ability(Play& play, const Command& command) {
    const SpeciesInfo& form = play.hero().species();
    if (const Attack* attack = form.attack(Strike::breath)) return breathe(play, *attack, command);
    if (const Attack* attack = form.attack(Strike::spit)) return spit(play, *attack, command);
    if (const Attack* attack = form.attack(Strike::gaze)) return gaze(play, *attack);
    if (form.is(Trait::were)) return call_pack(play);
    if (form.is(Trait::hides)) return hide(play);
    if (form.family == Family::vampire) {
        shift_as_vampire(play);
        return true;
    }
    if (form.does(Harm::eat_brain)) return blast_minds(play);
    if (form.id == Species::gremlin) return multiply_in_fountain(play);
    if (form.is_unicorn()) return use_unicorn_horn(play, Beatitude::uncursed);
    if (is_any_of(form.id, Species::cave_spider, Species::giant_spider)) return spin_web(play);
    if (form.voice == Voice::shriek) return shriek(play);
    if (form.family != Family::nymph) return play.refuse("You have no special ability in this form.");
    if (!play.you.punished) return play.refuse("You have no chain to slip.");
    end_punishment(play);
    return true;
}

bool lay_egg(Play& play) {
    const Body& hero = play.hero();
    if (!hero.is(Trait::lays_eggs) || hero.gender != Gender::female ||
        play.you.nutrition < info(ItemKind::egg).nutrition)
        return false;
    Item& egg = make_plain_item(play, ItemKind::egg);
    egg.species = hero.form;
    egg.flags.add(ItemFlag::own);
    egg.known = {Known::looks, Known::number};
    egg.due_turn = play.game.turn + play.detail.between(151, 200);
    play.say("You lay an egg.");
    land_item(play, egg, hero.at);
    change_nutrition(play, -info(ItemKind::egg).nutrition);
    return true;
}

}  // namespace naiad
