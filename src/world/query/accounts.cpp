#include "world/query/accounts.hpp"

#include "lore/words/english.hpp"

namespace naiad {
namespace {

std::int64_t price_of(const Level& level, ItemList<const Pool<Item>> items) {
    std::int64_t price = 0;
    for (const Item& item : items)
        price += std::int64_t{item.price} * item.count + price_of(level, level.contents(item));
    return price;
}

}  // namespace

const Item& outermost(const Level& level, const Item& item) {
    const Item* outer = &item;
    while (outer->place == Place::container) outer = &level.items[outer->container];
    return *outer;
}

int price_with_contents(const Level& level, const Item& item) {
    return capped(std::int64_t{item.price} * item.count + price_of(level, level.contents(item)));
}

bool is_on_sale_at(const Shop& shop, Point at) {
    return shop.floor.contains(at) && squared_distance(at, shop.door) > 1;
}

int debt_to(const Level& level, const Shop& shop, const Body& hero) {
    std::int64_t debt = shop.bill + (shop.has_customer ? price_of(level, level.pack(hero)) : 0);
    for (const BillLine& line : shop.used_up) debt += line.price;
    return capped(debt);
}

std::vector<std::string> used_up_lines(const Game& game) {
    std::vector<std::string> lines;
    for (const Shop& shop : game.level.shops) {
        if (game.level.bodies.find(shop.keeper) == nullptr) continue;
        for (const BillLine& line : shop.used_up) lines.push_back(line.name + ", " + counted(line.price, "zorkmid"));
        if (shop.bill > 0 && !shop.robbed) lines.push_back("fees and gold borrowed, " + counted(shop.bill, "zorkmid"));
    }
    return lines;
}

std::vector<std::string> account_lines(const Game& game) {
    std::vector<std::string> lines;
    for (const Shop& shop : game.level.shops) {
        if (game.level.bodies.find(shop.keeper) == nullptr) continue;
        const std::string place = " at the " + std::string(info(shop.trade).name) + ".";
        if (shop.credit > 0) lines.push_back("You have " + counted(shop.credit, "zorkmid") + " of credit" + place);
        if (const int debt = debt_to(game.level, shop, game.hero_body()); debt > 0)
            lines.push_back("You owe " + counted(debt, "zorkmid") + place);
    }
    return lines;
}

}  // namespace naiad
