#include "rules/magic/dipping.hpp"
#include <algorithm>
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/light.hpp"
#include "rules/items/dunking.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/magic/transmutation.hpp"
#include "rules/magic/vapour.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/hallucination.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

using enum ItemKind;

struct Mixture {
    ItemKind one;
    ItemKind other;
    ItemKind result;
    Chance chance{1, 1};
    ItemKind otherwise = strange_object;  // which is a random mess
};

// A potion of gain energy mixes as one of gain level does.
constexpr Mixture mixtures[] = {
    {potion_of_healing, potion_of_speed, potion_of_extra_healing},
    {potion_of_healing, potion_of_gain_level, potion_of_extra_healing},
    {potion_of_extra_healing, potion_of_gain_level, potion_of_full_healing},
    {potion_of_full_healing, potion_of_gain_level, potion_of_gain_ability},
    {potion_of_gain_level, potion_of_confusion, potion_of_enlightenment, {1, 3}, potion_of_booze},
    {potion_of_gain_level, potion_of_fruit_juice, potion_of_see_invisible},
    {potion_of_gain_level, potion_of_booze, potion_of_hallucination},
    {potion_of_fruit_juice, potion_of_sickness, potion_of_sickness},
    {potion_of_fruit_juice, potion_of_enlightenment, potion_of_booze},
    {potion_of_fruit_juice, potion_of_speed, potion_of_booze},
    {potion_of_enlightenment, potion_of_levitation, potion_of_gain_level, {2, 3}},
    {potion_of_enlightenment, potion_of_booze, potion_of_confusion},
};

bool is_healing(ItemKind kind) {
    return is_any_of(kind, potion_of_healing, potion_of_extra_healing, potion_of_full_healing);
}

/// What a unicorn horn, or any potion of healing, leaves of a harmful potion.
std::optional<ItemKind> purified(ItemKind kind) {
    if (kind == potion_of_sickness) return potion_of_fruit_juice;
    if (is_any_of(kind, potion_of_hallucination, potion_of_blindness, potion_of_confusion)) return potion_of_water;
    return std::nullopt;
}

ItemKind mixture_of(Play& play, ItemKind one, ItemKind other) {
    if (is_healing(other)) std::swap(one, other);
    if (is_healing(one) && purified(other)) return *purified(other);
    for (ItemKind* kind : {&one, &other}) *kind = *kind == potion_of_gain_energy ? potion_of_gain_level : *kind;
    for (const Mixture& mixture : mixtures) {
        if (std::minmax(one, other) == std::minmax(mixture.one, mixture.other))
            return play.dice.chance(mixture.chance) ? mixture.result : mixture.otherwise;
    }
    return strange_object;
}

/// Nothing if it all boils off.
std::optional<ItemKind> random_mess(Play& play, const Item& dipped) {
    const int roll = dipped.is(ItemFlag::diluted) ? 1 : play.dice.die(8);
    if (roll == 1) return potion_of_water;
    if (roll <= 3) return potion_of_sickness;
    return roll == 4 ? std::optional(random_kind(play, ItemClass::potion)) : std::nullopt;
}

void remake(Item& potion, ItemKind kind) {
    potion.kind = kind;
    potion.known = {};
    potion.flags.remove(ItemFlag::lit);
    potion.fuel = kind == potion_of_oil ? fuel_of_oil : 0;
    if (kind == potion_of_water) potion.flags.remove(ItemFlag::diluted);
}

/// One potion turns only a few of a large stack.
int roll_batch(Play& play, const Item& stack, ItemKind result) {
    if (stack.is(ItemFlag::diluted) && play.rules.alchemy_minds_details) return std::min(stack.count, 2);
    const bool magic = (result == strange_object ? stack.type() : info(result)).is(ItemTrait::magical);
    const int surely = magic ? 3 : 7;
    return stack.count <= surely ? stack.count : play.detail.between(surely, std::min(stack.count, magic ? 8 : 9));
}

