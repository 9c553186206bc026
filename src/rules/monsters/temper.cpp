#include "rules/monsters/temper.hpp"

#include <algorithm>
#include <utility>
#include "base/text.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/luck.hpp"
#include "world/query/places.hpp"

namespace naiad {

void make_noise(Play& play, Point at, int squared_reach) {
    for (Body& monster : play.level.bodies) {
        if (!monster.is_hero() && squared_distance(at, monster.at) < squared_reach) monster.moods.remove(Mood::asleep);
    }
}

void offend(Play& play, Body& monster) {
    monster.moods.remove(Mood::asleep);
    if (monster.attitude != Attitude::peaceful) return;
    monster.attitude = Attitude::hostile;
    change_alignment_record(play, -1);
    if (play.spots(monster)) play.say("{The} gets angry!", monster);
}

void provoke(Play& play, Body& monster) {
    if (!play.level.engravings.empty() && !play.rules.lasting_elbereth &&
        play.level.pile(play.hero().at).find(ItemKind::scroll_of_scare_monster) == nullptr &&
        is_scared_of(play, monster, play.hero().at)) {
        play.say("You feel like a hypocrite, and the engraving under you fades.");
        change_alignment_record(play, -5);
        play.level.erase_engraving(play.hero().at);
    }
    monster.moods.remove(Mood::asleep);
    monster.moods.remove(Mood::unencountered);
    monster.meal_turns = 0;
    unmask(play, monster);
    if (monster.tame()) {
        // A pet forgives, but not for ever.
        if (--monster.tameness <= 0) monster.attitude = Attitude::peaceful;
        return;
    }
    if (monster.hostile()) return;
    const bool of_the_watch = is_peaceful_watchman(monster);
    offend(play, monster);
    for (Body& guardian : play.level.bodies) {
        if (monster.species().voice == Voice::leader && guardian.species().voice == Voice::guardian)
            guardian.attitude = Attitude::hostile;
    }
    if (of_the_watch || (play.level.town && monster.post != nowhere)) anger_watch(play);
}

void frighten(Play& play, Body& monster, int turns) {
    if (play.you.held_by == monster.id) play.you.held_by = {};
    if (!monster.is(Mood::fleeing) && monster.can_act() && play.sees(monster))
        play.say("{The} turns to flee.", monster);
    put_to_flight(monster, turns);
}

void put_to_flight(Body& monster, int turns) {
    const bool for_good = turns == 0 || (monster.is(Mood::fleeing) && monster.flee_turns == 0);
    monster.flee_turns = for_good ? 0 : std::min(monster.flee_turns + turns, 127);
    monster.moods.add(Mood::fleeing);
    monster.came_from = {};
}

bool is_peaceful_watchman(const Body& monster) {
    return is_any_of(monster.form, Species::watchman, Species::watch_captain) && monster.attitude == Attitude::peaceful;
}

void anger_watch(Play& play) {
    bool any = false;
    bool any_seen = false;
    for (Body& monster : play.level.bodies) {
        if (!is_peaceful_watchman(monster)) continue;
        monster.attitude = Attitude::hostile;
        monster.moods.remove(Mood::asleep);
        monster.set_timer(Property::helpless, 0);
        any = true;
        any_seen = any_seen || play.spots(monster);
    }
    if (any) play.note("watch.angered");
    if (any_seen) play.say("The watch is after you!");
    else if (any) play.hear("A watchman's whistle shrills somewhere.");
}

void aggravate(Play& play) {
    for (Body& monster : play.level.bodies) {
        if (monster.is_hero()) continue;
        monster.moods.remove(Mood::asleep);
        if (monster.timed.has(Property::helpless) && play.detail.chance(1, 5)) monster.set_timer(Property::helpless, 0);
    }
}

bool befriend(Play& play, Body& monster) {
    using enum Trait;
    if (monster.tame() || is_any_of(monster.form, Species::wizard_of_yendor, Species::medusa) ||
        monster.is(wants_quest_artifact))
        return false;
    const Attitude before = std::exchange(monster.attitude, Attitude::peaceful);
    monster.moods.remove(Mood::fleeing);
    if (play.you.held_by == monster.id) play.you.held_by = {};
    const bool proud =
        monster.species().traits.has_any({human, minion, wants_amulet, wants_bell, wants_book, wants_candelabrum}) ||
        (monster.is(demon) && !play.hero().is(demon)) || monster.species().is_rider();
    if (!proud && !monster.timed.has(Property::helpless)) tame(monster);
    return monster.attitude != before;
}

bool is_scared_of(Play& play, const Body& monster, Point at) {
    const bool has_scroll = play.level.pile(at).find(ItemKind::scroll_of_scare_monster) != nullptr;
    if (!has_scroll && (play.level.engravings.empty() || (at != play.hero().at && !play.rules.lasting_elbereth)))
        return false;
    const SpeciesInfo& species = monster.species();
    if (species.is_rider() || species.family == Family::angel || species.id == Species::wizard_of_yendor ||
        monster.post != nowhere)
        return false;
    const bool heedful = monster.hostile() && species.family != Family::human && species.id != Species::minotaur &&
                         !monster.has(Property::blindness);
    if (has_scroll) return heedful || !play.rules.scare_monster_spares_some;
    const Engraving* engraving = play.level.engraving_at(at);
    if (engraving == nullptr || !heedful || is_in_gehennom(play.level) || play.level.branch == Branch::planes)
        return false;
    const std::string text = lower_case(engraving->text);
    return play.rules.lasting_elbereth ? text.find("elbereth") != std::string::npos : text == "elbereth";
}

void unmask(Play& play, Body& monster) {
    if (!monster.is(Mood::hidden)) return;
    monster.moods.remove(Mood::hidden);
    monster.disguise.reset();
    play.level.unremembered.add(monster.at);
}

}  // namespace naiad
