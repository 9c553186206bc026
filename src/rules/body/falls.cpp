#include "rules/body/falls.hpp"

#include "rules/body/afflictions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/tethers.hpp"
#include "rules/items/gear.hpp"
#include "rules/monsters/riding.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"

namespace naiad {
namespace {

/// The heavier a thing, the likelier it is to be left behind.
void scatter_pack(Play& play) {
    const int capacity = carrying_capacity(play.game);
    for (Item* item : snapshot_of(play.pack())) {
        const bool fast = item->worn() || is_welded(*item) || item->is(ItemFlag::attached) ||
                          (item->kind == ItemKind::loadstone && item->cursed());
        if (!item->exists() || fast || !play.detail.chance(weight_of(play.level, *item), capacity)) continue;
        play.say("You lose {your} on the way down.", *item);
        let_fall(play, *item);
    }
}

void be_dragged(Play& play, int sides) {
    play.say("The iron ball drags you after it!");
    bruise(play, play.dice.die(sides), "being dragged downstairs by an iron ball");
    scatter_pack(play);
}

void suffer_ball_on_stairs(Play& play, const Item& ball) {
    const bool other_weapon = play.in_use(Slot::weapon) != nullptr && ball.slot != Slot::weapon;
    if (ball.place == Place::pack && (!other_weapon || play.dice.chance(1, 3))) {
        if (play.dice.chance(5, 6)) be_dragged(play, 6);
        return;
    }
    const bool hit = play.dice.chance(1, 2);
    if (hit) {
        play.say("The iron ball comes bounding into you!");
        bruise(play, play.dice.die(20), "an iron ball on the stairs");
    }
    if (play.dice.chance(1, hit ? 6 : 2)) be_dragged(play, 3);
}

}  // namespace

void tumble_down_stairs(Play& play) {
    play.say("You fall down the stairs.");
    if (const Item* ball = fetter(play, ItemKind::heavy_iron_ball)) suffer_ball_on_stairs(play, *ball);
    if (play.steed() != nullptr) leave_saddle(play, Parting::thrown);
    else bruise(play, play.dice.die(3), "tumbling down a flight of stairs");
    fall_on_weapon(play);
}

void land_from_fall(Play& play, int levels) {
    if (play.rules.fall_damage_die == 0 || is_airborne(play.hero())) return;
    play.say("You land heavily.");
    bruise(play, play.dice.roll(std::max(1, levels), play.rules.fall_damage_die), "a fall through the floor");
}

}  // namespace naiad
