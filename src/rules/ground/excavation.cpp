#include "rules/ground/excavation.hpp"
#include <algorithm>

#include "rules/combat/weapon.hpp"

#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/digging.hpp"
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

void break_through(Play& play, Point at) {
    if (Item* rock = rock_at(play, at)) {
        play.say("{The} falls apart.", *rock);
        return shatter_rock(play, *rock, Doer::hero);
    }
    const bool door = play.level.terrain(at) == Terrain::closed_door;
    if (!dig_through(play, at)) return play.say("This is too hard to dig into.");
    play.level.set_flag(at, TileFlag::broken, door);
    play.say("You make an opening.");
    play.remember(at);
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
        play.say("You swing {your} to no purpose.", tool);
        return true;
    }
    play.say("You {} digging.", play.you.excavation.at == at ? "continue" : "start");
    if (play.you.excavation.at != at) play.you.excavation = {.at = at};
    play.you.activity = {.task = Task::dig, .item = tool.id, .target = at};
    return true;
}

void continue_digging(Play& play, Item& tool) {
    Excavation& work = play.you.excavation;
    const Point at = play.you.activity.target;
    if (tool.slot != Slot::weapon || steps_between(at, play.hero().at) > 1) return interrupt(play);
    if (play.hero().has(Property::fumbling) && play.dice.chance(1, 3)) {
        play.say("Your swing goes wide.");
        return interrupt(play);
    }
    work.effort += std::max(
        1, play.detail.between(10, 14) + hero_accuracy_bonus(play.game) + tool.enchantment - tool.worst_erosion());
    if (play.you.race == Race::dwarf) work.effort *= 2;
    const int needed = effort_needed(play, at);
    if (work.effort <= needed && is_shop_wall(play.level, at)) {
        play.say("This wall seems too hard to dig into.");
        return interrupt(play);
    }
    if (work.effort <= needed) return;
    work = {};
    play.you.activity = {};
    if (at == play.hero().at) dig_down(play, needed == effort_for_hole ? TrapKind::hole : TrapKind::pit);
    else break_through(play, at);
}

}  // namespace naiad
