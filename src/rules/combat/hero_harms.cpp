// The harms of monsters' attacks that only the hero can suffer.
#include <algorithm>
#include "lore/words/english.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/blow.hpp"
#include "rules/combat/death_touch.hpp"
#include "rules/food/hunger.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/magic/transmutation.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

void grab(Blow& blow) {
    if (blow.play.you.held_by || blow.target.species().sticks() || slips_free(blow)) return;
    blow.play.say("{The} {1}!", blow.attacker,
                  blow.attack.harm == Harm::wrap_drown ? "swings itself around you" : "grabs you");
    blow.play.you.be_held_by(blow.attacker);
}

void wrap(Blow& blow) {
    Play& play = blow.play;
    const Body& hero = blow.target;
    if (play.you.held_by != blow.attacker.id) {
        if (!blow.cancelled() && !play.you.held_by && play.dice.chance(1, 10)) return grab(blow);
        play.say("{The} brushes past your leg.", blow.attacker);
        blow.damage = 0;
    } else if (is_water(play.level.terrain(blow.attacker.at)) && !hero.has(Property::magical_breathing) &&
               !hero.species().traits.has_any({Trait::swims, Trait::amphibious, Trait::breathless})) {
        play.say("{The} drowns you...", blow.attacker);
        kill(play, blow.target,
             {.what = "the coils of " + culprit(play.game, {.by = &blow.attacker}), .fate = Fate::drowned});
    } else {
        play.say("{The} tightens its coils!", blow.attacker);
    }
}

void prick_legs(Blow& blow) {
    Play& play = blow.play;
    const Item* boots = play.in_use(Slot::boots);
    const bool low_shoes = boots != nullptr && is_any_of(boots->kind, ItemKind::low_boots, ItemKind::iron_shoes);
    const bool shod = boots != nullptr && !(low_shoes && play.dice.chance(1, 2)) && play.dice.chance(4, 5);
    if (blow.cancelled() || shod) {
        play.say("{The} jabs at your feet, to no effect.", blow.attacker);
        blow.damage = 0;
        return;
    }
    play.say("{The} pricks your leg!", blow.attacker);
    wound_legs(play, play.detail.die(60 - attribute(play.game, Attribute::dexterity)));
}

/// A nurse heals only those who have nothing on.
void nurse(Blow& blow) {
    Play& play = blow.play;
    const bool equipped = play.pack().find([](const Item& item) {
        return item.slot == Slot::weapon || (item.worn() && item.item_class() == ItemClass::armor);
    }) != nullptr;
    if (blow.cancelled() || (equipped && play.you.role != Role::healer)) return;
    blow.damage = 0;
    if (equipped) return;
    play.say("It makes you feel better.");
    const bool may_grow =
        blow.target.max_hit_points < 5 * blow.target.level + play.detail.roll(2 * blow.target.level, 10);
    if (play.dice.chance(1, 7) && may_grow) ++blow.target.max_hit_points;
    heal(blow.target, play.dice.die(7));
    cure_sickness(play);
    if (play.dice.chance(1, 91)) return dismiss(play, blow.attacker);
    if (!play.dice.chance(1, 33)) return;
    frighten(play, blow.attacker, play.detail.roll(3, 6));
    teleport_at_random(play, blow.attacker);
}

void steal_intrinsic(Play& play) {
    play.hear("You hear a spiteful little laugh.");
    lose_some_intrinsic(play);
}

void touch_of_death(Blow& blow) {
    Play& play = blow.play;
    Body& hero = blow.target;
    const int roll = play.dice.die(20);
    play.say("{The} reaches out with a deadly touch.", blow.attacker);
    if (hero.is(Trait::undead)) return;
    if (roll <= 5) blow.damage = 0;
    else if (roll > 17 && !hero.has(Property::magic_resistance)) return suffer_death_touch(play);
    // The more that there is to drain, the more it takes.
    int lost = play.detail.below(blow.damage / 2 + 1);
    if (play.game.polymorphed() || hero.max_hit_points > 25 * hero.level) lost = blow.damage;
    else if (hero.max_hit_points > 10 * hero.level) lost += blow.damage / 2;
    else if (hero.max_hit_points > 5 * hero.level) lost += blow.damage / 4;
    hero.max_hit_points = std::max(std::min(hero.level, hero.max_hit_points), hero.max_hit_points - lost);
}

void disenchant(Blow& blow) {
    if (!blow.takes_hold()) return;
    Play& play = blow.play;
    Item* gear = some_armor(play);
    if (gear == nullptr)
        gear = play.in_slot(
            play.dice.pick(std::array{Slot::none, Slot::right_ring, Slot::left_ring, Slot::amulet, Slot::eyes}));
    if (gear != nullptr) drain_item(play, *gear);
}