void mix(Play& play, Item& stack, Item& potions) {
    const ItemKind recipe = mixture_of(play, stack.kind, potions.kind);
    Item& batch = play.level.split(stack, roll_batch(play, stack, recipe));
    play.level.make_loose(batch);
    use_up_one(play, potions);
    play.say("The potions mix...");
    const bool careful = play.rules.alchemy_minds_details && wears(play.level, play.hero(), Slot::cloak, alchemy_smock);
    if (batch.cursed() || batch.kind == potion_of_acid || play.dice.chance(1, careful ? 30 : 10)) {
        play.say("BOOM!  They explode!");
        play.level.destroy(batch);
        make_noise(play, play.hero().at, 81);
        breathe_vapour(play, batch);
        return hurt(play, play.hero(), batch.count + play.dice.die(9), {.what = "an alchemic blast"});
    }
    const std::optional<ItemKind> result = recipe == strange_object ? random_mess(play, batch) : recipe;
    if (!result) {
        play.say("The mixture boils away.");
        return play.level.destroy(batch);
    }
    batch.beatitude = Beatitude::uncursed;
    batch.flags.add(ItemFlag::diluted);
    remake(batch, play.game.catalogue().stand_ins[*result].value_or(*result));
    hand_over(play, batch);
}

/// Returns whether the water did anything.
bool dip_into_water(Play& play, Item& item, const Item& water) {
    if (water.blessing() == 0) {
        // A bag that takes water in, or sheds it, leaves no doubt of what it is.
        if (is_bag(item.kind) && play.rules.dip_soaks_bags) discover(play, water);
        return dip_in_water(play, item) || item.kind == towel;
    }
    if (item.beatitude == water.beatitude || item.kind == gold_piece) return false;
    item.beatitude = item.blessing() == 0 ? water.beatitude : Beatitude::uncursed;
    item.known.set(Known::beatitude, !play.blind() && !play.hallucinating());
    std::string_view glow = item.blessed() ? "light blue" : "black";
    if (item.blessing() == 0) glow = water.blessed() ? "amber" : "brown";
    if (!play.blind()) play.say("{Your} {~glow} {1}.", item, colour_word(play, glow));
    return true;
}

bool dip_into_polymorph(Play& play, Item& item, const Item& potion) {
    const ItemKind before = item.kind;
    if (!polymorph_item(play, item)) return false;
    if (item.exists() && item.kind != before) {
        discover(play, potion);
        tell_of_letter(play, item);
    }
    return true;
}

bool burns_up(const Item& item) {
    if (is_container(item.kind)) return item.kind != ice_box && !item.is(ItemFlag::proof);
    return is_any_of(item.item_class(), ItemClass::scroll, ItemClass::spellbook) &&
           !is_any_of(item.kind, scroll_of_fire, book_of_fireball, book_of_the_dead);
}

void dip_into_flame(Play& play, Item& item) {
    if (gives_light(item.kind) && (item.fuel > 0 || item.kind == magic_lamp)) {
        play.say("{Your} {~catch} light.", item);
        return kindle(play, item);
    }
    if (!burns_up(item)) return static_cast<void>(erode(play, item, Erosion::burn));
    play.say("{Your} {~go} up in flames!", item);
    for (Item* inside : snapshot_of(play.level.contents(item))) land_item(play, *inside, play.hero().at);
    destroy_item(play, item);
}

bool dip_into_acid(Play& play, Item& item, const Item& acid) {
    if (item.kind != corpse || item.species != Species::lichen || play.blind())
        return erode(play, item, Erosion::corrosion);
    play.say("The lichen goes {} where it has been wetted.", colour_word(play, "red"));
    discover(play, acid);
    return false;
}

