#include "rules/shops/shop.hpp"

#include "lore/words/english.hpp"
#include "rules/body/vigour.hpp"
#include "rules/items/gear.hpp"
#include "rules/shops/shop_fabric.hpp"
#include "rules/shops/shop_feud.hpp"
#include "rules/shops/shop_ledger.hpp"
#include "rules/shops/shop_prices.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/accounts.hpp"
#include "world/query/belongings.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

/// What the shopkeeper has against letting the hero in; empty if nothing.
std::string_view objection(Play& play, const Shop& shop) {
    const Body& hero = play.hero();
    if (hero.has(Property::invisibility)) return "I serve nobody that I cannot see!";
    // A fast hero could snatch it up and be in before he moved.
    const bool at_hand = hero.at == shop.door && hero.properties().has_any({Property::speed, Property::very_fast}) &&
                         play.level.pile(shop.door).find(is_a_pick) != nullptr;
    if (at_hand || play.pack().find(is_a_pick) != nullptr) return "Will you please leave your pick outside?";
    return play.steed() != nullptr ? "Will you please leave your steed outside?" : "";
}

void greet(Play& play, const Shop& shop, Body& keeper) {
    if (!keeper.can_act()) return;
    if (keeper.hostile()) return play.hear("\"So, {}, you dare to come back!\"", play.you.name);
    play.hear("\"Hello, {}!  Welcome to {1} {2}!\"", play.you.name, possessive_of(play.game.texts[keeper.name]),
              info(shop.trade).name);
    if (objection(play, shop).empty()) return;
    play.hear("\"{}\"", objection(play, shop));
    if (play.hero().at == shop.door && adjacent(keeper.at, keeper.post) && play.level.body_at(keeper.post) == nullptr)
        play.level.move(keeper, keeper.post);
}

void enter(Play& play, Shop& shop) {
    shop.has_customer = shop.visited = true;
    interrupt(play);
    if (shop.tended) return greet(play, shop, play.level.bodies[shop.keeper]);
    const bool empty =
        !play.level.bodies.any([&](const Body& body) { return !body.is_hero() && shop.floor.contains(body.at); });
    play.say("{}", empty ? "There is not a soul in this shop." : "Nobody is minding this shop.");
}

void leave(Play& play, Shop& shop, bool by_door) {
    if (shop.tended && rob(play, shop)) call_kops(play, shop, by_door);
    shop.has_customer = false;
}

/// A tag that was written for the hero in another state would mislead.
void read_price_tags(Play& play, const Shop& shop) {
    for (const Item& item : std::as_const(play.level).pile(play.hero().at)) {
        const std::optional<Clue> clue = price_clue(play.game, shop, item, Evidence::asking_price);
        if (clue && clue->price == item.price) note_clue(play, item, *clue);
        note_quote(play, item, Evidence::asking_price, item.price);
    }
}

void catch_thrown_pick(Play& play, const Shop& shop, Body& keeper) {
    const auto is_new = [](const Item& item) {
        return is_a_pick(item) && item.price == 0 && item.letter != 0 && !item.is(ItemFlag::no_charge);
    };
    play.level.littered().for_each_around(keeper.at, 1, [&](Point at) {
        Item* pick = shop.floor.contains(at) && keeper.can_act() ? play.level.pile(at).find(is_new) : nullptr;
        if (pick == nullptr) return;
        play.tell_of(keeper, "{The} plucks {1:the} out of the air, and keeps it.", *pick);
        give(play, keeper, *pick);
    });
}

/// Its goods are then anybody's.
[[gnu::noinline]] void abandon(Play& play, Shop& shop, Body* keeper) {
    if (keeper != nullptr && !keeper->tame()) {
        rob(play, shop);
        pursue(play, *keeper);
    }
    for (Item* item : goods_of(play, shop)) forfeit(*item);
    shop.used_up.clear();
}

/// Returns whether it is tended.
inline bool check_on_keeper(Play& play, Shop& shop) {
    Body* keeper = play.level.bodies.find(shop.keeper);
    if (keeper != nullptr && keeper->tame()) shop.keeper = {};
    const bool was_tended = std::exchange(shop.tended, tender_of(play.level, shop) != nullptr);
    if (was_tended && !shop.tended) abandon(play, shop, keeper);
    return shop.tended;
}

void reckon(Play& play, Shop& shop) {
    const int cost = bill_goods(play, shop);
    const int old_credit = shop.credit;
    const int taken = bill_gold(play, shop);
    if (!shop.has_customer && !is_inside(shop, play.hero().at)) {
        catch_thrown_pick(play, shop, play.level.bodies[shop.keeper]);
        if (cost > 0 || taken > 0) rob(play, shop);
    } else if (cost > 0) {
        play.say("That will cost you {}.", counted(cost, "zorkmid"));
    }
    if (taken > 0 && shop.bill > 0 && !shop.robbed) play.say("You owe {} for the gold.", counted(shop.bill, "zorkmid"));
    if (taken != 0 && shop.credit > 0) play.say("You have {} of credit.", counted(shop.credit, "zorkmid"));
    else if (taken > 0 && old_credit > 0) play.say("That is the end of your credit.");
}

