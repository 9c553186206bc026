#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/combat/artifact_blows.hpp"
#include "rules/combat/harm.hpp"
#include "rules/combat/hero_blows.hpp"
#include "rules/combat/melee.hpp"
#include "rules/combat/special_attacks.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/items/gear.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/exercise.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

int advantage_over(const Body& monster) {
    int advantage = monster.has(Property::helpless) ? 4 : 0;
    for (const bool off_guard : {monster.has(Property::stunned), monster.is(Mood::fleeing), monster.is(Mood::asleep)}) {
        if (off_guard) advantage += 2;
    }
    return advantage;
}

int monk_accuracy(Play& play, const Item* weapon) {
    if (play.you.role != Role::monk || play.game.polymorphed()) return 0;
    if (play.hero().equipment[Slot::suit]) return -play.game.role().spellcasting.metal_armor_penalty;
    return weapon == nullptr && !play.hero().equipment[Slot::shield] ? play.hero().level / 3 + 2 : 0;
}

/// The hero hits if a d20 comes up below this.
int accuracy_against(Play& play, const Body& monster, const Item* weapon) {
    const Body& hero = play.hero();
    int accuracy = 1 + (play.game.polymorphed() ? hero.species().level : hero.level) + luck(play.game) +
                   hero_accuracy_bonus(play.game) + armor_class(play.game, monster) + ring_accuracy(play) +
                   advantage_over(monster) + monk_accuracy(play, weapon) - (hero.stuck_turns > 0 ? 3 : 0);
    if (play.game.steed) accuracy += std::min(0, static_cast<int>(play.you.skills[Skill::riding]) - 2);
    if (weapon != nullptr) accuracy += weapon_accuracy(*weapon, monster) + artifact_accuracy(play, *weapon, monster);
    if (play.you.race == Race::elf && monster.is(Trait::orc)) ++accuracy;
    if (play.you.burden != Burden::unburdened) accuracy -= 2 * static_cast<int>(play.you.burden) - 1;
    return accuracy;
}

void touch_with(Play& play, const Body& monster, Slot protection) {
    if (petrifies(monster.form) && !play.hero().equipment[protection]) petrify(play, play.hero(), {.by = &monster});
}

int roll_kick_damage(Play& play, const Body& monster) {
    const int dexterity = attribute(play.game, Attribute::dexterity);
    int force = (plain_strength(play.game) + dexterity + attribute(play.game, Attribute::constitution)) / 15;
    const Item* boots = play.level.equipped(play.hero(), Slot::boots);
    const bool kicking_boots = boots != nullptr && boots->kind == ItemKind::kicking_boots;
    if (kicking_boots) force += 5;
    if (monster.is(Trait::thick_hide)) force = 0;
    int damage = play.dice.roll(1, force);

    if (damage > 0 && (knows_martial_arts(play.game) || kicking_boots || play.game.role().kicks_hard))
        damage += play.dice.between(0, dexterity / 2);
    return damage + (boots == nullptr ? 0 : boots->enchantment) + ring_damage(play);
}

/// Returns whether it hit.
bool swing_at(Play& play, Body& monster, Item* weapon) {
    const int accuracy = accuracy_against(play, monster, weapon) + skill_accuracy_bonus(play.game, weapon);
    const bool hit = play.you.engulfed() || play.dice.chance(accuracy - 1, 20);
    if (hit) {
        exercise(play, Attribute::dexterity);
        if (weapon != nullptr && weapon->type().is_weapon_or_weapon_tool()) ++play.you.deeds[Deed::hit_with_weapon];
        land_blow(play, monster, {.weapon = weapon, .accuracy = accuracy});
        if (weapon == nullptr) touch_with(play, monster, Slot::gloves);
    } else {
        play.say("You miss {the}.", monster);
    }
    if (monster.exists() && (hit || !monster.tame())) provoke(play, monster);
    retaliate(play, monster, play.hero(), hit, weapon != nullptr && weapon->exists() ? weapon : nullptr);
    return hit;
}

bool is_still_at_hand(Play& play, const Body& monster) {
    return monster.exists() && adjacent(monster.at, play.hero().at) && play.hero().can_act();
}

