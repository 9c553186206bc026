#include "rules/magic/charging.hpp"
#include <algorithm>
#include "base/text.hpp"
#include "rules/body/damage.hpp"
#include "rules/ground/light.hpp"
#include "rules/items/gear.hpp"
#include "world/play/arguments.hpp"

namespace naiad {
namespace {

using enum ItemKind;

constexpr int most_wishes_held = 3;

bool takes_charge(const Item& item) {
    return item.type().has_charges() || (item.item_class() == ItemClass::ring && item.type().is_enchantable()) ||
           is_any_of(item.kind, oil_lamp, brass_lantern);
}

void blow_up(Play& play, Item& item, int damage) {
    play.say("{Your} vibrates violently, and explodes!", item);
    destroy_item(play, item);
    bruise(play, damage, "an exploding " + words_of(item.item_class()));
}

void strip_charges(Play& play, Item& item) {
    if (item.blessed() || item.charges <= 0) return play.say(MessageKind::uneventful, "Nothing happens.");
    play.say("{Your} vibrates briefly.", item);
    item.charges = 0;
}

void charge_wand(Play& play, Item& wand, int blessing) {
    const bool wishing = wand.kind == wand_of_wishing;
    int limit = wand.type().aim == Aim::self ? 15 : 8;
    if (wishing) limit = play.rules.most_wishes_in_a_wand;
    wand.charges = std::max(0, wand.charges);
    const int times = wand.recharges;
    if (times > 0 && (wishing || (!play.rules.plain_charging && play.dice.chance(times * times * times, 343)))) {
        return blow_up(play, wand,
                       play.detail.roll(std::max(2, wand.charges + play.detail.die(limit)), blast_die(wand.kind)));
    }
    wand.recharges = std::min(times + 1, 7);
    if (blessing < 0) return strip_charges(play, wand);
    int charges = wishing ? limit : play.dice.between(limit - 4, limit);
    if (blessing == 0) charges = play.rules.plain_charging ? 0 : play.dice.die(charges);
    wand.charges = std::max(charges, wand.charges + 1);
    if (wishing && wand.charges > most_wishes_held) return blow_up(play, wand, play.detail.roll(wand.charges + 1, 12));
    play.say("{Your} glows{1} for a moment.", wand, wand.charges >= limit ? " blue" : "");
}

/// Up to the next of the round figures, or beyond them by what was rolled.
int refilled(int charges, int added, bool blessed) {
    const int total = charges + added;
    if (total <= 50) return 50;
    return blessed && total <= 75 ? 75 : std::min(total, 127);
}

int charges_after(Play& play, const Item& tool, bool blessed) {
    switch (tool.kind) {
        case magic_marker:
        case tinning_kit:
        case expensive_camera:
            return refilled(tool.charges, blessed ? play.detail.between(15, 30) : play.detail.between(10, 20), blessed);
        case crystal_ball:
            if (play.rules.crystal_balls_are_clearer)
                return std::max(tool.charges, blessed ? 7 : std::min(7, tool.charges + play.dice.die(2)));
            return blessed ? 6 : std::max(tool.charges, std::min(tool.charges + 1, 5));
        case bell_of_opening: return std::min(5, tool.charges + play.dice.die(blessed ? 3 : 1));
        case horn_of_plenty:
        case bag_of_tricks:
        case can_of_grease:
            return std::min(50, tool.charges + (blessed ? play.detail.between(6, tool.charges <= 10 ? 15 : 10)
                                                        : play.detail.die(5)));
        default: return std::min(20, tool.charges + play.detail.roll(blessed ? 2 : 1, 4));
    }
}

void charge_tool(Play& play, Item& tool, int blessing) {
    const bool spent_for_good = tool.kind == magic_marker && tool.recharges > 0;
    if (!tool.type().has_charges()) {
        if (blessing < 0) snuff(play, tool);
        tool.fuel = blessing < 0 ? 0 : std::min(1500, tool.fuel + (blessing > 0 ? 1500 : 750));
    } else {
        tool.recharges = std::min(tool.recharges + 1, 7);
        if (blessing < 0) return strip_charges(play, tool);
        if (spent_for_good) return play.say("Your marker will take no more.");
        tool.charges = charges_after(play, tool, blessing > 0);
        if (tool.kind == crystal_ball && blessing > 0 && play.rules.crystal_balls_are_clearer)
            tool.beatitude = Beatitude::blessed;
    }
    play.say("{Your} glows for a moment.", tool);
}

/// Asks until there is an answer or the player wants none, so that no scroll is lost to a stray key.
Item* ask_what_to_charge(Play& play) {
    // Any ring or tool is suggested, so that the list gives nothing away.
    const auto might_take_charge = [](const Item& item) {
        return is_any_of(item.item_class(), ItemClass::wand, ItemClass::ring, ItemClass::tool);
    };
    while (true) {
        Item* item = choose_item(play, 0, {.action = "charge", .suits = might_take_charge, .topic = Topic::item}).item;
        const bool had_choice = play.can_ask() && play.pack().find(might_take_charge) != nullptr;
        if (item != nullptr || !had_choice || play.confirm(QuestionId::give_up, "Really charge nothing?")) return item;
    }
}

void recall_djinni(Play& play, Item& lamp, int blessing) {
    if (!lamp.is(ItemFlag::broken) || lamp.recharges > 0 || !play.dice.chance(blessing + 1, 2))
        return play.say(MessageKind::uneventful, "Nothing happens.");
    play.say("{Your} glows for a moment.", lamp);
    lamp.flags.remove(ItemFlag::broken);
    ++lamp.recharges;
}

}  // namespace

void charge_ring(Play& play, Item& ring, int blessing) {
    if (ring.enchantment <= -5 || play.dice.chance(ring.enchantment, 7))
        return blow_up(play, ring, play.dice.die(3 * magnitude(ring.enchantment)));
    play.say("{Your} turns once {1}clockwise by itself.", ring, blessing < 0 ? "counter" : "");
    ring.enchantment += blessing < 0 ? -play.dice.die(2) : play.dice.die(blessing > 0 ? 3 : 1);
}

bool charge_something(Play& play, Beatitude beatitude) {
    Item* item = ask_what_to_charge(play);
    if (item == nullptr) return false;
    const int blessing = Item{.beatitude = beatitude}.blessing();
    if (item->kind == magic_lamp && play.rules.lamps_have_charges) recall_djinni(play, *item, blessing);
    else if (!takes_charge(*item)) play.say("The magic runs off it, wasted.");
    else if (item->item_class() == ItemClass::wand) charge_wand(play, *item, blessing);
    else if (item->item_class() == ItemClass::ring) charge_ring(play, *item, blessing);
    else charge_tool(play, *item, blessing);
    return true;
}

}  // namespace naiad