void mind_shop(Play& play, Shop& shop) {
    const Point at = play.hero().at;
    const bool was_tended = shop.tended;
    // What has come to harm in the same move as the keeper is billed only if he is still there to do it.
    if (check_on_keeper(play, shop) && was_tended) {
        if (shop.floor.contains(at)) read_price_tags(play, shop);
        reckon(play, shop);
        survey_damage(play, shop, Doer::hero);
    }
    const bool came_from_floor = shop.floor.contains(shop.counted.hero_at);
    if (is_inside(shop, at) && !shop.has_customer) enter(play, shop);
    else if (!is_inside(shop, at) && shop.has_customer) leave(play, shop, !came_from_floor);
    else if (shop.tended && came_from_floor && !shop.floor.contains(at) && debt_to(play.level, shop, play.hero()) > 0 &&
             !shop.robbed)
        play.hear("\"Not so fast, {}.  There is a bill to settle.\"", play.you.name);
    if (play.level.bodies.find(shop.keeper) != nullptr) heed_temper(play, shop);
}

void seize_pack(Play& play, const Shop& shop, Body& keeper) {
    play.say("{The} leaps, and grabs your pack as you fall!", keeper);
    for (Item* item : snapshot_of(play.pack())) {
        const bool held_fast = !play.rules.shopkeeper_grabs_everything && (item->worn() || item->slot == Slot::weapon);
        if (held_fast || item->is(ItemFlag::attached) || !item->exists()) continue;
        part_with(play, *item);
        transfer(play, shop, give(play, keeper, *item), Owner::hero);
    }
}

std::string_view small_talk(Play& play, const Shop& shop, const Body& keeper) {
    const int gold = gold_of(play.level, keeper);
    if (shop.robbed) return "has not got over the last robbery";
    if (gold < 50) return "says that the till is all but empty";
    return gold > 4000 ? "has never known trade to be better" : "grumbles about the price of everything";
}

}  // namespace

void open_shops(Play& play) {
    for (Shop& shop : play.level.shops) {
        const bool tended = check_on_keeper(play, shop);
        if (tended) {
            take_stock(play, shop);
            survey_damage(play, shop, Doer::other);
        }
        // The hero may have come by no move of their own.
        if (!shop.has_customer && is_inside(shop, play.hero().at)) enter(play, shop);
    }
}

void mind_shops(Play& play) {
    for (Shop& shop : play.level.shops) mind_shop(play, shop);
}

void tend_shops(Play& play) {
    for (Shop& shop : play.level.shops) {
        const bool was_tended = shop.tended;
        if (!check_on_keeper(play, shop) || !was_tended) continue;
        if (const int cost = shop.has_customer ? bill_carried_goods(play, shop) : 0; cost > 0)
            play.say("That will cost you {}.", counted(cost, "zorkmid"));
        if (shop.has_customer && !is_inside(shop, play.hero().at)) leave(play, shop, false);
        repair_damage(play, shop);
    }
}

void abscond_from_shops(Play& play) {
    for (Shop& shop : play.level.shops) {
        if (!shop.has_customer) continue;
        Body* keeper = check_on_keeper(play, shop) ? &play.level.bodies[shop.keeper] : nullptr;
        const bool in_reach = keeper != nullptr && keeper->can_act() && steps_between(keeper->at, play.hero().at) <= 5;
        if (play.game.journey->arrival == Arrival::falling && in_reach &&
            (play.rules.shopkeeper_grabs_everything || debt_to(play.level, shop, play.hero()) > 0))
            seize_pack(play, shop, *keeper);
        leave(play, shop, false);
    }
}

void chat_with_shopkeeper(Play& play, const Body& keeper) {
    const Shop* shop = shop_kept_by(play.level, keeper);
    if (shop == nullptr) return play.say("{The} has nothing to say to you.", keeper);
    if (keeper.hostile())
        return play.say("{The} has no love for {1} customers.", keeper, shop->robbed ? "thieving" : "rude");
    if (const int debt = shop->robbed ? 0 : debt_to(play.level, *shop, play.hero()); debt > 0)
        play.say("{The} says that your bill comes to {1}.", keeper, counted(debt, "zorkmid"));
    else if (shop->credit > 0)
        play.say("{The} reminds you of your {1} of credit.", keeper, counted(shop->credit, "zorkmid"));
    else play.say("{The} {1}.", keeper, small_talk(play, *shop, keeper));
}

void object_to_digging(Play& play) {
    if (shop_at(play.level, play.hero().at) == nullptr) return;
    play.hear("\"Mind my floor!  There is a long drop under it.\"");
    if (play.you.role != Role::knight) return;
    play.say("This is beneath a knight.");
    change_alignment_record(play, -1);
}

bool bars_the_door(Play& play, const Shop& shop) {
    if (shop.has_customer && !shop.robbed && debt_to(play.level, shop, play.hero()) > 0) return true;
    const bool at_door = steps_between(play.hero().at, shop.door) <= 1;
    return !shop.floor.contains(play.hero().at) && (!at_door || !objection(play, shop).empty());
}

bool is_stopped_by_keeper(Play& play, Point to) {
    const Point from = play.hero().at;
    return std::ranges::any_of(play.level.shops, [&](const Shop& shop) {
        const Body* keeper = tender_of(play.level, shop);
        if (keeper == nullptr || keeper->at != keeper->post || !keeper->can_act() || !diagonal(from, to)) return false;
        const bool sneaks_out =
            to == shop.door && shop.floor.contains(from) && debt_to(play.level, shop, play.hero()) > 0;
        const bool sneaks_in = from == shop.door && shop.floor.contains(to) && !objection(play, shop).empty();
        if (sneaks_out || sneaks_in) play.say("{The} bars your way.", *keeper);
        return sneaks_out || sneaks_in;
    });
}

}  // namespace naiad
