#include "effects/temper.hpp"

#include "play/luck.hpp"

namespace naiad {

void make_noise(Play& play, Point at, int squared_reach) {
    for (Body& monster : play.level.bodies) {
        if (!monster.is_hero() && squared_distance(at, monster.at) < squared_reach) monster.moods.remove(Mood::asleep);
    }
}

void provoke(Play& play, Body& monster) {
    monster.moods.remove(Mood::asleep);
    if (monster.tame()) {
        // A pet forgives, but not for ever.
        if (--monster.tameness <= 0) monster.attitude = Attitude::peaceful;
        return;
    }
    if (monster.hostile()) return;
    const bool of_the_watch = is_peaceful_watchman(monster);
    monster.attitude = Attitude::hostile;
    change_alignment_record(play, -1);
    if (play.spots(monster)) play.say("{The} gets angry!", monster);
    if (of_the_watch) anger_watch(play);
}

void frighten(Play& play, Body& monster, int turns) {
    if (play.you.held_by == monster.id) play.you.held_by = {};
    if (!monster.is(Mood::fleeing) && monster.can_act() && play.sees(monster))
        play.say("{The} turns to flee.", monster);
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

}  // namespace naiad
