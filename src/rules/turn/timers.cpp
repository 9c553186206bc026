#include "rules/turn/timers.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/elements.hpp"
#include "rules/ground/light.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/items/equipment.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/buried_dead.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"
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

void age_items(Play& play) {
    for (const Item& seen : std::as_const(play.level.items)) {
        if (play.rules.globs_shrink && is_glob(seen.kind)) shrink_glob(play, play.level.items[seen.id]);
        if (!seen.exists() || !is_ageing(play.level, seen, play.game.turn)) continue;
        Item& item = play.level.items[seen.id];
        if (item.due_turn != 0 && item.due_turn <= play.game.turn) come_due(play, item);
        if (!item.exists()) continue;
        if (item.kind == ItemKind::corpse) age_corpse(play, item);
        else if (item.place == Place::buried) age_buried(play, item);
        else if (item.kind == ItemKind::figurine && item.due_turn == 0 && is_carried(play, item))
            item.due_turn = play.game.turn + play.detail.between(201, 9200);
    }
}

void wake_the_restless(Play& play) {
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

void glow_with_warning(Play& play) {
    constexpr std::string_view colours[] = {"pink", "red", "ruby", "purple", "black"};
    int worst = 0;
    for (const Body& body : play.level.bodies) worst = std::max(worst, danger_of(play.game, body));
    if (worst > 0 && !play.blind()) play.say("A {} glow warns you of danger.", colours[worst - 1]);
}

void melt_ice(Play& play) {
    for (const Thaw& ice : std::vector(play.level.thaws)) {
        if (ice.turn <= play.game.turn) thaw(play, ice.at);
        else if (ice.at == play.hero().at && ice.turn - play.game.turn < 15 && play.hero().has(Property::warning))
            play.say("The ice under you will not last long.");
    }
}

void weaken_ward(Play& play) {
    Ward& ward = play.you.ward;
    if (ward.points == 0 || --ward.turns_left > 0) return;
    ward.turns_left = --ward.points > 0 ? ward.turns_a_point : 0;
    if (ward.points == 0) play.say("The haze around you is gone.");
}

bool is_beast_held_back(Play& play) {
    return play.rules.foes_hold_back_the_beast &&
           play.level.bodies.any([&](const Body& body) { return body.hostile() && adjacent(body.at, play.hero().at); });
}

/// A change that falls due while the hero is helpless waits.
void shift_shape(Play& play) {
    Body& hero = play.hero();
    EnumSet<Knack>& knacks = play.you.knacks;
    if (hero.has(Property::unchanging)) return;
    if (play.you.own_shape && --play.you.own_shape->turns_away <= 0) return return_to_own_shape(play);
    if (hero.has(Property::polymorphitis) && play.dice.chance(1, 100)) knacks.add(Knack::polymorph_due);
    else if (play.you.lycanthropy && !play.game.polymorphed() && !is_beast_held_back(play) &&
             play.dice.chance(1, play.game.omens.has(Omen::night) ? 60 : 80))
        knacks.add(Knack::beast_due);
    if (!knacks.has_any({Knack::polymorph_due, Knack::beast_due}) || !hero.can_act()) return;
    const bool jolted = knacks.has(Knack::polymorph_due);
    knacks -= {Knack::polymorph_due, Knack::beast_due};
    interrupt(play);
    if (jolted) polymorph_hero(play);
    else if (play.you.lycanthropy &&
             (!hero.has(Property::polymorph_control) || play.confirm("Do you want to change into your beast?")))
        take_form(play, hero, *play.you.lycanthropy);
}

bool slips_on_ice(Play& play) {
    const Body& hero = play.hero();
    if (play.level.terrain(play.you.stepped_from) != Terrain::ice) return false;
    const SpeciesInfo& form = hero.species();
    const Item* boots = play.in_use(Slot::boots);
    // Whichever boots have the looks of that row are snow boots.
    const bool shod = boots != nullptr && play.game.appearances[boots->kind] == ItemKind::levitation_boots;
    return !shod && !form.resists.has(Property::cold_resistance) && !form.is(Trait::clings) && !form.is_whirly() &&
           play.dice.chance(1, hero.has(Property::cold_resistance) ? 3 : 2);
}

/// On the way that the hero was going.
void maybe_slide(Play& play) {
    Body& hero = play.hero();
    const Point to = hero.at + step_towards(play.you.stepped_from, hero.at);
    const bool free = hero.stuck_turns == 0 && !play.you.held_by && !play.you.punished && play.steed() == nullptr;
    if (!free || blocks_way(play.level.terrain(to)) || play.level.has_boulder(to) ||
        play.level.body_at(to) != nullptr || doorway_bars_step(play.level, hero.at, to) ||
        !play.dice.chance(1, 10 + attribute(play.game, Attribute::dexterity)))
        return;
    play.say("You slide on.");
    play.you.knacks.add(Knack::has_landed);
    arrive(play, hero, to);
}

void stumble(Play& play) {
    Body& hero = play.hero();
    if (is_airborne(hero)) return;
    const bool slips = slips_on_ice(play);
    if (!slips && (!hero.has(Property::fumbling) || !play.dice.chance(1, 10))) return;
    const auto pile = play.level.pile(hero.at);
    if (slips || pile.empty()) play.say("{}", slips ? "You slip on the ice." : "You trip over your own feet.");
    else play.say("You trip over {a}.", *pile.begin());
    if (!slips && !pile.empty() && (*pile.begin()).is_petrifying_corpse() && !hero.equipment[Slot::boots] &&
        play.steed() == nullptr)
        petrify(play, hero, {.what = "tripping over a petrifying corpse"});
    constexpr int quiet_margin = 500;
    if (carried_weight(play.level, hero) >
        carrying_capacity(play.game) - quiet_margin / play.game.catalogue().weight_unit)
        wake_nearby(play);
    if (slips && play.rules.slips_slide) maybe_slide(play);
    if (play.steed() != nullptr) leave_saddle(play, Parting::thrown);
    paralyse(play, hero, 2, Incapacity::fumbling);
}

/// Worn or wielded, it warms near a portal.
void feel_amulet(Play& play) {
    const auto portal = std::ranges::find(play.level.traps(), TrapKind::magic_portal, &Trap::kind);
    const Item* amulet = portal == play.level.traps().end()
                             ? nullptr
                             : std::as_const(play.level).pack(play.hero()).find(ItemKind::amulet_of_yendor);
    if (amulet == nullptr || amulet->slot == Slot::none || !play.detail.chance(1, 15)) return;
    const int distance = squared_distance(portal->at, play.hero().at);
    constexpr std::pair<int, std::string_view> warmths[] = {{9, "hot"}, {64, "very warm"}, {144, "warm"}};
    for (const auto& [within, warmth] : warmths) {
        if (distance <= within) return play.say("The Amulet of Yendor feels {}.", warmth);
    }
}

bool is_clairvoyant(Play& play) {
    return play.hero().has(Property::clairvoyance) ||
           (play.level.branch != Branch::planes && !play.hero().blocked().has(Property::clairvoyance) &&
            has_amulet(play.game));
}

}  // namespace

