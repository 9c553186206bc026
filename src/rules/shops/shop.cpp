#include "rules/shops/shop.hpp"
#include <algorithm>
#include <utility>
#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "rules/body/vigour.hpp"
#include "rules/items/gear.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/shops/shop_ledger.hpp"
#include "rules/shops/shop_prices.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

constexpr int price_of_peace = 1000;

Body& keeper_of(Play& play, const Shop& shop) { return play.level.bodies[shop.keeper]; }

int purse(Play& play) { return gold_of(play.level, play.hero()); }

/// Out of credit first. Returns false if the hero cannot afford it.
bool pay(Play& play, Shop& shop, int amount) {
    if (amount - shop.credit > purse(play)) return false;
    const int on_credit = std::min(amount, shop.credit);
    shop.credit -= on_credit;
    hand_gold_to(play, keeper_of(play, shop), amount - on_credit);
    return true;
}

/// What the shopkeeper has against letting the hero in; empty if nothing.
std::string_view objection(Play& play) {
    if (play.hero().has(Property::invisibility)) return "I serve nobody that I cannot see!";
    if (play.pack().find([](const Item& item) { return is_pick(item.kind); }) != nullptr)
        return "Will you please leave your pick outside?";
    return play.steed() != nullptr ? "Will you please leave your steed outside?" : "";
}

void greet(Play& play, const Shop& shop) {
    const Body& keeper = keeper_of(play, shop);
    interrupt(play);
    if (!keeper.can_act()) return;
    if (keeper.hostile()) play.hear("\"So, {}, you dare to come back!\"", play.you.name);
    else
        play.hear("\"Hello, {}!  Welcome to {1} {2}!\"", play.you.name, possessive_of(play.game.texts[keeper.name]),
                  info(shop.trade).name);
    if (!keeper.hostile() && !objection(play).empty()) play.hear("\"{}\"", objection(play));
}

void call_kops(Play& play, Point door) {
    const int count = play.level.depth + play.detail.die(5);
    const std::pair<Species, int> squad[] = {{Species::keystone_kop, count},
                                             {Species::kop_sergeant, count / 3 + 1},
                                             {Species::kop_lieutenant, count / 6},
                                             {Species::kop_kaptain, count / 9}};
    play.hear("An alarm sounds!  The Keystone Kops are after you!");
    for (const auto& [rank, many] : squad) {
        for (int left = many; left > 0; --left) summon_near(play, rank, door);
    }
}

void anger(Play& play, Shop& shop) {
    shop.surcharge = true;
    provoke(play, keeper_of(play, shop));
}

void leave(Play& play, Shop& shop) {
    const int debt = debt_to(play, shop);
    for (Item* item : unpaid_items(play)) forfeit(*item);
    shop.has_customer = false;
    shop.bill = std::max(0, debt - shop.credit);
    shop.credit = std::max(0, shop.credit - debt);
    if (shop.bill == 0) return;
    play.note("shop.robbed");
    play.say("You have made off with goods worth {}.", counted(shop.bill, "zorkmid"));
    if (play.you.role != Role::rogue) change_alignment_record(play, static_cast<int>(play.you.alignment) - 1);
    anger(play, shop);
    call_kops(play, shop.door);
}

/// For harm done from outside, which cannot wait for the hero to come to the counter.
void demand_damages(Play& play, Shop& shop) {
    if (keeper_of(play, shop).hostile() || shop.bill == 0) return;
    if (purse(play) >= shop.bill &&
        play.confirm(play.words("You did {} worth of damage!  Pay?", counted(shop.bill, "zorkmid"))))
        pay(play, shop, std::exchange(shop.bill, 0));
    else anger(play, shop);
}

/// A tag that was written for the hero in another state would mislead.
void read_price_tags(Play& play, const Shop& shop) {
    for (const Item& item : play.level.pile(play.hero().at)) {
        const std::optional<Clue> clue = price_clue(play.game, shop, item, Evidence::asking_price);
        if (clue && clue->price == item.price) note_clue(play, item, *clue);
    }
}

