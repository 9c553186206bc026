#include "world/query/measures.hpp"

#include <algorithm>
#include "world/query/perception.hpp"

namespace naiad {
namespace {

constexpr int human_weight = 1450;

int worn_bonus(const Level& level, const Body& body, Slot slot, ItemKind kind) {
    const Item* item = level.equipped(body, slot);
    return item != nullptr && item->kind == kind ? item->enchantment : 0;
}

int attribute_bonus(const Game& game, Attribute which) {
    const Level& level = game.level;
    const Body& hero = game.hero_body();
    switch (which) {
        case Attribute::strength:
            return ring_bonus(level, hero, ItemKind::ring_of_gain_strength) -
                   (game.hero.hunger >= Hunger::weak ? 1 : 0);
        case Attribute::dexterity:
            return ring_bonus(level, hero, ItemKind::ring_of_gain_dexterity) +
                   worn_bonus(level, hero, Slot::gloves, ItemKind::gauntlets_of_dexterity) -
                   (hero.timed().has(Property::wounded_legs) ? 1 : 0);
        case Attribute::constitution: return ring_bonus(level, hero, ItemKind::ring_of_gain_constitution);
        case Attribute::charisma: {
            const int hat = game.hero.role == Role::wizard ? 1 : -1;
            return ring_bonus(level, hero, ItemKind::ring_of_adornment) +
                   (wears(level, hero, Slot::helm, ItemKind::cornuthaum) ? hat : 0);
        }
        case Attribute::wisdom:
        case Attribute::intelligence: break;
    }
    return ring_bonus(
               level, hero,
               which == Attribute::wisdom ? ItemKind::ring_of_gain_wisdom : ItemKind::ring_of_gain_intelligence) +
           worn_bonus(level, hero, Slot::helm, ItemKind::helm_of_brilliance);
}

int contents_weight(const Level& level, const Item& container) {
    int weight = 0;
    for (const Item& inside : level.contents(container)) weight += weight_of(level, inside);
    if (container.kind != ItemKind::bag_of_holding) return weight;
    if (catalogues[container.edition].bags_ignore_blessing) return weight / 2 + 1;
    return container.by_beatitude(2 * weight, (weight + 1) / 2, (weight + 3) / 4);
}

/// Of one of a stack that does not weigh what its kind does.
[[gnu::noinline]] int altered_weight(const Item& item) {
    const int unit = catalogues[item.edition].weight_unit;
    int each = item.type().weight + item.extra_weight / unit;
    if (item.species && item.kind == ItemKind::corpse) each = item.creature().weight / unit;
    if (item.species && item.kind == ItemKind::statue) each = item.creature().weight * 3 / 2 / unit;
    if (item.nutrition_eaten == 0) return each;
    return std::max(1, each - each * item.nutrition_eaten / std::max(1, nutrition_of(item)));
}

/// Of a stack of things that weigh next to nothing each.
int weight_of_trifles(const Item& stack) {
    if (stack.kind != ItemKind::gold_piece) return (stack.count + 1) / 2;
    return static_cast<int>((std::int64_t{stack.count} + 50) / 100) / catalogues[stack.edition].weight_unit;
}

/// A form carries in proportion to its weight, but a strong one never less than a human.
int capacity_in_form(const SpeciesInfo& form, int as_human) {
    if (form.family == Family::nymph) return INT32_MAX;
    if (form.weight == 0) return as_human * static_cast<int>(form.size) / static_cast<int>(Size::medium);
    return form.is(Trait::strong) && form.weight <= human_weight ? as_human : as_human * form.weight / human_weight;
}

int plain_difficulty(const Game& game) {
    const Level& level = game.level;
    if (level.branch == Branch::planes)
        return std::max(game.atlas->depths[Site::sanctum], game.atlas->depths[Site::hell]) + game.hero_body().level / 2;
    if ((game.hero.deepest_depth > level.depth || info(level.branch).upward) && has_amulet(game))
        return std::max(game.hero.deepest_depth, level.depth);
    // An upward branch grows harder as it climbs.
    return info(level.branch).upward ? level.depth + 2 * (game.atlas->branches[level.branch].bottom - level.depth + 1)
                                     : level.depth;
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
    if (which == Attribute::constitution && wields(game.level, hero, Artifact::ogresmasher)) return 25;
    const bool alluring =
        hero.species().family == Family::nymph || is_any_of(hero.form, Species::succubus, Species::incubus);
    return std::clamp(value, which == Attribute::charisma && alluring ? 18 : 3, 25);
}

int plain_strength(const Game& game) {
    const int strength = attribute(game, Attribute::strength);
    if (strength <= 18) return strength;
    return strength <= 121 ? 19 + strength / 50 : strength - 100;
}

int bodily_force(const Game& game) {
    return (plain_strength(game) + attribute(game, Attribute::dexterity) + attribute(game, Attribute::constitution)) /
           3;
}

int luckstone_sway(const Game& game) {
    int sway = 0;
    for (const Item& item : game.level.pack(game.hero_body())) {
        if (brings_luck(item)) sway += item.cursed() ? -item.count : item.count;
    }
    return sign(sway);
}

int luck(const Game& game) {
    const bool hatted = game.role().talents.has(Talent::lucky_in_a_fedora) &&
                        wears(game.level, game.hero_body(), Slot::helm, ItemKind::fedora);
    return game.hero.luck + 3 * luckstone_sway(game) + (hatted ? 1 : 0);
}

bool is_stealthy(const Game& game) {
    const Body& hero = game.hero_body();
    return hero.has(Property::stealth) && (!game.rules.riding_is_noisy || game.level.steed() == nullptr ||
                                           hero.properties().has_any({Property::levitation, Property::flying}));
}

bool wears_ring(const Level& level, const Body& body, ItemKind kind) {
    return wears(level, body, Slot::left_ring, kind) || wears(level, body, Slot::right_ring, kind);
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

bool wields_one_that(const Level& level, const Body& body, ArtifactTrait trait) {
    const Item* weapon = level.equipped(body, Slot::weapon);
    return weapon != nullptr && weapon->legend().traits.has(trait);
}

int ring_bonus(const Level& level, const Body& body, ItemKind kind) {
    return worn_bonus(level, body, Slot::left_ring, kind) + worn_bonus(level, body, Slot::right_ring, kind);
}

int armor_class(const Game& game, const Body& body) {
    const Level& level = game.level;
    int protection = ring_bonus(level, body, ItemKind::ring_of_protection);
    if (body.is_hero()) protection += game.hero.protection + game.hero.ward.points;
    for (const ItemId id : body.equipment) {
        if (!id) continue;
        const Item& item = level.items[id];
        if (item.slot == Slot::amulet && item.kind == ItemKind::amulet_of_guarding) protection += 2;
        if (!item.worn() || item.item_class() != ItemClass::armor) continue;
        protection += item.enchantment + std::max(0, item.type().armor_bonus - item.worst_erosion());
    }
    return std::clamp(body.species().armor_class - protection, -128, 127);
}

int magic_cancellation(const Game& game, const Body& body) {
    int best = 0;
    for (const ItemId id : body.equipment) {
        if (id && game.level.items[id].worn()) best = std::max(best, game.level.items[id].type().magic_cancellation);
    }
    if (wears(game.level, body, Slot::amulet, ItemKind::amulet_of_guarding)) return std::min(3, best + 2);
    if (body.granted().has(Property::protection) || body.form == Species::high_priest) return std::min(3, best + 1);
    const bool blessed = body.is_hero() ? game.hero.protection > 0 || game.hero.ward.points > 0
                                        : body.form == Species::aligned_priest || body.is(Trait::minion);
    return std::max(best, blessed ? 1 : 0);
}

int gold_of(const Level& level, const Body& body) {
    const Item* gold = level.pack(body).find(ItemKind::gold_piece);
    return gold == nullptr ? 0 : gold->count;
}

bool has_amulet(const Game& game) {
    return game.level.pack(game.hero_body()).find(ItemKind::amulet_of_yendor) != nullptr;
}

int difficulty(const Game& game) {
    constexpr int most_aggravated = 50;
    const int plain = plain_difficulty(game);
    if (!game.rules.aggravation_doubles_difficulty ||
        !wears_ring(game.level, game.hero_body(), ItemKind::ring_of_aggravate_monster))
        return plain;
    return std::min(2 * plain, most_aggravated);
}

int weight_of(const Level& level, const Item& item) {
    const int each =
        item.species || item.nutrition_eaten > 0 || item.extra_weight != 0 ? altered_weight(item) : item.type().weight;
    const int own = each == 0 || item.kind == ItemKind::gold_piece ? weight_of_trifles(item) : each * item.count;
    return item.contents ? own + contents_weight(level, item) : own;
}

int carried_weight(const Level& level, const Body& body) {
    int weight = 0;
    for (const Item& item : level.pack(body)) {
        if (item.kind != ItemKind::boulder || !body.is_hero() || !body.is(Trait::throws_boulders))
            weight += weight_of(level, item);
    }
    return weight;
}

int carrying_capacity(const Game& game) {
    constexpr int most = 1000;
    const Body& hero = game.hero_body();
    if (game.rules.hard_carrying_limit)
        return std::min(120, 5 * ((plain_strength(game) > 18 ? 20 : plain_strength(game)) + hero.level));
    const Body* steed = game.level.steed();
    if (hero.has(Property::levitation) || game.level.site == Site::air ||
        (steed != nullptr && steed->is(Trait::strong)))
        return most;
    int capacity = 25 * (plain_strength(game) + attribute(game, Attribute::constitution)) + 50;
    if (game.polymorphed()) capacity = capacity_in_form(hero.species(), capacity);
    capacity = std::clamp(capacity, 1, most);
    if (!hero.timed().has(Property::wounded_legs) || hero.has(Property::flying)) return capacity;
    return std::max(1, capacity - (game.hero.knacks.has(Knack::both_legs_wounded) ? 200 : 100));
}

[[gnu::flatten]] Burden burden_of(const Game& game, int weight) {
    const int capacity = carrying_capacity(game);
    // A hard limit keeps the hero from taking more, and does nothing else.
    if (weight <= capacity || game.rules.hard_carrying_limit) return Burden::unburdened;
    return all_of<Burden>[std::min(2 * (weight - capacity) / capacity + 1, 5)];
}

Burden burden_with(const Game& game, int extra_weight) {
    const int weight = carried_weight(game.level, game.hero_body()) + extra_weight;
    if (game.rules.hard_carrying_limit && extra_weight > 0 && weight > carrying_capacity(game))
        return Burden::overloaded;
    return burden_of(game, weight);
}

int nutrition_of(const Item& food) {
    return food.kind == ItemKind::corpse && food.species ? food.creature().nutrition
                                                         : food.type().nutrition + food.extra_weight;
}

bool wears(const Level& level, const Body& body, Slot slot, ItemKind kind) {
    const Item* item = level.equipped(body, slot);
    return item != nullptr && item->kind == kind;
}

bool wields(const Level& level, const Body& body, Artifact artifact) {
    const Item* weapon = level.equipped(body, Slot::weapon);
    return weapon != nullptr && weapon->artifact == artifact;
}

bool wears_hard_helm(const Game& game, const Body& body) {
    const Item* helm = game.level.equipped(body, Slot::helm);
    return helm != nullptr && is_metal(material_of(game, *helm));
}

bool brings_luck(const Item& item) {
    return item.kind == ItemKind::luckstone ||
           (item.artifact != Artifact::none && item.legend().traits.has(ArtifactTrait::brings_luck));
}

int level_for(const Game& game, const SpeciesInfo& species) {
    // He comes back stronger each time.
    if (species.id == Species::wizard_of_yendor)
        return std::min(highest_monster_level, species.level + game.census.died[species.id]);
    const int usual =
        species.level + (species.has(Wont::avenges) ? std::min(game.hero.alignment_lost, highest_monster_level) : 0);
    const int depth_lead = difficulty(game) - usual;
    const int hero_lead = std::max(0, game.hero_body().level - usual);
    const int level = usual + (depth_lead < 0 ? -1 : depth_lead / 5) + hero_lead / 4;
    return std::clamp(level, 0, std::min(highest_monster_level, 3 * usual / 2));
}

int capacity_of(const Body& monster) {
    const SpeciesInfo& species = monster.species();
    const int weight = species.weight > 0
                           ? species.weight
                           : human_weight * static_cast<int>(species.size) / static_cast<int>(Size::medium);
    return std::max(1, species.is(Trait::strong) ? 1000 * std::max(weight, human_weight) / human_weight
                                                 : 500 * weight / human_weight);
}

int spare_capacity(const Level& level, const Body& monster) {
    return capacity_of(monster) - carried_weight(level, monster);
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

bool is_doomed(const Game& game) {
    using enum Property;
    return game.hero_body().timed().has_any({sick, stoning, sliming, strangulation}) &&
           !game.hero_body().has(life_saving);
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

bool is_in_pit(const Level& level, const Body& body) {
    const Trap* trap = body.stuck_turns > 0 ? level.trap_at(body.at) : nullptr;
    return trap != nullptr && is_pit(trap->kind);
}

const Item* carried_artifact(const Game& game, Artifact artifact) {
    return game.level.pack(game.hero_body()).find([artifact](const Item& item) { return item.artifact == artifact; });
}

int merlins_factor(const Game& game) {
    return game.hero.role == Role::knight && carried_artifact(game, Artifact::magic_mirror_of_merlin) != nullptr ? 2
                                                                                                                 : 1;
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
