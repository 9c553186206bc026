#include "rules/items/spoilage.hpp"
#include <algorithm>
#include "lore/words/english.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/ground/elements.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/charging.hpp"
#include "rules/magic/vapour.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

bool is_vulnerable(const Item& item, Harm element) {
    using enum ItemKind;
    if (item.artifact != Artifact::none || is_indestructible(item)) return false;
    if (element == Harm::cold) return item.kind != potion_of_oil;
    if (element == Harm::fire) return !is_any_of(item.kind, scroll_of_fire, book_of_fireball);
    return !is_any_of(item.kind, ring_of_shock_resistance, wand_of_lightning);
}

int roll_backlash(Play& play, const Body& body, const Item& item, Harm element) {
    if (!body.is_hero()) return 1;
    switch (item.item_class()) {
        case ItemClass::potion: return play.dice.die(element == Harm::cold ? 4 : 6);
        case ItemClass::wand: return body.has(Property::shock_resistance) ? 0 : play.dice.die(10);
        case ItemClass::ring: return 0;
        default: return body.has(Property::fire_resistance) ? 0 : 1;
    }
}

void tell_of_loss(Play& play, const Body& body, Item lost, Harm element) {
    if (!play.spots(body)) return;
    std::string_view verb = "burn";
    if (lost.item_class() == ItemClass::potion) verb = element == Harm::cold ? "shatter" : "explode";
    if (element == Harm::shock) verb = lost.item_class() == ItemClass::ring ? "crumble" : "explode";
    play.say("{The's} {1} {2}!", body, short_name(perceive(play.game, lost), Article::none),
             lost.count == 1 ? third_person(verb) : std::string(verb));
}

int roll_losses(Play& play, const Item& stack) {
    int lost = 0;
    for (int left = std::min(stack.count, 100); left > 0; --left) lost += play.detail.chance(1, 3) ? 1 : 0;
    return lost;
}

SmallList<ItemClass, 3> classes_harmed_by(Harm element) {
    if (element == Harm::fire) return {ItemClass::scroll, ItemClass::spellbook, ItemClass::potion};
    if (element == Harm::shock) return {ItemClass::wand, ItemClass::ring};
    return element == Harm::cold ? SmallList<ItemClass, 3>{ItemClass::potion} : SmallList<ItemClass, 3>{};
}

/// Returns whether the shock has passed it by, or only charged it.
bool ring_takes_shock(Play& play, const Body& body, Item& ring) {
    const Item* gloves = play.level.equipped(body, Slot::gloves);
    if (ring.worn() && gloves != nullptr && !is_metal(material_of(play.game, *gloves))) return true;
    if (!ring.type().is_enchantable() || !play.dice.chance(2, 3)) return false;
    if (body.is_hero()) charge_ring(play, ring, 0);
    return true;
}

void spoil_stack(Play& play, Body& body, Item& item, Harm element) {
    if (!item.exists() || item.carrier != body.id || gear_shields(play, body, resistance_to(element))) return;
    const ItemClass item_class = item.item_class();
    if (item_class == ItemClass::ring && play.rules.shock_charges_rings && ring_takes_shock(play, body, item)) return;
    Item lost = item;
    lost.count = roll_losses(play, item);
    if (lost.count == 0) return;
    tell_of_loss(play, body, lost, element);
    if (lost.count == item.count) destroy_item(play, item);
    else item.count -= lost.count;
    if (body.is_hero() && item_class == ItemClass::potion && element == Harm::fire) breathe_vapour(play, lost);
    if (const int damage = roll_backlash(play, body, lost, element); damage > 0)
        hurt(play, body, damage, {.what = "the ruin of " + with_article(name_of(item_class))});
}

void spoil_few_stacks(Play& play, Body& body, Harm element, int damage) {
    constexpr int most_stacks = 20;
    const SmallList<ItemClass, 3> classes = classes_harmed_by(element);
    std::vector<Item*> stacks = snapshot_of(play.level.pack(body));
    std::erase_if(stacks, [&](const Item* item) {
        return std::ranges::count(classes, item->item_class()) == 0 || !is_vulnerable(*item, element);
    });
    if (stacks.empty()) return;
    play.detail.shuffle(stacks);
    const int reached = std::min(most_stacks, damage / 5 + (play.detail.chance(damage % 5, 5) ? 1 : 0));
    stacks.resize(std::min(stacks.size(), static_cast<std::size_t>(std::max(0, reached))));
    for (Item* stack : stacks) spoil_stack(play, body, *stack, element);
}

}  // namespace

void spoil_class(Play& play, Body& body, Harm element, ItemClass item_class) {
    for (Item* item : snapshot_of(play.level.pack(body))) {
        if (item->item_class() == item_class && is_vulnerable(*item, element)) spoil_stack(play, body, *item, element);
    }
}

void spoil_pack(Play& play, Body& body, Harm element, int damage) {
    if (element == Harm::fire) end_condition(play, body, Property::sliming);
    if (play.rules.elements_reach_few_stacks) return spoil_few_stacks(play, body, element, damage);
    for (const ItemClass item_class : classes_harmed_by(element)) spoil_class(play, body, element, item_class);
}

void scorch_floor(Play& play, Point at) {
    for (Item& item : play.level.pile(at)) {
        const bool paper = is_any_of(item.item_class(), ItemClass::scroll, ItemClass::spellbook);
        if (!paper || is_any_of(item.kind, ItemKind::scroll_of_fire, ItemKind::book_of_fireball) ||
            endures(play, item, 2, 100))
            continue;
        const int lost = roll_losses(play, item);
        if (lost > 0) play.show(at, "Paper goes up in smoke.");
        if (lost == item.count) play.level.destroy(item);
        else item.count -= lost;
    }
}

}  // namespace naiad
