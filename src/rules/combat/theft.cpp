#include "rules/combat/theft.hpp"

#include "rules/body/afflictions.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/load.hpp"

namespace naiad {
namespace {

/// What is worn draws the eye.
int allure(const Body& victim, const Item& item) {
    if (item.kind == ItemKind::gold_piece || (item.is(ItemFlag::attached) && item.kind != ItemKind::heavy_iron_ball))
        return 0;
    if (item.slot == Slot::cloak && victim.equipment[Slot::suit]) return 0;  // it is reached by way of the suit
    return item.worn() ? 5 : 1;
}

/// What has to come off before it can.
Item& outermost(Play& play, const Body& victim, Item& item) {
    const auto worn_on = [&](Slot slot) { return play.level.equipped(victim, slot); };
    Item* over = nullptr;
    if (is_any_of(item.slot, Slot::left_ring, Slot::right_ring)) over = worn_on(Slot::gloves);
    if (item.slot == Slot::gloves) over = worn_on(Slot::weapon);
    if (item.slot == Slot::shirt) over = worn_on(Slot::suit);
    if (over == nullptr && is_any_of(item.slot, Slot::suit, Slot::shirt)) over = worn_on(Slot::cloak);
    return over == nullptr ? item : outermost(play, victim, *over);
}

/// Null if there is nothing to take.
Item* choose_loot(Play& play, const Body& thief, const Body& victim) {
    std::vector<Item*> loot;
    for (Item& item : play.level.pack(victim)) {
        const bool sparkles =
            item.kind == ItemKind::ring_of_adornment && item.worn() && !victim.equipment[Slot::gloves];
        if (sparkles && !thief.is(Trait::animal)) return &item;
        if (allure(victim, item) > 0) loot.push_back(&item);
    }
    if (loot.empty()) return nullptr;
    return &outermost(play, victim, *play.dice.weighted(loot, [&](const Item* one) { return allure(victim, *one); }));
}

bool is_charmer(const Body& body) { return body.species().family == Family::nymph || body.species().is_foocubus(); }

/// A monster in a suit is charmed out of all that it has.
void strip(Play& play, Body& victim) {
    play.say("{The} is so charmed as to hand you everything.", victim);
    for (Item* item : snapshot_of(play.level.pack(victim))) {
        if (!item->exists() || item->kind == ItemKind::gold_piece) continue;
        part_with(play, *item);
        if (item->exists()) hand_over(play, *item);
    }
}

/// Returns whether it took the gold that lay under the hero.
bool snatches_gold_underfoot(Play& play, Body& thief, const Item* purse) {
    Item* pile = play.level.pile(play.hero().at).find(ItemKind::gold_piece);
    if (pile == nullptr || (purse != nullptr && pile->count <= purse->count && !play.dice.chance(1, 5))) return false;
    play.say("{The} snatches the gold from between your feet!", thief);
    give(play, thief, *pile);
    return true;
}

void make_off(Play& play, Body& thief) {
    if (thief.is_hero()) return;
    thief.moods.remove(Mood::robbing);
    thief.moods.add(Mood::wanted);
    frighten(play, thief, 0);
    if (!thief.is(Trait::animal)) teleport_at_random(play, thief);
}

/// An animal has neither the strength for heavy things nor, mostly, the patience for straps.
bool is_beyond(Play& play, const Body& animal, const Item& item) {
    if ((item.cursed() && item.slot != Slot::none) ||
        weight_of(play.level, item) / item.count > spare_capacity(play.level, animal))
        return true;
    return item.worn() && item.type().delay > 0 && play.dice.chance(9, 10);
}

/// For a thief who finds nothing in the pack.
void make_do(Play& play, Body& thief, const Body& victim) {
    if (Item* ball = victim.is_hero() && !thief.is(Trait::animal) ? fetter(play, ItemKind::heavy_iron_ball) : nullptr) {
        play.say("{The} unlocks your chain, and takes the ball.", thief);
        end_punishment(play);
        give(play, thief, *ball);
    } else if (victim.is_hero()) {
        play.say("{The} finds nothing on you worth taking.", thief);
    }
    make_off(play, thief);
}

void snatch(Play& play, Body& thief, Body& victim, Item& item) {
    if (item.is(ItemFlag::attached)) end_punishment(play);
    const bool deadly = item.is_petrifying_corpse() && !thief.is_hero() && !thief.equipment[Slot::gloves];
    if (victim.is_hero()) item.known.add(Known::stolen);
    part_with(play, item);
    if (item.exists() && thief.is_hero()) hand_over(play, item);
    else if (item.exists()) give(play, thief, item);
    if (deadly) petrify(play, thief, {.by = &victim});
}

}  // namespace

void steal_item(Play& play, Body& thief, Body& victim) {
    if (victim.is_hero() && !thief.is(Trait::animal) && is_charmer(victim)) {
        play.say("{The} compares notes with you, and leaves.", thief);
        return teleport_at_random(play, thief);
    }
    if (thief.is(Mood::cancelled)) {
        if (victim.is_hero() && !thief.is(Trait::animal) && play.dice.chance(2, 3)) teleport_at_random(play, thief);
        return;
    }
    if (thief.is_hero() && is_charmer(thief) && victim.equipment[Slot::suit]) return strip(play, victim);
    Item* chosen = choose_loot(play, thief, victim);
    if (chosen == nullptr) return make_do(play, thief, victim);
    Item& item = *chosen;
    if (thief.is(Trait::animal) && is_beyond(play, thief, item)) {
        play.tell_of(thief, "{The} {~tug} at {1:the}, and {0:~give} up.", item);
        if (play.dice.chance(1, 2 + play.level.pack(victim).size() / 5)) make_off(play, thief);
        return;
    }
    // Armor takes time to get out of, and the hero is charmed or tangled meanwhile.
    if (victim.is_hero() && item.worn() && item.item_class() == ItemClass::armor)
        paralyse(play, victim, item.type().delay, Incapacity::undressing);
    if (play.spots(victim)) play.say("{The} {~steal} {1:a} from {2:the}!", thief, item, victim);
    snatch(play, thief, victim, item);
    if (!thief.exists()) return;
    // A nymph is in no hurry to leave a hero who cannot stop her.
    if (thief.is(Trait::animal) || !victim.is_hero() || victim.can_act()) make_off(play, thief);
    else thief.moods.add(Mood::robbing);
}

void steal_gold(Play& play, Body& thief, Body& victim) {
    if (thief.is(Mood::cancelled) || (victim.is_hero() && victim.species().family == thief.species().family)) return;
    Item* purse = play.level.pack(victim).find(ItemKind::gold_piece);
    if (victim.is_hero() && snatches_gold_underfoot(play, thief, purse)) {
        if (purse == nullptr || play.dice.chance(1, 5)) make_off(play, thief);
        return;
    }
    if (purse == nullptr) return;
    give(play, thief,
         play.level.split(*purse, victim.is_hero() ? roll_share_of_gold(play, purse->count) : purse->count));
    if (victim.is_hero()) play.say("Your purse feels lighter.");
    make_off(play, thief);
}

void scatter_robbers(Play& play) {
    for (Body& monster : play.level.bodies) {
        if (monster.is(Mood::robbing) && monster.can_act()) make_off(play, monster);
    }
}

}  // namespace naiad
