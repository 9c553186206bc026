#include "rules/shops/shop_counter.hpp"

#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "rules/shops/shop_feud.hpp"
#include "rules/shops/shop_ledger.hpp"
#include "rules/shops/shop_prices.hpp"
#include "world/play/inventory.hpp"
#include "world/query/accounts.hpp"
#include "world/query/belongings.hpp"
#include "world/query/perception.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

constexpr int price_of_peace = 1000;

int purse(Play& play) { return gold_of(play.level, play.hero()); }

/// One who does business with a keeper knows who it is, even without seeing him.
SeenBody by_name(Play& play, const Body& keeper) { return in_plain_view(play.game, keeper); }

void rouse(Play& play, Body& keeper) {
    if (!keeper.can_act()) play.tell_of(keeper, "{The} comes to {his} senses.");
    keeper.moods.remove(Mood::asleep);
    keeper.set_timer(Property::helpless, 0);
}

/// He names the plain things of his own trade.
void learn_from_keeper(Play& play, const Shop& shop, const Item& item) {
    using enum ItemClass;
    const bool plain =
        (is_any_of(item.item_class(), weapon, armor, scroll, spellbook) && !item.type().is(ItemTrait::magical)) ||
        item.kind == ItemKind::mirror;
    if (plain && deals_in(shop, item) && !play.blind()) play.game.discoveries.identified.add(item.kind);
}

void advise_on_candelabrum(Play& play, const Item& candelabrum) {
    play.say("\"I would not part with that, if I were you.\"");
    if (const int lacking = candles_in_candelabrum - candelabrum.charges; lacking > 0)
        play.say("\"It wants {} more.\"", counted(lacking, "candle"));
}

void bargain(Play& play, Shop& shop, Item& item, int price) {
    Body& keeper = play.level.bodies[shop.keeper];
    const int cash = std::min(price, gold_of(play.level, keeper));
    const int credit = cash > 0 ? 0 : std::max(1, price - (price + 9) / 10);
    if (const std::optional<Clue> clue = price_clue(play.game, shop, item, Evidence::offer); clue && cash == price)
        note_clue(play, item, *clue);
    if (cash == price) note_quote(play, item, Evidence::offer, price / item.count);
    const std::string offer = cash > 0 ? (cash < price ? "only " : "") + counted(cash, "gold piece")
                                       : counted(credit, "zorkmid") + " in credit";
    const std::string question =
        item.contents ? play.words("{The} offers {1} for {2:your} and its contents.  Sell them?", by_name(play, keeper),
                                   offer, item)
                      : play.words("{The} offers {1} for {2:your}.  Sell {2:him}?", by_name(play, keeper), offer, item);
    const char answer = play.ask_key(question, "ynaq", 'y');
    if (answer != 'y' && answer != 'a') return;
    learn_from_keeper(play, shop, item);
    item.flags.remove(ItemFlag::no_charge);
    play.say("You sold {} for {1}.", item, offer);
    if (cash > 0) give(play, play.hero(), play.level.split(*play.level.pack(keeper).find(ItemKind::gold_piece), cash));
    shop.counted.hero_gold += cash;
    shop.credit = capped(std::int64_t{shop.credit} + credit);
    transfer(play, shop, item, Owner::shop);
}

/// Returns whether the loss is made good.
bool make_restitution(Play& play, Body& keeper, int loss) {
    const bool hides_gold = all_gold_of(play.level, play.hero()) > purse(play);
    if (purse(play) < loss && (2 * std::int64_t{purse(play)} < loss || hides_gold))
        return play.refuse("{The} wants {1} for what you took, and you cannot meet that.", by_name(play, keeper),
                           counted(loss, "zorkmid"));
    const int paid = std::min(loss, purse(play));
    hand_gold_to(play, keeper, paid);
    play.say("You pay {1}, and {the} lets the matter rest.", by_name(play, keeper), counted(paid, "zorkmid"));
    shift_standing(play, -1);
    return true;
}

/// Returns whether he is content.
bool buy_peace(Play& play, Body& keeper) {
    if (purse(play) < price_of_peace)
        return play.refuse("{The} is after your hide, and you lack the gold to buy it back.", by_name(play, keeper));
    hand_gold_to(play, keeper, price_of_peace);
    const bool content = play.dice.chance(2, 3);
    play.say("{The} takes {1}, and {2}.", by_name(play, keeper), counted(price_of_peace, "gold piece"),
             content ? "calms down" : "is no friendlier for it");
    return content;
}

