#include "world/query/measures.hpp"
#include "world/query/belongings.hpp"

#include <algorithm>

namespace naiad {
namespace {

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

int difficulty(const Game& game) {
    constexpr int most_aggravated = 50;
    const int plain = plain_difficulty(game);
    if (!game.rules.aggravation_doubles_difficulty ||
        !wears_ring(game.level, game.hero_body(), ItemKind::ring_of_aggravate_monster))
        return plain;
    return std::min(2 * plain, most_aggravated);
}

int nutrition_of(const Item& food) {
    return food.kind == ItemKind::corpse && food.species ? food.creature().nutrition
                                                         : food.type().nutrition + food.extra_weight;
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

bool is_doomed(const Game& game) {
    using enum Property;
    return game.hero_body().timed().has_any({sick, stoning, sliming, strangulation}) &&
           !game.hero_body().has(life_saving);
}

bool is_in_pit(const Level& level, const Body& body) {
    const Trap* trap = body.stuck_turns > 0 ? level.trap_at(body.at) : nullptr;
    return trap != nullptr && is_pit(trap->kind);
}

int merlins_factor(const Game& game) {
    return game.hero.role == Role::knight && carried_artifact(game, Artifact::magic_mirror_of_merlin) != nullptr ? 2
                                                                                                                 : 1;
}

}  // namespace naiad
