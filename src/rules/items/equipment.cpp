#include "rules/items/equipment.hpp"

#include <utility>
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/items/artifact_touch.hpp"
#include "rules/items/gear.hpp"
#include "rules/monsters/avengers.hpp"
#include "world/play/blunders.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/fit.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// Says why if the answer is yes, and so gives the curse away.
bool weapon_is_stuck(Play& play) {
    Item* weapon = play.in_slot(Slot::weapon);
    if (weapon == nullptr || !is_welded(*weapon)) return false;
    weapon->known.add(Known::beatitude);
    play.say("{Your} {~are} welded to your hand!", *weapon);
    return true;
}

bool both_hands_stuck(Play& play) {
    const Item* weapon = play.in_use(Slot::weapon);
    return weapon != nullptr && weapon->type().is(ItemTrait::two_handed) && weapon_is_stuck(play);
}

bool is_covered(Play& play, Slot slot) {
    const Item* cover = is_any_of(slot, Slot::suit, Slot::shirt) ? play.in_slot(Slot::cloak) : nullptr;
    if (cover == nullptr && slot == Slot::shirt) cover = play.in_slot(Slot::suit);
    if (cover != nullptr) play.say("{Your} is in the way.", *cover);
    return cover != nullptr;
}

bool is_hindered_by(Play& play, std::string_view reason) {
    play.say("{}", reason);
    return true;
}

/// Whether anything keeps the hero from reaching a slot. It says what.
bool is_out_of_reach(Play& play, Slot slot) {
    const bool on_hands = is_any_of(slot, Slot::gloves, Slot::left_ring, Slot::right_ring);
    if (on_hands && play.hero().has(Property::slippery_fingers) &&
        (slot == Slot::gloves || play.in_use(Slot::gloves) != nullptr))
        return is_hindered_by(play, "You cannot get a grip on gloves with those fingers.");
    if (on_hands && play.hero().is(Trait::limbless)) return is_hindered_by(play, "You have no fingers.");
    if (const Trap* trap = play.level.trap_at(play.hero().at);
        slot == Slot::boots && play.hero().stuck_turns > 0 && trap != nullptr && trap->kind == TrapKind::bear)
        return is_hindered_by(play, "Your foot is trapped!");
    if (slot == Slot::gloves) return weapon_is_stuck(play);
    if (is_any_of(slot, Slot::suit, Slot::shirt)) return both_hands_stuck(play);
    if (!is_any_of(slot, Slot::left_ring, Slot::right_ring)) return false;
    if (Item* gloves = play.in_slot(Slot::gloves); gloves != nullptr && gloves->cursed()) {
        gloves->known.add(Known::beatitude);
        play.say("Your gloves will not come off your fingers.");
        return true;
    }
    return slot == Slot::right_ring ? weapon_is_stuck(play) : both_hands_stuck(play);
}

/// `Slot::none` if the player thinks better of it.
Slot choose_finger(Play& play) {
    if (play.in_use(Slot::left_ring) != nullptr) return Slot::right_ring;
    if (play.in_use(Slot::right_ring) != nullptr) return Slot::left_ring;
    const char hand = play.ask_key("Which ring-finger, Right or Left?", "rl", 0);
    if (hand == 'r') return Slot::right_ring;
    return hand == 'l' ? Slot::left_ring : Slot::none;
}

bool has_place_for(Play& play, const Item& item, Slot slot) {
    if (const std::string_view why = misfit(play.rules, play.hero().species(), item, slot); !why.empty())
        return play.refuse("{}", why);
    if (slot == Slot::shield && play.you.two_weapons)
        return play.refuse("With a weapon in each hand, you have no arm for a shield.");
    if (const Item* worn = play.in_use(slot)) {
        if (worn->item_class() == ItemClass::ring) play.say("You have no ring-finger free.");
        else play.say("You are already wearing {a}.", *worn);
        return false;
    }
    const Item* weapon = play.in_use(Slot::weapon);
    if (slot == Slot::shield && weapon != nullptr && weapon->type().is(ItemTrait::two_handed)) {
        play.say("You need both hands for {your}.", *weapon);
        return false;
    }
    return !is_covered(play, slot) && !is_out_of_reach(play, slot);
}

void reverse_alignment(Play& play) {
    Hero& you = play.you;
    play.say("Your mind turns itself inside out.");
    you.alignment_under_helm = you.alignment;
    if (you.alignment == Alignment::neutral)
        you.alignment = play.dice.chance(1, 2) ? Alignment::lawful : Alignment::chaotic;
    else you.alignment = you.alignment == Alignment::lawful ? Alignment::chaotic : Alignment::lawful;
    you.set_alignment_record(0);
    you.lose_protection();
    call_erinyes(play);
}

