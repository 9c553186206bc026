// What a level keeps of its shops and its vault.
#pragma once

#include <string>
#include <vector>

#include <tuple>
#include <utility>
#include "lore/items/trade.hpp"
#include "world/state/item.hpp"
#include "world/state/tile.hpp"

namespace naiad {

/// Goods that the hero has used up or spoilt, and not paid for.
struct BillLine {
    std::string name;  // as the hero knew it then
    int price = 0;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("price", self.price);
    }
};

/// A gap in a shop's wall, its broken door, or a pit or trap in its floor.
struct Breach {
    Point at;
    int turn = 0;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("turn", self.turn);
    }
};

/// One stack of a shop's goods, as it was when they were last counted.
struct Tally {
    ItemId id;
    ItemKind kind{};
    Beatitude beatitude{};
    bool carried = false;  // by the hero
    EnumSet<ItemFlag> flags;
    int count = 0;
    int price = 0;
    int enchantment = 0;
    int charges = 0;
    int readings = 0;
};

/// All that asking prices follow from: the loans of the items, the hero's looks, a surcharge, hunger and knowledge.
using Pricing = std::tuple<std::uint64_t, int, bool, bool, Hunger, EnumSet<ItemKind>>;

/// How things stood before a move, so that what the move has cost can be told afterwards.
struct Stocktaking {
    std::vector<Tally> tallies;
    Point hero_at;
    int hero_gold = 0;
    bool hewing = false;  // with a pick or teeth

    // The loans of the level's items, and whether there was a customer
    std::pair<std::uint64_t, bool> taken_at;
    std::pair<std::uint64_t, bool> quiet_at;  // when last a whole move had changed nothing
    Pricing pricing;                          // by which it was last repriced
    std::uint32_t terrain_version = 0;        // when its walls were last looked over
};

struct Shop {
    Area floor;
    Point door;
    Trade trade = Trade::general;
    BodyId keeper;
    int stock = 0;  // the gold on its floor, when last counted
    int bill = 0;   // for fees and gold borrowed, or once it is `robbed` for all that was taken
    int credit = 0;
    std::vector<BillLine> used_up;
    std::vector<Breach> breaches;
    bool surcharge = false;  // its prices have been raised, as they are while the keeper is angry
    bool robbed = false;
    bool visited = false;       // so that the hero knows its trade
    bool has_customer = false;  // the hero is inside, or in the door
    bool tended = true;         // when last seen to

    Stocktaking counted;  // not saved, since it can be made anew before any move

    static void fields(auto& self, auto&& visit) {
        visit("floor", self.floor);
        visit("door", self.door);
        visit("trade", self.trade);
        visit("keeper", self.keeper);
        visit("stock", self.stock);
        visit("bill", self.bill);
        visit("credit", self.credit);
        visit("surcharge", self.surcharge);
        visit("has_customer", self.has_customer);
        visit("visited", self.visited);
        visit("used_up", self.used_up);
        visit("breaches", self.breaches);
        visit("robbed", self.robbed);
        visit("tended", self.tended);
    }
};

/// A square that a vault's guard has opened, and will close again.
struct Opening {
    Point at;
    Tile was;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("was", self.was);
    }
};

/// A vault's guard at work.
struct Escort {
    Point goal;                    // the nearest corridor
    std::vector<Opening> passage;  // from the vault outwards
    int delays = 0;                // moves that he has waited in the vault
    int gold = 0;                  // on the whole level, so that he misses what is destroyed
    bool warned = false;           // of gold in the passage
    bool arrived = false;

    static void fields(auto& self, auto&& visit) {
        visit("goal", self.goal);
        visit("passage", self.passage);
        visit("delays", self.delays);
        visit("gold", self.gold);
        visit("warned", self.warned);
        visit("arrived", self.arrived);
    }
};

}  // namespace naiad
