#include "rules/ground/flooding.hpp"
#include "rules/items/dunking.hpp"
#include "rules/magic/vapour.hpp"
#include "rules/places/sink.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

/// The hero learns a potion by what it does to the sink, or may name it.
void pour_away(Play& play, const Item& potion, Point at) {
    using enum ItemKind;
    switch (potion.kind) {
        case potion_of_polymorph: transform_sink(play, at); return discover(play, potion);
        case potion_of_oil:
            if (play.blind()) break;
            play.say("It leaves an oily film on the basin.");
            return discover(play, potion);
        case potion_of_acid:
            if (play.blind() || play.deaf()) return;
            play.say("The drain seems less clogged.");
            return offer_to_call(play, potion);
        case potion_of_levitation: back_up_sink(play, at); return offer_to_call(play, potion);
        case potion_of_object_detection:
            if (play.level.tile(at).is(TileFlag::looted)) break;
            play.say("You sense a ring lost down the drain.");
            return offer_to_call(play, potion);
        case potion_of_gain_level:
        case potion_of_gain_energy:
        case potion_of_monster_detection:
        case potion_of_fruit_juice:
        case potion_of_water: break;
        default: play.say("A wisp of vapor curls up."); return breathe_vapour(play, potion);
    }
    play.say(MessageKind::uneventful, "Nothing seems to happen.");
}

}  // namespace

void dip_into_sink(Play& play, Item* item) {
    const Point at = play.hero().at;
    if (play.dice.chance(1, play.level.tile(at).is(TileFlag::looted) ? 15 : 25)) {
        play.note("sink.dip.pipes_break");
        return break_pipes(play, at);
    }
    if (item == nullptr || item->slot == Slot::gloves) return wash_hands(play);
    if (item->item_class() != ItemClass::potion) {
        play.say("You hold {the} under the tap.", *item);
        dip_in_water(play, *item);
        return;
    }
    Item potion = *item;
    potion.count = 1;
    use_up_one(play, *item);
    play.say("You pour {a} down the drain.", potion);
    pour_away(play, potion, at);
}

}  // namespace naiad
