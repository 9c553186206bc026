#include "rules/shops/shop_ledger.hpp"

#include "rules/shops/shop_prices.hpp"
#include "world/play/inventory.hpp"
#include "world/query/accounts.hpp"
#include "world/query/belongings.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

using enum ItemKind;

void visit_priced(const Level& level, ItemList<const Pool<Item>> items, const auto& visit) {
    for (const Item& item : items) {
        if (item.price > 0) visit(item);
        if (item.contents) visit_priced(level, level.contents(item), visit);
    }
}

/// They are only read, since to lend them out would pass for a change.
void visit_goods(const Game& game, const Shop& shop, const auto& visit) {
    const Level& level = game.level;
    if (shop.has_customer) visit_priced(level, level.pack(game.hero_body()), visit);
    level.littered().for_each_in(shop.floor, [&](Point at) { visit_priced(level, level.pile(at), visit); });
}

/// What is in a bag that is not for sale stays its owner's.
[[gnu::noinline]] int gold_for_sale(const Level& level, const Shop& shop) {
    std::int64_t gold = 0;
    level.littered().for_each_in(shop.floor, [&](Point at) {
        if (!is_on_sale_at(shop, at)) return;
        for (const Item& item : level.pile(at)) {
            if (item.kind == gold_piece) gold += item.count;
            else if (item.price > 0) gold += gold_among(level, level.contents(item));
        }
    });
    return capped(gold);
}

/// What has no price yet is the shop's, unless it has come from the hero's pack.
void claim(Play& play, const Shop& shop, const Item& item, bool reprices) {
    if (item.price == 0 && item.letter != 0 && !item.is(ItemFlag::no_charge))
        play.level.items[item.id].flags.add(ItemFlag::no_charge);
    if (item.is(ItemFlag::no_charge) || item.is(ItemFlag::attached) || item.kind == gold_piece) return;
    const int price = item.price == 0 || reprices ? asking_price(play.game, shop, item) : item.price;
    if (price != item.price) play.level.items[item.id].price = price;
    for (const Item& inside : std::as_const(play.level).contents(item)) claim(play, shop, inside, reprices);
}

[[gnu::noinline]] void claim_floor(Play& play, const Shop& shop, bool reprices) {
    play.level.littered().for_each_in(shop.floor, [&](Point at) {
        if (!is_on_sale_at(shop, at)) return;
        for (const Item& item : std::as_const(play.level).pile(at)) claim(play, shop, item, reprices);
    });
}

/// What has left every shop, or is in a monster's hands, is no longer anybody's stock.
void write_off_strays(Play& play) {
    for (const Item& item : std::as_const(play.level.items)) {
        if (item.price == 0) continue;
        const Item& holder = outermost(play.level, item);
        const auto holds = [&](const Shop& shop) {
            return holder.place == Place::floor ? shop.floor.contains(holder.at)
                                                : shop.has_customer && is_carried(play, holder);
        };
        if (std::ranges::any_of(play.level.shops, holds)) continue;
        Item& stray = play.level.items[item.id];
        // If a monster lets it fall in the shop again, it must not pass for the hero's.
        if (!is_carried(play, holder)) stray.letter = 0;
        forfeit(stray);
    }
}

bool has_gained(const Tally& was, const Item& item, ItemFlag flag) { return item.is(flag) && !was.flags.has(flag); }

int fee_for_light(const Item& item) {
    if (item.kind == magic_lamp) return 10;
    if (item.kind == potion_of_oil) return item.price / 5;
    return is_candle(item.kind) ? 0 : item.price;
}

int fee_for_charges(const Item& item, int spent) {
    if (item.kind == magic_marker) return item.price / 2;
    if (is_any_of(item.kind, bag_of_tricks, horn_of_plenty)) return spent > 1 ? item.price : item.price / 5;
    if (is_any_of(item.kind, can_of_grease, tinning_kit, expensive_camera)) return item.price / 10;
    return item.charges > 0 ? item.price / 4 : item.price;
}

bool has_freed_djinni(const Tally& was, const Item& item) { return was.kind == magic_lamp && item.kind == oil_lamp; }

int fee_for_use(const Tally& was, const Item& item) {
    if (has_freed_djinni(was, item)) return item.price + item.price / 3;
    if (item.readings > was.readings) return item.price - item.price / 5;
    if (has_gained(was, item, ItemFlag::lit)) return fee_for_light(item);
    return item.charges < was.charges ? fee_for_charges(item, was.charges - item.charges) : 0;
}

