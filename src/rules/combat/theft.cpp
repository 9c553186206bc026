#include "rules/combat/theft.hpp"

#include "rules/body/vigour.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

/// What is worn draws the eye, unless something is worn over it.
int allure(const Body& victim, const Item& item) {
    if (item.kind == ItemKind::gold_piece || item.is(ItemFlag::attached)) return 0;
    const bool under_cloak = is_any_of(item.slot, Slot::suit, Slot::shirt) && victim.equipment[Slot::cloak];
    if (under_cloak || (item.slot == Slot::shirt && victim.equipment[Slot::suit])) return 0;
    return item.worn() ? 5 : 1;
}

void make_off(Play& play, Body& thief) {
    if (thief.is_hero()) return;
    thief.moods.remove(Mood::robbing);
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

}  // namespace

void steal_item(Play& play, Body& thief, Body& victim) {
    if (thief.is(Mood::cancelled)) return;
    std::vector<Item*> loot;
    for (Item& item : play.level.pack(victim)) {
        if (allure(victim, item) > 0) loot.push_back(&item);
    }
    if (loot.empty()) {
        if (victim.is_hero()) play.say("{The} finds nothing on you worth taking.", thief);
        return make_off(play, thief);
    }
    Item& item = *play.dice.weighted(loot, [&](const Item* candidate) { return allure(victim, *candidate); });
    if (thief.is(Trait::animal) && is_beyond(play, thief, item)) {
        play.tell_of(thief, "{The} {~tug} at {1:the}, and {0:~give} up.", item);
        if (play.dice.chance(1, 2 + play.level.pack(victim).size() / 5)) make_off(play, thief);
        return;
    }
    // Armor takes time to get out of, and the hero is charmed or tangled meanwhile.
    if (victim.is_hero() && item.worn() && item.item_class() == ItemClass::armor)
        paralyse(play, victim, item.type().delay, Incapacity::undressing);
    if (play.spots(victim)) play.say("{The} {~steal} {1:a} from {2:the}!", thief, item, victim);
    part_with(play, item);
    if (item.exists() && thief.is_hero()) hand_over(play, item);
    else if (item.exists()) give(play, thief, item);
    // A nymph is in no hurry to leave a hero who cannot stop her.
    if (thief.is(Trait::animal) || !victim.is_hero() || victim.can_act()) make_off(play, thief);
    else thief.moods.add(Mood::robbing);
}

void steal_gold(Play& play, Body& thief, Body& victim) {
    Item* purse = play.level.pack(victim).find(ItemKind::gold_piece);
    if (purse == nullptr || thief.is(Mood::cancelled)) return;
    give(play, thief, play.level.split(*purse, roll_share_of_gold(play, purse->count)));
    if (victim.is_hero()) play.say("Your purse feels lighter.");
    make_off(play, thief);
}

void scatter_robbers(Play& play) {
    for (Body& monster : play.level.bodies) {
        if (monster.is(Mood::robbing) && monster.can_act()) make_off(play, monster);
    }
}

}  // namespace naiad
