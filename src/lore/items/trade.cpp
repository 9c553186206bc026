#include "lore/items/trade.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace naiad {
namespace {

using enum ItemClass;

struct Fraction {
    std::int64_t above = 1;
    std::int64_t below = 1;

    Fraction operator*(Fraction factor) const { return {above * factor.above, below * factor.below}; }
    /// To the nearest whole, and never nothing.
    int of(int amount) const {
        return static_cast<int>(std::clamp<std::int64_t>((amount * above * 10 / below + 5) / 10, 1, INT32_MAX));
    }
};

/// A price with shares put on it and taken off it.
int adjusted(int price, std::initializer_list<Fraction> factors, const Ruleset& rules) {
    if (!rules.prices_round_down)
        return std::accumulate(factors.begin(), factors.end(), Fraction{}, std::multiplies{}).of(price);
    std::int64_t sum = price;
    // A half or a third is what is left. Any other factor is a share that is added or taken away.
    for (const auto [above, below] : factors) sum = above == 1 ? sum / below : sum + sum * (above - below) / below;
    return static_cast<int>(std::clamp<std::int64_t>(sum, 1, INT32_MAX));
}

Fraction by_charisma(int charisma) {
    if (charisma > 18) return {1, 2};
    if (charisma == 18) return {2, 3};
    if (charisma >= 16) return {3, 4};
    if (charisma >= 11) return {};
    if (charisma >= 8) return {4, 3};
    return charisma >= 6 ? Fraction{3, 2} : Fraction{2, 1};
}

}  // namespace

constexpr EnumArray<Trade, TradeInfo> trade_table{{{
    {"general store", 42, {{100, other}}},
    {"used armor dealership", 14, {{90, armor}, {10, weapon}}},
    {"second-hand bookstore", 10, {{90, scroll}, {10, spellbook}}},
    {"liquor emporium", 10, {{100, potion}}},
    {"antique weapons outlet", 5, {{90, weapon}, {10, armor}}},
    {"delicatessen",
     5,
     {{83, food},
      {5, potion, ItemKind::potion_of_fruit_juice},
      {5, potion, ItemKind::potion_of_water},
      {4, potion, ItemKind::potion_of_booze},
      {3, tool, ItemKind::ice_box}}},
    {"jewelers", 3, {{85, ring}, {10, gem}, {5, amulet}}},
    {"quality apparel and accessories",
     3,
     {{90, wand}, {5, armor, ItemKind::leather_gloves}, {5, armor, ItemKind::elven_cloak}}},
    {"hardware store", 3, {{100, tool}}},
    {"rare books", 3, {{90, spellbook}, {10, scroll}}},
    {"lighting store",
     0,
     {{48, tool, ItemKind::tallow_candle},
      {30, tool, ItemKind::wax_candle},
      {9, tool, ItemKind::oil_lamp},
      {5, tool, ItemKind::brass_lantern},
      {5, potion, ItemKind::potion_of_oil},
      {3, tool, ItemKind::magic_lamp}}},
    {"health food store",
     2,
     {{70, food, std::nullopt, true},
      {20, potion, ItemKind::potion_of_fruit_juice},
      {4, potion, ItemKind::potion_of_healing},
      {3, potion, ItemKind::potion_of_full_healing},
      {2, scroll, ItemKind::scroll_of_food_detection},
      {1, food, ItemKind::lump_of_royal_jelly}}},
}}};

int buying_price(int cost, Customer customer, bool marked_up, const Ruleset& rules) {
    constexpr int price_of_trash = 5;
    const auto third_more_if = [](bool so) { return so ? Fraction{4, 3} : Fraction{}; };
    return adjusted(cost == 0 ? price_of_trash : cost,
                    {third_more_if(marked_up), third_more_if(customer.gullible), by_charisma(customer.charisma)},
                    rules);
}

int selling_price(int cost, Customer customer, bool stingy, const Ruleset& rules) {
    const Fraction share{1, customer.gullible ? 3 : 2};
    return cost == 0 ? 0 : adjusted(cost, {share, stingy && cost > 1 ? Fraction{3, 4} : Fraction{}}, rules);
}

}  // namespace naiad