bool is_discharged(const Tally& was, const Item& item) {
    return was.charges - item.charges > 1 && !is_any_of(item.kind, magic_marker, bag_of_tricks, horn_of_plenty);
}

/// Rust and other wear are the shop's own risk.
bool is_spoilt(const Tally& was, const Item& item) {
    const bool changed_kind = item.kind != was.kind && item.kind != crysknife && !has_freed_djinni(was, item);
    const bool burning = has_gained(was, item, ItemFlag::lit) && (is_candle(item.kind) || item.kind == potion_of_oil);
    const bool profaned =
        item.kind == potion_of_water && was.beatitude != Beatitude::uncursed && item.beatitude != was.beatitude;
    return changed_kind || burning || profaned || item.nutrition_eaten > 0 || item.enchantment < was.enchantment ||
           has_gained(was, item, ItemFlag::broken) || (was.flags.has(ItemFlag::proof) && !item.is(ItemFlag::proof));
}

bool is_improved(const Tally& was, const Item& item) {
    return item.enchantment > was.enchantment || (item.kind == crysknife && was.kind != crysknife) ||
           (item.kind == potion_of_water && item.beatitude != was.beatitude);
}

/// A part that has been split off a stack has no tally of its own.
const Tally* tally_of(const std::vector<Tally>& tallies, const Item& item) {
    auto tally = std::ranges::find(tallies, item.id, &Tally::id);
    if (tally == tallies.end())
        tally = std::ranges::find_if(tallies, [&](const Tally& one) {
            return one.kind == item.kind && one.price == item.price && one.beatitude == item.beatitude;
        });
    return tally == tallies.end() ? nullptr : &*tally;
}

/// Takes what is still there off the tallies: off its own first, and then off those of stacks that have joined it.
void tick_off(std::vector<Tally>& tallies, const Tally& own, int count) {
    for (const bool alike : {false, true}) {
        for (Tally& tally : tallies) {
            if (count == 0) return;
            if (alike ? tally.kind != own.kind || tally.price != own.price : tally.id != own.id) continue;
            const int found = std::min(count, tally.count);
            tally.count -= found;
            count -= found;
        }
    }
}

/// Returns the fee. Its tally is most likely at its own place among the goods.
int inspect(Play& play, Shop& shop, const Item& item, std::size_t place) {
    std::vector<Tally>& tallies = shop.counted.tallies;
    const Tally* found =
        place < tallies.size() && tallies[place].id == item.id ? &tallies[place] : tally_of(tallies, item);
    if (found == nullptr) return 0;
    const Tally was = *found;
    const bool discharged = is_discharged(was, item);
    const int fee = discharged ? 0 : fee_for_use(was, item);
    if (discharged || is_spoilt(was, item)) {
        transfer(play, shop, play.level.items[item.id], Owner::hero);
        return fee;
    }
    if (was.count == item.count) tallies[found - tallies.data()].count = 0;
    else tick_off(tallies, was, item.count);
    if (is_improved(was, item))
        play.level.items[item.id].price = std::max(item.price, asking_price(play.game, shop, item));
    return fee;
}

/// What was destroyed can still be read until the move is over.
BillLine line_for(Play& play, const Tally& missing) {
    Item& remains = play.level.items.slot(missing.id.slot());
    if (remains.exists() && remains.price == 0 && remains.place != Place::pack) remains.flags.add(ItemFlag::no_charge);
    const Item named{.kind = missing.kind,
                     .edition = remains.edition,
                     .count = missing.count,
                     .known = {Known::looks},
                     .species = remains.species};
    return {short_name(perceive(play.game, named), Article::a), capped(std::int64_t{missing.price} * missing.count)};
}

[[gnu::noinline]] void count_all(Play& play, Shop& shop) {
    count_goods(play, shop);
    shop.stock = gold_for_sale(play.level, shop);
    shop.counted.hero_gold = all_gold_of(play.level, play.hero());
    shop.counted.taken_at = {play.level.items.loans(), shop.has_customer};
}

/// Then to count and to bill would come to nothing, as they did the last time.
bool is_undisturbed(const Level& level, const Shop& shop) {
    return shop.counted.quiet_at == std::pair(level.items.loans(), shop.has_customer);
}

