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
#include "rules/monsters/worms.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/exercise.hpp"
#include "world/play/luck.hpp"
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

int luck_in_melee(const Game& game) {
    const int fortune = luck(game);
    return game.rules.luck_counts_a_third ? sign(fortune) * ((magnitude(fortune) + 2) / 3) : fortune;
}

bool punches_twice(Play& play) {
    return play.rules.skilled_fists_strike_twice && !play.hero().equipment[Slot::weapon] &&
           !play.hero().equipment[Slot::shield] &&
           play.dice.chance(static_cast<int>(play.you.skills[Skill::bare_hands]) - 1, 5);
}

/// The hero hits if a d20 comes up below this.
int accuracy_against(Play& play, const Body& monster, const Item* weapon) {
    const Body& hero = play.hero();
    int accuracy = 1 + (play.game.polymorphed() ? hero.species().level : hero.level) + luck_in_melee(play.game) +
                   hero_accuracy_bonus(play.game) + armor_class(play.game, monster) + ring_accuracy(play) +
                   advantage_over(monster) + monk_accuracy(play, weapon) - (hero.stuck_turns > 0 ? 3 : 0);
    if (play.steed() != nullptr)
        accuracy += std::min(0, static_cast<int>(play.you.skills[Skill::riding]) - 2) - (play.you.two_weapons ? 2 : 0);
    if (weapon != nullptr)
        accuracy += weapon_accuracy(play.level, *weapon, monster) + artifact_accuracy(play, *weapon, monster);
    if (play.you.race == Race::elf && monster.is(Trait::orc)) ++accuracy;
    if (play.you.burden != Burden::unburdened) accuracy -= 2 * static_cast<int>(play.you.burden) - 1;
    return accuracy;
}

/// Returns whether it hit.
bool swing_at(Play& play, Body& monster, Item* weapon, Point at, bool paired = false) {
    const int accuracy = accuracy_against(play, monster, weapon) + skill_accuracy_bonus(play.game, weapon);
    const int penalty = play.hero().equipment[Slot::suit] ? -monk_accuracy(play, weapon) : 0;
    if (monster.timed().has(Property::helpless) && play.dice.chance(1, 10)) monster.set_timer(Property::helpless, 0);
    const bool hit = play.you.engulfed() || play.dice.chance(accuracy - 1, 20);
    if (hit) {
        exercise(play, Attribute::dexterity);
        if (weapon != nullptr && weapon->type().is_weapon_or_weapon_tool()) ++play.you.deeds[Deed::hit_with_weapon];
        land_blow(play, monster,
                  {.weapon = weapon, .paired = paired, .accuracy = play.you.engulfed() ? sure_hit : accuracy});
        if (weapon == nullptr) touch_with(play, monster, Slot::gloves);
        if (monster.exists() && monster.segments > 0) maybe_cut_worm(play, monster, at, weapon);
    } else {
        if (play.cosmetic.chance(penalty, 21 - accuracy)) play.say("Your armor gets in your way.");
        play.say("You miss {the}.", monster);
    }
    if (monster.exists() && (hit || !monster.tame())) provoke(play, monster);
    retaliate(play, monster, play.hero(), hit, weapon != nullptr && weapon->exists() ? weapon : nullptr);
    return hit;
}

bool is_still_at(Play& play, const Body& monster, Point at) {
    return monster.exists() && (play.level.body_at(at) == &monster || &monster == play.engulfer()) &&
           play.hero().can_act();
}

void tell_of_unfit_weapon(Play& play) {
    if (!play.you.knacks.has(Knack::new_weapon)) return;
    play.you.knacks.remove(Knack::new_weapon);
    const Item* weapon = play.in_use(Slot::weapon);
    if (weapon == nullptr) play.say("You set to with your bare hands.");
    else if (!is_melee_weapon(*weapon) && (play.steed() == nullptr || !is_polearm_or_lance(*weapon)))
        play.say("You lay about you with {your}, which was not made for it.", *weapon);
}

/// Returns whether a demon's blow has brought another demon instead.
bool calls_demon(Play& play) {
    const SpeciesInfo& form = play.hero().species();
    if (!form.is(Trait::demon) || form.is_foocubus() || form.id == Species::balrog ||
        play.in_use(Slot::weapon) != nullptr || !play.dice.chance(1, 13))
        return false;
    const std::optional<Species> kind = play.dice.chance(1, 6) ? random_demon(play, play.you.alignment) : form.id;
    play.say("Your blow tears the air, and something comes through to help.");
    if (Body* helper = kind ? summon_near(play, *kind, play.hero().at) : nullptr) tame(play, *helper);
    return true;
}

/// Cleaver sweeps through the squares to either side of its target.
void cleave(Play& play, Point at, Item& axe) {
    const auto facing =
        static_cast<std::size_t>(std::ranges::find(compass_points, at - play.hero().at) - compass_points.begin());
    for (const std::size_t turn : {7U, 0U, 1U}) {
        const Point square = play.hero().at + compass_points[(facing + turn) % compass_points.size()];
        if (Body* target = play.level.body_at(square); target != nullptr && axe.exists())
            swing_at(play, *target, &axe, square);
    }
}

