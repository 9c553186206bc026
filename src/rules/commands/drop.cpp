#include <utility>

#include "rules/commands/handlers.hpp"
#include "rules/items/equipment.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/setting_down.hpp"
#include "rules/places/sink.hpp"
#include "rules/shops/shop_counter.hpp"
#include "rules/shops/shop_ledger.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"
#include "world/play/sorts.hpp"

namespace naiad {
namespace {

/// Returns whether it left the pack.
bool drop(Play& play, Item& stack, int count) {
    if (!can_let_go(play, stack)) return false;
    const Terrain terrain = play.level.terrain(play.hero().at);
    if (!play.you.engulfed() && terrain == Terrain::sink && goes_down_drain(stack)) {
        if (play.game.settings.extra_warnings &&
            !play.confirm(QuestionId::drop_down_drain, play.words("Really drop {your} down the drain?", stack)))
            return false;
        drop_down_drain(play, stack);
        return true;
    }
    Item& item = play.level.split(stack, count > 0 ? count : stack.count);
    part_with(play, item);
    play.level.make_loose(item);
    if (play.game.settings.verbose) play.say("You drop {}.", item);
    if (item.kind == ItemKind::scroll_of_scare_monster && play.rules.scare_monster_fades_when_dropped)
        item.beatitude = item.blessed() ? Beatitude::uncursed : Beatitude::cursed;
    item.known.add(Known::dropped);
    if (drop_into_stomach(play, item)) return true;
    // It stays the hero's unless it is sold.
    const bool in_shop = shop_at(play.level, play.hero().at) != nullptr;
    if (in_shop && item.price == 0 && item.kind != ItemKind::gold_piece) item.flags.add(ItemFlag::no_charge);
    set_down(play, item);
    if (in_shop && item.exists() && item.place == Place::floor) offer_for_sale(play, item);
    return true;
}

}  // namespace

bool do_drop(Play& play, const Command& command) {
    const Chosen chosen = choose_item(play, command.item, {.action = "drop"});
    return chosen && drop(play, *chosen.item, chosen.count > 0 ? chosen.count : command.count);
}

bool do_drop_many(Play& play, const Command& /*command*/) {
    if (!play.hero().pack) {
        play.say("You don't have anything to drop.");
        return false;
    }
    bool any = false;
    for (const Chosen& chosen :
         choose_by_sort(play, {"Drop", "Drop what type of items?", "What would you like to drop?"},
                        in_class_order(std::as_const(play.level).pack(play.hero())))) {
        if (chosen.item->exists() && is_carried(play, *chosen.item))
            any = drop(play, *chosen.item, chosen.count) || any;
    }
    return any;
}

}  // namespace naiad