[[gnu::noinline]] int bill_what_changed(Play& play, Shop& shop, bool carried_only) {
    write_off_strays(play);
    std::vector<const Item*> goods;
    goods.reserve(shop.counted.tallies.size());
    visit_goods(play.game, shop, [&](const Item& item) { goods.push_back(&item); });
    std::int64_t sum = 0;
    for (std::size_t place = 0; place < goods.size(); ++place) sum += inspect(play, shop, *goods[place], place);
    if (carried_only) sum = 0;
    shop.bill = capped(shop.bill + sum);
    for (const Tally& tally : shop.counted.tallies) {
        if (tally.count == 0) continue;
        const Item* item = std::as_const(play.level).items.find(tally.id);
        const bool stolen_by_monster = item != nullptr && item->place == Place::pack && !is_carried(play, *item);
        if (carried_only && (!tally.carried || stolen_by_monster)) continue;
        shop.used_up.push_back(line_for(play, tally));
        sum += shop.used_up.back().price;
    }
    count_goods(play, shop);
    return capped(sum);
}

}  // namespace

Shop* shop_at(Level& level, Point at) {
    const auto shop = std::ranges::find_if(
        level.shops, [&](const Shop& one) { return is_inside(one, at) && tender_of(level, one) != nullptr; });
    return shop == level.shops.end() ? nullptr : &*shop;
}

void transfer(Play& play, const Shop& shop, Item& item, Owner owner) {
    item.price = owner == Owner::shop && item.kind != gold_piece ? asking_price(play.game, shop, item) : 0;
    item.flags.set(ItemFlag::no_charge, owner == Owner::hero && item.place != Place::pack);
    for (Item& inside : play.level.contents(item)) transfer(play, shop, inside, owner);
}

std::vector<Item*> goods_of(Play& play, const Shop& shop) {
    std::vector<Item*> goods;
    visit_goods(play.game, shop, [&](const Item& item) { goods.push_back(&play.level.items[item.id]); });
    return goods;
}

std::vector<Item*> unpaid_items(Play& play) {
    std::vector<Item*> unpaid;
    visit_priced(play.level, std::as_const(play.level).pack(play.hero()),
                 [&](const Item& item) { unpaid.push_back(&play.level.items[item.id]); });
    return unpaid;
}

void count_goods(Play& play, Shop& shop) {
    shop.counted.tallies.clear();
    visit_goods(play.game, shop, [&](const Item& item) {
        shop.counted.tallies.push_back({.id = item.id,
                                        .kind = item.kind,
                                        .beatitude = item.beatitude,
                                        .carried = is_carried(play, outermost(play.level, item)),
                                        .flags = item.flags,
                                        .count = item.count,
                                        .price = item.price,
                                        .enchantment = item.enchantment,
                                        .charges = item.charges,
                                        .readings = item.readings});
    });
}

void take_stock(Play& play, Shop& shop) {
    const Body& hero = play.hero();
    const Level& level = play.level;
    shop.counted.hero_at = hero.at;
    shop.counted.hewing =
        play.you.activity.task == Task::dig || (hero.is(Trait::tunnels) && !hero.is(Trait::needs_pick));
    // Prices follow the customer's looks up to the moment of coming in.
    const bool reprices = !shop.has_customer && shop.floor.grown(2).contains(hero.at) &&
                          shop.counted.pricing != pricing_in(play.game, shop);
    if (reprices || !is_undisturbed(level, shop)) claim_floor(play, shop, reprices);
    if (reprices) shop.counted.pricing = pricing_in(play.game, shop);
    if (!is_undisturbed(level, shop)) count_all(play, shop);
}

int bill_goods(Play& play, Shop& shop) {
    if (is_undisturbed(play.level, shop)) return 0;
    const int sum = bill_what_changed(play, shop, false);
    if (shop.counted.taken_at == std::pair(play.level.items.loans(), shop.has_customer))
        shop.counted.quiet_at = shop.counted.taken_at;
    return sum;
}

int bill_carried_goods(Play& play, Shop& shop) {
    return is_undisturbed(play.level, shop) ? 0 : bill_what_changed(play, shop, true);
}

int bill_gold(Play& play, Shop& shop) {
    if (is_undisturbed(play.level, shop)) return 0;
    const int gold = gold_for_sale(play.level, shop);
    // What a monster has let fall earns the hero nothing, and a robbed or angry keeper gives no credit.
    const bool trusted = !shop.robbed && !shop.surcharge;
    const int given = trusted ? std::max(0, shop.counted.hero_gold - all_gold_of(play.level, play.hero())) : 0;
    const int taken = std::max(std::exchange(shop.stock, gold) - gold, -given);
    if (taken == 0) return 0;
    const int balance = capped(std::int64_t{shop.bill} - shop.credit + taken);
    shop.bill = std::max(0, balance);
    shop.credit = capped(std::max(0, -balance));
    return taken;
}

}  // namespace naiad
