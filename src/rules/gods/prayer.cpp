#include "rules/gods/prayer.hpp"
#include <algorithm>
#include "rules/body/damage.hpp"
#include "rules/gods/favours.hpp"
#include "rules/gods/troubles.hpp"
#include "rules/gods/wrath.hpp"
#include "rules/monsters/revival.hpp"
#include "world/play/exercise.hpp"
#include "world/play/hallucination.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

constexpr int turns_of_prayer = 3;
constexpr int strident = 4;

bool is_on_altar(Play& play) { return play.level.terrain(play.hero().at) == Terrain::altar; }

Alignment god_addressed(Play& play) {
    return is_on_altar(play) ? play.level.tile(play.hero().at).alignment : play.you.alignment;
}

bool is_too_soon(Play& play) {
    constexpr int patience_by_plight[] = {0, 100, 200};
    return play.you.prayer_timeout > patience_by_plight[index_of(plight_of(play))];
}

/// Good deeds count half with a neighbouring god, and against the hero with the opposite one.
bool is_in_disgrace(Play& play) {
    const int apart = magnitude(static_cast<int>(god_addressed(play)) - static_cast<int>(play.you.alignment));
    const int record = play.you.alignment_record;
    return luck(play.game) < 0 || play.you.divine_anger > 0 || (apart == 2 ? -record : record / (apart + 1)) < 0;
}

/// Returns whether there was any.
bool consecrate_water(Play& play, Beatitude beatitude) {
    bool any = false;
    for (Item& item : play.level.pile(play.hero().at)) {
        if (item.kind != ItemKind::potion_of_water || item.beatitude == beatitude) continue;
        item.beatitude = beatitude;
        any = true;
        if (play.blind()) continue;
        item.known.add(Known::beatitude);
        play.say("{The} on the altar {~glow} {1} for a moment.", item,
                 colour_word(play, item.blessed() ? "light blue" : "black"));
    }
    return any;
}

/// 0 is nothing; 1 one major trouble; 2 all of those; 3 those, or one minor; 4 all troubles; 5 a favour too.
int roll_generosity(Play& play) {
    if (play.you.alignment_record < strident) return play.you.alignment_record > 0 || lucky_roll(play, 2) == 0 ? 1 : 0;
    const int fortune = std::max(luck(play.game), -1);
    if (!is_on_altar(play)) return std::min(3, play.dice.die(fortune + 2));
    return play.dice.die(fortune + (room_at(play.level, play.hero().at, RoomKind::temple) != nullptr ? 4 : 3));
}

/// Returns whether a favour is due as well.
bool give_help(Play& play) {
    if (plight_of(play) == Plight::none && play.you.alignment_record >= devout) return true;
    if (plight_of(play) == Plight::none && !is_on_altar(play)) return false;
    const int generosity = roll_generosity(play);
    if (generosity >= 3 || (generosity > 0 && plight_of(play) == Plight::major)) mend_worst_trouble(play);
    const Plight least = generosity >= 4 ? Plight::minor : Plight::major;
    // Some troubles come straight back, such as being walled in wherever one is put.
    for (int left = 30; left > 0 && generosity >= 2 && plight_of(play) >= least; --left) mend_worst_trouble(play);
    return generosity >= 5;
}

void raise_pet(Play& play) {
    Item* remains = play.level.pile(play.hero().at).find([](const Item& item) {
        return item.is(ItemFlag::was_pet) || (item.soul && item.soul->attitude == Attitude::tame);
    });
    if (remains != nullptr) bring_to_life(play, *remains);
}

