// The items that are made of monsters.
#pragma once

#include "lore/items/item_kind.hpp"
#include "lore/monsters/species_id.hpp"

namespace naiad {

struct Hide {
    Species dragon;
    Species baby;
    ItemKind scales;
    ItemKind mail;
};

inline constexpr Hide dragon_hides[] = {
    {Species::gray_dragon, Species::baby_gray_dragon, ItemKind::gray_dragon_scales, ItemKind::gray_dragon_scale_mail},
    {Species::gold_dragon, Species::baby_gold_dragon, ItemKind::gold_dragon_scales, ItemKind::gold_dragon_scale_mail},
    {Species::silver_dragon, Species::baby_silver_dragon, ItemKind::silver_dragon_scales,
     ItemKind::silver_dragon_scale_mail},
    {Species::red_dragon, Species::baby_red_dragon, ItemKind::red_dragon_scales, ItemKind::red_dragon_scale_mail},
    {Species::white_dragon, Species::baby_white_dragon, ItemKind::white_dragon_scales,
     ItemKind::white_dragon_scale_mail},
    {Species::orange_dragon, Species::baby_orange_dragon, ItemKind::orange_dragon_scales,
     ItemKind::orange_dragon_scale_mail},
    {Species::black_dragon, Species::baby_black_dragon, ItemKind::black_dragon_scales,
     ItemKind::black_dragon_scale_mail},
    {Species::blue_dragon, Species::baby_blue_dragon, ItemKind::blue_dragon_scales, ItemKind::blue_dragon_scale_mail},
    {Species::green_dragon, Species::baby_green_dragon, ItemKind::green_dragon_scales,
     ItemKind::green_dragon_scale_mail},
    {Species::yellow_dragon, Species::baby_yellow_dragon, ItemKind::yellow_dragon_scales,
     ItemKind::yellow_dragon_scale_mail},
};

/// Null for all but an adult dragon of a colour.
constexpr const Hide* hide_of(Species dragon) {
    for (const Hide& hide : dragon_hides) {
        if (hide.dragon == dragon) return &hide;
    }
    return nullptr;
}

/// The mail of a dragon's colour, young or grown. Any other creature's is gray.
constexpr ItemKind mail_of(Species dragon) {
    for (const Hide& hide : dragon_hides) {
        if (is_any_of(dragon, hide.dragon, hide.baby)) return hide.mail;
    }
    return ItemKind::gray_dragon_scale_mail;
}

/// Whose scales or mail it is, if it is either.
constexpr std::optional<Species> dragon_of(ItemKind armor) {
    for (const Hide& hide : dragon_hides) {
        if (is_any_of(armor, hide.scales, hide.mail)) return hide.dragon;
    }
    return std::nullopt;
}

/// What a pudding leaves in place of a corpse.
inline constexpr std::pair<Species, ItemKind> globs[] = {
    {Species::gray_ooze, ItemKind::glob_of_gray_ooze},
    {Species::brown_pudding, ItemKind::glob_of_brown_pudding},
    {Species::green_slime, ItemKind::glob_of_green_slime},
    {Species::black_pudding, ItemKind::glob_of_black_pudding},
};

constexpr std::optional<ItemKind> glob_of(Species species) {
    for (const auto& [pudding, glob] : globs) {
        if (pudding == species) return glob;
    }
    return std::nullopt;
}

constexpr std::optional<Species> pudding_of(ItemKind kind) {
    for (const auto& [pudding, glob] : globs) {
        if (glob == kind) return pudding;
    }
    return std::nullopt;
}

}  // namespace naiad
