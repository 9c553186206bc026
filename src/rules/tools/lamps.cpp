// Lamps, candles and burning oil, and what comes of rubbing.
#include <algorithm>
#include "rules/body/resistance.hpp"
#include "rules/ground/light.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/djinni.hpp"
#include "rules/tools/ritual.hpp"
#include "rules/tools/tools.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// Returns whether any were.
bool fit_candles(Play& play, Item& candles) {
    Item* holder = play.pack().find(candelabrum_of_invocation);
    if (holder == nullptr || holder->charges >= candles_in_candelabrum ||
        !play.confirm(play.words("Attach {your} to {1:the}?", candles, *holder)))
        return false;
    Item& fitted = play.level.split(candles, candles_in_candelabrum - holder->charges);
    play.say("You attach {a}.", fitted);
    holder->fuel = holder->charges == 0 ? fitted.fuel : std::min(holder->fuel, fitted.fuel);
    holder->charges += fitted.count;
    destroy_item(play, fitted);
    return true;
}

void rub_lamp(Play& play, Item& lamp) {
    if (lamp.kind != magic_lamp || lamp.is(ItemFlag::broken))
        return play.say(MessageKind::uneventful, "Nothing happens.");
    if (!play.dice.chance(1, 3))
        return play.say(MessageKind::uneventful, "{}",
                        play.dice.chance(1, 2) ? "A puff of smoke comes from the spout." : "Nothing happens.");
    discover(play, lamp);
    if (play.rules.lamps_have_charges) lamp.flags.add(ItemFlag::broken);
    else {
        lamp.kind = oil_lamp;
        lamp.fuel = play.detail.between(1000, 1499);
    }
    release_djinni(play, lamp);
}

/// What a thing that is no gem leaves on a touchstone. Empty if nothing.
std::string_view streak_of(Play& play, const Item& item) {
    const Material material = material_of(play.game, item);
    if (item.item_class() == ItemClass::ring && is_any_of(material, Material::gemstone, Material::mineral))
        return name_of(looks_of(play.game, item.kind).colour);
    if (material == Material::gold) return "golden";
    if (material == Material::silver) return "silvery";
    if (material == Material::wood) return "woody";
    return material == Material::wax ? "waxy" : "";
}

void test_on_stone(Play& play, const Item& stone, Item& item) {
    const bool gem = item.item_class() == ItemClass::gem && !is_gray_stone(item.kind) && item.kind != rock;
    if (stone.kind == touchstone && stone.cursed() && gem && !endures(play, item, 80, 100)) {
        play.say("{The} {~shatter}!", item);
        return use_up_one(play, item);
    }
    if (const std::string_view streak = streak_of(play, item);
        !streak.empty() && stone.kind == touchstone && !play.blind())
        return play.say("You see {} streaks on the stone.", streak);
    if (play.blind() || !gem) return play.say("\"scritch, scritch\"");
    const bool expert =
        stone.blessed() || (!stone.cursed() && (play.you.role == Role::archeologist || play.you.race == Race::gnome));
    if (stone.kind == touchstone && expert) {
        discover(play, stone);
        discover(play, item);
        return tell_of_letter(play, item);
    }
    if (stone.kind != touchstone || is_glass_gem(item.kind)) play.say("You make scratch marks on the stone.");
    else play.say("You see {} streaks on the stone.", item.type().appearance);
}

void feel_for_the_place(Play& play, Item& candelabrum) {
    if (!is_on_vibrating_square(play)) {
        play.say("The candles burn down fast here.");
        candelabrum.fuel = (candelabrum.fuel + 1) / 2;
    } else if (candelabrum.charges == candles_in_candelabrum) {
        play.say("The seven flames stand tall and still: this is the place.");
    }
}

bool flare(Play& play, Item& lamp) {
    if (lamp.charges <= 0) return play.refuse("This lamp has no oil.");
    --lamp.charges;
    light_up(play, true);
    return true;
}

}  // namespace

bool use_light(Play& play, Item& light) {
    if (play.rules.lamps_have_charges && is_any_of(light.kind, oil_lamp, magic_lamp)) return flare(play, light);
    if (snuff(play, light) || (is_candle(light.kind) && fit_candles(play, light))) return true;
    if (light.kind != magic_lamp && light.fuel <= 0) {
        play.say("{The} has nothing left to burn.", light);
    } else if (light.cursed() && light.kind != potion_of_oil &&
               (light.kind == candelabrum_of_invocation || play.dice.chance(1, 2))) {
        play.say("{The} {~flicker} for a moment, and {~die}.", light);
    } else {
        play.say("You light {your}.", light);
        // Only one bottle of a stack is lit.
        Item& flame = light.kind == potion_of_oil ? play.level.split(light, 1) : light;
        kindle(play, flame);
        if (flame.kind == candelabrum_of_invocation) feel_for_the_place(play, flame);
        if (flame.kind == potion_of_oil) discover(play, flame);
        if (flame.place == Place::loose) hand_over(play, flame);
    }
    return true;
}

bool rub(Play& play, Item& item, char on_letter) {
    if (is_gray_stone(item.kind)) {
        Item* tested = choose_item(play, on_letter, {.action = "rub on the stone", .topic = Topic::item}).item;
        if (tested == nullptr) return false;
        if (tested == &item && item.count == 1) return play.refuse("It cannot be rubbed on itself.");
        test_on_stone(play, item, *tested);
        return true;
    }
    if (!is_any_of(item.kind, oil_lamp, magic_lamp, brass_lantern))
        return play.refuse("Rubbing that would do nothing.");
    if (!take_in_hand(play, item)) return false;
    rub_lamp(play, item);
    return true;
}

}  // namespace naiad
