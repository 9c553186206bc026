#include "rules/monsters/unicorns.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/magic/teleport.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"

namespace naiad {
void offer_gem(Play& play, Body& unicorn, Item& gem) {
    if (unicorn.tame() || unicorn.has(Property::helpless)) {
        play.say("{The} lets it fall.", unicorn);
        return land_item(play, gem, unicorn.at);
    }
    const bool known = knows_kind(play.game, gem.kind);
    const bool named = gem.name || play.game.discoveries.called[gem.kind];
    const bool ally = alignment_of(unicorn.species().alignment) == play.you.alignment;
    unicorn.attitude = Attitude::peaceful;
    const bool pleases = !known && play.rules.any_unknown_gem_pleases_unicorns;
    if (!is_valuable_gem(gem.kind) && (known || named) && !pleases) {
        play.say("{The} sniffs at it, and turns away.", unicorn);
        land_item(play, gem, unicorn.at);
    } else {
        play.say("{The} accepts your gift.", unicorn);
        const int for_ally = named ? 2 : 1;
        const int swing = known ? 3 : 1;
        if (pleases) change_luck(play, 1);
        else if (is_valuable_gem(gem.kind) && ally) change_luck(play, known ? 5 : for_ally, known ? 5 : 0);
        else if (is_valuable_gem(gem.kind)) change_luck(play, play.dice.between(-swing, swing), 0);
        give(play, unicorn, gem);
    }
    teleport_at_random(play, unicorn);
}

}  // namespace naiad
