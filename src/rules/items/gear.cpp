#include "rules/items/gear.hpp"

#include <algorithm>
#include <utility>
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"

namespace naiad {

namespace {

void review_hands(Play& play) {
    const Body& hero = play.hero();
    const Level& level = play.level;
    if (play.you.two_weapons && level.equipped(hero, Slot::spare_weapon)->cursed()) {
        play.you.two_weapons = false;
        play.say("{Your} {~slip} from your hand!", *play.in_slot(Slot::spare_weapon));
        let_fall(play, *play.in_slot(Slot::spare_weapon));
    }
    const Item* weapon = level.equipped(hero, Slot::weapon);
    if (weapon == nullptr || !weapon->is_petrifying_corpse() || hero.equipment[Slot::gloves] ||
        hero.has(Property::stoning_resistance))
        return;
    // One whose life is saved has let go of it.
    play.level.set_slot(*play.in_slot(Slot::weapon), Slot::none);
    touch_corpse(play, *weapon);
}

}  // namespace

void unequip(Play& play, Item& item) {
    if (item.slot == Slot::none) return;
    Body& body = play.level.bodies[item.carrier];
    const PropertySet before = body.properties();
    if (item.worn() && item.kind == ItemKind::amulet_of_strangulation) body.set_timer(Property::strangulation, 0);
    if (item.worn() && item.type().confers.has(Property::restful_sleep)) body.set_timer(Property::restful_sleep, 0);
    const bool shows = item.worn() && item.type().confers.has_any({Property::stealth, Property::displacement});
    play.level.set_slot(item, Slot::none);
    if (body.is_hero()) review_gear(play);
    const bool noticed = react_to_change(play, body, before);
    if (body.is_hero() && (noticed || shows) && item.artifact == Artifact::none && !item.type().confers.empty())
        discover(play, item);
}

void rest_artifact(Play& play, Item& item) { item.rests_until = play.game.turn + roll_wildly(play, 100); }

void part_with(Play& play, Item& item) {
    unequip(play, item);
    if (!item.exists() || item.place != Place::pack) return;
    if (item.kind == ItemKind::leash && item.is(ItemFlag::attached)) detach(play, item);
    if (!item.is(ItemFlag::invoked)) return;
    Body& holder = play.level.bodies[item.carrier];
    const PropertySet before = holder.properties();
    item.flags.remove(ItemFlag::invoked);
    rest_artifact(play, item);
    play.level.refresh_granted(holder);
    react_to_change(play, holder, before);
}

void destroy_item(Play& play, Item& item) {
    if (item.is(ItemFlag::attached)) detach(play, item);
    part_with(play, item);
    if (item.exists()) play.level.destroy(item);
}

void let_fall(Play& play, Item& item) {
    const Body& holder = play.level.bodies[item.carrier];
    part_with(play, item);
    if (!item.exists() || item.carrier != holder.id || (holder.is_hero() && drop_into_stomach(play, item))) return;
    land_item(play, item, holder.at);
}

void review_gear(Play& play) {
    Hero& you = play.you;
    if (!you.held_by) you.turns_engulfed = 0;
    if (you.activity.task != Task::pray) you.knacks.remove(Knack::invulnerable);
    if (you.two_weapons && (play.in_use(Slot::weapon) == nullptr || play.in_use(Slot::spare_weapon) == nullptr))
        you.two_weapons = false;
    if (you.alignment_under_helm && !wears(play.level, play.hero(), Slot::helm, ItemKind::helm_of_opposite_alignment)) {
        play.say("Your convictions are your own again.");
        you.alignment = *std::exchange(you.alignment_under_helm, std::nullopt);
        you.set_alignment_record(0);
        you.lose_protection();
    }
    review_hands(play);
}

void hand_over(Play& play, Item& item) {
    const Burden bearable = std::max(Burden::stressed, burden_with(play.game));
    if (play.hero().has(Property::fumbling) || !has_room_for(play.game, item) ||
        burden_with(play.game, weight_of(play.level, item)) > bearable) {
        play.say("{A} {~drop} at your feet.", item);
        if (!drop_into_stomach(play, item)) land_item(play, item, play.hero().at);
        return;
    }
    Item& held = give(play, play.hero(), item);
    tell_of_letter(play, held);
    touch_corpse(play, held);
}

bool drop_into_stomach(Play& play, Item& item, bool thrown) {
    Body* engulfer = play.engulfer();
    if (engulfer == nullptr || item.is(ItemFlag::attached)) return false;
    const Item meal = item;
    give(play, *engulfer, item);
    if (!engulfer->is(Trait::animal) || meal.kind != ItemKind::corpse) return true;
    if (meal.is_petrifying_corpse()) petrify(play, *engulfer, {.by = &play.hero()});
    else if (thrown) return true;
    else if (meal.species == Species::wraith) grow_by_magic(play, *engulfer, highest_monster_level);
    else if (meal.creature().is(Trait::shapeshifter)) polymorph_monster(play, *engulfer);
    else if (meal.species == Species::nurse) heal(*engulfer, engulfer->max_hit_points);
    return true;
}

}  // namespace naiad