/// Returns whether it is paid.
bool pay_line(Play& play, Shop& shop, const BillLine& line, bool asks) {
    if (asks && !play.confirm(play.words("{} for {1}.  Pay?", capitalised(line.name), counted(line.price, "zorkmid"))))
        return false;
    return pay(play, shop, line.price) || play.refuse("You don't have enough gold to pay for {}.", line.name);
}

void make_own(Play& play, Item& item) {
    forfeit(item);
    for (Item& inside : play.level.contents(item)) make_own(play, inside);
}

void buy(Play& play, Shop& shop, Item& item, bool asks) {
    const bool whole = play.rules.bill_is_a_menu;
    const int price = whole ? price_with_contents(play.level, item) : capped(std::int64_t{item.price} * item.count);
    const bool has_wares = price > std::int64_t{item.price} * item.count;
    const bool is_own = item.price == 0;
    const auto name = [&] {
        SeenItem bought = perceive(play.game, item);
        bought.price = 0;
        bought.slot = Slot::none;
        if (!has_wares) return play.words("{}", bought);
        return is_own ? play.words("what is in {your}", bought) : play.words("{} and its contents", bought);
    };
    if (!pay_line(play, shop, {name(), price}, asks)) return;
    if (whole) make_own(play, item);
    else forfeit(item);
    learn_from_keeper(play, shop, item);
    play.say("You bought {} for {1}.", name(), counted(price, "gold piece"));
}

/// Returns whether it is paid.
bool pay_for_used_up(Play& play, Shop& shop, const BillLine& line, bool asks) {
    if (!pay_line(play, shop, line, asks)) return false;
    play.say("You paid {1} for {}.", line.name, counted(line.price, "gold piece"));
    return true;
}

/// A bill of one line needs no menu.
std::vector<Pick> choose_from_bill(Play& play, const Shop& shop, const std::vector<Item*>& goods) {
    Question menu{.form = Form::pick_many, .prompt = "Pay for which items?"};
    for (const BillLine& line : shop.used_up)
        menu.options.push_back({.heading = "Used up", .text = line.name + " (" + counted(line.price, "zorkmid") + ")"});
    for (const Item* item : goods) menu.options.push_back({.heading = "Carried", .text = play.words("{}", *item)});
    return menu.options.size() > 1 ? play.ask(menu).picks : std::vector<Pick>(menu.options.size());
}

void settle_from_menu(Play& play, Shop& shop) {
    std::vector<Item*> goods = snapshot_of(play.pack());
    std::erase_if(goods,
                  [&](const Item* item) { return !shop.has_customer || price_with_contents(play.level, *item) == 0; });
    const std::vector<Pick> picks = choose_from_bill(play, shop, goods);
    int place = 0;
    const auto next_is_picked = [&] { return std::ranges::count(picks, place++, &Pick::option) > 0; };
    for (const BillLine& line : std::exchange(shop.used_up, {})) {
        if (!next_is_picked() || !pay_for_used_up(play, shop, line, false)) shop.used_up.push_back(line);
    }
    for (Item* item : goods) {
        if (next_is_picked()) buy(play, shop, *item, false);
    }
    count_goods(play, shop);
}

/// Fees come first, then what is used up, and the goods last.
void settle_bill(Play& play, Shop& shop) {
    const Body& keeper = play.level.bodies[shop.keeper];
    if (!pay(play, shop, shop.bill))
        return play.say("You owe {the} {1}, and don't have that much.", by_name(play, keeper),
                        counted(shop.bill, "zorkmid"));
    if (shop.bill > 0) play.say("You pay {} for what you have used.", counted(std::exchange(shop.bill, 0), "zorkmid"));
    if (play.rules.bill_is_a_menu) return settle_from_menu(play, shop);
    const std::vector<Item*> goods = shop.has_customer ? unpaid_items(play) : std::vector<Item*>{};
    const char itemized = goods.size() + shop.used_up.size() > 1 ? play.ask_key("Itemized billing?", "ynq", 'q') : 'y';
    if (itemized == 'q') return;
    for (const BillLine& line : std::exchange(shop.used_up, {})) {
        if (!pay_for_used_up(play, shop, line, itemized == 'y')) shop.used_up.push_back(line);
    }
    for (Item* item : goods) buy(play, shop, *item, itemized == 'y');
    count_goods(play, shop);
}