void be_heard(Play& play, Alignment god) {
    const int record = play.you.alignment_record;
    const std::string_view pleased = record >= strident ? "pleased" : "satisfied";
    play.note("god.pleased");
    play.say("You feel that {} is {1}.", play.game.god(god), record >= devout ? "well-pleased" : pleased);
    if (god != play.you.alignment) return change_alignment_record(play, -1);
    if (is_on_altar(play)) consecrate_water(play, Beatitude::blessed);
    if (is_on_altar(play) && play.rules.altars_shape_prayers) raise_pet(play);
    if (record < 2 && plight_of(play) != Plight::major) change_alignment_record(play, 1);
    if (give_help(play)) grant_favour(play);
    play.you.prayer_timeout = roll_wildly(play, 350);
    const bool has_woken_wizard =
        play.game.census.died[Species::wizard_of_yendor] > 0 || play.game.has(Feat::invocation);
    const int honours = (play.you.knacks.has(Knack::crowned) ? 1 : 0) + (has_woken_wizard ? 1 : 0);
    if (honours > 0) play.you.prayer_timeout += honours * roll_wildly(play, 1000);
    if (play.rules.long_games_delay_prayer) play.you.prayer_timeout += std::max(0, play.game.turn - 100'000) / 100;
}

bool abhors_hero(Play& play, Alignment god) {
    return play.hero().is(Trait::undead) && !is_in_gehennom(play.level) &&
           (god == Alignment::lawful || (god == Alignment::neutral && play.dice.chance(1, 10)));
}

void cast_out_undeath(Play& play, Alignment god) {
    god_speaks(play, god, "The dead have no business with me!");
    abuse(play, Attribute::constitution);
    const std::string what = "the wrath of " + std::string(play.game.god(god));
    hurt(play, play.hero(), play.hero().hit_points, {.what = what});
    hurt(play, play.hero(), play.dice.die(20), {.what = what});
}

void answer_prayer(Play& play, bool welcome) {
    const Alignment god = god_addressed(play);
    play.say("You finish your prayer.");
    if (god == Alignment::unaligned && play.rules.altars_shape_prayers) {
        play.say("Something laughs, far below the altar.");
        change_alignment_record(play, -2);
        if (!is_in_gehennom(play.level)) return;
    }
    if (!welcome && abhors_hero(play, god)) return cast_out_undeath(play, god);
    if (welcome) return be_heard(play, god);
    if (is_in_gehennom(play.level)) {
        play.say("No prayer rises out of {}.", is_in_hell(play.level.site) ? "Hell" : "Gehennom");
        if (play.you.alignment_record <= 0 || lucky_roll(play, play.you.alignment_record) != 0)
            suffer_wrath(play, play.you.alignment);
        return;
    }
    const bool defiled = god != play.you.alignment && consecrate_water(play, Beatitude::cursed);
    if (!is_too_soon(play) && is_in_disgrace(play) && !defiled) return suffer_wrath(play, play.you.alignment);
    if (!is_too_soon(play) && !defiled) return be_heard(play, god);
    change_luck(play, -3);
    offend_god(play, play.you.alignment);
}

/// Whether a prayer now would be heard.
bool can_safely_pray(Play& play) {
    return !is_in_gehennom(play.level) && god_addressed(play) == play.you.alignment && !is_too_soon(play) &&
           !is_in_disgrace(play);
}

}  // namespace

bool begin_prayer(Play& play) {
    if (!play.confirm(QuestionId::pray, "Are you sure you want to pray?")) return false;
    if (play.hero().is(Trait::demon) && god_addressed(play) != Alignment::chaotic)
        return play.refuse("No demon could bear to call on {}.", play.game.god(god_addressed(play)));
    ++play.you.deeds[Deed::prayed];
    play.say("You begin praying to {}.", play.game.god(god_addressed(play)));
    // It takes as long however fast the hero is, so the activity holds the turn on which it ends.
    play.you.activity = {.task = Task::pray, .moves_left = play.game.turn + turns_of_prayer};
    if (!can_safely_pray(play) || (play.hero().is(Trait::undead) && god_addressed(play) != Alignment::chaotic))
        return true;
    if (!play.blind()) play.say("A soft radiance settles over you.");
    play.you.knacks.add(Knack::invulnerable);
    return true;
}

bool continue_prayer(Play& play) {
    if (play.game.turn < play.you.activity.moves_left) return true;
    const bool welcome = play.you.knacks.has(Knack::invulnerable);
    play.you.knacks.remove(Knack::invulnerable);
    play.you.activity = {};
    answer_prayer(play, welcome);
    return false;
}

}  // namespace naiad
