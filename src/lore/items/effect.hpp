// What the hero can tell from using an item. The rules and the notebook both read this one table.
#pragma once

#include "lore/items/item_info.hpp"

namespace naiad {

// What is `telling` identifies the item, and what is `puzzling` shows nothing. No other kind does what is `peculiar`,
// though the game does not name it. A wand is `unaimed` if it asks for no direction; a beam is `harmless` if it has
// passed a monster in view and left no mark, and `vanishing` if the monster is gone.
NAIAD_ENUM(Effect, std::uint8_t, puzzling, telling, peculiar, unfelt, foul_taste, juice_taste, strange_feeling, sheen,
           unaimed, aimed, harmless, vanishing, idle_ring, dizzying_vapour, stinking_vapour)

inline Effect telling_if(bool noticed, Effect otherwise = Effect::puzzling) {
    return noticed ? Effect::telling : otherwise;
}

/// Whether a kind may have this effect. That of a `peculiar` one is in its clue.
constexpr bool may_show(const ItemInfo& row, Effect effect) {
    using enum ItemKind;
    const auto among = [&](auto... kinds) { return is_any_of(row.id, kinds...); };
    switch (effect) {
        case Effect::unfelt:
            return among(potion_of_confusion, potion_of_blindness, potion_of_hallucination, potion_of_levitation,
                         scroll_of_scare_monster, scroll_of_create_monster, scroll_of_taming, scroll_of_light,
                         scroll_of_earth);
        case Effect::foul_taste: return among(potion_of_gain_ability, potion_of_restore_ability);
        case Effect::juice_taste: return among(potion_of_fruit_juice, potion_of_see_invisible);
        case Effect::strange_feeling:
            return among(potion_of_monster_detection, potion_of_object_detection, scroll_of_enchant_armor,
                         scroll_of_destroy_armor, scroll_of_enchant_weapon, scroll_of_gold_detection,
                         scroll_of_food_detection);
        case Effect::sheen: return among(scroll_of_enchant_armor, scroll_of_destroy_armor);
        case Effect::unaimed:
            return among(wand_of_light, wand_of_secret_door_detection, wand_of_create_monster, wand_of_stasis);
        case Effect::aimed: return row.aim == Aim::beam || row.id == wand_of_digging;
        case Effect::harmless: return row.aim == Aim::beam && !among(wand_of_striking, wand_of_probing);
        case Effect::vanishing: return among(wand_of_make_invisible, wand_of_teleportation);
        case Effect::idle_ring: return !among(ring_of_levitation, ring_of_invisibility, ring_of_stealth);
        case Effect::dizzying_vapour: return among(potion_of_confusion, potion_of_booze);
        case Effect::stinking_vapour: return among(potion_of_gain_ability, potion_of_restore_ability);
        case Effect::puzzling:
        case Effect::telling:
        case Effect::peculiar: break;
    }
    return true;
}

/// Putting it on shows what it is, unless it is +0.
constexpr bool shows_its_bonus(ItemKind kind) {
    using enum ItemKind;
    return is_any_of(kind, gauntlets_of_dexterity, helm_of_brilliance, ring_of_adornment, ring_of_gain_strength,
                     ring_of_gain_constitution, ring_of_gain_dexterity, ring_of_gain_intelligence, ring_of_gain_wisdom,
                     ring_of_protection);
}

}  // namespace naiad
