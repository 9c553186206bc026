#include "rules/items/dunking.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/ground/water.hpp"
#include "rules/items/erosion.hpp"

namespace naiad {
namespace {

bool blunt(Play& play, Item& item) {
    if (item.item_class() != ItemClass::weapon || item.is(ItemFlag::proof) ||
        !play.dice.chance(play.rules.dip_blunts_weapon))
        return false;
    play.say("{Your} {~rust} somewhat.", item);
    --item.enchantment;
    return true;
}

bool dunk(Play& play, Item& item) {
    const Ruleset& rules = play.rules;
    if (item.is(ItemFlag::greased) && !item.is(ItemFlag::lit)) {
        grease_protects(play, item);

        return rules.grease_counts_as_wetted;
    }
    if (is_box(item.kind) && rules.boxes_shed_water) {
        play.say("The water runs off {your}.", item);
        return true;
    }
    if (is_container(item.kind) && !rules.dip_soaks_bags) return false;
    if (is_prone_to(play.game, item, Erosion::rust) && !play.dice.chance(rules.dip_rusts_iron))
        return blunt(play, item);
    const bool changed = wet(play, item);
    if (item.kind == ItemKind::potion_of_acid && rules.dipped_acid_hurts)
        bruise(play, play.dice.die(10), "elementary chemistry");
    return changed;
}

}  // namespace

bool dip_in_water(Play& play, Item& item) {
    const std::uint64_t said = play.game.messages_said;
    if (dunk(play, item)) return true;
    if (play.game.messages_said != said || play.rules.idle_dip == IdleDip::silent) return false;
    if (play.rules.idle_dip == IdleDip::gets_wet) play.say(MessageKind::uneventful, "{Your} {~get} wet.", item);
    else play.say(MessageKind::uneventful, "Nothing seems to happen.");
    return false;
}

void wash_hands(Play& play) {
    play.say("You wash your hands in the water.");
    end_condition(play, play.hero(), Property::slippery_fingers);
    if (Item* gloves = play.in_slot(Slot::gloves)) wet(play, *gloves);
}

}  // namespace naiad
