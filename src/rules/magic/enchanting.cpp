#include "rules/magic/enchanting.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/resistance.hpp"
#include "rules/items/decay.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/detection.hpp"
#include "world/play/arguments.hpp"
#include "world/play/hallucination.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

using enum ItemKind;

Effect set_proof(Play& play, Item& item, bool proof, bool repairs) {
    item.flags.set(ItemFlag::proof, proof);
    item.known.set(Known::proof, !play.blind() && repairs);
    if (proof && repairs) item.erosion = item.corrosion = 0;
    if (play.blind()) play.say("{Your} {~feel} warm for a moment.", item);
    else
        play.say("{Your} {~are} covered by a {1} sheen.", item,
                 colour_word(play, proof && repairs ? "golden" : "purple"));
    return item.item_class() == ItemClass::armor ? Effect::sheen : Effect::peculiar;
}

/// The higher it already is, the less a scroll adds.
int roll_change(Play& play, const Item& scroll, const Item& item) {
    if (scroll.cursed()) return -1;
    if (play.rules.plain_enchanting && scroll.blessed())
        return item.item_class() == ItemClass::armor ? play.dice.die(3) : 3;
    if (item.enchantment >= 9) return play.dice.chance(1, item.enchantment) ? 1 : 0;
    return scroll.blessed() ? play.dice.die(3 - item.enchantment / 3) : 1;
}

Effect evaporate(Play& play, Item& item) {
    play.say("{Your} violently {~vibrate}, and {~evaporate}!", item);
    destroy_item(play, item);
    return Effect::peculiar;
}

Effect change_enchantment(Play& play, Item& item, int change, std::string_view colour) {
    const std::string_view time = magnitude(change) > 1 ? "while" : "moment";
    if (play.blind()) play.say("{Your} {~vibrate} for a {1}.", item, time);
    else play.say("{Your} {~glow} {1} for a {2}.", item, colour_word(play, change < 0 ? "black" : colour), time);
    item.enchantment += change;
    return telling_if(change != 0 && item.known.has(Known::number), Effect::peculiar);
}

bool is_elven(const Item& item) {
    return is_any_of(item.kind, elven_leather_helm, elven_mithril_coat, elven_cloak, elven_shield, elven_boots,
                     elven_arrow, elven_spear, elven_dagger, elven_short_sword, elven_broadsword, elven_bow);
}

bool is_fine(Play& play, const Item& item) {
    return is_elven(item) || (item.kind == cornuthaum && play.you.role == Role::wizard);
}

/// The more room there is, the more a scroll adds, and the more a cursed one takes.
int roll_change_by_room(Play& play, const Item& scroll, const Item& armor) {
    const int extent = scroll.cursed() ? -armor.enchantment : armor.enchantment;
    int sides = (4 - extent) / 2;
    for (const bool boon : {scroll.blessed(), !armor.type().is(ItemTrait::magical), is_fine(play, armor)})
        sides += boon ? 1 : 0;
    if (scroll.cursed()) return -play.dice.roll(1, std::max(0, sides));
    if (sides > 0) return play.dice.die(sides);
    return play.dice.chance(1, extent) ? 1 : 0;
}

/// Null unless there is a choice.
Item* ask_what_to_destroy(Play& play) {
    const auto is_worn_armor = [](const Item& item) { return item.worn() && item.item_class() == ItemClass::armor; };
    if (std::ranges::count_if(snapshot_of(play.pack()), [&](const Item* item) { return is_worn_armor(*item); }) < 2)
        return nullptr;
    Item* chosen = choose_item(play, 0, {.action = "destroy", .suits = is_worn_armor, .topic = Topic::item}).item;
    return chosen != nullptr && is_worn_armor(*chosen) ? chosen : some_armor(play);
}

int safe_limit(Play& play, const Item& armor) { return is_fine(play, armor) ? 5 : 3; }

void maybe_warn_of_limit(Play& play, const Item& item) {
    const bool famous = item.artifact != Artifact::none && item.item_class() != ItemClass::armor;
    if (is_fine(play, item) || famous || play.dice.chance(1, 7)) play.say("It trembles, as if it could take no more.");
}

Item* weapon_to_enchant(Play& play) {
    if (play.in_use(Slot::weapon) != nullptr || !play.rules.enchanting_finds_a_weapon)
        return play.in_slot(Slot::weapon);
    std::vector<Item*> weapons = snapshot_of(play.pack());
    std::erase_if(weapons, [](const Item* item) { return item->item_class() != ItemClass::weapon; });
    return weapons.empty() ? nullptr : play.dice.pick(weapons);
}

Item* armor_to_destroy(Play& play) {
    for (const Slot slot : {Slot::cloak, Slot::helm, Slot::suit}) {
        if (play.rules.destroy_armor_goes_by_layers && play.in_use(slot) != nullptr) return play.in_slot(slot);
    }
    return some_armor(play);
}

}  // namespace

