// Applying tools, and opening containers.
#include <algorithm>
#include "rules/combat/melee.hpp"
#include "rules/combat/reach.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/commands/unlocking.hpp"
#include "rules/food/food.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/excavation.hpp"
#include "rules/ground/light.hpp"
#include "rules/items/artifact_touch.hpp"
#include "rules/items/containers.hpp"
#include "rules/items/equipment.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/locks.hpp"
#include "rules/magic/artifact_powers.hpp"
#include "rules/magic/wand.hpp"
#include "rules/magic/wand_breaking.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/summoning.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/tools/tools.hpp"
#include "rules/tools/trap_setting.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

using enum ItemKind;

bool is_digger(const Item& item) { return is_pick(item.kind) || item.type().skill == Skill::axe; }

bool swing_digger(Play& play, Item& tool, const Command& command) {
    const std::optional<Direction> direction = take_in_hand(play, tool) ? choose_aim(play, command) : std::nullopt;
    if (!direction) return false;
    Body* monster = is_compass(*direction) ? play.level.body_at(play.hero().at + offset_of(*direction)) : nullptr;
    if (monster == nullptr) return begin_digging(play, tool, *direction);
    if (!means_to_attack(play, *monster)) return false;
    hero_attacks(play, *monster, play.hero().at + offset_of(*direction));
    return true;
}

/// It takes no time, once in a turn.
bool flick(Play& play, Item& blade, const Command& command) {
    if (play.you.knacks.has(Knack::reached_this_turn))
        return play.refuse("The blade will not reach so far again this turn.");
    if (take_in_hand(play, blade) && pound(play, blade, command)) play.you.knacks.add(Knack::reached_this_turn);
    return false;
}

bool use_tin_opener(Play& play, Item& opener) {
    const auto is_tin = [](const Item& item) { return item.kind == tin; };
    Item* chosen = choose_item(play, 0, {.action = "open", .suits = is_tin, .topic = Topic::item}).item;
    if (chosen == nullptr || !is_tin(*chosen) || !take_in_hand(play, opener)) return false;
    begin_opening_tin(play, *chosen);
    return true;
}

bool loot_neighbour(Play& play, const Command& command) {
    const std::optional<Point> offset = choose_offset(play, command);
    Body* mount = offset ? play.level.body_at(play.hero().at + *offset) : nullptr;
    if (mount == nullptr || !mount->equipment[Slot::saddle])
        return offset && play.refuse("There is nothing to take there.");
    return play.confirm(play.words("Take the saddle off {the}?", *mount)) && take_saddle_off(play, *mount);
}

/// The chest that is nearest to the hero. Null if there is none.
Item* nearest_chest(Play& play) {
    Item* nearest = nullptr;
    for (Item& item : play.level.items) {
        if (item.kind != chest || item.place != Place::floor) continue;
        if (nearest == nullptr ||
            squared_distance(item.at, play.hero().at) < squared_distance(nearest->at, play.hero().at))
            nearest = &item;
    }
    return nearest;
}

/// A confused looter has it backwards. Returns false if there is no gold.
bool give_gold_away(Play& play) {
    Item* purse = play.pack().find(gold_piece);
    if (purse == nullptr) return false;
    const Point at = play.hero().at;
    Item& gift = play.level.split(*purse, static_cast<int>((std::int64_t{purse->count} * play.dice.die(5) + 4) / 5));
    part_with(play, gift);
    play.say("In your muddle you give away {}.", gift);
    const bool enthroned = play.level.terrain(at) == Terrain::throne;
    if (Item* coffer = enthroned ? nearest_chest(play) : nullptr) play.level.put_in_container(gift, *coffer);
    else if (Body* courtier = enthroned ? summon_foe(play, random_courtier(play)) : nullptr)
        give(play, *courtier, gift);
    else land_item(play, gift, at);
    return true;
}

bool reaches_into_room(const Item& tool) {
    return is_digger(tool) || is_polearm_or_lance(tool) || tool.legend().traits.has(ArtifactTrait::reaches) ||
           is_any_of(tool.kind, skeleton_key, shaped_key, lock_pick, credit_card, expensive_camera, mirror, saddle,
                     leash, figurine, land_mine, beartrap, grappling_hook, bullwhip, drum_of_earthquake);
}

bool needs_air(const Item& tool) {
    return is_digger(tool) || (gives_light(tool.kind) && !tool.is(ItemFlag::lit)) ||
           (is_between(tool.kind, wooden_flute, drum_of_earthquake) && tool.kind != horn_of_plenty) ||
           is_any_of(tool.kind, expensive_camera, tin_whistle, magic_whistle, bullwhip);
}

bool apply_by_kind(Play& play, Item& tool, const Command& command) {
    switch (tool.kind) {
        case bag_of_tricks: return use_bag_of_tricks(play, tool);
        case skeleton_key:
        case shaped_key:
        case lock_pick:
        case credit_card: return begin_picking_lock(play, tool, command);
        case expensive_camera: return use_camera(play, tool, command);
        case mirror: return use_mirror(play, tool, command);
        case crystal_ball: return use_crystal_ball(play, tool);
        case lenses:
        case blindfold: return tool.worn() ? take_off(play, tool) : wear(play, tool);
        case towel: return use_towel(play, tool);
        case saddle: return use_saddle(play, tool, command);
        case leash: return use_leash(play, tool, command);
        case stethoscope: return use_stethoscope(play, tool, command);
        case tinning_kit: return use_tinning_kit(play, tool, command);
        case tin_opener: return use_tin_opener(play, tool);
        case can_of_grease: return use_grease(play, tool);
        case figurine: return use_figurine(play, tool, command);
        case magic_marker: return use_marker(play, tool);
        case land_mine:
        case beartrap: return begin_setting_trap(play, tool);
        case eucalyptus_leaf:
        case tin_whistle:
        case magic_whistle: return use_whistle(play, tool);
        case horn_of_plenty: return use_horn_of_plenty(play, tool);
        case bell:
        case bell_of_opening: return use_bell(play, tool);
        case grappling_hook: return cast_hook(play, tool);
        case unicorn_horn: return use_unicorn_horn(play, tool.beatitude);
        case bullwhip: return crack_whip(play, tool, command);
        case cream_pie: return use_cream_pie(play, tool);
        default:
            if (is_between(tool.kind, wooden_flute, drum_of_earthquake)) return play_instrument(play, tool, command);
            return is_container(tool.kind) ? use_container(play, tool)
                                           : play.refuse("You can think of no use for that.");
    }
}