bool pay_resident(Play& play, Shop& shop, Body& keeper) {
    const auto debt = [&] { return debt_to(play.level, shop, play.hero()); };
    if (debt() == 0 && !keeper.hostile()) return play.refuse("You and {the} are square.", by_name(play, keeper));
    rouse(play, keeper);
    if (shop.robbed) {
        if (!make_restitution(play, keeper, shop.bill)) return true;
        shop.bill = 0;
        shop.robbed = false;
    } else if (debt() > 0) {
        settle_bill(play, shop);
        if (debt() > 0) return true;
        play.hear("\"Do come again to {} {1}!\"", possessive_of(play.game.texts[keeper.name]), info(shop.trade).name);
    } else if (!buy_peace(play, keeper)) {
        return true;
    }
    if (keeper.hostile()) pacify(play, keeper);
    return true;
}

/// The keeper of the shop that the hero is in, or else one who is at hand.
Body* creditor(Play& play) {
    if (const Shop* shop = shop_at(play.level, play.hero().at)) return &play.level.bodies[shop->keeper];
    for (Body& body : play.level.bodies) {
        if (adjacent(body.at, play.hero().at) && (body.pursuit || shop_kept_by(play.level, body) != nullptr))
            return &body;
    }
    return nullptr;
}

}  // namespace

void hand_gold_to(Play& play, Body& monster, int amount) {
    if (amount > 0) give(play, monster, play.level.split(*play.pack().find(ItemKind::gold_piece), amount));
}

bool pay(Play& play, Shop& shop, int amount) {
    if (amount - shop.credit > purse(play)) return false;
    const int on_credit = std::min(amount, shop.credit);
    shop.credit -= on_credit;
    hand_gold_to(play, play.level.bodies[shop.keeper], amount - on_credit);
    return true;
}

void offer_for_sale(Play& play, Item& item) {
    Shop* shop = shop_at(play.level, play.hero().at);
    const Point at = item.place == Place::floor ? item.at : play.hero().at;
    if (shop == nullptr || !is_on_sale_at(*shop, at) || item.price > 0 || item.kind == ItemKind::gold_piece) return;
    Body& keeper = play.level.bodies[shop->keeper];
    if (item.kind == ItemKind::candelabrum_of_invocation && shop->trade == Trade::lights && !keeper.hostile() &&
        !play.game.has(Feat::invocation))
        return advise_on_candelabrum(play, item);
    const int price = offered_price(play.game, *shop, item);
    if (price == 0) return play.say("{The} seems uninterested.", by_name(play, keeper));
    bill_goods(play, *shop);
    rouse(play, keeper);
    if (keeper.hostile() || shop->robbed) {
        play.say("{The} keeps it, and offers you nothing.", by_name(play, keeper));
        transfer(play, *shop, item, Owner::shop);
    } else {
        bargain(play, *shop, item, price);
    }
    count_goods(play, *shop);
}

bool pay_shopkeeper(Play& play) {
    Body* keeper = creditor(play);
    if (keeper == nullptr) return play.refuse("There is no shopkeeper here to pay.");
    const auto shop = std::ranges::find(play.level.shops, keeper->id, &Shop::keeper);
    if (shop != play.level.shops.end()) return pay_resident(play, *shop, *keeper);
    int& owed = keeper->pursuit->owed;
    if (owed > 0 ? !make_restitution(play, *keeper, owed) : !buy_peace(play, *keeper)) return true;
    owed = 0;
    pacify(play, *keeper);
    return true;
}

bool is_paid_by_a_step(Play& play, const Body& monster) {
    const Shop* shop = play.rules.bill_is_a_menu ? shop_kept_by(play.level, monster) : nullptr;
    return shop != nullptr && !monster.hostile() && creditor(play) == &monster &&
           debt_to(play.level, *shop, play.hero()) > 0;
}

}  // namespace naiad
