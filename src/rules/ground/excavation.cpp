#include "rules/ground/excavation.hpp"
#include <algorithm>

#include "rules/combat/weapon.hpp"

#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/digging.hpp"
#include "rules/ground/door_traps.hpp"
#include "rules/ground/rubble.hpp"
#include "rules/ground/traps.hpp"
#include "rules/items/gear.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/shops/shop.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

constexpr int effort_for_pit = 50;
constexpr int effort_for_wall = 100;
constexpr int effort_for_hole = 250;

Item* rock_at(Play& play, Point at) {
    return play.level.pile(at).find(
        [](const Item& item) { return is_any_of(item.kind, ItemKind::boulder, ItemKind::statue); });
}

bool can_cut(Play& play, const Item& tool, Point at) {
    const Terrain terrain = play.level.terrain(at);
    if (!on_map(at)) return false;
    if (!is_pick(tool.kind)) return is_any_of(terrain, Terrain::tree, Terrain::closed_door);
    return rock_at(play, at) != nullptr || terrain == Terrain::closed_door ||
           (is_rock(terrain) && terrain != Terrain::tree);
}

/// The rock of the Plane of Earth answers a pick. Returns whether it has moved.
bool heave_earth(Play& play, const Item& pick) {
    if (!play.dice.chance(pick.by_beatitude(9, 4, 8), 24)) return false;
    play.say("{}", pick.blessed() ? "The rock draws back all around you!" : "The rock closes in around you!");
    around(play.hero().at, 2).for_each([&](Point at) {
        if (is_too_hard(play.level, at) || play.level.trap_at(at) != nullptr) return;
        const bool empty = play.level.body_at(at) == nullptr && play.level.pile(at).empty();
        if (pick.blessed() && is_rock(play.level.terrain(at))) play.level.set_terrain(at, Terrain::floor);
        else if (!pick.blessed() && empty && !is_furniture(play.level.terrain(at)))
            play.level.set_terrain(at, Terrain::stone);
    });
    return true;
}

void drop_fruit(Play& play, Point at) {
    using enum ItemKind;
    land_item(play, make_item(play, play.detail.pick(std::array{apple, orange, pear, banana, eucalyptus_leaf})), at);
}

void break_through(Play& play, const Item& tool, Point at) {
    if (Item* rock = rock_at(play, at)) {
        if (wake_statue(play, at)) return;
        play.say("{The} falls apart.", *rock);
        return shatter_rock(play, *rock, Doer::hero);
    }
    const Terrain terrain = play.level.terrain(at);
    const bool in_earth = play.level.site == Site::earth;
    if (spring_door_trap(play, at, &play.hero()) || (in_earth && terrain == Terrain::stone && heave_earth(play, tool)))
        return;
    if (!dig_through(play, at)) return play.say("This is too hard to dig into.");
    play.level.set_flag(at, TileFlag::broken, terrain == Terrain::closed_door);
    play.say("You make an opening.");
    if (terrain == Terrain::tree && play.dice.chance(1, 5)) drop_fruit(play, at);
    play.remember(at);
    if (!in_earth || !play.dice.chance(1, 3)) return;
    if (const Body* dweller = summon_near(play, play.dice.chance(1, 2) ? Species::earth_elemental : Species::xorn, at))
        play.tell_of(*dweller, "The rubble gets up as {a}!");
}

/// At something that it cannot cut.
void swing_in_vain(Play& play, const Item& tool, Point at) {
    if (Trap* trap = on_map(at) ? play.level.trap_at(at) : nullptr; trap != nullptr && trap->kind == TrapKind::web) {
        trap->seen = true;
        play.say("{Your} {~tangle} in the web.", tool);
        paralyse(play, play.hero(), play.dice.roll(2, 2), Incapacity::fumbling);
    } else if (play.level.terrain(at) == Terrain::iron_bars) {
        play.say("The bars ring like a bell!");
        wake_nearby(play);
    } else {
        play.say("You swing {your} to no purpose.", tool);
    }
}

void botch_stroke(Play& play, Item& tool) {
    interrupt(play);
    if (is_welded(tool) || !play.dice.chance(1, 3)) return play.say("Your swing goes wide.");
    play.say("{Your} {~fly} out of your hands.", tool);
    let_fall(play, tool);
}

