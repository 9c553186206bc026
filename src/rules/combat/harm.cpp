#include "rules/combat/harm.hpp"

#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/artifact_blows.hpp"
#include "rules/combat/blow.hpp"
#include "rules/combat/seduction.hpp"
#include "rules/combat/special_attacks.hpp"
#include "rules/combat/theft.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/elements.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/magic/teleport.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void elemental(Blow& blow, Phrase<1> phrase) {
    const Harm element = blow.attack.harm;
    const bool strikes = blow.takes_hold();
    if (strikes) blow.tell(phrase);
    if (strikes) spoil_by_level(blow, element);
    if (!strikes || blow.target.has(resistance_to(element))) blow.damage = 0;
}

void splash_acid(Blow& blow) {
    const bool strikes = !blow.attacker.is(Mood::cancelled) && (!blow.target.is_hero() || blow.play.dice.chance(1, 3));
    if (strikes) blow.tell("{The} {~are} covered in acid!");
    if (!strikes || blow.target.has(Property::acid_resistance)) blow.damage = 0;
}

void envenom(Blow& blow, Attribute attacked) {
    if (!blow.takes_hold(1, 8)) return;
    const std::string_view source = blow.attack.strike == Strike::weapon ? "weapon" : name_of(blow.attack.strike);
    poison(blow.play, blow.target, {.source = source, .attacked = attacked}, {.by = &blow.attacker});
}

bool shields_eyes(const Game& game, const Body& body) {
    const Item* helm = game.level.equipped(body, Slot::helm);
    return body.equipment[Slot::eyes] || body.is(Trait::eyeless) ||
           (helm != nullptr && looks_of(game, helm->kind).appearance == "visored helmet");
}

void afflict(Blow& blow, Property trouble, Phrase<1> phrase) {
    if (!blow.target.has(trouble)) blow.tell(phrase);
    blow.target.extend_timer(trouble, blow.damage);
}

void lull(Blow& blow) {
    if (!blow.target.can_act() || !blow.takes_hold(1, 5) || blow.target.has(Property::sleep_resistance)) return;
    blow.tell("{The} {~are} put to sleep!");
    put_to_sleep(blow.play, blow.target, blow.play.dice.die(10));
}

void freeze(Blow& blow) {
    if (!blow.target.can_act() || !blow.takes_hold(1, 3) || blow.target.has(Property::free_action)) return;
    blow.tell("{The} {~are} frozen in place!");
    paralyse(blow.play, blow.target, blow.play.dice.die(10));
}

void eat_away(Blow& blow, Erosion erosion) {
    if (blow.cancelled()) return;
    using enum Species;
    const Species form = blow.target.form;
    if (erosion == Erosion::rust ? form == iron_golem
                                 : erosion == Erosion::rot && is_any_of(form, wood_golem, leather_golem))
        blow.damage = blow.target.hit_points;
    else erode_armor(blow.play, blow.target, erosion);
}

/// Against the hero it is the hiss that counts, and mostly comes to nothing.
void turn_to_stone(Blow& blow) {
    if (blow.attacker.is(Mood::cancelled)) return;
    if (blow.target.is_hero()) {
        if (!blow.play.dice.chance(1, 3)) return;
        blow.play.hear("You hear {the's} hissing!", blow.attacker);
        const bool ill_omened = blow.play.game.omens.has(Omen::new_moon) && blow.play.pack().find([](const Item& item) {
            return item.species == Species::lizard;
        }) == nullptr;
        if (!ill_omened && !blow.play.dice.chance(1, 10)) return;
    }
    begin_stoning(blow.play, blow.target, {.by = &blow.attacker});
}

void eat_brain(Blow& blow) {
    Play& play = blow.play;
    Body& target = blow.target;
    if (target.is(Trait::headless) || (target.equipment[Slot::helm] && play.dice.chance(7, 8))) {
        blow.damage = target.is_hero() ? blow.damage : 0;
        return;
    }
    blow.tell("{The's} brain is eaten!");
    if (blow.attacker.is_hero()) change_nutrition(play, play.detail.die(30));
    if (!target.is_hero()) blow.damage += play.dice.die(10);
    else if (play.you.attributes[Attribute::intelligence] <= 3) kill(play, target, {.what = "brainlessness"});
    else change_attribute(play, Attribute::intelligence, -play.dice.die(2));
}

void drain_life(Blow& blow) {
    if (blow.target.has(Property::drain_resistance) || !blow.takes_hold(1, 3)) return;
    if (!blow.target.is_hero()) blow.damage = 0;
    lose_level(blow.play, blow.target, {.by = &blow.attacker});
}

