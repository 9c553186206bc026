// What wands do when they are used to engrave. The rules and the notebook both read this one table.
#pragma once

#include <array>
#include <string_view>

#include "lore/items/item_kind.hpp"

namespace naiad {

struct WandSign {
    ItemKind wand{};
    std::string_view message;  // `{}` stands for what is written
    bool needs_sight = true;
    bool needs_engraving = false;
    bool gives_itself_away = false;
};

/// The wands that are not listed either do nothing, or just what they do when zapped.
inline constexpr auto wand_signs = std::to_array<WandSign>({
    {.wand = ItemKind::wand_of_striking,
     .message = "The wand unsuccessfully fights your attempt to write!",
     .needs_sight = false},
    {ItemKind::wand_of_slow_monster, "The bugs on the ground slow down!"},
    {ItemKind::wand_of_speed_monster, "The bugs on the ground speed up!"},
    {ItemKind::wand_of_magic_missile, "The ground is riddled by bullet holes!"},
    {ItemKind::wand_of_sleep, "The bugs on the ground stop moving!"},
    {ItemKind::wand_of_death, "The bugs on the ground stop moving!"},
    {ItemKind::wand_of_cold, "A few ice cubes drop off your wand."},
    {.wand = ItemKind::wand_of_polymorph, .message = R"(The engraving now reads: "{}".)", .needs_engraving = true},
    {.wand = ItemKind::wand_of_cancellation, .message = "The engraving vanishes!", .needs_engraving = true},
    {.wand = ItemKind::wand_of_make_invisible, .message = "The engraving vanishes!", .needs_engraving = true},
    {.wand = ItemKind::wand_of_teleportation, .message = "The engraving vanishes!", .needs_engraving = true},
    {.wand = ItemKind::wand_of_digging,
     .message = "Gravel flies up from the floor.",
     .needs_sight = false,
     .gives_itself_away = true},
    {.wand = ItemKind::wand_of_fire,
     .message = "Flames fly from the wand.",
     .needs_sight = false,
     .gives_itself_away = true},
    {.wand = ItemKind::wand_of_lightning,
     .message = "Lightning arcs from the wand.",
     .needs_sight = false,
     .gives_itself_away = true},
});

/// Null if it has none.
constexpr const WandSign* sign_of(ItemKind wand) {
    for (const WandSign& sign : wand_signs) {
        if (sign.wand == wand) return &sign;
    }
    return nullptr;
}

}  // namespace naiad
