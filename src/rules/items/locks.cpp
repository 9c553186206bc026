#include "rules/items/locks.hpp"
#include <algorithm>
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/ground/door_traps.hpp"
#include "rules/items/box_traps.hpp"
#include "rules/items/breakage.hpp"
#include "rules/items/disarming.hpp"
#include "rules/items/lifting.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/arguments.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/play/needs.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

constexpr int patience = 50;

/// In percent, for one try.
int picking_chance(Play& play, const Item& key, const Item* box) {
    const bool door = box == nullptr;
    const int dexterity = attribute(play.game, Attribute::dexterity);
    const bool rogue = play.you.role == Role::rogue;
    int chance = (door ? 70 : 75) + dexterity;
    if (key.kind == ItemKind::lock_pick)
        chance = door ? 3 * dexterity + (rogue ? 30 : 0) : 4 * dexterity + (rogue ? 25 : 0);
    if (key.kind == ItemKind::credit_card) chance = (door ? 2 : 1) * dexterity + (rogue ? 20 : 0);
    return !door && box->cursed() ? chance / 2 : chance;
}

/// The box that the hero is at work on is the uppermost with a sound lock.
Item* box_underfoot(Play& play) {
    return play.level.pile(play.hero().at).find([](const Item& item) {
        return has_lock(item.kind) && !item.is(ItemFlag::broken);
    });
}

Item* locked_box_underfoot(Play& play) {
    return play.level.pile(play.hero().at).find([](const Item& item) {
        return has_lock(item.kind) && item.is(ItemFlag::locked);
    });
}

Item* box_to_pick(Play& play) {
    return locked_box_underfoot(play) != nullptr ? locked_box_underfoot(play) : box_underfoot(play);
}

/// A box is named, since it may be one of several. Null is a door.
bool agrees_to_turn_lock(Play& play, const Item* box, bool locked) {
    const std::string door_prompt = locked ? "Unlock it?" : "Lock it?";
    const std::string prompt =
        box == nullptr ? door_prompt : play.words("There is {} here; {1}lock it?", *box, locked ? "un" : "");
    return play.ask_key(prompt, "ynq", 'n') == 'y';
}

/// Counts a try. Returns false, having ended the activity, when the hero has had enough.
bool perseveres(Play& play) {
    if (--play.you.activity.moves_left >= 0) return true;
    play.you.activity = {};
    return play.refuse("You give up on the lock.");
}

void break_lock(Item& box) {
    box.flags.remove(ItemFlag::locked);
    box.flags.add(ItemFlag::broken);
    box.known.add(Known::lock);
}

void smash_box(Play& play, Item& box) {
    play.say("In fact, you have destroyed {the}.", box);
    for (Item* item : snapshot_of(play.level.contents(box))) {
        const bool ruined =
            item->item_class() == ItemClass::potion || (play.detail.chance(1, 3) && !is_indestructible(*item));
        if (ruined) use_up_one(play, *item);
        defrost(play, *item);
        if (item->exists()) play.level.put_on_floor(*item, play.hero().at);
    }
    play.level.destroy(box);
}

}  // namespace

bool begin_picking_lock(Play& play, Item& key, const Command& command) {
    const std::optional<Direction> direction = choose_aim(play, command);
    if (!direction) return false;
    const Point at = play.hero().at + offset_of(*direction);
    const Item* box = is_compass(*direction) || play.hero().has(Property::levitation) ? nullptr : box_to_pick(play);
    if (box == nullptr && play.level.terrain(at) != Terrain::closed_door)
        return play.refuse("There is no lock there to work on.");
    if (box == nullptr && !insist_on(play, Need::level_ground)) return false;
    const bool locked = box == nullptr ? play.level.tile(at).is(TileFlag::locked) : box->is(ItemFlag::locked);
    if (key.kind == ItemKind::shaped_key && box == nullptr) return play.refuse("That key is too small for a door.");
    if (key.kind == ItemKind::shaped_key && box->shape != key.shape)
        return play.refuse("It does not fit: the keyhole is {}.", key_shapes[box->shape]);
    if (!locked && key.kind == ItemKind::credit_card) return play.refuse("You can't lock anything with a credit card.");
    if (!agrees_to_turn_lock(play, box, locked)) return false;
    play.you.activity = {.task = Task::pick_lock, .moves_left = patience, .item = key.id, .target = at};
    continue_picking_lock(play, key);
    return true;
}

