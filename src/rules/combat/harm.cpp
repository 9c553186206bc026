#include "rules/combat/harm.hpp"

#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/artifact_blows.hpp"
#include "rules/combat/blow.hpp"
#include "rules/combat/knockback.hpp"
#include "rules/combat/seduction.hpp"
#include "rules/combat/theft.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/elements.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/magic/amnesia.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/learning.hpp"
#include "world/make/monster_maker.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void burn_up(Blow& blow) {
    blow.tell("{The} {~go} up in flames!");
    hurt(blow.play, blow.target, blow.target.hit_points,
         {.by = &blow.attacker, .told = true, .leaves_no_corpse = true});
    blow.damage = 0;
}

void elemental(Blow& blow, Phrase<1> phrase) {
    const Harm element = blow.attack.harm;
    const bool strikes = blow.takes_hold();
    if (strikes) blow.tell(phrase);
    if (strikes) put_to_the_test(blow.play, blow.target, resistance_to(element));
    if (strikes) spoil_by_level(blow, element);
    const bool kindles =
        strikes && element == Harm::fire && is_any_of(blow.target.form, Species::paper_golem, Species::straw_golem);
    if (kindles && blow.target.exists()) return burn_up(blow);
    if (strikes && blow.target.has(resistance_to(element))) {
        blow.tell("It does {the} no harm.");
        stir_golem(blow.play, blow.target, element, blow.damage);
    }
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
           (helm != nullptr && game.appearances[helm->kind] == appearance::visored);
}

void afflict(Blow& blow, Property trouble, Phrase<1> phrase) {
    if (!blow.target.has(trouble)) blow.tell(phrase);
    blow.target.extend_timer(trouble, blow.damage);
}

void lull(Blow& blow) {
    if (!blow.target.can_act() || !blow.takes_hold(1, blow.target.is_hero() ? 5 : 1) ||
        blow.target.has(Property::sleep_resistance))
        return;
    blow.tell("{The} {~are} put to sleep!");
    put_to_sleep(blow.play, blow.target, blow.play.dice.die(10));
}

void freeze(Blow& blow) {
    if (!blow.target.can_act() || !blow.takes_hold(1, blow.is_between_monsters() ? 1 : 3)) return;
    if (blow.target.has(Property::free_action)) return blow.tell("{The} {~go} rigid for an instant.");
    blow.tell("{The} {~are} frozen in place!");
    paralyse(blow.play, blow.target, blow.play.dice.die(10));
}

void eat_away(Blow& blow, Erosion erosion) {
    if (blow.cancelled()) return;
    using enum Species;
    const Species form = blow.target.form;
    if (erosion == Erosion::rust ? form == iron_golem
                                 : erosion == Erosion::rot && is_any_of(form, wood_golem, leather_golem)) {
        blow.tell("{The} {~crumble} away!");
        blow.damage = blow.target.hit_points;
        return;
    }
    erode_armor(blow.play, blow.target, erosion);
    if (!blow.target.is_hero()) blow.damage = 0;
}

/// Against the hero it is the hiss that counts, and mostly comes to nothing.
void turn_to_stone(Blow& blow) {
    if (blow.attacker.is(Mood::cancelled)) return;
    if (blow.target.is_hero()) {
        if (!blow.play.dice.chance(1, 3)) return;
        blow.play.hear("You hear {the's} hissing!", blow.attacker);
        const auto is_lizard = [](const Item& item) { return item.species == Species::lizard; };
        const bool ill_omened =
            blow.play.game.omens.has(Omen::new_moon) &&
            (!blow.play.rules.lizard_wards_off_new_moon || blow.play.pack().find(is_lizard) == nullptr);
        if (!ill_omened && !blow.play.dice.chance(1, 10)) return;
    }
    begin_stoning(blow.play, blow.target, {.by = &blow.attacker});
}

void eat_hero_brain(Blow& blow) {
    Play& play = blow.play;
    if (play.you.attributes[Attribute::intelligence] <= 3)
        kill(play, blow.target, {.what = "brainlessness", .final = true});
    change_attribute(play, Attribute::intelligence, -play.dice.die(2));
    lose_memories_to_feeding(play);
}

void eat_brain(Blow& blow) {
    Play& play = blow.play;
    Body& target = blow.target;
    Item* helm = play.level.equipped(target, Slot::helm);
    if (target.is(Trait::headless) || (helm != nullptr && (gives_no_grip(blow, *helm) || play.dice.chance(7, 8)))) {
        blow.damage = target.is_hero() ? blow.damage : 0;
        return;
    }
    if (!target.is_hero() && (target.is(Trait::mindless) || target.species().is_ghostly()))
        return blow.tell("{The} has no brain worth the eating.");
    blow.tell("{The's} brain is eaten!");
    if (target.is_hero()) return eat_hero_brain(blow);
    blow.damage += play.dice.die(10);
    if (!blow.attacker.is_hero()) return;
    change_nutrition(play, play.detail.die(30));
    int& intelligence = play.you.attributes[Attribute::intelligence];
    intelligence = std::max(
        intelligence, std::min(intelligence + play.detail.die(4), play.you.peak_attributes[Attribute::intelligence]));
}

