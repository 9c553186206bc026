#include <algorithm>
#include "combat/harm.hpp"
#include "combat/melee.hpp"
#include "effects/conditions.hpp"
#include "effects/weapon.hpp"
#include "query/measures.hpp"

namespace naiad {
namespace {

/// The attacker hits if a d20 comes up below this.
int accuracy_against(Play& play, const Body& attacker, const Body& target) {
    int armor = armor_class(play.game, target);
    if (!target.is_hero())
        return armor + attacker.level + (!target.can_act() || target.has(Property::confusion) ? 4 : 0);
    // Armor below 0 is only partly to be relied on.
    if (armor < 0) armor = -play.dice.die(-armor);
    int accuracy = 10 + armor + attacker.level + (target.can_act() ? 0 : 4);
    const bool unseen = target.has(Property::invisibility) && !attacker.has(Property::see_invisible);
    if (unseen || attacker.has(Property::blindness)) accuracy -= 2;
    return std::max(1, accuracy);
}

/// Returns whether the monster spent its move on it.
bool draws_weapon(Play& play, Body& monster) {
    if (monster.equipment[Slot::weapon] || !monster.species().has_attack(Strike::weapon)) return false;
    Item* best = nullptr;
    for (Item& item : play.level.pack(monster)) {
        const bool manageable =
            !item.type().is(ItemTrait::two_handed) || (monster.is(Trait::strong) && !monster.equipment[Slot::shield]);
        if (is_melee_weapon(item) && manageable &&
            (best == nullptr || item.type().damage_small > best->type().damage_small)) {
            best = &item;
        }
    }
    if (best == nullptr) return false;
    play.level.set_slot(*best, Slot::weapon);
    if (play.sees(monster)) play.say("{The} wields {1:a}!", monster, *best);
    return true;
}

void tell_of_hit(Play& play, const Body& attacker, const Body& target, Strike strike) {
    std::string_view verb = "hits";
    if (strike == Strike::bite) verb = "bites";
    if (strike == Strike::butt) verb = "butts";
    if (strike == Strike::kick) verb = "kicks";
    if (strike == Strike::sting) verb = "stings";
    if (strike == Strike::touch) verb = target.is_hero() ? "touches you" : "touches";
    if (strike == Strike::hug) verb = target.is_hero() ? "squeezes you" : "squeezes";
    if (target.is_hero()) play.say("{The} {1}!", attacker, verb);
    else if (play.spots(attacker) || play.spots(target)) play.say("{The} {1} {2:the}.", attacker, verb, target);
}

void tell_of_miss(Play& play, const Body& attacker, const Body& target) {
    if (target.is_hero()) play.say("{The} misses!", attacker);
    else if (play.spots(attacker) || play.spots(target)) play.say("{The} misses {1:the}.", attacker, target);
}

void startle(Play& play, const Body& attacker, Body& target) {
    if (!target.is_hero()) return target.moods.remove(Mood::asleep);
    interrupt(play);
    if (!play.spots(attacker)) play.level.memory[attacker.at].recalled.add(Recalled::unseen_monster);
}

}  // namespace

bool monster_attacks(Play& play, Body& attacker, Body& target) {
    if (draws_weapon(play, attacker)) return false;
    const int accuracy = accuracy_against(play, attacker, target);
    int hits_in_a_row = 0;
    int sides = 20;  // each further attack is a little less sure
    bool any_hit = false;
    for (const Attack& attack : attacker.species().attacks) {
        const int die = sides++;
        if (!attacker.exists() || !target.exists() || !adjacent(attacker.at, target.at)) break;
        if (!is_close_attack(attack) || (attack.strike == Strike::hug && hits_in_a_row < 2)) continue;
        Item* weapon = attack.strike == Strike::weapon ? play.level.equipped(attacker, Slot::weapon) : nullptr;
        const int bonus = weapon == nullptr ? 0 : weapon_accuracy(*weapon, target);
        const bool hit = attack.strike == Strike::hug || play.dice.chance(accuracy + bonus - 1, die);
        hits_in_a_row = hit ? hits_in_a_row + 1 : 0;
        any_hit = any_hit || hit;
        if (hit) tell_of_hit(play, attacker, target, attack.strike);
        else tell_of_miss(play, attacker, target);
        startle(play, attacker, target);
        if (hit) land_attack(play, attacker, target, attack, weapon);
        if (!target.is_hero() && attacker.exists()) retaliate(play, target, attacker, hit, weapon);
    }
    return any_hit;
}

}  // namespace naiad
