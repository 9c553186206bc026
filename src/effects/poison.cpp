#include "effects/poison.hpp"

#include "effects/attributes.hpp"

namespace naiad {
namespace {

void poison_hero(Play& play, Attribute attacked, Cause cause) {
    cause.fate = Fate::poisoned;
    const int severity = play.dice.die(30);
    if (severity == 1) {
        play.say("The poison was deadly...");
        kill(play, play.hero(), cause);
    } else if (severity <= 6) {
        change_attribute(play, attacked, -play.dice.roll(2, 2));
    } else {
        hurt(play, play.hero(), play.dice.between(6, 15), cause);
    }
}

}  // namespace

void poison(Play& play, Body& victim, Attribute attacked, std::string_view source, const Cause& cause) {
    const bool seen = play.spots(victim);
    if (seen) play.say("The {} was poisoned!", source);
    if (victim.has(Property::poison_resistance)) {
        if (seen) play.say("The poison doesn't seem to affect {the}.", victim);
    } else if (victim.is_hero()) {
        poison_hero(play, attacked, cause);
    } else if (play.dice.chance(1, 10)) {
        if (seen) play.say("The poison was deadly...");
        kill(play, victim, cause);
    } else {
        hurt(play, victim, play.dice.between(6, 15), cause);
    }
}

void petrify(Play& play, Body& victim, const Cause& cause) {
    if (victim.has(Property::stoning_resistance)) return;
    if (play.spots(victim)) play.say("{The} {~turn} to stone.", victim);
    kill(play, victim, {.what = cause.what, .by = cause.by, .fate = Fate::petrified, .told = true});
}

}  // namespace naiad
