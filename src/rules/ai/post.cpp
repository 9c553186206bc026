#include "rules/ai/post.hpp"
#include <algorithm>
#include "rules/ai/steps.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/rubble.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/places/vault.hpp"
#include "rules/shops/shop.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

void head_for(Play& play, Body& monster, Point goal) {
    if (monster.at == goal) return;
    const Point step = choose_step(play, monster, possible_steps(play, monster), goal, Urge::towards);
    if (step != nowhere) take_step(play, monster, step);
}

/// To any square beside the post that passes the test.
void potter(Play& play, Body& monster, auto&& allowed) {
    const Steps steps =
        possible_steps(play, monster).those([&](Point step) { return adjacent(step, monster.post) && allowed(step); });
    if (!steps.empty()) take_step(play, monster, play.dice.pick(steps));
}

/// Returns whether there was one within his reach, in the shop or its door.
bool breaks_boulder(Play& play, const Body& keeper, const Shop& shop) {
    for (const Point offset : compass_points) {
        const Point at = keeper.at + offset;
        if (!is_inside(shop, at) || !play.level.has_boulder(at)) continue;
        play.show(at, "{The} mutters a word, and the boulder falls to pieces.", keeper);
        shatter_rock(play, *play.level.pile(at).begin(), Doer::other);
        return true;
    }
    return false;
}

void keep_shop(Play& play, Body& keeper, const Shop& shop) {
    if (play.rules.keepers_clear_their_shops && breaks_boulder(play, keeper, shop)) return;
    if (bars_the_door(play, shop) || steps_between(keeper.at, keeper.post) > 1)
        return head_for(play, keeper, keeper.post);
    const Point hero = play.hero().at;
    // Out of line with the door, so that the way in and out is free.
    const auto is_clear = [&](Point at) { return shop.floor.contains(at) && diagonal(at, shop.door); };
    if (keeper.at == keeper.post || (adjacent(keeper.at, hero) && play.dice.chance(1, 2)))
        potter(play, keeper, is_clear);
}

}  // namespace

void keep_post(Play& play, Body& monster) {
    if (const Shop* shop = shop_kept_by(play.level, monster)) keep_shop(play, monster, *shop);
    else if (monster.form == Species::guard) lead_out(play, monster);
    else if (steps_between(monster.at, monster.post) > 1) head_for(play, monster, monster.post);
    else if (monster.species().voice == Voice::priest) potter(play, monster, [](Point) { return true; });
}

bool stays_at_post(Play& play, const Body& monster) {
    if (!monster.hostile()) return true;
    const std::optional<Area> home = home_of(play.level, monster);
    return home && !monster.pursuit && !home->grown(1).contains(play.hero().at) &&
           !adjacent(monster.at, play.hero().at);
}

}  // namespace naiad