bool dip_into_oil(Play& play, Item& item, const Item& oil) {
    if (oil.is(ItemFlag::lit)) {
        dip_into_flame(play, item);
    } else if (oil.cursed()) {
        play.say("The oil spills all over your hands.");
        extend_condition(play, play.hero(), Property::slippery_fingers, play.detail.roll(2, 10));
    } else if (is_any_of(item.kind, oil_lamp, magic_lamp) && item.is(ItemFlag::lit)) {
        play.say("The flame meets the oil!");
        explode(play, play.hero().at,
                {.damage = play.detail.roll(6, 6), .what = "burning oil", .source = &play.hero()});
    } else if (is_any_of(item.kind, oil_lamp, magic_lamp)) {
        if (item.kind == magic_lamp || item.fuel > 1000) return false;
        play.say("You fill {your} with oil.", item);
        item.fuel = std::min(1500, item.fuel + oil.fuel * (oil.is(ItemFlag::diluted) ? 3 : 4) / 2);
    } else if (item.type().is_weapon_or_weapon_tool()) {
        const bool helps = item.worst_erosion() > 0 && is_prone_to(play.game, item, Erosion::corrosion);
        play.say("{Your} {~gleam}{1}.", item, helps ? ", and the pitting fades" : " with oil");
        if (helps) item.erosion = std::max(0, item.erosion - 1);
        if (helps) item.corrosion = std::max(0, item.corrosion - 1);
    } else {
        return false;
    }
    discover(play, oil);
    return true;
}

bool coat(Play& play, Item& item, const Item& potion) {
    const bool poisons = potion.kind == potion_of_sickness;
    if (!takes_poison(item.kind) || item.is(ItemFlag::poisoned) == poisons || (!poisons && !is_healing(potion.kind)))
        return false;
    item.flags.set(ItemFlag::poisoned, poisons);
    play.say("A coating {} {1:your}.", poisons ? "forms on" : "washes off", item);
    return true;
}

/// Returns whether the potion is used up by it.
bool steep(Play& play, Item& item, const Item& potion) {
    switch (potion.kind) {
        case potion_of_water: return dip_into_water(play, item, potion);
        case potion_of_polymorph: return dip_into_polymorph(play, item, potion);
        case potion_of_oil: return dip_into_oil(play, item, potion);
        case potion_of_acid: return dip_into_acid(play, item, potion);
        default: return coat(play, item, potion);
    }
}

void change_itself(Play& play, Item& potions) {
    if (!play.dice.chance(19, 20)) return play.say(MessageKind::uneventful, "Nothing happens.");
    discover(play, potions);
    transmute(play, potions);
    tell_of_letter(play, potions);
}

void purify(Play& play, const Item& agent, Item& potions, ItemKind result) {
    Item& potion = play.level.split(potions, 1);
    play.level.make_loose(potion);
    if (!play.blind()) play.say("{The} changes colour.", potion);
    offer_to_call(play, potion);
    remake(potion, result);
    potion.beatitude = result != potion_of_water && agent.cursed() ? Beatitude::cursed : Beatitude::uncursed;
    hand_over(play, potion);
}

}  // namespace

bool dip_into_potion(Play& play, Item& item, Item& potions) {
    if (potions.item_class() != ItemClass::potion) return play.refuse("That is nothing to dip things into.");
    if (&item == &potions) return play.refuse("A potion cannot be dipped into itself.");
    const Item potion = potions;
    if (item.kind == potion_of_polymorph && !is_any_of(potion.kind, potion_of_water, potion_of_polymorph)) {
        use_up_one(play, potions);
        change_itself(play, item);
    } else if (item.item_class() == ItemClass::potion && item.kind != potion.kind &&
               !is_any_of(potion.kind, potion_of_water, potion_of_polymorph)) {
        mix(play, item, potions);
    } else if (item.kind == unicorn_horn && purified(potion.kind)) {
        purify(play, item, potions, *purified(potion.kind));
    } else if (item.kind == amethyst && potion.kind == potion_of_booze) {
        purify(play, item, potions, potion_of_fruit_juice);
    } else if (steep(play, item, potion)) {
        if (potions.exists()) use_up_one(play, potions);
        offer_to_call(play, potion);
    } else {
        play.say("Interesting...");
    }
    return true;
}

}  // namespace naiad
