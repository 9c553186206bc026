#include "rules/tools/tools.hpp"
#include "rules/items/equipment.hpp"

namespace naiad {

bool use_charge(Play& play, Item& tool) {
    if (tool.charges <= 0) {
        play.say(MessageKind::uneventful, "Nothing happens.");
        return false;
    }
    --tool.charges;
    return true;
}

bool take_in_hand(Play& play, Item& tool) {
    return tool.slot == Slot::weapon || (change_weapon(play, &tool) && tool.slot == Slot::weapon);
}

}  // namespace naiad
