#include "combat/theft.hpp"

#include "effects/arrival.hpp"
#include "effects/teleport.hpp"
#include "effects/temper.hpp"
#include "effects/wish.hpp"
#include "play/inventory.hpp"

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
    frighten(play, thief, 0);
    if (!thief.is(Trait::animal)) teleport_at_random(play, thief);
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
    if (play.spots(victim)) play.say("{The} steals {1:a} from {2:the}!", thief, item, victim);
    unequip(play, item);
    if (item.exists() && thief.is_hero()) hand_over(play, item);
    else if (item.exists()) give(play, thief, item);
    make_off(play, thief);
}

void steal_gold(Play& play, Body& thief, Body& victim) {
    Item* purse = play.level.pack(victim).find(ItemKind::gold_piece);
    if (purse == nullptr || thief.is(Mood::cancelled)) return;
    const int taken = purse->count < 50 ? purse->count : play.detail.between(purse->count / 4, purse->count);
    give(play, thief, play.level.split(*purse, taken));
    if (victim.is_hero()) play.say("Your purse feels lighter.");
    make_off(play, thief);
}

}  // namespace naiad