void confuse(Blow& blow) {
    if (!blow.cancelled() && blow.attacker.cooldown == 0 && blow.play.dice.chance(1, 4)) {
        blow.attacker.cooldown = blow.damage + blow.play.detail.below(6);
        blow.play.say("You are getting confused.");
        extend_condition(blow.play, blow.target, Property::confusion, blow.damage);
    }
    blow.damage = 0;
}

void infect(Blow& blow) {
    Play& play = blow.play;
    const bool warded_off = play.you.lycanthropy || blow.target.has(Property::protection_from_shape_changers) ||
                            wields(play.level, blow.target, Artifact::werebane);
    if (!warded_off && blow.takes_hold(1, 4)) catch_lycanthropy(play, blow.attacker.form);
}

Item* greatest_treasure(Play& play, const Body& thief) {
    using enum ItemKind;
    if (Item* relic = play.pack().find([](const Item& item) { return item.artifact >= Artifact::orb_of_detection; }))
        return relic;
    for (const ItemKind kind : {amulet_of_yendor, bell_of_opening, book_of_the_dead, candelabrum_of_invocation}) {
        Item* treasure = play.pack().find(kind);
        if (treasure == nullptr) continue;
        Item* fake = kind == amulet_of_yendor && thief.form != Species::wizard_of_yendor
                         ? play.pack().find(imitation_amulet)
                         : nullptr;
        return fake != nullptr && play.dice.chance(1, 2) ? fake : treasure;
    }
    return nullptr;
}

void steal_amulet(Blow& blow) {
    Item* prize = blow.play.dice.chance(1, 20) ? greatest_treasure(blow.play, blow.attacker) : nullptr;
    if (prize == nullptr) return;
    blow.play.say("{The} steals {1:the}!", blow.attacker, *prize);
    part_with(blow.play, *prize);
    give(blow.play, blow.attacker, *prize);
    if (blow.attacker.has(Property::teleportitis)) teleport_at_random(blow.play, blow.attacker);
}

}  // namespace

bool gives_no_grip(Blow& blow, Item& gear) {
    if (gear.kind != ItemKind::oilskin_cloak && !gear.is(ItemFlag::greased)) return false;
    if (gear.cursed() && blow.play.dice.chance(1, 3)) return false;
    blow.play.tell_of(blow.target, "{1:The} {1:~get} no grip on {the's} {2}.", blow.attacker,
                      kind_name(perceive(blow.play.game, gear)));
    grease_protects(blow.play, gear);
    return true;
}

bool slips_free(Blow& blow) {
    for (const Slot slot : {Slot::cloak, Slot::suit, Slot::shirt}) {
        Item* coat = blow.play.level.equipped(blow.target, slot);
        if (coat == nullptr) continue;
        if (!gives_no_grip(blow, *coat)) return false;
        blow.damage = 0;
        return true;
    }
    return false;
}

bool harm_hero(Blow& blow) {
    Play& play = blow.play;
    switch (blow.attack.harm) {
        case Harm::physical:
            if (blow.attack.strike == Strike::hug && play.dice.chance(1, 2)) grab(blow);
            break;
        case Harm::stick:
            if (play.you.held_by || blow.target.species().sticks() || !blow.takes_hold()) break;
            play.you.be_held_by(blow.attacker);
            break;
        case Harm::wrap_drown: wrap(blow); break;
        case Harm::wound_legs: prick_legs(blow); break;
        case Harm::heal: nurse(blow); break;
        case Harm::death: touch_of_death(blow); break;
        case Harm::confuse: confuse(blow); break;
        case Harm::lycanthropy: infect(blow); break;
        case Harm::steal_amulet: steal_amulet(blow); break;
        case Harm::famine: change_nutrition(play, -play.detail.between(40, 79)); break;
        case Harm::disease:
        case Harm::pestilence:
            make_sick(play, Sickness::disease, 20 + play.detail.below(attribute(play.game, Attribute::constitution)),
                      culprit(play.game, {.by = &blow.attacker}));
            break;
        case Harm::stun:
            if (blow.cancelled() || !play.dice.chance(1, 4)) break;
            stun(play, blow.target, blow.damage);
            blow.damage /= 2;
            break;
        case Harm::drain_energy:
            if (blow.takes_hold(1, 4)) drain_power(play, blow.damage);
            blow.damage = 0;
            break;
        case Harm::steal_intrinsic:
            if (play.game.omens.has(Omen::night) && !blow.cancelled() && play.dice.chance(1, 10)) steal_intrinsic(play);
            break;
        case Harm::disenchant: disenchant(blow); break;
        default: return false;
    }
    return true;
}

}  // namespace naiad