void add_special_harm(Blow& blow) {
    Play& play = blow.play;
    Body& target = blow.target;
    if (target.is_hero() && harm_hero(blow)) return;
    switch (blow.attack.harm) {
        case Harm::fire: return elemental(blow, "{The} {~are} on fire!");
        case Harm::cold: return elemental(blow, "{The} {~are} covered in frost!");
        case Harm::shock: return elemental(blow, "{The} {~get} zapped!");
        case Harm::acid: return splash_acid(blow);
        case Harm::poison_strength: return envenom(blow, Attribute::strength);
        case Harm::poison_dexterity: return envenom(blow, Attribute::dexterity);
        case Harm::poison_constitution: return envenom(blow, Attribute::constitution);
        case Harm::sleep: return lull(blow);
        case Harm::paralyse: return freeze(blow);
        case Harm::rust: return eat_away(blow, Erosion::rust);
        case Harm::corrode: return eat_away(blow, Erosion::corrosion);
        case Harm::decay: return eat_away(blow, Erosion::rot);
        case Harm::steal_gold: return steal_gold(play, blow.attacker, target);
        case Harm::steal_item:
        case Harm::seduce_steal: return steal_item(play, blow.attacker, target);
        case Harm::blind:
            if (!shields_eyes(play.game, target)) afflict(blow, Property::blindness, "{The} {~are} blinded!");
            blow.damage = 0;
            return;
        case Harm::confuse:
            if (!blow.cancelled() && blow.attacker.cooldown == 0) confuse_monster(play, target);
            return;
        case Harm::stun:
            if (!blow.cancelled()) stun(play, target, blow.damage);
            return;
        case Harm::slow:
            if (blow.takes_hold(1, target.is_hero() ? 4 : 1)) slow_down(play, target);
            return;
        case Harm::seduce:
            return blow.cancelled() || !target.is_hero() ? steal_item(play, blow.attacker, target)
                                                         : seduce(play, blow.attacker);
        case Harm::drain_level: return drain_life(blow);
        case Harm::teleport:
            if (blow.takes_hold()) teleport(play, target);
            return;
        case Harm::petrify: return turn_to_stone(blow);
        case Harm::slime:
            if (blow.takes_hold(1, target.is_hero() ? 1 : 4)) begin_sliming(play, target, {.by = &blow.attacker});
            return;
        case Harm::eat_brain: return eat_brain(blow);

        default: return;
    }
}

}  // namespace

void land_attack(Play& play, Body& attacker, Body& target, const Attack& attack, const Item* weapon) {
    Blow blow{.play = play,
              .attacker = attacker,
              .target = target,
              .attack = attack,
              .damage = play.detail.roll(attack.damage)};
    const bool weapon_counts = weapon != nullptr && attack.harm == Harm::physical;
    if (weapon_counts) blow.damage += roll_edge_damage(play, *weapon, target);
    const int bane = weapon_counts ? roll_bane_damage(play, *weapon, target) : 0;
    if (weapon != nullptr && weapon->is_petrifying_corpse()) begin_stoning(play, target, {.by = &attacker});
    if (weapon != nullptr && weapon->artifact != Artifact::none)
        blow.damage = strike_with_artifact(play, attacker, *weapon, target, blow.damage, play.dice.die(20));
    if (!target.exists()) return;
    blow.damage += bane;
    add_special_harm(blow);
    if (blow.damage > 0 && target.exists()) {
        // The hero's armor below 0 also softens blows.
        const int armor = target.is_hero() ? armor_class(play.game, target) : 0;
        if (armor < 0) blow.damage = std::max(1, blow.damage - play.dice.die(-armor));
        hurt(play, target, softened(target, blow.damage), {.by = &attacker});
    }
    // The blow may have taken more from the maximum than the armor let through.
    target.hit_points = std::min(target.hit_points, target.max_hit_points);
    if (!target.exists() && attacker.exists() && !attacker.is_hero()) grow_by_killing(play, attacker, target);
}

void spoil_by_level(Blow& blow, Harm element) {
    const auto maybe = [&](ItemClass item_class, int out_of) {
        if (blow.target.exists() && blow.target.pack && blow.play.dice.chance(blow.attacker.level, out_of))
            spoil_class(blow.play, blow.target, element, item_class);
    };
    if (element == Harm::fire) {
        end_condition(blow.play, blow.target, Property::sliming);
        maybe(ItemClass::scroll, 20);
        maybe(ItemClass::spellbook, 25);
    }
    maybe(element == Harm::shock ? ItemClass::wand : ItemClass::potion, 20);
    if (element == Harm::shock) maybe(ItemClass::ring, 20);
}

}  // namespace naiad
