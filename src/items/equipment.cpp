#include "items/equipment.hpp"

#include "effects/arrival.hpp"
#include "effects/conditions.hpp"
#include "play/inventory.hpp"

namespace naiad {
namespace {

using enum ItemKind;

constexpr int turns_to_strangle = 6;

Item* in_slot(Play& play, Slot slot) { return play.level.equipped(play.hero(), slot); }

/// Says why if the answer is yes, and so gives the curse away.
bool weapon_is_stuck(Play& play) {
    Item* weapon = in_slot(play, Slot::weapon);
    if (weapon == nullptr || !is_welded(*weapon)) return false;
    weapon->known.add(Known::beatitude);
    play.say("{Your} {~are} welded to your hand!", *weapon);
    return true;
}

bool both_hands_stuck(Play& play) {
    const Item* weapon = in_slot(play, Slot::weapon);
    return weapon != nullptr && weapon->type().is(ItemTrait::two_handed) && weapon_is_stuck(play);
}

bool is_covered(Play& play, Slot slot) {
    const Item* cover = is_any_of(slot, Slot::suit, Slot::shirt) ? in_slot(play, Slot::cloak) : nullptr;
    if (cover == nullptr && slot == Slot::shirt) cover = in_slot(play, Slot::suit);
    if (cover != nullptr) play.say("{Your} is in the way.", *cover);
    return cover != nullptr;
}

/// Whether cursed gear keeps the hero from reaching a slot.
bool is_out_of_reach(Play& play, Slot slot) {
    if (slot == Slot::gloves) return weapon_is_stuck(play);
    if (is_any_of(slot, Slot::suit, Slot::shirt)) return both_hands_stuck(play);
    if (!is_any_of(slot, Slot::left_ring, Slot::right_ring)) return false;
    if (Item* gloves = in_slot(play, Slot::gloves); gloves != nullptr && gloves->cursed()) {
        gloves->known.add(Known::beatitude);
        play.say("Your gloves will not come off your fingers.");
        return true;
    }
    return slot == Slot::right_ring ? weapon_is_stuck(play) : both_hands_stuck(play);
}

/// `Slot::none` if the player thinks better of it.
Slot choose_finger(Play& play) {
    if (in_slot(play, Slot::left_ring) != nullptr) return Slot::right_ring;
    if (in_slot(play, Slot::right_ring) != nullptr) return Slot::left_ring;
    const char hand = play.ask_key("Which ring-finger, Right or Left?", "rl", 0);
    if (hand == 'r') return Slot::right_ring;
    return hand == 'l' ? Slot::left_ring : Slot::none;
}

bool has_place_for(Play& play, Slot slot) {
    if (const Item* worn = in_slot(play, slot)) {
        if (worn->item_class() == ItemClass::ring) play.say("You have no ring-finger free.");
        else play.say("You are already wearing {a}.", *worn);
        return false;
    }
    const Item* weapon = in_slot(play, Slot::weapon);
    if (slot == Slot::shield && weapon != nullptr && weapon->type().is(ItemTrait::two_handed)) {
        play.say("You need both hands for {your}.", *weapon);
        return false;
    }
    return !is_covered(play, slot) && !is_out_of_reach(play, slot);
}

void change_sex(Play& play, Item& amulet) {
    Body& hero = play.hero();
    if (!hero.has(Property::unchanging)) {
        hero.gender = hero.gender == Gender::male ? Gender::female : Gender::male;
        play.say("You are suddenly very {}!", hero.gender == Gender::male ? "masculine" : "feminine");
        play.game.discoveries.identified.add(amulet.kind);
    }
    play.say("The amulet disintegrates!");
    play.level.destroy(amulet);
}

/// Whether putting it on shows for certain what it is.
bool gives_itself_away(const Item& item) {
    if (is_any_of(item.kind, gauntlets_of_power, elven_boots, elven_cloak, ring_of_stealth, cloak_of_protection,
                  cloak_of_displacement, dunce_cap)) {
        return true;
    }
    return item.enchantment != 0 && is_any_of(item.kind, gauntlets_of_dexterity, helm_of_brilliance, ring_of_adornment,
                                              ring_of_gain_strength, ring_of_gain_constitution, ring_of_protection);
}

void put_on(Play& play, Item& item, Slot slot) {
    Body& hero = play.hero();
    const PropertySet before = hero.properties();
    play.level.set_slot(item, slot);
    if (item.item_class() == ItemClass::armor)
        play.say("You are now wearing {}.", short_name(perceive(play.game, item), Article::a));
    else tell_of_letter(play, item);
    if (item.kind == amulet_of_change) return change_sex(play, item);
    if (item.kind == amulet_of_strangulation) hero.set_timer(Property::strangulation, turns_to_strangle);
    if (item.kind == dunce_cap) item.beatitude = Beatitude::cursed;
    if (item.item_class() == ItemClass::armor || gives_itself_away(item)) item.known.add(Known::number);
    if (is_any_of(item.kind, blindfold, towel) && !before.has(Property::blindness)) play.say("You can't see any more.");
    const bool noticed = react_to_change(play, hero, before);
    if ((noticed || gives_itself_away(item)) && item.known.has(Known::looks))
        play.game.discoveries.identified.add(item.kind);
}

}  // namespace

Slot wearing_slot(const Item& item) {
    if (item.item_class() == ItemClass::ring || item.kind == meat_ring) return Slot::left_ring;
    if (item.item_class() == ItemClass::amulet) return Slot::amulet;
    return is_eyewear(item.kind) ? Slot::eyes : item.type().slot;
}

bool wear(Play& play, Item& item) {
    Slot slot = wearing_slot(item);
    if (slot == Slot::none || item.worn()) {
        play.say("{}", item.worn() ? "You are already wearing that!" : "That is a silly thing to wear.");
        return false;
    }
    if (item.slot == Slot::weapon && weapon_is_stuck(play)) return false;
    if (slot == Slot::left_ring) slot = choose_finger(play);
    if (slot == Slot::none || !has_place_for(play, slot)) return false;
    if (item.item_class() == ItemClass::armor && item.type().delay > 1) {
        play.you.activity = {.task = Task::dress, .moves_left = item.type().delay - 1, .item = item.id};
    } else {
        put_on(play, item, slot);
    }
    return true;
}

void finish_dressing(Play& play, Item& item) { put_on(play, item, item.type().slot); }

bool take_off(Play& play, Item& item) {
    if (!item.worn()) {
        play.say("You are not wearing that.");
        return false;
    }
    if (is_covered(play, item.slot) || is_out_of_reach(play, item.slot)) return false;
    if (item.cursed()) {
        item.known.add(Known::beatitude);
        play.say("You can't.  It is cursed.");
        return false;
    }
    if (item.item_class() == ItemClass::armor && item.type().delay > 1) {
        play.you.activity = {.task = Task::undress, .moves_left = item.type().delay - 1, .item = item.id};
    } else {
        finish_undressing(play, item);
    }
    return true;
}

void finish_undressing(Play& play, Item& item) {
    SeenItem seen = perceive(play.game, item);
    seen.slot = Slot::none;
    play.say("You were wearing {}.", seen);
    unequip(play, item);
}

bool wield(Play& play, Item* item) {
    Item* held = in_slot(play, Slot::weapon);
    if (item == held) {
        play.say("{}", item == nullptr ? "You are already empty handed." : "You are already wielding that!");
        return false;
    }
    if (weapon_is_stuck(play)) return false;
    if (item == nullptr) {
        unequip(play, *held);
        play.say("You are empty handed.");
        return true;
    }
    if (item->worn() || (item->type().is(ItemTrait::two_handed) && in_slot(play, Slot::shield) != nullptr)) {
        play.say("{}", item->worn() ? "You cannot wield what you are wearing."
                                    : "That takes two hands, and you wear a shield.");
        return false;
    }
    play.level.set_slot(*item, Slot::weapon);
    if (is_welded(*item)) {
        item->known.add(Known::beatitude);
        play.say("{The} {~weld} fast to your hand!", *item);
    }
    tell_of_letter(play, *item);
    return true;
}

bool swap_weapons(Play& play) {
    Item* held = in_slot(play, Slot::weapon);
    if (!wield(play, in_slot(play, Slot::spare_weapon))) return false;
    if (held != nullptr) {
        play.level.set_slot(*held, Slot::spare_weapon);
        tell_of_letter(play, *held);
    }
    return true;
}

bool is_welded(const Item& item) {
    return item.slot == Slot::weapon && item.cursed() &&
           (item.type().is_weapon_or_weapon_tool() || is_any_of(item.kind, heavy_iron_ball, iron_chain, tin_opener));
}

bool can_let_go(Play& play, Item& item) {
    if (item.worn()) {
        play.say("You would have to take that off first.");
        return false;
    }
    if (item.kind == loadstone && item.cursed()) {
        item.known.add(Known::beatitude);
        play.say("The stone clings to you, and will not be put down.");
        return false;
    }
    return item.slot != Slot::weapon || !weapon_is_stuck(play);
}

}  // namespace naiad