/// Returns whether the stroke has met a mine or a bear trap.
bool strike_trap(Play& play, const Item& tool) {
    Body& hero = play.hero();
    const Trap* trap = play.level.trap_at(hero.at);
    if (trap == nullptr || !is_any_of(trap->kind, TrapKind::bear, TrapKind::land_mine)) return false;
    play.you.activity = {};
    if (hero.stuck_turns == 0) {
        spring_trap(play, hero);
    } else if (lucky_roll(play, 7) > 4) {
        play.say("You miss the trap, and hit your foot.");
        bruise(play, std::max(1, roll_weapon_damage(play, tool, hero)), "a clumsy swing");
    } else {
        play.say("You smash the bear trap.");
        play.level.remove_trap(hero.at);
    }
    return true;
}

bool is_shop_wall(const Level& level, Point at) {
    return level.terrain(at) == Terrain::wall && std::ranges::any_of(level.rooms, [&](const Room& room) {
               return room.kind == RoomKind::shop && room.floor.grown(1).contains(at);
           });
}

int effort_needed(Play& play, Point at) {
    if (at != play.hero().at) return effort_for_wall;
    const Trap* trap = play.level.trap_at(at);
    return trap != nullptr && is_pit(trap->kind) ? effort_for_hole : effort_for_pit;
}

}  // namespace

bool begin_digging(Play& play, const Item& tool, Direction direction) {
    const Point at = play.hero().at + offset_of(direction);
    if (const Trap* trap = play.level.trap_at(play.hero().at);
        trap != nullptr && trap->kind == TrapKind::web && play.hero().stuck_turns > 0)
        return play.refuse("The web leaves you no room for a swing.");
    if (direction == Direction::up) return play.refuse("You can't reach the ceiling.");
    if (direction == Direction::self) {
        play.say("You hit yourself with {your}.", tool);
        bruise(play, std::max(1, play.dice.die(2) + hero_damage_bonus(play.game) + tool.enchantment), "a clumsy swing");
        return true;
    }
    if (direction == Direction::down &&
        (!is_pick(tool.kind) || play.hero().has(Property::levitation) || is_liquid(play.level.terrain(at)))) {
        return play.refuse("You cannot dig down so.");
    }
    if (direction != Direction::down && !can_cut(play, tool, at)) {
        swing_in_vain(play, tool, at);
        return true;
    }
    if (is_rock(play.level.terrain(at)) && rock_at(play, at) == nullptr && is_too_hard(play.level, at)) {
        play.say("This is too hard to dig into.");
        return true;
    }
    play.say("You {} digging.", play.you.excavation.at == at ? "continue" : "start");
    if (direction == Direction::down) object_to_digging(play);
    if (play.you.excavation.at != at) play.you.excavation = {.at = at};
    play.you.activity = {.task = Task::dig, .item = tool.id, .target = at};
    return true;
}

void continue_digging(Play& play, Item& tool) {
    Excavation& work = play.you.excavation;
    const Point at = play.you.activity.target;
    if (tool.slot != Slot::weapon || steps_between(at, play.hero().at) > 1) return interrupt(play);
    if (play.hero().has(Property::fumbling) && play.dice.chance(1, 3)) return botch_stroke(play, tool);
    work.effort += std::max(1, play.detail.between(10, 14) + hero_accuracy_bonus(play.game) + tool.enchantment -
                                   tool.worst_erosion() + play.you.damage_bonus +
                                   ring_bonus(play.level, play.hero(), ItemKind::ring_of_increase_damage));
    if (play.you.race == Race::dwarf) work.effort *= 2;
    const int needed = effort_needed(play, at);
    if (work.effort <= needed && is_shop_wall(play.level, at)) {
        play.say("This wall seems too hard to dig into.");
        return interrupt(play);
    }
    if (work.effort <= needed) return;
    work = {};
    if (at == play.hero().at && strike_trap(play, tool)) return;
    play.you.activity = {};
    if (at == play.hero().at) dig_down(play, needed == effort_for_hole ? TrapKind::hole : TrapKind::pit);
    else break_through(play, tool, at);
}

}  // namespace naiad
