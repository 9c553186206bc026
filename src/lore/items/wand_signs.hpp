// What wands do when they are used to engrave. The rules and the notebook both read this one table.
#pragma once

#include <array>

#include "lore/items/item_kind.hpp"
#include "lore/items/sign.hpp"

namespace naiad {

struct WandSign {
    ItemKind wand{};
    Sign sign{};
    bool needs_engraving = false;
    bool gives_itself_away = false;
};

/// The wands that are not listed either do nothing, or just what they do when zapped.
inline constexpr auto wand_signs = std::to_array<WandSign>({
    {.wand = ItemKind::wand_of_striking, .sign = Sign::wand_fights},
    {.wand = ItemKind::wand_of_slow_monster, .sign = Sign::bugs_slow},
    {.wand = ItemKind::wand_of_speed_monster, .sign = Sign::bugs_speed},
    {.wand = ItemKind::wand_of_magic_missile, .sign = Sign::bullet_holes},
    {.wand = ItemKind::wand_of_sleep, .sign = Sign::bugs_stop},
    {.wand = ItemKind::wand_of_death, .sign = Sign::bugs_stop},
    {.wand = ItemKind::wand_of_cold, .sign = Sign::ice_cubes},
    {.wand = ItemKind::wand_of_polymorph, .sign = Sign::engraving_changes, .needs_engraving = true},
    {.wand = ItemKind::wand_of_cancellation, .sign = Sign::engraving_vanishes, .needs_engraving = true},
    {.wand = ItemKind::wand_of_make_invisible, .sign = Sign::engraving_vanishes, .needs_engraving = true},
    {.wand = ItemKind::wand_of_teleportation, .sign = Sign::engraving_vanishes, .needs_engraving = true},
    {.wand = ItemKind::wand_of_digging, .sign = Sign::gravel, .gives_itself_away = true},
    {.wand = ItemKind::wand_of_fire, .sign = Sign::flames, .gives_itself_away = true},
    {.wand = ItemKind::wand_of_lightning, .sign = Sign::lightning, .gives_itself_away = true},
});

/// Null if it has none.
constexpr const WandSign* sign_of(ItemKind wand) {
    for (const WandSign& sign : wand_signs) {
        if (sign.wand == wand) return &sign;
    }
    return nullptr;
}

}  // namespace naiad
