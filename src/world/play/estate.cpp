#include "world/play/estate.hpp"

#include <functional>
#include "lore/words/english.hpp"
#include "world/play/inventory.hpp"
#include "world/query/accounts.hpp"
#include "world/query/belongings.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

void move_gold(Play& play, int amount, const std::function<void(Item&)>& take) {
    Item* purse = play.pack().find(ItemKind::gold_piece);
    if (purse != nullptr && amount > 0) take(play.level.split(*purse, amount));
}

/// Returns whether he has taken everything.
bool collect_debt(Play& play, const Shop& shop, Body& keeper) {
    const int debt = std::max(0, debt_to(play.level, shop, play.hero()) - shop.credit);
    const int gold = gold_of(play.level, play.hero());
    if (!shop.has_customer && debt == 0 && !keeper.hostile()) return false;
    const SeenBody name = in_plain_view(play.game, keeper);
    // The gold of one who goes in good standing still counts for the score.
    if (debt == 0 && !keeper.hostile()) {
        play.say("{The} is your heir, and does not grieve for long.", name);
        play.game.ending->heir = keeper.post;
        return true;
    }
    const bool all = shop.has_customer || debt == 0 || debt > gold;
    if (all) play.say("{The} helps {him}self to all that you had.", name);
    else play.say("{The} takes the {1} that you owed.", name, counted(debt, "zorkmid"));
    move_gold(play, all ? gold : debt, [&](Item& coins) { give(play, keeper, coins); });
    if (all) play.game.ending->heir = keeper.post;
    return all;
}

void return_gold_to_vault(Play& play) {
    const auto vault = std::ranges::find(play.level.rooms, RoomKind::vault, &Room::kind);
    const bool claims = vault != play.level.rooms.end() && play.level.bodies.any([&](const Body& guard) {
        return guard.form == Species::guard && !guard.is_hero() &&
               (guard.hostile() || vault->floor.contains(play.hero().at));
    });
    if (!claims || gold_of(play.level, play.hero()) == 0) return;
    play.say("The guard puts your gold back in the vault.");
    move_gold(play, gold_of(play.level, play.hero()),
              [&](Item& coins) { play.level.put_on_floor(coins, vault->floor.first); });
}

}  // namespace

void settle_estate(Play& play) {
    // The one in whose shop it happened comes first.
    for (const bool inside : {true, false}) {
        for (const Shop& shop : play.level.shops) {
            Body* keeper = play.level.bodies.find(shop.keeper);
            if (shop.has_customer == inside && keeper != nullptr && keeper->can_act() &&
                collect_debt(play, shop, *keeper))
                return;
        }
    }
    return_gold_to_vault(play);
}

}  // namespace naiad