void mind_shop(Play& play, Shop& shop) {
    if (shop.floor.contains(play.hero().at)) read_price_tags(play, shop);
    const int loss = charge_losses(play, shop);
    if (loss > 0 && shop.has_customer) play.say("That will cost you {}.", counted(loss, "zorkmid"));
    else if (loss > 0) demand_damages(play, shop);
    else if (loss < 0 && shop.credit > 0) play.say("You have {} of credit.", counted(shop.credit, "zorkmid"));
    if (is_inside(shop, play.hero().at) == shop.has_customer) return;
    if (shop.has_customer) return leave(play, shop);
    shop.has_customer = shop.visited = true;
    greet(play, shop);
}

/// The goods of a shop without a keeper are anybody's.
void close_deserted_shops(Play& play) {
    const auto is_deserted = [&](const Shop& shop) {
        const Body* keeper = play.level.bodies.find(shop.keeper);
        return keeper == nullptr || keeper->tame();
    };
    for (const Shop& shop : play.level.shops) {
        if (!is_deserted(shop)) continue;
        for (Item& item : play.level.items) {
            const Point at = square_of(play.level, item);
            if (is_inside(shop, at) || (shop.has_customer && at == play.hero().at)) forfeit(item);
        }
    }
    std::erase_if(play.level.shops, is_deserted);
}

void seize_pack(Play& play, Shop& shop) {
    Body& keeper = keeper_of(play, shop);
    play.say("{The} leaps, and grabs your pack as you fall!", keeper);
    for (Item* item : snapshot_of(play.pack())) {
        const bool held_fast = !play.rules.shopkeeper_grabs_everything && (item->worn() || item->slot == Slot::weapon);
        if (held_fast || item->is(ItemFlag::attached) || !item->exists()) continue;
        part_with(play, *item);
        transfer(play, shop, give(play, keeper, *item), Owner::hero);
    }
}

void make_peace(Play& play, Shop& shop) {
    Body& keeper = keeper_of(play, shop);
    if (!pay(play, shop, shop.bill > 0 ? shop.bill : price_of_peace))
        return play.say("{The} is after your hide, and you lack the gold to buy it back.", keeper);
    play.say("You pay up, and {the} calms down.", keeper);
    shop.bill = 0;
    keeper.attitude = Attitude::peaceful;
    for (Body& kop : play.level.bodies) {
        if (kop.species().family == Family::kop && kop.hostile()) dismiss(play, kop);
    }
}

void buy(Play& play, Shop& shop, Item& item, bool asks) {
    const int price = static_cast<int>(std::min<std::int64_t>(std::int64_t{item.price} * item.count, INT32_MAX));
    Item bought = item;
    forfeit(bought);
    bought.slot = Slot::none;
    const std::string name = play.words("{}", bought);
    if (asks && !play.confirm(play.words("{} for {1}.  Pay?", capitalised(name), counted(price, "zorkmid")))) return;
    if (!pay(play, shop, price)) return play.say("You don't have enough gold to pay for {}.", name);
    forfeit(item);
    play.say("You bought {} for {1}.", name, counted(price, "gold piece"));
}

/// The one that the hero is in, or else one whose keeper is at hand.
Shop* shop_to_pay(Play& play) {
    for (Shop& shop : play.level.shops) {
        if (shop.has_customer || adjacent(keeper_of(play, shop).at, play.hero().at)) return &shop;
    }
    return nullptr;
}

}  // namespace

void hand_gold_to(Play& play, Body& monster, int amount) {
    if (amount > 0) give(play, monster, play.level.split(*play.pack().find(ItemKind::gold_piece), amount));
}

void open_shops(Play& play) {
    close_deserted_shops(play);
    for (Shop& shop : play.level.shops) take_stock(play, shop);
}

void mind_shops(Play& play) {
    close_deserted_shops(play);
    for (Shop& shop : play.level.shops) mind_shop(play, shop);
}

void abscond_from_shops(Play& play) {
    close_deserted_shops(play);
    for (Shop& shop : play.level.shops) {
        if (!shop.has_customer) continue;
        const Body& keeper = keeper_of(play, shop);
        const bool in_reach = keeper.can_act() && steps_between(keeper.at, play.hero().at) <= 5;
        if (play.game.journey->arrival == Arrival::falling && in_reach &&
            (play.rules.shopkeeper_grabs_everything || debt_to(play, shop) > 0))
            seize_pack(play, shop);
        leave(play, shop);
    }
}