Item* pick_box_to_tip(Play& play, const std::vector<Item*>& boxes, const ItemWanted& wanted) {
    Question menu{.form = Form::pick_one, .prompt = "Tip which container?"};
    for (const Item* box : boxes) menu.options.push_back({.text = play.words("{}", *box)});
    menu.options.push_back({.text = "one that you carry", .key = 'i'});
    const Answer answer = play.ask(menu);
    if (answer.cancelled) return nullptr;
    const int picked = answer.picks.front().option;
    return picked < std::ssize(boxes) ? boxes[picked] : choose_item(play, 0, wanted).item;
}

}  // namespace

bool do_apply(Play& play, const Command& command) {
    const auto suits = [&](const Item& item) {
        return is_any_of(item.item_class(), ItemClass::tool, ItemClass::wand) || is_digger(item) ||
               is_polearm_or_lance(item) || item.legend().traits.has(ArtifactTrait::reaches) ||
               is_gray_stone(item.kind) || is_any_of(item.kind, bullwhip, cream_pie, eucalyptus_leaf) ||
               (item.kind == potion_of_oil && knows_kind(play.game, item.kind));
    };
    Item* tool = choose_item(play, command.item, {.action = "use or apply", .suits = suits}).item;
    if (tool == nullptr) return false;
    if (reaches_into_room(*tool) && !insist_on(play, Need::room)) return false;
    if (needs_air(*tool) && !insist_on(play, Need::air)) return false;
    if (!can_handle(play, *tool)) return true;
    let_artifact_speak(play, *tool);
    if (tool->item_class() == ItemClass::wand) return break_wand(play, *tool);
    if (gives_light(tool->kind)) return use_light(play, *tool);
    if (is_gray_stone(tool->kind)) return rub(play, *tool, command.other);
    if (is_digger(*tool)) return swing_digger(play, *tool, command);
    if (tool->legend().traits.has(ArtifactTrait::reaches)) return flick(play, *tool, command);
    if (is_polearm_or_lance(*tool)) return take_in_hand(play, *tool) && pound(play, *tool, command);
    return apply_by_kind(play, *tool, command);
}

bool do_rub(Play& play, const Command& command) {
    const auto suits = [](const Item& item) {
        return is_gray_stone(item.kind) || is_any_of(item.kind, oil_lamp, magic_lamp, brass_lantern);
    };
    Item* item = choose_item(play, command.item, {.action = "rub", .suits = suits}).item;
    return item != nullptr && rub(play, *item, command.other);
}

bool do_invoke(Play& play, const Command& command) {
    const auto suits = [](const Item& item) { return item.artifact != Artifact::none || item.kind == crystal_ball; };
    Item* item = choose_item(play, command.item, {.action = "invoke", .suits = suits}).item;
    return item != nullptr && invoke(play, *item, command);
}

bool do_loot(Play& play, const Command& command) {
    if (play.confused() && play.dice.chance(5, 9) && give_gold_away(play)) return true;
    const bool has_box =
        play.level.pile(play.hero().at).find([](const Item& item) { return is_container(item.kind); }) != nullptr;
    const bool saddle_near = play.level.bodies.any(
        [&](const Body& body) { return body.equipment[Slot::saddle] && adjacent(body.at, play.hero().at); });
    if (command.prefixed || (!has_box && saddle_near)) return loot_neighbour(play, command);
    if (!insist_on(play, Need::floor)) return false;
    bool any = false;
    bool took_move = false;
    for (Item* item : snapshot_of(play.level.pile(play.hero().at))) {
        if (!item->exists() || !is_container(item->kind) || !play.hero().can_act()) continue;
        any = true;
        const char key = play.ask_key(play.words("There is {} here, loot it?", *item), "ynq", 'q');
        if (key == 'q') break;
        if (key != 'y') continue;
        const bool locked = item->is(ItemFlag::locked);
        took_move = use_container(play, *item) || took_move;
        if (locked && item->known.has(Known::lock) && offer_to_unlock(play, play.hero().at)) return true;
    }
    return any ? took_move : play.refuse("You don't find anything here to loot.");
}

bool do_tip(Play& play, const Command& command) {
    const ItemWanted wanted{.action = "tip", .suits = [](const Item& one) { return is_container(one.kind); }};
    std::vector<Item*> boxes = snapshot_of(play.level.pile(play.hero().at));
    std::erase_if(boxes, [&](const Item* one) { return !wanted.suits(*one); });
    const bool by_menu = command.prefixed && boxes.size() > 1 && has_means(play, Need::floor);
    Item* item = by_menu ? pick_box_to_tip(play, boxes, wanted)
                         : choose_from_floor_or_pack(play, {.item = command.item}, wanted);
    return item != nullptr && tip_container(play, *item);
}

}  // namespace naiad