void continue_picking_lock(Play& play, const Item& key) {
    const Point at = play.you.activity.target;
    const bool door = at != play.hero().at;
    Item* box = door ? nullptr : box_to_pick(play);
    if (door ? play.level.terrain(at) != Terrain::closed_door || !adjacent(at, play.hero().at) : box == nullptr)
        return interrupt(play);
    if (!perseveres(play) || !play.dice.chance(picking_chance(play, key, box), 100)) return;
    play.you.activity = {};
    if (key.artifact == Artifact::master_key_of_thievery && has_master_key(play.game) &&
        (door ? play.level.has_rigged_door(at) : box->is(ItemFlag::trapped)))
        return static_cast<void>(inspect_lock(play, at, true));
    if (door && spring_door_trap(play, at, &play.hero())) return;
    const bool was_locked = door ? play.level.tile(at).is(TileFlag::locked) : box->is(ItemFlag::locked);
    play.say("You succeed in {}locking the {1}.", was_locked ? "un" : "", door ? "door" : box->type().name);
    exercise(play, Attribute::dexterity);
    if (door) return play.level.set_flag(at, TileFlag::locked, !was_locked);
    box->flags.set(ItemFlag::locked, !was_locked);
    box->known.add(Known::lock);
    brave_box_trap(play, *box);
}

bool begin_forcing_lock(Play& play) {
    const Item* weapon = play.in_use(Slot::weapon);
    if (weapon == nullptr || !is_melee_weapon(*weapon) || is_any_of(weapon->type().skill, Skill::flail, Skill::whip)) {
        return play.refuse("You can't force anything without a proper weapon.");
    }
    const Item* box = play.hero().has(Property::levitation) ? nullptr : locked_box_underfoot(play);
    if (box == nullptr) return play.refuse("There is no locked box here to force.");
    if (play.ask_key(play.words("There is {} here; force its lock?", *box), "ynq", 'n') != 'y') return false;
    play.say("You start {} it with {1:your}.", is_blade(*weapon) ? "prying at" : "bashing", *weapon);
    play.you.activity = {.task = Task::force_lock, .moves_left = patience, .item = weapon->id};
    return true;
}

void continue_forcing_lock(Play& play, Item& weapon) {
    Item* box = locked_box_underfoot(play);
    if (box == nullptr || weapon.slot != Slot::weapon) return interrupt(play);
    if (!perseveres(play)) return;
    if (!is_blade(weapon)) wake_nearby(play);
    const int frailty = 7 - weapon.enchantment + 10 * weapon.worst_erosion();
    if (is_blade(weapon) && !weapon.cursed() && play.dice.chance(frailty, 1000) && !endures(play, weapon, 0, 99)) {
        play.say("{Your} broke!", weapon);
        play.you.activity = {};
        return use_up_one(play, weapon);
    }
    if (!play.dice.chance(2 * weapon.type().damage_large, 100)) return;
    play.you.activity = {};
    play.say("The lock gives way.");
    break_lock(*box);
    if (!is_blade(weapon) && play.dice.chance(1, 3)) smash_box(play, *box);
}

void kick_box(Play& play, Item& box, bool trained) {
    play.say("THUD!");
    for (Item* item : snapshot_of(play.level.contents(box))) {
        const bool brittle = item->kind == ItemKind::egg ||
                             (material_of(play.game, *item) == Material::glass && item->item_class() != ItemClass::gem);
        if (item->exists() && brittle && !endures(play, *item, 67, 100)) break_inside(play, *item, box.at, Doer::hero);
    }
    if (!box.exists()) return;
    const bool locked = box.is(ItemFlag::locked);
    if (!play.dice.chance(1, locked ? 5 : 3) && !(trained && play.dice.chance(1, 2))) return;
    play.say("{}", locked ? "The lock bursts!" : "The lid jumps, and drops back.");
    if (locked) break_lock(box);
    brave_box_trap(play, box);
}

}  // namespace naiad
