#include "rules/commands/fire_assistance.hpp"

#include "rules/combat/weapon.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/items/equipment.hpp"
#include "world/play/arguments.hpp"

namespace naiad {
namespace {

/// The spare weapon before any other, and none that is known to be cursed. Null if there is none.
Item* launcher_for(Play& play, const Item& missiles) {
    const auto will_do = [&](const Item& item) {
        return launches(&item, missiles) && !(item.cursed() && item.known.has(Known::beatitude));
    };
    Item* spare = play.in_slot(Slot::spare_weapon);
    return spare != nullptr && will_do(*spare) ? spare : play.pack().find(will_do);
}

}  // namespace

bool is_fired_from_hand(const Item& weapon) {
    return weapon.kind == ItemKind::aklys ||
           (weapon.item_class() == ItemClass::weapon && is_any_of(weapon.type().skill, Skill::polearm, Skill::lance));
}

bool fire_from_hand(Play& play, const Item& weapon, const Command& command) {
    const Command with_it{.direction = command.direction, .item = weapon.letter};
    return weapon.kind == ItemKind::aklys ? do_throw(play, with_it) : do_apply(play, with_it);
}

bool fire_with_launcher(Play& play, const Item& missiles, const Command& command) {
    Item* launcher = launches(play.in_slot(Slot::weapon), missiles) ? nullptr : launcher_for(play, missiles);
    const Command shot{.direction = choose_direction(play, command), .item = missiles.letter, .count = command.count};
    if (!shot.direction) return false;
    if (launcher == nullptr) return do_throw(play, shot);
    if (!wield_and_keep_spare(play, launcher)) return false;
    // The change of weapons is a move of its own.
    if (launcher->slot == Slot::weapon && do_throw(play, shot)) play.hero().movement -= normal_speed;
    return true;
}

}  // namespace naiad