void offer_for_sale(Play& play, Item& item) {
    Shop* shop = shop_at(play.level, play.hero().at);
    if (shop == nullptr || !shop->floor.contains(item.at) || item.price > 0 || item.kind == ItemKind::gold_piece ||
        play.level.bodies.find(shop->keeper) == nullptr)
        return;
    charge_losses(play, *shop);
    Body& keeper = keeper_of(play, *shop);
    const int price = offered_price(play.game, *shop, item);
    if (price == 0 || keeper.hostile() || !keeper.can_act()) return play.say("{The} seems uninterested.", keeper);
    const int cash = std::min(price, gold_of(play.level, keeper));
    const int credit = cash > 0 ? 0 : std::max(1, price * 9 / 10);
    if (const std::optional<Clue> clue = price_clue(play.game, *shop, item, Evidence::offer); clue && cash == price)
        note_clue(play, item, *clue);
    const std::string offer = cash > 0 ? (cash < price ? "only " : "") + counted(cash, "gold piece")
                                       : counted(credit, "zorkmid") + " in credit";
    const char answer =
        play.ask_key(play.words("{The} offers {1} for {2:your}.  Sell {2:him}?", keeper, offer, item), "ynaq", 'y');
    if (answer != 'y' && answer != 'a') return;
    play.say("You sold {} for {1}.", item, offer);
    if (cash > 0) give(play, play.hero(), play.level.split(*play.level.pack(keeper).find(ItemKind::gold_piece), cash));
    shop->credit += credit;
    transfer(play, *shop, item, Owner::shop);
    take_stock(play, *shop);
}

bool pay_shopkeeper(Play& play) {
    Shop* shop = shop_to_pay(play);
    if (shop == nullptr) return play.refuse("There is no shopkeeper here to pay.");
    const Body& keeper = keeper_of(play, *shop);
    if (!keeper.can_act()) return play.refuse("{The} does not respond.", keeper);
    if (keeper.hostile()) {
        make_peace(play, *shop);
        return true;
    }
    if (debt_to(play, *shop) == 0) return play.refuse("You and {the} are square.", keeper);
    if (shop->bill > purse(play))
        return play.refuse("You owe {the} {1}, and don't have that much.", keeper, counted(shop->bill, "zorkmid"));
    if (shop->bill > 0) play.say("You pay {} for what you have used.", counted(shop->bill, "zorkmid"));
    pay(play, *shop, std::exchange(shop->bill, 0));
    const std::vector<Item*> goods = unpaid_items(play);
    const char itemized = goods.size() > 1 ? play.ask_key("Itemized billing?", "ynq", 'q') : 'y';
    for (Item* item : goods) {
        if (itemized != 'q') buy(play, *shop, *item, itemized == 'y');
    }
    if (debt_to(play, *shop) == 0)
        play.hear("\"Do come again to {} {1}!\"", possessive_of(play.game.texts[keeper.name]), info(shop->trade).name);
    take_stock(play, *shop);
    return true;
}

void chat_with_shopkeeper(Play& play, const Body& keeper) {
    const auto shop = std::ranges::find(play.level.shops, keeper.id, &Shop::keeper);
    if (keeper.hostile() || shop == play.level.shops.end()) play.say("{The} has nothing to say to you.", keeper);
    else if (const int debt = debt_to(play, *shop); debt > 0)
        play.say("{The} says that your bill comes to {1}.", keeper, counted(debt, "zorkmid"));
    else if (shop->credit > 0)
        play.say("{The} reminds you of your {1} of credit.", keeper, counted(shop->credit, "zorkmid"));
    else play.say("{The} grumbles about the price of everything.", keeper);
}

bool bars_the_door(Play& play, const Shop& shop) {
    if (shop.has_customer && debt_to(play, shop) > 0) return true;
    const bool at_door = steps_between(play.hero().at, shop.door) <= 1;
    return !shop.floor.contains(play.hero().at) && (!at_door || !objection(play).empty());
}

}  // namespace naiad
