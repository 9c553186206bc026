#include "rules/commands/unlocking.hpp"

#include "rules/commands/handlers.hpp"
#include "rules/items/disarming.hpp"
#include "rules/items/locks.hpp"

namespace naiad {
namespace {

/// Null if the hero has none.
Item* best_key(Play& play) {
    for (const ItemKind kind : {ItemKind::skeleton_key, ItemKind::lock_pick, ItemKind::credit_card}) {
        if (Item* key = play.pack().find(kind)) return key;
    }
    return nullptr;
}

}  // namespace

bool offer_to_unlock(Play& play, Point at) {
    const EnumSet<Unlocking> ways = play.game.settings.autounlock;
    if (ways.empty() || !has_means(play, Need::hands) || !has_means(play, Need::light_load)) return false;
    const bool is_door = at != play.hero().at;
    const Command towards{.direction = direction_of(at - play.hero().at)};
    // A box asks for itself.
    if (ways.has(Unlocking::untrap) && (!is_door || play.confirm("Check it for a trap?")) &&
        inspect_lock(play, at, false))
        return true;
    if (Item* key = best_key(play); key != nullptr && ways.has(Unlocking::apply_key))
        return begin_picking_lock(play, *key, towards);
    if (is_door) return ways.has(Unlocking::kick) && play.confirm("Kick it?") && do_kick(play, towards);
    return ways.has(Unlocking::force) && can_attempt(play, Verb::force) && begin_forcing_lock(play);
}

}  // namespace naiad
