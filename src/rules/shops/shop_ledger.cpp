#include "rules/shops/shop_ledger.hpp"
#include <algorithm>
#include <utility>
#include "rules/shops/shop_prices.hpp"
#include "world/play/inventory.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

constexpr int cost_of_door = 400;
constexpr int cost_of_masonry = 200;

int capped(std::int64_t sum) { return static_cast<int>(std::min<std::int64_t>(sum, INT32_MAX / 2)); }

std::int64_t worth_of(const Level& level, const Item& item) {
    std::int64_t worth =
        (std::int64_t{item.price} + std::int64_t{fee_for_charge(item)} * std::max(0, item.charges)) * item.count;
    for (const Item& inside : level.contents(item)) worth += worth_of(level, inside);
    return worth;
}

int worth_of_fittings(const Level& level, const Shop& shop) {
    int worth = has_door(level.terrain(shop.door)) ? cost_of_door : 0;
    shop.floor.grown(1).for_each([&](Point at) {
        const Trap* trap = level.trap_at(at);
        if (shop.floor.contains(at) ? trap == nullptr || !trap->own : level.terrain(at) == Terrain::wall)
            worth += cost_of_masonry;
    });
    return worth;
}

void for_each_ware(Level& level, const Shop& shop, auto&& visit) {
    level.littered().for_each_in(shop.floor, [&](Point at) {
        for (Item& item : level.pile(at)) visit(item);
    });
}

int count_stock(Play& play, const Shop& shop) {
    std::int64_t worth = worth_of_fittings(play.level, shop);
    for_each_ware(play.level, shop, [&](const Item& item) {
        worth += item.kind == ItemKind::gold_piece ? item.count : worth_of(play.level, item);
    });
    for (const Item& item : play.pack()) worth += shop.has_customer ? worth_of(play.level, item) : 0;
    return capped(worth);
}

/// What is half eaten, or has left every shop by itself, is no longer anybody's stock.
void write_off_strays(Play& play) {
    for (Item& item : play.level.items) {
        if (item.price == 0) continue;
        const Point at = square_of(play.level, item);
        const auto holds = [&](const Shop& shop) {
            return shop.floor.contains(at) || (shop.has_customer && at == play.hero().at);
        };
        if (item.nutrition_eaten > 0 || std::ranges::none_of(play.level.shops, holds)) forfeit(item);
    }
}

void collect_unpaid(Level& level, ItemList<Pool<Item>> items, std::vector<Item*>& unpaid) {
    for (Item& item : items) {
        if (item.price > 0) unpaid.push_back(&item);
        collect_unpaid(level, level.contents(item), unpaid);
    }
}

}  // namespace

Shop* shop_at(Level& level, Point at) {
    const auto shop = std::ranges::find_if(level.shops, [at](const Shop& one) { return is_inside(one, at); });
    return shop == level.shops.end() ? nullptr : &*shop;
}

void transfer(Play& play, const Shop& shop, Item& item, Owner owner) {
    item.price = owner == Owner::shop && item.kind != ItemKind::gold_piece ? asking_price(play.game, shop, item) : 0;
    item.flags.set(ItemFlag::no_charge, owner == Owner::hero && item.place == Place::floor);
    for (Item& inside : play.level.contents(item)) transfer(play, shop, inside, owner);
}

void take_stock(Play& play, Shop& shop) {
    for_each_ware(play.level, shop, [&](Item& item) {
        // Prices follow the customer's looks up to the moment of coming in.
        const bool due = item.price == 0 || (!shop.has_customer && shop.floor.grown(2).contains(play.hero().at));
        if (due && !item.is(ItemFlag::no_charge) && !item.is(ItemFlag::attached))
            transfer(play, shop, item, Owner::shop);
    });
    shop.stock = count_stock(play, shop);
}

int charge_losses(Play& play, Shop& shop) {
    write_off_strays(play);
    for_each_ware(play.level, shop, [](Item& item) {
        if (item.price == 0 && item.kind != ItemKind::gold_piece) item.flags.add(ItemFlag::no_charge);
    });
    const int stock = count_stock(play, shop);
    const int loss = std::exchange(shop.stock, stock) - stock;
    const int balance = capped(std::int64_t{shop.bill} - shop.credit + loss);
    shop.bill = std::max(0, balance);
    shop.credit = capped(std::max(0, -balance));
    return loss;
}

std::vector<Item*> unpaid_items(Play& play) {
    std::vector<Item*> unpaid;
    collect_unpaid(play.level, play.pack(), unpaid);
    return unpaid;
}

int debt_to(Play& play, const Shop& shop) {
    std::int64_t debt = shop.bill;
    for (const Item* item : unpaid_items(play)) debt += shop.has_customer ? std::int64_t{item->price} * item->count : 0;
    return capped(debt);
}

}  // namespace naiad
