#include "rules/ai/gadgets.hpp"
#include "rules/ai/spending.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/resistance.hpp"
#include "rules/magic/beam.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

using enum ItemKind;

bool opens_safely(const Item& item) {
    return (is_bag(item.kind) || has_lock(item.kind)) && !(item.kind == bag_of_holding && item.cursed()) &&
           !item.flags.has_any({ItemFlag::locked, ItemFlag::trapped, ItemFlag::undecided});
}

bool takes_picture(Play& play, Body& monster) {
    Item* camera = usable(play, monster, {expensive_camera});
    if (camera == nullptr || play.blind() || !adjacent(monster.at, play.hero().at) || !play.dice.chance(1, 6))
        return false;
    --camera->charges;
    play.say("{The} flashes a camera in your face!", monster);
    dazzle(play, play.hero(), play.detail.die(50));
    return true;
}

bool holds_good_ground(Play& play, const Body& monster) {
    const Point at = play.hero().at;
    return is_any_of(play.level.terrain(at), Terrain::up_stairs, Terrain::down_stairs) ||
           !play.level.pile(at).empty() || is_scared_of(play, monster, at);
}

/// What rises will stand between them, or drop out of the hero's own pack.
bool has_corpse_in_line(Play& play, const Body& monster) {
    const Point step = step_towards(monster.at, monster.believed_hero);
    for (Point at = monster.at + step; at != monster.believed_hero; at = at + step) {
        if (play.level.pile(at).find(corpse) != nullptr) return true;
    }
    return play.pack().find(corpse) != nullptr;
}

bool aims_wand(Play& play, Body& monster, ItemKind kind, BeamKind beam) {
    Item* wand = usable(play, monster, {kind});
    if (wand == nullptr) return false;
    const Direction direction = direction_of(step_towards(monster.at, monster.believed_hero));
    if (spend(play, monster, *wand))
        cast_beam(play, {.kind = beam, .source = &monster, .potency = wand_potency}, direction);
    return true;
}

}  // namespace

bool is_gadget(const Item& item) {
    return is_any_of(item.kind, expensive_camera, wand_of_undead_turning) ? item.charges > 0 : opens_safely(item);
}

bool use_gadget_on_hero(Play& play, Body& monster) {
    const bool can_be_moved = !play.level.is(SiteTrait::no_teleport) && !play.hero().has(Property::teleport_control);
    return (has_corpse_in_line(play, monster) &&
            aims_wand(play, monster, wand_of_undead_turning, BeamKind::undead_turning)) ||
           (can_be_moved && holds_good_ground(play, monster) &&
            aims_wand(play, monster, wand_of_teleportation, BeamKind::teleportation)) ||
           takes_picture(play, monster);
}

bool rummage(Play& play, Body& monster) {
    if (monster.is(Trait::handless)) return false;
    Item* container =
        play.level.pack(monster).find([](const Item& item) { return item.contents && opens_safely(item); });
    if (container == nullptr || !play.dice.chance(1, 5)) return false;
    Item& find = *play.level.contents(*container).begin();
    // It would be the death of one without gloves.
    if (find.is_petrifying_corpse()) return false;
    play.tell_of(monster, "{The} takes {1:a} out of {2:a}.", find, *container);
    container->known.remove(Known::contents);
    give(play, monster, find);
    return true;
}

}  // namespace naiad
