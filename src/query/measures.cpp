#include "query/measures.hpp"

#include <algorithm>

namespace naiad {
namespace {

int worn_bonus(const Level& level, const Body& body, Slot slot, ItemKind kind) {
    const Item* item = level.equipped(body, slot);
    return item != nullptr && item->kind == kind ? item->enchantment : 0;
}

bool wears(const Level& level, const Body& body, Slot slot, ItemKind kind) {
    const Item* item = level.equipped(body, slot);
    return item != nullptr && item->kind == kind;
}

int attribute_bonus(const Game& game, Attribute which) {
    const Level& level = game.level;
    const Body& hero = game.hero_body();
    switch (which) {
        case Attribute::strength:
            return ring_bonus(level, hero, ItemKind::ring_of_gain_strength) -
                   (game.hero.hunger >= Hunger::weak ? 1 : 0);
        case Attribute::dexterity:
            return worn_bonus(level, hero, Slot::gloves, ItemKind::gauntlets_of_dexterity) -
                   (hero.timed.has(Property::wounded_legs) ? 1 : 0);
        case Attribute::constitution: return ring_bonus(level, hero, ItemKind::ring_of_gain_constitution);
        case Attribute::charisma: {
            const int hat = game.hero.role == Role::wizard ? 1 : -1;
            return ring_bonus(level, hero, ItemKind::ring_of_adornment) +
                   (wears(level, hero, Slot::helm, ItemKind::cornuthaum) ? hat : 0);
        }
        default: return worn_bonus(level, hero, Slot::helm, ItemKind::helm_of_brilliance);
    }
}

int contents_weight(const Level& level, const Item& container) {
    int weight = 0;
    for (const Item& inside : level.contents(container)) weight += weight_of(level, inside);
    if (container.kind != ItemKind::bag_of_holding) return weight;
    return container.by_beatitude(2 * weight, (weight + 1) / 2, (weight + 3) / 4);
}

}  // namespace

int attribute(const Game& game, Attribute which) {
    const Body& hero = game.hero_body();
    const int value = game.hero.attributes[which] + attribute_bonus(game, which);
    if (which == Attribute::strength) {
        if (wears(game.level, hero, Slot::gloves, ItemKind::gauntlets_of_power)) return strength_25;
        return std::clamp(value, 3, strength_25);
    }
    const bool mental = is_any_of(which, Attribute::intelligence, Attribute::wisdom);
    if (mental && wears(game.level, hero, Slot::helm, ItemKind::dunce_cap)) return 6;
    return std::clamp(value, 3, 25);
}

int plain_strength(const Game& game) {
    const int strength = attribute(game, Attribute::strength);
    if (strength <= 18) return strength;
    return strength <= 121 ? 19 + strength / 50 : strength - 100;
}

int luckstone_sway(const Game& game) {
    int sway = 0;
    for (const Item& item : game.level.pack(game.hero_body())) {
        if (item.kind == ItemKind::luckstone) sway += item.cursed() ? -item.count : item.count;
    }
    return sign(sway);
}

int luck(const Game& game) { return game.hero.luck + 3 * luckstone_sway(game); }

int ring_bonus(const Level& level, const Body& body, ItemKind kind) {
    return worn_bonus(level, body, Slot::left_ring, kind) + worn_bonus(level, body, Slot::right_ring, kind);
}

int armor_class(const Level& level, const Body& body) {
    int protection = ring_bonus(level, body, ItemKind::ring_of_protection);
    for (const ItemId id : body.equipment) {
        if (!id) continue;
        const Item& item = level.items[id];
        if (!item.worn() || item.item_class() != ItemClass::armor) continue;
        protection += item.enchantment + std::max(0, item.type().armor_bonus - item.worst_erosion());
    }
    return std::clamp(body.species().armor_class - protection, -128, 127);
}

int magic_cancellation(const Level& level, const Body& body) {
    int best = 0;
    for (const ItemId id : body.equipment) {
        if (id && level.items[id].worn()) best = std::max(best, level.items[id].type().magic_cancellation);
    }
    return std::min(3, best + (body.granted.has(Property::protection) ? 1 : 0));
}

int gold_of(const Level& level, const Body& body) {
    const Item* gold = level.pack(body).find(ItemKind::gold_piece);
    return gold == nullptr ? 0 : gold->count;
}

bool has_amulet(const Game& game) {
    return game.level.pack(game.hero_body()).find(ItemKind::amulet_of_yendor) != nullptr;
}

int difficulty(const Game& game) {
    return has_amulet(game) ? std::max(game.hero.deepest_depth, game.level.depth) : game.level.depth;
}

int weight_of(const Level& level, const Item& item) {
    if (item.kind == ItemKind::gold_piece) return static_cast<int>((std::int64_t{item.count} + 50) / 100);
    int each = item.type().weight;
    if (item.species && item.kind == ItemKind::corpse) each = info(*item.species).weight;
    if (item.species && item.kind == ItemKind::statue) each = info(*item.species).weight * 3 / 2;
    if (item.nutrition_eaten > 0)
        each = std::max(1, each - each * item.nutrition_eaten / std::max(1, nutrition_of(item)));
    const int own = each == 0 ? (item.count + 1) / 2 : each * item.count;
    return item.contents ? own + contents_weight(level, item) : own;
}

int carried_weight(const Level& level, const Body& body) {
    int weight = 0;
    for (const Item& item : level.pack(body)) weight += weight_of(level, item);
    return weight;
}

int carrying_capacity(const Game& game) {
    constexpr int most = 1000;
    const Body& hero = game.hero_body();
    if (hero.has(Property::levitation)) return most;
    const int capacity = std::min(most, 25 * (plain_strength(game) + attribute(game, Attribute::constitution)) + 50);
    return hero.timed.has(Property::wounded_legs) ? capacity - 100 : capacity;
}

Burden burden_with(const Game& game, int extra_weight) {
    const int capacity = carrying_capacity(game);
    const int excess = carried_weight(game.level, game.hero_body()) + extra_weight - capacity;
    if (excess <= 0) return Burden::unburdened;
    return all_of<Burden>[std::min(2 * excess / capacity + 1, 5)];
}

int nutrition_of(const Item& food) {
    return food.kind == ItemKind::corpse && food.species ? info(*food.species).nutrition : food.type().nutrition;
}

}  // namespace naiad
