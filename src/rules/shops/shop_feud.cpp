#include "rules/shops/shop_feud.hpp"
#include "lore/words/english.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/shops/shop_ledger.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/accounts.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

void summon_squad(Play& play, Point centre) {
    const int count = play.level.depth + play.detail.die(5);
    const std::pair<Species, int> squad[] = {{Species::keystone_kop, count},
                                             {Species::kop_sergeant, count / 3 + 1},
                                             {Species::kop_lieutenant, count / 6},
                                             {Species::kop_kaptain, count / 9}};
    for (const auto& [rank, many] : squad) {
        for (int left = many; left > 0; --left) summon_near(play, rank, centre);
    }
}

void go_to_post(Play& play, Body& keeper) {
    const std::optional<Point> at =
        play.level.body_at(keeper.post) == nullptr ? keeper.post : free_square_near(play, keeper.form, keeper.post);
    if (at) play.level.move(keeper, *at);
}

void stand_down_the_law(Play& play) {
    const auto is_angry_keeper = [](const Body& body) {
        return body.hostile() && (body.pursuit || body.species().voice == Voice::shopkeeper);
    };
    if (play.level.bodies.any(is_angry_keeper)) return;
    const auto is_seen_kop = [&](const Body& body) {
        return body.hostile() && body.species().family == Family::kop && play.spots(body);
    };
    if (play.level.bodies.any(is_seen_kop)) play.say("The Kops have nobody left to chase, and are gone.");
    for (Body& body : play.level.bodies) {
        if (!body.hostile()) continue;
        if (body.species().family == Family::kop) dismiss(play, body);
        else if (is_any_of(body.form, Species::watchman, Species::watch_captain)) body.attitude = Attitude::peaceful;
    }
}

}  // namespace

void shift_standing(Play& play, int direction) {
    if (play.you.role != Role::rogue)
        change_alignment_record(play, direction * (static_cast<int>(play.you.alignment) - 1));
}

void pursue(Play& play, Body& keeper) {
    keeper.moods.remove(Mood::asleep);
    keeper.set_timer(Property::helpless, 0);
    if (!keeper.hostile()) play.tell_of(keeper, "{The} gets angry!");
    keeper.attitude = Attitude::hostile;
    if (!keeper.pursuit) keeper.pursuit = {.home = play.level.address(), .post = keeper.post};
}

void resent_meddling(Play& play, const Item& ware) {
    Shop* shop = shop_at(play.level, ware.at);
    if (shop == nullptr) return;
    std::erase_if(shop->counted.tallies, [&](const Tally& tally) { return tally.id == ware.id; });
    pursue(play, play.level.bodies[shop->keeper]);
}

bool rob(Play& play, Shop& shop) {
    const int debt = debt_to(play.level, shop, play.hero());
    const int old_loss = shop.robbed ? shop.bill : 0;
    for (Item* item : shop.has_customer ? unpaid_items(play) : std::vector<Item*>{}) forfeit(*item);
    shop.used_up.clear();
    shop.bill = std::max(0, debt - shop.credit);
    shop.credit = std::max(0, shop.credit - debt);
    if (shop.bill <= old_loss) return false;
    shop.robbed = true;
    play.note("shop.robbed");
    play.say("You have made off with goods worth {}.", counted(shop.bill - old_loss, "zorkmid"));
    shift_standing(play, 1);
    pursue(play, play.level.bodies[shop.keeper]);
    return true;
}

void call_kops(Play& play, const Shop& shop, bool at_door) {
    play.hear("An alarm sounds!  The Keystone Kops are after you!");
    if (play.level.town) anger_watch(play);
    if (at_door) return summon_squad(play, play.hero().at);
    if (const Point stairs = play.level.find(Terrain::down_stairs); stairs != nowhere) summon_squad(play, stairs);
    summon_squad(play, play.level.bodies[shop.keeper].at);
}

void heed_temper(Play& play, Shop& shop) {
    Body& keeper = play.level.bodies[shop.keeper];
    if (keeper.hostile() == shop.surcharge) return;
    shop.surcharge = keeper.hostile();
    const auto reprice = [&](int& price) {
        price = shop.surcharge ? with_surcharge(capped(price)) : std::max(1, without_surcharge(price));
    };
    for (Item* item : goods_of(play, shop)) reprice(item->price);
    for (BillLine& line : shop.used_up) reprice(line.price);
    count_goods(play, shop);
    // One who is attacked at his counter stays behind it.
    if (keeper.hostile() && !is_inside(shop, play.hero().at)) pursue(play, keeper);
    if (!keeper.hostile()) keeper.pursuit.reset();
}

void pacify(Play& play, Body& keeper) {
    keeper.attitude = Attitude::peaceful;
    stand_down_the_law(play);
    if (keeper.pursuit && keeper.pursuit->home != play.level.address()) {
        play.tell_of(keeper, "{The} hurries back to {his} shop.");
        return send_away(play, keeper, keeper.pursuit->home);
    }
    keeper.pursuit.reset();
    const Shop* shop = shop_kept_by(play.level, keeper);
    if (shop == nullptr || shop->floor.contains(keeper.at)) return;
    play.tell_of(keeper, "{The} hurries back to {his} shop.");
    go_to_post(play, keeper);
}

void take_debt_along(Play& play, Body& keeper) {
    const auto shop = std::ranges::find(play.level.shops, keeper.id, &Shop::keeper);
    if (shop == play.level.shops.end()) return;
    keeper.pursuit->owed = std::exchange(shop->bill, 0);
    keeper.post = nowhere;
    shop->keeper = {};
}

void reinstate_keepers(Play& play) {
    for (Body& keeper : play.level.bodies) {
        if (!keeper.pursuit || keeper.pursuit->home != play.level.address() || keeper.post != nowhere) continue;
        keeper.post = keeper.pursuit->post;
        const auto shop =
            std::ranges::find_if(play.level.shops, [&](const Shop& one) { return one.floor.contains(keeper.post); });
        if (shop == play.level.shops.end()) continue;
        shop->keeper = keeper.id;
        shop->bill += std::exchange(keeper.pursuit->owed, 0);
        shop->robbed = shop->bill > 0;
        if (keeper.hostile()) continue;
        keeper.pursuit.reset();
        go_to_post(play, keeper);
    }
}

}  // namespace naiad