/// Cleaver sweeps through the squares to either side of its target.
void cleave(Play& play, Body& monster, Item& axe) {
    if (!adjacent(monster.at, play.hero().at)) {
        swing_at(play, monster, &axe);  // at a long worm's tail
        return;
    }
    const auto facing = static_cast<std::size_t>(std::ranges::find(compass_points, monster.at - play.hero().at) -
                                                 compass_points.begin());
    for (const std::size_t turn : {7U, 0U, 1U}) {
        Body* target = play.level.body_at(play.hero().at + compass_points[(facing + turn) % compass_points.size()]);
        if (target != nullptr && axe.exists() && (target == &monster || target->hostile()))
            swing_at(play, *target, &axe);
    }
}

/// Returns whether it hit.
bool use_natural_attack(Play& play, Body& monster, const Attack& attack, bool sure) {
    const bool hit = sure || play.dice.chance(accuracy_against(play, monster, nullptr) - 1, 20);
    if (hit)
        play.say(
            "You {} {1:the}.",
            is_any_of(attack.strike, Strike::claw, Strike::weapon, Strike::tentacle) ? "hit" : name_of(attack.strike),
            monster);
    else play.say("You miss {the}.", monster);
    if (hit) land_attack(play, play.hero(), monster, attack, nullptr);
    if (hit) touch_with(play, monster, attack.strike == Strike::kick ? Slot::boots : Slot::gloves);
    if (monster.exists()) provoke(play, monster);
    retaliate(play, monster, play.hero(), hit, nullptr);
    return hit;
}

void attack_in_form(Play& play, Body& monster) {
    const SpeciesInfo& form = play.hero().species();
    bool weapon_used = false;
    int hits_in_a_row = 0;
    for (const Attack& attack : form.attacks) {
        if (!is_still_at_hand(play, monster) || play.hero().form != form.id) return;
        Item* weapon = play.in_slot(Slot::weapon);
        const bool armed = attack.strike == Strike::weapon ||
                           (weapon != nullptr && !weapon_used && is_any_of(attack.strike, Strike::claw, Strike::touch));
        const bool hug = attack.strike == Strike::hug;
        bool hit = false;
        if (attack.strike == Strike::explode) return explode_at(play, play.hero(), monster, attack);
        if (attack.strike == Strike::engulf && monster.species().size < Size::huge &&
            play.dice.chance(accuracy_against(play, monster, nullptr) - 1, 20))
            engulf(play, play.hero(), monster, attack);
        if (armed) hit = swing_at(play, monster, weapon);
        else if (is_close_attack(attack) && (!hug || hits_in_a_row >= 2))
            hit = use_natural_attack(play, monster, attack, hug);
        weapon_used = weapon_used || armed;
        hits_in_a_row = hit ? hits_in_a_row + 1 : 0;
    }
}

}  // namespace

void hero_attacks(Play& play, Body& monster) {
    digest(play);
    if (!play.hero().can_act()) return;
    exercise(play, Attribute::strength);
    if (!play.rules.lasting_elbereth || !play.hero().has(Property::levitation)) scuff(play, play.hero().at, 3);
    Item* weapon = play.in_slot(Slot::weapon);
    if (play.game.polymorphed()) return attack_in_form(play, monster);
    if (weapon != nullptr && weapon->artifact == Artifact::cleaver && !play.you.two_weapons)
        return cleave(play, monster, *weapon);
    swing_at(play, monster, weapon);
    review_gear(play);
    if (play.you.two_weapons && is_still_at_hand(play, monster))
        swing_at(play, monster, play.in_slot(Slot::spare_weapon));
}

void hero_kicks(Play& play, Body& monster) {
    digest(play);
    provoke(play, monster);
    const bool nimble =
        monster.species().size < Size::large && monster.can_act() && monster.species().speed >= normal_speed;
    if (nimble && !knows_martial_arts(play.game) && play.dice.chance(1, 4)) {
        play.say("{The} evades your kick.", monster);
        return retaliate(play, monster, play.hero(), false, nullptr);
    }
    play.say("You kick {the}.", monster);
    exercise(play, Attribute::dexterity);
    if (const int damage = roll_kick_damage(play, monster); damage > 0) wound_monster(play, monster, damage);
    touch_with(play, monster, Slot::boots);
    retaliate(play, monster, play.hero(), true, play.level.equipped(play.hero(), Slot::boots));
}

}  // namespace naiad