/// It never kills, since it is only a push.
void knock_elsewhere(Blow& blow) {
    if (!blow.takes_hold()) return;
    teleport(blow.play, blow.target);
    blow.damage = std::min(blow.damage, blow.target.hit_points - 1);
}

void remould(Blow& blow) {
    Body& target = blow.target;
    if (!blow.takes_hold() || target.properties().has_any({Property::magic_resistance, Property::unchanging})) return;
    if (!target.is_hero() && resists(blow.play, target, wand_potency)) return;
    // The wound goes with the flesh that took it.
    blow.damage = 0;
    if (target.is_hero()) polymorph_hero(blow.play);
    else polymorph_monster(blow.play, target);
}

/// For a hero whose form sticks, wraps or hugs.
void take_hold_of(Blow& blow) {
    Play& play = blow.play;
    Body& prey = blow.target;
    const bool wraps = blow.attack.harm == Harm::wrap_drown;
    if (prey.species().sticks() || play.you.engulfed()) return;
    if (play.you.held_by != prey.id && (!wraps || play.dice.chance(1, 10))) {
        play.say("You take hold of {the}.", prey);
        play.you.be_held_by(prey);
    } else if (wraps && play.you.held_by == prey.id && is_water(play.level.terrain(blow.attacker.at)) &&
               !prey.species().traits.has_any({Trait::swims, Trait::amphibious, Trait::breathless})) {
        play.say("You drag {the} under.", prey);
        blow.damage = prey.hit_points;
    }
}

/// What the blow's dice come to, before anything special.
int roll_plain_damage(Play& play, const Body& attacker, const Body& target, const Attack& attack) {
    const bool witching = target.is_hero() && play.game.omens.has(Omen::midnight) &&
                          (attacker.is(Trait::undead) || attacker.is_shifted_vampire());
    if (passes_through(attack, target)) return 0;
    return play.detail.roll(attack.damage.count * (witching ? 2 : 1) * home_advantage(play.game, attacker),
                            attack.damage.sides);
}

int soften_blow(Blow& blow) {
    Play& play = blow.play;
    const Body& target = blow.target;
    // A purple worm would rather swallow a shrieker.
    if (blow.attacker.form == Species::purple_worm && target.form == Species::shrieker)
        return std::min(blow.damage, target.hit_points - 1);
    if (!target.is_hero()) return blow.damage;
    // The hero's armor below 0 also softens blows.
    const int armor = armor_class(play.game, target);
    const int damage = armor < 0 ? std::max(1, blow.damage - play.dice.die(-armor)) : blow.damage;
    const Item* helm = play.in_use(Slot::helm);
    const bool hallowed = play.you.role == Role::priest && helm != nullptr &&
                          helm->artifact == Artifact::mitre_of_holiness && blow.attacker.species().hates_holiness();
    return hallowed && !target.has(Property::half_physical_damage) ? (damage + 1) / 2 : softened(target, damage);
}

void drain_life(Blow& blow) {
    if (blow.target.has(Property::drain_resistance) || !blow.takes_hold(1, 3)) return;
    if (!blow.target.is_hero()) blow.damage = 0;
    lose_level(blow.play, blow.target, {.by = &blow.attacker});
}

void blind_target(Blow& blow) {
    if (!shields_eyes(blow.play.game, blow.target)) afflict(blow, Property::blindness, "{The} {~are} blinded!");
    blow.damage = 0;
}

