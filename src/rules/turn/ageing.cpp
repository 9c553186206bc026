#include "rules/turn/ageing.hpp"

#include <algorithm>
#include "rules/body/resistance.hpp"
#include "rules/monsters/revival.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

constexpr int turns_for_corpse_to_rot = 250;

/// Looking at every item is slow, and none of their times has to be exact.
constexpr int turns_between_item_checks = 10;

bool lies_on_ice(const Level& level, const Item& item) {
    return item.place == Place::floor && level.terrain(item.at) == Terrain::ice;
}

bool is_past_its_time(const Item& corpse, int turn) {
    return !corpse.is(ItemFlag::frozen) && corpse.age(turn) >= turns_for_corpse_to_rot && !never_rots(*corpse.species);
}

/// On ice only half of these turns count.
void keep_cool(Play& play, Item& corpse, int turns) {
    if (lies_on_ice(play.level, corpse))
        corpse.made_on_turn = std::min(play.game.turn, corpse.made_on_turn + turns / 2);
}

void age_corpse(Play& play, Item& corpse) {
    keep_cool(play, corpse, turns_between_item_checks);
    if (corpse.place == Place::buried && corpse.due_turn != 0) return;  // it waits to rise
    if (!is_past_its_time(corpse, play.game.turn)) return;
    const bool on_ice =
        corpse.place == Place::container && play.level.items[corpse.container].kind == ItemKind::ice_box;
    if (on_ice || is_indestructible(corpse)) return;
    if (is_carried(play, corpse)) play.say("{Your} {~rot} away.", corpse);
    play.level.destroy(corpse);
}

/// What a box held stays in the ground when the box has gone.
void age_buried(Play& play, Item& item) {
    if (item.rots_on_turn == 0) {
        const bool lasts = !is_organic(material_of(play.game, item)) || item.artifact != Artifact::none ||
                           is_indestructible(item) || play.level.terrain(item.at) == Terrain::ice ||
                           play.detail.chance(1, 20);
        item.rots_on_turn = lasts ? INT32_MAX : play.game.turn + 250 + play.detail.die(250);
    }
    if (item.rots_on_turn > play.game.turn) return;
    for (Item& inside : play.level.contents(item)) play.level.bury(inside, item.at);
    play.level.destroy(item);
}

/// Each loss puts off the day from which its age counts.
void shrink_glob(Play& play, Item& glob) {
    constexpr int longest_wait = 27;
    const auto is_gone = [&] {
        return glob.type().weight + glob.extra_weight <= 0 || nutrition_of(glob) <= glob.nutrition_eaten;
    };
    while (glob.age(play.game.turn) >= longest_wait && !is_gone()) {
        glob.made_on_turn += play.detail.between(23, longest_wait);
        --glob.extra_weight;
    }
    if (!is_gone()) return;
    if (is_carried(play, glob)) play.say("{Your} {~dwindle} to nothing.", glob);
    play.level.destroy(glob);
}

/// The others are only read, since to lend them out would pass for a change.
bool is_ageing(const Level& level, const Item& item, int turn) {
    if (item.due_turn != 0 && item.due_turn <= turn) return true;
    if (item.kind == ItemKind::corpse) return lies_on_ice(level, item) || is_past_its_time(item, turn);
    return (item.place == Place::buried && item.rots_on_turn <= turn) ||
           (item.kind == ItemKind::figurine && item.cursed());
}

[[gnu::noinline]] void age_items(Play& play) {
    const int turn = play.game.turn;
    for (const Item& seen : std::as_const(play.level.items)) {
        if (is_glob(seen.kind) && play.rules.globs_shrink) shrink_glob(play, play.level.items[seen.id]);
        if (!seen.exists() || !is_ageing(play.level, seen, turn)) continue;
        Item& item = play.level.items[seen.id];
        if (item.due_turn != 0 && item.due_turn <= play.game.turn) come_due(play, item);
        if (!item.exists()) continue;
        if (item.kind == ItemKind::corpse) age_corpse(play, item);
        else if (item.place == Place::buried) age_buried(play, item);
        else if (item.kind == ItemKind::figurine && item.due_turn == 0 && is_carried(play, item))
            item.due_turn = play.game.turn + play.detail.between(201, 9200);
    }
}

[[gnu::noinline]] void wake_the_restless(Play& play) {
    for (Item& item : play.level.items) {
        if (item.kind == ItemKind::corpse && item.due_turn != 0 && item.due_turn <= play.game.turn)
            come_due(play, item);
    }
}

/// Here a turn does matter: it decides whether a troll is eaten or rises.
void age_meal(Play& play) {
    Item* meal = play.level.items.find(play.you.activity.item);
    if (meal != nullptr && meal->due_turn != 0 && meal->due_turn <= play.game.turn) come_due(play, *meal);
}

}  // namespace

void let_items_age(Play& play) {
    if (play.game.turn % turns_between_item_checks == 0) age_items(play);
    else if (play.game.turn <= play.level.restless_until) wake_the_restless(play);
    else if (play.you.activity.task == Task::eat) age_meal(play);
}

void catch_up_items(Play& play, int absence) {
    for (Item& item : play.level.items) {
        if (item.kind == ItemKind::corpse) keep_cool(play, item, absence);
        if (item.is(ItemFlag::lit) && burns_fuel(item.kind)) item.fuel = std::max(1, item.fuel - absence);
    }
}

}  // namespace naiad
