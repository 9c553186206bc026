#include "rules/shops/shop_fabric.hpp"

#include "lore/words/english.hpp"
#include "rules/body/vigour.hpp"
#include "rules/shops/shop_counter.hpp"
#include "rules/shops/shop_feud.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

constexpr int turns_before_repair = 5;

bool is_breached(Play& play, const Shop& shop, Point at) {
    const Level& level = play.level;
    if (!shop.floor.contains(at))
        return is_any_of(level.terrain(at), Terrain::doorway, Terrain::floor, Terrain::corridor);
    const Trap* trap = level.trap_at(at);
    return trap != nullptr &&
           (trap->own || is_gap(trap->kind) || (trap->kind == TrapKind::web && play.rules.keepers_clear_their_shops));
}

int cost_of_breach(Play& play, const Shop& shop, Point at) {
    if (shop.floor.contains(at)) return 0;
    if (at == shop.door) return 400;
    return shop.counted.hewing ? 10 * plain_strength(play.game) : 200;
}

/// Returns whether he now stands beside the hero.
bool confront(Play& play, const Shop& shop, Body& keeper, Point gap) {
    const Point hero = play.hero().at;
    if (adjacent(keeper.at, hero)) return true;
    std::optional<Point> place;
    if (is_inside(shop, hero) && steps_between(keeper.at, hero) <= 3) place = free_square_near(play, keeper.form, hero);
    if (!is_inside(shop, hero) && play.level.body_at(gap) == nullptr) place = gap;
    if (!place || !adjacent(*place, hero) || !is_inside(shop, *place)) return false;
    play.level.move(keeper, *place);
    play.tell_of(keeper, "{The} is beside you in a bound.");
    return true;
}

void demand_damages(Play& play, Shop& shop, int cost, Point gap) {
    Body& keeper = play.level.bodies[shop.keeper];
    interrupt(play);
    const bool asks = !keeper.hostile() && confront(play, shop, keeper, gap) &&
                      gold_of(play.level, play.hero()) >= cost - shop.credit && !play.dice.chance(1, 50);
    if (asks && play.confirm(play.words("You did {} worth of damage!  Pay?", counted(cost, "zorkmid")))) {
        pay(play, shop, cost);
        return play.say("{The} pockets it, and is content.", keeper);
    }
    if (asks) shift_standing(play, 1);
    else play.hear("\"My shop!  You will be sorry for that!\"");
    pursue(play, keeper);
}

/// Returns whether it is done.
bool mend(Play& play, const Shop& shop, const Body& keeper, Point at) {
    const auto is_fetter = [](const Item& item) { return item.is(ItemFlag::attached); };
    if (play.level.body_at(at) != nullptr || play.level.pile(at).find(is_fetter) != nullptr) return false;
    play.level.remove_trap(at);
    if (shop.floor.contains(at)) {
        play.show(at, "The floor is whole again.");
        return true;
    }
    for (Item* item : snapshot_of(play.level.pile(at))) {
        if (is_any_of(item->kind, ItemKind::boulder, ItemKind::rock)) play.level.destroy(*item);
        else play.level.put_on_floor(*item, keeper.post);
    }
    play.show(at, "The {} is whole again.", at == shop.door ? "door" : "wall");
    play.level.set_terrain(at, at == shop.door ? Terrain::closed_door : Terrain::wall);
    return true;
}

}  // namespace

void survey_damage(Play& play, Shop& shop, Doer doer) {
    const auto is_in_floor = [&](const Trap& trap) { return shop.floor.contains(trap.at); };
    const std::uint32_t version = play.level.terrain_version();
    if (std::exchange(shop.counted.terrain_version, version) == version &&
        std::ranges::none_of(play.level.traps(), is_in_floor))
        return;
    int cost = 0;
    Point nearest = nowhere;
    shop.floor.grown(1).for_each([&](Point at) {
        if (!is_breached(play, shop, at) || std::ranges::count(shop.breaches, at, &Breach::at) > 0) return;
        shop.breaches.push_back({at, play.game.turn});
        cost += cost_of_breach(play, shop, at);
        const Point hero = play.hero().at;
        if (nearest == nowhere || squared_distance(at, hero) < squared_distance(nearest, hero)) nearest = at;
    });
    if (cost > 0 && doer == Doer::hero) demand_damages(play, shop, cost, nearest);
}

void repair_damage(Play& play, Shop& shop) {
    const Body* keeper = tender_of(play.level, shop);
    if (keeper == nullptr || !keeper->can_act() || keeper->pursuit) return;
    std::erase_if(shop.breaches, [&](const Breach& breach) {
        return !is_breached(play, shop, breach.at) ||
               (play.game.turn >= breach.turn + turns_before_repair && mend(play, shop, *keeper, breach.at));
    });
}

}  // namespace naiad
