#include "rules/items/lifting.hpp"
#include <algorithm>
#include <utility>
#include "rules/body/afflictions.hpp"
#include "rules/items/artifact_touch.hpp"
#include "rules/monsters/revival.hpp"
#include "world/play/blunders.hpp"
#include "world/play/inventory.hpp"
#include "world/query/load.hpp"

namespace naiad {
namespace {

/// Each time that it is picked up takes it a step nearer to dust. Returns whether it has got there.
bool scare_scroll_crumbles(Play& play, Item& scroll) {
    if (play.rules.scare_monster_fades_when_dropped && !scroll.cursed()) return false;
    if (scroll.blessed()) {
        scroll.beatitude = Beatitude::uncursed;
        return false;
    }
    if (!scroll.cursed() && !scroll.is(ItemFlag::handled)) {
        scroll.flags.add(ItemFlag::handled);
        return false;
    }
    play.say("{}", scroll.count == 1 ? "The scroll turns to dust as you pick it up."
                                     : "The scrolls fall to dust in your hand.");
    play.level.destroy(scroll);
    offer_to_call(play, scroll);
    return true;
}

/// What has been thrown goes back into an empty quiver, so that firing goes on.
void refill_quiver(Play& play, Item& stack) {
    const ItemInfo& type = stack.type();
    const bool made_to_fly = type.traits.has_any({ItemTrait::missile, ItemTrait::ammunition}) ||
                             is_any_of(type.skill, Skill::dagger, Skill::knife, Skill::spear);
    if (made_to_fly && stack.slot == Slot::none && play.in_use(Slot::quiver) == nullptr)
        play.level.set_slot(stack, Slot::quiver);
}

/// How many of a stack the hero can take up, and stay short of overloaded.
int liftable(Play& play, Item stack) {
    if (stack.kind == ItemKind::boulder)
        return play.hero().is(Trait::throws_boulders) && play.level.branch != Branch::sokoban ? stack.count : 0;
    if (stack.kind == ItemKind::loadstone) return stack.count;
    int least = 0;
    for (int most = stack.count; least < most;) {
        stack.count = most - (most - least) / 2;
        if (burden_with(play.game, weight_of(play.level, stack)) == Burden::overloaded) most = stack.count - 1;
        else least = stack.count;
    }
    return least;
}

void record_find(Play& play, Item& item) {
    constexpr std::pair<ItemKind, Feat> finds[] = {{ItemKind::bell_of_opening, Feat::bell},
                                                   {ItemKind::candelabrum_of_invocation, Feat::candelabrum},
                                                   {ItemKind::book_of_the_dead, Feat::book},
                                                   {ItemKind::amulet_of_yendor, Feat::amulet}};
    EnumSet<Feat>& feats = play.game.saga.feats;
    for (const auto& [kind, feat] : finds) {
        if (item.kind == kind) feats.add(feat);
    }
    if (item.is(ItemFlag::prize)) feats.add(item.kind == ItemKind::luckstone ? Feat::mines_prize : Feat::sokoban_prize);
    item.flags.remove(ItemFlag::prize);
}

}  // namespace

bool pick_up(Play& play, Item& stack, int count) {
    glance_at(play, stack);
    if (stack.place == Place::floor && rises_at_a_touch(play, stack)) return true;
    if (stack.kind == ItemKind::iron_chain && stack.is(ItemFlag::attached))
        return play.refuse("The chain is fastened to you.");
    Item lifted = stack;
    if (count > 0) lifted.count = std::min(count, stack.count);
    const bool in_pack_already = stack.place == Place::container && square_of(play.level, stack) == play.hero().at &&
                                 is_carried(play, play.level.items[stack.container]);
    const int wanted = lifted.count;
    if (!in_pack_already) lifted.count = liftable(play, lifted);
    if (lifted.count == 0) return play.refuse("{The} {~are} too heavy for you to lift.", stack);
    if (lifted.count < wanted) play.say("You can lift only some of {the}.", stack);
    const Burden burden = burden_with(play.game, in_pack_already ? 0 : weight_of(play.level, lifted));
    constexpr auto no_room = "Your pack has no room for another thing.";
    if (!has_room_for(play.game, stack)) return play.refuse("{}", no_room);
    const bool strains = burden > std::max(play.game.settings.pickup_burden, burden_with(play.game)) &&
                         stack.kind != ItemKind::loadstone;
    if (strains && !play.confirm(play.words("You have much trouble lifting {}.  Continue?", lifted))) return false;
    if (!dares_to_touch(play, stack)) return false;
    if (!touch_artifact(play, stack)) return true;
    touch_corpse(play, stack);
    if (stack.kind == ItemKind::scroll_of_scare_monster && stack.place == Place::floor &&
        scare_scroll_crumbles(play, stack))
        return true;
    // Touching it may have changed it, so that it no longer joins a stack.
    if (!has_room_for(play.game, stack)) return play.refuse("{}", no_room);
    Item& part = play.level.split(stack, lifted.count);
    defrost(play, part);
    part.known -= {Known::thrown, Known::stolen, Known::dropped, Known::fetched};
    record_find(play, part);
    Item& held = give(play, play.hero(), part);
    if (lifted.known.has(Known::thrown) && play.game.settings.pickup_thrown) refill_quiver(play, held);
    lifted.letter = held.letter;
    lifted.place = Place::pack;
    tell_of_letter(play, lifted);
    return true;
}

void defrost(Play& play, Item& item) {
    item.made_on_turn = play.game.turn - item.age(play.game.turn);
    item.frozen_on_turn = 0;
    item.flags.remove(ItemFlag::frozen);
}

bool pick_up_several(Play& play, const std::vector<Chosen>& chosen) {
    bool any = false;
    bool crowded_out = false;
    for (const Chosen& one : chosen) {
        if (!one.item->exists()) continue;
        if (has_room_for(play.game, *one.item)) any = pick_up(play, *one.item, one.count) || any;
        else crowded_out = true;
    }
    if (crowded_out) play.say("Your pack has no room for the rest.");
    return any;
}

}  // namespace naiad
