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

std::int64_t known_gold_within(const Level& level, ItemList<const Pool<Item>> items) {
    std::int64_t gold = 0;
    for (const Item& item : items) {
        if (item.kind == ItemKind::gold_piece && item.place == Place::container) gold += item.count;
        if (item.known.has(Known::contents)) gold += known_gold_within(level, level.contents(item));
    }
    return gold;
}

}  // namespace

int price_with_contents(const Level& level, const Item& item) {
    return capped(std::int64_t{item.price} * item.count + price_of(level, level.contents(item)));
}

int debt_to(const Level& level, const Shop& shop, const Body& hero) {
    std::int64_t debt = shop.bill + (shop.has_customer ? price_of(level, level.pack(hero)) : 0);
    for (const BillLine& line : shop.used_up) debt += line.price;
    return capped(debt);
}

std::vector<std::string> used_up_lines(const Game& game) {
    std::vector<std::string> lines;
    std::int64_t total = 0;
    const auto add = [&](const std::string& name, int price) {
        lines.push_back(name + ", " + counted(price, "zorkmid"));
        total += price;
    };
    for (const Shop& shop : game.level.shops) {
        if (game.level.bodies.find(shop.keeper) == nullptr) continue;
        for (const BillLine& line : shop.used_up) add(line.name, line.price);
        if (shop.bill > 0 && !shop.robbed) add("fees and gold borrowed", shop.bill);
    }
    if (lines.size() > 1) lines.insert(lines.end(), {"", "Total: " + counted(capped(total), "zorkmid")});
    return lines;
}

int known_stowed_gold(const Level& level, const Body& hero) {
    return capped(known_gold_within(level, level.pack(hero)));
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
