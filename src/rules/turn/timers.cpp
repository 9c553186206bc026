#include "rules/turn/timers.hpp"
#include <algorithm>
#include "rules/body/damage.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/elements.hpp"
#include "rules/ground/light.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/items/equipment.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

constexpr int turns_for_corpse_to_rot = 250;

/// Looking at every item is slow, and none of their times has to be exact.
constexpr int turns_between_item_checks = 10;

/// On ice only half of these turns count.
void keep_cool(Play& play, Item& corpse, int turns) {
    if (corpse.place == Place::floor && play.level.terrain(corpse.at) == Terrain::ice)
        corpse.made_on_turn = std::min(play.game.turn, corpse.made_on_turn + turns / 2);
}

void age_corpse(Play& play, Item& corpse) {
    keep_cool(play, corpse, turns_between_item_checks);
    if (corpse.is(ItemFlag::frozen) || corpse.age(play.game.turn) < turns_for_corpse_to_rot) return;
    const bool on_ice =
        corpse.place == Place::container && play.level.items[corpse.container].kind == ItemKind::ice_box;
    if (on_ice || never_rots(*corpse.species) || is_indestructible(corpse)) return;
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

bool is_ageing(const Item& item, int turn) {
    return item.due_turn != 0 || item.kind == ItemKind::corpse ||
           (item.place == Place::buried && item.rots_on_turn <= turn) ||
           (item.kind == ItemKind::figurine && item.cursed());
}

void age_items(Play& play) {
    for (const Item& seen : std::as_const(play.level.items)) {
        if (!is_ageing(seen, play.game.turn)) continue;
        Item& item = play.level.items[seen.id];
        if (item.due_turn != 0 && item.due_turn <= play.game.turn) come_due(play, item);
        if (!item.exists()) continue;
        if (item.kind == ItemKind::corpse) age_corpse(play, item);
        else if (item.place == Place::buried) age_buried(play, item);
        else if (item.kind == ItemKind::figurine && item.due_turn == 0 && is_carried(play, item))
            item.due_turn = play.game.turn + play.detail.between(201, 9200);
    }
}

/// Here a turn does matter: it decides whether a troll is eaten or rises.
void age_meal(Play& play) {
    Item* meal = play.level.items.find(play.you.activity.item);
    if (meal != nullptr && meal->due_turn != 0 && meal->due_turn <= play.game.turn) come_due(play, *meal);
}

void glow_with_warning(Play& play) {
    constexpr std::string_view colours[] = {"pink", "red", "ruby", "purple", "black"};
    int worst = 0;
    for (const Body& body : play.level.bodies) worst = std::max(worst, danger_of(play.game, body));
    if (worst > 0 && !play.blind()) play.say("A {} glow warns you of danger.", colours[worst - 1]);
}

void melt_ice(Play& play) {
    for (const Thaw& ice : std::vector(play.level.thaws)) {
        if (ice.turn <= play.game.turn) thaw(play, ice.at);
    }
}

void weaken_ward(Play& play) {
    Ward& ward = play.you.ward;
    if (ward.points == 0 || --ward.turns_left > 0) return;
    ward.turns_left = --ward.points > 0 ? ward.turns_a_point : 0;
    if (ward.points == 0) play.say("The haze around you is gone.");
}

void shift_shape(Play& play) {
    Body& hero = play.hero();
    if (hero.has(Property::unchanging)) return;
    if (play.you.own_shape && --play.you.own_shape->turns_away <= 0) return return_to_own_shape(play);
    const bool jolted = hero.has(Property::polymorphitis) && play.dice.chance(1, 100);
    if (!jolted && !(play.you.lycanthropy && !play.game.polymorphed() && play.dice.chance(1, 80))) return;
    interrupt(play);
    if (jolted) polymorph_hero(play);
    else if (!hero.has(Property::polymorph_control) || play.confirm("Do you want to change into your beast?"))
        take_form(play, hero, *play.you.lycanthropy);
}

void stumble(Play& play) {
    const Body& hero = play.hero();
    const bool on_ice = play.level.terrain(hero.at) == Terrain::ice && !hero.has(Property::cold_resistance);
    if ((!on_ice && !hero.has(Property::fumbling)) || is_airborne(hero) || !play.dice.chance(1, on_ice ? 2 : 10))
        return;
    play.say("{}", on_ice ? "You slip on the ice." : "You trip over your own feet.");
    wake_nearby(play);
    paralyse(play, play.hero(), 2, Incapacity::fumbling);
}

void sink_into_lava(Play& play) {
    Body& hero = play.hero();
    if (hero.stuck_turns == 0 || play.level.terrain(hero.at) != Terrain::lava || !play.dice.chance(1, 14)) return;
    play.say("You sink below the surface.");
    kill(play, hero, {.what = "molten lava", .fate = Fate::burnt});
    teleport_at_random(play, hero);
}

}  // namespace

void catch_up_items(Play& play, int absence) {
    for (Item& item : play.level.items) {
        if (item.kind == ItemKind::corpse) keep_cool(play, item, absence);
    }
}

void run_timers(Play& play) {
    if (play.game.turn % turns_between_item_checks == 0) age_items(play);
    else if (play.you.activity.task == Task::eat) age_meal(play);
    if (play.level.may_have_flames) burn_fuel(play);
    if (!play.level.thaws.empty()) melt_ice(play);
    if (!play.level.clouds.empty()) drift_clouds(play);
    weaken_ward(play);
    if (play.rules.warning_glows && play.game.turn % 5 == 0) glow_with_warning(play);
    if (play.game.turn % 15 == 0 && play.hero().has(Property::clairvoyance) && play.dice.chance(1, 2))
        see_vicinity(play, false);
    shift_shape(play);
    if (play.you.moved_this_turn) stumble(play);
    sink_into_lava(play);
    if (play.hero().timed.has(Property::slippery_fingers)) slip_from_fingers(play);
    if (!play.level.engravings.empty() && play.dice.chance(1, 40 + 3 * attribute(play.game, Attribute::dexterity)))
        scuff(play, play.hero().at, play.detail.die(3));
}

}  // namespace naiad
