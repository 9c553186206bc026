#include "world/query/belongings.hpp"

#include <algorithm>
#include "world/query/perception.hpp"

namespace naiad {

bool wears(const Level& level, const Body& body, Slot slot, ItemKind kind) {
    const Item* item = level.equipped(body, slot);
    return item != nullptr && item->kind == kind;
}

bool wears_ring(const Level& level, const Body& body, ItemKind kind) {
    return wears(level, body, Slot::left_ring, kind) || wears(level, body, Slot::right_ring, kind);
}

bool wears_hard_helm(const Game& game, const Body& body) {
    const Item* helm = game.level.equipped(body, Slot::helm);
    return helm != nullptr && is_metal(material_of(game, *helm));
}

bool breathes_through_towel(const Game& game, const Body& body) {
    const Item* towel = game.level.equipped(body, Slot::eyes);
    return game.rules.wet_towel_filters_air && towel != nullptr && towel->wetness > 0;
}

bool foils_traps_by_footwear(const Game& game, const Body& body) {
    const Item* boots = game.level.equipped(body, Slot::boots);
    return game.rules.iron_footwear_foils_traps && boots != nullptr &&
           is_any_of(boots->kind, ItemKind::iron_shoes, ItemKind::kicking_boots);
}

bool wields(const Level& level, const Body& body, Artifact artifact) {
    const Item* weapon = level.equipped(body, Slot::weapon);
    return weapon != nullptr && weapon->artifact == artifact;
}

bool wields_one_that(const Level& level, const Body& body, ArtifactTrait trait) {
    const Item* weapon = level.equipped(body, Slot::weapon);
    return weapon != nullptr && weapon->legend().traits.has(trait);
}

bool is_welded(const Item& item) {
    return item.slot == Slot::weapon && item.cursed() &&
           (item.type().is_weapon_or_weapon_tool() ||
            is_any_of(item.kind, ItemKind::heavy_iron_ball, ItemKind::iron_chain, ItemKind::tin_opener));
}

bool is_fragile(const Game& game, const Item& item) {
    using enum ItemKind;
    if (material_of(game, item) == Material::glass && item.artifact == Artifact::none &&
        item.item_class() != ItemClass::gem)
        return true;
    return is_any_of(item.item_class(), ItemClass::potion, ItemClass::venom) ||
           is_any_of(item.kind, expensive_camera, egg, cream_pie, melon);
}

bool is_coveted(const Body& monster, const Item& item) {
    switch (item.kind) {
        case ItemKind::amulet_of_yendor: return monster.is(Trait::wants_amulet);
        case ItemKind::bell_of_opening: return monster.is(Trait::wants_bell);
        case ItemKind::book_of_the_dead: return monster.is(Trait::wants_book);
        case ItemKind::candelabrum_of_invocation: return monster.is(Trait::wants_candelabrum);
        default: return monster.is(Trait::wants_quest_artifact) && item.artifact >= Artifact::orb_of_detection;
    }
}

bool brings_luck(const Item& item) {
    return item.kind == ItemKind::luckstone ||
           (item.artifact != Artifact::none && item.legend().traits.has(ArtifactTrait::brings_luck));
}

bool has_amulet(const Game& game) {
    return game.level.pack(game.hero_body()).find(ItemKind::amulet_of_yendor) != nullptr;
}

const Item* carried_artifact(const Game& game, Artifact artifact) {
    return game.level.pack(game.hero_body()).find([artifact](const Item& item) { return item.artifact == artifact; });
}

int gold_of(const Level& level, const Body& body) {
    const Item* gold = level.pack(body).find(ItemKind::gold_piece);
    return gold == nullptr ? 0 : gold->count;
}

int gold_among(const Level& level, ItemList<const Pool<Item>> items) {
    std::int64_t gold = 0;
    for (const Item& item : items) {
        if (item.kind == ItemKind::gold_piece) gold += item.count;
        else if (item.contents) gold += gold_among(level, level.contents(item));
    }
    return static_cast<int>(std::min<std::int64_t>(gold, INT32_MAX));
}

}  // namespace naiad