void make_advances(Blow& blow) {
    if (blow.cancelled() || !blow.target.is_hero()) steal_item(blow.play, blow.attacker, blow.target);
    else seduce(blow.play, blow.attacker);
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
        case Harm::blind: return blind_target(blow);
        case Harm::confuse:
            if (!blow.cancelled() && blow.attacker.cooldown == 0) confuse_monster(play, target);
            return;
        case Harm::stun:
            if (!blow.cancelled()) stun(play, target, blow.damage);
            return;
        case Harm::slow:
            if (blow.takes_hold(1, target.is_hero() ? 4 : 1)) slow_down(play, target);
            return;
        case Harm::seduce: return make_advances(blow);
        case Harm::drain_level: return drain_life(blow);
        case Harm::teleport: return knock_elsewhere(blow);
        case Harm::polymorph: return remould(blow);
        case Harm::petrify: return turn_to_stone(blow);
        case Harm::slime:
            if (blow.takes_hold(1, target.is_hero() ? 1 : 4)) begin_sliming(play, target, {.by = &blow.attacker});
            return;
        case Harm::eat_brain: return eat_brain(blow);

        case Harm::physical:
            if (blow.attacker.is_hero() && blow.attack.strike == Strike::hug) take_hold_of(blow);
            return;
        case Harm::stick:
        case Harm::wrap_drown:
            if (blow.attacker.is_hero()) take_hold_of(blow);
            return;
        case Harm::steal_intrinsic:
            if (play.game.omens.has(Omen::night) && !blow.cancelled() && play.dice.chance(1, 10))
                target.moods.add(Mood::cancelled);
            return;
        // These do only their damage to a monster, or never come by a blow.
        case Harm::cleric_spell:
        case Harm::death:
        case Harm::digest:
        case Harm::disease:
        case Harm::disenchant:
        case Harm::disintegration:
        case Harm::drain_energy:
        case Harm::famine:
        case Harm::hallucinate:
        case Harm::heal:
        case Harm::lycanthropy:
        case Harm::mage_spell:
        case Harm::magic_missile:
        case Harm::pestilence:
        case Harm::random_breath:
        case Harm::steal_amulet:
        case Harm::wound_legs: return;
    }
}

}  // namespace

bool land_attack(Play& play, Body& attacker, Body& target, const Attack& attack, const Item* weapon) {
    Blow blow{.play = play,
              .attacker = attacker,
              .target = target,
              .attack = attack,
              .damage = roll_plain_damage(play, attacker, target, attack)};
    const bool weapon_counts = weapon != nullptr && attack.harm == Harm::physical;
    if (weapon_counts) blow.damage += roll_edge_damage(play, *weapon, target);
    if (weapon_counts && wears(play.level, attacker, Slot::gloves, ItemKind::gauntlets_of_power))
        blow.damage += play.detail.between(3, 6);
    const int bane = weapon_counts ? roll_bane_damage(play, *weapon, target) : 0;
    if (weapon != nullptr && weapon->is_petrifying_corpse()) begin_stoning(play, target, {.by = &attacker});
    if (weapon != nullptr && weapon->artifact != Artifact::none)
        blow.damage = strike_with_artifact(play, attacker, *weapon, target, blow.damage, play.dice.die(20));
    if (!target.exists()) return true;
    blow.damage += bane;
    add_special_harm(blow);
    if (blow.damage > 0 && target.exists()) hurt(play, target, soften_blow(blow), {.by = &attacker, .weapon = weapon});
    // The blow may have taken more from the maximum than the armor let through.
    target.hit_points = std::min(target.hit_points, target.max_hit_points);
    if (attack.harm == Harm::physical && blow.damage > 0)
        maybe_knock_back(play, attacker, target, attack.strike, weapon);
    if (!target.exists() && attacker.exists() && !attacker.is_hero()) grow_by_killing(play, attacker, target);
    return blow.damage > 0;
}

void spoil_by_level(Blow& blow, Harm element) {
    const auto maybe = [&](ItemClass item_class, int out_of) {
        if (blow.target.exists() && blow.target.pack && blow.play.dice.chance(blow.attacker.level, out_of))
            spoil_class(blow.play, blow.target, element, item_class);
    };
    if (element == Harm::fire) end_condition(blow.play, blow.target, Property::sliming);
    if (blow.play.rules.elements_reach_few_stacks) {
        if (blow.target.exists() && blow.play.dice.chance(blow.attacker.level, 20))
            spoil_pack(blow.play, blow.target, element, blow.damage);
        return;
    }
    if (element == Harm::fire) {
        maybe(ItemClass::scroll, 20);
        maybe(ItemClass::spellbook, 25);
    }
    maybe(element == Harm::shock ? ItemClass::wand : ItemClass::potion, 20);
    if (element == Harm::shock) maybe(ItemClass::ring, 20);
}

void add_harm_to_weapon_blow(Play& play, Body& target, const Attack& attack) {
    Blow blow{.play = play,
              .attacker = play.hero(),
              .target = target,
              .attack = attack,
              .damage = play.detail.roll(attack.damage)};
    add_special_harm(blow);
    if (blow.damage > 0 && target.exists()) hurt(play, target, blow.damage, blow.cause());
}

bool is_covered(const Body& attacker, Strike strike, const Item* weapon) {
    const auto wears_any = [&](Slot slot) { return static_cast<bool>(attacker.equipment[slot]); };
    if (is_any_of(strike, Strike::claw, Strike::touch, Strike::weapon))
        return weapon != nullptr || wears_any(Slot::gloves);
    if (strike == Strike::hug) return wears_any(Slot::cloak) && wears_any(Slot::gloves);
    return (strike == Strike::kick && wears_any(Slot::boots)) || (strike == Strike::butt && wears_any(Slot::helm));
}

}  // namespace naiad
