#include "rules/ai/item_use.hpp"
#include <algorithm>
#include "rules/ai/gadgets.hpp"
#include "rules/ai/spending.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/monster_missiles.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/elements.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/beam.hpp"
#include "rules/magic/scroll.hpp"
#include "rules/magic/wand.hpp"
#include "rules/monsters/learning.hpp"
#include "rules/monsters/strays.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

using enum ItemKind;

bool is_eager_to_change(const Body& monster) { return monster.species().difficulty < 6 && !monster.true_form; }

bool jumps_on_polymorph_trap(Play& play, Body& monster) {
    if (monster.stuck_turns > 0 || monster.species().speed == 0 || play.you.held_by == monster.id ||
        &monster == play.steed())
        return false;
    const auto trap = std::ranges::find_if(play.level.traps(), [&](const Trap& one) {
        return one.kind == TrapKind::polymorph &&
               (one.at == monster.at || (adjacent(one.at, monster.at) && play.level.body_at(one.at) == nullptr &&
                                         !play.level.has_boulder(one.at)));
    });
    if (trap == play.level.traps().end()) return false;
    const Point at = trap->at;
    play.tell_of(monster, "{The} steps onto a polymorph trap on purpose!");
    if (play.sees(monster)) play.level.trap_at(at)->seen = true;
    if (at != monster.at) play.level.move(monster, at);
    polymorph_monster(play, monster);
    return true;
}

bool turns_invisible(Play& play, Body& monster) {
    Item* means = usable(play, monster, {wand_of_make_invisible, potion_of_invisibility});
    if (means == nullptr || monster.has(Property::invisibility) || monster.blocked().has(Property::invisibility) ||
        monster.species().has_attack(Strike::gaze) || (!monster.hostile() && !play.hero().has(Property::see_invisible)))
        return false;
    const bool betrays = play.sees(monster) || (means->kind == potion_of_invisibility && means->cursed());
    if (!spend(play, monster, *means)) return true;
    monster.gain(Property::invisibility);
    if (betrays && !play.spots(monster)) play.level.memory.set_mark(monster.at, true);
    return true;
}

bool gains_level(Play& play, Body& monster) {
    Item* potion = usable(play, monster, {potion_of_gain_level});
    if (potion == nullptr || (potion->cursed() && monster.post != nowhere)) return false;
    const bool cursed = potion->cursed();
    if (!spend(play, monster, *potion)) return true;
    const std::optional<Address> above =
        holds_the_indestructible(play.level, monster) ? std::nullopt : level_above(play.game);
    if (!cursed) grow_by_magic(play, monster, highest_monster_level);
    if (!cursed || !above) return true;
    play.tell_of(monster, "{The} floats up through the ceiling!");
    send_away(play, monster, *above);
    return true;
}

/// Returns whether it tried.
bool disarm_with_whip(Play& play, Body& monster) {
    if (play.in_use(Slot::weapon) == nullptr || !wears(play.level, monster, Slot::weapon, bullwhip) ||
        !adjacent(monster.at, play.hero().at) || !play.dice.chance(1, 5))
        return false;
    Item* weapon = play.in_slot(Slot::weapon);
    const int pull = is_welded(*weapon) || weapon->is(ItemFlag::attached) ? 0 : play.dice.below(4);
    play.say("{The} flicks a bullwhip towards your hand!", monster);
    play.say("It wraps around {1:your}, {2}!", monster, *weapon, pull == 0 ? "and slips free" : "and yanks it away");
    if (pull == 0) return true;
    part_with(play, *weapon);
    if (pull == 3) give(play, monster, *weapon);
    else land_item(play, *weapon, pull == 1 ? monster.at : play.hero().at);
    return true;
}

/// The first that it carries, and has not seen fail.
Item* promising(Play& play, Body& monster, std::initializer_list<ItemKind> kinds) {
    return play.level.pack(monster).find([&](const Item& item) {
        return std::ranges::find(kinds, item.kind) != kinds.end() && item.charges > 0 &&
               !knows_ray_is_futile(monster, resistance_to(ray_of(play.rules, item, monster).harm));
    });
}

/// Null if it has no wand or horn that it trusts.
Item* choose_device(Play& play, Body& monster) {
    // Where monsters do not learn, they have a hunch.
    const bool wary = !play.rules.monsters_learn && play.hero().has(Property::reflection) && play.dice.chance(1, 2);
    Item* means = wary ? nullptr
                       : promising(play, monster,
                                   {wand_of_death, wand_of_fire, fire_horn, wand_of_cold, frost_horn, wand_of_lightning,
                                    wand_of_magic_missile});
    if (means == nullptr && !wary && play.hero().can_act()) means = promising(play, monster, {wand_of_sleep});
    if (means != nullptr || monster.known_defences.has(Property::magic_resistance)) return means;
    return usable(play, monster, {wand_of_striking});
}

