#include "rules/gods/ascension.hpp"
#include "rules/body/damage.hpp"
#include "rules/gods/wrath.hpp"
#include "rules/items/gear.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

void offer_imitation(Play& play, Item& amulet, Alignment god) {
    play.hear("Thunder cracks overhead.");
    if (knows_kind(play.game, amulet.kind)) {
        change_luck(play, -3);
        change_alignment_record(play, -1);
        play.you.divine_anger += 3;
        return offend_god(play, god);
    }
    play.say("You realize that you have made a mistake.");
    identify(play, amulet);
    change_luck(play, -1);
}

void offer_too_low(Play& play, Alignment god) {
    if (god == Alignment::unaligned && is_in_gehennom(play.level)) return offend_god(play, god);
    play.say("{}", god == play.you.alignment ? "This altar is not high enough.  You feel an urge to go up."
                                             : "You are ashamed to have brought it to another god.");
}

void serve_moloch(Play& play) {
    play.say("Moloch takes back what was his, and you with it.");
    kill(play, play.hero(), {.what = "Moloch's indifference"});
    end_game(play, {.fate = Fate::escaped, .cause = "gave the Amulet back to Moloch"});
}

}  // namespace

void offer_amulet(Play& play, Item& amulet) {
    const Alignment god = play.level.tile(play.hero().at).alignment;
    const bool known_to_be_false = amulet.kind == ItemKind::imitation_amulet && knows_kind(play.game, amulet.kind);
    if (!play.level.has_high_altars() && !known_to_be_false) return offer_too_low(play, god);
    if (amulet.kind == ItemKind::imitation_amulet) return offer_imitation(play, amulet, god);
    play.say("You lay the Amulet of Yendor before {}...", play.game.god(god));
    destroy_item(play, amulet);
    if (god == Alignment::unaligned) return serve_moloch(play);
    if (god != play.you.alignment) {
        play.say("{} takes it, and with it rule over {1}, who will not forget.", play.game.god(god),
                 play.game.god(play.you.alignment));
        end_game(play, {.fate = Fate::escaped, .cause = "escaped in celestial disgrace"});
    }
    god_speaks(play, god, "It has been a long way down, and a longer way up.  Thou shalt not need to die again.");
    play.say("You ascend to the status of {}...", play.hero().gender == Gender::female ? "Demigoddess" : "Demigod");
    play.game.saga.feats.add(Feat::ascension);
    end_game(play, {.fate = Fate::ascended, .cause = "ascended"});
}

}  // namespace naiad