/// No hero turns coat on the Quest.
bool is_refused_on_quest(Play& play, const Item& item) {
    if (item.kind != helm_of_opposite_alignment || play.level.branch != Branch::quest) return false;
    play.say("Your purpose wavers, and you snatch the helm off again.  Your god has noticed.");
    play.you.lose_protection();
    discover(play, item);
    return true;
}

/// Nothing to see is a clue only to a hero who could have seen it.
bool would_notice_any_ring(Play& play, const PropertySet& before) {
    return play.hero().blocked().empty() &&
           !before.has_any({Property::blindness, Property::levitation, Property::invisibility});
}

void put_on(Play& play, Item& item, Slot slot) {
    Body& hero = play.hero();
    const PropertySet before = hero.properties();
    play.level.set_slot(item, slot);
    if (item.item_class() == ItemClass::armor)
        play.say("You are now wearing {}.", short_name(perceive(play.game, item), Article::a));
    else tell_of_letter(play, item);
    if (item.kind == amulet_of_change) {
        if (change_sex(play)) play.game.discoveries.identified.add(item.kind);
        play.say("The amulet disintegrates!");
        return play.level.destroy(item);
    }
    if (slot == Slot::amulet) review_throat(play);
    if (item.kind == ring_of_mood)
        play.say("The stone turns {}.",
                 play.you.alignment_record >= 0 && play.you.divine_anger == 0 ? "a calm blue" : "a stormy black");
    if (item.type().confers.has(Property::restful_sleep)) hero.set_timer(Property::restful_sleep, play.detail.die(100));
    if (item.kind == amulet_of_unchanging) hero.set_timer(Property::sliming, 0);
    if (is_any_of(item.kind, dunce_cap, helm_of_opposite_alignment)) item.beatitude = Beatitude::cursed;
    if (item.kind == helm_of_opposite_alignment) reverse_alignment(play);
    if (item.item_class() == ItemClass::armor || gives_itself_away(item)) item.known.add(Known::number);
    if (is_any_of(item.kind, blindfold, towel) && !before.has(Property::blindness)) play.say("All is dark.");
    const bool noticed = react_to_change(play, hero, before);
    if ((noticed || gives_itself_away(item)) && item.known.has(Known::looks))
        play.game.discoveries.identified.add(item.kind);
    else if (item.item_class() == ItemClass::ring && would_notice_any_ring(play, before))
        note_effect(play, item, Effect::idle_ring);
}

}  // namespace

bool gives_itself_away(const Item& item) {
    if (is_any_of(item.kind, gauntlets_of_power, elven_boots, elven_cloak, ring_of_stealth, cloak_of_protection,
                  cloak_of_displacement, cornuthaum, helm_of_opposite_alignment)) {
        return true;
    }
    return item.enchantment != 0 && shows_its_bonus(item.kind);
}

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
    if (slot == Slot::none || !has_place_for(play, item, slot)) return false;
    if (!dares_to_wear(play, item)) return false;
    if (is_refused_on_quest(play, item)) return true;
    if (!can_handle(play, item)) return true;
    if (item.item_class() == ItemClass::armor && item.type().delay > 1) {
        play.you.activity = {.task = Task::dress, .moves_left = item.type().delay - 1, .item = item.id};
    } else {
        put_on(play, item, slot);
    }
    return true;
}

void finish_dressing(Play& play, Item& item) {
    play.say("You finish your dressing maneuver.");
    // The hero may have changed shape meanwhile.
    if (misfit(play.rules, play.hero().species(), item, item.type().slot).empty()) put_on(play, item, item.type().slot);
}

bool take_off(Play& play, Item& item) {
    if (!item.worn()) {
        play.say("You do not have that on.");
        return false;
    }
    if (is_covered(play, item.slot) || is_out_of_reach(play, item.slot)) return false;
    if (item.cursed()) {
        item.known.add(Known::beatitude);
        play.say("You can't.  It is cursed.");
        return false;
    }
    if (!dares_to_take_off(play, item)) return false;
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
    if (item.item_class() == ItemClass::armor && item.type().delay > 1) play.say("You finish taking off {your}.", item);
    else if (play.game.settings.verbose) play.say("You were wearing {}.", seen);
    unequip(play, item);
}

bool wield(Play& play, Item* item) {
    Item* held = play.in_slot(Slot::weapon);
    if (item == held) {
        play.say("{}", item == nullptr ? "You are already empty handed." : "You are already wielding that!");
        return false;
    }
    if (weapon_is_stuck(play)) return false;
    play.you.knacks.add(Knack::new_weapon);
    play.you.last_sensed = 0;
    if (item == nullptr) {
        unequip(play, *held);
        play.say("You are empty handed.");
        return true;
    }
    if (item->worn() || (item->type().is(ItemTrait::two_handed) && play.in_use(Slot::shield) != nullptr)) {
        play.say("{}", item->worn() ? "You cannot wield what you are wearing."
                                    : "You cannot wield a two-handed weapon while wearing a shield.");
        return false;
    }
    if (!play.hero().species().can_hold_things())
        return play.refuse("Don't be ridiculous: you have nothing to hold it with.");
    if (!dares_to_touch(play, *item)) return false;
    if (!can_handle(play, *item)) return true;
    // One whose life is saved has not taken it up.
    const int deaths = play.you.deaths;
    touch_corpse(play, *item);
    if (play.you.deaths > deaths) return true;
    const PropertySet before = play.hero().properties();
    play.you.two_weapons = false;
    play.level.set_slot(*item, Slot::weapon);
    react_to_change(play, play.hero(), before);
    if (is_welded(*item)) {
        item->known.add(Known::beatitude);
        play.say("{The} {~weld} fast to your hand!", *item);
    }
    tell_of_letter(play, *item);
    let_artifact_speak(play, *item);
    return true;
}