bool zaps_hero(Play& play, Body& monster) {
    const Point step = step_towards(monster.at, monster.believed_hero);
    Item* means = choose_device(play, monster);
    if (means == nullptr) return false;
    Ray ray = ray_of(play.rules, *means, monster);
    if (means->item_class() == ItemClass::tool) ray.dice = play.detail.between(6, 11);
    ray.goes_wide = means->item_class() == ItemClass::wand && monster.is(Mood::unpractised);
    if (ray.goes_wide) monster.moods.remove(Mood::unpractised);
    if (!spend(play, monster, *means)) return true;
    if (means->kind != wand_of_striking) fire_ray(play, ray, monster.at, step);
    else if (ray.goes_wide) play.say("The force misses you.");
    else cast_beam(play, {.kind = BeamKind::striking, .source = &monster, .potency = wand_potency}, direction_of(step));
    return true;
}

bool throws_potion(Play& play, Body& monster) {
    Item* potion =
        usable(play, monster, {potion_of_paralysis, potion_of_confusion, potion_of_sleeping, potion_of_acid});
    if (potion == nullptr && !monster.species().has_attack(Strike::gaze))
        potion = usable(play, monster, {potion_of_blindness});
    if (potion == nullptr) return false;
    Item& thrown = play.level.split(*potion, 1);
    if (play.sees(monster)) glance_at(play, thrown);
    play.tell_of(monster, "{The} hurls {1:a}!", thrown);
    hurl(play, monster, thrown, monster.believed_hero);
    return true;
}

bool reads_earth(Play& play, Body& monster) {
    Item* scroll = usable(play, monster, {scroll_of_earth});
    if (scroll == nullptr || !adjacent(monster.at, monster.believed_hero) || !monster.can_see() ||
        !has_ceiling(play.level))
        return false;
    const bool fearless = wears_hard_helm(play.game, monster) || monster.has(Property::confusion) ||
                          monster.species().traits.has_any({Trait::amorphous, Trait::unsolid, Trait::phases});
    if (!fearless && !play.dice.chance(1, 10)) return false;
    const Beatitude beatitude = scroll->beatitude;
    if (spend(play, monster, *scroll)) bring_down_ceiling(play, monster, beatitude, monster.has(Property::confusion));
    return true;
}

bool has_potion_or_wand(const Level& level, const Body& monster) {
    return level.pack(monster).find([](const Item& item) {
        return is_any_of(item.item_class(), ItemClass::potion, ItemClass::wand);
    }) != nullptr;
}

bool is_undressed(Play& play) {
    return play.pack().find([](const Item& item) {
        return item.slot == Slot::weapon || (item.worn() && item.item_class() == ItemClass::armor);
    }) == nullptr;
}

}  // namespace

bool improve_itself(Play& play, Body& monster) {
    if (is_eager_to_change(monster) && jumps_on_polymorph_trap(play, monster)) return true;
    if (!monster.pack) return false;
    if (play.rules.monsters_use_more_items && rummage(play, monster)) return true;
    if (!has_potion_or_wand(play.level, monster)) return false;
    if (turns_invisible(play, monster) || gains_level(play, monster)) return true;
    if (Item* means =
            monster.has(Property::speed) ? nullptr : usable(play, monster, {wand_of_speed_monster, potion_of_speed})) {
        if (spend(play, monster, *means)) hasten(play, monster);
        return true;
    }
    Item* means =
        is_eager_to_change(monster) ? usable(play, monster, {wand_of_polymorph, potion_of_polymorph}) : nullptr;
    if (means != nullptr && spend(play, monster, *means)) polymorph_monster(play, monster);
    return means != nullptr;
}

bool use_item_on_hero(Play& play, Body& monster) {
    if (!monster.pack || !monster.species().thinks() || monster.is(Trait::handless) || play.you.engulfed() ||
        play.you.knacks.has(Knack::invulnerable) ||
        (play.you.knacks.has(Knack::in_temple) && is_sanctuary(play.game, monster.at)) ||
        (monster.species().does(Harm::heal) && is_undressed(play)) || !is_lined_up(play, monster, play.hero()))
        return false;
    return disarm_with_whip(play, monster) || zaps_hero(play, monster) || throws_potion(play, monster) ||
           reads_earth(play, monster) || (play.rules.monsters_use_more_items && use_gadget_on_hero(play, monster));
}

}  // namespace naiad
