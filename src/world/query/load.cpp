#include "world/query/load.hpp"

#include <algorithm>
#include "world/query/measures.hpp"

namespace naiad {
namespace {

constexpr int human_weight = 1450;

/// A scene or a wizard can have stacks of many millions. The bound leaves a rule room to work in percent.
int bounded(std::int64_t weight) { return static_cast<int>(std::min<std::int64_t>(weight, 20'000'000)); }

int contents_weight(const Level& level, const Item& container) {
    int weight = 0;
    for (const Item& inside : level.contents(container)) weight = bounded(weight + weight_of(level, inside));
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
    if (stack.kind != ItemKind::gold_piece) return bounded((std::int64_t{stack.count} + 1) / 2);
    return static_cast<int>((std::int64_t{stack.count} + 50) / 100) / catalogues[stack.edition].weight_unit;
}

/// A form carries in proportion to its weight, but a strong one never less than a human.
int capacity_in_form(const SpeciesInfo& form, int as_human) {
    if (form.family == Family::nymph) return INT32_MAX;
    if (form.weight == 0) return as_human * static_cast<int>(form.size) / static_cast<int>(Size::medium);
    return form.is(Trait::strong) && form.weight <= human_weight ? as_human : as_human * form.weight / human_weight;
}

}  // namespace

int weight_of(const Level& level, const Item& item) {
    const int each =
        item.species || item.nutrition_eaten > 0 || item.extra_weight != 0 ? altered_weight(item) : item.type().weight;
    const int own = each == 0 || item.kind == ItemKind::gold_piece ? weight_of_trifles(item)
                                                                   : bounded(std::int64_t{each} * item.count);
    return item.contents ? bounded(own + contents_weight(level, item)) : own;
}

int carried_weight(const Level& level, const Body& body) {
    int weight = 0;
    for (const Item& item : level.pack(body)) {
        if (item.kind != ItemKind::boulder || !body.is_hero() || !body.is(Trait::throws_boulders))
            weight = bounded(weight + weight_of(level, item));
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

}  // namespace naiad