bool wield_and_keep_spare(Play& play, Item* item) {
    Item* held = play.in_slot(Slot::weapon);
    if (!wield(play, item)) return false;
    if (held != nullptr && held->slot == Slot::none && is_carried(play, *held)) {
        play.level.set_slot(*held, Slot::spare_weapon);
        tell_of_letter(play, *held);
    }
    return true;
}

bool change_weapon(Play& play, Item* item) {
    if (item != nullptr && item->slot == Slot::spare_weapon) return swap_weapons(play);
    return play.game.settings.pushes_weapon ? wield_and_keep_spare(play, item) : wield(play, item);
}

bool swap_weapons(Play& play) {
    const bool had_two = play.you.two_weapons;
    if (!wield_and_keep_spare(play, play.in_slot(Slot::spare_weapon))) return false;
    if (had_two && !play.you.two_weapons) toggle_two_weapons(play);
    return true;
}

bool is_under_cover(Play& play, const Item& item) {
    if (!is_any_of(item.slot, Slot::left_ring, Slot::right_ring)) return is_covered(play, item.slot);
    return play.in_use(Slot::gloves) != nullptr && is_hindered_by(play, "Your gloves are in the way.");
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
    if (item.kind == leash && item.is(ItemFlag::attached)) return play.refuse("The leash is tied around your hand.");
    return item.slot != Slot::weapon || !weapon_is_stuck(play);
}

bool fill_quiver(Play& play, Item* item) {
    if (item == nullptr) {
        if (Item* ready = play.in_slot(Slot::quiver)) play.level.set_slot(*ready, Slot::none);
        play.say("You empty your quiver.");
    } else if (item->worn()) {
        play.say("You cannot ready what you are wearing.");
    } else if (item->slot != Slot::weapon || !weapon_is_stuck(play)) {
        unequip(play, *item);
        play.level.set_slot(*item, Slot::quiver);
        tell_of_letter(play, *item);
    }
    return false;
}

bool toggle_two_weapons(Play& play) {
    if (std::exchange(play.you.two_weapons, false)) return play.refuse("You fight with one weapon again.");
    Item* second = play.in_slot(Slot::spare_weapon);
    const auto suits = [](const Item* item) {
        return item != nullptr && item->type().is_weapon_or_weapon_tool() && !item->type().is(ItemTrait::two_handed);
    };
    if (highest_proficiency(play.you.role, Skill::two_weapons) == Proficiency::unskilled)
        return play.refuse("You have not the training to use two weapons at once.");
    if (!suits(play.in_slot(Slot::weapon)) || !suits(second))
        return play.refuse("You need a one-handed weapon in hand, and another as the spare.");
    if (play.in_use(Slot::shield) != nullptr)
        return play.refuse("Your shield takes the hand that a second weapon needs.");
    if (second->artifact != Artifact::none) return play.refuse("{Your} will not be second to another weapon!", *second);
    if (second->cursed() || play.hero().has(Property::slippery_fingers)) {
        play.say("{Your} {~slip} from your hand!", *second);
        let_fall(play, *second);
        return true;
    }
    play.say("You take a weapon in each hand.");
    play.you.two_weapons = true;
    return !play.dice.chance(attribute(play.game, Attribute::dexterity), 20);
}

void slip_from_fingers(Play& play) {
    const bool sheds_all = play.rules.grease_sheds_cursed_things;
    if (sheds_all && play.in_use(Slot::gloves) != nullptr) {
        play.say("Your gloves slip off.");
        let_fall(play, *play.in_slot(Slot::gloves));
    }
    for (const Slot slot : {Slot::left_ring, Slot::right_ring, Slot::spare_weapon, Slot::weapon}) {
        Item* item = play.in_slot(slot);
        if (item == nullptr || (item->cursed() && !sheds_all) ||
            (item->worn() && play.in_use(Slot::gloves) != nullptr) ||
            (slot == Slot::spare_weapon && !play.you.two_weapons))
            continue;
        play.say("{Your} {~slip} from your fingers.", *item);
        let_fall(play, *item);
    }
}

}  // namespace naiad
