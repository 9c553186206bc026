#include "combat/harm.hpp"
#include "combat/melee.hpp"
#include "combat/weapon.hpp"
#include "effects/attributes.hpp"
#include "effects/hunger.hpp"
#include "effects/poison.hpp"
#include "effects/temper.hpp"
#include "query/measures.hpp"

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
    if (play.you.role != Role::monk) return 0;
    if (play.hero().equipment[Slot::suit]) return -info(Role::monk).spellcasting.metal_armor_penalty;
    return weapon == nullptr && !play.hero().equipment[Slot::shield] ? play.hero().level / 3 + 2 : 0;
}

/// The hero hits if a d20 comes up below this.
int accuracy_against(Play& play, const Body& monster, const Item* weapon) {
    const Body& hero = play.hero();
    int accuracy = 1 + hero.level + luck(play.game) + hero_accuracy_bonus(play.game) +
                   armor_class(play.level, monster) +
                   ring_bonus(play.level, hero, ItemKind::ring_of_increase_accuracy) + advantage_over(monster) +
                   monk_accuracy(play, weapon) + skill_accuracy_bonus(play.game, weapon);
    if (weapon != nullptr) accuracy += weapon_accuracy(*weapon, monster);
    if (play.you.race == Race::elf && monster.is(Trait::orc)) ++accuracy;
    if (play.you.burden != Burden::unburdened) accuracy -= 2 * static_cast<int>(play.you.burden) - 1;
    return accuracy;
}

int roll_improvised_damage(Play& play, const Item& item) {
    if (item.type().is_weapon_or_weapon_tool()) return play.dice.die(2);
    return std::min(6, play.dice.die(std::max(1, weight_of(play.level, item) / 100)));
}

int roll_damage(Play& play, const Body& monster, const Item* weapon) {
    const bool proper = weapon == nullptr || is_melee_weapon(*weapon);
    int damage = 0;
    if (weapon == nullptr) damage = play.dice.die(knows_martial_arts(play.game) ? 4 : 2);
    else damage = proper ? roll_weapon_damage(play, *weapon, monster) : roll_improvised_damage(play, *weapon);
    // A mere graze takes no skill.
    const bool skilful = proper && damage > 1;
    if (skilful && weapon != nullptr && play.you.role == Role::rogue && monster.is(Mood::fleeing)) {
        play.say("You strike {the} from behind!", monster);
        damage += play.dice.die(play.hero().level);
    }
    if (damage > 0)
        damage += hero_damage_bonus(play.game) + ring_bonus(play.level, play.hero(), ItemKind::ring_of_increase_damage);
    if (skilful) damage += skill_damage_bonus(play.game, weapon);
    return std::max(1, damage);
}

void wound(Play& play, Body& monster, int damage) {
    hurt(play, monster, damage, {.by = &play.hero()});
    if (!monster.exists()) return;
    if (monster.tame()) return frighten(play, monster, 10 * play.detail.die(damage));
    if (2 * monster.hit_points < monster.max_hit_points && play.dice.chance(1, 25)) {
        frighten(play, monster, play.dice.chance(1, 3) ? play.detail.die(100) : 0);
    }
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
    if (damage > 0 && (knows_martial_arts(play.game) || kicking_boots)) damage += play.dice.between(0, dexterity / 2);
    return damage + (boots == nullptr ? 0 : boots->enchantment) +
           ring_bonus(play.level, play.hero(), ItemKind::ring_of_increase_damage);
}

}  // namespace

void hero_attacks(Play& play, Body& monster) {
    digest(play);
    if (!play.hero().can_act()) return;
    Item* weapon = play.level.equipped(play.hero(), Slot::weapon);
    exercise(play, Attribute::strength);
    const bool hit = play.dice.chance(accuracy_against(play, monster, weapon) - 1, 20);
    if (hit) {
        exercise(play, Attribute::dexterity);
        if (weapon != nullptr && weapon->type().is_weapon_or_weapon_tool()) ++play.you.deeds[Deed::hit_with_weapon];
        const int damage = roll_damage(play, monster, weapon);
        if (damage < monster.hit_points) play.say("You hit {the}{1}", monster, damage > 4 ? "!" : ".");
        wound(play, monster, damage);
        if (weapon == nullptr) touch_with(play, monster, Slot::gloves);
    } else {
        play.say("You miss {the}.", monster);
    }
    if (monster.exists() && (hit || !monster.tame())) provoke(play, monster);
    retaliate(play, monster, play.hero(), hit, weapon);
}

void hero_kicks(Play& play, Body& monster) {
    provoke(play, monster);
    const bool nimble =
        monster.species().size < Size::large && monster.can_act() && monster.species().speed >= normal_speed;
    if (nimble && !knows_martial_arts(play.game) && play.dice.chance(1, 4)) {
        play.say("{The} evades your kick.", monster);
        return retaliate(play, monster, play.hero(), false, nullptr);
    }
    play.say("You kick {the}.", monster);
    exercise(play, Attribute::dexterity);
    if (const int damage = roll_kick_damage(play, monster); damage > 0) wound(play, monster, damage);
    touch_with(play, monster, Slot::boots);
    retaliate(play, monster, play.hero(), true, play.level.equipped(play.hero(), Slot::boots));
}

}  // namespace naiad