void tell_of_natural_hit(Play& play, const Body& monster, const Attack& attack) {
    if (passes_through(attack, monster)) return play.say("Your blow meets nothing solid in {the}.", monster);
    const bool plain = is_any_of(attack.strike, Strike::claw, Strike::weapon, Strike::tentacle);
    play.say("You {} {1:the}.", plain ? "hit" : name_of(attack.strike), monster);
}

void try_to_engulf(Play& play, Body& monster, const Attack& attack) {
    if (monster.species().size >= Size::huge) return;
    const bool hit = play.dice.chance(accuracy_against(play, monster, nullptr) - 1, 20);
    if (hit) engulf(play, play.hero(), monster, attack);
    else play.say("You miss {the}.", monster);
    retaliate(play, monster, play.hero(), hit, nullptr);
}

/// Returns whether it hit.
bool use_natural_attack(Play& play, Body& monster, const Attack& attack, bool sure) {
    const bool hit = sure || play.dice.chance(accuracy_against(play, monster, nullptr) - 1, 20);
    if (hit && calls_demon(play)) return true;
    if (hit) tell_of_natural_hit(play, monster, attack);
    else play.say("You miss {the}.", monster);
    if (hit) land_attack(play, play.hero(), monster, attack, nullptr);
    if (hit && petrifies(monster.form) && !is_covered(play.hero(), attack.strike, nullptr))
        petrify(play, play.hero(), {.by = &monster});
    if (monster.exists()) provoke(play, monster);
    retaliate(play, monster, play.hero(), hit, nullptr);
    return hit;
}

/// Every other blow is with the spare weapon, if a hand is free for it.
Item* weapon_for_blow(Play& play, int earlier_blows) {
    Item* spare = play.in_slot(Slot::spare_weapon);
    const bool alternates = earlier_blows % 2 == 1 && spare != nullptr && is_melee_weapon(*spare) &&
                            !spare->type().is(ItemTrait::two_handed) && play.in_use(Slot::shield) == nullptr;
    return alternates ? spare : play.in_slot(Slot::weapon);
}

void attack_in_form(Play& play, Body& monster, Point at) {
    const SpeciesInfo& form = play.hero().species();
    int weapon_blows = 0;
    int hits_in_a_row = 0;
    for (const Attack& attack : form.attacks) {
        if (!is_still_at(play, monster, at) || play.hero().form != form.id) return;
        Item* weapon = weapon_for_blow(play, weapon_blows);
        const bool armed = attack.strike == Strike::weapon || (weapon != nullptr && weapon_blows == 0 &&
                                                               is_any_of(attack.strike, Strike::claw, Strike::touch));
        const bool hug = attack.strike == Strike::hug;
        bool hit = false;
        if (attack.strike == Strike::explode) return explode_at(play, play.hero(), monster, attack);
        if (attack.strike == Strike::engulf) try_to_engulf(play, monster, attack);
        if (armed) hit = swing_at(play, monster, weapon, at);
        else if (is_close_attack(attack) && (!hug || hits_in_a_row >= 2))
            hit = use_natural_attack(play, monster, attack, hug);
        if (armed && hit && monster.exists() && attack.harm != Harm::physical)
            add_harm_to_weapon_blow(play, monster, attack);
        weapon_blows += armed ? 1 : 0;
        hits_in_a_row = hit ? hits_in_a_row + 1 : 0;
    }
}

}  // namespace

void hero_attacks(Play& play, Body& monster, Point at) {
    digest(play);
    if (!play.hero().can_act()) return;
    tell_of_unfit_weapon(play);
    keep_code_of_honour(play, monster);
    exercise(play, Attribute::strength);
    if (!play.rules.lasting_elbereth || !play.hero().has(Property::levitation)) scuff(play, play.hero().at, 3);
    Item* weapon = play.in_slot(Slot::weapon);
    if (play.game.polymorphed()) return attack_in_form(play, monster, at);
    if (weapon != nullptr && weapon->artifact == Artifact::cleaver && !play.you.two_weapons && !play.you.held_by)
        return cleave(play, at, *weapon);
    const bool double_punch = punches_twice(play);
    swing_at(play, monster, weapon, at, double_punch || play.you.two_weapons);
    review_gear(play);
    if ((double_punch || play.you.two_weapons) && is_still_at(play, monster, at))
        swing_at(play, monster, double_punch ? nullptr : play.in_slot(Slot::spare_weapon), at, true);
}

void kick_in_form(Play& play, Body& monster) {
    const SpeciesInfo& form = play.hero().species();
    for (const Attack& attack : form.attacks) {
        if (!monster.exists() || !play.hero().can_act() || play.hero().form != form.id) return;
        if (attack.strike == Strike::kick) use_natural_attack(play, monster, attack, false);
    }
}

void keep_code_of_honour(Play& play, const Body& monster) {
    if (play.you.alignment_record <= -10) return;
    const bool defenceless = !monster.can_act() || (monster.is(Mood::fleeing) && !monster.is(Mood::wanted));
    if (play.you.role == Role::knight && play.you.alignment == Alignment::lawful && defenceless)
        play.say("That was unworthy of a knight.");
    else if (play.you.role == Role::samurai && !monster.hostile())
        play.say("There is no honour in striking the innocent.");
    else return;
    change_alignment_record(play, -1);
}

void touch_with(Play& play, const Body& monster, Slot protection) {
    if (petrifies(monster.form) && !play.hero().equipment[protection]) petrify(play, play.hero(), {.by = &monster});
}

}  // namespace naiad