Effect enchant_armor(Play& play, const Item& scroll, bool confused) {
    Item* armor = some_armor(play);
    if (armor == nullptr)
        return feel_strange(play,
                            play.rules.scrolls_speak_plainly ? "Your skin twitches." : "Your skin glows, then fades.");
    if (confused) return set_proof(play, *armor, !scroll.cursed(), true);
    const int extent = scroll.cursed() ? -armor->enchantment : armor->enchantment;
    if (extent > safe_limit(play, *armor) && !play.dice.chance(1, extent)) return evaporate(play, *armor);
    const int change = play.rules.plain_armor_enchants_faster ? roll_change_by_room(play, scroll, *armor)
                                                              : roll_change(play, scroll, *armor);
    if (scroll.blessing() != 0 || armor->cursed()) armor->beatitude = scroll.beatitude;
    if (is_dragon_scales(armor->kind) && !scroll.cursed()) {
        play.say("{Your} merges and hardens!", *armor);
        armor->kind = counterpart(armor->kind, gray_dragon_scales, gray_dragon_scale_mail);
        armor->enchantment += scroll.blessed() ? 1 : 0;
        return Effect::peculiar;
    }
    const Effect effect = change_enchantment(play, *armor, change, "silver");
    if (armor->enchantment > safe_limit(play, *armor)) maybe_warn_of_limit(play, *armor);
    return effect;
}

Effect destroy_armor(Play& play, const Item& scroll, bool confused) {
    Item* armor = armor_to_destroy(play);
    if (armor == nullptr) return feel_strange(play, confused ? "Your bones itch." : "Your skin itches.");
    if (confused) return set_proof(play, *armor, scroll.cursed(), false);
    if (scroll.cursed() && armor->cursed()) {
        play.say("{Your} {~vibrate}.", *armor);
        armor->enchantment -= armor->enchantment >= -6 ? 1 : 0;
        extend_condition(play, play.hero(), Property::stunned, play.detail.between(10, 19));
        return Effect::peculiar;
    }
    if (play.rules.destroy_armor_erodes && !scroll.cursed()) {
        Item* chosen = scroll.blessed() ? ask_what_to_destroy(play) : nullptr;
        if (chosen == nullptr && !(scroll.blessed() && armor->cursed()))
            return decay_worn_armor(play) ? Effect::telling : feel_strange(play, "Your skin itches.");
        if (chosen != nullptr) armor = chosen;
    }
    if (endures(play, *armor, 0, 90)) return feel_strange(play, "Your skin itches.");
    play.say("{Your} {~crumble} to dust!", *armor);
    destroy_item(play, *armor);
    return Effect::telling;
}

Effect enchant_weapon(Play& play, const Item& scroll, bool confused) {
    Item* weapon = weapon_to_enchant(play);
    if (weapon != nullptr && !weapon->type().is_weapon_or_weapon_tool() && is_welded(*weapon) && !scroll.cursed()) {
        play.say("{Your} {~come} unstuck from your hand.", *weapon);
        weapon->beatitude = Beatitude::uncursed;
        return Effect::peculiar;
    }
    if (weapon == nullptr || !weapon->type().is_weapon_or_weapon_tool())
        return feel_strange(play, scroll.cursed() ? "Your hands itch." : "Your hands twitch.");
    if (confused) return set_proof(play, *weapon, !scroll.cursed(), true);
    const int change = roll_change(play, scroll, *weapon);
    if (change < 0 && weapon->artifact != Artifact::none && !weapon->legend().traits.has(ArtifactTrait::nameable)) {
        play.say("{Your} {~shrug} the magic off.", *weapon);
        return Effect::peculiar;
    }
    if (change > 0 && weapon->cursed()) weapon->beatitude = Beatitude::uncursed;
    if (scroll.blessed() && play.rules.plain_enchanting) weapon->beatitude = Beatitude::blessed;
    if (weapon->kind == (change < 0 ? crysknife : worm_tooth)) {
        play.say("{Your} {~are} much {1} now.", *weapon, change < 0 ? "duller" : "sharper");
        weapon->kind = change < 0 ? worm_tooth : crysknife;
        weapon->flags.remove(ItemFlag::proof);
        weapon->count = 1;
        return Effect::telling;
    }
    if ((change < 0 ? -weapon->enchantment : weapon->enchantment) > play.rules.weapon_enchantment_limit &&
        play.dice.chance(2, 3))
        return evaporate(play, *weapon);
    const Effect effect = change_enchantment(play, *weapon, change, "blue");
    if (weapon->enchantment > play.rules.weapon_enchantment_limit) maybe_warn_of_limit(play, *weapon);
    return effect;
}

}  // namespace naiad
