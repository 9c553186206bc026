#include "rules/gods/wrath.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/restraint.hpp"
#include "rules/body/vigour.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/curses.hpp"
#include "rules/magic/ray.hpp"
#include "rules/monsters/summoning.hpp"
#include "world/play/luck.hpp"
#include "world/play/prayer_timeout.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

/// Returns whether the piece has withstood it.
bool disintegrate(Play& play, Slot slot) {
    Item* armor = play.in_slot(slot);
    if (armor == nullptr) return false;
    if (armor->type().confers.has_any({Property::reflection, Property::disintegration_resistance})) return true;
    destroy_item(play, *armor);
    return false;
}

/// Returns whether a monster has taken it in the hero's place.
bool strikes_engulfer(Play& play, Property resistance) {
    Body* engulfer = play.engulfer();
    if (engulfer == nullptr) return false;
    play.say("It strikes {the} around you.", *engulfer);
    if (!engulfer->has(resistance)) kill(play, *engulfer, {.leaves_no_corpse = true});
    return true;
}

void strike_dead(Play& play, Alignment god) {
    Body& hero = play.hero();
    const std::string what = "the wrath of " + std::string(play.game.god(god));
    play.say("A bolt of lightning comes down out of nowhere!");
    if (!strikes_engulfer(play, Property::shock_resistance) && !reflects(play, hero) &&
        !hero.has(Property::shock_resistance))
        return kill(play, hero, {.what = what});
    play.say("{} is not deterred, and a beam of disintegration follows!", play.game.god(god));
    if (strikes_engulfer(play, Property::disintegration_resistance)) return;
    disintegrate(play, Slot::shield);
    // Each layer that holds shields those under it.
    if (!disintegrate(play, Slot::cloak) && !disintegrate(play, Slot::suit)) disintegrate(play, Slot::shirt);
    if (!hero.has(Property::disintegration_resistance)) kill(play, hero, {.what = what});
    for (int left = play.level.has_high_altars() ? 3 : 0; left > 0; --left) summon_minion(play, god);
}

int wrath_of(Play& play, Alignment god) {
    const int fortune = luck(play.game);
    const bool own = god == play.you.alignment;
    const bool lenient = fortune > 0 || (own && play.you.alignment_record >= 4);
    return std::clamp(
        (own ? 3 * play.you.divine_anger : play.you.alignment_record / 2) - (lenient ? fortune / 3 : fortune), 1, 15);
}

}  // namespace

void god_speaks(Play& play, Alignment god, std::string_view words) {
    play.say("The voice of {} rings out: \"{1}\"", play.game.god(god), words);
}

void defile_high_altar(Play& play, Alignment god) {
    god_speaks(play, god, "Not here, mortal.  Never here.");
    strike_dead(play, god);
}

void suffer_wrath(Play& play, Alignment god) {
    if (is_in_gehennom(play.level)) god = Alignment::unaligned;
    play.note("god.wrath");
    play.you.lose_protection();
    const int severity = play.dice.below(wrath_of(play, god));
    if (severity < 2) {
        play.say("You feel that {} is displeased.", play.game.god(god));
    } else if (severity < 4) {
        god_speaks(play, god, "Thou hast forgotten thy place.  Learn it again!");
        change_attribute(play, Attribute::wisdom, -1);
        lose_level(play, play.hero(), {});
    } else if (severity == 6 && !play.you.punished) {
        god_speaks(play, god, "Bear the weight of thine offence.");
        punish(play);
    } else if (severity < 7) {
        god_speaks(play, god, "Thou hast angered me.");
        if (!play.dice.chance(play.rules.curse_takes_an_intrinsic) || !lose_some_intrinsic(play))
            curse_some_items(play);
    } else if (severity < 9) {
        god_speaks(play, god, "My servant shall answer thee.");
        summon_minion(play, god);
    } else {
        strike_dead(play, god);
    }
    restart_prayer_timeout(play, 300);
}

void offend_god(Play& play, Alignment god) {
    play.you.divine_anger = std::max(0, play.you.divine_anger + (god == play.you.alignment ? 1 : -1));
    suffer_wrath(play, god);
}

void profane_altar(Play& play, Point at) {
    const Alignment god = play.level.tile(at).alignment;
    if (god == play.you.alignment && play.you.alignment_record > -play.dice.below(4)) {
        god_speaks(play, god, "Is that how thou treatest mine altar?");
        change_attribute(play, Attribute::wisdom, -1);
        return change_alignment_record(play, -1);
    }
    god_speaks(play, god, "That shall be remembered, stranger.");
    const bool costs_luck = luck(play.game) > -5 && !play.dice.chance(1, luck(play.game) + 6);
    change_luck(play, costs_luck ? -1 - static_cast<int>(play.dice.chance(1, 20)) : 0, -1);
}

}  // namespace naiad