void catch_up_items(Play& play, int absence) {
    for (Item& item : play.level.items) {
        if (item.kind == ItemKind::corpse) keep_cool(play, item, absence);
        if (item.is(ItemFlag::lit) && burns_fuel(item.kind)) item.fuel = std::max(1, item.fuel - absence);
    }
}

void run_timers(Play& play) {
    if (play.level.traits.has(SiteTrait::haunted)) stir_buried_dead(play);
    if (play.game.turn % turns_between_item_checks == 0) age_items(play);
    else if (play.game.turn <= play.level.restless_until) wake_the_restless(play);
    else if (play.you.activity.task == Task::eat) age_meal(play);
    if (play.level.may_have_flames) burn_fuel(play);
    if (!play.level.thaws.empty()) melt_ice(play);
    if (!play.level.clouds.empty()) drift_clouds(play);
    weaken_ward(play);
    if (play.rules.warning_glows && play.game.turn % 5 == 0) glow_with_warning(play);
    if (play.game.turn % 15 == 0 && is_clairvoyant(play) && play.dice.chance(1, 2)) see_vicinity(play, false);
    if (!play.level.exits.empty()) feel_amulet(play);
    shift_shape(play);
    if (play.you.moved_this_turn) stumble(play);

    if (play.hero().timed().has(Property::slippery_fingers)) slip_from_fingers(play);
    if (!play.level.engravings.empty() && play.dice.chance(1, 40 + 3 * attribute(play.game, Attribute::dexterity)))
        scuff(play, play.hero().at, play.detail.die(3));
}

}  // namespace naiad
