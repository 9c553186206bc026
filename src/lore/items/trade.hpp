// The kinds of shop, and what shopkeepers make of a price.
#pragma once

#include <string_view>

#include <array>
#include "base/small_list.hpp"
#include "lore/editions/ruleset.hpp"
#include "lore/items/item_info.hpp"

namespace naiad {

NAIAD_ENUM(Trade, std::uint8_t, general, armor, scrolls, potions, weapons, food, rings, wands, tools, books, lights,
           health_food)

struct Wares {
    int weight = 0;
    ItemClass item_class = ItemClass::other;  // which stands for anything at all
    std::optional<ItemKind> kind;             // if only one of the class
    bool vegetarian = false;
};

struct TradeInfo {
    std::string_view name;
    int weight = 0;
    SmallList<Wares, 9> wares;
    Chance keeper_has_charging;  // the scroll
};

extern const EnumArray<Trade, TradeInfo> trade_table;

inline const TradeInfo& info(Trade trade) { return trade_table[trade]; }

struct Customer {
    int charisma = 11;
    bool gullible = false;  // looks it, by a dunce cap, a bare shirt, or being a green tourist
};

/// What a shopkeeper asks for a thing of this cost. One unidentified thing in four is `marked_up`.
int buying_price(int cost, Customer customer, bool marked_up, const Ruleset& rules);
/// While the shopkeeper is angry.
constexpr int with_surcharge(int price) { return price + (price + 2) / 3; }
constexpr int without_surcharge(int price) { return price - (price + 3) / 4; }
/// What a shopkeeper offers. One in four is `stingy` about unidentified things.
int selling_price(int cost, Customer customer, bool stingy, const Ruleset& rules);

/// A gem or a piece of glass that the seller cannot vouch for is valued as a pretty pebble. The values run in a cycle
/// through the kinds, and each keeper has a cycle of one of these lengths.
inline constexpr std::array pebble_cycles{4, 5, 6};
constexpr int pebble_value(ItemKind stone, int cycle) {
    return 3 + (static_cast<int>(stone) - static_cast<int>(ItemKind::dilithium_crystal)) % cycle;
}

inline bool is_vegetarian_ware(const ItemInfo& food) {
    return food.material == Material::vegetable || food.id == ItemKind::egg;
}

}  // namespace naiad
